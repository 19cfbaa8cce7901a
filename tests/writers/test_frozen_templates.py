"""A `templates` folder written for the first release. Never change the files in tests/frozen."""

import shutil
import warnings

import pytest
from situations import FAIR, FOUND, MANY, STRONG, WRONG, cats, wants
from support import ROOT, build, html_text, scored, write

from evalreport.writers.templates.released import RETIRED_FILES, RETIRED_MESSAGES
from evalreport.writers.templates.sources import MESSAGE, built_in

FROZEN = ROOT / "tests" / "frozen" / "templates-1"


@pytest.fixture
def spec():
    shutil.copytree(FROZEN / "own", "own")
    spec = scored(MANY, extra={"part": ["x", "y"] * 2000}, a=FAIR, b=STRONG)
    boxes = cats(FOUND + WRONG)
    spec["datasets"]["cats"] = boxes["datasets"]["d"] | {"synthetic": True}
    spec["models"] |= boxes["models"]
    spec["evaluations"] = {
        "parts": {"dataset": "d", "models": ["a", "b"], "slices": "part"}
        | wants("recall", min=0.6),
        "cats": {"dataset": "cats", "models": "m", "examples": 0},
    }
    return spec | {"templates": "own", "client": "C"}


def built(spec):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        report = build(spec, "html")
    return report, [str(warning.message) for warning in caught]


def test_its_styles_sentences_and_sections_still_print(spec):
    report, _ = built(spec)
    assert "h1 { font-weight: 400; }" in report.paths["html"].read_text()
    text = html_text(report)
    for said in (
        "Audit of 2 tasks",
        "Adopt b at a threshold of 0.5, which meets the target",
        "We looked for positive items among 4,000 items.",
        "Before the threshold of b in parts, for C. The threshold",
        "After the detector’s curve.",
        "Our guide Our own first section Four counts keep the two kinds of mistake apart",
        "Before the matrix. Four counts keep",
        "The share of positives decides",
        "No part of the data is clearly worse",
    ):
        assert said in text
    assert "High accuracy can hide" not in text
    assert "Hits" in text.partition("Results: cats")[2].partition("Results: cats")[2]
    assert "ご注意" in html_text(built(spec | {"language": "ja"})[0])


def test_what_is_retired_gives_a_warning_and_the_built_in_text(spec):
    said = " ".join(built(spec)[1])
    assert "whiskers.html.j2, line 1: 'parts/whiskers.html.j2' is retired" in said
    assert "slices.html.j2, line 1: this uses what the templates no longer offer" in said


def test_the_threshold_section_is_replaced_for_a_detector_too(spec):
    assert "Before the threshold of m in cats" in html_text(built(spec)[0])


def test_a_sentence_that_reads_a_retired_name_gives_way(spec):
    write("own/wording/en/threshold.yaml", "\ntopic: \"{{ 'Boxes' if g.boxes() else 'Flags' }}\"")
    report, said = built(spec)
    assert "The threshold" in html_text(report)
    assert sum("threshold.yaml, line 2: this uses what" in line for line in said) == 1


def test_every_file_and_sentence_of_that_release_is_known_or_retired():
    retired = RETIRED_FILES | {MESSAGE + key for key in RETIRED_MESSAGES}
    assert set((FROZEN / "names.txt").read_text().split()) - set(built_in("en")) - retired == set()

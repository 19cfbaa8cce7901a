"""A `templates` folder written for the first release. Never change the files in tests/frozen."""

import shutil
import warnings

import pytest
from situations import FAIR, FOUND, MANY, STRONG, WRONG, cats, wants
from support import ROOT, build, html_text, scored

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

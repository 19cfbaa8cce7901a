"""The report says what holds for this data: no more, and with no unexplained gap."""

import numpy as np
import polars as pl
import pytest
from support import ROOT, binormal, blocks, build, prose, ready, scored

from evalreport.document.blocks import Paragraph, Summary
from evalreport.document.text import Message


def methods(dataset):
    y, s = binormal(300, 0.3, 2)
    extra = {"g": np.arange(300) // 3, "w": 1 + np.arange(300) % 2}
    spec = scored(
        y, {"threshold": "best_f1", "targets": {"recall": {"min": 0.5}}}, dataset, extra, s=s
    )
    text = prose(spec | {"sections": ["appendix"]})
    return text.partition("Methods and limits")[2].partition("Provenance")[0].lower()


@pytest.mark.parametrize(
    ("dataset", "expected"),
    [({"group": "g"}, ["group"]), ({"weight": "w"}, ["weight"])],
)
def test_the_methods_leave_out_what_the_data_lacks(dataset, expected):
    text = methods(dataset)
    assert "ten parts" in text
    words = ("group", "weight", "image", "in pairs", "other mixes")
    assert [word for word in words if word in text] == expected


def test_a_missing_calibration_slope_is_explained():
    y, s = binormal(400, 0.5, 1)
    split, certain = (y + s) / 2, np.where(np.arange(400) % 3, s.round(), s)
    text = prose(scored(y, a=s, b=split, c=certain) | {"sections": ["appendix"]})
    assert "a has a calibration slope" in text
    assert "for b, as happens when the scores split the outcomes perfectly" in text
    assert "for c, as happens when most scores are exactly 0 or 1" in text


@pytest.mark.parametrize(
    ("rival_finds_them", "ending"), [(0, ", where both models are weak."), (1, ".")]
)
def test_the_headline_says_when_no_model_will_do_in_a_part(rival_finds_them, ending):
    row = np.arange(2000)
    y, line = row % 2, np.where(row < 200, "C", "A")
    found = (y == 1) & ((line == "A") | (row % 4 == 1))
    noisy = np.where(y, found | bool(rival_finds_them), row % 10 == 0)
    targets = {"recall": {"min": 0.85}, "fpr": {"max": 0.05}}
    evaluation = {"threshold": 0.5, "targets": targets, "slices": ["line"]}
    jitter = np.random.default_rng(0).random(2000) / 10
    spec = scored(
        y, evaluation, extra={"line": line}, a=0.8 * found + jitter, b=0.8 * noisy + jitter
    )
    assert build(spec).conclusion.splitlines()[0].endswith(f"not yet on line C{ending}")


def test_the_overall_figures_do_not_run_on_from_an_exception():
    (summary,) = blocks(ready("regression", sections=["summary"]), Summary)
    why, rest = (b.text.parts for b in summary.blocks[1:3] if isinstance(b, Paragraph))
    assert why[-1].key == "summary.exceptions.rival"
    assert not any(isinstance(part, Message) and "exceptions" in part.key for part in rest)


@pytest.mark.parametrize(("shift", "is_vetoed"), [(0.3, True), (0, False)])
def test_a_veto_on_fairness_comes_with_a_next_step(shift, is_vetoed):
    y, s = binormal(4000, 0.4, 2)
    older = np.arange(4000) % 2
    fairness = {"by": "age", "measures": ["recall"], "min_ratio": 0.8}
    extra = {"age": np.where(older, "old", "young")}
    spec = scored(
        y, {"threshold": 0.6, "fairness": fairness}, extra=extra, s=s * (1 - shift * older)
    )
    text = build(spec).conclusion
    assert ("misses the fairness limit" in text) == ("The next step is" in text) == is_vetoed


def test_the_tuning_set_has_a_column_but_is_no_test_set():
    rows = pl.read_csv(ROOT / "samples" / "ecgs.csv").filter(cohort="development")
    patients = rows.drop_nulls("echo")["patient"].n_unique()
    text = prose(ready("clinical-validation", sections=["inclusion"]))
    assert "Dataset development (tuning) Central" in text
    assert f"Patients judged {patients} 786" in text
    assert "2,264 patients were included, from three test sets" in text


def test_a_trend_in_a_unit_names_it():
    spec = ready("regression", sections=["change"])
    build(spec | {"period": "2026-01"}, history="history")
    report = build(spec | {"period": "2026-02"}, "html", history="history")
    assert "Mean absolute error (USD)" in report.paths["html"].read_text()

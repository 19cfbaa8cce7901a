"""Inputs on which an interval or a test once misled, each with its known right answer."""

from pathlib import Path

import numpy as np
import pytest
import yaml
from support import build, case, cli, evaluate, html_text, write


def test_one_unseen_miss_could_stand_for_a_hundred():
    model = evaluate(case("verification-weights"))["models"]["model"]
    for name, truth in (("recall", 0.67), ("roc_auc", 0.955)):
        assert model["metrics"][name]["low"] < truth
        assert model["targets"][name]["status"] == "unclear"


def test_the_pr_band_holds_the_true_curve():
    band = evaluate(case("pr-band"))["models"]["model"]["drawing"]["bands"]["pr"]
    low, high = (np.interp(0.7, band["x"], band[edge]) for edge in ("low", "high"))
    assert low < 0.468 < high < low + 0.3


def test_equal_models_in_uneven_groups_are_not_told_apart():
    e = evaluate(case("uneven-groups"))
    assert e["conclusion"]["status"] == "cannot_tell"
    assert all(comparison["p"] > 0.05 for comparison in e["comparisons"])


def test_a_rare_events_scores_are_found_miscalibrated():
    report = build(case("calibration-rare"), "html")
    (e,) = report.results["evaluations"].values()
    found = e["models"]["model"]["calibration"]
    assert found["verdict"] != "consistent"
    assert max(band["rows"] for band in found["bins"]) < 4000
    assert found["slope"]["low"] > 1
    assert "should not be read as true chances" in html_text(report)


@pytest.mark.parametrize("has_target", [True, False])
def test_sixteen_positives_lost_on_the_same_rows_is_worse(has_target):
    spec = yaml.safe_load(Path(case("history-same-rows")).read_text())
    if not has_target:
        del spec["evaluations"]["main"]["targets"]
    build(spec | {"period": "2026-01"})
    e = evaluate(spec)
    change = e["models"]["model"]["change"]["recall"]
    assert (e["history"]["same_data"], e["history"]["identical"]) == (True, False)
    assert (change["status"], change["lost"], change["gained"]) == ("worse", 16, 0)
    assert change["p"] == pytest.approx(0.5**16)

    result = cli("build", write("own.yaml", spec), "--format", "json", "--fail-on", "worse")
    assert result.exit_code == 3
    assert "model has got worse" in result.stdout
    assert "misses 16 that it caught, and catches 0 that it missed" in " ".join(
        result.stdout.split()
    )

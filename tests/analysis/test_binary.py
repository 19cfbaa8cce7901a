import json
from pathlib import Path

import pytest
from support import binormal, evaluate, scored, values

from evalreport.analysis.advice import ONE_CLASS, advise, by_prevalence


@pytest.mark.parametrize(
    ("positives", "negatives", "curve", "lead", "reason"),
    [
        (0, 10, "roc", None, "one_class"),
        (20, 80, "auto", "pr", "rare_positives"),
        (21, 79, "auto", "roc", "balanced"),
        (79, 21, "auto", "roc", "balanced"),
        (80, 20, "auto", "roc", "rare_negatives"),
        (1, 99, "roc", "roc", "chosen"),
    ],
)
def test_the_rule_for_the_leading_curve(positives, negatives, curve, lead, reason):
    prevalence = positives / (positives + negatives)
    advice = advise(by_prevalence(prevalence) if positives else ONE_CLASS, curve, prevalence)
    assert (advice.lead, advice.reason) == (lead, reason)


def test_roc_stays_still_while_precision_follows_the_prevalence():
    y, s = binormal(2000, 0.3, 2)
    model = evaluate(scored(y, {"prevalences": [0.5, 0.01]}, s=s))["models"]["s"]
    own = values(model)
    for row in model["balance"]:
        caught, alarms = row["prevalence"] * own["recall"], (1 - row["prevalence"]) * own["fpr"]
        assert values(row)["precision"] == pytest.approx(caught / (caught + alarms))
        assert values(row)["roc_auc"] == pytest.approx(own["roc_auc"])
    assert [row["prevalence"] for row in model["balance"]] == [0.5, 0.01]


def test_a_lower_score_can_mean_positive_and_the_threshold_keeps_its_units():
    spec = scored([1, 1, 0, 0], {"threshold": 20}, s=[10, 20, 30, 15])
    spec["models"]["s"]["direction"] = "lower"
    model = evaluate(spec)["models"]["s"]
    assert model["threshold"]["value"] == 20
    assert model["counts"] == {"tp": 2, "fp": 1, "fn": 0, "tn": 1}
    assert values(model)["roc_auc"] == 0.75


def test_a_models_threshold_wins_and_only_probabilities_have_a_default():
    s = [0.9, 0.4, 0.6, 0.1]
    spec = scored([1, 1, 0, 0], own=s, default=s, none=s)
    spec["models"]["own"]["threshold"] = 0.3
    spec["models"]["none"]["probability"] = False
    models = evaluate(spec)["models"]
    assert [m["threshold"]["value"] for m in models.values()] == [0.3, 0.5, None]
    assert values(models["none"])["brier"] is None
    spec["evaluations"]["d"]["threshold"] = 0.7
    assert [m["threshold"]["value"] for m in evaluate(spec)["models"].values()] == [0.3, 0.7, 0.7]


def test_results_are_strict_json_and_hold_no_input_rows():
    evaluate(scored([0, 0, 0], dataset={"id": "i"}, extra={"i": ["Ann", "Bob", "Cy"]}, s=[0.1] * 3))
    text = Path("out/results.json").read_text()
    assert json.loads(text, parse_constant=pytest.fail)["format"] == 1
    assert "Ann" not in text
    assert str(Path.cwd()) not in text

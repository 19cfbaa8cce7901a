"""Whole builds against values recorded from pROC and scikit-learn."""

import pytest
from support import ROOT, build, cases, evaluate, scored, table_spec, values


@pytest.mark.parametrize("case", cases("classification"))
def test_small_case(case):
    weights = {"w": case["weights"]} if "weights" in case else {}
    spec = scored(
        case["labels"],
        {"threshold": case["threshold"]} if "threshold" in case else {},
        {"weight": "w"} if weights else {},
        weights,
        s=case["scores"],
    )
    model = evaluate(spec)["models"]["s"]
    found = values(model) | model["counts"]
    expected = {k: v for k, v in case["expected"].items() if k not in ("roc_auc_se", "delong_p")}
    assert {name: found[name] for name in expected} == pytest.approx(expected, abs=1e-9)


def test_mammography(data):
    spec = table_spec(
        data / "mammography-scores.csv",
        ["logistic", "boosted"],
        label="finding",
        positive="calcification",
    )
    e = evaluate(spec)
    expected = {
        "logistic": (0.918678300551, 0.614455322754, {"tp": 105, "fp": 29, "fn": 155, "tn": 10894}),
        "boosted": (0.944065451165, 0.741201674640, {"tp": 151, "fp": 37, "fn": 109, "tn": 10886}),
    }
    for name, (auc, ap, counts) in expected.items():
        found = values(e["models"][name])
        assert (found["roc_auc"], found["average_precision"]) == pytest.approx((auc, ap), abs=1e-9)
        assert e["models"][name]["counts"] == counts
    assert (e["advice"]["lead"], e["advice"]["reason"]) == ("pr", "rare_positives")


def test_asah(data):
    expected = {"s100b": 0.731368563686, "ndka": 0.61195799458, "wfns": 0.823678861789}
    e = evaluate(table_spec(data / "asah.csv", expected, label="outcome", positive="Poor"))
    found = {name: values(model)["roc_auc"] for name, model in e["models"].items()}
    assert found == pytest.approx(expected, abs=1e-9)
    assert (e["advice"]["lead"], e["advice"]["reason"]) == ("roc", "balanced")
    assert all(model["counts"] is None for model in e["models"].values())


def test_worked_cases_at_their_own_mix_and_at_each_others():
    worked = build(ROOT / "reports" / "worked-cases.yaml").results["cases"]
    balanced, imbalanced = worked["balanced"], worked["imbalanced"]
    assert [round(values(balanced)[name], 2) for name in ("fpr", "precision")] == [0.5, 0.64]
    assert [round(values(imbalanced)[name], 2) for name in ("fpr", "precision")] == [0.11, 0.47]
    assert [round(values(row)["precision"], 2) for row in balanced["balance"]] == [0.64, 0.17]
    assert [round(values(row)["precision"], 2) for row in imbalanced["balance"]] == [0.89, 0.47]


def test_the_specs_cases_replace_the_built_in_ones():
    worked = build({"cases": {"mine": {"tp": 3, "fn": 1, "fp": 2, "tn": 14}}}).results["cases"]
    assert list(worked) == ["mine"]
    assert values(worked["mine"])["precision"] == 0.6

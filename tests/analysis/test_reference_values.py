"""Whole builds against values recorded from pROC and scikit-learn."""

import pytest
from support import ROOT, build, cases, evaluate, scored, table_spec, values


def delong(e):
    return {(c["a"], c["b"]): c["p"] for c in e["comparisons"] if c["metric"] == "roc_auc"}


def auc_errors(e):
    return [model["metrics"]["roc_auc"]["se"] for model in e["models"].values()]


@pytest.mark.parametrize("case", cases("classification"))
def test_small_case(case):
    weights = {"w": case["weights"]} if "weights" in case else {}
    spec = scored(
        case["labels"],
        {"threshold": case["threshold"]} if "threshold" in case else {},
        {"weight": "w"} if weights else {},
        weights,
        s=case["scores"],
        b=case.get("scores_b", case["scores"]),
    )
    e, expected = evaluate(spec), case["expected"]
    model = e["models"]["s"]
    found = (
        values(model) | (model["counts"] or {}) | {"roc_auc_se": model["metrics"]["roc_auc"]["se"]}
    )
    found["delong_p"] = delong(e).get(("s", "b"))
    assert {name: found[name] for name in expected} == pytest.approx(expected, abs=1e-9)
    for metric in model["metrics"].values():
        if metric["value"] is not None:
            assert metric["low"] <= metric["value"] <= metric["high"]
            assert metric["high"] - metric["low"] > 0.01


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
    assert auc_errors(e) == pytest.approx([0.0129560862631, 0.0106978572076], abs=1e-9)
    assert delong(e) == pytest.approx({("logistic", "boosted"): 0.0219658417067}, abs=1e-9)
    assert (e["conclusion"]["status"], e["conclusion"]["model"]) == ("recommended", "boosted")


def test_mammography_in_production(data):
    use = {"production": {"prevalence": 0.005, "volume": 10_000}}
    spec = table_spec(
        data / "mammography-scores.csv", ["boosted"], use, label="finding", positive="calcification"
    )
    production = evaluate(spec)["models"]["boosted"]["production"]
    assert [round(production["counts"][cell]) for cell in ("tp", "fn", "fp")] == [29, 21, 34]
    precision = production["metrics"]["precision"]
    assert [round(precision[part], 2) for part in ("value", "low", "high")] == [0.46, 0.38, 0.55]


def test_cifar_cnn_scores(data):
    spec = table_spec(data / "cifar10-cnn-scores.parquet", label="label")
    e = evaluate(spec | {"models": {"cnn": {"type": "scores"}}})
    model = e["models"]["cnn"]
    expected = {
        "accuracy": 0.9294,
        "roc_auc": 0.996449133333,
        "average_precision": 0.977666519943,
        "f1": 0.929490540746,
    }
    assert {name: values(model)[name] for name in expected} == pytest.approx(expected, abs=1e-9)
    assert values(model["classes"]["cat"])["average_precision"] == pytest.approx(
        0.933077964137, abs=1e-9
    )
    assert (e["task"], e["advice"]["reason"]) == ("multiclass", "multiclass")
    assert {model["most_confused"][0][side] for side in ("truth", "predicted")} == {"cat", "dog"}


def test_asah(data):
    expected = {"s100b": 0.731368563686, "ndka": 0.61195799458, "wfns": 0.823678861789}
    e = evaluate(table_spec(data / "asah.csv", expected, label="outcome", positive="Poor"))
    found = {name: values(model)["roc_auc"] for name, model in e["models"].items()}
    assert found == pytest.approx(expected, abs=1e-9)
    assert (e["advice"]["lead"], e["advice"]["reason"]) == ("roc", "balanced")
    assert auc_errors(e) == pytest.approx(
        [0.05165929207, 0.0564872600627, 0.0383394667259], abs=1e-9
    )
    ps = {
        ("s100b", "ndka"): 0.164295175223,
        ("s100b", "wfns"): 0.0271757822292,
        ("ndka", "wfns"): 0.00514557970691,
    }
    assert delong(e) == pytest.approx(ps, abs=1e-9)
    adjusted = [(c["p_adjusted"], c["winner"]) for c in e["comparisons"][:3]]
    assert adjusted == [
        (pytest.approx(p * k), w)
        for p, k, w in zip(ps.values(), (1, 2, 3), (None, None, "wfns"), strict=True)
    ]
    # It beats each of the others at 5%, which is test enough without Holm's adjustment.
    assert (e["conclusion"]["model"], e["conclusion"]["basis"]) == ("wfns", "area")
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

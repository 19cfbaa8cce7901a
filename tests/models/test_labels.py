"""Models that give only labels, in the user's own words, with or without a confidence."""

from pathlib import Path

import numpy as np
import polars as pl
import pytest
import yaml
from sklearn import metrics
from support import binormal, build, case, evaluate, many_classes, refusal, table_spec, values

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

TREES = ["oak", "elm", "ash"]


def labelled(y, answers, model=None, evaluation=None, dataset=None, **columns):
    pl.DataFrame({"y": y, "a": answers, **columns}, strict=False).write_csv("t.csv")
    spec = table_spec(evaluation=evaluation, **(dataset or {}))
    return spec | {"models": {"a": {"type": "labels", "column": "a", **(model or {})}}}


def result(spec):
    return evaluate(spec)["models"]["a"]


def notes(evaluation):
    return {note["code"]: note["params"] for note in evaluation["notes"]}


def of_case(name, **model):
    spec = yaml.safe_load(Path(case(name, kind="inputs")).read_text())
    return spec | {"models": {"a": {"type": "labels", **model}}}


def real(path, label, column, **dataset):
    return {
        "datasets": {"d": {"type": "table", "path": str(path), "label": label, **dataset}},
        "models": {"a": {"type": "labels", "column": column}},
    }


def test_tweet_sentiment(data):
    found = values(result(real(data / "tweet-sentiment-labels.csv", "sentiment", "predicted")))
    expected = {
        "accuracy": 0.723217193097,
        "recall": 0.728567237633,
        "f1": 0.723140639058,
        "kappa": 0.561205426863,
    }
    assert {name: found[name] for name in expected} == pytest.approx(expected, abs=1e-11)
    assert found["roc_auc"] is found["average_precision"] is found["brier"] is None


def test_the_churn_rule(data):
    model = result(real(data / "telco-churn.csv", "Churn", "rule", positive="Yes"))
    assert (model["counts"]["tp"], model["counts"]["fp"]) == (1024, 970)
    assert values(model)["kappa"] == pytest.approx(0.352873108244, abs=1e-11)
    assert values(model)["roc_auc"] is values(model)["average_precision"] is None
    assert model["threshold"]["value"] is model["calibration"] is None


@pytest.mark.parametrize("seed", range(6))
def test_weighted_labels_agree_with_scikit_learn(seed):
    random, classes = np.random.default_rng(seed), 2 + seed % 3
    y, weights = random.integers(0, classes, 150), random.uniform(0.5, 3, 150)
    picked = np.where(random.random(150) < seed / 6, y, random.integers(0, classes, 150))
    model = result(labelled(y, picked, dataset={"weight": "w"}, w=weights))
    found, kappa = values(model), model["metrics"]["kappa"]
    weighted, average = {"sample_weight": weights}, "binary" if classes == 2 else "macro"
    assert found["kappa"] == pytest.approx(metrics.cohen_kappa_score(y, picked, **weighted))
    assert found["accuracy"] == pytest.approx(metrics.accuracy_score(y, picked, **weighted))
    assert found["f1"] == pytest.approx(metrics.f1_score(y, picked, average=average, **weighted))
    assert -1 <= kappa["low"] < kappa["value"] < kappa["high"] <= 1


@pytest.mark.parametrize("shares", [[0.8, 0.2], [0.6, 0.3, 0.1]])
def test_the_range_of_kappa_is_that_of_a_bootstrap(shares):
    random = np.random.default_rng(0)
    y, other = random.choice(len(shares), (2, 2000), p=shares)
    picked = np.where(random.random(2000) < 0.6, y, other)
    table = metrics.confusion_matrix(y, picked) / 2000
    drawn = random.multinomial(2000, table.ravel(), 4000).reshape(-1, *table.shape) / 2000
    luck = (drawn.sum(axis=1) * drawn.sum(axis=2)).sum(axis=1)
    ends = np.quantile((drawn.trace(axis1=1, axis2=2) - luck) / (1 - luck), [0.025, 0.975])
    kappa = result(labelled(y, picked))["metrics"]["kappa"]
    assert [kappa["low"], kappa["high"]] == pytest.approx(ends, abs=0.006)


@pytest.mark.parametrize(
    ("labels", "answers", "model"),
    [
        ((1, 0), ("Yes", " no "), {}),
        ((1, 0), (True, False), {}),
        ((1, 0), (1.0, 0.0), {}),
        (("Yes", "No"), (1, 0), {}),
        ((0, 1), ("いいえ", "はい"), {}),
        (("defect", "sound"), ("DEFECT", "Sound"), {}),
        (("不良", "良"), ("ＮＧ", "ok"), {"class_map": {"NG": "不良", "OK": "良"}}),
        ((1, 0), (-1, 1), {"class_map": {-1: 1, 1: 0}}),
    ],
)
def test_answers_in_the_users_own_words(labels, answers, model):
    y, picked = [labels[k] for k in (0, 0, 0, 1, 1)], [answers[k] for k in (0, 0, 1, 1, 1)]
    spec = labelled(y, picked, model, dataset={"positive": labels[0]})
    assert result(spec)["counts"] == {"tp": 2, "fp": 0, "fn": 1, "tn": 2}


@pytest.mark.parametrize(
    ("y", "answers", "model", "expected"),
    [
        (["bad", "good"], ["yes", "no"], {}, "'class_map"),
        (["bad", "good"], [1, 0], {}, "'class_map"),
        (["bad", "good", "bad"], ["bad", "good", "unsure"], {}, "'abstain'"),
        (["bad", "good"], ["bad", None], {}, "abstain"),
        (["bad", "good"], ["NG", "good"], {"class_map": {"NG": "bda"}}, "'bda' is not a label"),
        (["bad", "good"], ["bad", "good"], {"abstain": "good"}, "one of the dataset's classes"),
        (["bad", "good"], ["bad", "good"], {"threshold": 0.3}, "no threshold"),
        ([*TREES, "oak"], [*TREES, "Oak."], {}, "'Oak.'"),
        (TREES, [0, 1, 2], {}, "'class_map"),
        ([0, 1, 2], [1, 2, 3], {}, "'class_map"),
    ],
)
def test_an_answer_whose_meaning_is_open_is_refused(y, answers, model, expected):
    dataset = {"positive": "bad"} if "bad" in y else {}
    assert expected in refusal(labelled(y, answers, model, dataset=dataset))


def test_a_class_that_only_the_model_has_is_a_mistake_and_is_named():
    found = evaluate(labelled([*TREES, "oak"], [*TREES, "fir"]))
    assert values(found["models"]["a"])["accuracy"] == 0.75
    assert notes(found)["empty_classes"] == {"classes": ["fir"]}


def test_items_without_an_answer_stay_in_the_test():
    abstain = {"abstain": ["unsure", ""]}
    found = evaluate(labelled([1, 1, 1, 0, 0], ["yes", "Unsure", None, "no", "unsure"], abstain))
    assert found["models"]["a"]["counts"] == {"tp": 1, "fp": 0, "fn": 2, "tn": 2}
    assert notes(found)["abstained"] == {"model": "a", "count": 3, "share": 0.6, "positives": 2}
    found = evaluate(labelled([*TREES, "oak"], [*TREES, "unsure"], abstain))
    assert values(found["models"]["a"])["accuracy"] == 0.75
    assert notes(found)["abstained"]["count"] == 1
    assert "empty_classes" not in notes(found)


def test_a_confidence_gives_two_classes_their_score():
    keys = {"column": "prediction_label", "confidence": "prediction_score"}
    model = result(of_case("confidence-of-predicted-label", **keys))
    assert values(model)["roc_auc"] == pytest.approx(0.7905, abs=5e-5)
    assert model["counts"] == {"tp": 15, "fp": 12, "fn": 10, "tn": 43}


def test_a_confidence_gives_more_classes_no_area():
    spec = of_case("multiclass-label-and-confidence", column="predicted", confidence="confidence")
    found = values(result(spec))
    assert (found["accuracy"], found["roc_auc"]) == (pytest.approx(0.84), None)


def test_a_confidence_never_overrules_the_answer():
    spec = labelled([1, 0, 0], [1, 0, 0], {"confidence": "c"}, c=[0.5, 0.5, 0.9])
    assert result(spec)["counts"] == {"tp": 1, "fp": 0, "fn": 0, "tn": 2}
    y, p = binormal(200, 0.3, 1.5)
    spec = labelled(y, p >= 0.3, {"confidence": "c"}, c=np.where(p >= 0.3, p, 1 - p))
    assert "Add 'threshold: 0.3" in refusal(spec)
    spec["models"]["a"]["threshold"] = 0.3
    found = values(result(spec))
    assert found["roc_auc"] == pytest.approx(metrics.roc_auc_score(y, p))
    assert found["kappa"] == pytest.approx(metrics.cohen_kappa_score(y, p >= 0.3))


def test_what_is_no_confidence_is_refused():
    y, p = binormal(200, 0.3, 1.5)
    assert "'type: scores'" in refusal(labelled(y, p >= 0.5, {"confidence": "c"}, c=p))
    assert "from 0 to 1" in refusal(labelled(y, p >= 0.5, {"confidence": "c"}, c=100 * p))


def test_labels_are_compared_on_their_mistakes_and_never_on_an_area():
    y, fair, strong = binormal(2000, 0.2, 1.5, 3)
    spec = labelled(y, strong > 0.4, s=fair)
    spec["models"]["s"] = {"type": "scores", "column": "s"}
    conclusion = evaluate(spec)["conclusion"]
    assert conclusion["model"] == "a"
    assert conclusion["basis"] != "area"
    spec, y, (scores,) = many_classes(600, 3, 1.0)
    picked = [f"class {k}" for k in scores.argmax(axis=1)]
    pl.read_csv("t.csv").with_columns(a=pl.Series(picked)).write_csv("t.csv")
    spec["models"]["a"] = {"type": "labels", "column": "a"}
    assert evaluate(spec)["conclusion"]["model"] is None


def test_labels_that_are_no_better_than_guesses_are_not_recommended():
    y, p = binormal(1000, 0.3, 2)
    for answers, code in ((p < 0.5, "labels_inverted"), (np.roll(y, 1), "labels_near_chance")):
        found = evaluate(labelled(y, answers))
        assert code in notes(found)
        assert found["conclusion"]["reason"] == "no_better_than_guessing"


def test_keys_that_need_scores():
    y, p = binormal(100, 0.3, 2)
    demand = {"targets": {"roc_auc": {"min": 0.8}}}
    assert "gives only labels" in refusal(labelled(y, p > 0.5, evaluation=demand))
    for key, value in (("threshold", 0.3), ("curve", "pr")):
        with pytest.warns(UserWarning, match=f"'{key}' does not apply: no model here gives"):
            build(labelled(y, p > 0.5, evaluation={key: value}))


def test_the_tuning_set_need_not_hold_the_labels():
    y, fair, strong = binormal(800, 0.3, 1.5, 2.5)
    pl.DataFrame({"y": y[400:], "s": strong[400:]}).write_csv("tuning.csv")
    evaluation = {"dataset": "d", "threshold": {"recall": 0.8}, "tune_on": "tuning"}
    spec = labelled(y[:400], fair[:400] > 0.5, evaluation=evaluation, s=strong[:400])
    spec["datasets"]["tuning"] = spec["datasets"]["d"] | {"path": "tuning.csv"}
    spec["models"]["s"] = {"type": "scores", "column": "s"}
    beside = evaluate(spec)["models"]
    assert beside["a"]["threshold"]["value"] is None
    del spec["models"]["a"]
    assert beside["s"]["threshold"] == evaluate(spec)["models"]["s"]["threshold"]

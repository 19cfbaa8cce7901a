import numpy as np
import pytest
from sklearn import metrics as sk
from support import colour_folders, evaluate, many_classes, png, refusal, values, write

from evalreport.measures.catalogue import STANDARD


@pytest.mark.parametrize("seed", range(5))
def test_means_and_pooled_results_agree_with_scikit_learn(seed):
    spec, y, (scores,) = many_classes(300, 4, 1.5, seed=seed, weight="w")
    weights = {"sample_weight": 1 + np.arange(300) % 3}
    model = evaluate(spec)["models"]["m0"]
    picked, truth = scores.argmax(axis=1), np.eye(4)[y]
    for holder, average in ((model, "macro"), (model["pooled"], "micro")):
        expected = {
            "accuracy": sk.accuracy_score(y, picked, **weights),
            "roc_auc": sk.roc_auc_score(truth, scores, average=average, **weights),
            "average_precision": sk.average_precision_score(
                truth, scores, average=average, **weights
            ),
            "precision": sk.precision_score(y, picked, average=average, **weights),
            "recall": sk.recall_score(y, picked, average=average, **weights),
            "f1": sk.f1_score(y, picked, average=average, **weights),
        }
        assert {name: values(holder)[name] for name in expected} == pytest.approx(expected)
        defined = {name: m for name, m in holder["metrics"].items() if m["value"] is not None}
        assert set(defined) >= {measure.name for measure in STANDARD}
        assert all(m["low"] < m["value"] < m["high"] for m in defined.values())
    assert model["confusion"] == sk.confusion_matrix(y, picked, **weights).tolist()


def test_the_error_of_a_mean_agrees_with_a_bootstrap():
    spec, y, (scores,) = many_classes(1500, 4, 1.5)
    picked, draws = scores.argmax(axis=1), np.random.default_rng(0).integers(1500, size=(400, 1500))
    expected = np.std([sk.f1_score(y[rows], picked[rows], average="macro") for rows in draws])
    assert evaluate(spec)["models"]["m0"]["metrics"]["f1"]["se"] == pytest.approx(expected, rel=0.1)


def test_the_better_model_wins_and_a_threshold_is_refused():
    spec, *_ = many_classes(1000, 3, 1, 2)
    assert evaluate(spec)["conclusion"]["model"] == "m1"
    assert "does not apply" in refusal(spec | {"evaluations": {"d": {"threshold": 0.5}}})
    spec["models"]["m0"] = {"type": "scores", "column": "m0 class 0"}
    assert "Give the dataset 'positive'" in refusal(spec)


def test_a_class_without_items_can_be_picked_but_is_left_out_of_means():
    spec, y, (scores,) = many_classes(200, 4, 1.5, where={"y": [f"class {k}" for k in range(3)]})
    e = evaluate(spec)
    picked = scores.argmax(axis=1)
    expected = sk.recall_score(y[y < 3], picked[y < 3], labels=[0, 1, 2], average="macro")
    assert values(e["models"]["m0"])["recall"] == pytest.approx(expected)
    assert {"code": "empty_classes", "params": {"classes": ["class 3"]}} in e["notes"]


def test_an_mlp_learns_three_classes():
    spec = colour_folders()
    for split in ("train", "test"):
        for i in range(12):
            write(f"pictures/{split}/green/{i}.png", png((60, 200, 60), seed=i))
    del spec["datasets"]["d"]["positive"]
    spec["models"]["m"] |= {"hidden": [16], "epochs": 20}
    assert values(evaluate(spec)["models"]["m"])["accuracy"] == 1

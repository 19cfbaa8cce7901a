"""The export lines and specs of docs/coming-from.md, on made-up scores."""

import re

import numpy as np
import pandas
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import recall_score, roc_auc_score
from support import ROOT, binormal, evaluate, values, write

INTRODUCTION, *SECTIONS = (ROOT / "docs" / "coming-from.md").read_text().split("\n## ")
Y, P = binormal(200, 0.3, 1.5)
TRUTH = np.where(Y, "churned", "stayed")
PICK = np.where(P >= 0.5, "churned", "stayed")
ODDS = np.log(P / (1 - P))


def example(tool, language):
    section = next(text for text in SECTIONS if text.startswith(tool)) if tool else INTRODUCTION
    return re.findall(rf"```{language}\n(.*?)```", section, re.DOTALL)[0]


def export(tool, **names):
    exec(example(tool, "python"), {"pandas": pandas, "y_test": TRUTH, **names})


def measured(tool):
    spec = write("spec.yaml", example(None, "yaml") + example(tool, "yaml"))
    (model,) = evaluate(spec)["models"].values()
    return values(model)


def assert_read_rightly(tool):
    assert measured(tool)["roc_auc"] == pytest.approx(roc_auc_score(Y, P))


def test_scikit_learn():
    features = ODDS[:, None]
    export("scikit-learn", model=LogisticRegression().fit(features, TRUTH), x_test=features)
    assert_read_rightly("scikit-learn")


def test_pytorch():
    torch = pytest.importorskip("torch")
    shift = np.random.default_rng(0).normal(size=len(Y))
    export("PyTorch", logits=torch.tensor(np.column_stack([shift, shift + ODDS])))
    assert_read_rightly("PyTorch")


def test_a_pipeline():
    def classifier(texts, top_k):
        ranked = [sorted([(1 - p, "LABEL_0"), (p, "LABEL_1")], reverse=True) for p in texts]
        return [[{"label": name, "score": p} for p, name in pair] for pair in ranked]

    export("Hugging Face", classifier=classifier, texts=P.tolist())
    assert_read_rightly("Hugging Face")


SAVED = {
    "PyCaret": {"prediction_label": PICK, "prediction_score": np.maximum(P, 1 - P)},
    "H2O": {"predict": PICK, "churned": P, "stayed": 1 - P},
    "Spark ML": {"probability": np.column_stack([1 - P, P]).tolist()},
}


@pytest.mark.parametrize("tool", SAVED)
def test_the_columns_of_tools_that_are_not_installed(tool):
    pandas.DataFrame({"truth": TRUTH, **SAVED[tool]}).to_csv("test.csv", index=False)
    assert_read_rightly(tool)


def test_answers_in_words():
    answers = np.select([P > 0.6, P < 0.4], ["Yes", "no"], "unsure")
    pandas.DataFrame({"truth": TRUTH, "answer": answers}).to_csv("test.csv", index=False)
    assert measured("A rule")["recall"] == pytest.approx(recall_score(Y, P > 0.6))

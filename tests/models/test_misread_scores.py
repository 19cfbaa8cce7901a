"""The check that a classifier's answers were read as meant."""

import re
from pathlib import Path

import numpy as np
import polars as pl
import pytest
import yaml
from support import binormal, build, case, cli, evaluate, refusal, scored, table_spec, values, write

from evalreport.pipeline import stages
from evalreport.progress import silent
from evalreport.spec.load import load


def reasons(spec):
    plan = load(spec)
    found = stages.predict(plan, stages.read(plan), Path("cache"), silent).values()
    return [suspicion.reason for scores in found for suspicion in scores.suspicions]


def keys_to_set(spec):
    remedy = refusal(spec).partition("\n  Set ")[2].partition(" If it")[0]
    return yaml.safe_load("\n".join(re.findall(r"'(\w+: [^']+)'", remedy)))


def with_model(spec, **keys):
    (name,) = spec["models"]
    return spec | {"models": {name: spec["models"][name] | keys}}


def test_pycarets_score_is_refused_and_the_remedy_gives_scikit_learns_figures():
    path = case("confidence-of-predicted-label", "inputs")
    done = cli("build", path, "--format", "json")
    assert done.exit_code == 2
    assert "'prediction_score' is high whichever class 'prediction_label' names" in done.stderr
    e = evaluate(with_model(yaml.safe_load(Path(path).read_text()), **keys_to_set(path)))
    model = e["models"]["model"]
    assert round(values(model)["roc_auc"], 4) == 0.7905
    assert [model["counts"][cell] for cell in ("tp", "fp", "fn", "tn")] == [15, 12, 10, 43]
    assert "suspect_predictions" not in [note["code"] for note in e["notes"]]


def confident(prevalence=0.3, threshold=0.5):
    y, chance = binormal(600, prevalence, 1.5)
    return y, (chance >= threshold).astype(int), np.where(chance >= threshold, chance, 1 - chance)


@pytest.mark.parametrize(
    ("answer", "score", "options"),
    [
        ("label", "score", {"prevalence": 0.85}),
        ("llm_answer", "llm_confidence", {"threshold": 0.3}),
        ("予測", "確信度", {}),
        ("predicted_sentiment", "confidence", {}),
    ],
)
def test_the_column_of_answers_is_found_by_its_name(answer, score, options):
    y, picked, confidence = confident(**options)
    extra = {"rule": np.where(np.arange(600) % 5, y, 1 - y), "copy": y, answer: picked}
    spec = scored(y, extra=extra, **{score: confidence})
    assert keys_to_set(spec) == {"type": "labels", "column": answer, "confidence": score}
    assert reasons(with_model(spec, probability=False)) == []


def test_another_models_answers_are_not_proposed():
    y, picked, confidence = confident()
    assert reasons(scored(y, extra={"rule": picked}, score=confidence)) == ["confidence"]
    extra = {"pred_a": picked, "pred_b": np.roll(picked, 1)}
    assert reasons(scored(y, extra=extra, score=confidence)) == ["confidence"]


def test_a_confidence_in_percent_in_a_file_of_its_own():
    y, picked, confidence = confident()
    ids = np.arange(600)
    pl.DataFrame({"id": ids, "y": y}).write_csv("t.csv")
    answers = {"id": ids, "label": np.array(["LABEL_0", "LABEL_1"])[picked]}
    pl.DataFrame(answers | {"score": 100 * confidence}).reverse().write_csv("p.csv")
    spec = with_model(table_spec(models=["score"], id="id"), path="p.csv")
    assert keys_to_set(spec)["column"] == "label"


def test_a_confidence_among_three_classes_is_no_score_for_one():
    random = np.random.default_rng(0)
    y = random.choice(["ash", "elm", "oak"], 90)
    extra = {"label": np.where(np.arange(90) % 4, y, np.roll(y, 1))}
    dataset = {"positive": "elm", "negative": "*"}
    spec = scored(y, dataset=dataset, extra=extra, score=random.uniform(0.35, 1, 90))
    assert keys_to_set(spec) == {"type": "labels", "column": "label"}


@pytest.mark.parametrize(
    ("language", "said"),
    [("en", "None of its scores is under 0.5"), ("ja", "0.5未満のスコアが1つも")],
)
def test_a_confidence_without_its_answers_is_doubted_on_page_one(language, said):
    y, _, confidence = confident()
    report = build(scored(y, s=confidence) | {"language": language}, "md")
    assert said in report.paths["md"].read_text()


def test_a_function_that_returns_a_confidence_is_doubted():
    y, _, confidence = confident(prevalence=0.7)
    write("m.py", "def predict(rows):\n    return rows['s']\n")
    model = {"type": "python", "function": "m.py:predict"}
    assert reasons(scored(y, s=confidence) | {"models": {"m": model}}) == ["confidence"]


def picks(classes, first=0, right=0.9, rows=600):
    random = np.random.default_rng(0)
    y = random.integers(classes, size=rows)
    picked = np.where(random.random(rows) < right, y, random.integers(classes, size=rows))
    return y + first, picked + first


@pytest.mark.parametrize(("classes", "first", "positive"), [(2, 0, 0), (2, 1, 1), (3, 0, 1)])
def test_class_numbers_are_no_score(classes, first, positive):
    y, picked = picks(classes, first)
    spec = scored(y, dataset={"positive": positive, "negative": "*"}, s=picked)
    counts = evaluate(with_model(spec, **keys_to_set(spec)))["models"]["s"]["counts"]
    assert counts["tp"] == ((y == positive) & (picked == positive)).sum()


def test_class_numbers_that_the_labels_do_not_use_are_doubted():
    y, picked = picks(3)
    dataset = {"positive": "elm", "negative": "*"}
    spec = scored(np.array(["ash", "elm", "oak"])[y], dataset=dataset, s=picked)
    assert "only three whole numbers" in build(spec, "md").paths["md"].read_text()


def class_columns(y, picked, columns):
    pl.DataFrame({"y": y} | {f"p{k}": (picked == k) * 1.0 for k in range(len(columns))}).write_csv(
        "t.csv"
    )
    model = {"type": "scores", "columns": {name: f"p{k}" for k, name in enumerate(columns)}}
    return table_spec() | {"models": {"m": model}}


def test_classes_counted_from_0_against_labels_from_1():
    y, picked = picks(4)
    spec = class_columns(y + 1, picked, range(4))
    spec["models"]["m"]["columns"][4] = None
    message = refusal(spec)
    assert f"Counted one higher, {(y == picked).sum()} are." in message
    assert "Say in 'columns' that what is now read as '1' is the label '2'" in message
    assert reasons(class_columns(y + 1, picked, range(1, 5))) == []


def test_classes_numbered_in_the_order_of_folder_names():
    y, picked = picks(12)
    folders = np.array(sorted(range(12), key=str))
    spec = with_model(scored(folders[y], s=picked), type="labels")
    assert "Say in 'class_map' that what is now read as '2' is the label '10'" in refusal(spec)
    assert reasons(with_model(spec, class_map=dict(enumerate(folders.tolist())))) == []


def test_classes_in_an_unknown_order_are_doubted():
    y, picked = picks(3)
    spec = class_columns(np.array(["ash", "elm", "oak"])[y], picked, ["elm", "ash", "oak"])
    text = build(spec, "md").paths["md"].read_text()
    assert re.search(r"that it calls “(ash|elm)”, \d+ are “(ash|elm)”", text)


@pytest.mark.parametrize("seed", range(5))
def test_a_classifier_that_is_merely_bad_is_not_doubted(seed):
    random = np.random.default_rng(seed)
    y, weak = binormal(300, 0.9, 0.3, seed=seed)
    extra = {"rule": np.where(random.random(300) < 0.9, y, 1 - y), "prediction": weak > 0.9}
    ratings = np.clip(random.normal(2.5 + y, 1.5).round(), 1, 5)
    bad = {"score": weak, "noise": random.random(300), "rating": ratings, "backwards": 1 - weak}
    assert reasons(scored(y, extra=extra, **bad)) == []

    y = random.choice(4, 600, p=[0.47, 0.47, 0.03, 0.03])
    bad = {
        "guess": random.integers(4, size=600),
        "constant": np.ones(600, int),
        "favours_the_rare": np.where((y < 2) & (random.random(600) < 0.3), y + 2, y),
    }
    spec = scored(y, **bad)
    assert reasons(spec | {"models": {n: {"type": "labels", "column": n} for n in bad}}) == []


@pytest.mark.parametrize(
    ("file", "label", "positive", "columns"),
    [
        ("asah.csv", "outcome", "Poor", ["s100b", "ndka", "wfns"]),
        ("telco-churn.csv", "Churn", "Yes", ["logistic"]),
    ],
)
def test_real_scores_are_not_doubted(data, file, label, positive, columns):
    assert reasons(table_spec(data / file, columns, label=label, positive=positive)) == []

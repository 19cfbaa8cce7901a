"""Scores as libraries save them give the results of one plain column, or a message."""

import json
from pathlib import Path

import numpy as np
import polars as pl
import pytest
import yaml
from sklearn import metrics
from support import binormal, case, evaluate, many_classes, refusal, table_spec, values, write


def of_case(name, **model):
    spec = yaml.safe_load(Path(case(name, kind="inputs")).read_text())
    if model:
        spec["models"] = {"model": model}
    return spec


def with_model(model, columns, **dataset):
    pl.DataFrame(columns).write_csv("t.csv")
    return table_spec(**dataset) | {"models": {"model": {"type": "scores", **model}}}


def result(spec):
    return evaluate(spec)["models"]["model"]


def notes(evaluation):
    return {note["code"]: note["params"] for note in evaluation["notes"]}


@pytest.mark.parametrize(
    ("name", "measure", "expected"),
    [
        ("probabilities-in-one-cell", "roc_auc", 0.9498),
        ("true-class-without-column", "accuracy", 0.6533),
        ("init-drops-column-of-absent-class", "accuracy", 0.6364),
        ("named-labels-numbered-columns", "accuracy", 0.7867),
        ("predicted-class-names-only", "accuracy", 0.84),
    ],
)
def test_cases_that_build_as_written(name, measure, expected):
    assert values(result(of_case(name)))[measure] == pytest.approx(expected, abs=5e-5)


def test_two_logits_are_one_model():
    assert "columns: {0: logit_0, 1: logit_1}" in refusal(of_case("two-logits"))
    columns = {0: "logit_0", 1: "logit_1"}
    for logits in (True, False):
        model = result(of_case("two-logits", type="scores", columns=columns, logits=logits))
        assert values(model)["roc_auc"] == pytest.approx(0.8784, abs=5e-5)
        assert model["probability"] is logits
    alone = result(of_case("two-logits", type="scores", columns={1: "logit_1"}))
    assert values(alone)["roc_auc"] == pytest.approx(0.6562, abs=1e-4)


def test_every_form_of_two_classes_gives_the_same_model():
    y, p = binormal(200, 0.3, 1.5)
    shift, logit = np.random.default_rng(0).uniform(0.2, 1, 200), np.log(p / (1 - p))
    pair = {"columns": {"1": "b", "0": "a"}}
    forms = [
        (pair, {"a": 1 - p, "b": p}),
        (pair, {"a": shift * (1 - p), "b": shift * p}),
        (pair | {"logits": True}, {"a": shift, "b": shift + logit}),
        (pair | {"logits": True}, {"a": np.log(1 - p), "b": np.log(p)}),
        ({"column": "b", "logits": True}, {"b": logit}),
    ]
    for model, columns in forms:
        found = values(result(with_model(model, {"y": y, **columns})))
        assert found["roc_auc"] == pytest.approx(metrics.roc_auc_score(y, p))
        assert found["brier"] == pytest.approx(metrics.brier_score_loss(y, p))
        assert found["kappa"] == pytest.approx(metrics.cohen_kappa_score(y, p >= 0.5))


@pytest.mark.parametrize(
    "printed",
    [
        lambda pair: str(pair.tolist()),
        lambda pair: str(pair),
        lambda pair: str(list(pair)),
        lambda pair: str(tuple(pair.tolist())),
        lambda pair: str(pair[None]),
        lambda pair: repr(pair.astype(np.float32)),
        lambda pair: f"tensor({pair.tolist()}, device='cuda:0')",
        lambda pair: f"tensor({pair.tolist()}, grad_fn=<SoftmaxBackward0>)",
        lambda pair: f"DenseVector({pair.tolist()})",
        lambda pair: f"{{{pair[0]},{pair[1]}}}",
        lambda pair: f"[{pair[0]:e}\n {pair[1]:e}]",
        lambda pair: f"[{pair[1]}]",
    ],
)
def test_a_list_as_it_is_printed(printed):
    y, p = binormal(60, 0.4, 1.5)
    cells = [printed(np.array([1 - score, score])) for score in p]
    found = values(result(with_model({"column": "p"}, {"y": y, "p": cells})))
    assert found["brier"] == pytest.approx(metrics.brier_score_loss(y, p), abs=1e-6)


@pytest.mark.parametrize("kind", ["list", "array", "spark", "jsonl"])
def test_a_list_as_it_is_stored(kind):
    spec, y, (scores,) = many_classes(60, 3, 1.0)
    cells = pl.Series(scores) if kind == "array" else scores.tolist()
    if kind == "spark":
        cells = [{"type": 1, "size": None, "indices": None, "values": row} for row in cells]
    frame, path = pl.DataFrame({"y": y, "p": cells}), "t.jsonl" if kind == "jsonl" else "t.parquet"
    (frame.write_ndjson if kind == "jsonl" else frame.write_parquet)(path)
    spec = table_spec(path) | {"models": {"model": {"type": "scores", "column": "p"}}}
    expected = metrics.roc_auc_score(y, scores, multi_class="ovr")
    assert values(result(spec))["roc_auc"] == pytest.approx(expected)


def test_named_classes_in_a_list_need_their_order():
    columns = {"y": ["stay", "go", "go"], "p": ["[0.9, 0.1]", "[0.2, 0.8]", "[0.3, 0.7]"]}
    assert "'output_classes'" in refusal(with_model({"column": "p"}, columns, positive="go"))
    for order, area in ((["stay", "go"], 1), (["go", "stay"], 0)):
        spec = with_model({"column": "p", "output_classes": order}, columns, positive="go")
        assert values(result(spec))["roc_auc"] == area


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("[0.1, 0.2, 0.7]", "holds 3 scores, where most rows have 2"),
        ("[0.1 ... 0.9]", "not a list of numbers"),
        ("0.9", "not a list of numbers"),
        ("[0,1; 0,9]", "not a list of numbers"),
        ("[0.1, inf]", "not finite"),
        ("[nan, nan]", "no value in 'p'"),
        ("[]", "no value in 'p'"),
        (None, "no value in 'p'"),
    ],
)
def test_a_faulty_list_is_named_by_its_line(cell, expected):
    columns = {"y": [0, 1, 1], "p": ["[0.9, 0.1]", "[0.2, 0.8]", cell]}
    message = refusal(with_model({"column": "p"}, columns))
    assert "line 4" in message and expected in message


def test_two_labels_among_three_places_need_their_order():
    columns = {"y": [0, 1], "p": ["[0.7, 0.2, 0.1]", "[0.1, 0.1, 0.8]"]}
    assert "'output_classes'" in refusal(with_model({"column": "p"}, columns))
    spec = with_model({"column": "p", "output_classes": [0, "neutral", 1]}, columns)
    assert values(result(spec))["roc_auc"] == 1


def test_scores_sorted_beside_their_classes_are_refused():
    columns = {"y": ["stay", "go"], "p": ["[0.9, 0.1]", "[0.8, 0.2]"]}
    model = {"column": "p", "output_classes": ["stay", "go"]}
    columns["order"] = ["['stay', 'go']", "['go', 'stay']"]
    assert "'order' gives each row's own" in refusal(with_model(model, columns, positive="go"))
    columns["order"] = ["['stay', 'go']"] * 2
    assert values(result(with_model(model, columns, positive="go")))["roc_auc"] == 1


def ranked(row):
    return sorted(({"label": k, "score": v} for k, v in row.items()), key=lambda e: -e["score"])


def zero_shot(row):
    labels, scores = zip(*(entry.values() for entry in ranked(row)), strict=True)
    return {"sequence": "it's {a: text}", "labels": list(labels), "scores": list(scores)}


@pytest.mark.parametrize("form", [dict, ranked, zero_shot])
@pytest.mark.parametrize("saved", [str, json.dumps, None])
def test_cells_that_name_their_classes(form, saved):
    _, y, (scores,) = many_classes(60, 3, 1.0)
    names = np.array(["oak", "elm", "ash"])
    cells = [form(dict(zip(names.tolist(), row, strict=True))) for row in scores.tolist()]
    frame = pl.DataFrame({"y": names[y], "p": list(map(saved, cells)) if saved else cells})
    path = "t.csv" if saved else "t.parquet"
    (frame.write_csv if saved else frame.write_parquet)(path)
    spec = table_spec(path) | {"models": {"model": {"type": "scores", "column": "p"}}}
    expected = metrics.roc_auc_score(y, scores, multi_class="ovr")
    assert values(result(spec))["roc_auc"] == pytest.approx(expected)


def test_cells_that_name_their_classes_differently_need_a_map():
    y, p = binormal(60, 0.4, 1.5)
    columns = {"y": y, "p": [str(ranked({"LABEL_0": 1 - s, "LABEL_1": s})) for s in p.tolist()]}
    assert "'class_map" in refusal(with_model({"column": "p"}, columns))
    model = {"column": "p", "class_map": {"LABEL_0": 0, "LABEL_1": 1}}
    found = values(result(with_model(model, columns)))
    assert found["brier"] == pytest.approx(metrics.brier_score_loss(y, p))


@pytest.mark.parametrize(
    "cell",
    [
        "[{'label': '1', 'score': 0.9}]",
        "{'label': '1', 'score': 0.9}",
        "{'label': 'yes', 'score': 0.9}",
        "{'0': 0.1, '1': nan}",
        "{'0': 0.1, '1': 0.9",
    ],
)
def test_a_cell_that_does_not_score_every_class_is_refused(cell):
    message = refusal(with_model({"column": "p"}, {"y": [0, 1], "p": ["{0: 0.9, 1: 0.1}", cell]}))
    assert "line 3" in message and "'type: labels'" in message


def test_lists_in_another_file_join_on_id_and_may_be_dropped():
    write("t.csv", "i,y\na,0\nb,1\nc,1\nd,0\n")
    write("s.csv", 'i,p\nb,"[0.2,0.8]"\nd,\na,"[0.9,0.1]"\n')
    spec = table_spec(id="i", missing="drop")
    spec["models"] = {"model": {"type": "scores", "column": "p", "path": "s.csv"}}
    assert result(spec)["counts"] == {"tp": 1, "fp": 0, "fn": 0, "tn": 1}


def test_a_class_without_a_column_is_named_and_never_picked():
    found = notes(evaluate(of_case("true-class-without-column")))
    assert found["no_column"] == {"model": "model", "classes": ["fir"], "count": 3}
    columns = {"y": ["a", "b", "c"], "p": [0, 1, 0], "q": [0, 0, 1]}
    model = result(with_model({"columns": {"b": "p", "c": "q"}}, columns))
    assert model["confusion"] == [[0, 1, 0], [0, 1, 0], [0, 0, 1]]


def test_a_column_that_the_spec_overlooks_is_not_a_missing_class():
    listed = {"ash": "prob_0", "elm": "prob_1"}
    spec = of_case("named-labels-numbered-columns", type="scores", columns=listed)
    assert "'oak: null'" in refusal(spec)
    spec["models"]["model"]["columns"]["oak"] = None
    assert {"no_column", "unlisted_columns"} <= notes(evaluate(spec)).keys()


def test_the_column_of_an_absent_class_is_never_dropped_silently():
    listed = {name: f"p_{name}" for name in ("oak", "elm", "ash")}
    spec = of_case("init-drops-column-of-absent-class", type="scores", columns=listed)
    assert notes(evaluate(spec))["unlisted_columns"]["columns"] == ["p_fir"]
    pl.read_csv("data.csv").rename(lambda name: name.removeprefix("p_")).write_csv("data.csv")
    spec["models"]["model"] = {"type": "scores"}
    assert values(result(spec))["accuracy"] == pytest.approx(49 / 77)


def test_one_class_against_the_rest_takes_its_probability():
    spec, y, (scores,) = many_classes(90, 3, 1.0, positive="class 2", negative="*")
    found = values(evaluate(spec)["models"]["m0"])
    assert found["brier"] == pytest.approx(metrics.brier_score_loss(y == 2, scores[:, 2]))


def test_words_in_a_column_of_scores_point_to_labels():
    spec = with_model({"column": "p"}, {"y": [0, 1], "p": ["no", "yes"]})
    assert "Change 'type' to labels" in refusal(spec)
    message = refusal(of_case("multiclass-label-and-confidence"))
    assert "'type: labels' with 'column' and 'confidence'" in message

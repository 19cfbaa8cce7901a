"""`count`: a counted table gives the report that its items give when written out."""

import math
import re

import counted_tables
import numpy as np
import polars as pl
import pytest
from counted_tables import both_ways, differences, scenario
from hypothesis import given
from hypothesis import strategies as st
from support import (
    binormal,
    blocks,
    cli,
    evaluate,
    html_text,
    prose,
    refusal,
    scored,
    table_spec,
    write,
)

from evalreport import counted
from evalreport.analysis import folds
from evalreport.document.tables import Table

SEEDS = {"binary": range(9), "multiclass": range(2), "regression": range(4), "multilabel": range(3)}


@pytest.fixture(autouse=True)
def _on_one_day(monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1775000000")


def alike(spec, periods, formats="json"):
    """The results of the only evaluation, having checked that they are the same both ways."""
    of_counts, of_items = both_ways(spec, periods, formats)
    assert list(differences(of_counts.results, of_items.results)) == []
    assert of_counts.conclusion == of_items.conclusion
    if formats == "html":
        texts = [re.sub(r"\b[0-9a-f]{12,}", "", html_text(own)) for own in (of_counts, of_items)]
        assert texts[0] == texts[1]
    (evaluation,) = of_counts.results["evaluations"].values()
    return evaluation


def alike_on(table, evaluation=None, models=("s",), **dataset):
    spec = table_spec(models=models, evaluation=evaluation, **dataset)
    return alike(spec, [{"d": pl.DataFrame(table)}])


def codes(evaluation):
    return [note["code"] for note in evaluation["notes"]]


@pytest.mark.parametrize(("task", "seed"), [(t, s) for t in counted_tables.TASKS for s in SEEDS[t]])
def test_any_spec_gives_what_it_gives_on_the_items(task, seed, monkeypatch):
    if seed % 3:  # As if these were too many to write out for cross-fitting.
        monkeypatch.setattr(folds, "LARGE", 50)
    alike(*scenario(task, seed), "html" if (task, seed) == ("binary", 1) else "json")


@given(st.lists(st.tuples(st.integers(-5, 5), st.integers(1, 9)), min_size=1), st.floats(0, 1))
def test_a_quantile_is_numpys_of_the_items(rows, share):
    values, counts = np.array(rows, np.float64).T
    items = np.repeat(values, counts.astype(int))
    for method in ("linear", "lower"):
        expected = np.quantile(items, share, method=method)
        found = counted.quantile(values, counts, share, lower=method == "lower")
        assert found == pytest.approx(expected, abs=1e-12)


def test_billions_of_items_are_never_written_out():
    y, s = binormal(4000, 0.2, 1.5)
    table = pl.DataFrame({"y": y, "s": s.round(2)}).group_by("y", "s").len("n")
    found = []
    for times in (1000, 10**7):
        table.with_columns(pl.col("n").cast(pl.Int64) * times).write_csv("t.csv")
        found.append(evaluate(table_spec(count="n", evaluation={"threshold": {"recall": 0.8}})))
    assert found[1]["dataset"]["rows"] == 40_000_000_000
    few, many = (e["models"]["s"] for e in found)
    for name in ("roc_auc", "average_precision", "brier", "recall"):
        assert many["metrics"][name]["value"] == pytest.approx(few["metrics"][name]["value"])
        assert many["metrics"][name]["se"] == pytest.approx(few["metrics"][name]["se"] / 100, 1e-3)
    assert many["cross_fitted"]["counts"] == many["counts"]


@pytest.mark.parametrize(("times", "look"), [(1, "matrix"), (10**7, "matrix long")])
def test_a_matrix_of_billions_is_set_smaller(times, look):
    write("t.csv", f"y,s,n\n1,0.9,{90 * times}\n1,0.1,10\n0,0.9,100\n0,0.1,{800 * times}\n")
    assert next(t.look for t in blocks(table_spec(count="n"), Table) if "matrix" in t.look) == look


def test_a_large_test_set_is_dealt_evenly_and_whatever_its_order(monkeypatch):
    monkeypatch.setattr(folds, "LARGE", 50)
    shares = folds._shares(np.array([3, 1, 500, 10**10, 46]), folds._turns(10**10, 0))
    assert shares.sum(axis=1).tolist() == [3, 1, 500, 10**10, 46]
    assert shares.sum(axis=0).tolist() == [10**9 + 55] * 10
    y, s = binormal(300, 0.2, 1.5)
    first, second = (
        evaluate(scored(y[::step], {"threshold": "best_f1"}, s=s[::step]))["models"]["s"]
        for step in (1, -1)
    )
    assert first["cross_fitted"]["counts"] == second["cross_fitted"]["counts"] != first["counts"]


def test_rows_that_are_all_doubled_are_still_known_for_copies():
    y, s = binormal(300, 0.4, 1)
    e = alike_on({"y": y, "s": s, "n": [2] * 300}, {"threshold": "best_f1"})
    assert "repeated_rows" in codes(e) and e["dataset"]["groups"] == 300


@pytest.mark.parametrize("are_copies", [False, True])
def test_the_sorted_cells_of_a_regression_are_no_copies(are_copies):
    random = np.random.default_rng(0)
    truth = random.uniform(0, 40, 300 if are_copies else 20_000)
    items = pl.DataFrame({"y": truth, "s": truth + random.normal(size=len(truth))})
    if are_copies:
        table = items.with_columns(n=3)
    else:
        table = items.select(pl.all().round()).group_by("y", "s").len("n").sort("s", "y")
    spec = table_spec(task="regression") | {"models": {"m": {"type": "values", "column": "s"}}}
    assert ("repeated_rows" in codes(alike(spec, [{"d": table}]))) == are_copies


def test_the_signs_of_a_misread_score_go_by_items():
    """Every score occurs with both labels, so the rows alone would show no skill."""
    s = np.linspace(0.55, 0.95, 9).round(2)
    n = [*(10 ** np.linspace(0, 4, 9)), *(10 ** np.linspace(2.5, 0, 9))]
    e = alike_on({"y": [1] * 9 + [0] * 9, "s": [*s, *s], "n": np.array(n, int)})
    assert "suspect_predictions" not in codes(e)


def test_a_confusion_matrix_is_a_counted_table():
    write("t.csv", "y,said,n\n1,1,90\n1,0,10\n0,1,100\n0,0,800\nunsure,1,0\n")
    spec = table_spec(count="n") | {"models": {"m": {"type": "labels", "column": "said"}}}
    model = evaluate(spec)["models"]["m"]
    assert model["counts"] == {"tp": 90, "fp": 100, "fn": 10, "tn": 800}
    assert model["metrics"]["recall"]["se"] == pytest.approx(math.sqrt(0.9 * 0.1 / 100))


def test_two_periods_of_counts_are_paired_only_if_the_table_is_the_same():
    y, s = binormal(300, 0.4, 1.5)
    table = pl.DataFrame({"y": y, "s": s.round(1), "n": 1 + np.arange(300) % 4})
    changes = []
    for period, own in enumerate([table, table, table.with_columns(pl.col("s").reverse())]):
        spec = table_spec(count="n") | {"period": period + 1}
        changes.append(evaluate(spec, data={"d": own}, history="h")["models"]["s"].get("change"))
    assert [change["recall"]["paired"] for change in changes[1:]] == [True, False]


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ("3 -1", "t.csv, line 3: the count -1 is below 0."),
        ("3 2.5", "t.csv, line 3: the count 2.5 is not whole."),
        ("3 ", "t.csv, line 3: this row has no count in 'n'."),
        ("3 many", "'n' is 'many', which is not a number."),
        ("0 0", "every count in 'n' is 0."),
        ("1e300 1", "and the limit is 1,000,000,000,000."),
    ],
)
def test_a_count_that_is_none_exits_2(cells, said):
    write("t.csv", "y,s,n\n1,0.9,{}\n0,0.2,{}\n".format(*cells.split(" ")))
    done = cli("build", write("spec.yaml", table_spec(count="n", missing="drop")))
    assert done.exit_code == 2 and said in done.stderr


@pytest.mark.parametrize(
    ("dataset", "evaluation", "options", "said"),
    [
        ({"id": "k"}, {}, {}, "a row is many items, so it has no one 'id'"),
        ({"text": "k"}, {}, {}, "a row is many items, so it has no one 'text'"),
        ({"weight": "n"}, {}, {}, "one column cannot be both 'count' and 'weight'"),
        ({}, {"aggregate": {"by": "k", "score": "max"}}, {}, "units cannot be made from"),
        ({}, {}, {"limit": 5}, "a trial draws single items"),
    ],
)
def test_what_needs_single_items_is_refused(dataset, evaluation, options, said):
    write("t.csv", "y,s,n,k\n1,0.9,5,a\n0,0.2,7,b\n")
    assert said in refusal(table_spec(evaluation=evaluation, count="n", **dataset), **options)


def test_a_function_is_not_given_the_counts_as_if_they_were_a_feature():
    write(
        "model.py",
        "def predict(frame):\n    assert list(frame.columns) == ['x']\n    return frame['x']",
    )
    spec = scored([0, 1, 1], dataset={"count": "N"}, extra={"n": [5, 3, 1], "x": [0.1, 0.8, 0.3]})
    e = evaluate(spec | {"models": {"m": {"type": "python", "function": "model.py:predict"}}})
    assert e["models"]["m"]["counts"] == {"tp": 3, "fp": 0, "fn": 1, "tn": 5}


@pytest.mark.parametrize(
    ("language", "said"),
    [("en", "coarse gives most items the very same score"), ("ja", "まったく同じスコア")],
)
def test_page_one_says_when_rounding_has_left_most_items_with_one_score(language, said):
    y, fine = binormal(20_000, 0.02, 1.5)
    fine = fine**4
    assert (fine.round(1) == 0).mean() > 0.5 and len(set(fine.round(1))) > 2
    spec = scored(y, fine=fine, coarse=fine.round(1)) | {"language": language}
    (note,) = (n for n in evaluate(spec)["notes"] if n["code"] == "mostly_tied")
    assert note["params"]["models"] == ["coarse"]
    assert said in prose(spec | {"sections": "summary"})

import polars as pl
import pytest
from support import evaluate, refusal, table_spec, values, write


def joined(scores, **dataset):
    write("t.csv", "i,y,part\n01,1,a\n02,0,a\n03,1,a\n04,0,b\n")
    write("d-scores.csv", "i,s\n" + scores)
    spec = table_spec(**{"id": "i", **dataset})
    spec["models"]["s"]["path"] = "{dataset}-scores.csv"
    return spec


def test_scores_join_on_id_whatever_their_order():
    assert (
        values(evaluate(joined("04,0.1\n03,0.8\n01,0.9\n02,0.2\n"))["models"]["s"])["roc_auc"] == 1
    )


def test_a_parquet_file_with_its_own_id_column():
    spec = joined("")
    pl.DataFrame({"k": ["04", "03", "02", "01"], "s": [9, 1, 8, 2]}).write_parquet("s.parquet")
    spec["models"]["s"] |= {"path": "s.parquet", "id": "k"}
    assert values(evaluate(spec)["models"]["s"])["roc_auc"] == 0


def test_rows_that_where_sets_aside_may_be_scored_or_not():
    for extra in ("", "04,0.5\n"):
        assert evaluate(joined("01,1\n02,0\n03,1\n" + extra, where={"part": "a"}))["negatives"] == 1


@pytest.mark.parametrize(
    ("scores", "dataset", "expected"),
    [
        ("01,1\n02,0\n03,1\n", {}, ["t.csv, line 5", "no row for the id '04'", "missing: drop"]),
        ("01,1\n02,0\n03,1\n04,0\n09,1\n", {}, ["d-scores.csv, line 6", "'09' is not in"]),
        ("01,1\n01,0\n", {}, ["d-scores.csv, line 3", "'01' is repeated"]),
        ("1,1\n02,0\n03,1\n04,0\n", {"missing": "drop"}, ["line 2", "leading zeros"]),
        ("x,1\n", {"missing": "drop"}, ["'x' is not in the dataset"]),
    ],
)
def test_ids_that_do_not_join(scores, dataset, expected):
    message = refusal(joined(scores, **dataset))
    assert [part for part in expected if part not in message] == []


def test_a_promised_probability_must_be_one():
    spec = joined("01,1\n02,0\n03,1.5\n04,0\n")
    spec["models"]["s"]["probability"] = True
    assert "line 4: 's' is 1.5, which is not a probability" in refusal(spec)

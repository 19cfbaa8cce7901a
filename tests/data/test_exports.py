"""Tables as Spark and data warehouses export them."""

import polars as pl
import pytest
from support import binormal, build, evaluate, refusal, scored, table_spec, write

ROWS = "y,s\n0,0.1\n1,0.9\n"


def rows(path):
    return evaluate(table_spec(path))["dataset"]["rows"]


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("pattern", ["out/*", "out/**", "out/**/*"])
def test_only_the_parts_of_an_export_are_read(pattern):
    write("out/part-00000-a1-c000.csv", ROWS)
    write("out/part-00001-a1-c000.csv", "")
    write("out/_late.csv", ROWS + "0,0.2\n")
    for name in ("_SUCCESS", "_committed_7", ".part.crc", "a.csv.metadata", "manifest"):
        write(f"out/{name}", "{}")
    assert rows(pattern) == 5


def test_an_empty_part_may_be_cut_short_unless_the_export_says_that_it_finished():
    write("out/a.csv", ROWS)
    write("out/b.csv", "")
    assert "b.csv: the table has no rows" in refusal(table_spec("out/*.csv"))


@pytest.mark.parametrize("pattern", ["out/day=1/*.csv", "out/**/*.csv", "out/**/b.csv"])
def test_an_export_that_is_under_way_is_refused(pattern):
    write("out/day=1/a.csv", ROWS)
    write("out/_temporary/0/task_1/day=1/b.csv", ROWS)
    assert "out holds _temporary, so its export has not finished" in refusal(table_spec(pattern))


def test_parts_from_spark_with_no_sign_of_success_are_warned_of():
    write("out/part-00000-a1-c000.csv", ROWS)
    with pytest.warns(UserWarning, match="out holds parts from Spark but no _SUCCESS"):
        assert rows("out/*.csv") == 2


def test_a_delta_table_is_warned_of():
    write("out/part-00000-a1-c000.csv", ROWS)
    write("out/_delta_log/000.json", "{}")
    with pytest.warns(UserWarning, match="out is a Delta table") as caught:
        assert rows("out/**") == 2
    assert not [own for own in caught if "_SUCCESS" in str(own.message)]


def test_a_folder_is_refused_with_the_pattern_to_write():
    write("out.parquet/a.csv", ROWS)
    assert "write out.parquet/*." in refusal(table_spec("out.parquet"))


def test_a_null_is_not_a_class():
    write("t.csv", ROWS + "\\N,0.5\n")
    assert "line 4: this row has no value in 'y'" in refusal(table_spec())


@pytest.mark.parametrize("kind", [pl.Float32, pl.Decimal(38, 18), pl.Decimal(2, 1)])
def test_a_rounded_score_reaches_the_threshold_that_it_equals(kind):
    scores = pl.Series(["0.1", "0.6", "0.7", "0.9", None]).cast(kind)
    pl.DataFrame({"y": [0, 0, 1, 1, 1], "s": scores}).write_parquet("t.parquet")
    e = evaluate(table_spec("t.parquet", evaluation={"threshold": 0.7}, missing="drop"))
    assert [e["models"]["s"]["counts"][own] for own in ("tp", "fp")] == [2, 0]


def test_counts_that_a_join_has_tripled_are_warned_of():
    y, s = binormal(40, 0.4, 1)
    with pytest.warns(UserWarning, match="In t.csv, every count is a multiple of 3"):
        build(scored(y, None, {"count": "n"}, {"n": [6, 9] * 20}, s=s))

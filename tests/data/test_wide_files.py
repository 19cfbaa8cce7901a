"""A wide file's columns are parsed only when asked for, and read as any other file's are."""

import numpy as np
import polars as pl
import pytest
from support import binormal, cli, evaluate, refusal, table_spec, write

from evalreport.data.tables import wide_files

Y, SCORE = binormal(60, 0.4, 2)
TABLE = pl.DataFrame(np.random.default_rng(0).random((60, 40)).round(3)).with_columns(
    y=Y, s=SCORE, site=np.arange(60) % 3
)
LINES = TABLE.write_csv().splitlines()


def widely(monkeypatch):
    monkeypatch.setattr(wide_files, "LEAST_BYTES", 0)


@pytest.mark.parametrize("path", ["t.csv", "t.parquet"])
def test_only_the_columns_in_use_are_parsed_and_the_results_are_the_same(path, monkeypatch):
    write("t.csv", "\n".join(["Export of March", *LINES[:9], "", " ," * 42, *LINES[9:]]))
    TABLE.write_parquet("t.parquet")
    spec = table_spec(path, evaluation={"slices": ["site"]}, where={"site": ["0", "2"]})
    expected, parsed, parse = evaluate(spec), [], wide_files.WideFile._parse
    widely(monkeypatch)
    monkeypatch.setattr(
        wide_files.WideFile, "_parse", lambda self, new: parsed.extend(new) or parse(self, new)
    )
    assert evaluate(spec) == expected
    assert set(parsed) == {40, 41, 42}


@pytest.mark.parametrize(
    ("last", "message"),
    [
        (LINES[-1] + ",5\n", "line 62: '5' is cell 44"),
        ('"x"y' + LINES[-1] + "\n", "quotation mark"),
        (LINES[-1][:30], "stops in mid-row"),
        ("0.5" + "," * 42 + "\n", "line 62: this row has no value in 'y'"),
        (",".join(["Total", *map(str, TABLE.sum().row(0)[1:])]) + "\n", "sums up the rows"),
    ],
)
def test_a_fault_in_an_unused_column_is_still_refused(last, message, monkeypatch):
    write("t.csv", "\n".join([*LINES, last]))
    expected = refusal(table_spec())
    widely(monkeypatch)
    assert message in expected
    assert refusal(table_spec()) == expected


def test_init_drafts_the_same_spec(monkeypatch):
    TABLE.rename({"y": "label", "s": "score"}).write_csv("t.csv")
    expected = cli("init", "t.csv").stdout
    widely(monkeypatch)
    assert "column: score" in expected
    assert cli("init", "t.csv").stdout == expected


def test_a_pattern_of_wide_files(monkeypatch):
    TABLE[:25].write_csv("a.csv")
    TABLE[25:].select(reversed(TABLE.columns)).write_csv("b.csv")
    expected = evaluate(table_spec("*.csv"))
    widely(monkeypatch)
    assert evaluate(table_spec("*.csv")) == expected


@pytest.mark.parametrize("odd", ["0.5", " 0.5 ", "50%", "", "nan", "inf", "half"])
def test_many_columns_of_scores_are_read_as_numbers_to_the_same_effect(odd, monkeypatch):
    random, names = np.random.default_rng(0), [f"c{k}" for k in range(50)]
    truth = np.arange(200) % 50
    scores = random.random((200, 50)) / 2 + (truth[:, None] == np.arange(50)) / 3
    table = pl.DataFrame(scores.round(4), names).cast(str).with_columns(y=np.take(names, truth))
    table[7, "c40"] = odd
    write("t.csv", table.write_csv())
    spec = table_spec() | {"models": {"m": {"type": "scores", "probability": False}}}
    outcome = refusal if odd in ("", "nan", "inf", "half") else evaluate
    expected, parsed, parse = outcome(spec), [], wide_files.WideFile._parse
    widely(monkeypatch)
    monkeypatch.setattr(
        wide_files.WideFile, "_parse", lambda self, new: parsed.extend(new) or parse(self, new)
    )
    assert outcome(spec) == expected
    assert 0 < len(set(parsed)) < 15

"""Tables as pandas, NumPy and gzip write them, and tables that lack a header."""

import gzip
import json
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score
from support import binormal, case, cli, evaluate, refusal, table_spec, values, write

from evalreport import InputError, files
from evalreport.data.tables import data_frames
from evalreport.data.tables.formats import read_sheet
from evalreport.spec.fields import TableFile

Y, S = binormal(60, 0.4, 1.5)
S = S.round(6)
FRAME = pd.DataFrame({"y": Y, "s": S})
PAIRS = np.column_stack([1 - S, S])


def area(spec, model="s"):
    return values(evaluate(spec)["models"][model])["roc_auc"]


def read(path, *wanted, **how):
    return read_sheet(Path(path), TableFile(**how), wanted)


@pytest.mark.parametrize("name", ["csv-gz", "json-array", "npz-arrays"])
def test_the_cases(name):
    assert area(case(name, "inputs"), "model") == pytest.approx(0.9498, abs=5e-5)
    (data,) = Path().glob("data.*")
    assert "column: score" in cli("init", data).stdout


def dumped(value, **options):
    return lambda path: write(path, json.dumps(value, **options))


WRITERS = {
    "t.csv.gz": FRAME.to_csv,
    "t.tsv.gz": lambda path: FRAME.to_csv(path, sep="\t"),
    "t.jsonl.gz": lambda path: FRAME.to_json(path, orient="records", lines=True),
    "t.json.gz": FRAME.to_json,
    "t.parquet.gzip": lambda path: pl.DataFrame({"y": Y, "s": S}).write_parquet(path),
    "lines.json": lambda path: FRAME.to_json(path, orient="records", lines=True),
    **{
        f"{orient}{indent}.json": lambda path, o=orient, i=indent: FRAME.to_json(
            path, orient=o, indent=i
        )
        for orient in ("records", "columns", "index", "split", "table")
        for indent in (0, 2)
    },
    "lists.json": dumped(FRAME.to_dict("list")),
    "noted.json": dumped({"model": "v2", "classes": [0, 1], **FRAME.to_dict("list")}, indent=1),
    "wrapped.json": dumped({"model": "v2", "predictions": FRAME.to_dict("records")}),
    "plain.npz": lambda path: np.savez(path, y=Y, s=S),
    "keras.npz": lambda path: np.savez_compressed(path, y=Y > 0, s=S[:, None].astype("f4")),
    "odd.npz": lambda path: np.savez(
        path, classes=[0, 1], y=Y.astype("S1"), s=S.astype(">f8"), x=np.ones((60, 2, 2)), seed=1
    ),
}


@pytest.mark.parametrize("name", WRITERS)
def test_each_layout_gives_the_same_area(name):
    WRITERS[name](name)
    assert area(table_spec(name)) == pytest.approx(roc_auc_score(Y, S))
    assert len(read(name)) == len(Y)


@pytest.mark.parametrize("orient", ["columns", "index", "split"])
def test_the_names_of_rows_are_kept_as_a_column(orient):
    FRAME.rename(index="item {}".format).to_json("t.json", orient=orient)
    assert read("t.json").text("index", ()).to_list() == [f"item {i}" for i in range(60)]


def test_whole_numbers_first_do_not_round_the_rest():
    rows = [{"s": 1, "p": [0, 1]}] * 200 + [{"s": 0.25, "p": [0.75, 0.25]}, {"s": float("nan")}]
    sheet = read(write("t.json", rows))
    np.testing.assert_array_equal(sheet.numbers("s", ())[-3:], [1, 0.25, np.nan])
    assert sheet.cells("p", ()).to_list()[-2:] == [[0.75, 0.25], None]


def test_lists_survive_every_reader():
    pl.DataFrame({"p": PAIRS}).write_parquet("t.parquet")
    np.savez("t.npz", p=PAIRS)
    write("t.json", {"p": PAIRS.tolist()})
    write("t.jsonl", "".join(json.dumps({"p": pair}) + "\n" for pair in PAIRS.tolist()))
    sheets = [read(f"t.{suffix}") for suffix in ("parquet", "npz", "json", "jsonl")]
    sheets.append(data_frames.given(pd.DataFrame({"p": list(PAIRS)}), "d", TableFile())[0])
    for sheet in sheets:
        assert sheet.cells("p", ()).dtype == pl.List(pl.Float64)
        assert sheet.cells("p", ()).to_list() == PAIRS.tolist()


def test_a_frames_lists_count_in_its_hash():
    frames = (pl.DataFrame({"y": Y, "p": pairs}) for pairs in (PAIRS, PAIRS[::-1]))
    assert len({data_frames.given(frame, "d", TableFile())[1] for frame in frames}) == 2


@pytest.mark.parametrize(
    ("arrays", "said"),
    [
        ({"y": Y.astype(object), "s": S}, "dtype=str"),
        ({"y": Y, "s": S[1:]}, "It has 59 values, and 'y' has 60"),
        ({"y": Y, "s": np.ones((60, 2, 2))}, "Its shape is (60, 2, 2)"),
    ],
)
def test_an_array_that_is_no_column_is_explained(arrays, said):
    np.savez("t.npz", **arrays)
    assert said in refusal(table_spec("t.npz"))


@pytest.mark.parametrize("name", ["t.csv.gz", "records0.json", "columns2.json", "plain.npz"])
def test_half_a_file_is_refused(name):
    WRITERS[name](name)
    content = Path(name).read_bytes()
    write(name, content[: len(content) // 2])
    assert "whole" in refusal(table_spec(name))


def test_gzip_is_held_to_the_limit_once_unpacked():
    with pytest.raises(InputError, match="unpacks to"):
        files.read(write("t.gz", gzip.compress(bytes(10**7))), most=10**5)


def test_a_table_without_a_header_is_refused_until_its_columns_are_named():
    spec = case("no-header-row", "inputs")
    assert "header: [label, score]" in refusal(spec)
    assert "the table has no header" in cli("init", "data.csv").stderr
    e = evaluate(table_spec("data.csv", header=["y", "s"]))
    assert e["positives"] + e["negatives"] == 40
    assert values(e["models"]["s"])["roc_auc"] == pytest.approx(0.9498, abs=5e-5)


COLUMNS = {
    "id": lambda i: f"img{i}.jpg",
    "number": str,
    "word": lambda i: ("cat", "dog")[i % 2],
    "day": lambda i: f"2026-03-{1 + (i + 9) // 10:02}",
    "gaps": lambda i: ("", "NA", "3")[i % 3],
    "percent": lambda i: f"{i}%",
}


@given(st.lists(st.sampled_from(list(COLUMNS)), max_size=4), st.sampled_from(",;\t"))
def test_a_row_of_data_is_never_the_header(kinds, separator):
    rows = [[*(COLUMNS[k](i) for k in kinds), str(Y[i]), str(S[i])] for i in range(60)]
    body = "".join(separator.join(row) + "\n" for row in rows)
    names = [f"c{i}" for i in range(len(rows[0]))]
    with pytest.raises(InputError, match="no header"):
        read(write("t.csv", body))
    assert len(read("t.csv", header=names)) == 60
    assert len(read(write("t.csv", separator.join(names) + "\n" + body))) == 60


@pytest.mark.parametrize("body", ["cat,dog\ndog,dog\ncat,cat\n", "0,1\n1,1\n0,0\n", "0,1\n1,0.5\n"])
def test_words_and_whole_numbers_can_be_data_too(body):
    with pytest.raises(InputError, match="no header"):
        read(write("t.csv", body))


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame(PAIRS),
        pd.DataFrame(np.column_stack([Y, S])),
        pd.DataFrame(PAIRS).assign(truth=np.where(Y, "cat", "dog")),
        pd.DataFrame({"truth": np.where(Y, "cat", "dog"), 2025: S, 2026: S}),
        pd.DataFrame({"true": Y > 0, "judge": S > 0.5}),
    ],
)
@pytest.mark.parametrize("index", [True, False])
def test_numbers_can_be_names(frame, index):
    frame.to_csv("t.csv", index=index)
    assert len(read("t.csv")) == 60


def test_the_key_settles_it_either_way():
    FRAME.to_csv("t.csv", header=["1", "0.5"], index=False)
    assert area(table_spec(label="1", models=["0.5"], header=True), "0.5") > 0.5
    assert "names 3 columns" in refusal(table_spec(header=["i", "y", "s"]))
    FRAME.to_csv("t.csv", index=False)
    assert "a header of its own" in refusal(table_spec(header=["y", "s"]))
    write("t.csv", "\n0,0.1\n1,x\n")
    assert "t.csv, line 3" in refusal(table_spec(header=["y", "s"]))


@pytest.mark.parametrize("name", ["t.xlsx", "t.json"])
def test_other_files_can_lack_a_header_too(name):
    FRAME.to_json("t.json", orient="values")
    with xlsxwriter.Workbook("t.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, Y.tolist())
        sheet.write_column(0, 1, S.tolist())
    assert "header: [label, score]" in refusal(table_spec(name))
    assert area(table_spec(name, header=["y", "s"])) == pytest.approx(roc_auc_score(Y, S))

"""One table, saved in each way that people save tables, gives the area that scikit-learn gives."""

import csv
import io
import json
import re
from pathlib import Path

import numpy as np
import polars as pl
import pytest
import xlsxwriter
from sklearn.metrics import roc_auc_score
from support import cli, evaluate, refusal, table_spec, values, write

POSITIVES, NEGATIVES = 45, 75
JAPANESE = {"Poor": "不良", "Good": "良好", "Female": "女性", "Male": "男性"}


def text(rows, separator=",", end="\n", **options):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator, lineterminator=end, **options).writerows(rows)
    return buffer.getvalue()


def cells(rows, change):
    return [[change(cell) for cell in row] for row in rows]


def scores(rows, change):
    return [rows[0], *([row[0], change(row[1]), *row[2:]] for row in rows[1:])]


def commas(rows):
    return cells(rows, lambda cell: cell.replace(".", ","))


def percent(rows):
    return scores(rows, lambda cell: f"{float(cell) * 100:.0f}%")


def japanese(rows):
    return cells(rows, lambda cell: JAPANESE.get(cell, cell))


def titled(rows):
    return [["Outcomes at six months"], ["Exported", "2026-03-31"], [], *rows]


def gapped(rows):
    return [*rows[:40], [], [""] * len(rows[0]), *rows[40:], [], []]


def typed(rows):
    return cells(rows, lambda cell: float(cell) if cell[:1].isdigit() else cell)


def workbook(*sheets, number_format="General"):
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as book:
        for rows in sheets:
            sheet, look = book.add_worksheet(), book.add_format({"num_format": number_format})
            for index, row in enumerate(rows):
                sheet.write_row(index, 0, row, look)
    return buffer.getvalue()


def lines(rows, end="\n"):
    return "".join(json.dumps(dict(zip(rows[0], row, strict=True))) + end for row in rows[1:])


def parquet(rows):
    buffer = io.BytesIO()
    pl.DataFrame(rows[1:], schema=rows[0], orient="row").write_parquet(buffer)
    return buffer.getvalue()


WAYS = {
    "clean.csv": text,
    "semicolons and decimal commas.csv": lambda rows: text(commas(rows), ";"),
    "quoted decimal commas.csv": lambda rows: text(commas(rows)),
    "a separator line.csv": lambda rows: "sep=;\r\n" + text(commas(rows), ";", "\r\n"),
    "tabs.tsv": lambda rows: text(rows, "\t"),
    "tabs and decimal commas.txt": lambda rows: text(commas(rows), "\t"),
    "byte-order mark.csv": lambda rows: text(rows).encode("utf-8-sig"),
    "CRLF.csv": lambda rows: text(rows, end="\r\n"),
    "UTF-16.txt": lambda rows: text(rows, "\t", "\r\n").encode("utf-16"),
    "Shift-JIS.csv": lambda rows: text(japanese(rows), end="\r\n").encode("cp932"),
    "title.csv": lambda rows: text(titled(rows)),
    "title padded by Excel.csv": lambda rows: text([[*r, *[""] * 5][:5] for r in titled(rows)]),
    "empty rows.csv": lambda rows: text(gapped(rows)),
    "stray spaces.csv": lambda rows: text(cells(rows, lambda cell: f" {cell}\xa0")),
    "upper case.csv": lambda rows: text(cells(rows, str.upper)),
    "mixed case.csv": lambda rows: text(rows[:50] + cells(rows[50:], str.lower)),
    "percent signs.csv": lambda rows: text(percent(rows)),
    "a class named NA.csv": lambda rows: text(cells(rows, lambda c: c.replace("Good", "NA"))),
    "all quoted.csv": lambda rows: text(rows, quoting=csv.QUOTE_ALL),
    "all at once.csv": lambda rows: text(
        titled(gapped(cells(commas(percent(rows)), lambda cell: f"{cell.upper()} "))), ";", "\r\n"
    ).encode("utf-16"),
    "typed.parquet": lambda rows: parquet(typed(rows)),
    "all text.parquet": lambda rows: parquet(percent(rows)),
    "plain.jsonl": lambda rows: lines(typed(rows)),
    "from Windows.jsonl": lambda rows: lines(rows, "\r\n\r\n").encode("utf-16"),
    "plain.xlsx": lambda rows: workbook(typed(rows)),
    "numbers as text.xlsx": workbook,
    "shown as percentages.xlsx": lambda rows: workbook(typed(rows), number_format="0%"),
    "title and empty rows.xlsx": lambda rows: workbook(titled(gapped(typed(rows)))),
    "behind a cover sheet.xlsx": lambda rows: workbook([["Read me"]], japanese(typed(rows))),
}


def patients():
    """A header and rows of text. Scores have two decimals, so they tie and are whole percents."""
    random = np.random.default_rng(0)
    rows = [["outcome", "marker", "level", "grade", "gender"]]
    for outcome in random.permutation(["Poor"] * POSITIVES + ["Good"] * NEGATIVES).tolist():
        shift = 0.8 if outcome == "Poor" else 0
        marker = random.lognormal(-1.5 + shift, 0.9)
        level = random.lognormal(2.5 + shift / 2, 0.7)
        grade = 1 + random.binomial(4, 0.3 + shift / 2)
        gender = str(random.choice(["Female", "Male"]))
        rows.append([outcome, f"{round(marker, 2):g}", f"{round(level, 2):g}", str(grade), gender])
    return rows


ROWS = patients()
AUC = roc_auc_score([row[0] == "Poor" for row in ROWS[1:]], [float(row[1]) for row in ROWS[1:]])


def marker_spec(path, **dataset):
    return table_spec(path, ["marker"], label="outcome", **{"positive": "Poor", **dataset})


def marker_auc(evaluation):
    (model,) = (m for name, m in evaluation["models"].items() if name.lower() == "marker")
    return pytest.approx(values(model)["roc_auc"], abs=1e-12)


@pytest.mark.filterwarnings("ignore:.*read as Shift-JIS")
@pytest.mark.parametrize("name", WAYS)
def test_each_way_gives_the_same_area(name):
    positive = "不良" if "JIS" in name or "cover" in name else "Poor"
    evaluation = evaluate(marker_spec(write(name, WAYS[name](ROWS)), positive=positive))
    assert (evaluation["positives"], evaluation["negatives"]) == (POSITIVES, NEGATIVES)
    assert marker_auc(evaluation) == AUC


@pytest.mark.parametrize("name", WAYS)
def test_init_writes_a_spec_for_each_way(name):
    assert cli("init", write(name, WAYS[name](ROWS)), "--out", "spec.yaml").exit_code == 0
    draft = Path("spec.yaml").read_text()
    assert re.search("<choose .* among 'marker', 'level', 'grade'>", draft, re.IGNORECASE)
    (model,) = evaluate(write("spec.yaml", re.sub('"<choose .*>"', "marker", draft)))[
        "models"
    ].values()
    assert values(model)["roc_auc"] == pytest.approx(AUC, abs=1e-12)


def test_the_real_asah_table_gives_the_area_that_proc_gives(data):
    spec = table_spec(data / "asah.csv", ["s100b"], label="outcome", positive="Poor")
    evaluation = evaluate(spec)
    assert (evaluation["positives"], evaluation["negatives"]) == (41, 72)
    area = values(evaluation["models"]["s100b"])["roc_auc"]
    assert area == pytest.approx(0.731368563686, abs=1e-12)


@pytest.mark.parametrize(("suffix", "save"), [("csv", text), ("xlsx", workbook), ("jsonl", lines)])
def test_ids_keep_their_leading_zeros(suffix, save):
    ids = ["id", *("0" * (i % 3) + str(1 + i // 3) for i in range(len(ROWS) - 1))]
    rows = [[id, *row] for id, row in zip(ids, ROWS, strict=True)]
    write(f"truth.{suffix}", save([row[:2] for row in rows]))
    write("scores.csv", text([[row[0], row[2]] for row in [rows[0], *rows[:0:-1]]]))
    spec = marker_spec(f"truth.{suffix}", id="id")
    spec["models"]["marker"]["path"] = "scores.csv"
    assert marker_auc(evaluate(spec)) == AUC


def test_a_workbook_keeps_every_digit():
    rows = [["y", "s"], [1, 1 - 1e-12], [0, 1 - 2e-12], [1, 2e-15], [0, 1e-15]]
    model = evaluate(table_spec(write("t.xlsx", workbook(rows))))["models"]["s"]
    assert values(model)["roc_auc"] == 0.75


def test_a_legacy_encoding_is_named_in_a_warning():
    write("t.csv", "y,s\nabîmé,0.9\nsain,0.1\n", "cp1252")
    with pytest.warns(UserWarning, match="t.csv is not UTF-8, and was read as Western European"):
        assert evaluate(table_spec(positive="abîmé"))["dataset"]["positive"] == "abîmé"


TWO_ROWS = [["y", "s"], [1, 0.9], [0, 0.1]]


@pytest.mark.parametrize(
    ("name", "content", "cause", "settling"),
    [
        ("t.csv", 'y,s\n1,"1,234"\n0,"1,100"\n', "fraction or thousands", {"decimal": "point"}),
        ("t.xlsx", workbook(TWO_ROWS, TWO_ROWS), "could each be", {"sheet": "Sheet2"}),
        ("t.csv", text(TWO_ROWS).encode("utf-16-le"), "usual encoding", {"encoding": "utf-16-le"}),
        (
            "t.csv",
            "y,s,site\n1,0.9,Genève\n0,0.1,Bern\n".encode("cp1252"),
            "could be Shift-JIS or another",
            {"encoding": "cp1252"},
        ),
    ],
    ids=["comma", "sheets", "no byte-order mark", "two encodings"],
)
def test_an_ambiguous_file_names_the_key_that_settles_it(name, content, cause, settling):
    message = refusal(table_spec(write(name, content)))
    assert cause in message
    assert f"'{next(iter(settling))}" in message
    assert values(evaluate(table_spec(name, **settling))["models"]["s"])["roc_auc"] == 1


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("t.xlsx", workbook(TWO_ROWS)[:300], "not a whole Excel workbook"),
        ("t.xlsx", workbook([["Title"], *TWO_ROWS, [1, "high"]]), "sheet 'Sheet1', row 5"),
        ("t.xls", b"", "Save it as CSV, xlsx or Parquet"),
        ("t.parquet", parquet(TWO_ROWS)[:-9], "not a whole Parquet file"),
        ("t.jsonl", lines(TWO_ROWS) + '\n{"y": 1, "s', "t.jsonl, line 4"),
        ("t.jsonl", lines(TWO_ROWS) + '{"y": 1, "s": NaN}', "line 3: this row has no value"),
        ("t.csv", "y,s\n1,90%\n0,10\n", "with no % sign"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_damaged_file_is_refused_with_its_place(name, content, expected):
    assert expected in refusal(table_spec(write(name, content)))

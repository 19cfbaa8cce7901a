import polars as pl
import pytest
from support import evaluate, refusal, table_spec, values, write

CLEAN = "i,y,s\n1,bad,0.9\n2,good,0.6\n3,bad,0.4\n4,good,0.25\n5,good,0.1\n"
COUNTS = {"tp": 1, "fp": 1, "fn": 1, "tn": 2}

SAVED_AS = {
    "clean": CLEAN,
    "byte-order mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "carriage returns alone": CLEAN.replace("\n", "\r"),
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "tabs": CLEAN.replace(",", "\t"),
    "a title above the header": "Week 52 export\n\n" + CLEAN,
    "empty rows": CLEAN.replace("\n3", "\n\n,,\n3") + "\n\n",
    "stray spaces": CLEAN.replace(",", " , "),
    "another letter case": CLEAN.upper().replace("3,BAD", "3,Bad"),
    "every cell quoted": '"' + CLEAN.strip().replace(",", '","').replace("\n", '"\n"') + '"',
    "an unused repeated header": CLEAN.replace("\n", ",x,x\n"),
}


@pytest.mark.parametrize("text", SAVED_AS.values(), ids=SAVED_AS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    write("t.csv", text)
    assert evaluate(table_spec(positive="bad", id="i"))["models"]["s"]["counts"] == COUNTS


def test_parquet_with_typed_columns():
    frame = pl.DataFrame({"y": [1.0, 0.0, 1.0, 0.0, 0.0], "s": [0.9, 0.6, 0.4, 0.25, 0.1]})
    frame.write_parquet("t.parquet")
    assert evaluate(table_spec("t.parquet"))["models"]["s"]["counts"] == COUNTS


@pytest.mark.parametrize(
    ("text", "settings", "expected"),
    [
        (CLEAN.replace("0.4", "n.a."), {}, ["t.csv, line 4", "'n.a.'", "not a number"]),
        (CLEAN.replace("0.4", "inf"), {}, ["t.csv, line 4", "not a finite number"]),
        (CLEAN.replace("0.4", ""), {}, ["t.csv, line 4", "no value in 's'", "missing: drop"]),
        (CLEAN.replace("2,good", "2,"), {}, ["t.csv, line 3", "no value in 'y'"]),
        (CLEAN.replace("4,good", "4,ugly"), {}, ["t.csv, line 5", "'ugly' is a third label"]),
        (CLEAN.replace("3,", "1,"), {"id": "i"}, ["line 4", "id '1' is repeated", "line 2"]),
        (CLEAN.replace("0.4", "0,4"), {}, ["t.csv, line 4", "the header has 3"]),
        (CLEAN.replace("3,bad", '3,"bad'), {}, ["t.csv, line 4", "quotation mark"]),
        (CLEAN.replace("i,y", "s,y"), {}, ["2 columns named 's'"]),
        (CLEAN, {"label": "yy"}, ["no column 'yy'", "Did you mean 'y'?"]),
        (CLEAN, {"positive": None}, ["'bad', 'good'", "Add 'positive:'"]),
        (CLEAN, {"positive": "badd"}, ["Did you mean 'bad'?"]),
        (CLEAN, {"where": {"i": "9"}}, ["no row is left"]),
        (CLEAN, {"path": "tt.csv"}, ["tt.csv does not exist", "Did you mean 't.csv'?"]),
        (CLEAN.replace("3,", "-3,"), {"weight": "i"}, ["line 4", "below 0"]),
        ("i,y,s\n", {}, ["no rows"]),
        ("", {}, ["no rows"]),
        ('i,y,s\n"a\nb",bad,0.9\n2,good,x\n', {}, ["t.csv, line 4", "'x'"]),
    ],
)
def test_bad_input_names_the_place_the_value_and_the_remedy(text, settings, expected):
    write("t.csv", text)
    message = refusal(table_spec(**{"positive": "bad", **settings}))
    assert [part for part in expected if part not in message] == []


def test_negative_leaves_other_labels_out_or_takes_them_all():
    write("t.csv", CLEAN.replace("4,good", "4,NA"))
    some = evaluate(table_spec(positive="bad", negative="good"))
    assert (some["negatives"], some["dataset"]["left_out"]) == (2, {"NA": 1})
    assert evaluate(table_spec(positive="bad", negative="*"))["negatives"] == 3


def test_where_keeps_matching_rows():
    write("t.csv", CLEAN)
    e = evaluate(table_spec(positive="bad", where={"i": [1, 2.0, 4]}))
    assert (e["positives"], e["negatives"], e["dataset"]["filtered"]) == (1, 2, 2)


def test_a_dropped_row_is_dropped_for_every_model():
    write("t.csv", "y,a,b\n1,0.9,0.9\n1,0.1,\n,0.5,0.5\n0,0.2,0.2\n")
    e = evaluate(table_spec(models=["a", "b"], missing="drop"))
    assert [values(model)["roc_auc"] for model in e["models"].values()] == [1, 1]
    assert {"code": "many_dropped", "params": {"count": 2, "share": 0.5}} in e["notes"]

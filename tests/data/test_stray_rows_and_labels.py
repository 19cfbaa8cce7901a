"""What people leave in a table by hand: a row of totals, and a label that is typed another way."""

import pandas as pd
import pytest
from support import evaluate, refusal, table_spec, write

FRAME = pd.DataFrame({"y": ["ash", "elm", "oak"] * 3, "s": [0.9, 0.2, 0.35] * 3})
SAVERS = {
    "t.csv": lambda frame: frame.to_csv("t.csv", index=False),
    "t.txt": lambda frame: frame.to_csv("t.txt", index=False, sep=";", decimal=","),
    "t.xlsx": lambda frame: frame.to_excel("t.xlsx", index=False),
    "t.json": lambda frame: frame.to_json("t.json", orient="records"),
}


def ending_in(row, name="t.csv"):
    SAVERS[name](pd.DataFrame([*FRAME.to_numpy(), row], columns=FRAME.columns))
    return table_spec(name, positive="ash", negative="*")


def labelled(labels):
    write("t.csv", "y,said\n" + "".join(f"{label},ash\n" for label in labels.split()))
    return table_spec() | {"models": {"m": {"type": "labels", "column": "said"}}}


@pytest.mark.parametrize("name", SAVERS)
@pytest.mark.parametrize("row", [("Total", 4.35), ("合計", 4.35), ("Average:", 0.48)])
def test_a_row_of_totals_is_not_an_item(name, row):
    assert f"the row '{row[0]}' sums up the rows above it" in refusal(ending_in(row, name))


def test_a_class_may_be_named_total():
    assert evaluate(ending_in(("total", 0.48)))["negatives"] == 7


def test_a_class_is_shown_in_its_commonest_spelling():
    spec = labelled("OAK ａｓｈ ash ash Elm elm oak oak")
    assert evaluate(spec)["dataset"]["classes"] == ["ash", "Elm", "oak"]
    spec = labelled("ASH ash ash OAK oak oak")
    spec["datasets"]["d"]["positive"] = "Ash"
    dataset = evaluate(spec)["dataset"]
    assert (dataset["positive"], dataset["negative"]) == ("ash", ["oak"])


@pytest.mark.parametrize("stop", ".。")
def test_a_full_stop_does_not_make_another_class(stop):
    message = f"line 4: the label 'ash{stop}' differs from 'ash' only by a full stop"
    assert message in refusal(labelled(f"ash elm ash{stop} oak"))
    assert "only by a full stop" in refusal(ending_in((f"ash{stop}", 0.8)))
    assert evaluate(ending_in((f"oak{stop}", 0.1)))["negatives"] == 7

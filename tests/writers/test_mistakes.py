"""mistakes.xlsx: which rows it lists, in what order, and that no other file holds them."""

import numpy as np
import openpyxl
import pytest
from boxes import thing
from quantities import estimated, priced
from situations import CATS, FAIR, FOUND, MANY, SITUATIONS, STRONG, WRONG, cats
from support import build, many_classes, refusal, scored, table_spec, write
from tags import drawn, tagged

IDS = [f"id{i:04}" for i in range(4000)]
FEES = 1 + np.arange(4000) * 37 % 1009
ALL = {"mistakes": {"top": 10_000}}


def lists(spec):
    """Each sheet's rows as dicts, by its name without the number."""
    found = {}
    for page in openpyxl.load_workbook(build(spec).paths["mistakes"]):
        rows = list(page.values)
        top = next((i for i, row in enumerate(rows) if row[0] == "Rank"), len(rows))
        listed = [dict(zip(rows[top], row, strict=True)) for row in rows[top + 1 :]]
        found[page.title.partition(" ")[2]] = listed
    return found


def said():
    pages = openpyxl.load_workbook("out/mistakes.xlsx")
    return [" ".join(str(row[0]) for row in list(page.values)[:3]) for page in pages]


def column(rows, name):
    return [row[name] for row in rows]


@pytest.mark.parametrize("direction", ["higher", "lower"])
def test_the_surest_mistakes_come_first(direction):
    scores = FAIR if direction == "higher" else 1 - FAIR
    spec = scored(MANY, {"mistakes": {"top": 5}}, {"id": "id"}, {"id": IDS}, s=scores)
    spec["models"]["s"] |= {"direction": direction, "threshold": 0.5}
    found, rising = lists(spec), np.argsort(FAIR)
    misses, alarms = rising[MANY[rising] == 1][:5], rising[MANY[rising] == 0][::-1][:5]
    assert column(found["Missed s"], "id") == [IDS[i] for i in misses]
    assert column(found["False alarms s"], "Score") == pytest.approx(scores[alarms])
    assert list(found["Missed s"][0]) == ["Rank", "id", "Score", None]
    total = (MANY & (FAIR < 0.5)).sum()
    assert f"Missed: s at a threshold of 0.5 The test set “d” has {total}, and" in said()[0]


def test_with_costs_the_costliest_come_first():
    keys = {"costs": {"miss": {"column": "fee", "times": 2}, "flag": 3, "false_alarm": 4}}
    keys |= {"threshold": 0.5, "mistakes": {"top": 9, "columns": "fee"}}
    found = lists(scored(MANY, keys, extra={"fee": FEES}, s=FAIR))
    dearest = np.sort(FEES[(MANY == 1) & (FAIR < 0.5)])[::-1][:9]
    assert column(found["Missed s"], "Cost") == list(2 * dearest)
    assert [FEES[row - 1] for row in column(found["Missed s"], "Row under the header")] == list(
        dearest
    )
    assert set(column(found["False alarms s"], "Cost")) == {7}
    assert "costliest come first" in said()[0] and "surest" in said()[1]


@pytest.mark.parametrize(
    "name",
    [
        *("labels beside scores", "tuned elsewhere", "cross-fitted in use", "a limit on flags"),
        *("one verdict a patient", "two classes of object", "detectors cut differently", "perfect"),
    ],
)
def test_there_are_as_many_as_the_report_counts(name):
    spec = SITUATIONS[name][0]()
    (keys,) = spec["evaluations"].values()
    spec["evaluations"] = {"e": keys | ALL}
    found = lists(spec)
    for model, own in build(spec).results["evaluations"]["e"]["models"].items():
        listed = [len(found[f"{kind} {model}"]) for kind in ("Missed", "False alarms")]
        assert listed == [own["counts"]["fn"], own["counts"]["fp"]]


def test_without_a_threshold_nothing_is_called_a_mistake():
    found = lists(scored(MANY, {"mistakes": {"top": 2}}, s=FAIR * 100))
    least, most = found.values()
    assert least[0]["Score"] == pytest.approx(100 * FAIR[MANY == 1].min())
    assert most[0]["Score"] == pytest.approx(100 * FAIR[MANY == 0].max())
    assert all("none of them counts as a mistake" in text for text in said())


def test_a_wrong_pick_names_both_classes():
    spec, y, (scores,) = many_classes(90, 3, 1)
    (rows,) = lists(spec | {"evaluations": {"d": ALL}}).values()
    wrong = [i for i in np.argsort(-scores.max(axis=1)) if scores[i].argmax() != y[i]]
    assert [(row["Labelled"], row["Picked"]) for row in rows] == [
        (f"class {y[i]}", f"class {scores[i].argmax()}") for i in wrong
    ]


def test_a_regressions_largest_errors_come_first_whichever_their_side():
    y, m = priced(200, 100)
    (rows,) = lists(estimated(y, {"mistakes": {"top": 9}}, m=m)).values()
    worst = np.argsort(-abs(m - y))[:9]
    assert column(rows, "Row under the header") == list(worst + 1)
    assert column(rows, "True value (USD)") == list(y[worst])
    assert column(rows, "Error (USD)") == pytest.approx((m - y)[worst])


@pytest.mark.parametrize("keys", [{}, {"threshold": "best_f1", "per_class": True}])
def test_each_wrong_label_of_an_item_is_listed(keys):
    truth, scores = drawn(200, [0.3, 0.2, 0.4], 1.5)
    weights = {"w": [0, 0, *[1] * 198]}
    spec = tagged(truth, ALL | keys, {"weight": "w"}, weights, s=scores, rule=scores > 0.3)
    found = lists(spec)
    for model, own in build(spec).results["evaluations"]["d"]["models"].items():
        for kind, count, has in (("Missed", "fn", True), ("False alarms", "fp", False)):
            rows = found[f"{kind} {model}"]
            places = [(row["Row under the header"] - 1, int(row["Label"][-1])) for row in rows]
            assert len(set(places)) == own["counts"][count]
            assert {truth[place] for place in places} == {has}
            if model == "s":
                in_order = sorted((scores[place] for place in places), reverse=not has)
                assert column(rows, "Score") == pytest.approx(in_order)


def test_a_detectors_mistakes_give_their_image_and_box():
    large = thing(3, "cat", 101, 111, 300, 320)
    misses, alarms = lists(cats(FOUND + WRONG, ALL, [*CATS, large])).values()
    sides = [misses[0][side] for side in ("Left", "Top", "Right", "Bottom")]
    assert (misses[0]["Class"], sides, misses[0]["Score"]) == ("cat", [100, 110, 300, 320], None)
    assert misses[0]["Image"] == alarms[3]["Image"] != alarms[0]["Image"]
    assert column(misses[-4:], "Score") == pytest.approx([0.42, 0.44, 0.46, 0.48])
    assert (alarms[0]["Score"], alarms[0]["Cause"]) == (0.7, "Background")


def test_the_columns_keep_what_they_held():
    own = {"zip": "00123", "card": "12345678901234567890", "note": "=1+1", "n": "1.5", "no": ""}
    extra = {name: [value] * 4000 for name, value in own.items()}
    found = lists(scored(MANY, {"mistakes": {"columns": list(own)}}, extra=extra, s=FAIR))
    assert [found["Missed s"][0][name] for name in own] == [*list(own.values())[:3], 1.5, None]
    assert len(found["Missed s"]) == 100


def test_a_unit_is_listed_once_with_what_its_rows_agree_on():
    extra = {"lot": list("aabbcc"), "plant": list("xxyyzz"), "part": range(6)}
    keys = {"aggregate": {"by": "lot", "score": "max"}, "mistakes": {"columns": "plant"}}
    spec = scored([1, 0, 0, 0, 1, 1], keys, extra=extra, s=[0.1, 0.2, 0.9, 0.3, 0.8, 0.1])
    misses, alarms = lists(spec).values()
    assert [(row["lot"], row["Score"], row["plant"]) for row in misses + alarms] == [
        ("a", 0.2, "x"),
        ("b", 0.9, "y"),
    ]
    spec["evaluations"]["d"]["mistakes"]["columns"] = "part"
    assert "disagree on 'part'" in refusal(spec)


def test_a_list_from_an_earlier_build_is_named():
    build(spec := scored(MANY, {"mistakes": {}}, s=STRONG))
    with pytest.warns(UserWarning) as caught:
        assert "mistakes" not in build(spec | {"evaluations": {"d": {}}}).paths
    assert "mistakes.xlsx is from an earlier build" in str(caught[-1].message)


def test_what_cannot_be_listed_is_refused():
    spec = scored(MANY, {"mistakes": {"columns": "fees"}}, extra={"fee": FEES}, s=FAIR)
    assert "no column 'fees'" in refusal(spec) and "mistakes.columns" in refusal(spec)
    assert "has no columns" in refusal(cats(FOUND, {"mistakes": {"columns": "fee"}}))
    assert "Add 'mistakes: {top: 100}'" in refusal(spec, formats="mistakes")


def test_a_row_of_several_files_is_named_by_its_file():
    write("in/a/part.csv", "y,s\n0,0.1\n1,0.9\n1,0.3\n")
    write("in/b/part.csv", "y,s\n1,0.2\n0,0.4\n")
    missed = lists(table_spec("in/*/part.csv", evaluation=ALL))["Missed s"]
    places = [(row["File"], row["Row under the header"]) for row in missed]
    assert places == [("b/part.csv", 1), ("a/part.csv", 3)]


def test_a_counted_table_says_how_many_each_row_stands_for():
    counts = 1 + np.arange(4000) % 7
    spec = scored(MANY, {"mistakes": {"top": 5}}, {"count": "n"}, {"n": counts}, s=FAIR)
    missed = lists(spec)["Missed s"]
    shown = [counts[row - 1] for row in column(missed, "Row under the header")]
    assert column(missed, "Count") == shown and len(shown) == 5
    total = counts[(MANY == 1) & (FAIR < 0.5)].sum()
    assert f"has {total:,}, and this list gives {sum(shown)}." in said()[0]

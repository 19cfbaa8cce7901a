"""`aggregate`: one verdict for each patient, part or lot."""

import numpy as np
import polars as pl
import pytest
from sklearn.metrics import roc_auc_score
from support import blocks, build, evaluate, many_classes, prose, refusal, scored, table_spec, write

from evalreport.document.tables import Table
from evalreport.document.text import Number

BY = {"aggregate": {"by": "patient"}}


def visits(units=120, seed=0):
    """Made-up patients with one to five rows, of which only some show the illness."""
    random = np.random.default_rng(seed)
    patient = np.repeat(np.arange(units), random.integers(1, 6, units))
    y = (patient % 3 == 0) & (random.random(len(patient)) < 0.8)
    s, t = (1 / (1 + np.exp(1 - 2.5 * y - random.normal(size=len(y)))) for _ in range(2))
    frame = pl.DataFrame({"patient": patient, "y": y.astype(int), "s": s, "t": t})
    site, w, ward = pl.col("patient") % 2, 1 + pl.col("patient") % 4, pl.col("patient") // 4
    return frame.with_columns(site=site, w=w, ward=ward).sample(fraction=1, shuffle=True, seed=seed)


def by_hand(frame, rule="mean"):
    scores = getattr(pl.col("s", "t"), rule)()
    rest = pl.col("y", "site", "w", "ward").max()
    return frame.group_by("patient").agg(scores, rest).sort(pl.col("patient").cast(pl.String))


def saved(frame, evaluation=BY, models=("s",), path="t.csv", **dataset):
    frame.write_csv(path)
    return table_spec(path, models, evaluation, **dataset)


def numbers(holder):
    if isinstance(holder, dict):
        return [n for value in holder.values() for n in numbers(value)]
    return [holder] if isinstance(holder, int | float) else []


@pytest.mark.parametrize(("score", "area"), [("mean", 0.729166666667), ("max", 0.765625)])
def test_parkinsons_by_patient(data, score, area):
    evaluation = {"aggregate": {"by": "patient", "score": score}}
    path = data / "parkinsons-recordings.csv"
    e = evaluate(table_spec(path, ["logistic"], evaluation, label="status"))
    assert e["models"]["logistic"]["metrics"]["roc_auc"]["value"] == pytest.approx(area, abs=1e-12)
    assert (e["positives"], e["negatives"], e["dataset"]["read"]) == (24, 8, 195)
    assert e["conclusion"]["reason"] == "too_little_data"


@pytest.mark.parametrize(
    ("rule", "dataset"), [("mean", {}), ("max", {"weight": "w"}), ("min", {"group": "ward"})]
)
def test_the_results_are_those_of_a_table_with_a_row_for_each_unit(rule, dataset):
    asked = {
        "threshold": {"recall": 0.8},
        "slices": "site",
        "baseline": "t",
        "fairness": {"by": "site", "reference": 0, "measures": ["flag_rate"]},
        "production": {"prevalence": 0.1, "volume": 500},
    }
    units = {"aggregate": {"by": "patient", "score": rule}}
    found = evaluate(saved(visits(), asked | units, "st", **dataset))
    expected = evaluate(saved(by_hand(visits(), rule), asked, "st", **dataset))
    assert numbers(found["models"]) == pytest.approx(numbers(expected["models"]))
    assert found["conclusion"]["switch"] == expected["conclusion"]["switch"]
    assert found["dataset"]["rows"] == 120


def test_tuning_sets_and_further_datasets_are_combined_too():
    def results(prepare, units):
        spec = saved(prepare(visits()), {"dataset": "d", "threshold": {"recall": 0.8}} | units)
        for seed, name in enumerate(["tuning", "other"], 1):
            frame = prepare(visits(seed=seed).with_columns(pl.col("patient") + 1000 * seed))
            spec["datasets"][name] = saved(frame, path=f"{name}.csv")["datasets"]["d"]
        spec["evaluations"]["d"] |= {"tune_on": "tuning", "also_on": "other"}
        return evaluate(spec)["models"]["s"]

    found, expected = results(lambda frame: frame, BY), results(by_hand, {})
    assert found["threshold"]["value"] == pytest.approx(expected["threshold"]["value"])
    assert found["also_on"]["other"]["counts"] == expected["also_on"]["other"]["counts"]


def test_a_patient_in_both_the_tuning_and_the_test_set_is_noticed():
    spec = saved(visits(), {"dataset": "d", "threshold": "best_f1", "tune_on": "tuning"} | BY)
    spec["datasets"]["tuning"] = saved(visits(40, seed=1), path="u.csv")["datasets"]["d"]
    notes = {note["code"]: note["params"] for note in evaluate(spec)["notes"]}
    assert notes["tuning_overlap"]["count"] == 40


@pytest.mark.parametrize(("score", "tp", "fp"), [("mean", 1, 0), ("max", 2, 1), ("min", 0, 0)])
def test_a_yes_or_no_model_votes(score, tp, fp):
    write("t.csv", "patient,y,s\na,1,1\na,1,0\nb,1,1\nb,0,0\nb,0,0\nc,0,1\nc,0,0\nc,0,0\nd,0,0\n")
    spec = table_spec(evaluation={"aggregate": {"by": "patient", "score": score}})
    spec["models"]["s"]["type"] = "labels"
    assert evaluate(spec)["models"]["s"]["counts"] == {
        "tp": tp,
        "fn": 2 - tp,
        "fp": fp,
        "tn": 2 - fp,
    }
    rule = {"mean": "if at least half of its", "max": "if any of its", "min": "only if all its"}
    assert f"is flagged {rule[score]} rows" in build(spec).conclusion


def test_where_low_scores_mean_positive_the_rule_is_worded_by_its_effect():
    frame = visits().with_columns(s=-pl.col("s"))
    spec = saved(frame, {"aggregate": {"by": "patient", "score": "min"}}, "st")
    spec["models"]["s"]["direction"] = "lower"
    assert "opposite rules" in refusal(spec)
    del spec["models"]["t"]
    assert "is flagged if any of its rows is" in build(spec).conclusion


@pytest.mark.parametrize(
    ("evaluation", "dataset"),
    [
        ({"slices": "x"}, {}),
        ({"targets": {"recall": {"min": 0.5, "each": "x"}}}, {}),
        ({"fairness": {"by": "x", "reference": 1, "measures": ["flag_rate"]}}, {}),
        ({}, {"weight": "x"}),
        ({}, {"group": "x"}),
    ],
)
def test_rows_of_one_unit_must_agree(evaluation, dataset):
    write("t.csv", "patient,y,s,x\na,1,0.9,1\nb,0,0.1,1\nb,0,0.2,1\nb,0,0.3,2\n")
    said = refusal(table_spec(evaluation=BY | evaluation, **dataset))
    assert "t.csv, line 5" in said
    assert "the rows of patient 'b' disagree" in said
    assert "on line 3" in said


def test_a_value_may_be_written_once_or_in_another_case():
    write("t.csv", "patient,y,s,x\na,1,0.9,\nA ,1,0.8,North\nb,0,0.2,north\nb,0,0.3,North\n")
    e = evaluate(table_spec(evaluation=BY | {"slices": "x"}))
    assert [part["rows"] for part in e["models"]["s"]["slices"]["x"].values()] == [2]


def test_a_cost_column_is_a_units_own_amount_or_is_added_up():
    rows = ["a,1,0.1,$30,70", "a,1,0.2,$5,70.0", "a,0,0.1,$900,70", "b,0,0.9,$4,9", "b,0,0.1,$2,9"]
    write("t.csv", "\n".join(["patient,y,s,amount,limit", *rows, "c,1,0.9,$1,8"]))

    def spec(column, **more):
        prices = {"miss": {"column": column}, "false_alarm": {"column": column}, "flag": 100}
        units = {"by": "patient", "score": "max", **more}
        asked = {"aggregate": units, "costs": {"currency": "USD", **prices}, "threshold": 0.5}
        return table_spec(evaluation=asked)

    def total(spec):
        return evaluate(spec)["models"]["s"]["cost"]["total"]["value"]

    assert total(spec("limit")) == pytest.approx(70 + 9 + 2 * 100)
    assert total(spec("amount", sum="amount")) == pytest.approx((30 + 5) + (4 + 2) + 2 * 100)
    said = refusal(spec("amount"))
    assert "line 3" in said
    assert "'aggregate: sum'" in said
    assert "only costs are added up" in refusal(spec("limit", sum="amount"))


def test_what_cannot_name_units_is_refused():
    write("t.csv", "patient,y,s\na,1,0.9\n,0,0.1\nb,0,0.2\n")
    assert "line 3" in refusal(table_spec(evaluation=BY))
    assert "holds the labels" in refusal(table_spec(evaluation={"aggregate": {"by": "y"}}))
    assert "'patient'" in refusal(table_spec(evaluation={"aggregate": {"by": "patiant"}}))
    spec, *_ = many_classes(30, 3, 1)
    spec["evaluations"]["d"] = {"aggregate": {"by": "w"}}
    assert "'aggregate' does not apply" in refusal(spec)


def test_a_row_without_a_score_still_gives_its_label():
    write("t.csv", "patient,y,s\na,1,\na,0,0.2\nb,0,0.1\nc,1,\n,0,0.5\n")
    report = build(table_spec(evaluation=BY, missing="drop"))
    e = report.results["evaluations"]["d"]
    assert (e["positives"], e["negatives"], e["dataset"]["dropped"]) == (1, 1, 3)
    assert "3 rows, or 60% of the data" in report.conclusion


@pytest.mark.parametrize(
    ("score", "kind"), [("max", "scores"), ("mean", "scores"), ("max", "labels")]
)
def test_random_scores_are_not_credited_with_what_the_number_of_rows_gives_away(score, kind):
    random = np.random.default_rng(0)
    is_ill = np.arange(400) % 2
    patient = np.repeat(np.arange(400), random.integers(1, 3, 400) + 6 * is_ill)

    def noise():
        skewed = random.random(len(patient)) ** 8
        return skewed if kind == "scores" else (skewed > 0.3).astype(int)

    def report(s):
        asked = {"aggregate": {"by": "patient", "score": score}}
        spec = scored(is_ill[patient], asked, extra={"patient": patient}, s=s)
        spec["models"]["s"]["type"] = kind
        return build(spec)

    def area(s):
        units = pl.DataFrame({"patient": patient, "s": s}).group_by("patient", maintain_order=True)
        return roc_auc_score(is_ill, getattr(units, score)()["s"])

    useless = report(noise())
    found = useless.results["evaluations"]["d"]["dataset"]["aggregate"]["auc_by_chance"]["s"]
    assert found == pytest.approx(np.mean([area(noise()) for _ in range(30)]), abs=0.025)
    assert "does not show that s does better than guessing" in useless.conclusion
    assert f"of {found:.2f}, not 0.50" in useless.conclusion
    skilled = report(is_ill[patient] * np.maximum(noise(), random.random(len(patient)) > 0.5))
    assert "better than guessing" not in skilled.conclusion


@pytest.mark.parametrize(
    ("by", "names", "own", "language", "expected"),
    [
        ("patient", None, None, "en", "among 120 patients"),
        ("patient", "people", None, "en", "among 120 people"),
        ("patient", "visits", "children", "en", "mean score of its visits"),
        ("key", None, None, "en", "among 120 units"),
        ("patient_id", None, None, "ja", "陽性の患者38名"),
        ("key", None, None, "ja", "陽性の評価単位38件"),
    ],
)
def test_the_sentences_speak_of_the_units(by, names, own, language, expected):
    units = {"by": by, "names": own and {"items": own}}
    spec = saved(visits().rename({"patient": by}), {"aggregate": units}, names={"items": names})
    assert expected in build(spec | {"language": language}).conclusion


def test_units_are_never_counted_under_the_name_of_their_rows():
    with pytest.warns(UserWarning, match="may mean the rows or the units"):
        text = prose(saved(visits(), names={"items": "recordings"}))
    assert "recordings" not in text
    assert f"All {len(visits())} rows were used" in text


def test_a_trial_keeps_units_whole():
    whole = pl.DataFrame({"patient": np.arange(300) // 3, "y": np.arange(300) // 3 % 2, "s": 0.5})
    dataset = evaluate(saved(whole), limit=100)["dataset"]
    assert (dataset["rows"], dataset["unsampled"], dataset["aggregate"]["fewest"]) == (33, 201, 3)


@pytest.mark.parametrize("order", [({}, BY), (BY, {})])
def test_rows_are_not_compared_with_units_of_another_period(order):
    for period, evaluation in enumerate(order):
        e = evaluate(saved(visits(), evaluation) | {"period": str(period)}, history="h")
    assert {change["reason"] for change in e["models"]["s"]["change"].values()} == {"aggregate"}


def inclusion_table(spec):
    for table in blocks(spec, Table):
        if table.head and getattr(table.head[0].cells[0].content, "key", "") == "inclusion.dataset":
            return {
                row.cells[0].content.key.rpartition(".")[2]: [
                    cell.content.value for cell in row.cells if isinstance(cell.content, Number)
                ]
                for row in table.bodies[0]
            }
    return None


def test_the_table_of_who_was_included_adds_up():
    rows = ["a,1,0.9,x", "a,1,0.8,x", "b,0,0.1,x", "c,0,0.2,x", "d,,0.3,x", *["e,2,0.4,x"] * 2]
    write("t.csv", "\n".join(["patient,y,s,site", *rows, *["f,1,0.5,z"] * 3]))
    dataset = {"positive": 1, "negative": 0, "missing": "drop", "where": {"site": "x"}}
    common = {"read": [10], "filtered": [3], "dropped": [1], "left_out": [2], "used": [4]}
    by_unit = inclusion_table(table_spec(evaluation=BY, **dataset))
    assert by_unit == common | {"units": [3], "positive": [1], "negative": [2]}
    by_row = inclusion_table(table_spec(evaluation={"inclusion": True}, **dataset))
    assert by_row == common | {"positive": [2], "negative": [2]}
    assert inclusion_table(table_spec(**dataset)) is None
    assert inclusion_table(table_spec(evaluation=BY | {"inclusion": False}, **dataset)) is None


def test_a_spec_that_does_not_ask_gets_no_new_keys():
    assert (
        not {"aggregate", "pending", "maturity"} & evaluate(saved(visits(), {}))["dataset"].keys()
    )

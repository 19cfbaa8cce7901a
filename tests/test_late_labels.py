"""`mature_after`: rows whose labels are not final yet."""

import datetime
import json
import os
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from sklearn.metrics import roc_auc_score
from support import binormal, build, cli, evaluate, html_text, refusal, table_spec, write

LATE = {"time": "day", "mature_after": "60d"}
FIRST_DAY = datetime.date(2025, 1, 1)


def stamp(day):
    return int(datetime.datetime.fromisoformat(f"{day} 12:00Z").timestamp())


@pytest.fixture
def today(monkeypatch):
    return lambda day: monkeypatch.setenv("SOURCE_DATE_EPOCH", str(stamp(day)))


def payments(path="t.csv", days=100, start=0, seed=0):
    """Ten made-up rows a day."""
    y, s = binormal(10 * days, 0.3, 2, seed=seed)
    dates = [FIRST_DAY + datetime.timedelta(start + row // 10) for row in range(len(y))]
    frame = pl.DataFrame({"y": y, "s": s, "day": dates}).with_row_index("id")
    frame.write_csv(path)
    return frame


def test_young_rows_are_counted_and_not_read(today):
    today("2025-04-11")  # 60 whole days after the end of 9 February, the 40th day.
    frame = payments()
    young = pl.col("id") >= 400
    spoilt = pl.when(young & (pl.col("id") % 2 == 0)).then(pl.lit("open")).when(~young).then("y")
    frame.with_columns(y=spoilt).write_csv("t.csv")
    report = build(table_spec(**LATE, max_age="3d"))
    e = report.results["evaluations"]["d"]
    assert [e["dataset"][key] for key in ("read", "rows", "pending")] == [1000, 400, 600]
    area = roc_auc_score(frame["y"][:400], frame["s"][:400])
    assert e["models"]["s"]["metrics"]["roc_auc"]["value"] == pytest.approx(area)
    assert "600 items are pending and left out, being less than 60 days old" in report.conclusion
    assert "up to 9 February 2025" in report.conclusion


def test_scores_in_another_file_may_cover_the_pending_rows(today):
    today("2025-04-11")
    payments().select("id", "s").write_csv("scores.csv")
    spec = table_spec(**LATE, id="id")
    spec["models"]["s"]["path"] = "scores.csv"
    assert evaluate(spec)["dataset"]["rows"] == 400


def test_an_old_export_gets_no_newer_labels_by_being_read_later(today):
    payments()
    spec = table_spec(**LATE)

    def pending(spec):
        return evaluate(spec)["dataset"]["pending"]

    assert pending(spec) == 0
    assert pending(spec | {"date": "2025-04-11"}) == 600
    os.utime("t.csv", (0, 0))
    assert pending(spec) == 0
    os.utime("t.csv", (0, datetime.datetime(2025, 4, 11, 12).timestamp()))
    assert pending(spec) == 600
    assert pending(table_spec(**LATE, labels_as_of="2025-04-21")) == 500
    today("2025-05-01")  # A repeatable build cannot depend on when a file was copied.
    assert pending(spec) == pending(spec | {"date": "2026-01-01"}) == 400
    assert "in the future" in refusal(table_spec(**LATE, labels_as_of="2025-06-01"))


@pytest.mark.parametrize(
    ("language", "said"),
    [("en", ["No results yet", "3 March 2025"]), ("ja", ["結果はまだありません", "2025年3月3日"])],
)
def test_a_period_with_no_final_label_gives_a_short_report_and_no_alarm(today, language, said):
    today("2025-02-01")
    payments(days=20).with_columns(y=None).write_csv("t.csv")
    spec = table_spec(evaluation={"targets": {"recall": {"min": 0.99}}}, **LATE)
    write("spec.yaml", spec | {"language": language, "history": "h"})
    done = cli("build", "spec.yaml", "--format", "html,md", "--fail-on", "missed,unclear,worse")
    assert done.exit_code == 0
    page = html_text(build("spec.yaml", "html"))
    for text in (done.stdout, Path("build/spec/report.md").read_text(), page):
        assert all(words in text for words in said)
    assert len(page) < 700
    e = json.loads(Path("build/spec/results.json").read_text())["evaluations"]["d"]
    assert (e["dataset"]["pending"], e["models"]) == (200, {})
    assert e["conclusion"]["status"] == "no_verdict"
    assert not list(Path().glob("h/*.json"))


def test_the_day_that_the_report_names_is_the_first_with_results():
    payments(days=20)
    days = ("2025-03-02", "2025-03-03")
    assert [evaluate(table_spec(**LATE, labels_as_of=d))["dataset"]["rows"] for d in days] == [
        0,
        10,
    ]


def test_history_steps_over_a_pending_period_and_takes_it_in_later(today):
    def run(period, start, now):
        today(now)
        payments(days=30, start=start, seed=start)
        return evaluate(table_spec(**LATE) | {"period": period}, history="h")["history"]

    run("1", 0, "2025-05-01")
    assert run("2", 90, "2025-05-01") is None
    assert run("3", 120, "2025-12-01")["previous"] == "1"
    run("2", 90, "2025-12-01")
    stored = Path("h/2.json").read_bytes()
    run("2", 90, "2025-05-01")
    assert Path("h/2.json").read_bytes() == stored
    assert run("3", 120, "2025-12-01")["trend"]["periods"] == ["1", "2", "3"]


def old_and_new(**evaluations):
    payments(days=30), payments("new.csv", days=30, start=90)
    spec = table_spec(**LATE)
    spec["datasets"]["new"] = spec["datasets"]["d"] | {"path": "new.csv"}
    return spec | {"evaluations": evaluations, "date": "2025-05-01"}


@pytest.mark.parametrize("sections", [["summary"], ["curves"]])
def test_page_one_names_an_evaluation_that_is_pending_beside_one_that_is_not(sections):
    spec = old_and_new(spring={"dataset": "new"}, winter={"dataset": "d"})
    report = build(spec | {"sections": sections}, "html", history="h")
    assert list(report.results["evaluations"]) == ["spring", "winter"]
    for text in (report.conclusion, html_text(report)):
        assert "spring has no results yet" in text
        assert "for winter only" in text
    (stored,) = Path("h").glob("*.json")
    assert list(json.loads(stored.read_text())["evaluations"]) == ["winter"]


def test_a_further_dataset_may_be_pending_and_a_tuning_set_may_not():
    said = build(old_and_new(e={"dataset": "d", "also_on": "new"})).conclusion
    assert "Nothing was tested on “new”, because its 300 items have no final label" in said
    tuned = old_and_new(e={"dataset": "d", "tune_on": "new", "threshold": "best_f1"})
    assert "'new' has no label that is final yet" in refusal(tuned)


def test_labels_that_are_still_arriving_in_the_mature_rows_are_pointed_out():
    frame = payments()
    assert "still arriving" not in build(table_spec(**LATE)).conclusion
    frame.with_columns(y=pl.col("y") * (np.arange(1000) < 850)).write_csv("t.csv")
    assert "since 22 March 2025" in build(table_spec(**LATE)).conclusion


def test_mistakes_are_refused_even_while_every_row_is_pending(today):
    today("2025-01-05")
    payments(days=3)
    assert "has no column 'score'" in refusal(table_spec(models=["score"], **LATE))
    assert "needs 'time'" in refusal(table_spec(mature_after="60d"))
    write("t.csv", "y,s,day\n1,0.5,2025-01-01\n0,0.1,\n0,0.1,9999-12-31\n")
    assert "line 3" in refusal(table_spec(**LATE))
    dataset = evaluate(table_spec(**LATE, missing="drop"))["dataset"]
    assert [dataset[key] for key in ("read", "pending", "dropped")] == [3, 2, 1]


def test_a_date_that_was_left_in_the_spec_cannot_keep_every_period_pending():
    payments(days=30, start=90)
    assert "but 'date' is 2025-01-31" in refusal(table_spec(**LATE) | {"date": "2025-01-31"})
    with pytest.warns(UserWarning, match="rows up to 2025-04-30, but 'labels_as_of' is 2025-04-10"):
        build(table_spec(**LATE, labels_as_of="2025-04-10"))


def test_further_datasets_with_the_same_cut_off_share_one_sentence():
    spec = old_and_new(e={"dataset": "d", "also_on": "new"})
    payments(), payments("new.csv", days=80, seed=1)
    said = build(spec).conclusion
    assert said.count("pending") == 1
    assert "400 items are pending" in said
    assert "The same goes for 200 in the other data" in said


def test_a_site_whose_labels_are_all_still_blank_is_named(today):
    today("2025-04-11")
    young = pl.col("id") >= 400
    site = pl.when(pl.col("id") >= 900).then(pl.lit("new")).otherwise(pl.col("id") % 2)
    payments().with_columns(y=pl.when(~young).then("y"), site=site).write_csv("t.csv")
    spec = table_spec(evaluation={"also_on_each": "site"}, where={"site": 0}, **LATE)
    assert "Nothing was tested on “new”, because its 100 items" in build(spec).conclusion

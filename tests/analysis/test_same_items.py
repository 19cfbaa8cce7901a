"""History on the same items, which is compared item by item."""

import json
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from scipy import stats
from support import binormal, build, evaluate, html_text, many_classes, refusal, scored

from evalreport.stats import paired_flags

Y, S = binormal(3000, 0.2, 2)
IDS = np.array([f"item {n}" for n in range(3000)])
LOST = S.copy()
LOST[np.flatnonzero((Y == 1) & (S >= 0.5))[:16]] = 0.499
EVERY = slice(None)


def period(number, s, use=None, rows=EVERY, y=Y, **dataset):
    extra = {
        "id": IDS[rows],
        "w": (1 + np.arange(3000) % 3)[rows],
        "g": (np.arange(3000) // 5)[rows],
    }
    return scored(y[rows], use, dataset, extra, s=s[rows]) | {"period": number, "history": "h"}


def changes(spec):
    return evaluate(spec)["models"]["s"]["change"]


@pytest.mark.parametrize(("b", "c"), [(0, 0), (16, 0), (3, 9), (7, 7), (1500, 1600)])
def test_mid_p_agrees_with_the_binomial(b, c):
    binomial = stats.binom(b + c, 0.5)
    expected = 2 * binomial.cdf(min(b, c)) - binomial.pmf(min(b, c))
    assert paired_flags.mcnemar_mid_p(b, c) == pytest.approx(expected, rel=0.002)


@pytest.mark.parametrize("design", [{}, {"weight": "w"}, {"group": "g"}])
def test_ids_pair_the_rows_in_any_order(design):
    build(period(1, S, id="id", **design))
    shuffled = np.random.default_rng(0).permutation(3000)
    found = changes(period(2, LOST, rows=shuffled, id="id", **design))
    assert (found["recall"]["lost"], found["recall"]["gained"], found["recall"]["alarm"]) == (
        16,
        0,
        True,
    )
    assert (found["fpr"]["status"], found["f1"]["status"]) == ("unclear", "worse")
    assert not found["roc_auc"]["paired"]


def test_without_ids_the_labels_must_tell_the_table_from_another():
    build(period(1, S))
    assert changes(period(2, LOST))["recall"]["paired"]
    by_label = np.argsort(Y, kind="stable")
    build(period(3, S, rows=by_label))
    assert not evaluate(period(4, LOST, rows=by_label))["history"]["same_data"]


def test_one_changed_label_makes_it_other_data():
    build(period(1, S, id="id"))
    e = evaluate(period(2, S, y=np.append(1 - Y[0], Y[1:]), id="id"))
    assert not e["history"]["same_data"]
    assert not any(change["paired"] for change in e["models"]["s"]["change"].values())


def test_only_the_history_holds_the_flags_and_one_without_them_is_compared_unpaired():
    report = build(period(1, S, id="id"), "json,html")
    stored = json.loads(Path("h/1.json").read_text())
    flags = stored["evaluations"]["d"].pop("items")["flags"]["s"]
    assert len(flags) < 3000 / 5
    assert not any(flags[:40] in path.read_text() for path in report.paths.values())
    Path("h/1.json").write_text(json.dumps(stored))
    found = changes(period(2, LOST, id="id"))["recall"]
    assert (found["paired"], found["status"]) == (False, "unclear")


def test_damaged_flags_are_named():
    build(period(1, S))
    stored = json.loads(Path("h/1.json").read_text())
    stored["evaluations"]["d"]["items"]["flags"]["s"] = "AAAA"
    Path("h/1.json").write_text(json.dumps(stored))
    assert "is damaged" in refusal(period(2, S))


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_trade_is_called_one(language):
    build(period(1, S))
    text = html_text(build(period(2, S**1.3) | {"language": language}, "html"))
    said = {
        "en": ["worse in one way and better in another", "marked “paired”", "McNemar"],
        "ja": ["悪化した点と改善した点", "「対応あり」の指標", "McNemar"],
    }
    assert [part for part in said[language] if part not in text] == []


def test_a_policys_luck_raises_few_alarms_and_a_real_drop_raises_one():
    random, use, alarms = np.random.default_rng(0), {"threshold": {"recall": 0.9}}, []
    shared = random.normal(size=3000)
    for number, separation in enumerate([2] * 25 + [1.7]):
        s = separation * Y + 0.97 * shared + 0.24 * random.normal(size=3000)
        alarms.append(any(c["alarm"] for c in changes(period(number, s, use)).values()))
    assert sum(alarms[:-1]) <= 1
    assert alarms[-1]


def test_many_classes_pair_right_and_wrong():
    spec, y, (scores,) = many_classes(900, 3, 1.5)
    build(spec | {"period": 1}, history="h")
    spoiled = np.flatnonzero((scores.argmax(axis=1) == y) & (y == 0))[:16]
    scores[spoiled] = scores[spoiled][:, [1, 0, 2]]
    columns = {f"m0 class {k}": scores[:, k] for k in range(3)}
    pl.read_csv("t.csv").with_columns(**columns).write_csv("t.csv")
    report = build(spec | {"period": 2}, "html", history="h")
    found = report.results["evaluations"]["d"]["models"]["m0"]["change"]
    assert (found["accuracy"]["lost"], found["accuracy"]["alarm"]) == (16, True)
    assert "16 went from right to wrong" in report.conclusion

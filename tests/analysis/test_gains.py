"""The `top` policy, gains by tenths, and the measures that go with them."""

import numpy as np
import pytest
from scipy.stats import ks_2samp
from sklearn.metrics import roc_auc_score
from support import binormal, blocks, build, evaluate, many_classes, prose, refusal, scored, values

from evalreport.document.charts import CurveChart

Y, GOOD, POOR = binormal(2000, 0.2, 1.8, 0.8)


def model(evaluation=None, dataset=None, extra=None, y=Y, s=GOOD):
    return evaluate(scored(y, evaluation, dataset, extra, s=s))["models"]["s"]


def codes(evaluation):
    return {note["code"]: note["params"] for note in evaluation["notes"]}


def with_rule(answers, evaluation, s=GOOD):
    spec = scored(Y, evaluation | {"baseline": "rule"}, extra={"rule": answers.astype(int)}, s=s)
    spec["models"]["rule"] = {"type": "labels", "column": "rule"}
    return spec


def test_gains_gini_and_ks_match_a_sort_and_the_references():
    found = model()
    held = np.cumsum(Y[np.argsort(-GOOD)])[199::200] / Y.sum()
    assert [gain["recall"] for gain in found["gains"]] == pytest.approx(held)
    assert [g["lift"] * g["share"] for g in found["gains"]] == pytest.approx(held)
    assert values(found)["gini"] == pytest.approx(2 * roc_auc_score(Y, GOOD) - 1)
    assert values(found)["ks"] == pytest.approx(ks_2samp(GOOD[Y == 1], GOOD[Y == 0]).statistic)


def test_the_order_of_tied_rows_gives_no_lift():
    found = model(y=np.sort(Y)[::-1], s=np.full(len(Y), 0.3))
    assert [gain["lift"] for gain in found["gains"]] == pytest.approx([1] * 10)


def test_a_weight_counts_as_that_many_rows():
    weights = np.tile([1, 4], 1000)
    weighted = model(dataset={"weight": "w"}, extra={"w": weights})["gains"]
    repeated = model(y=Y.repeat(weights), s=GOOD.repeat(weights))["gains"]
    assert [g["recall"] for g in weighted] == pytest.approx([g["recall"] for g in repeated])


def test_gains_in_use_are_those_of_reweighted_classes():
    in_use = model({"production": {"prevalence": 0.02, "volume": 1000}})["production"]["gains"]
    weights = np.where(Y, 0.02 / Y.mean(), 0.98 / (1 - Y.mean()))
    weighted = model(dataset={"weight": "w"}, extra={"w": weights})["gains"]
    assert [g["recall"] for g in in_use] == pytest.approx([g["recall"] for g in weighted])
    assert (in_use[0]["items"], in_use[-1]["positives"]) == (100, 20)


def test_the_section_is_printed_only_if_asked_and_says_what_the_ranking_holds():
    page = {"sections": ["summary", "gains"]}
    assert "top tenth" not in build(scored(Y, s=GOOD)).conclusion
    share = Y[np.argsort(-GOOD)[:200]].sum() / Y.sum()
    assert f"the top tenth holds {share:.0%} of the positive" in prose(scored(Y, s=GOOD) | page)
    asked = {"gains": True}
    assert "fewer positive items than a random" in build(scored(Y, asked, s=-GOOD)).conclusion
    noise = np.random.default_rng(3).random(len(Y))
    assert "a random tenth could match" in build(scored(Y, asked, s=noise)).conclusion


def test_the_chart_has_the_share_worked_across_and_the_share_found_up():
    (chart,) = blocks(
        scored(Y, {"threshold": {"top": 200}}, s=GOOD) | {"sections": "gains"}, CurveChart
    )
    (series,), found = chart.series, Y[np.argsort(-GOOD)[:200]].sum() / Y.sum()
    assert (chart.frame.across.key, chart.frame.up.key) == ("gains.across", "gains.up")
    assert (series.point.x, series.point.y) == pytest.approx((0.1, found))
    assert np.interp(0.1, series.line.x, series.line.y) == pytest.approx(found, abs=0.01)


def test_top_counts_flags_of_the_volume_or_else_of_the_test_set():
    def flags(holder):
        return holder["counts"]["tp"] + holder["counts"]["fp"]

    top = {"threshold": {"top": 50}}
    assert flags(model(top)) == 50
    assert flags(model(top | {"production": {"volume": 500}})) == 200
    rare = model(top | {"production": {"volume": 500, "prevalence": 0.02}})
    assert 49.5 < flags(rare["production"]) <= 50


def test_ties_never_break_the_limit_and_what_they_leave_unused_is_said():
    graded = np.digitize(GOOD, np.quantile(GOOD, [0.5, 0.8, 0.95]))
    found = evaluate(scored(Y, {"threshold": {"top": 300}}, s=graded))
    assert codes(found)["unused_capacity"] == {"model": "s", "limit": 300, "flags": 100}
    too_few = evaluate(scored(Y, {"threshold": {"top": 50}}, s=graded))
    assert too_few["conclusion"]["reason"] == "policy_unsatisfied"


def test_labels_that_flag_too_many_are_compared_within_the_limit():
    top = {"threshold": {"top": 100}}
    rule = np.quantile(POOR, 0.5) < POOR
    report = build(with_rule(rule, top))
    found = report.results["evaluations"]["d"]
    assert (found["conclusion"]["switch"], found["conclusion"]["basis"]) == ("yes", "catches")
    assert (
        f"a random 100 of those would catch about {100 * Y[rule].mean():.0f}" in report.conclusion
    )
    assert codes(found)["over_capacity"]["flags"] == 1000
    sharp = np.quantile(GOOD, 0.9) < GOOD
    assert evaluate(with_rule(sharp, top, s=POOR))["conclusion"]["switch"] == "no"


def test_a_tight_limit_does_not_make_models_equivalent():
    y, better, worse = binormal(20_000, 0.4, 1.5, 0.2)
    found = evaluate(scored(y, {"threshold": {"top": 100}}, a=better, b=worse))
    assert found["conclusion"]["model"] == "a"


def test_an_offered_threshold_that_breaks_the_limit_is_said_to():
    asked = {"threshold": {"top": 100}, "targets": {"recall": {"min": 0.7}}}
    assert codes(evaluate(scored(Y, asked, s=GOOD)))["offer_over_capacity"]["flags"] > 400


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ({"threshold": {"top": 0.1}}, "a whole number"),
        ({"threshold": {"top": 9}, "production": {"prevalence": 0.1}}, "Add 'volume'"),
        ({"threshold": {"top": 500}, "production": {"volume": 500}}, "would flag all"),
    ],
)
def test_a_limit_that_means_nothing_is_refused(asked, said):
    assert said in refusal(scored(Y, asked, s=GOOD))


def test_gains_need_two_classes():
    spec = many_classes(90, 3, 1)[0] | {"evaluations": {"d": {"gains": True}}}
    assert "'gains' does not apply" in refusal(spec)


@pytest.mark.parametrize(("bound", "status"), [("max", "better"), ("min", "worse")])
def test_a_falling_flag_rate_is_judged_by_its_target(bound, status):
    for period, scores in (("1", GOOD), ("2", GOOD / 2)):
        spec = scored(Y, {"threshold": 0.3, "targets": {"flag_rate": {bound: 0.2}}}, s=scores)
        found = evaluate(spec | {"history": "past", "period": period})
    change = found["models"]["s"]["change"]["flag_rate"]
    assert (change["status"], change["alarm"]) == (status, status == "worse")


@pytest.mark.parametrize(("old", "new", "switch"), [(POOR, GOOD, "yes"), (GOOD, POOR, "no")])
def test_a_threshold_that_flags_too_many_is_compared_on_its_top_scores(old, new, switch):
    spec = scored(Y, {"threshold": {"top": 100}, "baseline": "old"}, old=old, new=new)
    spec["models"]["old"]["threshold"] = 0.15
    found = evaluate(spec)
    assert (found["conclusion"]["switch"], found["conclusion"]["move"]) == (switch, None)
    assert found["models"]["old"]["capacity"]["catches_if_cut"] == Y[np.argsort(-old)[:100]].sum()


def test_a_limit_too_fine_for_the_test_set_withholds_the_verdict():
    asked = {"threshold": {"top": 200}, "production": {"volume": 10**6}}
    for spec in (scored(Y, asked, s=GOOD), with_rule(POOR > 0.2, asked)):
        assert evaluate(spec)["conclusion"]["reason"] == "too_few_negatives"


def test_labels_are_priced_on_the_flags_that_can_be_worked():
    rule = POOR > 0.2
    costs = {"currency": "USD", "miss": 100, "flag": 5}
    found = evaluate(with_rule(rule, {"threshold": {"top": 100}, "costs": costs}))
    missed = Y.sum() - 100 * Y[rule].mean()
    assert found["models"]["rule"]["cost"]["total"]["value"] == pytest.approx(100 * missed + 500)
    assert found["conclusion"]["switch"] == "yes"


@pytest.mark.parametrize(
    ("language", "said"),
    [("en", "At far, the same threshold flags clearly more"), ("ja", "上限の5%")],
)
def test_another_dataset_where_the_limit_breaks_is_named(language, said):
    site = np.tile(["home", "far"], 1000)
    asked = {"dataset": "d", "threshold": {"top": 50}, "also_on": "far"}
    spec = scored(Y, asked, extra={"site": site}, s=np.where(site == "far", GOOD**0.3, GOOD))
    table = spec["datasets"]["d"]
    spec["datasets"] = {
        "d": table | {"where": {"site": "home"}},
        "far": table | {"where": {"site": "far"}},
    }
    assert said in build(spec | {"language": language}).conclusion

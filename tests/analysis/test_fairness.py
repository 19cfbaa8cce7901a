"""Groups against a reference group: the figures, the verdict, and what the reader is told."""

import re

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from support import blocks, build, cli, evaluate, many_classes, prose, refusal, scored, write

from evalreport.document.ratio_chart import RatioBar
from evalreport.stats import two_rates
from evalreport.stats.intervals import wilson

RECALL = {"by": "g", "measures": "recall"}


def table(sizes, evaluation=None, dataset=None, **recalls):
    """Each group is half positives. A model has a recall in each, and flags a tenth of the rest."""
    y = np.concatenate([np.arange(n) % 2 for n in sizes.values()])
    turn = np.concatenate([(np.arange(n) // 2 + 0.5) / (n / 2) for n in sizes.values()])
    member = np.repeat(np.arange(len(sizes)), list(sizes.values()))
    jitter = np.random.default_rng(0).random(len(y)) / 10
    scores = {
        name: np.where(turn < np.where(y, np.array(own)[member], 0.1), 0.8, 0.1) + jitter
        for name, own in recalls.items()
    }
    extra = {"g": [list(sizes)[k] or None for k in member], "h": np.arange(len(y)) // 2 % 2}
    settings = {"threshold": 0.5, "fairness": RECALL, **(evaluation or {})}
    return scored(y, settings, dataset, extra, **scores)


TWO = {"old": 1000, "young": 2000}


def headline(spec):
    return build(spec).conclusion.splitlines()[0]


def test_the_churn_tables_reference_values(data):
    asked = {"by": "SeniorCitizen", "reference": 0, "measures": ["flag_rate", "recall", "fpr"]}
    path = str(data / "telco-churn.csv")
    spec = {
        "datasets": {"d": {"type": "table", "path": path, "label": "Churn", "positive": "Yes"}},
        "models": {"logistic": {"type": "scores", "column": "logistic"}},
        "evaluations": {"d": {"threshold": 0.3, "fairness": asked}},
    }
    found = evaluate(spec)["models"]["logistic"]["fairness"]["SeniorCitizen"]["1"]
    assert [own["ratio"]["value"] for own in found.values()] == pytest.approx(
        [1.924523342743, 1.207935018474, 2.218901020226], abs=1e-12
    )
    assert [own["status"] for own in found.values()] == ["missed", "unclear", "missed"]


def test_a_gap_has_newcombes_published_limits():
    gap = two_rates.gap(wilson(56 / 70, 70), wilson(48 / 80, 80))
    assert (gap.value, gap.low, gap.high) == pytest.approx((0.2, 0.0524, 0.3339), abs=5e-5)


@given(st.integers(1, 59), st.integers(1, 89))
def test_the_p_value_is_scipys_corrected_likelihood_ratio_test(a, b):
    counts = [[a, 60 - a], [b, 90 - b]]
    expected = stats.chi2_contingency(counts, lambda_="log-likelihood").pvalue
    assert two_rates.p_value((a / 60, 60), (b / 90, 90)) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize(
    ("old", "status", "said"),
    [
        (0.4, "missed", "s is not ready at a threshold of 0.5: it misses the fairness limit for g"),
        (0.56, "unclear", "s is not yet shown to meet the fairness limit"),
        (0.7, "met", "s meets the fairness limit"),
        (0.98, "missed", "its recall is 98% for g “old” and 70% for g “young”, a ratio of 1.40"),
    ],
)
def test_a_ratio_is_judged_on_both_sides_by_its_interval(old, status, said):
    report = build(table(TWO, s=(old, 0.7)))
    found = report.results["evaluations"]["d"]["models"]["s"]["fairness"]["g"]["old"]["recall"]
    assert found["status"] == status
    assert (found["gap"]["value"], found["ratio"]["value"]) == pytest.approx((old - 0.7, old / 0.7))
    assert said in report.conclusion.replace("it is not yet", "s is not yet")
    assert "judged on recall, as the author chose; this is not a legal finding" in report.conclusion


def test_japanese_puts_each_rate_with_its_group():
    said = build(table(TWO, s=(0.4, 0.8)) | {"language": "ja"}).conclusion.replace(" ", "")
    assert "g「old」について公平性の基準を満たしていません" in said.splitlines()[0]
    assert "再現率はg「old」で40%、g「young」で80%となり、比は0.50倍" in said
    assert "法的な判断ではありません" in said


@pytest.mark.parametrize(
    ("a", "b", "switch", "expected"),
    [
        ((0.6, 0.6), (0.62, 0.98), "no", "Do not switch to b yet: it misses the fairness limit"),
        ((0.3, 0.6), (0.6, 0.98), "no", "Neither model meets the fairness limit"),
        ((0.3, 0.6), (0.9, 0.9), "yes", "Switch from a to b at a threshold of 0.5."),
        ((0.6, 0.6), (0.78, 0.96), "yes", "b is not yet shown to meet the fairness limit"),
        ((0.6, 0.98), (0.6, 0.6), "yes", "as a misses the fairness limit"),
    ],
)
def test_the_limit_bears_on_a_switch(a, b, switch, expected):
    report = build(table(TWO, {"baseline": "a"}, a=a, b=b))
    assert report.results["evaluations"]["d"]["conclusion"]["switch"] == switch
    assert expected in report.conclusion.splitlines()[0]


def test_a_better_model_that_misses_the_limit_is_not_recommended():
    spec = table(TWO, a=(0.6, 0.6), b=(0.62, 0.98))
    conclusion = evaluate(spec)["conclusion"]
    assert (conclusion["model"], conclusion["ruled_out"]) == ("a", {"b": "fairness_missed"})
    assert headline(spec) == "Use a at a threshold of 0.5, as b misses the fairness limit."


def test_of_two_models_near_the_limit_neither_is_chosen_for_it():
    spec = table(TWO, a=(0.66, 0.9), b=(0.66, 0.92))
    result = evaluate(spec)
    statuses = [m["fairness"]["g"]["old"]["recall"]["status"] for m in result["models"].values()]
    assert (statuses, result["conclusion"]["model"]) == (["missed", "missed"], None)
    spec = table(TWO, a=(0.69, 0.9), b=(0.68, 0.92))
    assert (
        headline(spec) == "This data does not confirm that either model meets the fairness limit."
    )


def test_met_targets_with_an_unclear_limit_are_only_provisional():
    spec = table(TWO, {"targets": {"recall": {"min": 0.5}}}, s=(0.56, 0.7))
    assert evaluate(spec)["conclusion"]["status"] == "provisional"
    assert headline(spec).endswith("the target; it is not yet shown to meet the fairness limit.")


def test_an_offered_threshold_is_judged_too():
    random = np.random.default_rng(0)
    y, old = np.arange(6000) % 2, np.arange(6000) % 3 == 0
    score = 1 / (1 + np.exp(2 - 4 * y - old * (1 - y) - random.normal(size=6000)))
    settings = {
        "threshold": 0.9,
        "targets": {"recall": {"min": 0.9}, "fpr": {"max": 0.2}},
        "fairness": {"by": "old", "measures": "fpr"},
    }
    spec = scored(y, settings, extra={"old": old}, s=score)
    assert re.search(r"try (\S+) instead; at \1 it misses the fairness limit", headline(spec))


def test_the_headline_gives_the_saving_that_the_limit_forbids():
    asked = {"baseline": "a", "costs": {"currency": "USD", "miss": 30, "flag": 20}}
    said = headline(table(TWO, asked, a=(0.6, 0.6), b=(0.62, 0.98)))
    assert said.startswith("Do not switch to b yet: it misses the fairness limit")
    assert "though it would save about $3,900" in said  # 390 more catches, each worth 30 - 20.


@pytest.mark.parametrize(
    ("old", "watched", "code"),
    [(0.4, "missed", 3), (0.56, "missed", 0), (0.56, "unclear", 3), (0.7, "missed,unclear", 0)],
)
def test_fail_on(old, watched, code):
    spec = write("spec.yaml", table(TWO, s=(old, 0.7)))
    done = cli("build", spec, "--format", "json", "--fail-on", watched)
    assert done.exit_code == code
    assert (f"recall is {old} where g is 'old' and 0.7 for 'young'" in done.stderr) == bool(code)
    assert "cannot fire" not in done.stderr


def test_several_columns_are_judged_alone_and_together():
    asked = {"by": ["g", "h"], "reference": {"g": "OLD", "h": 1}, "measures": "recall"}
    result = evaluate(table(TWO, {"fairness": asked}, s=(0.8, 0.4)))
    found = result["models"]["s"]["fairness"]
    assert {column: list(groups) for column, groups in found.items()} == {
        "g": ["young"],
        "h": ["0"],
        "g & h": ["old & 0", "young & 0", "young & 1"],
    }
    assert found["g & h"]["young & 0"]["recall"]["ratio"]["value"] == pytest.approx(0.5)
    assert headline(table(TWO, {"fairness": asked}, s=(0.8, 0.4))).endswith("for g “young”.")


def test_an_unfairness_that_only_the_intersections_show():
    row = np.arange(8000)
    y, g, h = row % 2, row // 2 % 2, row // 4 % 2
    turn = np.random.default_rng(0).random(8000)
    score = np.where(y, np.where(g == h, 0.4, 0.0), -0.4) + turn
    asked = {"threshold": 0.5, "fairness": {"by": ["g", "h"], "measures": "recall"}}
    said = headline(scored(y, asked, extra={"g": g, "h": h}, s=score))
    assert "misses the fairness limit for g “" in said and "” with h “" in said


def test_a_tiny_group_is_shown_and_not_judged():
    report = build(table(TWO | {"child": 8}, s=(0.7, 0.7, 0)))
    found = report.results["evaluations"]["d"]["models"]["s"]["fairness"]["g"]["child"]["recall"]
    assert (found["status"], found["doubt"]) == ("unclear", "too_few")
    assert "0% for g “child”" in report.conclusion
    assert "meets the limit wherever there are enough items" in report.conclusion
    assert "rests on fewer than ten items" in report.conclusion


def test_among_many_groups_a_narrow_miss_could_be_luck():
    def old(sizes):
        found = evaluate(table(sizes, s=(0.66, *[0.9] * (len(sizes) - 1))))
        own = found["models"]["s"]["fairness"]["g"]["old"]["recall"]
        return own["status"], own["doubt"]

    sizes = {"old": 640, "young": 2000}
    assert old(sizes) == ("missed", None)
    assert old(sizes | dict.fromkeys("abcdefgh", 100)) == ("unclear", "many_groups")


@pytest.mark.parametrize(("unscored", "doubt"), [(400, "too_few"), (80, "many_dropped")])
def test_a_group_that_a_model_fails_to_score_is_not_confirmed(unscored, doubt):
    spec = table(TWO | {"young": 4000, "abroad": 400}, None, {"missing": "drop"}, s=(0.98,) * 3)
    rows = pl.read_csv("t.csv")
    rows.with_columns(s=pl.when(pl.int_range(5400) < 5400 - unscored).then("s")).write_csv("t.csv")
    found = evaluate(spec)["models"]["s"]["fairness"]["g"]
    assert [own["recall"]["doubt"] for own in found.values()] == [doubt, None]
    assert f"Where g is “abroad”, {unscored // 4}% of the items were left out" in prose(spec)


def test_empty_cells_are_a_group_but_never_the_reference():
    report = build(table(TWO | {"": 3000}, s=(0.8, 0.8, 0.4)))
    assert report.results["evaluations"]["d"]["fairness"]["by"]["g"]["reference"] == "young"
    assert "misses the fairness limit for a blank g" in report.conclusion
    assert "3,000 items have no value for “g”" in report.conclusion


def test_a_reference_that_is_never_caught_leaves_a_lower_limit():
    spec = table(TWO, s=(0.9, 0))
    found = evaluate(spec)["models"]["s"]["fairness"]["g"]["old"]["recall"]
    assert (found["status"], found["ratio"]["value"]) == ("missed", None)
    assert found["ratio"]["low"] > 100


def test_weights_and_the_production_prevalence_move_the_flag_rate():
    y, g = np.tile([1, 1, 0, 0, 1, 0, 0, 0], 200), np.tile(list("aaaabbbb"), 200)
    asked = {"fairness": {"by": "g", "reference": "b", "measures": "flag_rate"}}
    score = y * 0.8 + np.linspace(0, 0.1, 1600)

    def ratio(evaluation, dataset=None):
        spec = scored(y, evaluation, dataset, {"g": g, "w": 1 + 8 * (1 - y)}, s=score)
        return evaluate(spec)["models"]["s"]["fairness"]["g"]["a"]["flag_rate"]["ratio"]["value"]

    assert ratio(asked) == pytest.approx(2)
    assert ratio(asked, {"weight": "w"}) == pytest.approx((2 / 20) / (1 / 28))
    assert ratio(asked | {"production": {"prevalence": 3 / 48}}) == pytest.approx(2.8)
    said = build(scored(y, asked, extra={"g": g}, s=score)).conclusion
    assert "true share of positive items: 50% for g “a” and 25% for g “b”" in said


def test_the_section_draws_the_ratio_on_its_side_of_the_band():
    spec = table(TWO, s=(0.4, 0.8)) | {"sections": ["fairness"]}
    (bar,) = blocks(spec, RatioBar)
    assert (bar.axis.ticks, bar.dot) == ([0.25, 1, 4], pytest.approx(0.25))
    assert bar.bar[0] < bar.dot < bar.bar[1] < bar.axis.band[0] < 0.5
    text = prose(spec)
    assert "Group Reference Gap old 1,000 items 50% positive Recall 0.40 (0.36–0.44) 0.80" in text
    assert "The groups differ" not in text


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        (RECALL | {"reference": "yuong"}, "Did you mean 'young'?"),
        (RECALL | {"by": "age"}, "'age'"),
        (RECALL | {"measures": "roc_auc"}, "groups are compared on flag_rate"),
        ({"by": "g"}, "measures"),
        (RECALL | {"by": ["g", "h"], "reference": "old"}, "reference: {g: ..., h: ...}"),
        (RECALL | {"by": "s"}, "Sort them into a few bands"),
        (RECALL | {"by": "y"}, "is the label"),
        (RECALL | {"min_ratio": 1.25}, "min_ratio"),
    ],
)
def test_refusals(asked, said):
    assert said in refusal(table(TWO, {"fairness": asked}, s=(0.7, 0.7)))


def test_it_needs_two_classes_and_a_threshold():
    spec = many_classes(60, 3, 1)[0] | {"evaluations": {"d": {"fairness": RECALL}}}
    assert "'fairness' does not apply" in refusal(spec)
    spec = scored([0, 1] * 20, {"fairness": RECALL}, extra={"g": [0, 0, 1, 1] * 10}, s=range(40))
    assert "compared at a threshold, and 's' has none" in refusal(spec)


def test_it_leaves_no_trace_unless_asked_for():
    spec = table(TWO, s=(0.4, 0.8))
    del spec["evaluations"]["d"]["fairness"]
    assert "fairness" not in str(evaluate(spec))

"""`costs`: the amounts, the verdict that rests on them, and what page one says of both."""

import re

import numpy as np
import polars as pl
import pytest
from support import (
    ROOT,
    binormal,
    blocks,
    build,
    evaluate,
    prose,
    refusal,
    scored,
    table_spec,
    write,
)

from evalreport.document.charts import CostChart
from evalreport.writers.text.numbers import Numbers

Y, WEAK, STRONG, TWIN = binormal(2000, 0.15, 1.2, 2.2, 2.2)
FEE = np.round(100 * np.exp(0.3 * np.random.default_rng(1).normal(size=len(Y))), 2)
COSTS = {"currency": "USD", "miss": {"column": "fee"}, "flag": 20}
MONTHLY = {"volume": 10_000, "per": "month"}
SWITCH = {"baseline": "old"}
RULE = (WEAK > 0.25).astype(int)


def priced(evaluation=None, fee=FEE, own=None, dataset=None, extra=None, **scores):
    """A column of whole numbers is a model that gives only labels. `own` holds thresholds."""
    usual = {"costs": COSTS, "production": MONTHLY, "threshold": "lowest_cost"}
    given = {key: value for key, value in (usual | (evaluation or {})).items() if value is not None}
    spec = scored(Y, given, dataset, {"fee": fee, **(extra or {})}, **scores)
    for name, column in scores.items():
        spec["models"][name]["type"] = "labels" if column.dtype.kind == "i" else "scores"
    for name, threshold in (own or {}).items():
        spec["models"][name]["threshold"] = threshold
    return spec | {"sections": ["summary", "costs"]}


def paid(flagged, miss=FEE, flag=20, false_alarm=0):
    return np.where(flagged, flag + false_alarm * (1 - Y), miss * Y)


def dollars(text):
    return [float(found.replace(",", "")) for found in re.findall(r"\$([\d,]*\d)", text)]


def test_the_churn_reference_values(data):
    costs = {"currency": "USD", "miss": {"column": "MonthlyCharges", "times": 3}, "flag": 60}
    evaluation = {"baseline": "rule", "costs": costs, "threshold": 0.3}
    evaluation["production"] = {"volume": 5000, "per": "month"}
    spec = table_spec(data / "telco-churn.csv", ["rule", "logistic"], evaluation, label="Churn")
    spec["datasets"]["d"]["positive"], spec["models"]["rule"]["type"] = "Yes", "labels"
    report = build(spec)
    models = report.results["evaluations"]["d"]["models"]
    rule, logistic = (models[name]["cost"] for name in ("rule", "logistic"))
    found = [logistic["total"]["value"], rule["total"]["value"], rule["flagging_nothing"]]
    assert found == pytest.approx([244_285.05, 332_128.20, 417_392.55], abs=0.005)
    assert (logistic["against"], rule["against"]) == ("rule", None)
    assert report.conclusion.startswith(
        "Switch from rule to logistic at a threshold of 0.3 to save about $62,000 a month."
    )


def test_totals_and_savings_are_sums_over_the_rows_at_each_mix():
    weights = 1 + np.arange(len(Y)) % 3
    costs = {"miss": {"column": "fee", "times": 2}, "flag": 7, "false_alarm": {"column": "fee"}}
    evaluation = SWITCH | {"costs": costs, "threshold": 0.3}
    evaluation["production"] = {"volume": 500, "prevalence": 0.04}
    spec = priced(evaluation, dataset={"weight": "w"}, extra={"w": weights}, old=RULE, new=STRONG)
    model = evaluate(spec)["models"]["new"]
    own, theirs = (paid(flagged, 2 * FEE, 7, FEE) for flagged in (STRONG >= 0.3, RULE == 1))
    in_use = 500 * weights * np.where(Y, 0.04 / (weights @ Y), 0.96 / (weights @ (1 - Y)))
    for cost, stands_for in ((model["cost"], weights), (model["production"]["cost"], in_use)):
        assert cost["total"]["value"] == pytest.approx(own @ stands_for)
        assert sum(cost["parts"].values()) == pytest.approx(own @ stands_for)
        assert cost["saving"]["value"] == pytest.approx((theirs - own) @ stands_for)


def test_the_range_of_a_saving_is_that_of_a_paired_mean():
    spec = priced(SWITCH | {"threshold": 0.2, "production": None}, old=RULE, new=STRONG)
    saving = evaluate(spec)["models"]["new"]["cost"]["saving"]
    margin = 1.96 * (paid(RULE == 1) - paid(STRONG >= 0.2)).std() * len(Y) ** 0.5
    assert margin < saving["value"] - saving["low"] < 1.25 * margin
    assert margin < saving["high"] - saving["value"] < 1.5 * margin


@pytest.mark.parametrize("sign", [1, -1])
def test_lowest_cost_is_the_cheapest_of_all_thresholds(sign):
    spec = priced({"production": None}, new=sign * 40 * STRONG)
    spec["models"]["new"]["direction"] = "higher" if sign > 0 else "lower"
    model = evaluate(spec)["models"]["new"]
    least = min(paid(cut <= STRONG).sum() for cut in STRONG)
    assert model["cost"]["total"]["value"] == pytest.approx(least)
    assert paid(sign * model["threshold"]["printed"] <= 40 * STRONG).sum() == pytest.approx(least)
    assert model["cost"]["cross_fitted"] > least
    assert model["cost"]["total"]["high"] > model["cost"]["cross_fitted"]


def test_a_tuning_set_picks_the_threshold_by_its_own_amounts():
    spec = priced({"tune_on": "other", "dataset": "d"}, new=STRONG)
    pl.DataFrame({"y": Y, "new": TWIN, "fee": 5 * FEE}).write_csv("other.csv")
    spec["datasets"]["other"] = spec["datasets"]["d"] | {"path": "other.csv"}
    model = evaluate(spec)["models"]["new"]
    best = min(TWIN, key=lambda cut: paid(cut <= TWIN, 5 * FEE).sum())
    assert (model["threshold"]["value"], model["cost"]["cross_fitted"]) == (best, None)


def test_the_cost_policy_gives_the_same_figures_as_costs():
    prices, evaluation = (
        {"miss": 9, "false_alarm": 1},
        SWITCH | {"production": {"prevalence": 0.05}},
    )
    found = []
    for keys in ({"costs": prices}, {"costs": None, "threshold": {"cost": prices}}):
        model = evaluate(priced(evaluation | keys, old=WEAK, new=STRONG))["models"]["new"]
        found.append((model["threshold"]["value"], model["production"]["cost"]))
    (first, as_costs), (second, as_policy) = found
    assert (first, as_policy["against"]) == (second, "old")
    for key in ("total", "saving"):
        assert as_policy[key] == pytest.approx(as_costs[key], rel=0.01)
    assert "currency" not in as_policy


def test_the_model_that_catches_the_large_amounts_wins_over_one_that_catches_more():
    fee = np.where(np.arange(len(Y)) % 4 == 0, 400.0, 25.0)
    many, large = (Y * (fee < 100), Y * (fee > 100))
    e = evaluate(priced({"threshold": None}, fee, many=many, large=large))
    assert e["models"]["many"]["counts"]["tp"] > 2 * e["models"]["large"]["counts"]["tp"]
    assert (e["conclusion"]["model"], e["conclusion"]["basis"]) == ("large", "cost")


@pytest.mark.parametrize("threshold", ["lowest_cost", {"flag_rate": 0.3}])
def test_a_rule_with_no_skill_can_be_the_one_to_keep(threshold):
    fee = np.where(np.arange(len(Y)) % 4 == 0, 900.0, 5.0)
    spec = priced(SWITCH | {"threshold": threshold}, fee, old=(fee > 100).astype(int), new=WEAK)
    assert build(spec).conclusion.startswith("Keep old: switching to new would cost about")


AMOUNT = r"about \$[\d,]+"
HEADLINES = {
    "alone": ({}, {"new": STRONG}, "recommended", rf"Use new .* save {AMOUNT} a month against fl"),
    "twins": ({}, {"a": STRONG, "b": STRONG * 0.99}, "cannot_tell", "a and b are practically"),
    "keep": (SWITCH, {"old": STRONG, "new": WEAK}, "no", rf"Keep old: .* cost {AMOUNT} more a"),
    "unsure": (SWITCH, {"old": TWIN, "new": STRONG}, "cannot_tell", "This data cannot yet tell"),
    "either": (SWITCH, {"old": RULE, "a": STRONG, "b": TWIN}, "yes", "Switch from old: . saves"),
    "everything": (
        SWITCH | {"costs": COSTS | {"flag": 0.2}, "threshold": 0.3},
        {"old": RULE, "new": STRONG},
        "no",
        rf"Flagging every item costs less than any model, and saves {AMOUNT} a month against old",
    ),
    "nothing": (
        SWITCH | {"costs": COSTS | {"flag": 400}},
        {"old": RULE, "new": WEAK},
        "no",
        rf"Flagging nothing saves {AMOUNT} a month against old",
    ),
    "capacity": (
        {"costs": COSTS | {"flag": 0.2}, "threshold": {"top": 300}},
        {"new": STRONG},
        "recommended",
        r"Use new (.|\n)* flagging every item would save .* but that is not what was asked",
    ),
    "rarer in use": (
        {"threshold": 0.2, "production": MONTHLY | {"prevalence": 0.002}},
        {"new": STRONG},
        "rejected",
        r"new is not shown to cost less .*\nnew costs \S+ to \S+ a month more than flagging not",
    ),
    "poor threshold": (
        {"threshold": 0.9999},
        {"new": STRONG},
        "rejected",
        rf"new is not shown to pay at a threshold of 0.9999: try .* would save {AMOUNT} a month",
    ),
    "a dear demand": (
        {"costs": COSTS | {"flag": 70}, "threshold": {"recall": 0.99}},
        {"old": WEAK, "new": STRONG},
        "recommended",
        rf"Use new .*; it costs {AMOUNT} a month more than flagging nothing",
    ),
}


@pytest.mark.parametrize(
    ("evaluation", "scores", "answer", "said"), HEADLINES.values(), ids=HEADLINES
)
def test_the_headline(evaluation, scores, answer, said):
    report = build(priced(evaluation, **scores))
    conclusion = report.results["evaluations"]["d"]["conclusion"]
    assert (conclusion["switch"] or conclusion["status"]) == answer
    assert re.match(said, report.conclusion)


def test_a_saving_that_the_baseline_could_make_by_itself_is_said_to_be_so():
    said = build(priced(SWITCH, own={"old": 0.95}, old=TWIN, new=STRONG)).conclusion
    assert said.startswith("Switch from old to new")
    assert re.search(rf"Keeping old and moving its threshold to \S+ would save {AMOUNT}", said)
    said = build(priced(SWITCH, own={"old": 0.95}, old=STRONG, new=WEAK)).conclusion
    assert said.startswith("Keep old, and move its threshold")


def test_the_scenarios_are_at_the_threshold_that_page_one_advises():
    text = prose(priced(SWITCH, own={"new": 0.999}, old=RULE, new=STRONG))
    at, saving = re.search(r"try ([\d.]+), where it would save about (\S+) a month", text).groups()
    assert f"for new at {at} against old" in text
    assert f"All is as assumed {saving} (" in text


def test_an_amount_that_dwarfs_the_rest_gives_at_least_and_a_caution():
    fee = np.where(STRONG.max() == STRONG, 50_000, FEE)
    report = build(priced({"threshold": 0.2, "costs": COSTS | {"flag": 40}}, fee, new=STRONG))
    e = report.results["evaluations"]["d"]
    saving = e["models"]["new"]["production"]["cost"]["saving"]
    assert {"code": "dwarfing_amount", "params": {"amount": 50_000}} in e["notes"]
    assert "One item has $50,000 at stake" in report.conclusion
    headline = report.conclusion.splitlines()[0]
    assert "at least $" in headline
    assert dollars(headline) == [pytest.approx(saving["low"], rel=0.05)]
    assert 0 < saving["low"] < saving["value"] - 5 * 50_000


def test_each_scenario_is_the_evaluation_with_that_assumption():
    evaluation = SWITCH | {"threshold": 0.2}

    def in_use(changes):
        e = evaluate(priced(evaluation | changes, old=RULE, new=STRONG))
        return e["models"]["new"]["production"]["cost"]

    scenarios = {(s["assumption"], s["factor"]): s for s in in_use({})["explored"]["scenarios"]}
    assert len(scenarios) == 6
    for key, changes in {
        ("miss", 0.5): {"costs": COSTS | {"miss": {"column": "fee", "times": 0.5}}},
        ("flag", 2): {"costs": COSTS | {"flag": 40}},
        ("prevalence", 2): {"production": MONTHLY | {"prevalence": 2 * Y.mean()}},
    }.items():
        assert scenarios[key]["saving"] == pytest.approx(in_use(changes)["saving"])


def test_the_tables_add_up_and_say_where_the_verdict_turns():
    spec = priced({"threshold": 0.2, "costs": COSTS | {"flag": 45}}, new=STRONG)
    text = prose(spec)
    assert "no longer shown to pay if a miss costs half as much" in text
    assert re.search(r"A miss costs half as much −\$[^A-Z]* Costs more", text)
    assert re.search(r"A miss costs twice as much \$[^A-Z]* Saves", text)
    table = text.partition("Misses Flags Total Saving")[2]
    misses, flags, total, saving, *_ = dollars(table)
    assert misses + flags == total
    assert total + saving == dollars(table.partition("Flagging nothing")[2])[2]
    assert f"save about ${saving:,.0f} a month" in text
    assert flags == pytest.approx(5 * 45 * (STRONG >= 0.2).sum(), rel=0.02)


@pytest.mark.parametrize(("miss", "flag"), [(350, 9), (355, 31), (930, 2), (47, 33)])
def test_every_cost_and_its_saving_add_up_to_the_reference(miss, flag):
    costs = {"currency": "USD", "miss": miss, "flag": flag}
    text = prose(priced({"costs": costs, "threshold": 0.05}, new=STRONG))
    table = text.partition("Misses Flags Total Saving")[2].replace("−$", "$-")
    own, nothing, everything = (
        [float(found.replace(",", "")) for found in re.findall(r"\$(-?[\d,]*\d)", row)]
        for row in re.split("Flagging nothing|Flagging everything", table)[:3]
    )
    assert own[2] + own[3] == everything[2] + everything[3] == nothing[2]
    assert own[2] == pytest.approx(5 * paid(STRONG >= 0.05, miss, flag).sum(), rel=0.05)
    assert everything[2] == pytest.approx(10_000 * flag, rel=0.05)


def test_the_chart_draws_the_cost_at_each_threshold():
    spec = priced(SWITCH | {"threshold": 0.3}, old=RULE, new=STRONG)
    on_page_one, chart, _ = blocks(spec, CostChart)
    assert on_page_one.curve == chart.curve
    for point in [*chart.curve, chart.point]:
        assert point.y == pytest.approx(5 * paid(point.x <= STRONG).sum())
    assert (chart.point.x, chart.baseline[1]) == (0.3, pytest.approx(5 * paid(RULE == 1).sum()))
    levels = {name.key: cost for name, cost, _ in chart.levels}
    assert levels == pytest.approx({"costs.row.nothing": 5 * FEE @ Y, "costs.row.everything": 2e5})


def test_yen_in_japanese():
    costs = {"currency": "jpy", "miss": {"column": "fee", "times": 150}, "flag": 3000}
    report = build(priced(SWITCH | {"costs": costs}, old=RULE, new=STRONG) | {"language": "ja"})
    saving = report.results["evaluations"]["d"]["models"]["new"]["production"]["cost"]["saving"]
    said = re.match(
        r"1か月あたり約([\d,]+)万円を削減できるため、oldからnew.*推奨", report.conclusion
    )
    assert 1e4 * float(said[1].replace(",", "")) == pytest.approx(saving["value"], rel=0.02)


@pytest.mark.parametrize(
    ("language", "arguments", "text"),
    [
        ("en", (-62_000, "USD"), "−$62,000"),
        ("en", (12.5, "EUR"), "€12.50"),
        ("en", (6_200_000, "JPY", 1e5), "¥6,200,000"),
        ("en", (900, "CHF"), "CHF\xa0900"),
        ("en", (0.1 + 0.2, None), "0.3"),
        ("ja", (62_000, "JPY", 1000), "62,000円"),
        ("ja", (123_000_000, "JPY", 1e6), "1.23億円"),
        ("ja", (123_400_000, "JPY", 1e5), "12,340万円"),
    ],
)
def test_how_an_amount_prints(language, arguments, text):
    assert Numbers(language).money(*arguments) == text


def amounts(cells, currency="USD", separator=",", **dataset):
    """Two positives and a negative, of which only the negative is flagged."""
    rows = [
        f'{y}{separator}{1 - y}{separator}"{cell}"'
        for y, cell in zip((1, 1, 0), cells, strict=True)
    ]
    write("t.csv", "\n".join([separator.join(["y", "s", "fee"]), *rows, ""]))
    evaluation = {"costs": COSTS | {"currency": currency}, "threshold": 0.5}
    return table_spec(evaluation=evaluation, **dataset)


@pytest.mark.parametrize(
    ("cells", "more"),
    [
        (("$1,200.00", " $34.00 ", " $-   "), {}),
        (("US$1,200", "US$34", "US$5"), {}),
        (("1200 USD", "USD 34", "5"), {}),
        (("1.200,00 €", "34,00 €", "5,50 €"), {"currency": "EUR", "separator": ";"}),
        (("￥１，２００", "34円", "\\5"), {"currency": "JPY"}),
        (("1200", "34", ""), {}),
    ],
)
def test_amounts_as_spreadsheets_save_them(cells, more):
    assert evaluate(amounts(cells, **more))["models"]["s"]["cost"]["flagging_nothing"] == 1234


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        ("-30", "the amount -30 in 'fee' is below 0"),
        ("($30.00)", "the amount -30 in 'fee' is below 0"),
        ("-$30", "the amount -30 in 'fee' is below 0"),
        ("", "this row has no amount in 'fee'"),
        ("n/a", "this row has no amount in 'fee'"),
        ("TBD", "'fee' is 'TBD', which is not a number"),
        ("€30", "which is not in USD"),
        ("1e300", "too large to be money"),
    ],
)
def test_a_bad_amount_is_refused_with_its_line_even_when_rows_may_be_dropped(cell, cause):
    said = refusal(amounts(("10", cell, "5"), missing="drop"))
    assert "t.csv, line 3" in said
    assert cause in said
    assert "missing: drop" not in said


@pytest.mark.parametrize(
    ("evaluation", "cause"),
    [
        ({"costs": None}, "has no 'costs' to make lowest"),
        ({"costs": COSTS | {"flag": -1}}, "greater than or equal to 0"),
        ({"costs": {"miss": 5}}, "flagging everything would be free"),
        ({"costs": COSTS | {"currency": "$"}}, "three-letter code"),
        ({"costs": COSTS | {"miss": {"column": "fees"}}}, "Did you mean 'fee'"),
        ({"costs": COSTS | {"miss": "fee"}}, "{column: fee}"),
        ({"threshold": {"cost": {"miss": 2, "false_alarm": 1}}}, "this policy gives other prices"),
        ({"production": {"per": "month"}}, "the number of items in one month"),
    ],
)
def test_a_bad_spec_is_refused(evaluation, cause):
    assert cause in refusal(priced(evaluation, new=STRONG))


def test_the_sample_recommends_a_switch_and_says_that_it_is_synthetic():
    said = build(ROOT / "reports" / "business-case.yaml").conclusion
    assert re.match(rf"Switch from rule to candidate .* to save {AMOUNT} a month\.", said)
    assert "The data is synthetic" in said


def test_page_one_says_what_a_catch_is_taken_to_be_worth():
    text = prose(priced(new=STRONG) | {"sections": ["summary"]})
    assert "and that every catch averts the whole cost of a miss" in text


def test_a_saving_that_stands_is_not_taken_back_where_no_model_may_be_needed():
    dear = {"baseline": "old", "threshold": 0.2, "costs": COSTS | {"flag": 45}}
    text = prose(priced(dear, old=(WEAK > 0.1).astype(int), new=STRONG))
    assert "it still saves against old, but at this threshold it may cost more than" in text
    assert "no longer shown to pay" not in text
    assert "Saves, but may not beat having no model" in text


def test_a_saving_that_is_shown_wins_though_it_is_a_small_share_of_the_bill():
    old, new = STRONG.round(1), STRONG.round(1)
    new[np.flatnonzero((Y == 0) & (old >= 0.5))[:3]] = 0.1
    counts = {"n": 10**5 + np.arange(len(Y))}
    asked = SWITCH | {"threshold": 0.5}
    e = evaluate(priced(asked, dataset={"count": "n"}, extra=counts, old=old, new=new))
    old_bill, new_bill = (paid(scores >= 0.5) @ counts["n"] for scores in (old, new))
    assert 0 < old_bill - new_bill < 0.01 * new_bill
    assert (e["conclusion"]["model"], e["conclusion"]["switch"]) == ("new", "yes")

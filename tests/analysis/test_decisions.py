"""Thresholds, targets, slices, calibration and the conclusion drawn from them."""

import numpy as np
import polars as pl
import pytest
from scipy.stats import binom
from support import binormal, evaluate, refusal, scored, table_spec, values

Y = [1, 1, 0, 1, 0, 0, 1, 0, 0, 0]
S = [0.95, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1]


def model(y, s, evaluation, **options):
    return evaluate(scored(y, evaluation, s=s, **options))["models"]["s"]


@pytest.mark.parametrize(
    ("policy", "expected"),
    [
        ({"recall": 0.75}, 0.7),
        ({"recall": 0.76}, 0.4),
        ({"precision": 0.75}, 0.7),
        ({"fpr": 0.34}, 0.6),
        ({"fpr": 0}, 0.9),
        ({"flag_rate": 0.3}, 0.8),
        ({"cost": {"miss": 20, "false_alarm": 1}}, 0.4),
        ({"cost": {"miss": 1, "false_alarm": 5}}, 0.9),
        ("best_f1", 0.7),
    ],
)
def test_a_policy_picks_its_threshold_in_the_users_units(policy, expected):
    assert model(Y, S, {"threshold": policy})["threshold"]["value"] == expected
    spec = scored(Y, {"threshold": policy}, s=[-100 * s for s in S])
    spec["models"]["s"]["direction"] = "lower"
    assert evaluate(spec)["models"]["s"]["threshold"]["value"] == -100 * expected


def test_the_printed_threshold_is_short_and_flags_the_same_rows():
    y, s = binormal(500, 0.2, 2)
    threshold = model(y, s, {"threshold": {"recall": 0.9}})["threshold"]
    assert len(str(threshold["printed"])) < 8
    assert ((s >= threshold["printed"]) == (s >= threshold["value"])).all()


def test_a_policy_is_applied_at_the_production_prevalence():
    y, s = binormal(20_000, 0.3, 3)
    use = {
        "threshold": {"precision": 0.8},
        "production": {"prevalence": 0.02},
        "prevalences": [0.02],
    }
    assert values(model(y, s, use)["balance"][0])["precision"] == pytest.approx(0.8, abs=0.01)


def test_a_policy_that_cannot_be_satisfied_is_not_replaced():
    e = evaluate(scored(Y, {"threshold": {"precision": 0.9}}, s=[1 - s for s in S]))
    own = e["models"]["s"]
    assert (own["threshold"]["value"], own["threshold"]["satisfied"], own["counts"]) == (
        None,
        False,
        None,
    )
    assert (e["conclusion"]["status"], e["conclusion"]["reason"]) == (
        "rejected",
        "policy_unsatisfied",
    )


def test_cross_fitting_removes_the_flattery_and_ignores_the_order_of_rows():
    use, gaps = {"threshold": "best_f1", "production": {"volume": 100}}, []
    for seed in range(20):
        y, s = binormal(100, 0.2, 1, seed=seed)
        own = model(y, s, use)
        gaps.append(values(own)["f1"] - values(own["cross_fitted"])["f1"])
        assert own["production"]["counts"] == pytest.approx(own["counts"])
    assert np.mean(gaps) > 0.04
    assert model(y[::-1], s[::-1], use)["cross_fitted"]["counts"] == own["cross_fitted"]["counts"]


def test_folds_keep_groups_whole():
    y, s = binormal(200, 0.2, 1)
    copies = np.repeat(np.arange(200), 7)
    own = model(
        y[copies], s[copies], {"threshold": "best_f1"}, dataset={"group": "g"}, extra={"g": copies}
    )
    assert [count % 7 for count in own["cross_fitted"]["counts"].values()] == [0] * 4


def test_tune_on_picks_on_the_other_dataset():
    spec = scored(Y, {"dataset": "d", "tune_on": "tuning", "threshold": {"recall": 1}}, s=S)
    pl.DataFrame({"y": [1, 0, 1], "s": [0.99, 0.1, 0.65]}).write_csv("u.csv")
    spec["datasets"]["tuning"] = table_spec("u.csv")["datasets"]["d"]
    own = evaluate(spec)["models"]["s"]
    assert (own["threshold"]["value"], own["counts"]["tp"], own["cross_fitted"]) == (0.65, 3, None)
    spec["evaluations"]["d"]["threshold"] = 0.5
    assert "no model has a threshold policy" in refusal(spec)


def test_the_alternatives_halve_each_kind_of_mistake():
    stricter, chosen, looser = (
        row["counts"] for row in model(*binormal(3000, 0.2, 2), {})["alternatives"]
    )
    assert 0.35 < stricter["fp"] / chosen["fp"] <= 0.5
    assert 0.35 < looser["fn"] / chosen["fn"] <= 0.5


def caught(hits, misses, goal):
    y, s = [1] * (hits + misses) + [0] * 100, [0.9] * hits + [0.1] * (misses + 100)
    return model(y, s, {"targets": {"recall": {"min": goal}}})["targets"]["recall"]


@pytest.mark.parametrize(
    ("goal", "status"), [(0.82, "met"), (0.83, "unclear"), (0.94, "unclear"), (0.95, "missed")]
)
def test_a_target_is_judged_by_the_whole_interval(goal, status):
    assert caught(90, 10, goal)["status"] == status


@pytest.mark.parametrize(
    ("hits", "misses", "goal"), [(90, 10, 0.87), (90, 10, 0.93), (30, 30, 0.4), (190, 10, 0.93)]
)
def test_the_further_labels_settle_a_target_four_times_in_five(hits, misses, goal):
    growth = 1 + caught(hits, misses, goal)["more_labels"] / (hits + misses + 100)
    n = round((hits + misses) * growth)
    # Wilson's interval leaves out the goal exactly when the score test rejects it.
    outcomes = np.arange(n + 1)
    is_settled = abs(outcomes - n * goal) > 1.96 * np.sqrt(n * goal * (1 - goal))
    assert 0.77 < binom.pmf(outcomes[is_settled], n, hits / (hits + misses)).sum() < 0.85


def test_targets_are_judged_at_the_production_prevalence():
    y, s = binormal(4000, 0.5, 2)
    targets = {"targets": {"precision": {"min": 0.6}}}
    assert model(y, s, targets)["targets"]["precision"]["status"] == "met"
    assert (
        model(y, s, targets | {"production": {"prevalence": 0.01}})["targets"]["precision"][
            "status"
        ]
        == "missed"
    )


@pytest.mark.parametrize(
    ("evaluation", "expected"),
    [
        ({"targets": {"recall": {"min": 0.9}}}, "needs a threshold"),
        ({"targets": {"brier": {"max": 0.1}}}, "not probabilities"),
        ({"production": {"prevalence": 5}}, "less than 1"),
        ({"slices": ["s"]}, "3,000 different values in the column 's', and the limit is 100"),
        ({"slices": ["line"]}, "no column 'line'"),
        ({"protocol": "coco"}, "does not apply"),
    ],
)
def test_settings_that_cannot_apply(evaluation, expected):
    y, s = binormal(3000, 0.3, 1)
    assert expected in refusal(scored(y, evaluation, s=s * 10))


def test_slices_find_the_weak_part_and_do_not_judge_the_small_one():
    y, good, poor = binormal(3000, 0.2, 3, 1)
    line = np.array(["Line 10", "line 2", "LINE 2"] * 995 + [None] * 15)
    slices = model(
        y, np.where(line == "Line 10", poor, good), {"slices": "line"}, extra={"line": list(line)}
    )["slices"]["line"]
    assert [
        (name, s["rows"], s["too_small"], "recall" in s["weaker"]) for name, s in slices.items()
    ] == [
        ("", 15, True, False),
        ("line 2", 1990, False, False),
        ("Line 10", 995, False, True),
    ]
    assert sum(s["counts"]["tp"] + s["counts"]["fn"] for s in slices.values()) == y.sum()


@pytest.mark.parametrize(
    ("power", "verdict"), [(1, "consistent"), (0.5, "too_high"), (2, "too_low")]
)
def test_calibration(power, verdict):
    y, s = binormal(5000, 0.3, 1.5)
    assert model(y, s**power, {})["calibration"]["verdict"] == verdict


@pytest.mark.parametrize(
    ("rows", "separations", "evaluation", "expected"),
    [
        (3000, (1, 2), {}, ("recommended", "b", "leading_metric")),
        (3000, (2, 2), {}, ("cannot_tell", None, "no_clear_difference")),
        (3000, (2,), {}, ("no_verdict", None, "one_model")),
        (25, (1, 5), {}, ("cannot_tell", None, "too_little_data")),
        (3000, (0.001,), {}, ("rejected", None, "no_better_than_guessing")),
        (
            3000,
            (1, 2),
            {"targets": {"recall": {"min": 0.99}}},
            ("rejected", None, "targets_missed"),
        ),
        (3000, (1, 2), {"targets": {"recall": {"min": 0.62}}}, ("provisional", "b", "targets")),
        # The weaker model meets the target at 0.5, but the other needs only a higher threshold.
        (
            30_000,
            (0.6, 1.6),
            {"targets": {"fpr": {"max": 0.02}}},
            ("cannot_tell", None, "needs_threshold"),
        ),
    ],
)
def test_the_conclusion(rows, separations, evaluation, expected):
    y, *scores = binormal(rows, 0.2, *separations)
    conclusion = evaluate(scored(y, evaluation, **dict(zip("ab", scores, strict=False))))[
        "conclusion"
    ]
    assert (conclusion["status"], conclusion["model"], conclusion["reason"]) == expected


def test_identical_models_have_p_of_1_and_no_interval():
    y, s = binormal(500, 0.3, 2)
    for c in evaluate(scored(y, {"production": {"prevalence": 0.01}}, a=s, b=s))["comparisons"]:
        assert (c["p"], c["winner"], c["difference"]["low"]) == (1, None, None)


def test_a_yes_or_no_model_is_compared_at_equal_alerts():
    y, s, better = binormal(4000, 0.2, 2, 3)
    e = evaluate(scored(y, rule=(s > 0.5) * 1, same=s))
    assert [c["winner"] for c in e["comparisons"]] == [None] * 3
    assert (e["comparisons"][2]["alerts"], e["comparisons"][2]["p"]) == ((s > 0.5).sum(), 1)
    assert evaluate(scored(y, rule=(s > 0.5) * 1, better=better))["conclusion"]["model"] == "better"


def test_crossing_curves_and_areas_that_disagree_are_noted():
    random = np.random.default_rng(0)
    y = random.random(20_000) < 0.05
    steady = random.normal(size=len(y)) + 1.8 * y
    sharp = random.normal(size=len(y)) + 6 * y * (random.random(len(y)) < 0.55)
    e = evaluate(scored(y * 1, steady=steady, sharp=sharp))
    notes = {note["code"]: note["params"] for note in e["notes"]}
    assert notes["areas_disagree"] == notes["curves_cross"] == {"pairs": [["steady", "sharp"]]}
    assert e["conclusion"]["model"] == "sharp"

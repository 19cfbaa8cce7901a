"""Net benefit and the likelihood ratios, and the churn data's reference values for them."""

import numpy as np
import pytest
from sklearn.metrics import class_likelihood_ratios
from support import binormal, blocks, build, cli, evaluate, prose, refusal, scored, values, write

from evalreport.document.charts import DecisionChart

Y, GOOD, POOR = binormal(2000, 0.2, 1.8, 0.6)
RISKS = [0.1, 0.2, 0.4]
ASKED = {"decision_curve": RISKS}
SECTION = {"sections": "decision_curve"}


def by_hand(scores, weights=None):
    worth = [(scores >= t) * np.where(Y, 1, -t / (1 - t)) for t in RISKS]
    return np.average(worth, axis=1, weights=weights)


def benefits(holder):
    return [point["net_benefit"]["value"] for point in holder["decision_curve"]]


def test_the_churn_datas_reference_values(data):
    table = {"type": "table", "path": str(data / "telco-churn.csv"), "label": "Churn"}
    spec = {
        "datasets": {"d": table | {"positive": "Yes"}},
        "models": {"logistic": {"type": "scores", "column": "logistic"}},
        "evaluations": {"d": {"threshold": {"top": 704}, "decision_curve": [0.2, 0.3, 0.5]}},
    }
    found = evaluate(spec)["models"]["logistic"]
    assert benefits(found) == pytest.approx([0.163318188, 0.127989290, 0.067442851], abs=5e-10)
    assert (found["gains"][0]["items"], found["gains"][0]["positives"]) == (704, 529)
    assert (found["counts"]["tp"], found["counts"]["fp"]) == (529, 175)
    assert values(found)["ks"] == pytest.approx(0.529028750784, abs=5e-13)
    line = [found["calibration"][name]["value"] for name in ("slope", "intercept")]
    assert line == pytest.approx([0.972163, 0.001051], abs=5e-7)


def test_net_benefit_is_a_weighted_mean_as_tested_and_in_use():
    weights = np.tile([1, 3], 1000)
    asked = ASKED | {"production": {"prevalence": 0.05}}
    found = evaluate(scored(Y, asked, {"weight": "w"}, {"w": weights}, s=GOOD))["models"]["s"]
    assert benefits(found) == pytest.approx(by_hand(GOOD, weights))
    share = np.average(Y, weights=weights)
    in_use = weights * np.where(Y, 0.05 / share, 0.95 / (1 - share))
    assert benefits(found["production"]) == pytest.approx(by_hand(GOOD, in_use))


def test_its_standard_error_is_near_that_of_a_mean():
    found = evaluate(scored(Y, ASKED, s=GOOD))["models"]["s"]["decision_curve"][1]
    rows = (GOOD >= 0.2) * np.where(Y, 1, -0.25)
    assert found["net_benefit"]["se"] == pytest.approx(rows.std() / len(Y) ** 0.5, rel=0.02)


def test_a_score_on_the_threshold_is_flagged_in_either_direction():
    rounded = GOOD.round(1)
    spec = scored(Y, ASKED, up=rounded, down=(1 - rounded).round(1))
    spec["models"]["down"]["direction"] = "lower"
    for found in evaluate(spec)["models"].values():
        assert benefits(found) == pytest.approx(by_hand(rounded))


def test_the_section_says_who_is_ahead_and_who_has_no_curve():
    spec = scored(Y, ASKED | {"baseline": "old"}, new=GOOD, old=POOR, marker=50 * POOR)
    text = prose(spec | SECTION)
    assert (
        "new does better than flagging all or none at risk thresholds of 10%, 20% and 40%" in text
    )
    assert "new is clearly ahead of old at risk thresholds of 10%, 20% and 40%" in text
    assert "marker has no curve" in text
    spec["evaluations"]["d"]["baseline"] = "new"
    assert "old is clearly behind new at" in prose(spec | SECTION)


def test_the_chart_draws_each_curve_against_flagging_all():
    (chart,) = blocks(scored(Y, ASKED, s=GOOD) | SECTION, DecisionChart)
    ((_, line),) = chart.series
    assert np.interp(RISKS, line.x, line.y) == pytest.approx(by_hand(GOOD))
    everything = np.interp(RISKS, chart.everything.x, chart.everything.y)
    assert everything == pytest.approx(by_hand(np.ones(len(Y))))


def test_page_one_cautions_of_a_good_ranking_whose_chances_do_harm():
    said = build(scored(Y, ASKED, s=GOOD / 8)).conclusion
    assert (
        "At a risk threshold of 10%, taking the scores of s as chances has clearly less net benefit"
        in said
    )
    assert "net benefit" not in build(scored(Y, ASKED, s=GOOD)).conclusion


def test_the_usual_range_follows_the_prevalence():
    asked = {"decision_curve": True, "production": {"prevalence": 0.004}}
    curve = evaluate(scored(Y, asked, s=GOOD))["models"]["s"]["decision_curve"]
    assert [point["threshold"] for point in curve] == pytest.approx(np.arange(1, 11) / 1000)


@pytest.mark.parametrize(
    ("asked", "scale", "said"),
    [(True, 50, "needs scores that are chances"), ([10, 20], 1, "write 5% as 0.05")],
)
def test_what_is_no_chance_is_refused(asked, scale, said):
    assert said in refusal(scored(Y, {"decision_curve": asked}, s=scale * GOOD))


def test_likelihood_ratios_match_scikit_learn():
    found = values(evaluate(scored(Y, {"threshold": 0.3}, s=GOOD))["models"]["s"])
    expected = class_likelihood_ratios(Y, GOOD >= 0.3)
    assert (found["lr_positive"], found["lr_negative"]) == pytest.approx(expected)


def test_with_no_false_alarm_a_ratio_is_judged_on_its_lower_limit():
    def spec(goal):
        return scored(Y, {"threshold": 0.95, "targets": {"lr_positive": {"min": goal}}}, s=GOOD)

    target = evaluate(spec(5))["models"]["s"]["targets"]["lr_positive"]
    assert (target["status"], target["judged"]["value"]) == ("met", None)
    done = cli("build", write("s.yaml", spec(500)), "--format", "json", "--fail-on", "unclear")
    assert f"lr_positive is at least {target['judged']['low']:.4g}" in done.output


def test_the_targets_policy_clears_likelihood_ratios():
    goals = {"lr_positive": {"min": 3}, "lr_negative": {"max": 0.4}}
    found = evaluate(scored(Y, {"threshold": "targets", "targets": goals}, s=GOOD))
    assert found["conclusion"]["status"] == "recommended"


def test_a_margin_on_a_ratio_is_refused():
    asked = {"baseline": "b", "no_worse": {"lr_negative": 0.1}}
    assert "Set margins on recall and fpr" in refusal(scored(Y, asked, a=GOOD, b=POOR))

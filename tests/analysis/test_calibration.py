"""Whether scores are chances: the bands, the tolerance, the slope and the intercept."""

import numpy as np
import pytest
from scipy import optimize, special
from sklearn.linear_model import LogisticRegression
from support import binormal, prose, scored

from evalreport.analysis.calibration import assess
from evalreport.stats.sampling import SamplingDesign


@pytest.mark.parametrize("weighted", [False, True])
def test_slope_and_intercept_agree_with_logistic_regression(weighted):
    y, s = binormal(4000, 0.2, 1.5)
    weights = np.random.default_rng(1).lognormal(size=4000) if weighted else np.ones(4000)
    log_odds = 2 * special.logit(s) + 1
    found = assess(SamplingDesign(y == 1, weights if weighted else None), special.expit(log_odds))
    fitted = LogisticRegression(C=1e12, tol=1e-9).fit(log_odds[:, None], y, weights)
    intercept = optimize.brentq(lambda a: weights @ (y - special.expit(a + log_odds)), -5, 5)
    assert found.slope.value == pytest.approx(fitted.coef_[0, 0], abs=1e-4)
    assert found.intercept.value == pytest.approx(intercept, abs=1e-4)


def test_true_chances_are_seldom_faulted_and_their_intervals_hold():
    found = [
        assess(SamplingDesign(y == 1), s)
        for y, s in (binormal(3000, 0.03, 2, seed=n) for n in range(200))
    ]
    assert np.mean([c.verdict != "consistent" for c in found]) <= 0.07
    assert 0.91 <= np.mean([c.slope.low < 1 < c.slope.high for c in found]) <= 0.99
    assert 0.91 <= np.mean([c.intercept.low < 0 < c.intercept.high for c in found]) <= 0.99


@pytest.mark.parametrize(("gap", "verdict"), [(0.01, "consistent"), (0.04, "too_high")])
def test_a_million_rows_do_not_fail_on_a_gap_of_one_point(gap, verdict):
    y, s = binormal(1_000_000, 0.3, 1.5)
    found = assess(SamplingDesign(y == 1), np.minimum(s + gap, 1))
    assert found.verdict == verdict
    assert found.small_gaps or verdict != "consistent"


def test_a_rare_events_few_high_scores_get_bands_of_their_own():
    y, s = binormal(50_000, 0.01, 3)
    found = assess(SamplingDesign(y == 1), np.where(s > 0.3, s**0.2, s))
    assert found.verdict == "too_high"


def test_awkward_scores():
    y = np.arange(200) < 150
    assert assess(SamplingDesign(y), np.full(200, 0.5)) is None
    perfect = assess(SamplingDesign(y), y.astype(float))
    assert ([band.rows for band in perfect.bins], perfect.slope.value) == ([50, 150], None)
    backwards = assess(SamplingDesign(y), np.where(np.arange(200) % 10, ~y, y).astype(float))
    assert backwards.verdict == "mixed"
    assert (backwards.slope.value, backwards.intercept.value) == (None, None)


@pytest.mark.parametrize(
    ("shift", "heading"), [(0, "No clear gap between"), (-0.3, "may be off on the whole")]
)
def test_the_heading_agrees_with_the_intercept_under_it(shift, heading):
    y, s = binormal(800, 0.3, 1.5)
    spec = scored(y, s=special.expit(special.logit(s) + shift))
    assert heading in prose(spec | {"sections": ["appendix"]})

"""Uneven groups, weights that follow the score, curves' bands and near twins."""

import numpy as np
import pytest
from scipy import stats
from sklearn.metrics import average_precision_score

from evalreport.analysis import comparison, drawing
from evalreport.stats import confusion_stats, heavy_positives
from evalreport.stats.binary_scores import BinaryScores, norm
from evalreport.stats.intervals import Z
from evalreport.stats.sampling import SamplingDesign


@pytest.mark.parametrize("among", ["positives", "negatives", "all"])
def test_a_mean_over_uneven_groups_has_the_cr2_variance(among):
    """Against Bell and McCaffrey's matrices, with the shares' degrees of freedom."""
    random = np.random.default_rng(0)
    groups = np.repeat(np.arange(12), [200, 90, 60, 40, 30, 30, 20, 20, 10, 10, 5, 5])
    positive = random.random(len(groups)) < 0.4
    rows = {"positives": positive, "negatives": ~positive, "all": np.ones(len(groups), bool)}[among]
    x = random.normal(size=len(groups)) + random.normal(size=12)[groups]
    residuals, n = (x - x[rows].mean()) * rows, rows.sum()
    variance, shares = 0, []
    for group in np.unique(groups[rows]):
        own = residuals[rows & (groups == group)]
        values, vectors = np.linalg.eigh(np.eye(len(own)) - 1 / n)
        variance += ((vectors / np.sqrt(values)) @ vectors.T @ own).sum() ** 2 / n**2
        shares.append(len(own) / n)
    expected = stats.t.ppf(0.975, 1 / np.square(shares).sum() - 1) * np.sqrt(variance)
    sample = SamplingDesign(positive, None, groups)
    terms = sample.influence_terms(residuals / n, 12 if among == "all" else None)
    assert Z * norm(terms) == pytest.approx(expected, rel=0.005)


def test_no_influence_and_a_class_in_one_group_give_finite_terms():
    sample = SamplingDesign(np.arange(9) < 2, None, np.arange(9) // 3)
    assert sample.influence_terms(np.zeros(9)).tolist() == [0, 0, 0]
    assert np.isfinite(sample.influence_terms(np.arange(9.0))).all()


@pytest.mark.parametrize("weights", [[], [100], [1] * 40, [1, 1, 100, 100, 100]])
def test_the_limit_of_a_weighted_count_is_the_gammas(weights):
    total, squares = sum(weights), sum(w**2 for w in weights)
    mean, variance = total + 100, squares + 100**2
    expected = stats.gamma.ppf(0.975, mean**2 / variance, scale=variance / mean)
    assert heavy_positives.upper_limit(total, squares, 100) == pytest.approx(expected, rel=0.006)


def test_room_is_left_only_for_weights_that_follow_the_score():
    random = np.random.default_rng(0)
    y = random.random(3000) < 0.2
    scores = 2 * y + random.normal(size=3000)
    by_score, by_label = np.where(scores > 1, 1.0, 50), np.where(y, 1.0, 100)

    def room(weights):
        return SamplingDesign(y, weights).in_view_of([scores]).unseen_weight

    assert room(by_label) == room(random.lognormal(size=3000)) == 0
    assert room(by_score) == room(7 * by_score) == 1
    assert room(by_score * by_label) == pytest.approx(0.01)


def test_what_follows_from_recall_has_room_for_unseen_misses():
    scores = np.arange(600.0)
    y = (scores >= 300) & (scores % 2 == 0)
    plain = SamplingDesign(y, np.where(scores >= 300, 1.0, 100))
    for prevalence in (None, 0.001):
        without, found = (
            confusion_stats.measures(sample.tally(scores >= 300), prevalence)
            for sample in (plain, plain.in_view_of([scores]))
        )
        assert found["recall"].low == pytest.approx(150 / (150 + 369), rel=0.01)
        for name in ("f1", "mcc", "balanced_accuracy"):
            assert found[name].low < without[name].low, name


def test_the_bands_hold_the_true_curves():
    random, held = np.random.default_rng(0), []
    fpr = stats.norm.sf(2 + stats.norm.isf(0.8))
    precision = 0.05 * 0.8 / (0.05 * 0.8 + 0.95 * fpr)
    for _ in range(150):
        y = random.random(3000) < 0.05
        scored = BinaryScores(SamplingDesign(y), 2 * y + random.normal(size=3000))
        bands = drawing.bands(scored, None, with_roc=True)
        held.append(
            [
                np.interp(x, band.x, band.low) <= truth <= np.interp(x, band.x, band.high)
                for band, x, truth in ((bands["pr"], 0.8, precision), (bands["roc"], fpr, 0.8))
            ]
        )
    assert np.mean(held, axis=0).min() >= 0.92


def test_the_pr_band_starts_at_the_first_false_alarm():
    scores = -np.arange(400.0)
    y = (scores > -50) | ((scores > -150) & (scores % 2 == 1))
    band = drawing.bands(BinaryScores(SamplingDesign(y), scores), 0.001, with_roc=False)["pr"]
    assert band.starts_late
    assert 0.5 < band.x[0] < 0.6
    assert "pr" not in drawing.bands(BinaryScores(SamplingDesign(scores > -50), scores), None, True)


def test_near_twins_are_compared_about_as_closely_as_a_bootstrap_does():
    random = np.random.default_rng(0)
    y = random.random(1000) < 0.3
    shared = 2 * y + random.normal(size=1000)
    twins = [shared + 0.074 * random.normal(size=1000) for _ in "ab"]
    assert np.corrcoef(twins)[0, 1] == pytest.approx(0.997, abs=0.0005)
    gaps = []
    for rows in random.integers(1000, size=(200, 1000)):
        weights = np.where(y[rows], 0.005 / y[rows].mean(), 0.995 / (~y[rows]).mean())
        a, b = (average_precision_score(y[rows], s[rows], sample_weight=weights) for s in twins)
        gaps.append(b - a)
    areas = (BinaryScores(SamplingDesign(y), s).average_precision(0.005) for s in twins)
    assert 2 * Z * comparison.subtract(*areas)[1] < 3 * np.ptp(np.quantile(gaps, [0.025, 0.975]))

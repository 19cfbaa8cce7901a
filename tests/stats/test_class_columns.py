"""All classes at once must give what one class at a time gives, and what scikit-learn gives."""

from dataclasses import astuple

import numpy as np
import pytest
from sklearn.metrics import average_precision_score, brier_score_loss, roc_auc_score

from evalreport.analysis import each_class
from evalreport.stats import intervals
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.sampling import SamplingDesign


def drawn(seed):
    """From one row to hundreds, with absent and lone classes, ties, and perfect scores."""
    random = np.random.default_rng(seed)
    rows, classes = random.choice([1, 2, 3, 8, 40, 700]), random.integers(2, 9)
    truth = random.choice(classes, rows, p=random.dirichlet(np.full(classes, 0.6)))
    positive = truth[:, None] == np.arange(classes)
    odds = np.exp(random.normal(size=positive.shape) + random.choice([0, 2, 20]) * positive)
    return positive, (odds / odds.sum(axis=1, keepdims=True)).round(random.choice([0, 1, 12]))


@pytest.mark.parametrize("seed", range(150))
def test_the_means_and_their_intervals_are_those_of_one_class_at_a_time(seed):
    positive, chances = drawn(seed)
    each = [
        (BinaryScores(SamplingDesign(own), scores), scores)
        for own, scores in zip(positive.T, chances.T, strict=True)
    ]
    expected = each_class.ranked(each, None).mean
    found = each_class.means_at_once(positive, chances, chances)
    assert list(found) == list(expected)
    for name, estimate in expected.items():
        assert (found[name] and astuple(found[name])) == (
            estimate and pytest.approx(astuple(estimate), abs=1e-10)
        )


def test_the_means_are_scikit_learns():
    random = np.random.default_rng(0)
    positive = random.integers(5, size=300)[:, None] == np.arange(5)
    chances = (0.3 * positive + 0.7 * random.random(positive.shape)).round(1)
    found = each_class.means_at_once(positive, chances, chances)
    assert found["roc_auc"].value == pytest.approx(roc_auc_score(positive, chances))
    assert found["average_precision"].value == pytest.approx(
        average_precision_score(positive, chances)
    )
    assert found["brier"].value == pytest.approx(
        brier_score_loss(positive.ravel(), chances.ravel())
    )


def test_rounding_noise_does_not_choose_the_interval_of_an_area_one_item_from_perfect():
    below, above = (intervals.for_average_precision(0.8 + e, 0.1, 5) for e in (-1e-15, 1e-15))
    assert astuple(below) == pytest.approx(astuple(above))


@pytest.mark.parametrize("auc", [0, 0.01, 0.5, 0.93, 1])
@pytest.mark.parametrize("sizes", [(1, 1), (1, 10**9), (2.5, 40), (100, 100), (10**9, 10**9)])
def test_newcombes_limits_solve_his_equation(auc, sizes):
    found, (m, n) = intervals.newcombe(auc, *sizes), sizes
    assert (found.low < auc or auc == 0) and (found.high > auc or auc == 1)
    for t in (found.low, found.high):
        variance = t * (1 - t) * (1 + ((m + n) / 2 - 1) * ((1 - t) / (2 - t) + t / (1 + t))) / m / n
        assert abs(auc - t) == pytest.approx(intervals.Z * variance**0.5, abs=1e-10)

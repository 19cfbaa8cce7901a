"""The calibration slope and intercept: logistic regressions of the label on a score's log odds."""

import numpy as np

from evalreport import counted
from evalreport.stats.binary_scores import norm
from evalreport.stats.intervals import Estimate, Z
from evalreport.stats.ranking import Floats
from evalreport.stats.sampling import SamplingDesign

_LEAST_CHANCE = 1e-9
"""A score of exactly 0 or 1 counts as this near to it."""
_CELL = 0.002
"""In a large sample, rows this close in log odds are fitted as one, which caps the fit's cost."""
_LARGE = 50_000
_MOST_STEPS = 100


def fit(sample: SamplingDesign, probabilities: Floats) -> tuple[Estimate | None, Estimate | None]:
    """The slope, and the intercept with the slope held at 1. Perfect scores have 1 and 0.

    There is no slope when the scores separate the classes, as it is then infinite. There is
    neither when most scores are exactly 0 or 1, which have no log odds.
    """
    certain = counted.where((probabilities == 0) | (probabilities == 1), sample.counts)
    if min(sample.units) < 2 or certain > sample.items / 2:
        return None, None
    chances = np.clip(probabilities, _LEAST_CHANCE, 1 - _LEAST_CHANCE)
    log_odds = np.log(chances / (1 - chances))
    if sample.items > _LARGE:
        cell = ((log_odds - log_odds.min()) / _CELL).astype(np.int64)
    else:
        cell = np.unique(log_odds, return_inverse=True)[1]
    rows = np.bincount(cell, sample.mass).astype(np.float64)
    held = rows > 0
    hits, summed = (
        np.bincount(cell, sample.weighted(values))[held].astype(np.float64)
        for values in (sample.positive.astype(np.float64), log_odds)
    )
    rows = rows[held]
    centres, place = summed / rows, (np.cumsum(held) - 1)[cell]

    def last_coefficient(columns: Floats, offset: Floats) -> Estimate | None:
        coefficients = _newton(columns, offset, hits, rows)
        if coefficients is None:
            return None
        fitted = _logistic(offset + columns @ coefficients)
        pull = columns @ np.linalg.inv(_information(columns, fitted, rows))[-1]
        se = norm(
            sample.influence_terms((sample.positive - fitted[place]) * pull[place], sample.items)
        )
        value = float(coefficients[-1])
        return Estimate(value, se, value - Z * se, value + Z * se) if se else None

    ones = np.ones((len(rows), 1))
    intercept = last_coefficient(ones, centres)
    positives, negatives = cell[sample.positive], cell[~sample.positive]
    if positives.min() >= negatives.max() or positives.max() <= negatives.min():
        return None, intercept
    return last_coefficient(np.column_stack([ones, centres]), np.zeros(len(rows))), intercept


def _newton(columns: Floats, offset: Floats, hits: Floats, rows: Floats) -> Floats | None:
    """The most likely coefficients, or None if they do not settle."""

    def likelihood(coefficients: Floats) -> float:
        log_odds = offset + columns @ coefficients
        return float(hits @ log_odds - rows @ np.logaddexp(0, log_odds))

    found = np.zeros(columns.shape[1])
    for _ in range(_MOST_STEPS):
        fitted = _logistic(offset + columns @ found)
        try:
            step = np.linalg.solve(
                _information(columns, fitted, rows), (hits - rows * fitted) @ columns
            )
        except np.linalg.LinAlgError:
            return None
        if np.abs(step).max() < 1e-6:
            return np.asarray(found + step, np.float64)
        # Far from the answer a whole step overshoots.
        while likelihood(found + step) < likelihood(found) and np.abs(step).max() > 1e-4:
            step /= 2
        found = found + step
    return None


def _information(columns: Floats, fitted: Floats, rows: Floats) -> Floats:
    return (columns.T * (rows * fitted * (1 - fitted))) @ columns


def _logistic(log_odds: Floats) -> Floats:
    return np.asarray(np.exp(-np.logaddexp(0, -log_odds)), np.float64)

"""Whether a difference is more than chance."""

import math
from collections.abc import Sequence

import numpy as np

from evalreport.stats.intervals import Z
from evalreport.stats.ranking import Sweep, roc_curve

LEVEL = 0.05


def p_value(difference: float, se: float | None) -> float | None:
    """Two-sided. A difference with no variance to judge it by has none; identical models have 1."""
    if se == 0 and abs(difference) < 1e-12:
        return 1.0
    return math.erfc(abs(difference) / se / math.sqrt(2)) if se else None


def holm(ps: Sequence[float | None]) -> list[float | None]:
    """Holm's (1979) adjustment, over the tests that could be made."""
    ranked = sorted((p, i) for i, p in enumerate(ps) if p is not None)
    adjusted: list[float | None] = [None] * len(ps)
    running = 0.0
    for rank, (p, i) in enumerate(ranked):
        adjusted[i] = running = min(1.0, max(running, p * (len(ranked) - rank)))
    return adjusted


def significant(ps: Sequence[float | None]) -> list[bool]:
    return [p is not None and p < LEVEL for p in holm(ps)]


def binomial_p(share: float, size: float, expected: float) -> float:
    """Two-sided, by the signed likelihood ratio with a continuity correction.

    Unlike the normal approximation this holds when only a few events are expected.
    """
    expected = min(max(expected, 1e-9), 1 - 1e-9)
    return _p_of_deviance(_deviance(share, size, expected))


def two_shares_p(first: tuple[float, float], second: tuple[float, float]) -> float:
    """The same test between two independent samples, each given as its share and its size."""
    pooled = sum(share * size for share, size in (first, second)) / (first[1] + second[1])
    if not 1e-9 < pooled < 1 - 1e-9:
        return 1.0
    return _p_of_deviance(_deviance(*first, pooled) + _deviance(*second, pooled))


def _deviance(share: float, size: float, expected: float) -> float:
    share = expected + math.copysign(max(abs(share - expected) - 0.5 / size, 0), share - expected)
    pairs = ((share, expected), (1 - share, 1 - expected))
    return 2 * size * sum(a * math.log(a / b) for a, b in pairs if a > 0)


def _p_of_deviance(deviance: float) -> float:
    return math.erfc(math.sqrt(max(deviance, 0) / 2))


def curves_cross(a: Sweep, b: Sweep, positives: float, negatives: float) -> bool:
    """Whether each is clearly above the other somewhere past the first ten false alarms."""
    if negatives < 20:
        return False
    rates = np.geomspace(10 / negatives, 0.95, 40)
    first, second = (np.interp(rates, *roc_curve(s)) for s in (a, b))
    margin = Z * np.sqrt((first * (1 - first) + second * (1 - second) + 2 / positives) / positives)
    margin = np.maximum(margin, 0.01)
    return bool((first - second > margin).any() and (second - first > margin).any())

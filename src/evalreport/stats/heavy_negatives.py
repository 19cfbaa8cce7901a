"""Average precision when each negative stands for many, as at a much lower prevalence.

The area then hangs on the few negatives with the very highest scores, and a variance that takes
every row's effect to be small is far too low: it calls equal models different in up to half of
all samples. The constants here were set by simulation (tests/benchmarks/interval_coverage.py).
"""

import numpy as np

from evalreport.stats.intervals import Estimate, between
from evalreport.stats.ranking import Floats, Sweep, average_precision

MORE, FEWER = 1.7, 1.0
"""Standard errors by which the count of negatives above each score is raised, and lowered."""
UNSEEN = 0.15
"""The share of one more top negative's squared effect that is added to a comparison's variance."""


def removal_influence(s: Sweep, one_negative: float) -> Floats:
    """The jackknife in closed form: the whole effect of removing a negative, per unit of weight."""
    flagged, found = s.tp + s.fp, np.diff(s.tp, prepend=0.0)
    without = np.maximum(flagged - one_negative, s.tp)
    gains = np.divide(found * s.tp, flagged * without, np.zeros(len(found)), where=found > 0)
    return np.asarray(-np.cumsum(gains[::-1])[::-1] / s.positives, np.float64)


def allowance(s: Sweep, value: float, one_negative: float, excess: float) -> tuple[Estimate, float]:
    """Limits for the area, and variance for a comparison.

    Both fade out with `excess`, the part of a negative's weight that is beyond a positive's.
    """

    def area(negatives: Floats) -> float:
        moved = s.fp + excess * (negatives * one_negative - s.fp)
        return average_precision(Sweep(s.scores, s.tp, np.maximum(moved, 1e-12))) or 0.0

    seen = s.fp / one_negative
    low, high = (area(seen + z**2 / 2 + z * np.sqrt(seen + z**2 / 4)) for z in (MORE, -FEWER))
    return between(value, low, high), UNSEEN * (value - area(seen + 1)) ** 2

"""Two models' false alarms along the stretch of their curves around one recall.

One threshold rests on the few positives next to it. Its neighbours on both sides steady it, and
still say nothing of far parts of the curves, where they may cross.
"""

from functools import reduce
from statistics import NormalDist, fmean

import numpy as np

from evalreport.stats import paired, policies
from evalreport.stats.intervals import Estimate
from evalreport.stats.operating_points import Curve
from evalreport.stats.paired import Linear
from evalreport.stats.policies import Rule

_NORMAL = NormalDist()
_STEPS = np.linspace(-0.5, 0.5, 7)
"""In normal deviates. Around a recall of 0.8, the stretch runs from 0.63 to 0.91."""
_PLACES_IN_AN_IMAGE = 1000
"""A detector has no negatives. Any large number gives its false alarms much the same scale."""


def gap(a: Curve, b: Curve, recall: float) -> Estimate | None:
    """`b` less `a`, in normal deviates of the false positive rate. None if there is no stretch."""
    if not 0 < recall < 1:
        return None
    first, second = (_height(curve, _NORMAL.inv_cdf(recall)) for curve in (a, b))
    return paired.difference(first, second) if first and second else None


def _height(curve: Curve, middle: float) -> Linear | None:
    """Of a straight line through the stretch, on the axes on which ROC curves are nearly so."""
    population = curve.population
    places = population.quoted_exposure * (1 if population.has_negatives else _PLACES_IN_AN_IMAGE)
    rules = [Rule("recall", _NORMAL.cdf(middle + step)) for step in _STEPS]
    cuts = [policies.pick(curve.scored.sweep, rule) for rule in rules]
    points = [curve.at(cut) for cut in cuts if cut is not None]
    xs = [_deviate(point.catches, population.quoted_positives) for point in points]
    ys = [_deviate(point.false_alarms, places) for point in points]
    if len({x.value for x in xs}) < 3:
        return None
    slope = float(np.polyfit([x.value for x in xs], [y.value for y in ys], 1)[0])
    heights = [y.plus(x.times(-slope)) for x, y in zip(xs, ys, strict=True)]
    mean = reduce(Linear.plus, heights).times(1 / len(heights))
    one_row = fmean(height.one_row for height in heights)  # The same row moves every point.
    return Linear(mean.value + slope * middle, mean.terms, one_row)


def _deviate(count: Linear, total: float) -> Linear:
    """With half a row added each way, so that none and all stay finite."""
    value = _NORMAL.inv_cdf((count.value + count.one_row / 2) / (total + count.one_row))
    scaled = count.times(1 / (total * _NORMAL.pdf(value)))
    return Linear(value, scaled.terms, scaled.one_row)

"""Two models' false alarms along the stretch of their curves around one recall.

One threshold rests on the few positives next to it. Its neighbours on both sides steady it, and
still say nothing of far parts of the curves, where they may cross.
"""

from functools import reduce
from itertools import compress
from statistics import NormalDist, fmean

import numpy as np

from evalreport.stats import paired, policies
from evalreport.stats.intervals import Estimate
from evalreport.stats.operating_points import Curve, Point
from evalreport.stats.paired import Linear
from evalreport.stats.policies import Rule

_NORMAL = NormalDist()
_STEPS = np.linspace(-0.5, 0.5, 7)
"""In normal deviates. Around a recall of 0.8, the stretch runs from 0.63 to 0.91."""
_FARTHEST = 0.5
"""How far, in normal deviates, a point may lie beyond the recall that it stands for."""
_PLACES_IN_AN_IMAGE = 1000
"""A detector has no negatives. Any large number gives its false alarms much the same scale."""


def gap(a: Curve, b: Curve, recall: float) -> Estimate | None:
    """`b` less `a`, in normal deviates of the false positive rate. None if there is no stretch."""
    if not 0 < recall < 1:
        return None
    middle = _NORMAL.inv_cdf(recall)
    points = [[_point_at(curve, middle + step) for step in _STEPS] for curve in (a, b)]
    reached = np.all([[point is not None for point in own] for own in points], axis=0)
    # A curve bends where it ends, so a line through one side of the middle would miss it.
    kept = reached & reached[::-1]
    first, second = (
        _height(curve, [point for point in compress(own, kept) if point], middle)
        for curve, own in zip((a, b), points, strict=True)
    )
    return paired.difference(first, second) if first and second else None


def _point_at(curve: Curve, deviate: float) -> Point | None:
    """None where the curve has ended, or where tied scores make it jump far past that recall."""
    cut = policies.pick(curve.scored.sweep, Rule("recall", _NORMAL.cdf(deviate)))
    if cut is None:
        return None
    point = curve.at(cut)
    found = _deviate(point.catches, curve.population.quoted_positives).value
    return point if found - deviate <= _FARTHEST else None


def _height(curve: Curve, points: list[Point], middle: float) -> Linear | None:
    """Of a straight line through the points, on the axes on which ROC curves are nearly so."""
    population = curve.population
    places = population.quoted_exposure * (1 if population.has_negatives else _PLACES_IN_AN_IMAGE)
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

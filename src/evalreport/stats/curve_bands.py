"""Limits for a curve's height at a given place along it.

An interval at a fixed threshold is too narrow for that, because where the threshold stands along
the curve is uncertain too. So the curve is also read at the limits of the horizontal measure, and
the two moves add in squares (Linnet's method).
"""

import math

import numpy as np

from evalreport.stats import intervals
from evalreport.stats.confusion_stats import SHARES, ConfusionStats
from evalreport.stats.intervals import Estimate
from evalreport.stats.ranking import Sweep

Place = tuple[float, Estimate]
"""A place along a curve, and the height there."""


def recall_at_fpr(s: Sweep, tally: ConfusionStats) -> Place | None:
    """At one threshold of the ROC curve. There is nothing to go by before the first false alarm."""
    recall, fpr = tally.share(*SHARES["recall"]), tally.share(*SHARES["fpr"])
    if not (recall and fpr and fpr.value):
        return None
    ends = np.array(_reach(tally, "fpr")) * s.negatives
    below, above = np.interp(ends, np.append(0, s.fp), np.append(0, s.tp)) / s.positives
    low = recall.value - math.hypot(recall.value - recall.low, recall.value - below)
    high = recall.value + math.hypot(recall.high - recall.value, above - recall.value)
    return fpr.value, intervals.between(recall.value, max(low, 0), min(high, 1))


def precision_at_recall(s: Sweep, tally: ConfusionStats, prevalence: float | None) -> Place | None:
    """Likewise for the PR curve, at `prevalence` or else as tested."""
    recall = tally.share(*SHARES["recall"])
    if not (recall and recall.value and tally.counts.fp):
        return None
    alarms = _alarms_per_positive(tally, prevalence)
    scale = alarms.value / tally.counts.fp
    fewer, more = (scale * _false_alarms_at(s, end) for end in _reach(tally, "recall"))
    # The moves add on the log scale, on which the curve is about straight.
    down = math.hypot(_log_ratio(alarms.value, alarms.low), _log_ratio(alarms.value, fewer))
    up = math.hypot(_log_ratio(alarms.high, alarms.value), _log_ratio(more, alarms.value))
    odds = math.log(recall.value / alarms.value)
    limits = (intervals.logistic(x) for x in (odds, odds - up, odds + down))
    return recall.value, intervals.between(*limits)


def _reach(tally: ConfusionStats, name: str) -> tuple[float, float]:
    """A rate's limits, each one item further out, as the curve moves in whole items."""
    limits, rate = tally.share(*SHARES[name]), tally.rate(*SHARES[name])
    assert limits and rate
    one_item = 1 / rate[1]
    return max(limits.low - one_item, 0), min(limits.high + one_item, 1)


def _alarms_per_positive(tally: ConfusionStats, prevalence: float | None) -> Estimate:
    """As tested, the mix of the classes is itself a sample."""
    if prevalence is None:
        share = tally.share("fp", "tp fp fn")
        assert share is not None
        return share.mapped(lambda part: part / max(1 - part, 1e-12))
    fpr = tally.share(*SHARES["fpr"])
    assert fpr is not None
    return fpr.mapped(lambda rate: rate * (1 - prevalence) / prevalence)


def _false_alarms_at(s: Sweep, recall: float) -> float:
    """Infinite at a recall that a detector's boxes do not reach."""
    tp, fp = s.reached
    return float(np.interp(recall * s.positives, tp, fp, right=math.inf))


def _log_ratio(larger: float, smaller: float) -> float:
    return math.log(max(larger / smaller, 1)) if smaller > 0 else math.inf

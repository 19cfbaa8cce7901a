"""The FROC curve: a detector's recall against its false alarms per image."""

import math

import numpy as np

from evalreport.measures import PER_IMAGE
from evalreport.stats import alarm_rate, intervals, policies
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.confusion_stats import SHARES
from evalreport.stats.intervals import Estimate
from evalreport.stats.ranking import Floats


def curve(scored: BinaryScores) -> tuple[Floats, Floats]:
    """False alarms per image and recall at each threshold, from one that reports nothing."""
    tp, fp = scored.sweep.reached
    return fp / _images(scored), tp / scored.sweep.positives


def recall_within(scored: BinaryScores, limit: float) -> Estimate:
    """The highest recall with at most `limit` false alarms per image.

    Where that threshold lies is uncertain too, so the curve is also read at the limits of the rate
    there, and the two moves add in squares (Linnet's method).
    """
    cut = policies.pick(scored.sweep, policies.Rule(PER_IMAGE.name, limit, images=_images(scored)))
    flagged = scored.scores >= (math.inf if cut is None else cut)
    recall = scored.sample.tally(flagged).share(*SHARES["recall"])
    assert recall is not None
    rate, (rates, recalls) = alarm_rate.Tally.of(scored, flagged).rate, curve(scored)
    # A rate that may truly be higher here puts the true threshold further back along the curve.
    ends = limit * rate.value / rate.high, limit + rate.high - rate.value
    below, above = recalls[np.searchsorted(rates, ends, side="right") - 1]
    low = recall.value - math.hypot(recall.value - recall.low, recall.value - below)
    high = recall.value + math.hypot(recall.high - recall.value, above - recall.value)
    return intervals.between(recall.value, max(low, 0), min(high, 1))


def _images(scored: BinaryScores) -> float:
    assert scored.images is not None
    return float(scored.images.sum())

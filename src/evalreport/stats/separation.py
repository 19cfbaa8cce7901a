"""Gini's coefficient and the Kolmogorov-Smirnov statistic: how far scores part the two classes."""

import math

import numpy as np

from evalreport.stats import intervals
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.intervals import Estimate, Z

_FOR_THE_SEARCH = math.sqrt(math.log(40) / 2) / (Z / 2)
"""Smirnov's 97.5% point for the widest gap between like classes, over that for one given gap."""


def gini(scored: BinaryScores) -> Estimate | None:
    if scored.roc_auc is None:
        return None
    auc = scored.roc_auc.estimate
    return Estimate(2 * auc.value - 1, auc.se and 2 * auc.se, 2 * auc.low - 1, 2 * auc.high - 1)


def ks(scored: BinaryScores) -> Estimate | None:
    """The most that recall exceeds the false positive rate. Scores that run backwards get 0.

    The widest of many gaps flatters, so the lower limit lies further out than one gap's would.
    """
    s = scored.corners
    if not s.has_both_classes:
        return None
    gaps = s.tp / s.positives - s.fp / s.negatives
    widest = int(np.argmax(gaps))
    value, tally = max(float(gaps[widest]), 0.0), scored.tally(float(s.scores[widest]))
    recall, fpr = tally.share("tp", "tp fn"), tally.share("fp", "fp tn")
    assert recall and fpr
    down = math.hypot(recall.value - recall.low, fpr.high - fpr.value)
    up = math.hypot(recall.high - recall.value, fpr.value - fpr.low)
    return intervals.between(value, max(value - _FOR_THE_SEARCH * down, 0), min(value + up, 1))

"""One tie-aware pass over sorted scores, from which every curve, area and count derives."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from evalreport.stats.confusion import Confusion, class_weights

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Indices = NDArray[np.int64]


@dataclass(frozen=True)
class Sweep:
    """What is flagged as the threshold falls through the distinct scores.

    `tp[i]` and `fp[i]` are the positives and negatives that score `scores[i]` or more. Labels
    1, 0, 1, 0 with scores .9, .7, .7, .2 give scores [.9, .7, .2], tp [1, 2, 2], fp [0, 1, 2].
    """

    scores: Floats
    tp: Floats
    fp: Floats

    @property
    def positives(self) -> float:
        return float(self.tp[-1])

    @property
    def negatives(self) -> float:
        return float(self.fp[-1])

    @cached_property
    def new_tp(self) -> Floats:
        """The positives that each threshold is the first to flag."""
        return steps(self.tp)

    @cached_property
    def new_fp(self) -> Floats:
        return steps(self.fp)

    @cached_property
    def reached(self) -> tuple[Floats, Floats]:
        """`tp` and `fp` from nothing flagged, as far as a threshold can go."""
        usable = np.isfinite(self.scores)
        return np.append(0, self.tp[usable]), np.append(0, self.fp[usable])

    @property
    def has_both_classes(self) -> bool:
        return self.positives > 0 and self.negatives > 0

    def confusion(self, threshold: float) -> Confusion:
        """The counts when `score >= threshold` is flagged."""
        flagged = len(self.scores) - int(np.searchsorted(self.scores[::-1], threshold))
        tp = float(self.tp[flagged - 1]) if flagged else 0.0
        fp = float(self.fp[flagged - 1]) if flagged else 0.0
        return Confusion(tp, fp, self.positives - tp, self.negatives - fp)

    def corners(self) -> "Sweep":
        """Without the thresholds inside a run of negatives. No curve or area needs those."""
        rises = np.concatenate([self.tp[:1] > 0, self.tp[1:] > self.tp[:-1], [True]])
        kept = np.flatnonzero(rises[:-1] | rises[1:])
        return Sweep(self.scores[kept], self.tp[kept], self.fp[kept])

    def at_prevalence(self, prevalence: float) -> "Sweep":
        """Every row re-weighted so that positives make up `prevalence`. Needs both classes."""
        up, down = class_weights(self.positives, self.negatives, prevalence)
        return Sweep(self.scores, self.tp * up, self.fp * down)


class Swept(Protocol):
    """What the influence of a row rests on: a `Sweep`, or several with a column each."""

    @property
    def tp(self) -> Floats: ...
    @property
    def fp(self) -> Floats: ...
    @property
    def new_tp(self) -> Floats: ...
    @property
    def new_fp(self) -> Floats: ...
    @property
    def positives(self) -> float | Floats: ...
    @property
    def negatives(self) -> float | Floats: ...


def steps(cumulative: Floats) -> Floats:
    added = cumulative.copy()
    added[1:] -= cumulative[:-1]
    return added


def sweep(positive: Flags, scores: Floats, weights: Floats | None = None) -> Sweep:
    """All arguments have one entry a row. At least one row must have a weight above 0."""
    order = np.argsort(scores)[::-1]
    return sweep_in_order(
        order if weights is None else order[weights[order] > 0], positive, scores, weights
    )


def sweep_in_order(
    order: Indices, positive: Flags, scores: Floats, weights: Floats | None
) -> Sweep:
    """Of the rows that `order` lists, from the highest score down."""
    ranked, hit = scores[order], positive[order]
    if weights is None:
        tp = np.cumsum(hit, dtype=np.float64)
        fp = np.arange(1.0, len(hit) + 1)
        fp -= tp
    else:
        weight = weights[order]
        tp, fp = np.cumsum(hit * weight), np.cumsum(~hit * weight)
    last_of_tie = np.append(ranked[1:] != ranked[:-1], True)
    if last_of_tie.all():
        return Sweep(ranked, tp, fp)
    return Sweep(ranked[last_of_tie], tp[last_of_tie], fp[last_of_tie])


def roc_curve(s: Sweep) -> tuple[Floats, Floats]:
    """False positive rate and recall, from (0, 0) to (1, 1). Needs both classes."""
    return np.append(0.0, s.fp / s.negatives), np.append(0.0, s.tp / s.positives)


def pr_curve(s: Sweep) -> tuple[Floats, Floats]:
    """Recall and precision. Each precision holds from the recall before it, so it starts at 0."""
    precision = s.tp / (s.tp + s.fp)
    return np.append(0.0, s.tp / s.positives), np.append(precision[0], precision)


def roc_auc(s: Sweep) -> float | None:
    """The trapezoid area: the chance that a positive outscores a negative, ties counting half."""
    if not s.has_both_classes:
        return None
    fpr, recall = roc_curve(s)
    # Summing the area above the curve makes a perfect ranking exactly 1.
    return max(0.0, 1 - float(np.trapezoid(1 - recall, fpr)))


def average_precision(s: Sweep) -> float | None:
    """The step sum of precision over recall. A trapezoid would flatter tied scores."""
    if not s.has_both_classes:
        return None
    recall, precision = pr_curve(s)
    return 1 - float(np.sum(np.diff(recall) * (1 - precision[1:])))


def roc_auc_influence(s: Swept, auc: float | Floats) -> tuple[Floats, Floats]:
    """How one more positive, or negative, at each score would move the area.

    These are the placement values of DeLong, DeLong and Clarke-Pearson (1988), centred and scaled.
    """
    beaten = 1 - (s.fp - s.new_fp / 2) / s.negatives
    beating = (s.tp - s.new_tp / 2) / s.positives
    return (beaten - auc) / s.positives, (beating - auc) / s.negatives


def average_precision_influence(s: Swept, ap: float | Floats) -> tuple[Floats, Floats]:
    """Likewise. A row changes the precision of every positive that scores no higher."""
    flagged = s.tp + s.fp
    pull = s.new_tp / flagged**2
    gain, loss = (np.cumsum((pull * count)[::-1], axis=0)[::-1] for count in (s.fp, s.tp))
    return (s.tp / flagged - ap + gain) / s.positives, -loss / s.positives


def average_precision_bias(s: Sweep, one_positive: float) -> float:
    """How much the area gains because each positive counts itself in its own precision."""
    return float(self_counted(s, one_positive).sum()) / s.positives


def self_counted(s: Swept, one_positive: float) -> Floats:
    """At each score, the precision that its positives owe to counting themselves."""
    flagged = s.tp + s.fp
    others = np.maximum(flagged - one_positive, one_positive)
    return s.new_tp * one_positive * s.fp / (flagged * others)

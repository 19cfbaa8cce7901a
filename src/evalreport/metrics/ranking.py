"""One tie-aware pass over sorted scores, from which every curve, area and count derives."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from evalreport.metrics.confusion import Confusion, class_weights

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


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

    @property
    def has_both_classes(self) -> bool:
        return self.positives > 0 and self.negatives > 0

    def confusion(self, threshold: float) -> Confusion:
        """The counts when `score >= threshold` is flagged."""
        flagged = len(self.scores) - int(np.searchsorted(self.scores[::-1], threshold))
        tp = float(self.tp[flagged - 1]) if flagged else 0.0
        fp = float(self.fp[flagged - 1]) if flagged else 0.0
        return Confusion(tp, fp, self.positives - tp, self.negatives - fp)

    def at_prevalence(self, prevalence: float) -> "Sweep":
        """Every row re-weighted so that positives make up `prevalence`. Needs both classes."""
        up, down = class_weights(self.positives, self.negatives, prevalence)
        return Sweep(self.scores, self.tp * up, self.fp * down)


def sweep(positive: Flags, scores: Floats, weights: Floats | None = None) -> Sweep:
    """All arguments have one entry a row. At least one row must have a weight above 0."""
    if weights is not None:
        counted = weights > 0
        positive, scores, weights = positive[counted], scores[counted], weights[counted]
    order = np.argsort(scores)[::-1]
    ranked, hit = scores[order], positive[order]
    weight = 1.0 if weights is None else weights[order]
    last_of_tie = np.append(ranked[1:] != ranked[:-1], True)
    return Sweep(
        ranked[last_of_tie],
        np.cumsum(hit * weight)[last_of_tie],
        np.cumsum(~hit * weight)[last_of_tie],
    )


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


def brier(s: Sweep, probabilities: Floats) -> float:
    """Mean squared error; `probabilities[i]` is the chance of positive that `scores[i]` means."""
    on_positives = np.diff(s.tp, prepend=0.0) * (1 - probabilities) ** 2
    on_negatives = np.diff(s.fp, prepend=0.0) * probabilities**2
    return float(np.sum(on_positives + on_negatives)) / (s.positives + s.negatives)

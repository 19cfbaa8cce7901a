"""The confusion matrix, and the measures that need nothing else."""

import math
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Confusion:
    """Counts at one threshold; sums of weights when rows are weighted."""

    tp: float
    fp: float
    fn: float
    tn: float

    @property
    def cells(self) -> tuple[float, float, float, float]:
        return self.tp, self.fp, self.fn, self.tn

    @property
    def positives(self) -> float:
        return self.tp + self.fn

    @property
    def negatives(self) -> float:
        return self.fp + self.tn

    @property
    def total(self) -> float:
        return self.positives + self.negatives

    def at_prevalence(self, prevalence: float) -> "Confusion":
        """The same rates within each class, at another share of positives. Needs both classes."""
        up, down = class_weights(self.positives, self.negatives, prevalence)
        return Confusion(self.tp * up, self.fp * down, self.fn * up, self.tn * down)


def class_weights(positives: float, negatives: float, prevalence: float) -> tuple[float, float]:
    """Factors for positives and negatives that give `prevalence` and keep the total."""
    total = positives + negatives
    return prevalence * total / positives, (1 - prevalence) * total / negatives


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole > 0 else None


def balanced_accuracy(c: Confusion) -> float | None:
    if not (c.positives and c.negatives):
        return None
    return (c.tp / c.positives + c.tn / c.negatives) / 2


def mcc(c: Confusion) -> float | None:
    """Matthews correlation; undefined when a row or a column of the matrix is empty."""
    margins = (c.positives, c.negatives, c.tp + c.fp, c.fn + c.tn)
    value = ratio(c.tp * c.tn - c.fp * c.fn, math.prod(map(math.sqrt, margins)))
    return None if value is None else max(-1.0, min(1.0, value))


def kappa(c: Confusion) -> float | None:
    """Cohen's. With one true class it is 0 whatever is decided, and so is left undefined."""
    if not (c.positives and c.negatives):
        return None
    unlike_by_luck = c.positives * (c.fn + c.tn) + c.negatives * (c.tp + c.fp)
    value = ratio(2 * (c.tp * c.tn - c.fp * c.fn), unlike_by_luck)
    return None if value is None else max(-1.0, min(1.0, value))


FORMULAS: dict[str, Callable[[Confusion], float | None]] = {
    "accuracy": lambda c: ratio(c.tp + c.tn, c.total),
    "balanced_accuracy": balanced_accuracy,
    "precision": lambda c: ratio(c.tp, c.tp + c.fp),
    "recall": lambda c: ratio(c.tp, c.positives),
    "fpr": lambda c: ratio(c.fp, c.negatives),
    "specificity": lambda c: ratio(c.tn, c.negatives),
    "npv": lambda c: ratio(c.tn, c.tn + c.fn),
    "f1": lambda c: ratio(2 * c.tp, 2 * c.tp + c.fp + c.fn),
    "mcc": mcc,
    "kappa": kappa,
    "flag_rate": lambda c: ratio(c.tp + c.fp, c.total),
    "lr_positive": lambda c: ratio(c.tp * c.negatives, c.fp * c.positives),
    "lr_negative": lambda c: ratio(c.fn * c.negatives, c.tn * c.positives),
}

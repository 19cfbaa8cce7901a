"""What a mean over classes must allow for when the classes have only a few items each.

`one` is what a typical item adds to a count. With hundreds in each class, none of this matters.
"""

import math
from collections.abc import Sequence
from statistics import harmonic_mean

import numpy as np

from evalreport.stats import confusion_stats
from evalreport.stats.confusion import FORMULAS, Confusion
from evalreport.stats.confusion_stats import SHARES, mask
from evalreport.stats.intervals import TOO_FEW, few_groups_factor
from evalreport.stats.ranking import Floats

_RATIOS = {
    name: (mask(SHARES[name][0]), mask(SHARES[name][1]))
    for name in ("recall", "precision", "fpr", "specificity", "npv")
} | {"f1": (mask("tp"), mask("tp") + mask("fp fn") / 2)}
"""What tp, fp, fn and tn each add above the line, and below it."""
_BIASED = ("f1", "mcc", "kappa")
"""The others are shares, or sums of shares, and are right on average."""


def gradients(name: str, classes: Sequence[Confusion], one: float) -> Floats:
    """Classes x cells: how one more item would move the class's measure.

    A class that is picked once has a precision of 0 or 1, on which its item seems to have no
    influence. So a ratio is taken to have one more success and one more failure, and an item less.
    Any other measure is widened as recall is by that missing item.
    """
    if name == "balanced_accuracy":
        return (gradients("recall", classes, one) + gradients("specificity", classes, one)) / 2
    part, whole = _RATIOS.get(name, _RATIOS["recall"])
    cells = np.array([counts.cells for counts in classes])
    size = cells @ whole[:, None]
    item = np.minimum(one, size)
    less_one = np.maximum(size - item, item)
    if name not in _RATIOS:
        plain = [confusion_stats.gradient(name, counts) for counts in classes]
        return np.asarray(np.array(plain) * size / less_one)
    share = (cells @ part[:, None] + item) / (size + 2 * item)
    return np.asarray((part - share * whole) / less_one)


def mean_bias(name: str, classes: Sequence[Confusion], one: float) -> float:
    """How high the mean runs, by the jackknife. Luck cancels out in a mean, but this does not."""
    if name not in _BIASED:
        return 0.0
    formula, total = FORMULAS[name], 0.0
    for counts in classes:
        value = formula(counts) or 0.0
        for place, count in enumerate(counts.cells):
            if item := min(one, count):
                cells = list(counts.cells)
                cells[place] -= item
                without = formula(Confusion(*cells))
                total += 0 if without is None else count / item * (without - value)
    return total / len(classes)


def luck(gaps: Sequence[float], support: Sequence[float]) -> float:
    """For the gap between two means, from each class's gap and its independent positives.

    A rare class's few items cannot show how much it varies, so its whole gap may be luck.
    """
    rare = (gap for gap, size in zip(gaps, support, strict=True) if size < TOO_FEW)
    return math.hypot(*rare) / max(len(gaps), 1)


def widening(support: Sequence[float]) -> float:
    """As in a t test. The smaller classes bring most of the variance, and so count most."""
    sizes = [size for size in support if TOO_FEW <= size < math.inf]
    return math.sqrt(few_groups_factor(harmonic_mean(sizes))) if sizes else 1.0

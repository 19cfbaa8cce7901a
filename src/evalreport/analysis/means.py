"""Means over classes, with intervals that allow for classes sharing items or images."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np

from evalreport.measures import MEASURES
from evalreport.stats import intervals, small_classes
from evalreport.stats.binary_scores import Area, norm
from evalreport.stats.confusion import Confusion
from evalreport.stats.confusion_stats import Estimates
from evalreport.stats.ranking import Floats


@dataclass(frozen=True)
class AreaOfClasses(Area):
    """A mean over classes."""

    parts: Sequence[Area] = ()
    """Each class's own, without its influence terms."""


class MeanArea:
    """Takes the classes one at a time, so that memory does not grow with their number."""

    def __init__(self, areas: Sequence[Area | None] = ()) -> None:
        self._parts: list[Area] = []
        self._terms: Floats | None = None
        for area in areas:
            self.add(area)

    def add(self, area: Area | None) -> None:
        if area:
            self._parts.append(Area(area.estimate, None, bias=area.bias, support=area.support))
            if area.influence_terms is not None:
                self._terms = area.influence_terms + (0 if self._terms is None else self._terms)

    def result(self) -> AreaOfClasses | None:
        if not (parts := self._parts):
            return None
        terms = None if self._terms is None else self._terms / len(parts)
        mean = intervals.mean([p.estimate for p in parts], None if terms is None else norm(terms))
        if len(parts) > 1:  # A lone class's interval has this room already.
            mean = mean.lowered(fmean(part.bias for part in parts))
        return AreaOfClasses(mean, terms, parts=parts)


@dataclass(frozen=True)
class Classes:
    """Each class's decisions, and their measures."""

    counts: Sequence[Confusion]
    estimates: Sequence[Estimates]
    one_item: float
    """What a typical item adds to a count."""

    def defined(self, name: str) -> dict[int, intervals.Estimate]:
        """A mean is over the classes that have positives and for which the measure is defined."""
        each = enumerate(zip(self.counts, self.estimates, strict=True))
        return {k: e for k, (counts, own) in each if counts.positives and (e := own[name])}

    def gradient(self, name: str) -> Floats:
        """How one more item in each cell of each class would move the mean."""
        among, gradient = list(self.defined(name)), np.zeros((len(self.counts), 4))
        if among:
            counts = [self.counts[k] for k in among]
            gradient[among] = small_classes.gradients(name, counts, self.one_item) / len(among)
        return gradient


def of_measures(
    names: Sequence[str],
    classes: Classes,
    influence_terms: Callable[[Floats], Floats],
) -> Estimates:
    """`influence_terms` takes the mean's gradient, classes x (tp, fp, fn, tn)."""
    means: Estimates = dict.fromkeys(names)
    for name in names:
        if parts := classes.defined(name):
            se = norm(influence_terms(classes.gradient(name)))
            mean = intervals.mean([*parts.values()], se, MEASURES[name].lowest)
            counts = [classes.counts[k] for k in parts]
            bias = small_classes.mean_bias(name, counts, classes.one_item) if len(parts) > 1 else 0
            limits = (mean.low - bias, mean.high - bias)
            low, high = np.clip(limits, MEASURES[name].lowest, 1).tolist()
            means[name] = mean.covering(replace(mean, low=low, high=high))
    return means

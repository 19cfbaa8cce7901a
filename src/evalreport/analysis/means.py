"""Means over classes, with intervals that allow for classes sharing items or images."""

from collections.abc import Callable, Sequence

import numpy as np

from evalreport.measures import MEASURES
from evalreport.stats import confusion_stats, intervals
from evalreport.stats.binary_scores import Area, norm
from evalreport.stats.confusion import Confusion
from evalreport.stats.confusion_stats import Estimates
from evalreport.stats.ranking import Floats

Gradient = Callable[[str, Confusion], list[float]]
"""How one more item in each cell would move a measure of one class."""


class MeanArea:
    """Takes the classes one at a time, so that memory does not grow with their number."""

    def __init__(self, areas: Sequence[Area | None] = ()) -> None:
        self._parts: list[intervals.Estimate] = []
        self._terms: Floats | None = None
        for area in areas:
            self.add(area)

    def add(self, area: Area | None) -> None:
        if area:
            self._parts.append(area.estimate)
            if area.influence_terms is not None:
                self._terms = area.influence_terms + (0 if self._terms is None else self._terms)

    def result(self) -> Area | None:
        if not self._parts:
            return None
        terms = None if self._terms is None else self._terms / len(self._parts)
        return Area(intervals.mean(self._parts, None if terms is None else norm(terms)), terms)


def of_measures(
    names: Sequence[str],
    counts: Sequence[Confusion],
    estimates: Sequence[Estimates],
    influence_terms: Callable[[Floats], Floats],
    of_one: Gradient = confusion_stats.gradient,
) -> Estimates:
    """Over the classes that have positives and for which the measure is defined.

    `influence_terms` takes the mean's gradient, classes x (tp, fp, fn, tn).
    """
    means: Estimates = {}
    for name in names:
        parts = _defined(name, counts, estimates)
        means[name] = None
        if parts:
            se = norm(influence_terms(_gradient(name, counts, list(parts), of_one)))
            means[name] = intervals.mean([*parts.values()], se, MEASURES[name].lowest)
    return means


def gradient_of(
    name: str,
    counts: Sequence[Confusion],
    estimates: Sequence[Estimates],
    of_one: Gradient = confusion_stats.gradient,
) -> Floats:
    """How one more item in each cell of each class would move the mean."""
    return _gradient(name, counts, list(_defined(name, counts, estimates)), of_one)


def _gradient(name: str, counts: Sequence[Confusion], among: list[int], of_one: Gradient) -> Floats:
    gradient = np.zeros((len(counts), 4))
    if among:
        gradient[among] = np.divide([of_one(name, counts[k]) for k in among], len(among))
    return gradient


def _defined(
    name: str, counts: Sequence[Confusion], estimates: Sequence[Estimates]
) -> dict[int, intervals.Estimate]:
    return {k: e for k, own in enumerate(estimates) if counts[k].positives and (e := own[name])}

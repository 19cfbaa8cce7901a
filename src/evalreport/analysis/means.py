"""Means over classes, with intervals that allow for classes sharing items or images."""

from collections.abc import Callable, Sequence

import numpy as np

from evalreport.metrics import intervals, tally
from evalreport.metrics.confusion import Confusion
from evalreport.metrics.ranking import Floats
from evalreport.metrics.scored import Area, norm
from evalreport.metrics.tally import Estimates


class MeanArea:
    """Takes the classes one at a time, so that only one spread is held however many there are."""

    def __init__(self, areas: Sequence[Area | None] = ()) -> None:
        self._parts: list[intervals.Estimate] = []
        self._spread: Floats | None = None
        for area in areas:
            self.add(area)

    def add(self, area: Area | None) -> None:
        if area:
            self._parts.append(area.estimate)
            if area.spread is not None:
                self._spread = area.spread + (0 if self._spread is None else self._spread)

    def result(self) -> Area | None:
        if not self._parts:
            return None
        spread = None if self._spread is None else self._spread / len(self._parts)
        return Area(intervals.mean(self._parts, None if spread is None else norm(spread)), spread)


def of_measures(
    names: Sequence[str],
    counts: Sequence[Confusion],
    estimates: Sequence[Estimates],
    spread: Callable[[Floats], Floats],
) -> Estimates:
    """Over the classes that have positives and for which the measure is defined.

    `spread` takes the mean's gradient, classes x (tp, fp, fn, tn).
    """
    means: Estimates = {}
    for name in names:
        parts = {
            k: e for k, own in enumerate(estimates) if counts[k].positives and (e := own[name])
        }
        gradient = np.zeros((len(counts), 4))
        for k in parts:
            gradient[k] = tally.gradient(name, counts[k]) / len(parts)
        floor = -1 if name == "mcc" else 0
        means[name] = (
            intervals.mean([*parts.values()], norm(spread(gradient)), floor) if parts else None
        )
    return means

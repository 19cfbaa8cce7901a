"""What one set of yes-or-no decisions comes to: for each label, on average, and all together."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from evalreport.analysis import means
from evalreport.measures import MEASURES, STANDARD
from evalreport.stats import confusion_stats
from evalreport.stats.confusion import Confusion
from evalreport.stats.confusion_stats import ConfusionStats, Estimates
from evalreport.stats.paired import Denominator, Linear
from evalreport.stats.ranking import Flags, Floats
from evalreport.tasks.multilabel.pairs import Items

_AVERAGED = [measure.name for measure in STANDARD if measure.needs == "threshold"]
_RATIOS = {
    "recall": np.array([[1, 0, 0, 0], [1, 0, 1, 0]]),
    "precision": np.array([[1, 0, 0, 0], [1, 1, 0, 0]]),
    "f1": np.array([[1, 0, 0, 0], [1, 0.5, 0.5, 0]]),
}
"""What tp, fp, fn and tn each add above the line, and below it."""


@dataclass(frozen=True)
class Decided:
    """The labels that a model gave to some items."""

    items: Items
    given: Flags
    """Labels x items."""

    @cached_property
    def _each(self) -> tuple[list[Confusion], list[Estimates]]:
        counts, estimates = [], []
        for sample, given in zip(self.items.of_each_label, self.given, strict=True):
            tally = sample.tally(given)
            counts.append(tally.counts)
            estimates.append(confusion_stats.measures(tally))
        return counts, estimates

    @property
    def counts(self) -> list[Confusion]:
        return self._each[0]

    @property
    def by_label(self) -> list[Estimates]:
        return self._each[1]

    @cached_property
    def tally(self) -> ConfusionStats:
        return self.items.pooled.tally(self.given.ravel())

    @cached_property
    def pooled(self) -> Estimates:
        return confusion_stats.measures(self.tally)

    @cached_property
    def is_exact(self) -> Flags:
        return np.asarray((self.given == self.items.truth).all(axis=0))

    @cached_property
    def overall(self) -> Estimates:
        """The means over the labels, and the two measures of the whole."""
        found = means.of_measures(
            _AVERAGED, self.counts, self.by_label, self._influence_terms, self._gradient
        )
        exact = self.items.sample.tally(self.is_exact).share("tp", "tp fn")
        return found | {"exact_match": exact, "pooled_f1": self.pooled["f1"]}

    @cached_property
    def _cells(self) -> NDArray[np.uint8]:
        return 2 * (~self.given).astype(np.uint8) + ~self.items.truth  # tp, fp, fn, tn

    def _gradient(self, name: str, counts: Confusion) -> list[float]:
        """As if the label had one more success and one more failure, and one item were left out.

        A label that is given once has a precision of 0 or 1, on which its item seems to have no
        influence. That would hide how one odd item moves many rare labels together.
        """
        if name not in _RATIOS:
            return confusion_stats.gradient(name, counts)
        part, whole = _RATIOS[name]
        cells = np.array([counts.tp, counts.fp, counts.fn, counts.tn])
        size = float(whole @ cells)
        one = min(self.items.sample.typical_weight, size)
        share = (part @ cells + one) / (size + 2 * one)
        return list((part - share * whole) / max(size - one, one))

    def _influence_terms(self, gradient: Floats) -> Floats:
        """An item's labels go together, so their influences are added before any is squared."""
        sample, moved = self.items.sample, np.zeros(len(self.items.sample))
        for of_label, cells in zip(gradient, self._cells, strict=True):
            moved += of_label[cells]
        return sample.influence_terms(moved, max(sample.units))

    def linear(self, name: str) -> Linear | None:
        """One of `overall`, in the form that a paired test needs."""
        sample, estimate = self.items.sample, self.overall[name]
        if estimate is None:
            return None
        if name == "exact_match":
            everything = Denominator.of_all(sample)
            return everything.rate(sample.by_unit(self.is_exact.astype(np.float64)))
        if MEASURES[name].is_of_the_whole:
            gradient = np.tile(
                confusion_stats.gradient("f1", self.tally.counts), (len(self.given), 1)
            )
        else:
            gradient = means.gradient_of(name, self.counts, self.by_label, self._gradient)
        one_row = sample.typical_weight * float(np.abs(gradient).max(axis=1).mean())
        return Linear(estimate.value, self._influence_terms(gradient), one_row)

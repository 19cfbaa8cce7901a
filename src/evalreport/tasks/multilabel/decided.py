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
        found = means.of_measures(_AVERAGED, self._labels, self._influence_terms)
        exact = self.items.sample.tally(self.is_exact).share("tp", "tp fn")
        return found | {"exact_match": exact, "pooled_f1": self.pooled["f1"]}

    @cached_property
    def _cells(self) -> NDArray[np.uint8]:
        return 2 * (~self.given).astype(np.uint8) + ~self.items.truth  # tp, fp, fn, tn

    @property
    def _labels(self) -> means.Classes:
        return means.Classes(self.counts, self.by_label, self.items.sample.typical_weight)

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
            gradient = self._labels.gradient(name)
        one_row = sample.typical_weight * float(np.abs(gradient).max(axis=1).mean())
        return Linear(estimate.value, self._influence_terms(gradient), one_row)

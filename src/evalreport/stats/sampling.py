"""How the rows came to be in the test set, which decides how much they can tell."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evalreport import counted
from evalreport.counted import Repeats
from evalreport.stats import heavy_positives, leverage
from evalreport.stats.confusion import Confusion
from evalreport.stats.confusion_stats import ConfusionStats
from evalreport.stats.intervals import t_over_z
from evalreport.stats.ranking import Flags, Floats, Indices


@dataclass(frozen=True)
class SamplingDesign:
    """Which rows are positive, and how the rows were drawn."""

    positive: Flags
    weights: Floats | None = None
    """Sampling weights, all above 0. Their scale changes no interval."""
    groups: Indices | None = None
    """Rows of one group may be alike in any way; groups are independent."""
    unseen_weight: float = 0.0
    """If the weights follow the score: what a positive that the sample lacks would weigh, as a
    share of the weight of a negative with its score."""
    counts: Repeats = None
    """How many identical items each row stands for. Each has the row's weight and group."""
    counts_groups: bool = False
    """The items are instead each in a group of their own, as a group is one item's decisions."""
    folds: Indices | None = None
    """Each row's fold, if the rows were dealt beforehand."""

    def __len__(self) -> int:
        return len(self.positive)

    @property
    def is_plain(self) -> bool:
        return self.weights is None and self.groups is None

    @property
    def items(self) -> int:
        return counted.size(self, self.counts)

    @cached_property
    def mass(self) -> Floats | None:
        """What each row's items weigh together, unless that is 1 throughout."""
        return self.counts if self.weights is None else counted.times(self.weights, self.counts)

    @cached_property
    def copies(self) -> Repeats:
        """How many independent units, all alike, each row or each group stands for."""
        if self.groups is None or self.counts is None:
            return self.counts
        if not self.counts_groups:
            return None
        least = np.full(self._slots(1), np.inf)
        np.minimum.at(least, self.groups, self.counts)  # A row may be several of its decisions.
        return np.where(np.isinf(least), 1, least)

    @property
    def all_units(self) -> int:
        """How many independent items or groups there are."""
        return (
            self.items if self.groups is None else counted.size(range(self._slots(1)), self.copies)
        )

    def keep(self, rows: Flags | Indices | slice) -> "SamplingDesign":
        return SamplingDesign(
            self.positive[rows],
            None if self.weights is None else self.weights[rows],
            None if self.groups is None else np.unique(self.groups[rows], return_inverse=True)[1],
            self.unseen_weight,
            counted.keep(self.counts, rows),
            self.counts_groups,
            None if self.folds is None else self.folds[rows],
        )

    def of_decisions(
        self, positive: Flags, item: Indices, each: Repeats = None
    ) -> "SamplingDesign":
        """A row for each of several decisions about each item. An item's rows are a group.

        With `each`, a row is that many decisions, and every item has a row that is just one.
        """
        return SamplingDesign(
            positive,
            None if self.weights is None else self.weights[item],
            item if self.groups is None else self.groups[item],
            counts=each if self.counts is None else counted.times(self.counts[item], each),
            counts_groups=self.groups is None and self.counts is not None,
            folds=None if self.folds is None else self.folds[item],
        )

    def in_view_of(self, models: Iterable[Floats]) -> "SamplingDesign":
        """The same, having checked whether any of these models' scores decided the weights."""
        if self.weights is None:
            return self
        found = [
            heavy_positives.relative_weight(self.positive, self.weights, s, self.counts)
            for s in models
        ]
        return replace(self, unseen_weight=max(found, default=0.0))

    @property
    def typical_weight(self) -> float:
        """That of the row which a random unit of weight belongs to."""
        return 1.0 if self.weights is None else float(np.average(self.weights, weights=self.mass))

    def weighted(self, values: Floats) -> Floats:
        """What each row's items add to a total."""
        return values if self.mass is None else values * self.mass

    def terms_if_independent(self, influence: Floats) -> Floats:
        return leverage.as_terms(self.weighted(influence), self.counts)

    def by_unit(self, values: Floats) -> Floats:
        """Weighted, and summed within each group."""
        weighted = self.weighted(values)
        return weighted if self.groups is None else _sums(self.groups, weighted)

    @cached_property
    def units(self) -> tuple[int, int]:
        """How many independent rows or groups hold positives, and how many hold negatives."""
        if self.groups is None:
            positives = counted.where(self.positive, self.counts)
            return positives, self.items - positives
        positives, negatives = (counted.where(own > 0, self.copies) for own in self._rows_by_group)
        return positives, negatives

    @property
    def _rows_by_group(self) -> Floats:
        assert self.groups is not None
        return _sums(2 * self.groups + ~self.positive, None, self._slots(2)).reshape(-1, 2).T

    def influence_terms(self, influence: Floats, units: int | None = None) -> Floats:
        """From each row's influence on an estimate, terms whose squares sum to its variance.

        These terms subtract and average as their estimates do, which gives paired tests and means.

        A group's leverage is its share of each class that has any influence, and the class in
        fewer groups sets the degrees of freedom. Give `units` for a mean over all rows, which rests
        on at most that many groups: the leverage is then the share of all rows.
        """
        if self.groups is None:
            return self.terms_if_independent(influence)
        by_class = _sums(2 * self.groups + ~self.positive, self.weighted(influence), self._slots(2))
        rounding = 1e-12 * np.abs(by_class).max(initial=0)
        parts = [
            (summed, sizes)
            for summed, sizes in zip(by_class.reshape(-1, 2).T, self._group_sizes, strict=True)
            if (np.abs(summed) > rounding).any()
        ]
        if units is not None and len(parts) != 1:
            parts = [(self.by_unit(influence), self._group_sizes.sum(axis=0))]
        if not parts:
            return self.by_unit(influence)
        groups = min(leverage.effective_groups(sizes, self.copies) for _, sizes in parts)
        terms = np.sum(
            [leverage.corrected(summed, sizes, self.copies) for summed, sizes in parts], axis=0
        )
        return np.asarray(terms * t_over_z(min(groups, units or groups)), np.float64)

    def _slots(self, per_group: int) -> int:
        assert self.groups is not None
        return per_group * (int(self.groups.max(initial=0)) + 1)

    @cached_property
    def _group_sizes(self) -> Floats:
        """2 x groups: the weight of each group's positives, and of its negatives."""
        assert self.groups is not None
        sums = _sums(2 * self.groups + ~self.positive, self.mass, self._slots(2))
        return np.ascontiguousarray(sums.reshape(-1, 2).T)

    def tally(self, flagged: Flags) -> ConfusionStats:
        cell = 2 * (~flagged).astype(np.uint8) + ~self.positive  # tp, fp, fn, tn
        counts = Confusion(*_sums(cell, self.mass, 4).tolist())
        squares = None if self.weights is None else _sums(cell, self.weighted(self.weights), 4)
        by_group = None
        if self.groups is not None:
            by_group = _sums(4 * self.groups + cell, self.mass, self._slots(4)).reshape(-1, 4)
        unseen_miss = 0.0
        if self.unseen_weight and self.weights is not None:
            heaviest = self.weights.max(where=cell == 3, initial=0) * self.unseen_weight
            unseen_miss = float(self.weights.max(where=cell == 2, initial=heaviest))
        return ConfusionStats(counts, squares, by_group, unseen_miss, self.copies)

    def sizes(self, design_effect: float | None) -> tuple[float, float]:
        """How many plain positives and negatives these are worth; None assumes the worst."""
        tally = self._everything_flagged
        if design_effect is None:
            return tally.kish("tp", grouped=True), tally.kish("fp", grouped=True)
        positives, negatives = (
            max(
                tally.kish(cell, grouped=False) / max(design_effect, 1),
                tally.kish(cell, grouped=True),
            )
            for cell in ("tp", "fp")
        )
        return positives, negatives

    @cached_property
    def _everything_flagged(self) -> ConfusionStats:
        if self.is_plain:
            return ConfusionStats(Confusion(float(self.units[0]), float(self.units[1]), 0.0, 0.0))
        return self.tally(np.ones(len(self), bool))


def _sums(bins: NDArray[np.integer[Any]], values: Floats | None, size: int = 0) -> Floats:
    return np.asarray(np.bincount(bins, values, size), np.float64)

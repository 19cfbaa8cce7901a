"""One model's scores on a sample: its areas, their intervals, and its counts at any threshold."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from evalreport.stats import heavy_negatives, heavy_positives, intervals, ranking
from evalreport.stats.confusion import class_weights
from evalreport.stats.confusion_stats import ConfusionStats
from evalreport.stats.intervals import Estimate
from evalreport.stats.ranking import Floats, Indices, Sweep
from evalreport.stats.sampling import SamplingDesign

NOISE = 1e-12


@dataclass(frozen=True)
class Area:
    """The area under a curve, with what a paired test of it needs."""

    estimate: Estimate
    influence_terms: Floats | None
    """As SamplingDesign gives them. None when a class has one member, which gives no variance."""
    unseen: float = 0.0
    """Variance that the rows cannot show. Pairing removes it only as far as two models agree."""
    bias: float = 0.0
    """How high the value runs in a small class. Luck cancels out in a mean, but this does not."""
    support: float = math.inf
    """The independent positives, if the influence terms are only as good as those are many."""


def estimate_of(area: Area | None) -> Estimate | None:
    return area.estimate if area else None


def norm(terms: Floats) -> float:
    length = math.sqrt(np.einsum("i,i", terms, terms))
    return length if length > NOISE else 0.0


@dataclass(frozen=True)
class BinaryScores:
    """One model's score for each row of a two-class sample."""

    sample: SamplingDesign
    scores: Floats
    """Higher means positive. Minus infinity is a positive that no threshold can catch."""
    images: Floats | None = None
    """For a detector: the number of images in each group, even in one that has no row."""
    classes: Indices | None = None
    """Each row's class, where the rows are of several that are counted together."""

    @cached_property
    def order(self) -> Indices:
        return np.argsort(self.scores)[::-1]

    @cached_property
    def sweep(self) -> Sweep:
        return self.sweep_of(self.order)

    @cached_property
    def corners(self) -> Sweep:
        return self.sweep.corners()

    def sweep_of(self, order: Indices) -> Sweep:
        return ranking.sweep_in_order(order, self.sample.positive, self.scores, self.sample.mass)

    def keep(self, rows: Indices) -> "BinaryScores":
        return BinaryScores(self.sample.keep(rows), self.scores[rows])

    def tally(self, threshold: float) -> ConfusionStats:
        if self.sample.is_plain:
            return ConfusionStats(self.sweep.confusion(threshold))
        return self.sample.tally(self.scores >= threshold)

    @cached_property
    def _cells(self) -> NDArray[np.int32]:
        """For each row, its corner, counted on from the last corner if the row is negative."""
        corners, order = self.corners, self.order
        if self.sample.mass is None:
            ends = (corners.tp + corners.fp).astype(np.int64)
        else:
            ends = np.searchsorted(-self.scores[order], -corners.scores, side="right")
        cells = np.empty(len(order), np.int32)
        cells[order] = np.repeat(np.arange(len(ends), dtype=np.int32), np.diff(ends, prepend=0))
        return np.add(cells, len(ends), out=cells, where=~self.sample.positive)

    def _by_row(self, on_positives: Floats, on_negatives: Floats) -> tuple[Floats, Floats]:
        """From each corner's influence, the mean and root mean square over each row's items."""
        alike = np.concatenate([on_positives, on_negatives])[self._cells]
        return alike, alike

    def _uncertainty(
        self, influences: tuple[Floats, Floats]
    ) -> tuple[Floats | None, float | None, tuple[float, float]]:
        """The influence terms, the standard error, and the effective sizes of the classes."""
        sample = self.sample
        if min(sample.units) < 2:
            return None, None, sample.sizes(None)
        unbiased = [math.sqrt(n / (n - 1)) if sample.groups is None else 1 for n in sample.units]
        by_row, if_alone = self._by_row(*(u * k for u, k in zip(influences, unbiased, strict=True)))
        terms = sample.influence_terms(by_row)
        se = norm(terms)
        effect = (
            1.0
            if sample.groups is None
            else se and (se / norm(sample.terms_if_independent(if_alone))) ** 2
        )
        return terms, se, sample.sizes(effect if se else None)

    @cached_property
    def _sizes(self) -> tuple[float, float]:
        """The effective sizes of the classes, with ROC AUC showing how alike a group's rows are."""
        if self.sample.groups is None:
            return self.sample.sizes(1.0)
        return self._uncertainty(
            ranking.roc_auc_influence(self.corners, ranking.roc_auc(self.corners) or 0)
        )[2]

    @cached_property
    def roc_auc(self) -> Area | None:
        value = ranking.roc_auc(self.corners)
        if value is None:
            return None
        terms, se, sizes = self._uncertainty(ranking.roc_auc_influence(self.corners, value))
        estimate = intervals.for_roc_auc(value, se, *sizes)
        s = self.corners
        negatives_above = (s.fp - s.new_fp / 2) / s.negatives
        area = Area(estimate, terms, support=self.sample.units[0])
        return self._with_unseen_positives(area, negatives_above)

    def _with_unseen_positives(self, area: Area, losses: Floats) -> Area:
        """`losses` has, for each corner, how far a positive there falls short of an area of 1."""
        sample = self.sample
        if not sample.unseen_weight or sample.weights is None:
            return area
        low, unseen = heavy_positives.allowance(
            sample.positive,
            sample.weights,
            np.tile(losses, 2)[self._cells],
            sample.unseen_weight,
            sample.counts,
        )
        estimate = replace(area.estimate, low=min(area.estimate.low, low))
        return replace(area, estimate=estimate, unseen=area.unseen + unseen)

    def average_precision(self, prevalence: float | None = None) -> Area | None:
        own = self.corners
        if not own.has_both_classes:
            return None
        s = own if prevalence is None else own.at_prevalence(prevalence)
        value = ranking.average_precision(s)
        assert value is not None
        on_positives, on_negatives = ranking.average_precision_influence(s, value)
        positives, negatives = self._sizes
        one_positive, one_negative = s.positives / positives, s.negatives / negatives
        if prevalence is not None:
            if one_negative > one_positive:
                on_negatives = heavy_negatives.removal_influence(s, one_negative)
            # The mix is then given, so only a row's difference from its own class counts.
            up, down = class_weights(own.positives, own.negatives, prevalence)
            on_positives = up * _centred(on_positives, own.tp)
            on_negatives = down * _centred(on_negatives, own.fp)
        terms, se, (positives, _) = self._uncertainty((on_positives, on_negatives))
        bias = ranking.average_precision_bias(s, one_positive)
        estimate = intervals.for_average_precision(value, se, positives).lowered(bias)
        area = Area(estimate, terms, bias=bias, support=self.sample.units[0])
        excess = 1 - one_positive / one_negative
        if excess >= 1e-9:
            limits, unseen = heavy_negatives.allowance(s, value, one_negative, excess)
            area = replace(area, estimate=estimate.covering(limits), unseen=unseen)
        return self._with_unseen_positives(area, s.fp / (s.tp + s.fp))

    def brier(self, probabilities: Floats, prevalences: list[float | None]) -> list[Estimate]:
        """`probabilities` has each row's chance of being positive. None is the mix as tested."""
        sample, totals = self.sample, (self.sweep.positives, self.sweep.negatives)
        loss = np.subtract(probabilities, sample.positive)
        loss *= loss
        means = [
            total and float(sample.weighted(loss).sum(where=side)) / total
            for side, total in zip((sample.positive, ~sample.positive), totals, strict=True)
        ]
        found, influence = [], np.empty_like(loss)
        for prevalence in prevalences:
            share = totals[0] / sum(totals) if prevalence is None else prevalence
            value = share * means[0] + (1 - share) * means[1]
            # At a given mix, only a row's difference from its own class counts.
            centre = (value, value) if prevalence is None else means
            up, down = (
                part / (total or 1) for part, total in zip((share, 1 - share), totals, strict=True)
            )
            np.multiply(np.subtract(loss, centre[1], out=influence), down, out=influence)
            influence[sample.positive] = (loss[sample.positive] - centre[0]) * up
            se = (
                norm(sample.influence_terms(influence, max(sample.units)))
                if max(sample.units) > 1
                else None
            )
            found.append(mean_loss(value, se, sum(sample.sizes(1.0))))
        return found


def mean_loss(value: float, se: float | None, size: float) -> Estimate:
    """For losses in 0..1. Large ones are rare, so the interval has room for one more."""
    if not se:
        return Estimate(value, se, value, value).covering(intervals.wilson(value, size))
    room = intervals.between(value, value, (value * size + 1) / (size + 1))
    return intervals.on_logit_scale(value, se).covering(room)


def _centred(influence: Floats, cumulative: Floats) -> Floats:
    return influence - float(np.average(influence, weights=np.diff(cumulative, prepend=0.0)))

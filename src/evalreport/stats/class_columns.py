"""Many classes' areas and Brier scores in one pass, with a column for each class.

It gives what `BinaryScores` gives one class at a time, for rows without weights, groups or counts.
On a few hundred rows, nearly all of that one's time goes to calling NumPy, and this calls it once.
"""

from dataclasses import dataclass

import numpy as np

from evalreport.stats import intervals, ranking
from evalreport.stats.binary_scores import Area, mean_loss, norm
from evalreport.stats.intervals import Estimate
from evalreport.stats.ranking import Flags, Floats


@dataclass(frozen=True)
class _Sweeps:
    """A `Sweep` in each column. A tie keeps all its rows, and its first row flags them all."""

    tp: Floats
    fp: Floats
    new_tp: Floats
    new_fp: Floats
    positives: Floats
    negatives: Floats


class ClassColumns:
    """`positive` and `scores` are rows x classes. A class that has no area is left out."""

    def __init__(self, positive: Flags, scores: Floats) -> None:
        has_both = positive.any(axis=0) & ~positive.all(axis=0)
        self._positive, scores = positive[:, has_both], scores[:, has_both]
        order, place = np.argsort(-scores, axis=0), np.arange(len(scores))[:, None]
        ranked = np.take_along_axis(scores, order, axis=0)
        starts_tie = np.ones(ranked.shape, bool)
        starts_tie[1:] = ranked[1:] != ranked[:-1]
        ends_tie = np.roll(starts_tie, -1, axis=0)
        first = np.maximum.accumulate(np.where(starts_tie, place, 0))
        last = np.minimum.accumulate(np.where(ends_tie, place, len(scores))[::-1])[::-1]

        hits = np.take_along_axis(self._positive, order, axis=0).cumsum(axis=0, dtype=np.float64)
        tp = np.take_along_axis(hits, last, axis=0)
        fp = last + 1 - tp
        self._sweeps = _Sweeps(tp, fp, ranking.steps(tp), ranking.steps(fp), tp[-1], fp[-1])
        self._cells = np.empty_like(first)
        """For each row and class, where in the sweep its score is first flagged."""
        np.put_along_axis(self._cells, order, first, axis=0)

    def roc_auc(self) -> list[Area]:
        s = self._sweeps
        values = 1 - (s.new_tp * (s.fp - s.new_fp / 2)).sum(axis=0) / (s.positives * s.negatives)
        terms = self._terms(*ranking.roc_auc_influence(s, values))
        return [
            Area(intervals.for_roc_auc(value, _se(own), positives, negatives), own)
            for value, own, positives, negatives in zip(
                values.tolist(), terms, s.positives.tolist(), s.negatives.tolist(), strict=True
            )
        ]

    def average_precision(self) -> list[Area]:
        s = self._sweeps
        values = 1 - (s.new_tp * s.fp / (s.tp + s.fp)).sum(axis=0) / s.positives
        terms = self._terms(*ranking.average_precision_influence(s, values))
        biases = ranking.self_counted(s, 1).sum(axis=0) / s.positives
        areas = []
        for value, own, positives, bias in zip(
            values.tolist(), terms, s.positives.tolist(), biases.tolist(), strict=True
        ):
            estimate = intervals.for_average_precision(value, _se(own), positives)
            areas.append(Area(estimate.lowered(bias), own, bias=bias))
        return areas

    def _terms(self, on_positives: Floats, on_negatives: Floats) -> list[Floats | None]:
        """Each class's influence terms. One with a single positive or negative has none."""
        sizes = np.array([self._sweeps.positives, self._sweeps.negatives])
        up, down = np.sqrt(sizes / np.maximum(sizes - 1, 1))
        by_row = np.where(
            self._positive,
            np.take_along_axis(on_positives * up, self._cells, axis=0),
            np.take_along_axis(on_negatives * down, self._cells, axis=0),
        )
        return [
            own if least > 1 else None for own, least in zip(by_row.T, sizes.min(0), strict=True)
        ]


def _se(terms: Floats | None) -> float | None:
    return None if terms is None else norm(terms)


def briers(positive: Flags, chances: Floats) -> list[Estimate]:
    """Of the classes that have a positive."""
    rows, positives = len(positive), positive.sum(axis=0)
    losses = np.square(chances - positive)
    values = losses.mean(axis=0)
    terms = (losses - values) / rows
    return [
        mean_loss(value, norm(own) if max(count, rows - count) > 1 else None, rows)
        for value, own, count in zip(values.tolist(), terms.T, positives.tolist(), strict=True)
        if count
    ]

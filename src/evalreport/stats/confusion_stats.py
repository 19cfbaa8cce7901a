"""Intervals for the measures of a confusion matrix, at its own mix of classes or another."""

import math
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import numpy as np

from evalreport.counted import Repeats
from evalreport.measures import MEASURES
from evalreport.stats import heavy_positives, intervals, leverage
from evalreport.stats.confusion import FORMULAS, Confusion
from evalreport.stats.intervals import Estimate, Z, few_groups_factor, t_over_z, wilson
from evalreport.stats.ranking import Floats

CELLS = ("tp", "fp", "fn", "tn")
SHARES = {
    "accuracy": ("tp tn", "tp fp fn tn"),
    "precision": ("tp", "tp fp"),
    "recall": ("tp", "tp fn"),
    "fpr": ("fp", "fp tn"),
    "specificity": ("tn", "fp tn"),
    "npv": ("tn", "fn tn"),
    "flag_rate": ("tp fp", "tp fp fn tn"),
}
"""The measures that are some cells as a share of others."""
Estimates = dict[str, Estimate | None]
_REMEMBERED = 2_000
"""Among the many classes of a small slice, the same few confusion matrices recur."""


@cache
def _places(cells: str) -> list[int]:
    return [CELLS.index(cell) for cell in cells.split()]


@cache
def mask(cells: str) -> Floats:
    """1 for each of these cells and 0 for the others, in the order of CELLS."""
    return np.array([cell in cells for cell in CELLS], np.float64)


@dataclass(frozen=True)
class ConfusionStats:
    """A confusion matrix, with the sums that its intervals need under weights or groups."""

    counts: Confusion
    squares: Floats | None = None
    """With weights: each cell's sum of their squares."""
    by_group: Floats | None = None
    """With groups: groups x 4, each group's own counts."""
    unseen_miss: float = 0.0
    """With weights that follow the score: the most that one more missed positive could weigh."""
    copies: Repeats = None
    """How many identical groups each row of `by_group` is the sum of."""

    def _total(self, cells: str) -> float:
        return float(sum(map(self.counts.cells.__getitem__, _places(cells))))

    def _sum_of_squares(self, cells: Floats, grouped: bool) -> float:
        if grouped and self.by_group is not None:
            return float(np.square(leverage.as_terms(self.by_group @ cells, self.copies)).sum())
        return float(cells**2 @ (self.counts.cells if self.squares is None else self.squares))

    def kish(self, cells: str, grouped: bool) -> float:
        """How many equal rows, or equal groups, these cells are worth."""
        total = self._total(cells)
        if self.squares is None and not (grouped and self.by_group is not None):
            return total
        return total and total**2 / self._sum_of_squares(mask(cells), grouped)

    def rate(self, part: str, whole: str) -> tuple[float, float] | None:
        """A share, and the size of a plain sample that would measure it as well."""
        total = self._total(whole)
        if total <= 0:
            return None
        share = min(self._total(part) / total, 1)
        if self.squares is None and self.by_group is None:
            return share, total
        size = self.kish(whole, grouped=False)
        influence = (mask(part) - share * mask(whole)) / total
        if self.by_group is None:
            least, variance = 1.0, self._sum_of_squares(influence, grouped=False)
        else:
            sizes = self.by_group @ mask(whole)
            least = leverage.effective_groups(sizes, self.copies)
            terms = leverage.corrected(self.by_group @ influence, sizes, self.copies)
            variance = float(np.square(terms).sum()) * t_over_z(least) ** 2
            if 0 < share < 1:
                residuals = self.by_group @ influence * size / math.sqrt(share * (1 - share))
                effect = leverage.design_effect(residuals, sizes * size / total, self.copies)
                variance = max(variance, effect * share * (1 - share) / size)
        if variance < 1e-18:
            return share, self.kish(whole, grouped=True)
        return share, min(size, max(least, share * (1 - share) / variance))

    def share(self, part: str, whole: str) -> Estimate | None:
        rate = self.rate(part, whole)
        if rate is None:
            return None
        found = wilson(*rate)
        if not self.unseen_miss or "fn" not in whole:
            return found
        squares = self._sum_of_squares(mask("fn"), grouped=False)
        most = heavy_positives.upper_limit(self.counts.fn, squares, self.unseen_miss)
        worst = ConfusionStats(replace(self.counts, fn=most))
        end = worst._total(part) / worst._total(whole)
        return intervals.between(found.value, min(found.low, end), max(found.high, end))

    def count(self, cell: str, groups: int) -> Estimate:
        """One cell's total over a number of groups, some of which may hold no rows."""
        total = self._total(cell)
        scatter = self._sum_of_squares(mask(cell), True) - total**2 / groups
        return intervals.poisson(
            total, max(1.0, total and scatter * few_groups_factor(groups) / total)
        )


def measures(tally: ConfusionStats, prevalence: float | None = None) -> Estimates:
    """At `prevalence`, which needs both classes, or else as tested."""
    if tally.squares is None and tally.by_group is None and not tally.unseen_miss:
        return dict(_of_counts_alone(tally.counts, prevalence))
    return _measures(tally, prevalence)


@lru_cache(_REMEMBERED)
def _of_counts_alone(counts: Confusion, prevalence: float | None) -> Estimates:
    return _measures(ConfusionStats(counts), prevalence)


def _measures(tally: ConfusionStats, prevalence: float | None) -> Estimates:
    counts = tally.counts
    found: Estimates = dict.fromkeys(FORMULAS)
    found |= {name: tally.share(*cells) for name, cells in SHARES.items()}
    if overlap := tally.share("tp", "tp fp fn"):
        found["f1"] = overlap.mapped(lambda share: 2 * share / (1 + share))
    recall, fpr, positive_share = found["recall"], found["fpr"], tally.share("tp fn", "tp fp fn tn")
    if not (recall and fpr and positive_share):
        return found

    derived = ["balanced_accuracy", "mcc", "kappa"]
    if prevalence is not None:
        derived += ["accuracy", "f1", "precision", "npv", "flag_rate"]
        positive_share, counts = (
            Estimate(prevalence, 0, prevalence, prevalence),
            counts.at_prevalence(prevalence),
        )
    for name in derived:
        found[name] = _from_rates(name, recall, fpr, positive_share)
    # With weights, one more false alarm can outweigh all the flags seen, which Wilson cannot know.
    if prevalence is not None or tally.squares is not None:
        for name, right, wrong in (("precision", "recall", "fpr"), ("npv", "specificity", "miss")):
            odds = (
                positive_share.value / (1 - positive_share.value)
                if name == "precision"
                else (1 - positive_share.value) / positive_share.value
            )
            own, by_ratio = found[name], _predictive_value(tally, right, wrong, odds)
            if own and by_ratio:
                # Only `own` has room for unseen misses.
                is_enough = prevalence is not None and not tally.unseen_miss
                found[name] = by_ratio if is_enough else own.covering(by_ratio)
    # One formula gives each value, so that it cannot differ by the route to its interval.
    exact = {name: formula(counts) for name, formula in FORMULAS.items()}
    return {
        name: None
        if e is None or (v := exact[name]) is None
        else Estimate(v, e.se, min(e.low, v), max(e.high, v))
        for name, e in found.items()
    } | _likelihood_ratios(recall, fpr)


def _likelihood_ratios(recall: Estimate, fpr: Estimate) -> Estimates:
    """With no false alarm the positive one is infinite, and only its lower limit says anything."""
    missed, passed = (rate.mapped(lambda share: 1 - share) for rate in (recall, fpr))
    return {
        "lr_positive": intervals.ratio(recall, fpr),
        "lr_negative": intervals.ratio(missed, passed),
    }


def _from_rates(
    name: str, recall: Estimate, fpr: Estimate, positive_share: Estimate
) -> Estimate | None:
    def formula(r: float, f: float, p: float) -> float | None:
        return FORMULAS[name](Confusion(p * r, (1 - p) * f, p * (1 - r), (1 - p) * (1 - f)))

    found = intervals.combined(formula, [recall, fpr, positive_share])
    if found is None:
        return None
    low, high = max(found.low, MEASURES[name].lowest), min(found.high, MEASURES[name].highest)
    return Estimate(found.value, found.se, low, high)


def _predictive_value(
    tally: ConfusionStats, right: str, wrong: str, odds: float
) -> Estimate | None:
    """A normal interval for the log of the ratio of two rates, with 0.5 added to each count."""
    cells = SHARES | {"miss": ("fn", "tp fn")}
    rates = tally.rate(*cells[right]), tally.rate(*cells[wrong])
    assert rates[0] and rates[1]
    (hit, hit_size), (slip, slip_size) = rates[0], rates[1]
    a, m, b, n = (x + 0.5 for x in (hit * hit_size, hit_size, slip * slip_size, slip_size))
    if hit + slip == 0 or hit == slip == 1:
        return None
    # The ratio as counted is infinite at a count of 0, so the adjusted one is covered as well.
    ratios = [(a / m) / (b / n), *([hit / slip] if hit and slip else [])]
    half = Z * math.sqrt(1 / a - 1 / m + 1 / b - 1 / n)
    low = intervals.logistic(math.log(odds * min(ratios)) - half)
    high = intervals.logistic(math.log(odds * max(ratios)) + half)
    return intervals.between(
        odds * hit / (odds * hit + slip), low if hit else 0.0, high if slip else 1.0
    )


def gradient(name: str, counts: Confusion) -> list[float]:
    """How one more item in each cell would move a measure that is defined for these counts."""
    formula, (tp, fp, fn, tn) = FORMULAS[name], counts.cells
    # Among billions, a smaller step would be lost in rounding.
    step = max(1e-6 * min(filter(None, counts.cells)), 1e-12 * sum(counts.cells))
    moved = (
        Confusion(tp + step, fp, fn, tn),
        Confusion(tp, fp + step, fn, tn),
        Confusion(tp, fp, fn + step, tn),
        Confusion(tp, fp, fn, tn + step),
    )
    now = formula(counts) or 0.0
    return [((formula(own) or 0.0) - now) / step for own in moved]

"""What decisions cost when each row has its own prices.

An amount is a value and not a sampling weight, so a total is a mean over rows times a volume.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from evalreport.stats.binary_scores import BinaryScores, norm
from evalreport.stats.intervals import Estimate, Z
from evalreport.stats.operating_points import Population
from evalreport.stats.paired import Denominator, Linear
from evalreport.stats.ranking import Flags, Floats
from evalreport.stats.sampling import SamplingDesign

Decided = tuple[Flags, Flags]
"""Each row's decision, and its cross-fitted one. They are one array unless a policy saw the rows."""
_DOMINANT = 0.1
"""A convention: one row that brings over this share of a variance makes its interval unreliable."""
_DWARFING = 5
"""A convention: an amount must also be this many times the median to be the cause of that."""


@dataclass(frozen=True)
class Ledger:
    """What each row costs if it is passed or flagged, and the items that totals are quoted for."""

    sample: SamplingDesign
    miss: Floats
    """0 for a negative."""
    flag: Floats
    false_alarm: Floats
    """0 for a positive."""
    prevalence: float | None = None
    """If given, it is taken as known. Otherwise the sample's is used, and adds to the doubt."""
    volume: float | None = None

    def scaled(self, price: str, factor: float) -> "Ledger":
        return replace(self, **{price: factor * getattr(self, price)})

    def paid(self, flagged: Flags) -> Floats:
        return np.where(flagged, self.flag + self.false_alarm, self.miss)

    def always(self, flagged: bool) -> Decided:
        decisions = np.full(len(self.sample), flagged)
        return decisions, decisions

    @cached_property
    def gains(self) -> Floats:
        """What flagging each row saves. It is below 0 where the flag costs more than it averts."""
        return self.miss - self.flag - self.false_alarm

    def staked(self, scores: Floats) -> BinaryScores:
        """Rows worth flagging as positives, each weighing what is at stake in it.

        The cheapest threshold is then the one with the most catches less false alarms.
        """
        stakes = np.abs(self.gains) * self._stands_for
        return BinaryScores(SamplingDesign(self.gains > 0, stakes, self.sample.groups), scores)

    def sum(self, amounts: Floats) -> float:
        return float(amounts @ self._stands_for)

    def total(self, decided: Decided) -> Estimate:
        found = self._estimate([self.paid(flagged) for flagged in _distinct(decided)])
        return replace(found, low=max(found.low, 0))

    def saving(self, decided: Decided, against: Decided) -> Estimate:
        """What `against` costs less what `decided` does, paired on the same rows."""
        pairs = list(zip(decided, against, strict=True))
        if len(_distinct(decided)) == len(_distinct(against)) == 1:
            pairs = pairs[:1]
        return self._estimate([self.paid(theirs) - self.paid(own) for own, theirs in pairs])

    def dwarfing(self, decided: Decided, against: Decided) -> float | None:
        """The amount at stake in a row that dwarfs the rest, of the saving or of all the stakes."""
        stakes, positive = np.abs(self.gains), self.sample.positive
        for counted in (stakes * (decided[0] != against[0]), stakes):
            squares = (counted * self._stands_for) ** 2
            row = int(squares.argmax())
            if squares[row] <= _DOMINANT * squares.sum():
                continue
            prices = self.miss if self.gains[row] > 0 else self.flag + self.false_alarm
            typical = np.median(prices[(positive == positive[row]) & (prices > 0)])
            if prices[row] >= _DWARFING * typical:
                return float(prices[row])
        return None

    @cached_property
    def _population(self) -> Population:
        positives, negatives = self._sizes
        return Population.of_rows(self.sample, (positives, negatives))

    @cached_property
    def _weights(self) -> Floats:
        return self.sample.weighted(np.ones(len(self.sample)))

    @cached_property
    def _tested(self) -> tuple[float, float]:
        positive = self.sample.positive
        return float(self._weights[positive].sum()), float(self._weights[~positive].sum())

    @cached_property
    def _sizes(self) -> tuple[float, float]:
        """The positives and the negatives that totals are quoted for."""
        volume = self.volume or sum(self._tested)
        share = self.prevalence or self._tested[0] / sum(self._tested)
        return share * volume, (1 - share) * volume

    @cached_property
    def _stands_for(self) -> Floats:
        """How many of the quoted items each row is."""
        if self.prevalence is None and self.volume is None:
            return self._weights
        up, down = (size / (n or 1) for size, n in zip(self._sizes, self._tested, strict=True))
        return self._weights * np.where(self.sample.positive, up, down)

    @cached_property
    def _mix(self) -> Floats:
        """Each unit's influence on the number of positives."""
        sample = self.sample
        if self.prevalence is not None:
            return np.zeros(self._population.units)
        share = Denominator(sample.by_unit(np.ones(len(sample)))).rate(
            sample.by_unit(sample.positive.astype(np.float64))
        )
        return share.terms * sum(self._sizes)

    @cached_property
    def _one_row(self) -> float:
        """How far a total would move if one more row of each class went the other way."""
        sample, moves = self.sample, []
        for side, size, n in zip((True, False), self._sizes, self._tested, strict=True):
            weights, gains = (a[sample.positive == side] for a in (self._weights, self.gains))
            weight = float(weights @ weights) / n
            if side:  # A positive that the sample lacks may weigh as much as a negative.
                weight = max(weight, sample.unseen_weight * float(self._weights.max()))
            moves.append(math.sqrt(float(weights @ gains**2) / n) * weight * size / n)
        return math.hypot(*moves)

    def _linear(self, amounts: Floats) -> Linear:
        sample, population = self.sample, self._population
        of_positives = population.positives.rate(sample.by_unit(amounts * sample.positive))
        of_negatives = population.exposure.rate(sample.by_unit(amounts * ~sample.positive))
        both = of_positives.times(self._sizes[0]).plus(of_negatives.times(self._sizes[1]))
        terms = both.terms + (of_positives.value - of_negatives.value) * self._mix
        return Linear(both.value, terms, self._one_row)

    def _estimate(self, amounts: Sequence[Floats]) -> Estimate:
        plain, *cross_fitted = (skewed_interval(self._linear(each)) for each in amounts)
        return plain.covering(*cross_fitted)


def _distinct(decided: Decided) -> Sequence[Flags]:
    return decided[:1] if decided[0] is decided[1] else decided


def skewed_interval(total: Linear) -> Estimate:
    """Covers the normal limits and Hall's (1992), which reach further on the side of a long tail.

    Hall's alone would move the other limit inwards, and so let a few lucky rows show a saving.
    """
    seen = norm(total.terms)
    se = math.sqrt(seen**2 + 2 * total.one_row**2)
    skew = float(np.sum((total.terms / se) ** 3)) if seen else 0.0

    def hall(quantile: float) -> float:
        if abs(skew) < 1e-6:
            return quantile
        return 3 / skew * (math.cbrt(1 + skew * (quantile - skew / 6)) - 1)

    low, high = total.value - se * max(hall(Z), Z), total.value - se * min(hall(-Z), -Z)
    return Estimate(total.value, se, low, high)

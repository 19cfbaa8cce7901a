"""Differences between two models' decisions on the same rows."""

import math
from dataclasses import dataclass

import numpy as np

from evalreport.counted import Repeats
from evalreport.stats import intervals, leverage, significance
from evalreport.stats.binary_scores import norm
from evalreport.stats.intervals import Estimate, Z
from evalreport.stats.ranking import Floats
from evalreport.stats.sampling import SamplingDesign


@dataclass(frozen=True)
class Linear:
    """A rate, or a weighted sum of rates, with the influence of each independent unit on it."""

    value: float
    terms: Floats
    one_row: float
    """How far one row, decided the other way, would move it."""
    copies: Repeats = None
    """How many identical units each term stands for. Its square is the sum of theirs."""

    def times(self, factor: float) -> "Linear":
        return Linear(
            factor * self.value, factor * self.terms, abs(factor) * self.one_row, self.copies
        )

    def plus(self, other: "Linear") -> "Linear":
        one_row = math.hypot(self.one_row, other.one_row)
        return Linear(self.value + other.value, self.terms + other.terms, one_row, self.copies)

    def less(self, other: "Linear") -> "Linear":
        """The same quantity for two models. A row that differs moves only one of them."""
        one_row = max(self.one_row, other.one_row)
        return Linear(self.value - other.value, self.terms - other.terms, one_row, self.copies)


class Denominator:
    """What a rate is a share of, such as the positives, summed within each independent unit."""

    def __init__(self, by_unit: Floats, typical_weight: float = 1, copies: Repeats = None) -> None:
        self.total = float(by_unit.sum())
        self._by_unit, self._copies = by_unit, copies
        self._one_row = typical_weight / self.total
        widening = intervals.t_over_z(leverage.effective_groups(by_unit, copies))
        self._scale = leverage.corrected(widening / self.total, by_unit, copies)

    @classmethod
    def of_all(cls, sample: SamplingDesign) -> "Denominator":
        return cls(sample.by_unit(np.ones(len(sample))), sample.typical_weight, sample.copies)

    def rate(self, counted: Floats) -> Linear:
        """`counted` is the part of each unit that the rate counts."""
        value = float(counted.sum()) / self.total
        terms = (counted - value * self._by_unit) * self._scale
        return Linear(value, terms, self._one_row, self._copies)


def difference(a: Linear, b: Linear) -> Estimate:
    """`b` less `a`. As in Bonett and Price (2012), one more row is taken to differ each way.

    So models that agree on every row still have an interval, and a few rows cannot decide.
    """
    se = math.sqrt(norm(b.terms - a.terms) ** 2 + a.one_row**2 + b.one_row**2)
    value = b.value - a.value
    return Estimate(value, se, value - Z * se, value + Z * se)


def p_value(gap: Estimate) -> float:
    """Two-sided, from the limit on the side of zero."""
    margin = gap.value - gap.low if gap.value > 0 else gap.high - gap.value
    found = significance.p_value(gap.value, margin / Z)
    return 1.0 if found is None else found

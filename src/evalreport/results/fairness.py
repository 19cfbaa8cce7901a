"""What results.json holds about how alike a model treats groups."""

import math
from collections.abc import Iterator
from typing import Literal

from evalreport.results.demands import Status, worst
from evalreport.results.numbers import Metric, Shape

Doubt = Literal["too_few", "many_groups", "many_models", "many_dropped"]


class Group(Shape):
    """The items that share a value in one column, or in each of several."""

    cells: dict[str, str]
    """The value in each column. An empty cell's is the empty text."""
    rows: int
    unscored: int
    """Its further rows, which were left out because a model gave them no score."""
    prevalence: float | None
    """Its share of positives, in production if that is given."""

    @property
    def unscored_share(self) -> float:
        return self.unscored / (self.rows + self.unscored)


class Split(Shape):
    """The groups of one column, or of several together."""

    reference: str
    groups: dict[str, Group]
    unlike: list[str]
    """The groups whose share of positives clearly differs from the reference's, clearest first."""


class FairnessDemand(Shape):
    """What was asked, and the groups that it was judged on."""

    measures: list[str]
    min_ratio: float
    by: dict[str, Split]


class Parity(Shape):
    """One group against the reference group, on one measure."""

    status: Status
    doubt: Doubt | None = None
    """Why it is unclear whatever the interval of its ratio says."""
    ratio: Metric
    """If the reference's rate is 0 it has no value, and at most a lower limit."""
    gap: Metric
    rate: Metric
    reference_rate: Metric
    measure: str
    group: Group
    reference: Group

    @property
    def least_disparity(self) -> float:
        """The smallest factor between the two rates that the interval allows: 1 or more."""
        low, high = self.ratio.low or 0, self.ratio.high or math.inf
        return max(low, 1 / high, 1)

    @property
    def most_disparity(self) -> float:
        if not (self.ratio.low and self.ratio.high):
            return math.inf
        return max(self.ratio.high, 1 / self.ratio.low)


Fairness = dict[str, dict[str, dict[str, Parity]]]
"""By column, value and measure. The reference groups are not among the values."""


class FairnessAt(Shape):
    """A model's groups at a threshold that the report offers in place of its own."""

    threshold: float
    fairness: Fairness


def each(fairness: Fairness) -> Iterator[tuple[tuple[str, str, str], Parity]]:
    for column, groups in fairness.items():
        for value, measures in groups.items():
            for measure, parity in measures.items():
                yield (column, value, measure), parity


def status_of(fairness: Fairness) -> Status:
    return worst(parity.status for _, parity in each(fairness))


def gravest_first(fairness: Fairness) -> list[Parity]:
    """By status, and then by how large a disparity the data shows, or cannot rule out.

    A miss in one column comes before the intersections, which may only be repeating it.
    """

    def gravity(found: Parity) -> tuple[int, bool, float, bool, float]:
        is_missed, is_met = found.status == "missed", found.status == "met"
        breadth = 0 if not is_missed else 2 if len(found.group.cells) == 1 else 1
        shown, is_measured = found.least_disparity, found.doubt != "too_few"
        return breadth, not is_met, shown if not is_met else 0, is_measured, found.most_disparity

    return sorted((parity for _, parity in each(fairness)), key=gravity, reverse=True)

"""What a task gives the verdict, besides each model's results."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Protocol

from evalreport.results.verdict import HeadToHead, Move
from evalreport.stats.intervals import Estimate


class Referee(Protocol):
    """Compares two of an evaluation's models on the same rows."""

    def compare(self, a: str, b: str) -> HeadToHead:
        """As they would be deployed."""

    def difference(self, a: str, b: str, measure: str) -> Estimate | None:
        """`b` less `a` on any measure, if both have it."""

    def move(self, name: str, rival: str) -> Move | None:
        """At the threshold where it catches as many as the rival, if it has one."""


@dataclass(frozen=True)
class Evidence:
    """How far the data can bear a verdict, and the means to compare models on it."""

    referee: Referee | None
    """None when the test set has nothing to compare them on."""
    pairs: Sequence[HeadToHead]
    smallest_class: int
    no_better_than_chance: Collection[str] = ()
    withheld: str | None = None
    """A reason why this data can decide nothing."""
    is_partial: bool = False
    """So many rows were dropped that nothing is recommended outright."""

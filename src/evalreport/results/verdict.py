"""What results.json holds about the choice between models."""

from typing import Literal

from evalreport.results.demands import Shortfall
from evalreport.results.numbers import Count, Metric, Shape

Basis = Literal[
    "targets", "cost", "false_alarms", "catches", "both_mistakes", "f1", "accuracy", "error", "area"
]
Switch = Literal["yes", "no", "cannot_tell"]
WITHHELD = ("too_few_negatives", "box_limit", "cannot_output", "cannot_be_tuned")
"""The reasons for which no verdict is given, however clear the figures look."""
NO_WINNER = ("equivalent", "same_ranking", "trade", "split")
"""The outcomes in which neither model is better, and more data would not change that."""


class Move(Shape):
    """A model at another threshold, where it catches as many as `rival` does at its own."""

    model: str
    rival: str
    threshold: float
    catches: Count
    false_alarms: Count
    difference: Metric
    """Its false alarms there, less the rival's."""
    p: float
    exceptions: list[Shortfall] = []
    """Where the model would fall short there. Only the conclusion's move has them."""


class Coarse(Shape):
    """A model whose tied scores keep every threshold far from its policy's goal."""

    model: str
    count: Count
    """What the policy leaves free, which is its catches or its false alarms."""
    if_split: Count
    """The same, if ties were broken at random so as to reach the goal."""


class HeadToHead(Shape):
    """Two models as they would be deployed, paired on the same rows."""

    a: str
    b: str
    basis: Basis
    differences: dict[str, Metric]
    """`b` less `a`, for what the basis looks at. Counts are for the production volume, if any."""
    outcome: Literal["won", "equivalent", "same_ranking", "trade", "split", "open"]
    """`split`: one gets more items right, and the other does better on the average class."""
    winner: str | None = None
    p: float = 1
    """Multiplied by the number of ways to win, so that under 0.05 always means clear."""
    move: Move | None = None
    """The winner's, if it wins only at another threshold."""
    break_even: float | None = None
    """For a trade: the false alarms that each further catch costs."""
    coarse: Coarse | None = None
    """The model that seems to lose only because of its tied scores, which leaves the pair open."""

    def rival_of(self, name: str) -> str:
        return self.a if name == self.b else self.b

    def lead_of(self, name: str, quantity: str) -> Metric:
        """That model's value less its rival's."""
        gap = self.differences[quantity]
        return gap if name == self.b else gap.negated


class Conclusion(Shape):
    """Which model to use, if the data can tell."""

    status: Literal["recommended", "provisional", "cannot_tell", "rejected", "no_verdict"]
    model: str | None
    reason: str
    contenders: list[str] = []
    """The models that remain after the targets and the comparisons, the most promising first."""
    metric: str | None = None
    """The area of the leading curve or, if no model has scores, the measure in its place."""
    basis: Basis | None = None
    """What decided, or on what the contenders could not be told apart."""
    ruled_out: dict[str, str] = {}
    """Why each other model is not a contender."""
    move: Move | None = None
    """Another threshold that a contender needs in order to be the better one."""
    baseline: str | None = None
    switch: Switch | None = None

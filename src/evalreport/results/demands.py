"""What results.json holds about the demands made of one model: targets, margins and costs."""

from collections.abc import Iterable
from typing import Literal

from evalreport.results.numbers import Measured, Metric, Shape

Status = Literal["met", "missed", "unclear"]
Doubt = Literal["many_models", "many_dropped", "cannot_output"]
_WORST_FIRST: tuple[Status, ...] = ("missed", "unclear", "met")


def worst(statuses: Iterable[Status]) -> Status:
    """With no demands, none is missed."""
    return min(statuses, key=_WORST_FIRST.index, default="met")


class PartTarget(Shape):
    """A target in one slice or class."""

    status: Status
    judged: Metric


class Target(Shape):
    """A goal for one measure, and whether the model reaches it."""

    status: Status
    bound: Literal["min", "max"]
    goal: float
    judged: Metric
    more_labels: int | None
    """For `unclear`: how many more items would settle it four times in five, if the value held."""
    overall: Status | None = None
    """By the interval of `judged` alone, before `each` and `doubt`."""
    each: dict[str, dict[str, PartTarget]] = {}
    doubt: Doubt | None = None
    """Why it is unclear although its interval passes."""
    aim: float | None = None
    """When a policy holds the measure at the target: a goal for that policy that would meet it."""


class Margin(Shape):
    """Whether a model is no worse than the baseline on one measure."""

    status: Status
    margin: float
    difference: Metric
    """The model's value less the baseline's."""


class Shortfall(Shape):
    """A slice or a class that misses a target, or is clearly worse than it could be."""

    column: str | None
    """None for a class."""
    value: str
    measure: str
    judged: Metric
    overall: float
    """The model's value on all the data, or with `baseline`, the baseline's in this same part."""
    baseline: str | None = None
    goal: float | None = None
    """The target that it misses, if that is the finding."""
    is_clear: bool = True
    """It survives Holm's adjustment for the number of parts."""
    is_large: bool
    is_binding: bool = False
    """The target's `each` names it."""


class Cost(Shape):
    """What a model's mistakes cost under a cost policy, beside the two ways of needing no model."""

    miss: float
    false_alarm: float
    total: Metric
    saving: Metric
    against: str | None = None
    """The model that `saving` is set against, or None for flagging nothing."""
    cross_fitted: float | None = None
    """The total when each row is judged by a threshold that was picked without it."""
    flagging_nothing: float
    flagging_everything: float | None

    @property
    def without_a_model(self) -> float:
        return min(self.flagging_nothing, self.flagging_everything or self.flagging_nothing)

    @property
    def is_shown_to_pay(self) -> bool:
        return self.total.high is not None and self.total.high < self.without_a_model


class BetterThreshold(Measured):
    """A threshold that meets the targets where the given one does not, and what it gives in use."""

    value: float
    exceptions: list[Shortfall] = []
    """Where the model would fall short there."""

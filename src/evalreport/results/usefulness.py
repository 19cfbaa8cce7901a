"""What results.json holds on a model's use: its capacity, its gains and its net benefit."""

from typing import Literal

from evalreport.results.numbers import Count, Metric, Shape


class Capacity(Shape):
    """The `top` policy: no more than `limit` flags among `volume` items."""

    limit: int
    volume: Count
    flags: Count
    """What the model raises among that many, whether or not it follows the policy."""
    catches_if_cut: Count | None = None
    """For a model that does not follow it and flags too many: what its top `limit` would catch."""

    @property
    def share(self) -> float:
        return self.limit / self.volume


class Gain(Shape):
    """The items that rank in the top `share`."""

    share: float
    recall: float
    """The share of all positives that is among them, with its interval from `low` to `high`."""
    low: float
    high: float
    lift: float
    """How many times the positives that as many random items would hold."""
    items: Count
    positives: Count


class Benefit(Shape):
    """Catches for each item, less false alarms weighed by the odds of `threshold`."""

    threshold: float
    net_benefit: Metric
    flagging_everything: float
    """The net benefit of that. Flagging nothing has 0."""
    over_everything: Metric
    status: Literal["better", "worse", "unclear"]
    """Clearly above both flagging everything and flagging nothing, or clearly below either."""
    over_baseline: Metric | None = None

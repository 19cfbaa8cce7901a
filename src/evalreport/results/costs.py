"""What results.json holds about one model's costs, when the evaluation gives `costs`."""

from typing import Literal

from evalreport.results.demands import Cost
from evalreport.results.numbers import Metric, Shape

Outcome = Literal["saves", "unclear", "costs_more", "not_cheaper", "overtaken"]


class FromColumn(Shape):
    """A price that differs from row to row."""

    column: str
    times: float


class Prices(Shape):
    """The costs as the spec gives them."""

    miss: float | FromColumn
    flag: float | FromColumn
    false_alarm: float | FromColumn


class Elsewhere(Shape):
    """The same model at another threshold."""

    threshold: float
    total: Metric
    saving: Metric
    gain: Metric
    """How much less it costs there than at its own threshold."""


class Scenario(Shape):
    """The verdict on a model if one cost is not what was assumed. No threshold is moved."""

    price: Literal["miss", "flag", "false_alarm"] | None
    """None for the costs as they were given."""
    factor: float
    saving: Metric
    outcome: Outcome
    overtaken_by: str | None = None
    """A model that would be clearly cheaper."""
    cheapest: Elsewhere | None = None
    """At the threshold that would then cost least."""


class Parts(Shape):
    """A cost as means over each class, so that it can be had for other prices and mixes."""

    misses: float
    """What misses cost, for each positive."""
    catches: float
    """What right flags cost, for each positive."""
    false_alarms: float
    """What wrong flags cost, for each negative."""


class CostCurve(Shape):
    """The cost at each of a model's `drawing.steps`."""

    totals: list[float]
    parts: list[Parts]


class PricedCost(Cost):
    """A cost in money. `miss` and `false_alarm` are the mean cost of one."""

    currency: str | None
    prices: Prices
    over_nothing: Metric
    """The saving against flagging nothing."""
    over_everything: Metric
    dwarfing: float | None
    """One row's amount, if it dwarfs the rest."""
    parts: Parts
    elsewhere: Elsewhere | None = None
    """At `better_threshold` or, for a fixed threshold with no target to keep, at the cheapest."""
    scenarios: list[Scenario] = []
    curve: CostCurve | None = None

    @property
    def is_shown_to_pay(self) -> bool:
        return all((over.low or 0) > 0 for over in (self.over_nothing, self.over_everything))

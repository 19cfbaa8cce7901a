"""What results.json holds about one model's costs, when the evaluation gives `costs`."""

from typing import Literal

from evalreport.results.demands import Cost
from evalreport.results.numbers import Metric, Shape
from evalreport.stats.money import Price

Assumption = Literal["miss", "flag", "false_alarm", "prevalence"]
Way = Literal["nothing", "everything"]
"""What to flag without a model."""
Outcome = Literal["saves", "unclear", "costs_more", "not_cheaper", "overtaken"]


class FromColumn(Shape):
    """A price that differs from row to row."""

    column: str
    times: float


class Scenario(Shape):
    """The verdict on a model if one assumption is off. No threshold is moved."""

    assumption: Assumption
    factor: float
    saving: Metric
    outcome: Outcome
    overtaken_by: str | None = None
    """A model that would be clearly cheaper."""
    cheapest: float | None = None
    """The threshold that would then cost least."""


class Elsewhere(Shape):
    """The same model at another threshold."""

    threshold: float
    saving: Metric
    gain: Metric
    """How much less it costs there than at its own threshold."""
    is_shown_to_pay: bool
    as_given: Scenario
    scenarios: list[Scenario]


class CostCurve(Shape):
    """What is paid at a series of thresholds, from the strictest."""

    thresholds: list[float]
    parts: dict[Price, list[float]]

    @property
    def totals(self) -> list[float]:
        return [sum(paid) for paid in zip(*self.parts.values(), strict=True)]


class Explored(Shape):
    """How the cost in use depends on the threshold and on the assumptions."""

    as_given: Scenario
    scenarios: list[Scenario]
    curve: CostCurve | None
    elsewhere: Elsewhere | None
    """At `better_threshold` or, for a fixed threshold with no demand to keep, at the cheapest."""


class PricedCost(Cost):
    """A cost in money. `miss` and `false_alarm` are the mean cost of one."""

    currency: str | None
    per: str | None
    prices: dict[Price, float | FromColumn]
    """As the spec gives them, without those that are 0."""
    parts: dict[Price, float]
    """The total, by the price that brings it."""
    parts_of_nothing: dict[Price, float]
    parts_of_everything: dict[Price, float]
    options: list[Way]
    """Those that no policy or target rules out, which a model must therefore beat."""
    over_nothing: Metric
    """The saving against flagging nothing."""
    over_everything: Metric
    everything_saves: Metric
    """What flagging everything would save, against the same reference as `saving`."""
    dwarfing: float | None
    """One row's amount, if it dwarfs the rest."""
    explored: Explored | None = None

    @property
    def is_shown_to_pay(self) -> bool:
        return all((self.over(way).low or 0) > 0 for way in self.options)

    @property
    def seems_to_pay(self) -> bool:
        """By the estimates alone."""
        return all(self.over(way).known > 0 for way in self.options)

    def over(self, way: Way) -> Metric:
        return self.over_nothing if way == "nothing" else self.over_everything

"""What results.json holds about rows that were combined into units, or that await their labels."""

from typing import Literal

from evalreport.results.numbers import Shape


class Aggregation(Shape):
    """How the rows became the units that the dataset's own `rows` counts."""

    by: str
    score: Literal["mean", "max", "min"]
    flagged_by: Literal["mean", "any", "all"]
    """Which of a unit's rows must be flagged. With `direction: lower`, `max` takes them all."""
    sum: list[str]
    rows: int
    """The table's rows that make up the evaluated units."""
    fewest: int
    most: int
    """The rows of the smallest unit and of the largest."""
    mixed: int
    """Units that have both positive and negative rows."""
    auc_by_chance: dict[str, float]
    """Each model's ROC AUC with its scores shuffled. Above 0.5, the number of rows is a clue."""


class Unsettled(Shape):
    """The newest evaluated rows have clearly fewer positives, as if some were still to come."""

    since: str
    share: float
    before: float


class Waiting(Shape):
    """When labels count as final. The dates are year-month-day."""

    days: float
    as_of: str
    """The day on which the labels are taken to have been exported."""
    next: str | None
    """The first day on which a new export would have more rows that are old enough."""
    unsettled: Unsettled | None

"""The guide's figures in results.json. They are teaching examples, and have no intervals."""

from typing import Literal

from pydantic import Field

from evalreport.results.model import Balance
from evalreport.results.numbers import Counts, Line, Metrics, Shape


class Case(Shape):
    """A confusion matrix that the guide works through."""

    name: str = Field("", exclude=True)
    """In results.json this is its key."""
    prevalence: float
    counts: Counts
    metrics: Metrics
    balance: list[Balance]
    lesson: Literal["guesses_on_negatives", "roc_reveals", "pr_reveals", "plain"]


class Setting(Shape):
    """One of the illustration's thresholds, and what it gives."""

    threshold: float
    counts: Counts
    metrics: Metrics


class Illustration(Shape):
    """Made-up scores with which the guide shows how a threshold traces a curve."""

    positives: list[float]
    negatives: list[float]
    settings: list[Setting]
    roc: Line
    pr: Line


class Guide(Shape):
    """The numbers behind the guide's fixed examples."""

    flag_nothing: list[Case]
    """A model that flags nothing, on an uneven and on an even set."""
    illustration: Illustration
    cases_share_rates: bool
    """Whether the worked cases could all be one model: equal recall and false positive rate."""
    rare: float
    """The share at or below which the rule calls a class rare."""

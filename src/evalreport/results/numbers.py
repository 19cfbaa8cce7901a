"""The pieces that all parts of results.json are made of."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, PlainSerializer

Count = Annotated[float, PlainSerializer(lambda n: int(n) if float(n).is_integer() else n)]
"""A number of items, or a sum of weights."""
Curve = Literal["roc", "pr"]


class Shape(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)


class Metric(Shape):
    value: float | None
    se: float | None = None
    low: float | None = None
    high: float | None = None


Metrics = dict[str, Metric]


class Counts(Shape):
    tp: Count
    fp: Count
    fn: Count
    tn: Count


class BoxCounts(Shape):
    tp: Count
    fp: Count
    fn: Count
    tn: None = None
    ignored: Count
    """Boxes on objects that are set aside, which count neither way."""


class Measured(Shape):
    counts: Counts | BoxCounts | None
    metrics: Metrics


class Line(Shape):
    x: list[float]
    y: list[float]

"""Ratios drawn in a table's cells, on an axis where half and double lie equally far from 1."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from evalreport.document.blocks import Block
from evalreport.document.text import Text, say
from evalreport.results.numbers import Metric

_ENDS = (2.0, 4.0, 10.0)
"""An axis runs from 1 over one of these to that number."""
_ALT = say("fairness.chart.alt")


@dataclass(frozen=True)
class RatioAxis(Block):
    """From 1 / `end` to `end`, with the limit as a band from `min_ratio` to its inverse."""

    end: float
    min_ratio: float

    def place(self, ratio: float) -> float:
        """From 0 at the left to 1 at the right. What lies beyond the axis is put at its edge."""
        within = min(max(ratio, 1 / self.end), self.end)
        return (1 + math.log(within, self.end)) / 2

    @property
    def ticks(self) -> list[float]:
        return [1 / self.end, 1, self.end]

    @property
    def band(self) -> tuple[float, float]:
        return self.place(self.min_ratio), self.place(1 / self.min_ratio)


@dataclass(frozen=True)
class RatioBar(Block):
    """One ratio and its interval, as places on the axis."""

    axis: RatioAxis
    style: int
    bar: tuple[float, float] | None
    dot: float | None
    """None if the value is undefined, or off the axis."""
    alt: Text = _ALT


def axis_for(ratios: Iterable[Metric], min_ratio: float) -> RatioAxis:
    """It holds the limit and every interval, unless one is so wide as to squeeze the rest."""
    numbers = [n for ratio in ratios for n in (ratio.low, ratio.value, ratio.high) if n]
    widest = max(max(n, 1 / n) for n in [min_ratio, *numbers])
    end = next((end for end in _ENDS if end > widest), _ENDS[-1])
    return RatioAxis(end, min_ratio)


def bar(ratio: Metric, axis: RatioAxis, style: int) -> RatioBar:
    if ratio.low is None:
        return RatioBar(axis, style, None, None)
    high = math.inf if ratio.high is None else ratio.high
    is_on_axis = ratio.value is not None and 1 / axis.end <= ratio.value <= axis.end
    dot = axis.place(ratio.known) if is_on_axis else None
    return RatioBar(axis, style, (axis.place(ratio.low), axis.place(high)), dot)

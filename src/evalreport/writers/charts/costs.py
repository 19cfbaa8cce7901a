"""Cost against threshold."""

import math

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from evalreport.document.charts import CostChart
from evalreport.writers.charts.canvas import Canvas
from evalreport.writers.charts.distributions import score_axis
from evalreport.writers.look import styles

_BOTTOM, _EDGE, _PER_CHARACTER = 9.0, 3.5, 1.55
_DECADES = 100
"""A logarithmic axis starts no further than this many times below the cheapest threshold."""


def cost(canvas: Canvas, chart: CostChart) -> None:
    offered = MaxNLocator(5, steps=[1, 2, 5, 10]).tick_values(0, chart.top)
    heights = [float(y) for y in offered if y <= chart.top]
    labels = [canvas.numbers.money(y, chart.currency, heights[1]) for y in heights]
    # A Japanese character takes three bytes, and about twice the width of a digit.
    left = 7 + _PER_CHARACTER * max((len(text) + len(text.encode())) / 2 for text in labels)
    canvas.size(chart.width, chart.height)
    axes = canvas.axes(left, _BOTTOM, chart.width - left - _EDGE, chart.height - _BOTTOM - 2)
    axes.set_yticks(heights, labels)
    axes.set(ylim=(0, chart.top), ylabel=canvas.say(chart.up))
    axes.grid(True, axis="y")

    for name, level, is_at_the_right in chart.levels:
        axes.axhline(level, color=styles.MUTED, linewidth=0.7, linestyle=(0, (1, 2)))
        # A line just above this one would run through its label.
        clear = max(other for _, other, _ in chart.levels if other < level + 0.07 * chart.top)
        axes.annotate(
            canvas.say(name),
            (0.99 if is_at_the_right else 0.01, clear),
            (0, 2.5),
            xycoords=("axes fraction", "data"),
            textcoords="offset points",
            ha="right" if is_at_the_right else "left",
        )
    x, y = np.array(sorted((point.x, point.y) for point in chart.curve)).T
    style = styles.model_style(chart.style)
    axes.plot(x, y, color=style.colour, linewidth=1.4, dashes=style.dashes or [1, 0])
    if chart.baseline:
        theirs, level = styles.model_style(chart.baseline[0]), chart.baseline[1]
        axes.axhline(level, color=theirs.colour, linewidth=1.1, dashes=theirs.dashes or [1, 0])
    axes.plot(
        [chart.point.x],
        [chart.point.y],
        style.marker,
        color=style.colour,
        markeredgecolor="white",
        markersize=6.5,
        clip_on=False,
        zorder=4,
    )

    if chart.is_logarithmic:
        start = min(max(x[x > 0][0], x[y.argmin()] / _DECADES), chart.point.x or math.inf)
        _logarithmic_axis(canvas, axes, start, x[-1])
        axes.set_xlabel(canvas.say(chart.across))
    else:
        axes.set_xlim(x[0], x[-1])
        score_axis(canvas, axes, chart.across, x[0], x[-1])


def _logarithmic_axis(canvas: Canvas, axes: Axes, low: float, high: float) -> None:
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    ticks = [float(f"1e{power}") for power in powers]
    axes.set(xscale="log", xlim=(ticks[0], ticks[-1]))
    ticks = ticks[:: math.ceil(len(ticks) / 6)]
    axes.set_xticks(ticks, [canvas.numbers.tick(tick) for tick in ticks])
    axes.set_xticks([], minor=True)

"""Where each class's scores fall, and where the threshold cuts them."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.ticker import MaxNLocator

from evalreport.document.charts import HistogramChart, StripChart
from evalreport.document.text import Text
from evalreport.writers.charts.canvas import Canvas
from evalreport.writers.look import styles
from evalreport.writers.text import widths

_LEFT, _BOTTOM, _RIGHT, _TOP, _GAP = 14.0, 9.0, 5.0, 4.5, 3.5
_HEIGHT, _ROOM_FOR_A_WORD, _LINE = 43.0, 13.0, 3.6


def histogram(canvas: Canvas, chart: HistogramChart) -> None:
    edges, threshold, rows = chart.edges, chart.threshold, len(chart.rows)
    across = chart.width - _LEFT - _RIGHT
    tall = (_HEIGHT - _BOTTOM - _TOP - _GAP * (rows - 1)) / rows
    canvas.size(chart.width, _HEIGHT)
    for row, (name, shares) in enumerate(chart.rows):
        axes = canvas.axes(_LEFT, _BOTTOM + row * (tall + _GAP), across, tall)
        _bars(axes, chart, shares)
        top = next(
            s for s in (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1) if s >= max(*shares, chart.reaches)
        )
        axes.set(xlim=(edges[0], edges[-1]), ylim=(0, top), xticks=[])
        axes.set_yticks([0, top], [canvas.numbers.percent(0), canvas.numbers.percent(top)])
        axes.set_ylabel(canvas.say(name))
        axes.yaxis.set_label_coords(-9.5 / across, 0.5)
        axes.grid(True, axis="y")
        if row == 0:
            score_axis(canvas, axes, chart.across, edges[0], edges[-1])
        if threshold is not None:
            into_the_next_row = 1 + _GAP / tall
            axes.axvline(
                threshold, 0, into_the_next_row, color=styles.INK, lw=0.8, clip_on=False, zorder=4
            )
    if threshold is not None:
        position = across * (threshold - edges[0]) / (edges[-1] - edges[0])
        if position + _LEFT / 2 > _ROOM_FOR_A_WORD:
            _beside(axes, threshold, canvas.say(chart.left_of_it), -1)
        if across - position + _RIGHT > _ROOM_FOR_A_WORD:
            _beside(axes, threshold, canvas.say(chart.right_of_it), 1)


def _bars(axes: Axes, chart: HistogramChart, shares: Sequence[float]) -> None:
    own = styles.model_style(chart.style).colour
    bars: dict[str, list[Path]] = {styles.PASSED: [], own: []}
    for (low, high), share, passed in zip(pairwise(chart.edges), shares, chart.passed, strict=True):
        if share:
            left, right = low + (high - low) / 10, high - (high - low) / 10
            corners = [(left, 0), (right, 0), (right, share), (left, share), (left, 0)]
            bars[styles.PASSED if passed else own].append(Path(corners, closed=True))
    for colour, alike in bars.items():
        if alike:
            # The outline keeps a bar of one item in ten thousand visible.
            shape = Path.make_compound_path(*alike)
            axes.add_patch(PathPatch(shape, color=colour, linewidth=0.5, clip_on=False, zorder=3))


def strip(canvas: Canvas, chart: StripChart) -> None:
    across = chart.width - 17 - _RIGHT
    room = across * min(np.diff(sorted(place for _, place in chart.thresholds))) - 1.5
    labels = [list(widths.lines(canvas.say(label), 8, room)) for label, _ in chart.thresholds]
    canvas.size(chart.width, 29 + _LINE * (max(map(len, labels)) - 1))
    axes = canvas.axes(17, _BOTTOM, across, 14.5)
    rows = {1: (*chart.positives, styles.DATA), 0: (*chart.negatives, "white")}
    for height, (_, scores, fill) in rows.items():
        heights = [height] * len(scores)
        axes.plot(scores, heights, "o", color=styles.DATA, markerfacecolor=fill, markersize=7)
    axes.set(xlim=(0, 1), ylim=(-0.6, 1.6))
    axes.set_yticks(list(rows), [canvas.say(row[0]) for row in rows.values()], color=styles.INK)
    axes.spines["left"].set_visible(False)
    axes.grid(True, axis="y")
    score_axis(canvas, axes, chart.across, 0, 1)
    for lines, (_, threshold) in zip(labels, chart.thresholds, strict=True):
        axes.axvline(threshold, 0, 1.28, color=styles.INK, linewidth=0.8, clip_on=False)
        _beside(axes, threshold, "\n".join(lines), 1)


def score_axis(canvas: Canvas, axes: Axes, label: Text, low: float, high: float) -> None:
    slack = (high - low) * 1e-6
    for most in (5, 3, 2):
        found = MaxNLocator(most, steps=[1, 2, 5, 10]).tick_values(low, high)
        ticks = [float(f"{tick:.13g}") for tick in found if low - slack <= tick <= high + slack]
        labels = [canvas.numbers.tick(tick if abs(tick) > slack else 0) for tick in ticks]
        if sum(map(len, labels)) <= 36:
            break
    axes.set_xticks(ticks, labels)
    axes.set_xlabel(canvas.say(label))


def _beside(axes: Axes, threshold: float, text: str, direction: int) -> None:
    axes.annotate(
        text,
        (threshold, 1),
        (3 * direction, 3),
        xycoords=("data", "axes fraction"),
        textcoords="offset points",
        ha="left" if direction > 0 else "right",
        color=styles.INK,
    )

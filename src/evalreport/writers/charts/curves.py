"""ROC and PR curves: square, with the chance line and each model's operating point."""

import math
from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes

from evalreport.writers import styles
from evalreport.writers.charts.canvas import Canvas
from evalreport.writers.view import Plain

_AXES = {"roc": ("fpr", "recall"), "pr": ("recall", "precision")}
_LEFT, _BOTTOM, _EDGE = 11.5, 9.5, 2.0
_SMALL = 60


def curve(
    canvas: Canvas,
    kind: str,
    models: list[Plain],
    prevalence: float | None,
    width: float,
    banded: str | None = None,
) -> None:
    """Without a prevalence there is no line for guessing on a PR curve.

    Only the model named by `banded` shows its interval, as overlapping bands cannot be read.
    """
    axes = _frame(canvas, kind, prevalence, width)
    scale = 0.8 if width < _SMALL else 1.0
    for model in models:
        style, line = model["style"], model["drawing"][kind]
        if line is None:
            continue
        _line(axes, kind, line, style["colour"], 1.4 * scale, style["dashes"], shaded=False)
        if band := banded == model["name"] and model["drawing"]["bands"].get(kind):
            axes.fill_between(
                band["x"], band["low"], band["high"], color=style["colour"], alpha=0.14, linewidth=0
            )
        x, y = (model["metrics"][name]["value"] for name in _AXES[kind])
        if x is not None and y is not None:
            _point(axes, x, y, style["colour"], style["marker"], 6.5 * scale)


def calibration(canvas: Canvas, models: list[Plain], width: float) -> None:
    axes = _square(canvas, ("charts.stated", "charts.observed"), width)
    _chance(axes, [0, 1])
    for model in models:
        bins, style = model["calibration"]["bins"], model["style"]
        x = [b["score"] for b in bins]
        y, low, high = ([b["observed"][part] for b in bins] for part in ("value", "low", "high"))
        axes.vlines(x, low, high, color=style["colour"], linewidth=0.7, alpha=0.6)
        _line(axes, "", {"x": x, "y": y}, style["colour"], 1, style["dashes"], shaded=False)
        for point in zip(x, y, strict=True):
            _point(axes, *point, style["colour"], style["marker"], 4.5)


def traced_curve(canvas: Canvas, kind: str, illustration: Plain, width: float) -> None:
    """The guide's curve, with a letter at each threshold that it works through."""
    positives, negatives = (len(illustration[side]) for side in ("positives", "negatives"))
    axes = _frame(canvas, kind, positives / (positives + negatives), width)
    _line(axes, kind, illustration[kind], styles.DATA, 1.2, [], shaded=True)
    for index, setting in enumerate(illustration["settings"]):
        x, y = (setting["metrics"][name]["value"] for name in _AXES[kind])
        _point(axes, x, y, styles.DATA, "o", 5.5)
        axes.annotate(
            canvas.say("charts.letter", index=index),
            (x, y),
            (7 if kind == "roc" else -7, -7),
            textcoords="offset points",
            ha="center",
            va="center",
            color=styles.INK,
            size=9,
        )


def _frame(canvas: Canvas, kind: str, prevalence: float | None, width: float) -> Axes:
    labels = [f"measures.{name}.{'name' if width < _SMALL else 'axis'}" for name in _AXES[kind]]
    axes = _square(
        canvas,
        labels if prevalence is not None else [f"measures.{n}.name" for n in _AXES[kind]],
        width,
    )
    if kind == "roc":
        _chance(axes, [0, 1])
    elif prevalence is not None:
        _chance(axes, [prevalence, prevalence])
    return axes


def _square(canvas: Canvas, labels: Sequence[str], width: float) -> Axes:
    side = width - _LEFT - _EDGE
    canvas.size(width, side + _BOTTOM + _EDGE)
    axes = canvas.axes(_LEFT, _BOTTOM, side, side)
    # A little room, so that a curve along an edge is not hidden by the axis.
    ends = (-0.015, 1.015)
    axes.set(xlim=ends, ylim=ends)
    # Plain lines and text: matplotlib's own ticks take half the time of a whole chart.
    axes.xaxis.set_visible(False)
    axes.yaxis.set_visible(False)
    ticks = [0, 0.5, 1] if width < _SMALL else [0, 0.2, 0.4, 0.6, 0.8, 1]
    along = [place for tick in ticks for place in (tick, tick, math.nan)]
    across = [*ends, math.nan] * len(ticks)
    axes.plot(along + across, across + along, color=styles.GRID, linewidth=0.5, zorder=0.5)
    point = (ends[1] - ends[0]) / side * 25.4 / 72
    for tick in ticks:
        axes.text(tick, ends[0] - 9.5 * point, canvas.numbers.exact(tick), ha="center")
        axes.text(ends[0] - 3.5 * point, tick - 3 * point, canvas.numbers.exact(tick), ha="right")
    title: dict[str, Any] = {"ha": "center", "color": styles.INK, "rotation_mode": "anchor"}
    axes.text(0.5, ends[0] - 20.5 * point, canvas.say(labels[0]), **title)
    axes.text(ends[0] - 20.5 * point, 0.5, canvas.say(labels[1]), rotation=90, **title)
    return axes


def _chance(axes: Axes, heights: list[float]) -> None:
    axes.plot([0, 1], heights, color=styles.MUTED, linewidth=0.9, dashes=(1, 2))


def _line(
    axes: Axes, kind: str, line: Plain, colour: str, width: float, dashes: list[float], shaded: bool
) -> None:
    stepped: Any = "pre" if kind == "pr" else None
    axes.plot(
        line["x"],
        line["y"],
        drawstyle="steps-pre" if stepped else "default",
        color=colour,
        linewidth=width,
        linestyle=(0, dashes) if dashes else "-",
    )
    if shaded:
        axes.fill_between(line["x"], line["y"], step=stepped, color=colour, alpha=0.08, linewidth=0)


def _point(axes: Axes, x: float, y: float, colour: str, marker: str, size: float) -> None:
    axes.plot(
        x,
        y,
        marker=marker,
        markersize=size,
        color=colour,
        markeredgecolor="white",
        markeredgewidth=0.8,
        clip_on=False,
        zorder=5,
    )

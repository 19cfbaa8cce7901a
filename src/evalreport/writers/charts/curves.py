"""ROC, PR and calibration curves: square, with the chance line and each operating point."""

import numpy as np
from matplotlib.axes import Axes

from evalreport.document.charts import (
    CalibrationChart,
    CurveChart,
    Frame,
    Point,
    PointChart,
    Series,
    TracedCurve,
)
from evalreport.results.numbers import Line
from evalreport.writers.charts.canvas import Canvas
from evalreport.writers.look import styles
from evalreport.writers.look.styles import ModelStyle, model_style

_LEFT, _BOTTOM, _EDGE = 11.5, 9.5, 2.0
_GUIDES_STYLE = ModelStyle(styles.DATA, [], "o")


def curve(canvas: Canvas, chart: CurveChart) -> None:
    axes, scale = _square(canvas, chart.frame, chart.width), 0.8 if chart.frame.small else 1.0
    for own in chart.series:
        series(axes, own, _steps(chart.frame), scale)


def series(axes: Axes, own: Series, drawstyle: str, scale: float = 1) -> None:
    style = model_style(own.style)
    if own.line:
        _line(axes, drawstyle, own.line, style, 1.4 * scale)
    if band := own.band:
        axes.fill_between(band.x, band.low, band.high, color=style.colour, alpha=0.14, lw=0)
    if own.point:
        _mark(axes, own.point, style, 6.5 * scale)


def points(canvas: Canvas, chart: PointChart) -> None:
    axes = _square(canvas, chart.frame, chart.width)
    for index, x, y in chart.points:
        style = model_style(index)
        if x.ends and y.ends:
            axes.hlines(y.known, *x.ends, color=style.colour, linewidth=0.9)
            axes.vlines(x.known, *y.ends, color=style.colour, linewidth=0.9)
        _mark(axes, Point(x.known, y.known), style, 6.5)


def calibration(canvas: Canvas, chart: CalibrationChart) -> None:
    axes = _square(canvas, chart.frame, chart.width)
    for index, bins in chart.series:
        style = model_style(index)
        line = Line(x=[band.score for band in bins], y=[band.observed.known for band in bins])
        low, high = zip(*(band.observed.ends or (0, 0) for band in bins), strict=True)
        axes.vlines(line.x, low, high, color=style.colour, linewidth=0.7, alpha=0.6)
        _line(axes, _steps(chart.frame), line, style, 1)
        _mark(axes, line, style, 4.5)


def traced_curve(canvas: Canvas, chart: TracedCurve) -> None:
    axes, line, stepped = _square(canvas, chart.frame, chart.width), chart.line, chart.frame.stepped
    _line(axes, _steps(chart.frame), line, _GUIDES_STYLE, 1.2)
    axes.fill_between(
        line.x, line.y, step="pre" if stepped else None, color=styles.DATA, alpha=0.08, linewidth=0
    )
    for letter, point in chart.points:
        _mark(axes, point, _GUIDES_STYLE, 5.5)
        axes.annotate(
            canvas.say(letter),
            (point.x, point.y),
            (-7 if stepped else 7, -7),  # Inside the shaded area.
            textcoords="offset points",
            ha="center",
            va="center",
            color=styles.INK,
            size=9,
        )


def _square(canvas: Canvas, frame: Frame, width: float) -> Axes:
    side = width - _LEFT - _EDGE
    canvas.size(width, side + _BOTTOM + _EDGE)
    axes = canvas.axes(_LEFT, _BOTTOM, side, side)
    shares = [0, 0.5, 1] if frame.small else [0, 0.2, 0.4, 0.6, 0.8, 1]
    # A little room, so that a curve along an edge is not hidden by the axis.
    limits = (-0.015 * frame.top, 1.015 * frame.top)
    if frame.stretched:
        shares, limits = [0, 0.04, 0.2, 0.4, 1], (0, 1.03 * frame.top)
        root = (lambda x: np.sqrt(np.abs(x)), np.square)
        axes.set_xscale("function", functions=root)
        axes.set_yscale("function", functions=root)
    ticks = [round(share * frame.top, 12) for share in shares]
    for axis, label in ((axes.xaxis, frame.across), (axes.yaxis, frame.up)):
        axis.set_ticks(ticks, list(map(canvas.numbers.exact, ticks)))
        axis.set_label_text(canvas.say(label))
    axes.set(xlim=limits, ylim=limits)
    axes.grid(True)
    if frame.chance:
        axes.plot([0, frame.top], frame.chance, color=styles.MUTED, linewidth=0.9, dashes=(1, 2))
    return axes


def _steps(frame: Frame) -> str:
    return "steps-pre" if frame.stepped else "default"


def _line(axes: Axes, drawstyle: str, line: Line, style: ModelStyle, width: float) -> None:
    axes.plot(
        line.x,
        line.y,
        drawstyle=drawstyle,
        color=style.colour,
        linewidth=width,
        linestyle=(0, style.dashes) if style.dashes else "-",
    )


def _mark(axes: Axes, point: Point | Line, style: ModelStyle, size: float) -> None:
    axes.plot(
        point.x,
        point.y,
        linestyle="none",
        marker=style.marker,
        markersize=size,
        color=style.colour,
        markeredgecolor="white",
        markeredgewidth=0.8,
        clip_on=False,
        zorder=5,
    )

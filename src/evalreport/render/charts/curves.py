"""ROC and PR curves: square, with the chance line and each model's operating point."""

from typing import Any

from matplotlib.axes import Axes

from evalreport.render import styles
from evalreport.render.charts.canvas import Canvas
from evalreport.render.view import Plain

_AXES = {"roc": ("fpr", "recall"), "pr": ("recall", "precision")}
_LEFT, _BOTTOM, _EDGE = 11.5, 9.5, 2.0
_SMALL = 60


def curve(canvas: Canvas, kind: str, models: list[Plain], prevalence: float, width: float) -> None:
    axes = _frame(canvas, kind, prevalence, width)
    scale = 0.8 if width < _SMALL else 1.0
    for model in models:
        style = model["style"]
        line = model["drawing"][kind]
        _line(axes, kind, line, style["colour"], 1.4 * scale, style["dashes"], len(models) == 1)
        x, y = (model["metrics"][name]["value"] for name in _AXES[kind])
        if x is not None and y is not None:
            _point(axes, x, y, style["colour"], style["marker"], 6.5 * scale)


def traced_curve(canvas: Canvas, kind: str, illustration: Plain, width: float) -> None:
    """The guide's curve, with a letter at each threshold that it works through."""
    positives, negatives = (len(illustration[side]) for side in ("positives", "negatives"))
    axes = _frame(canvas, kind, positives / (positives + negatives), width)
    _line(axes, kind, illustration[kind], styles.ACCENT, 1.2, [], shaded=True)
    for index, setting in enumerate(illustration["settings"]):
        x, y = (setting["metrics"][name]["value"] for name in _AXES[kind])
        _point(axes, x, y, styles.ACCENT, "o", 5.5)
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


def _frame(canvas: Canvas, kind: str, prevalence: float, width: float) -> Axes:
    side = width - _LEFT - _EDGE
    canvas.size(width, side + _BOTTOM + _EDGE)
    axes = canvas.axes(_LEFT, _BOTTOM, side, side)
    ticks = [0, 0.5, 1] if width < _SMALL else [0, 0.2, 0.4, 0.6, 0.8, 1]
    for axis, measure in zip((axes.xaxis, axes.yaxis), _AXES[kind], strict=True):
        axis.set_ticks(ticks, [canvas.numbers.exact(tick) for tick in ticks])
        axis.set_label_text(
            canvas.say(f"measures.{measure}.{'name' if width < _SMALL else 'axis'}")
        )
    # A little room, so that a curve along an edge is not hidden by the axis.
    axes.set(xlim=(-0.015, 1.015), ylim=(-0.015, 1.015))
    axes.grid(True)
    axes.yaxis.labelpad = 5
    chance = [0, 1] if kind == "roc" else [prevalence, prevalence]
    axes.plot([0, 1], chance, color=styles.MUTED, linewidth=0.9, dashes=(1, 2))
    return axes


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

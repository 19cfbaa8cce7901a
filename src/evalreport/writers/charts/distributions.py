"""Where each class's scores fall, and where the threshold cuts them."""

from itertools import pairwise

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from evalreport.writers import styles
from evalreport.writers.charts.canvas import Canvas
from evalreport.writers.view import Plain

_LEFT, _BOTTOM, _RIGHT, _TOP, _GAP = 14.0, 9.0, 5.0, 4.5, 3.5
_ROOM_FOR_A_WORD = 13.0


def histogram(canvas: Canvas, model: Plain, width: float, height: float) -> None:
    """One row a class, each as a share of its own class, so that a rare class still shows."""
    bins, threshold = model["drawing"]["histogram"], model["threshold"]["printed"]
    edges, flagged_above = bins["edges"], model["direction"] == "higher"
    sides = [side for side in ("negatives", "positives") if any(bins[side])]
    across = width - _LEFT - _RIGHT
    tall = (height - _BOTTOM - _TOP - _GAP * (len(sides) - 1)) / len(sides)
    canvas.size(width, height)
    for row, side in enumerate(sides):
        axes = canvas.axes(_LEFT, _BOTTOM + row * (tall + _GAP), across, tall)
        bars = [
            (a, b, share)
            for (a, b), share in zip(pairwise(edges), bins[side], strict=True)
            if share
        ]
        colours = [
            model["style"]["colour"]
            if threshold is None or (a >= threshold) == flagged_above
            else styles.PASSED
            for a, _, _ in bars
        ]
        # The outline keeps a bar of one item in ten thousand visible.
        axes.bar(
            [(a + b) / 2 for a, b, _ in bars],
            [share for _, _, share in bars],
            [(b - a) * 0.8 for a, b, _ in bars],
            color=colours,
            edgecolor=colours,
            linewidth=0.5,
            clip_on=False,
            zorder=3,
        )
        top = next(s for s in (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1) if s >= max(bins[side]))
        axes.set(xlim=(edges[0], edges[-1]), ylim=(0, top), xticks=[])
        axes.set_yticks([0, top], [canvas.numbers.percent(0), canvas.numbers.percent(top)])
        axes.set_ylabel(canvas.say(f"charts.{side}"))
        axes.yaxis.set_label_coords(-9.5 / across, 0.5)
        axes.grid(True, axis="y")
        if row == 0:
            _score_axis(canvas, axes, edges[0], edges[-1])
        if threshold is not None:
            axes.axvline(
                threshold,
                0,
                1 + _GAP / tall,
                color=styles.INK,
                linewidth=0.8,
                clip_on=False,
                zorder=4,
            )
    if threshold is not None:
        position = across * (threshold - edges[0]) / (edges[-1] - edges[0])
        left, right = ("passed", "flagged")[:: 1 if flagged_above else -1]
        if position + _LEFT / 2 > _ROOM_FOR_A_WORD:
            _beside(axes, threshold, canvas.say(f"charts.{left}"), -1)
        if across - position + _RIGHT > _ROOM_FOR_A_WORD:
            _beside(axes, threshold, canvas.say(f"charts.{right}"), 1)


def strip(canvas: Canvas, illustration: Plain, width: float) -> None:
    """The guide's few items as dots on the score axis, with its thresholds."""
    canvas.size(width, 29)
    axes = canvas.axes(17, _BOTTOM, width - 17 - _RIGHT, 14.5)
    for height, side, fill in ((1, "positives", styles.DATA), (0, "negatives", "white")):
        scores = illustration[side]
        axes.plot(
            scores,
            [height] * len(scores),
            "o",
            color=styles.DATA,
            markerfacecolor=fill,
            markersize=7,
        )
    axes.set(xlim=(0, 1), ylim=(-0.6, 1.6))
    axes.set_yticks(
        [0, 1], [canvas.say("charts.negatives"), canvas.say("charts.positives")], color=styles.INK
    )
    axes.spines["left"].set_visible(False)
    axes.grid(True, axis="y")
    _score_axis(canvas, axes, 0, 1)
    for index, setting in enumerate(illustration["settings"]):
        axes.axvline(setting["threshold"], 0, 1.28, color=styles.INK, linewidth=0.8, clip_on=False)
        _beside(axes, setting["threshold"], canvas.say("charts.threshold", index=index), 1)


def _score_axis(canvas: Canvas, axes: Axes, low: float, high: float) -> None:
    slack = (high - low) * 1e-6
    for most in (5, 3, 2):
        found = MaxNLocator(most, steps=[1, 2, 5, 10]).tick_values(low, high)
        ticks = [float(f"{tick:.13g}") for tick in found if low - slack <= tick <= high + slack]
        labels = [canvas.numbers.tick(tick if abs(tick) > slack else 0) for tick in ticks]
        if sum(map(len, labels)) <= 36:
            break
    axes.set_xticks(ticks, labels)
    axes.set_xlabel(canvas.say("charts.score"))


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

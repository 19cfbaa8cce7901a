"""One measure over the periods of a history."""

import numpy as np
from matplotlib.ticker import MaxNLocator

from evalreport.writers.charts.canvas import Canvas
from evalreport.writers.view import Plain

_LEFT, _BOTTOM, _EDGE, _HEIGHT = 15.0, 6.0, 12.0, 50.0
_FEW = 16
"""Up to this many periods get a marker and a bar each; more get a band."""


def trend(canvas: Canvas, trend: Plain, models: list[Plain], label: str, width: float) -> None:
    periods = trend["periods"]
    canvas.size(width, _HEIGHT)
    axes = canvas.axes(_LEFT, _BOTTOM, width - _LEFT - _EDGE, _HEIGHT - _BOTTOM - 2)
    few = len(periods) <= _FEW
    for index, model in enumerate(models):
        style, points = model["style"], trend["models"][model["name"]]
        value, low, high = (
            np.array([p and p[part] for p in points], float) for part in ("value", "low", "high")
        )
        # Side by side, so that one model's bar does not hide another's.
        x = np.arange(len(periods)) + few * (index - (len(models) - 1) / 2) * 0.01 * min(
            len(periods), 40 / len(models)
        )
        if few:
            axes.vlines(x, low, high, color=style["colour"], linewidth=2.2, alpha=0.35)
        else:
            axes.fill_between(x, low, high, color=style["colour"], alpha=0.14, linewidth=0)
        axes.plot(
            x,
            value,
            color=style["colour"],
            linewidth=1.2 if few else 0.9,
            linestyle=(0, style["dashes"]) if style["dashes"] else "-",
            marker=style["marker"],
            markersize=4.5,
            markevery=None if few else [-1],
            clip_on=False,
        )
    room = max(2, min(8, 90 // (max(map(len, periods)) + 3)))
    ticks = list(range(len(periods) - 1, -1, -int(np.ceil(len(periods) / room))))[::-1]
    axes.set_xticks(
        ticks, [periods[i] if len(periods[i]) <= 18 else "…" + periods[i][-17:] for i in ticks]
    )
    bottom, top = max(axes.get_ylim()[0], 0), min(axes.get_ylim()[1], 1)
    heights = [
        round(float(y), 6)
        for y in MaxNLocator(4, steps=[1, 2, 5, 10]).tick_values(bottom, top)
        if 0 <= y <= 1 + 1e-9
    ]
    axes.set_yticks(heights, [canvas.numbers.exact(y) for y in heights])
    axes.set(
        xlim=(-0.4, len(periods) - 0.6),
        ylim=(min(heights[0], bottom), max(heights[-1], top)),
        ylabel=label,
    )
    axes.grid(True, axis="y")

"""A confusion matrix with too many classes for a table."""

import numpy as np
from matplotlib.colors import to_rgb
from matplotlib.ticker import MaxNLocator

from evalreport.document.charts import HeatMap
from evalreport.writers.charts.canvas import Canvas
from evalreport.writers.look import styles

_LEFT, _BOTTOM, _EDGE = 12.0, 10.0, 2.0


def heat_map(canvas: Canvas, chart: HeatMap) -> None:
    """Right picks and mistakes each have a scale of their own, or the mistakes would not show."""
    counts = np.array(chart.counts, float)
    size, side = len(counts), chart.width - _LEFT - _EDGE
    share = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1e-300)
    right = np.eye(size, dtype=bool)
    depth = np.where(right, share, share / (share[~right].max() or 1))[..., None]
    colour = np.where(right[..., None], to_rgb(styles.DATA), to_rgb(styles.ALERT))
    # Enlarged here, because PDF viewers blur the cells of a small image.
    grow = max(1, 800 // size)
    pixels = (1 - depth * (1 - colour)).repeat(grow, axis=0).repeat(grow, axis=1)

    canvas.size(chart.width, side + _BOTTOM + _EDGE)
    axes = canvas.axes(_LEFT, _BOTTOM, side, side)
    axes.imshow(pixels, interpolation="none", extent=(0.5, size + 0.5, size + 0.5, 0.5))
    axes.spines[:].set_visible(True)
    ticks = [
        1,
        *(t for t in MaxNLocator(10, steps=[1, 2, 5, 10]).tick_values(0, size) if 1 < t <= size),
    ]
    for axis, label in ((axes.xaxis, chart.across), (axes.yaxis, chart.up)):
        axis.set_ticks(ticks, [canvas.numbers.amount(float(tick)) for tick in ticks])
        axis.set_label_text(canvas.say(label))

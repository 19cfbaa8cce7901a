"""Vector charts in the text's typeface, each drawn at the size at which it prints.

Legends and titles are HTML, where long names wrap. No text of the user's enters a chart.
"""

from collections.abc import Callable

from evalreport.writers.charts import curves, distributions, matrices, trends

CHARTS: dict[str, Callable[..., None]] = {
    "curve": curves.curve,
    "traced_curve": curves.traced_curve,
    "calibration": curves.calibration,
    "heat_map": matrices.heat_map,
    "histogram": distributions.histogram,
    "trend": trends.trend,
    "strip": distributions.strip,
}
"""Each takes a Canvas, then what the template passes to `chart(name, alt, ...)`."""

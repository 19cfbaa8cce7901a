"""Vector charts in the text's typeface, each drawn at the size at which it prints.

Legends and titles are HTML, where long names wrap. No text of the user's enters a chart.
"""

from evalreport.render.charts import curves, distributions

CHARTS = {
    "curve": curves.curve,
    "traced_curve": curves.traced_curve,
    "histogram": distributions.histogram,
    "strip": distributions.strip,
}
"""Each takes a Canvas, then what the template passes to `chart(name, alt, ...)`."""

"""Every measure of one classifier at one threshold, in the shape of results.json."""

from dataclasses import asdict

from evalreport.metrics import confusion, outline, ranking
from evalreport.metrics.confusion import Confusion
from evalreport.metrics.ranking import Floats, Sweep
from evalreport.results.shape import Counts, Line, Metric, Metrics
from evalreport.spec.settings import METRICS


def measure(
    counts: Confusion | None, sweep: Sweep | None = None, probabilities: Floats | None = None
) -> Metrics:
    """Always every measure, so that a script can rely on the keys; null where it has no basis."""
    values: dict[str, float | None] = {}
    if counts:
        values |= {name: formula(counts) for name, formula in confusion.MEASURES.items()}
    if sweep:
        values["roc_auc"] = ranking.roc_auc(sweep)
        values["average_precision"] = ranking.average_precision(sweep)
        if probabilities is not None:
            values["brier"] = ranking.brier(sweep, probabilities)
    return {name: Metric(value=values.get(name)) for name in METRICS}


def as_counts(counts: Confusion) -> Counts:
    return Counts(**asdict(counts))


def as_line(curve: tuple[Floats, Floats]) -> Line:
    x, y = outline.thin(*curve)
    return Line(x=x.round(5).tolist(), y=y.round(5).tolist())

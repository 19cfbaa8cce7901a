"""From the types of `stats` to the shape of results.json."""

import math
from collections.abc import Mapping
from dataclasses import asdict

from evalreport.measures import NAMED
from evalreport.results.numbers import Counts, Line, Metric, Metrics
from evalreport.stats import confusion, outline
from evalreport.stats.confusion import Confusion
from evalreport.stats.intervals import Estimate
from evalreport.stats.ranking import Floats


def as_metric(estimate: Estimate | None, scale: float = 1) -> Metric:
    """JSON has no infinity, so a ratio that divides by 0 keeps only its lower limit."""
    if estimate is None:
        return Metric(value=None)
    value, se, low, high = (
        None if number is None or number == math.inf else number * scale
        for number in (estimate.value, estimate.se, estimate.low, estimate.high)
    )
    return Metric(value=value, se=se, low=low, high=high)


def as_metrics(estimates: Mapping[str, Estimate | None]) -> Metrics:
    """Always every measure, so that a script can rely on the keys; null where it has no basis."""
    names = [*(measure.name for measure in NAMED), *estimates]
    return {name: as_metric(estimates.get(name)) for name in names}


def exact(counts: Confusion) -> Metrics:
    """For made-up counts, which are no sample and so have no interval."""
    values = {name: formula(counts) for name, formula in confusion.FORMULAS.items()}
    return {measure.name: Metric(value=values.get(measure.name)) for measure in NAMED}


def as_counts(counts: Confusion, scale: float = 1) -> Counts:
    return Counts(**{cell: count * scale for cell, count in asdict(counts).items()})


def as_line(curve: tuple[Floats, Floats], steps: int = outline.STEPS) -> Line:
    x, y = outline.thin(*curve, steps)
    return Line(x=x.round(5).tolist(), y=y.round(5).tolist())

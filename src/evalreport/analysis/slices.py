"""Does a model do worse on some part of the data?"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from evalreport import limits
from evalreport.analysis.parts import CLASS
from evalreport.analysis.verdict import TOO_FEW
from evalreport.data import labels
from evalreport.data.classification import ClassificationData
from evalreport.errors import InputError, Key, Problem, quote
from evalreport.measures import MEASURES
from evalreport.results.model import Slice
from evalreport.results.numbers import Measured, Metrics
from evalreport.spec.settings import EvaluationSettings
from evalreport.stats import significance
from evalreport.stats.confusion_stats import SHARES, ConfusionStats
from evalreport.stats.intervals import Z
from evalreport.stats.ranking import Flags, Indices

Slicing = dict[str, dict[str, Indices]]
"""The rows of each value of each column. An empty cell's value is the empty text."""


@dataclass(frozen=True)
class Part:
    """What a task measured on one slice."""

    measured: Measured
    tally: ConfusionStats | None
    positives: float | None
    units: tuple[int, int]
    """The independent positives and negatives. A task without those gives its items twice."""
    in_production: Metrics | None = None

    def can_judge(self, measure: str) -> bool:
        positives, negatives = self.units
        return {"recall": positives, "fpr": negatives}.get(measure, min(self.units)) >= TOO_FEW


def columns(settings: EvaluationSettings, examples: ClassificationData) -> dict[str, Key]:
    """Those to slice by, each with the key of the evaluation that asks for it."""
    found: dict[str, Key] = dict.fromkeys(settings.slices, ("slices",))
    for name, target in settings.targets.items():
        for column in target.each:
            if not (column == CLASS and examples.classes.names):
                found.setdefault(column, ("targets", name, "each"))
    return found


def read(examples: ClassificationData, column: str, key: Key) -> tuple[Indices, list[str]]:
    if examples.sheet is None:
        raise InputError(
            Problem("slices are columns, and this dataset is not a table.", "Remove it.", key=key)
        )
    cells = examples.sheet.text(column, key).fill_null("")
    count = cells.str.to_lowercase().n_unique()
    remedy = "Slice by a column that sorts them into a few bands, such as month or age group."
    what = f"there are {{}} different values in the column {quote(column)}"
    limits.check(count, limits.SLICE_VALUES, what, remedy, key=key)
    return labels.categories(cells)


def split(examples: ClassificationData, rows: Flags, asked: dict[str, Key]) -> Slicing:
    slicing = {}
    for column, key in asked.items():
        codes, names = read(examples, column, key)
        members = {name: np.flatnonzero(codes[rows] == code) for code, name in enumerate(names)}
        slicing[column] = {name: found for name, found in members.items() if len(found)}
    return slicing


def assess(
    slicing: Slicing, measure: Callable[[Indices], Part], whole: Metrics, tested: list[str]
) -> dict[str, dict[str, Slice]]:
    """All of a model's slices are tested as one family, since one in twenty stands out by luck."""
    parts = {(c, v): measure(rows) for c, values in slicing.items() for v, rows in values.items()}
    tests = [(key, *test) for key, part in parts.items() for test in _tests(part, whole, tested)]
    found = significance.significant([p for *_, p in tests])
    weaker = [
        (key, name)
        for (key, name, is_worse, _), is_clear in zip(tests, found, strict=True)
        if is_clear and is_worse
    ]
    result: dict[str, dict[str, Slice]] = {column: {} for column in slicing}
    for (column, value), part in parts.items():
        result[column][value] = Slice(
            **dict(part.measured),
            rows=len(slicing[column][value]),
            positives=part.positives,
            too_small=min(part.units) < TOO_FEW,
            production=part.in_production,
            weaker=[name for key, name in weaker if key == (column, value)],
        )
    return result


def _tests(
    part: Part, whole: Metrics, names: list[str]
) -> Iterator[tuple[str, bool, float | None]]:
    """Against the whole set, which includes the slice; that errs towards finding nothing."""
    for name in filter(part.can_judge, names):
        own, overall = part.measured.metrics[name], whole[name].value
        if own.value is None or own.low is None or own.high is None or overall is None:
            continue
        gap = own.value - overall
        if name in SHARES and part.tally and (rate := part.tally.rate(*SHARES[name])):
            p: float | None = significance.binomial_p(*rate, overall)
        else:
            towards = own.high - own.value if gap < 0 else own.value - own.low
            p = significance.p_value(gap, max(towards / Z, own.se or math.inf))
        yield name, MEASURES[name].gain(gap) < 0, p

"""The rows that each model gets wrong, as worksheets."""

import datetime
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import TypeVar

import polars as pl

from evalreport import counted
from evalreport.analysis import rows
from evalreport.analysis.evaluation_input import EvaluationInput
from evalreport.data import Truth
from evalreport.data.classification import ItemData
from evalreport.data.tables import copied
from evalreport.document.blocks import Block, Heading, Paragraph
from evalreport.document.gallery import items, picking
from evalreport.document.parts import cautions
from evalreport.document.presentation import Presentation
from evalreport.document.sections import title
from evalreport.document.tables import Cell, Row, Table
from evalreport.document.text import Text, say, sentences
from evalreport.document.view import EvaluationView, ReportView
from evalreport.document.workbook import Sheet, Value, warning
from evalreport.models.predictions import Answers
from evalreport.results.model import ModelResult
from evalreport.spec.load import Job
from evalreport.stats.ranking import Flags, Floats, Indices

T = TypeVar("T", bound=ItemData)
P = TypeVar("P", bound=Answers)
Fact = tuple[Text, Callable[[int], object]]
"""A column's name, and what it holds for a mistake: a number, some text or None."""


@dataclass(frozen=True)
class Mistakes:
    """All that one model makes of one kind. This is what a task supplies."""

    model: ModelResult
    kind: Text
    rule: Text
    """How they are ranked."""
    worst_first: Indices
    facts: Sequence[Fact]
    item_of: Indices | None = None
    """The item or image of each, if `worst_first` counts something else, such as boxes."""


def ranked(test: EvaluationInput[T, P], wrong: Flags, by: Floats) -> Indices:
    """The wrong ones among the items that were evaluated, from the highest of `by` down."""
    return picking.worst_first(wrong & rows.evaluated(test.truth, test.predictions), by)


def sheets(report: ReportView, presented: Sequence[Presentation]) -> list[Sheet]:
    """While no label is final there is still a file, lest an older one be taken for it."""
    mark = warning(title.heading(report))
    found = [sheet for p in presented if p.mistakes for sheet in p.mistakes()]
    found = found or [Sheet(say("mistakes.kind"), [Heading(say("pending.headline"))])]
    return [Sheet(sheet.name, [*mark, *sheet.blocks], sheet.is_a_list) for sheet in found]


def listed(
    e: EvaluationView,
    job: Job,
    truth: Truth,
    kinds: Callable[[ModelResult], Iterable[Mistakes]],
) -> Callable[[], Iterator[Sheet]] | None:
    """For `Presentation.mistakes`. The leading model comes first."""
    if (settings := job.settings.mistakes) is None:
        return None

    def each() -> Iterator[Sheet]:
        asked = copied.columns(truth.sheet, settings.columns, ("mistakes", "columns"))
        for model in e.best_first:
            yield from (_sheet(e, truth, settings.top, asked, own) for own in kinds(model))

    return each


def _sheet(
    e: EvaluationView, truth: Truth, top: int, asked: Mapping[str, pl.Series], own: Mistakes
) -> Sheet:
    shown = own.worst_first[:top].tolist()
    of_each = own.worst_first if own.item_of is None else own.item_of[own.worst_first]
    counts = truth.counts if isinstance(truth, ItemData) else None
    total, in_list = (
        counted.size(some, counted.keep(counts, some)) for some in (of_each, of_each[:top])
    )
    identity = _identity(e, truth)
    further: list[Fact] = [] if counts is None else [(e.say("mistakes.column.count"), counts.item)]
    named = [name for name, _ in identity]
    further += [(name, cells.item) for name, cells in asked.items() if name not in named]
    names = [e.say("mistakes.column.rank"), *(f[0] for f in [*identity, *own.facts, *further])]
    body = []
    for rank, (index, item) in enumerate(zip(shown, of_each[:top].tolist(), strict=True), 1):
        values = [
            rank,
            *(fact(item) for _, fact in identity),
            *(fact(index) for _, fact in own.facts),
        ]
        body.append(Row(list(map(_cell, [*values, *(fact(item) for _, fact in further)]))))
    head = [
        Cell(name, "col", numeric=any(row.cells[j].numeric for row in body))
        for j, name in enumerate(names)
    ]
    extent = "none" if not total else "all" if total == in_list else "some"
    about = sentences(
        e.say(f"mistakes.extent.{extent}", shown=in_list, total=total),
        e.say("mistakes.counted") if total and counts is not None else None,
        own.rule if total else None,
        e.say("mistakes.unweighted") if e.production or e.dataset.weight else None,
        e.say("mistakes.check_labels") if total else None,
        *cautions.suspicions(e),
    )
    heading = e.say("mistakes.heading", model=own.model, kind=own.kind)
    blocks: list[Block] = [
        Heading(heading if e.is_alone else sentences(e.say("document.about"), heading)),
        Paragraph(about),
    ]
    name = sentences(own.kind, own.model.name if e.is_alone else f"{e.name} {own.model.name}")
    return Sheet(name, [*blocks, Table([Row(head)], [body])] if body else blocks, bool(body))


def _identity(e: EvaluationView, truth: Truth) -> list[Fact]:
    """How to find the item again: by its id, its file's name or its place in the table."""
    if not isinstance(truth, ItemData):
        return [(e.say("mistakes.column.image"), lambda i: items.file_name(truth.frames[i].id))]
    if truth.ids and not truth.pictures:
        return [(truth.ids.column, truth.ids.own.item)]
    if pictures := truth.pictures:
        return [(e.say("mistakes.column.image"), lambda i: items.file_name(pictures.ids[i]))]
    if e.dataset.type == "sql":  # No one can look up its rows, so the spec has to name columns.
        return []
    sheet, row = truth.sheet, e.say("mistakes.column.row")
    assert sheet is not None
    if (in_file := sheet.in_file) is None:
        return [(row, lambda i: int(sheet.records[i]) + 1)]
    return [
        (e.say("mistakes.column.file"), lambda i: in_file(sheet.records[i])[0]),
        (row, lambda i: in_file(sheet.records[i])[1] + 1),
    ]


def _cell(value: object) -> Cell:
    match value:
        case None:
            return Cell()
        case datetime.datetime() if value.tzinfo:  # Excel has no time zones.
            return Cell(value.isoformat(" "))
        case bool() | datetime.date():
            return Cell(Value(value), numeric=True)
        case int() | float() | Decimal():
            return Cell(Value(float(value)), numeric=True) if math.isfinite(value) else Cell()
        case Value():
            return Cell(value, numeric=True)
    return Cell(value if isinstance(value, Text) else str(value))

"""The measures that the spec lists under `metrics`, as page one shows them."""

from collections.abc import Collection, Iterator, Sequence

from evalreport.document.blocks import Block, Paragraph
from evalreport.document.parts import estimates
from evalreport.document.parts.layout import even_batches
from evalreport.document.tables import Cell, Row, Table, column, number, number_column, row_head
from evalreport.document.text import Styled, Text, sentences
from evalreport.document.view import EvaluationView
from evalreport.measures import MEASURES
from evalreport.results.model import ModelResult

_ACROSS = 6
"""The most measures in one table."""
_WITH_RANGES_BESIDE = 4
"""With more, each range goes under its value."""
_LINES = 6
"""Further tables are added only while all of them keep to this many lines."""


def names(e: EvaluationView, besides: Collection[str] = ()) -> list[str]:
    """In the author's order, and without those that no model has."""
    return [
        name
        for name in e.chosen_metrics
        if name not in besides and any(m.use.metrics[name].value is not None for m in e.models)
    ]


def of_all_models(e: EvaluationView, besides: Collection[str]) -> Iterator[Block]:
    """`besides` are on the page already."""
    listed = names(e, besides)
    if not e.several and set(listed) <= set(e.focus.targets):
        return  # The table of targets gives them all.
    shown = listed[: _ACROSS * max(_LINES // (len(e.models) + 1), 1)]
    for some in even_batches(shown, _ACROSS):
        yield _table(e, some)
    if shown:
        yield Paragraph(_footnote(e, shown, len(listed)), "footnote")


def of_leading_model(e: EvaluationView) -> Iterator[Block]:
    """For an evaluation that has half of the page's width."""
    listed = names(e)
    if shown := listed[:_ACROSS]:
        head = [
            column(e.say("asked.in_use") if e.reweighted else ""),
            number_column(Styled("name", e.focus.name)),
        ]
        rows = [Row([row_head(estimates.measure_name(e, n)), _figure(e.focus, n)]) for n in shown]
        yield Table([Row(head)], [rows], "compact")
        if rest := _rest(e, len(listed) - len(shown)):
            yield Paragraph(rest, "footnote")


def _table(e: EvaluationView, measures: Sequence[str]) -> Table:
    is_stacked = len(measures) > _WITH_RANGES_BESIDE
    head = [column(e.say("asked.in_use" if e.reweighted else "document.model"))]
    for name in measures:
        title = estimates.measure_name(e, name)
        head.append(number_column(title, "ample" if is_stacked else "model-wide"))
    rows = [
        Row([row_head(Styled("name", model.name)), *(_figure(model, name) for name in measures)])
        for model in e.models
    ]
    return Table([Row(head)], [rows], "key-figures stacked" if is_stacked else "key-figures")


def _figure(model: ModelResult, name: str) -> Cell:
    """With the digits that the table of targets gives it."""
    target = model.targets.get(name)
    return number(estimates.ranged(model.use.metrics[name], target.goal if target else None))


def _footnote(e: EvaluationView, shown: Sequence[str], listed: int) -> Text:
    """With more than two classes, a measure is a mean over them, and has no one plain meaning."""
    explained = [name for name in shown if MEASURES[name].unit == "share" and not e.averaged]
    meanings = [e.say("measures.defined", name=name) for name in explained]
    averaged = e.say("appendix.tables.means") if e.averaged else None
    return sentences(*meanings, averaged, _rest(e, listed - len(shown)))


def _rest(e: EvaluationView, n: int) -> Text | None:
    return e.say("asked.rest", n=n) if n and e.has_appendix else None

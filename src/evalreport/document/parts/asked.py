"""The measures that the spec asks for, as page one shows them."""

from collections.abc import Collection, Iterator, Sequence

from evalreport.document.blocks import Block, Group, Paragraph
from evalreport.document.parts import estimates, measure_table
from evalreport.document.parts.layout import even_batches, those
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
    asked = e.chosen_metrics or e.typed.implied
    if not e.result.advice.tells_classes_apart:
        asked = [name for name in asked if not MEASURES[name].moves_with_prevalence]
    return [n for n in asked if n not in besides and any(_has(model, n) for model in e.models)]


def _has(model: ModelResult, name: str) -> bool:
    return name in model.use.metrics and measure_table.is_shown(model.use.metrics[name])


def of_all_models(e: EvaluationView, besides: Collection[str]) -> Iterator[Block]:
    """`besides` are on the page already."""
    listed = names(e, besides)
    if not e.several and set(listed) <= set(e.focus.targets):
        return  # The table of targets gives them all.
    shown = listed[: _ACROSS * max(_LINES // (len(e.models) + 1), 1)]
    blocks: list[Block] = [_table(e, some) for some in even_batches(shown, _ACROSS)]
    if shown:
        blocks.append(Paragraph(_footnote(e, shown, len(listed)), "footnote"))
    # They are for one dataset, so they give way to the plot of all the datasets.
    yield from [Group(blocks, "spare")] if blocks and e.result.also_on else blocks


def of_leading_model(e: EvaluationView) -> Iterator[Block]:
    """For an evaluation that has half of the page's width."""
    listed = names(e)
    if shown := listed[:_ACROSS]:
        head = [
            column(_conditions(e) or ""),
            number_column(Styled("name", e.focus.name)),
        ]
        rows = [Row([row_head(estimates.measure_name(e, n)), _figure(e.focus, n)]) for n in shown]
        yield Table([Row(head)], [rows], "compact")
        if notes := those(_only_at_this_mix(e, shown), _rest(e, len(listed) - len(shown))):
            yield Paragraph(sentences(*notes), "footnote")


def in_a_line(e: EvaluationView, model: ModelResult, besides: Collection[str]) -> Text | None:
    """For the terminal and for a chat message."""
    shown = [name for name in names(e, besides) if _has(model, name)]
    if not shown:
        return None
    figures = [
        e.say("asked.figure", name=name, figure=estimates.ranged(model.use.metrics[name]))
        for name in shown
    ]
    has_mix = bool(_predictive(e, shown))
    return e.say("asked.line", model=model, figures=figures, has_mix=has_mix)


def _table(e: EvaluationView, measures: Sequence[str]) -> Table:
    is_stacked = len(measures) > _WITH_RANGES_BESIDE
    head = [column(_conditions(e) or e.say("document.model"))]
    for name in measures:
        title = estimates.measure_name(e, name)
        head.append(number_column(title, "ample" if is_stacked else "model-wide"))
    rows = [
        Row([row_head(Styled("name", model.name)), *(_figure(model, name) for name in measures)])
        for model in e.models
    ]
    return Table([Row(head)], [rows], "key-figures stacked" if is_stacked else "key-figures")


def _conditions(e: EvaluationView) -> Text | None:
    """Which figures these are, if the page has others too."""
    if e.production and e.reweighted:
        return e.say("asked.in_use")
    return e.say("asked.own") if e.result.also_on else None


def _figure(model: ModelResult, name: str) -> Cell:
    """With the digits that the table of targets gives it."""
    target = model.targets.get(name)
    return number(estimates.ranged(model.use.metrics[name], target.goal if target else None))


def _footnote(e: EvaluationView, shown: Sequence[str], listed: int) -> Text:
    rest = _rest(e, listed - len(shown))
    if e.averaged:  # A mean over classes has no one plain meaning.
        return sentences(e.say("appendix.tables.means"), rest)
    explained = [name for name in shown if MEASURES[name].needs == "threshold"]
    meanings = [e.say("measures.defined", name=name) for name in explained]
    return sentences(_only_at_this_mix(e, shown), rest, Styled("spare", sentences(*meanings)))


def _predictive(e: EvaluationView, shown: Sequence[str]) -> list[str]:
    """The predictive values shown. A study with more positives than a clinic overstates PPV."""
    has_mix = e.result.advice.prevalence is not None and not e.averaged
    return [name for name in shown if name in ("precision", "npv") and has_mix]


def _only_at_this_mix(e: EvaluationView, shown: Sequence[str]) -> Text | None:
    predictive = _predictive(e, shown)
    return e.say("asked.mix", measures=predictive) if predictive else None


def _rest(e: EvaluationView, n: int) -> Text | None:
    return e.say("asked.rest", n=n) if n and e.has_appendix else None

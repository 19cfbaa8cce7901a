"""Models against measures. What is undefined is a dash, explained beneath."""

from collections.abc import Iterator, Sequence

from evalreport.document.blocks import Block, Paragraph
from evalreport.document.parts.estimates import measure_name, ranged
from evalreport.document.parts.layout import even_batches, those
from evalreport.document.tables import Cell, Row, Table, column, number, number_column, row_head
from evalreport.document.text import Distinct, Styled, Text, sentences
from evalreport.document.view import EvaluationView
from evalreport.measures import MEASURES
from evalreport.results.model import ModelResult
from evalreport.results.numbers import Metric

Models = Sequence[ModelResult]


def blocks(
    e: EvaluationView, models: Models, names: Sequence[str], meanings: bool = False
) -> Iterator[Block]:
    """A few models go across, which leaves room to say what each measure means. Many go down."""
    shown = defined(models, names)
    meanings_beside = meanings and len(models) <= 2
    if len(models) > 3:
        yield from (_models_down(e, models, some) for some in even_batches(shown, 6))
    elif shown:
        yield _models_across(e, models, shown, meanings_beside)
    if meanings and not meanings_beside:
        definitions = [e.say("measures.defined", name=name) for name in shown]
        yield Paragraph(sentences(*definitions), "footnote")
    yield from those(why_undefined(e, models, names))


def defined(models: Models, names: Sequence[str]) -> list[str]:
    """The measures that some model has."""
    return [n for n in names if any(is_shown(model.tracked[n]) for model in models)]


def is_shown(metric: Metric) -> bool:
    return metric.value is not None or metric.at_least is not None


def why_undefined(e: EvaluationView, models: Models, names: Sequence[str]) -> Paragraph | None:
    reasons = [
        _reason(e, model, name)
        for name in names
        for model in models
        if model.tracked[name].value is None
    ]
    return Paragraph(Distinct(reasons), "footnote") if reasons else None


def _reason(e: EvaluationView, model: ModelResult, name: str) -> Text:
    if MEASURES[name].needs_scores and not model.has_scores:
        return e.say("labels.no_scores", model=model)
    if MEASURES[name].needs == "threshold" and not (model.counts or model.confusion):
        return e.say("measures.no_threshold")
    return e.say(f"measures.{name}.undefined")


def _models_across(e: EvaluationView, models: Models, names: list[str], meanings: bool) -> Table:
    head = [column(e.say("measures.heading"), "term")]
    if meanings:
        head.append(column("", "meaning"))
    head += [number_column(Styled("name", model.name), "model-wide") for model in models]
    rows = []
    for name in names:
        cells = [Cell(measure_name(e, name), heads="row", width="term")]
        if meanings:
            cells.append(Cell(e.say(f"measures.{name}.meaning"), width="meaning", tone="quiet"))
        rows.append(Row([*cells, *(number(ranged(model.tracked[name])) for model in models)]))
    return Table([Row(head)], [rows], whole=len(names) <= 6, is_read_across=True)


def _models_down(e: EvaluationView, models: Models, names: Sequence[str]) -> Table:
    head = [column(e.say("document.model"))]
    head += [number_column(measure_name(e, name), "even") for name in names]
    rows = []
    for model in models:
        figures = [number(ranged(model.tracked[name])) for name in names]
        rows.append(Row([row_head(Styled("name", model.name)), *figures]))
    return Table([Row(head)], [rows], "stacked")

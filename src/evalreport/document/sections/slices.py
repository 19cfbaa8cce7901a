"""Where in the data a model does worse."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from evalreport.document.blocks import Block, Heading, Paragraph, Section
from evalreport.document.parts import estimates
from evalreport.document.tables import Cell, Row, Table, column, number, number_column, row_head
from evalreport.document.text import Facts, Number, Styled, Text, sentences
from evalreport.document.view import EvaluationView
from evalreport.measures import MEASURES
from evalreport.results.model import ModelResult, Slice
from evalreport.results.numbers import Metrics


@dataclass(frozen=True)
class Where(Facts):
    """The rows with one value in one column, and a model's measures on them."""

    column: str
    label: str
    metrics: Metrics
    weaker: list[str]


def section(
    e: EvaluationView, measures: Sequence[str], too_small: Text, footnote: Text | None = None
) -> list[Block]:
    """`too_small` says when the task leaves a slice unjudged."""
    model = e.focus
    if not (model.slices and e.area):
        return []
    sizes = [part.too_small for parts in model.slices.values() for part in parts.values()]
    weak = [
        Where(name, label, part.metrics, part.weaker)
        for name, parts in model.slices.items()
        for label, part in parts.items()
        if part.weaker
    ]
    if weak:
        key = "one" if len(weak) == 1 else "several"
    else:
        key = "small" if all(sizes) else "none"
    intro = sentences(
        e.say("slices.intro", columns=list(model.slices)),
        *(e.say("slices.finding", model=model, slice=w, name=w.weaker[0]) for w in weak[:3]),
        e.say("slices.none") if key == "none" else None,
    )
    blocks = [
        Heading(e.say(f"slices.heading.{key}", model=model, weak=weak), e.say("slices.topic")),
        Paragraph(intro),
        *tables(e, model, measures),
        Paragraph(sentences(too_small if any(sizes) else None, footnote), "footnote"),
    ]
    return [Section(blocks)]


def tables(e: EvaluationView, model: ModelResult, measures: Sequence[str]) -> Iterator[Table]:
    """One for each column, with those of the measures that the model can have."""
    decides = model.counts or model.confusion
    shown = [name for name in measures if decides or MEASURES[name].needs != "threshold"]
    for name, parts in model.slices.items():
        head = [column(Styled("name", name)), number_column(e.say("slices.rows"), "slim")]
        if e.result.positives is not None:
            head.append(number_column(e.say("charts.positives"), "slim"))
        head += [number_column(estimates.measure_name(e, name), "model-wide") for name in shown]
        rows = [_row(e, label, part, shown) for label, part in parts.items()]
        yield Table([Row(head)], [rows], "classes", whole=len(rows) <= 8)


def _row(e: EvaluationView, label: str, part: Slice, measures: list[str]) -> Row:
    cells = [
        row_head(Styled("label", label or e.say("slices.blank"))),
        number(Number(part.rows, "amount")),
    ]
    if part.positives is not None:
        cells.append(number(Number(part.positives, "amount")))
    if part.too_small:
        unjudged = Cell(
            e.say("slices.too_small"), numeric=True, tone="quiet", columns=len(measures)
        )
        return Row([*cells, unjudged])
    for name in measures:
        text = estimates.ranged(part.metrics[name])
        if name in part.weaker:
            cells.append(number(sentences(Styled("small", e.say("slices.worse")), text), "weaker"))
        else:
            cells.append(number(text))
    return Row(cells)

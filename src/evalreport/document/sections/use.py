"""The counts to expect in production."""

from evalreport.document.blocks import Block, Caption, Figure, Heading, Paragraph, Section
from evalreport.document.drawings import DotCount
from evalreport.document.parts import estimates
from evalreport.document.parts.layout import figure_title, thirds
from evalreport.document.tables import Row, Table, column, number, number_column, row_head
from evalreport.document.text import Argument, Message, Number, Styled, sentences
from evalreport.document.view import EvaluationView
from evalreport.results.model import ModelResult
from evalreport.results.numbers import CELLS, Metric, Outcomes

_MOST_DOTS = 400
_WIDE = 0.3
"""With an interval wider than this, the heading gives its lower end too."""


def section(e: EvaluationView, counts_key: str) -> list[Block]:
    """`counts_key` is the task's message for what a volume of items comes to."""
    model = next((model for model in e.best_first if model.use.ranges), None)
    if model is None or model.use.counts is None or not e.result.positives:
        return []
    counts, precision = model.use.counts, model.use.metrics["precision"]

    def say(key: str, **more: Argument) -> Message:
        return e.say(key, model=model, c=counts, precision=precision, p=e.production, **more)

    low, high = precision.ends or (0, 0)
    heading = say(f"use.heading.{_finding(precision)}", wide=high - low > _WIDE)
    # That none was seen does not mean that none will come, so such a count is given as a range.
    flawless = bool(counts.tp) and not (counts.fp and counts.fn)
    intro = [say(counts_key, flawless=flawless)]
    tested = model.metrics["precision"].value
    if e.reweighted and precision.value and abs((tested or 0) - precision.value) >= 0.01:
        is_rarer = (e.result.advice.prevalence or 0) < (e.result.prevalence or 0)
        intro.append(say("use.mix.rarer" if is_rarer else "use.mix.commoner", tested=tested))
    per_dot = _per_dot(counts.tp + counts.mistakes)
    blocks = [
        Heading(heading, e.say("use.topic")),
        Paragraph(sentences(*intro), "lead-in"),
        Figure([_dots(e, counts, per_dot), Caption(say("use.caption", n=per_dot))]),
        _table(e, [other for other in e.models if other.use.ranges]),
        Paragraph(say("use.footnote"), "footnote"),
    ]
    return [Section(blocks)]


def _finding(precision: Metric) -> str:
    if precision.ends is None:
        return "nothing"
    low, high = precision.ends
    if low > 0.5:
        return "mostly_right"
    return "mostly_false" if high < 0.5 else "share"


def _per_dot(total: float) -> int:
    """The smallest round number of items that keeps the picture small."""
    round_numbers: list[int] = [step * 10**power for power in range(16) for step in (1, 2, 5)]
    return next(worth for worth in round_numbers if total / worth <= _MOST_DOTS)


def _dots(e: EvaluationView, counts: Outcomes, per_dot: int) -> Block:
    stacks = []
    for cell in CELLS:
        n = counts.of(cell)
        title = e.say("outcomes.counted", count=Number(n, "about"), cell=cell, n=n)
        stacks.append([figure_title(title), DotCount(title, round(n / per_dot), cell)])
    return thirds(stacks)


def _table(e: EvaluationView, models: list[ModelResult]) -> Table:
    head = [
        column(e.say("summary.per_volume")),
        *(number_column(e.say(f"outcomes.column.{cell}")) for cell in CELLS),
        number_column(estimates.measure_name(e, "precision")),
    ]
    rows = []
    for model in models:
        assert model.use.ranges is not None
        cells = [
            row_head(Styled("name", model.name)),
            *(number(estimates.ranged_count(model.use.ranges.of(cell))) for cell in CELLS),
            number(estimates.ranged(model.use.metrics["precision"])),
        ]
        rows.append(Row(cells))
    return Table([Row(head)], [rows], whole=len(models) <= 4)

"""Who was included, and who was left out and why."""

from collections.abc import Collection, Iterator, Sequence

from evalreport.document import nouns
from evalreport.document.blocks import Block, Heading, Paragraph, Section
from evalreport.document.parts.layout import batches, those
from evalreport.document.tables import Row, Table, column, number, number_column, row_head
from evalreport.document.text import Message, Number, Styled, Text, sentences
from evalreport.document.view import EvaluationView
from evalreport.results.evaluation import Dataset, Evaluation
from evalreport.spec.settings import EvaluationSettings

_SIDE_BY_SIDE = 5


def is_wanted(settings: EvaluationSettings, e: Evaluation, sections: Collection[str]) -> bool:
    """`sections` are those that the author listed or wrote a note on."""
    if settings.inclusion is not None:
        return settings.inclusion
    return bool(e.dataset.aggregate or e.dataset.maturity or e.also_on or "inclusion" in sections)


def section(e: EvaluationView) -> list[Block]:
    datasets = [e.result.dataset, *(other.dataset for other in e.result.also_on.values())]
    blocks: list[Block] = [Heading(_heading(e, datasets), e.say("inclusion.topic"))]
    datasets = those(e.result.tuning, *datasets)
    if said := list(_explained(e, datasets)):
        blocks.append(Paragraph(sentences(*said)))
    blocks += [table(e, some) for some in batches(datasets, _SIDE_BY_SIDE)]
    return [Section(blocks, whole=True)]


def _heading(e: EvaluationView, datasets: Sequence[Dataset]) -> Message:
    """Several datasets may be parts of one file, so what was read is not added up."""
    if len(datasets) > 1:
        n = sum(d.rows for d in datasets)
        return e.say("inclusion.heading.several", n=n, sets=len(datasets))
    (own,) = datasets
    key = "all" if own.read == own.used else "some"
    kind = "units" if own.aggregate else "heading"
    return e.say(f"inclusion.{kind}.{key}", read=own.read, used=own.used, n=own.rows)


def _explained(e: EvaluationView, datasets: Sequence[Dataset]) -> Iterator[Text]:
    if units := [d.aggregate for d in datasets if d.aggregate]:
        fewest, most = min(own.fewest for own in units), max(own.most for own in units)
        key = "alike" if fewest == most else "between"
        yield e.say(f"inclusion.sizes.{key}", fewest=fewest, most=most)
        if mixed := sum(own.mixed for own in units):
            yield e.say("inclusion.mixed", n=mixed)
        if units[0].sum:
            yield e.say("inclusion.summed", columns=units[0].sum)
        if any(d.pending for d in datasets):
            yield e.say("inclusion.partly_pending")
    for own in (d for d in datasets if d.where):
        yield e.say("inclusion.where", name=own.name, where=own.where)
    if any(d.weight for d in datasets):
        yield e.say("inclusion.unweighted")


def table(e: EvaluationView, datasets: Sequence[Dataset]) -> Table:
    """In each column, what was read less the reasons is what was evaluated."""
    of_rows = nouns.of_rows(e)

    def line(label: Text, counts: Sequence[int], is_part: bool = False) -> Row:
        cells = [number(Number(count, "amount")) for count in counts]
        return Row([row_head(label), *cells], "part" if is_part else None)

    reasons = [_reasons(d) for d in datasets]
    lines = [line(of_rows.say("inclusion.row.read"), [d.read for d in datasets])]
    labels = list(dict.fromkeys(e.class_name(label) for d in datasets for label in d.left_out))
    for reason in reasons[0]:
        if any(counts := [own[reason] for own in reasons]):
            lines.append(line(e.say(f"inclusion.reason.{reason}", labels=labels), counts, True))
    lines.append(line(of_rows.say("inclusion.row.used"), [d.used for d in datasets]))
    if e.dataset.aggregate:
        lines.append(line(e.say("inclusion.row.units"), [d.rows for d in datasets]))
    if e.dataset.positive_rows is not None:
        sides = [(d.positive_rows or 0, d.negative_rows or 0) for d in datasets]
        lines.append(line(e.say("inclusion.row.positive"), [n for n, _ in sides], True))
        lines.append(line(e.say("inclusion.row.negative"), [n for _, n in sides], True))
        weightless = [d.rows - sum(own) for d, own in zip(datasets, sides, strict=True)]
        if any(weightless):
            lines.append(line(e.say("inclusion.row.weightless"), weightless, True))
    head = [column(e.say("inclusion.dataset"))]
    for d in datasets:
        use = Styled("quiet", e.say("inclusion.tuning")) if d is e.result.tuning else None
        head.append(number_column(sentences(Styled("name", d.name), use)))
    return Table([Row(head)], [lines], "flow", whole=True)


def _reasons(dataset: Dataset) -> dict[str, int]:
    """In the order in which rows are set aside. Each row counts under the first that applies."""
    return {
        "filtered": dataset.filtered if dataset.where else 0,
        "selected": 0 if dataset.where else dataset.filtered,
        "pending": dataset.pending or 0,
        "dropped": dataset.dropped,
        "left_out": sum(dataset.left_out.values()),
        "unsampled": dataset.unsampled,
    }

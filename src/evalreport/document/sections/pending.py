"""What the document says of an evaluation in which no label is final yet."""

from collections.abc import Iterator

from evalreport.document.blocks import Block, Headline, Paragraph, Subheading, Summary
from evalreport.document.parts import commentary
from evalreport.document.parts.layout import those
from evalreport.document.sections import inclusion
from evalreport.document.text import Text, run_on, say, sentences
from evalreport.document.view import EvaluationView, ReportView


def page_one(report: ReportView) -> Summary:
    """For a report that has nothing else."""
    blocks: list[Block] = [Headline(say("pending.headline"))]
    for e in report.pending:
        if len(report.pending) > 1:
            blocks.append(Subheading(e.name))
        blocks.append(Paragraph(_account(e), "standfirst"))
        blocks.append(inclusion.table(e, [e.result.dataset]))
        blocks += those(commentary.of(e.commentary.get("summary")))
    return Summary(blocks, note=commentary.on("summary", report), fills_the_page=False)


def among(blocks: list[Block], report: ReportView) -> list[Block]:
    """Page one's blocks, with the pending evaluations named right after the finding."""
    place = 2 if len(report.evaluations) == 1 else 1
    said = [Paragraph(sentences(*lines(report)), "news")] if report.pending else []
    return [*blocks[:place], *said, *blocks[place:]]


def lines(report: ReportView) -> Iterator[Text]:
    """One for each pending evaluation, after a line that says what the rest of the page covers."""
    if not report.pending:
        return
    if not report.evaluations:
        yield run_on(say("pending.headline"), say("document.full_stop"))
    elif not report.several:
        yield report.evaluations[0].say("pending.only")
    for e in report.pending:
        if report.evaluations:
            yield e.say("pending.line", m=e.dataset.maturity)
        else:
            yield sentences(e.say("document.about") if report.pending[1:] else None, _account(e))


def _account(e: EvaluationView) -> Text:
    dataset = e.dataset
    assert dataset.maturity and dataset.dates
    first, last = dataset.dates
    return sentences(
        e.say("pending.why", m=dataset.maturity, count=dataset.pending),
        e.say("appendix.inputs.dates", d=dataset, one_day=first == last),
        e.say("pending.meaning"),
        e.say("pending.next", m=dataset.maturity) if dataset.maturity.next else None,
    )

"""Page one, and the findings that open a chapter when several evaluations share that page."""

from collections.abc import Iterator, Sequence

from evalreport.analysis.advice import by_prevalence
from evalreport.document import finding
from evalreport.document.blocks import (
    Block,
    Caption,
    Column,
    Columns,
    Figure,
    Headline,
    Paragraph,
    Section,
    Subheading,
    Summary,
)
from evalreport.document.parts import asked, cautions, commentary, cost_chart, curves, key_figures
from evalreport.document.parts.layout import beside, halves, those
from evalreport.document.presentation import Presentation
from evalreport.document.sections import change, guide, overview, pending, sites
from evalreport.document.sections.guide import opening
from evalreport.document.text import run_on, sentences
from evalreport.document.view import EvaluationView, ReportView
from evalreport.results.numbers import Curve


def page_one(report: ReportView, presented: Sequence[Presentation], has_chapters: bool) -> Summary:
    if report.opens_with_the_rule:
        blocks = opening.page_one(report, presented, has_chapters)
    elif len(presented) == 1:
        blocks = _one(presented[0])
    elif len(presented) == 2:
        blocks = _two(presented)
    elif presented:
        blocks = overview.blocks(presented, has_chapters)
    else:
        blocks = guide.summary(report)
    has_curve = any(e.result.advice.lead or _plane(e) for e in report.evaluations)
    has_chart = has_curve or any(p.page_one.chart or p.page_one.overview for p in presented)
    return Summary(
        pending.among(list(blocks), report),
        note=commentary.on("summary", report),
        fills_the_page=has_chart and report.sections[0] == "summary",
    )


def findings(report: ReportView, presentation: Presentation) -> Section:
    blocks = [Paragraph(text, "standfirst") for text in finding.paragraphs(presentation)]
    on_page_one = len(report.evaluations) <= 2 and "summary" in report.sections
    box = None if on_page_one and not report.opens_with_the_rule else cautions.box(presentation.e)
    return Section([*blocks, *key_figures.blocks(presentation), *those(box)])


def _one(presentation: Presentation) -> Iterator[Block]:
    e = presentation.e
    yield Headline(finding.headline(presentation))
    elsewhere = sites.for_page_one(e)
    yield from elsewhere
    for text in finding.paragraphs(presentation, with_sites=not elsewhere):
        yield Paragraph(text, "standfirst")
    if e.previous and (news := change.news(e)):
        yield Paragraph(news, "news")
    yield from key_figures.blocks(presentation)
    yield from those(None if elsewhere else _chart(presentation), cautions.box(e))


def _chart(presentation: Presentation) -> Figure | None:
    e = presentation.e
    if blocks := presentation.page_one.overview:
        return Figure(blocks, "leading")
    if own := presentation.page_one.chart:
        words = [Subheading(own.title), Paragraph(own.about), Caption(own.reading)]
        return Figure([beside([own.of_width(_room_for_the_curve(e))], words)], "leading")
    if by_threshold := cost_chart.on_page_one(e):
        return by_threshold
    lead = e.result.advice.lead
    if lead and any(model.drawing.roc if lead == "roc" else model.drawing.pr for model in e.models):
        return _leading_curve(e, lead)
    return _points(e, kind) if (kind := _plane(e)) else None


def _leading_curve(e: EvaluationView, lead: Curve) -> Figure:
    title = run_on(e.say(f"charts.title.{lead}"), e.say("charts.pooled") if e.averaged else None)
    words: list[Block] = [Subheading(title), Paragraph(finding.advice(e))]
    if not e.several:  # Otherwise the table of models is the legend.
        words.append(curves.legend(e, e.models, guessing=_has_chance_line(e)))
    words.append(Caption(sentences(e.say(f"summary.reading.{lead}"), curves.marks(e, lead))))
    return Figure(
        [beside([curves.chart_in_use(e, lead, _room_for_the_curve(e))], words)], "leading"
    )


def _plane(e: EvaluationView) -> Curve | None:
    """Models that give only yes or no are points, on the axes of the curve that would have led."""
    advice = e.result.advice
    if advice.reason != "labels_only" or advice.prevalence is None:
        return None
    return by_prevalence(advice.prevalence).lead


def _points(e: EvaluationView, kind: Curve) -> Figure:
    words: list[Block] = [
        Subheading(e.say(f"labels.chart.title.{kind}")),
        Paragraph(e.say("labels.chart.why")),
        curves.legend(e, e.models, guessing=True),
        Caption(e.say(f"labels.chart.reading.{kind}")),
    ]
    chart = curves.points_in_use(e, kind, min(_room_for_the_curve(e), 78))
    return Figure([beside([chart], words)], "leading")


def _room_for_the_curve(e: EvaluationView) -> float:
    """In millimetres. The curve gives way to long tables and many notes, to keep to one page."""
    lines_of_names = sum(len(model.name) for model in e.models) / 60
    lines_of_targets = 3 + 1.5 * len(e.focus.targets) if e.focus.targets else 0
    if e.result.fairness:
        lines_of_targets += 7 + 1.5 * len(e.result.fairness.measures)
    if timed := sum(model.latency_ms is not None for model in e.models):
        lines_of_targets += 5 + 1.5 * timed
    lines = len(e.models) + 1.5 * len(cautions.each(e)) + lines_of_targets + lines_of_names
    return max(min(100 - 3.2 * lines, 90), 68)


def _has_chance_line(e: EvaluationView) -> bool:
    return e.result.advice.prevalence is not None


def _two(presented: Sequence[Presentation]) -> Iterator[Block]:
    yield halves(list(_card(presentation)) for presentation in presented)
    yield Columns([Column(_small_curve(p)) for p in presented], "halves", "leading")
    yield halves(those(cautions.box(presentation.e)) for presentation in presented)


def _card(presentation: Presentation) -> Iterator[Block]:
    e = presentation.e
    yield Paragraph(e.name, "evaluation-name")
    yield Headline(finding.headline(presentation))
    yield Paragraph(finding.account(presentation, with_test_set=False))
    if e.previous and (news := change.news(e)):
        yield Paragraph(news)
    yield from asked.of_leading_model(e)
    if e.result.advice.lead:
        yield Paragraph(finding.advice(e))


def _small_curve(presentation: Presentation) -> list[Block]:
    e = presentation.e
    if own := presentation.page_one.chart:
        return [own.of_width(70), Paragraph(own.reading, "footnote")]
    lead = e.result.advice.lead
    if kind := _plane(e):
        return [
            curves.points_in_use(e, kind, 70),
            curves.legend(e, e.models, guessing=True),
            Paragraph(e.say(f"labels.chart.reading.{kind}"), "footnote"),
        ]
    if lead is None:
        return []
    reading = sentences(e.say(f"summary.reading.short_{lead}"), curves.marks(e, lead))
    return [
        curves.chart_in_use(e, lead, 70),
        curves.legend(e, e.models, guessing=_has_chance_line(e)),
        Paragraph(reading, "footnote"),
    ]

"""The appendix's full tables, and its check of whether scores are chances."""

from collections.abc import Iterator, Sequence
from statistics import median

from evalreport.document.blocks import (
    Block,
    Caption,
    Figure,
    Heading,
    Paragraph,
    Section,
    Subheading,
)
from evalreport.document.charts import CalibrationChart, Frame
from evalreport.document.parts import curves, estimates, measure_table, money, pairs
from evalreport.document.parts.layout import beside, those
from evalreport.document.presentation import Presentation
from evalreport.document.sections import classes, slices
from evalreport.document.tables import Row, Table, column, number, number_column, row_head
from evalreport.document.text import Number, Styled, Text, say, sentences
from evalreport.document.view import EvaluationView, ReportView
from evalreport.document.walk import inside
from evalreport.results.model import Bin, Calibration, ModelResult

_MOST_DRAWN = 3
_TOPS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1)
"""Where the calibration chart's axes may end. A fifth of each is a round number."""


def tables(report: ReportView, presented: Sequence[Presentation]) -> list[Block]:
    blocks: list[Block] = [Heading(say("appendix.tables.heading"))]
    for presentation in presented:
        if report.several:
            blocks.append(Subheading(presentation.e.name))
        blocks += _tables(presentation)
    return [Section(blocks)] if presented else []


def _tables(presentation: Presentation) -> Iterator[Block]:
    e, own = presentation.e, presentation.appendix
    key = "appendix.tables.means" if e.averaged else "appendix.tables.tested"
    yield Paragraph(e.say(key), "lead-in")
    names = [*(e.chosen_metrics or own.measures), *own.further_measures]
    yield from measure_table.blocks(e, e.models, names)
    if e.result.comparisons and len(e.models) > 2:
        yield Subheading(e.say("appendix.tables.pairs"))
        yield from pairs.every_pair(e)
    if len(e.focus.classes) > classes.MOST_CLASSES:
        yield Subheading(e.say("appendix.tables.classes"))
        # The numbers are those on the axes of the confusion matrix.
        yield classes.table(e, list(e.focus.classes), numbered=e.focus.confusion is not None)
    if e.focus.slices and "slices" in e.sections:
        worst = inside(presentation.sections["slices"](), Table)
        if every := those(*map(slices.in_the_appendix, worst)):
            yield from [Subheading(e.say("slices.worst.heading")), *every]
    if corrected := [model for model in e.models if model.cross_fitted]:
        yield Subheading(e.say("appendix.tables.cross_fitted.heading"))
        yield Paragraph(e.say("appendix.tables.cross_fitted.text"), "lead-in")
        yield _cross_fitted(e, corrected)


def _cross_fitted(e: EvaluationView, models: list[ModelResult]) -> Table:
    names = ("recall", "precision")
    head = [column(e.say("document.model"))]
    head += [number_column(e.say("appendix.tables.cross_fitted.column", name=n)) for n in names]
    has_costs = all(model.cost for model in models)
    if has_costs:
        head.append(number_column(e.say("appendix.tables.cross_fitted.cost")))
    rows = []
    for model in models:
        assert model.cross_fitted is not None
        metrics = (model.cross_fitted.pooled or model.cross_fitted).metrics
        figures = [number(estimates.rounded(metrics[name])) for name in names]
        if has_costs and model.cost:
            figures.append(number(_cross_fitted_cost(e, model)))
        rows.append(Row([row_head(Styled("name", model.name)), *figures]))
    return Table([Row(head)], [rows], whole=True)


def _cross_fitted_cost(e: EvaluationView, model: ModelResult) -> Text:
    if cost := money.cost_of(model):
        return sentences(money.amount(e, cost.cross_fitted or 0), money.period(e))
    return Number(model.cost.cross_fitted or 0 if model.cost else 0, "about")


def calibration(report: ReportView, presented: Sequence[Presentation]) -> list[Block]:
    return [
        _calibration(p.e, p.appendix.calibration, report.several)
        for p in presented
        if p.appendix.calibration and any(model.calibration for model in p.e.models)
    ]


def _calibration_frame(bands: Sequence[Bin]) -> Frame:
    """Axes that end where the points do, and that part them if most lie in the lowest fifth."""
    highest = max(max(band.score, band.observed.high or 0) for band in bands)
    top = next((top for top in _TOPS if top >= highest), 1)
    is_crowded = median(band.score for band in bands) < top / 5
    across, up = say("charts.stated"), say("charts.observed")
    return Frame(across, up, chance=(0, top), top=top, stretched=is_crowded)


def _is_off_the_line(found: Calibration) -> bool:
    ideals = ((found.slope, 1), (found.intercept, 0))
    return any(fit.ends and not fit.ends[0] <= ideal <= fit.ends[1] for fit, ideal in ideals)


def _calibration(e: EvaluationView, meaning: Text, is_one_of_several: bool) -> Section:
    checked = {model.name: model.calibration for model in e.models if model.calibration}
    off = [name for name, found in checked.items() if found.verdict != "consistent"]
    drawn = list(checked)
    if len(drawn) > _MOST_DRAWN:
        drawn = ([m.name for m in e.contenders if m.name in checked] or drawn)[:_MOST_DRAWN]
    frame = _calibration_frame([band for name in drawn for band in checked[name].bins])
    chart = CalibrationChart(
        alt=e.say("calibration.alt"),
        width=62,
        frame=frame,
        series=[(e.styles[name], checked[name].bins) for name in drawn],
    )
    fitted = [name for name in drawn if checked[name].slope.ends and checked[name].intercept.ends]
    words: list[Block] = [Paragraph(meaning)]
    for name in drawn:
        if name in off:
            worst = checked[name].bins[checked[name].worst]
            words.append(Paragraph(e.say("calibration.example", model=e.named[name], bin=worst)))
        if name in fitted:
            slope = estimates.ranged(checked[name].slope, 1)
            intercept = estimates.ranged_difference(checked[name].intercept)
            line = e.say("calibration.line", name=name, slope=slope, intercept=intercept)
            words.append(Paragraph(line))
        else:
            why = "separated" if checked[name].intercept.ends else "certain"
            words.append(Paragraph(e.say(f"calibration.no_line.{why}", name=name)))
    if fitted:
        words.append(Paragraph(e.say("calibration.about_line"), "footnote"))
    if e.reweighted and e.production:
        words.append(Paragraph(e.say("calibration.other_mix")))
    words.append(curves.legend(e, [e.named[name] for name in drawn]))
    words.append(Caption(e.say("calibration.caption", stretched=frame.stretched)))
    key = "close" if any(found.small_gaps for found in checked.values()) else "consistent"
    if key == "consistent" and any(_is_off_the_line(checked[name]) for name in fitted):
        key = "tilted"
    heading = e.say(f"calibration.heading.{'off' if off else key}", models=off)
    if is_one_of_several:
        heading = e.say("calibration.heading.of", finding=heading)
    return Section([Heading(heading), Figure([beside([chart], words)])])

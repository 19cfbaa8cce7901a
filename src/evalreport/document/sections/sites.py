"""The same models, at the same thresholds, on each dataset: one table and one forest plot."""

from collections.abc import Sequence

from evalreport.analysis.sites import measures
from evalreport.document.blocks import Block, Caption, Figure, Heading, Paragraph, Section
from evalreport.document.finding import exceptions, sites
from evalreport.document.parts import estimates
from evalreport.document.tables import Cell, Row, Table, column, number, number_column
from evalreport.document.text import Message, Number, Style, Styled, Text, sentences
from evalreport.document.view import EvaluationView
from evalreport.measures import MEASURES
from evalreport.results.model import ModelResult
from evalreport.results.numbers import Metric, Outcomes
from evalreport.results.sites import Site, Standing

_ROWS_ON_PAGE_ONE = 10
_STYLES: dict[Standing, Style] = {
    "unfit": "missed",
    "behind": "missed",
    "worse": "missed",
    "unconfirmed": "unclear",
    "holds": "met",
}


def section(e: EvaluationView) -> list[Block]:
    models = [model for model in e.models if model.also_on]
    if not models:
        return []
    intro = sentences(
        e.say("sites.intro.whole", sites=list(e.result.also_on)),
        e.say("sites.intro.frozen") if any(_has_threshold(model) for model in models) else None,
        e.say("sites.intro.in_use") if e.reweighted and e.focus.targets else None,
    )
    blocks = [
        Heading(_heading(e, (sites.subjects(e) or models)[0]), e.say("sites.topic")),
        Paragraph(intro, "lead-in"),
        _table(e, models),
        Paragraph(e.say("sites.footnote"), "footnote"),
    ]
    is_shown = e.is_alone and e.has_summary and len(_on_page_one(e)) == len(models)
    if not is_shown or any(exceptions.is_to_be_moved(e, model) for model in models):
        blocks.append(_forest(e, models, {model.name: model.also_on for model in models}))
    return [Section(blocks)]


def for_page_one(e: EvaluationView) -> Figure | None:
    models = _on_page_one(e)
    advised = {model.name: sites.as_advised(e, model) for model in models}
    return _forest(e, models, advised) if models else None


def _on_page_one(e: EvaluationView) -> list[ModelResult]:
    return sites.subjects(e)[: _ROWS_ON_PAGE_ONE // (len(e.result.also_on) + 1)]


def _has_threshold(model: ModelResult) -> bool:
    return model.threshold.printed is not None


def _heading(e: EvaluationView, model: ModelResult) -> Message:
    for standing in _STYLES:
        if names := [name for name, site in model.also_on.items() if site.standing == standing]:
            break
    return e.say(f"sites.heading.{standing}", model=model, sites=names)


def _measures(models: Sequence[ModelResult]) -> list[str]:
    return list(dict.fromkeys(name for m in sorted(models, key=_fewest) for name in measures(m)))


def _fewest(model: ModelResult) -> int:
    return -len(measures(model))


def _title(e: EvaluationView, name: str, rows: int) -> Cell:
    dataset = e.result.also_on[name].dataset if name in e.result.also_on else e.dataset
    size = Styled("aside", e.say("sites.size", n=dataset.rows))
    return Cell(sentences(Styled("label", name), size), heads="rowgroup", rows=rows)


def _bodies(e: EvaluationView, cells: dict[str, list[list[Cell]]]) -> list[list[Row]]:
    """`cells` has, for each dataset, a row for each model."""
    return [
        [Row([_title(e, name, len(rows)), *rows[0]]), *map(Row, rows[1:])]
        for name, rows in cells.items()
    ]


def _figure(metric: Metric, name: str, site: Site | None) -> Cell:
    is_short = site and (
        any(fall.measure == name for fall in site.falls)
        or (name in site.targets and site.targets[name].overall == "missed")
    )
    return number(estimates.ranged(metric), "weaker" if is_short else None)


def _table(e: EvaluationView, models: Sequence[ModelResult]) -> Table:
    """A target on a measure that has no column is given under its status."""
    shown, counted = _measures(models), any(model.counts for model in models)
    head = [column(e.say("sites.column.dataset"))]
    head += [column(e.say("document.model"))] if e.several else []
    if counted:
        head += [number_column(e.say(f"outcomes.column.{cell}")) for cell in ("tp", "fp")]
    head += [number_column(estimates.measure_name(e, name), "slim") for name in shown]
    head += [column(e.say("targets.column.all"))] if e.focus.targets else []

    def row(model: ModelResult, site: Site | None) -> list[Cell]:
        metrics = site.metrics if site else model.tracked
        cells = [Cell(Styled("name", model.name))] if e.several else []
        cells += map(number, _counts(e, (site or model).counts) if counted else [])
        for name in shown:
            metric = metrics[name] if name in measures(model) else Metric(value=None)
            cells.append(_figure(metric, name, site))
        return [*cells, Cell(_targets(e, site or model))] if model.targets else cells

    cells = {e.dataset.name: [row(model, None) for model in models]}
    cells |= {name: [row(m, m.also_on[name]) for m in models] for name in e.result.also_on}
    is_short = len(cells) * len(models) <= 8
    return Table([Row(head)], _bodies(e, cells), "grouped stacked sites", whole=is_short)


def _counts(e: EvaluationView, counts: Outcomes | None) -> list[Text]:
    if counts is None:
        return [estimates.UNDEFINED, estimates.UNDEFINED]
    caught = e.say("slices.of", part=counts.tp, whole=counts.positives)
    if counts.tn is None:
        return [caught, Number(counts.fp, "amount")]
    return [caught, e.say("slices.of", part=counts.fp, whole=counts.fp + counts.tn)]


def _targets(e: EvaluationView, judged: Site | ModelResult) -> Text:
    for status in ("missed", "unclear"):
        if found := {n: t for n, t in judged.targets.items() if t.status == status}:
            asides = [
                e.say("sites.target", name=name, value=estimates.value(t.judged, t.goal))
                for name, t in found.items()
            ]
            return sentences(estimates.status(status), *(Styled("aside", a) for a in asides))
    return estimates.status("met")


def _forest(
    e: EvaluationView, models: Sequence[ModelResult], at: dict[str, dict[str, Site]]
) -> Figure:
    shown = _measures(models)[:2]
    own = {model.name: _own_metrics(model, at[model.name]) for model in models}
    every = [*own.values(), *(site.metrics for found in at.values() for site in found.values())]
    goals = {name: target.goal for name, target in models[0].targets.items() if name in shown}
    scales = {
        name: estimates.scale_for(
            [metrics[name] for metrics in every],
            MEASURES[name].lowest,
            MEASURES[name].highest,
            [goals[name]] if name in goals else [],
        )
        for name in shown
    }
    head = [column(e.say("sites.column.dataset"))]
    head += [column(e.say("document.model"))] if len(models) > 1 else []
    for name in shown:
        head += [
            number_column(estimates.measure_name(e, name)),
            estimates.scale_column(scales[name]),
        ]
    head.append(column(e.say("sites.column.standing")))

    def row(model: ModelResult, site: Site | None) -> list[Cell]:
        cells = [Cell(Styled("name", model.name))] if len(models) > 1 else []
        for name in shown:
            metric = (site.metrics if site else own[model.name])[name]
            mark = goals.get(name, own[model.name][name].value)
            whisker = estimates.whisker(metric, scales[name], e.styles[model.name], mark)
            cells += [_figure(metric, name, site), whisker]
        return [*cells, Cell(_standing(e, site))]

    cells = {e.dataset.name: [row(model, None) for model in models]}
    cells |= {name: [row(m, at[m.name][name]) for m in models] for name in e.result.also_on}
    lines = "target" if len(goals) == len(shown) else "both" if goals else "own"
    caption = sentences(
        *(_subject(e, model, at[model.name]) for model in models[:1] if len(models) == 1),
        Styled("of_whiskers", e.say(f"sites.caption.{lines}")),
    )
    is_short = len(cells) * len(models) <= 2 * _ROWS_ON_PAGE_ONE
    table = Table([Row(head)], _bodies(e, cells), "grouped stacked sites")
    return Figure([table, Caption(caption)], "whole" if is_short else "breakable")


def _own_metrics(model: ModelResult, at: dict[str, Site]) -> dict[str, Metric]:
    """On the evaluation's own dataset, at the threshold that `at` was judged at."""
    return next(iter(at.values())).own or model.tracked


def _subject(e: EvaluationView, model: ModelResult, at: dict[str, Site]) -> Message:
    value = next(iter(at.values())).threshold
    return e.say("sites.caption.subject", model=model, value=value, is_set=value is not None)


def _standing(e: EvaluationView, site: Site | None) -> Text:
    if site is None:
        return Styled("quiet", e.say("sites.standing.own"))
    key = "met" if site.standing == "holds" and site.targets else site.standing
    return Styled(_STYLES[site.standing], e.say(f"sites.standing.{key}"))

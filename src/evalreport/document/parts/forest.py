"""The forest plot: each dataset's figures with their intervals, beside the evaluation's own."""

from collections.abc import Mapping, Sequence

from evalreport.analysis.sites import falls
from evalreport.document.blocks import Caption, Figure
from evalreport.document.drawings import Scale
from evalreport.document.parts import estimates
from evalreport.document.tables import Cell, Row, Table, column, number, number_column
from evalreport.document.text import Message, Style, Styled, Text, sentences
from evalreport.document.view import EvaluationView
from evalreport.measures import MEASURES
from evalreport.results.model import ModelResult
from evalreport.results.numbers import Metric, Metrics
from evalreport.results.sites import Site, Standing

Sites = Mapping[str, Mapping[str, Site]]
"""By model, and then by dataset."""
_STYLES: dict[Standing, Style] = {"unconfirmed": "unclear", "worse": "unclear", "holds": "met"}
FEW_ROWS = 6
"""With more, each row takes one line, and only the bar gives the range."""
_MOST_UNBROKEN = 14


def figure(e: EvaluationView, at: Sites) -> Figure:
    models, first = [e.named[name] for name in at], next(iter(at.values()))
    shown, rows = measures(e, models)[:2], len(models) * (len(first) + 1)
    is_roomy = rows <= FEW_ROWS
    own = {m.name: next(iter(at[m.name].values())).own or m.tracked for m in models}
    every = [*own.values(), *(site.metrics for found in at.values() for site in found.values())]
    goals = {name: goal for name in shown if (goal := _goal(e, name)) is not None}
    scales = {name: _scale(name, every, goals) for name in shown}

    head = [column(e.say("sites.column.dataset"))]
    head += [column(e.say("document.model"))] if len(models) > 1 else []
    for name in shown:
        head.append(number_column(estimates.measure_name(e, name)))
        head.append(estimates.scale_column(scales[name]))
    head.append(column(e.say("sites.column.standing")))

    def row(model: ModelResult, site: Site | None) -> list[Cell]:
        cells = [Cell(Styled("name", model.name))] if len(models) > 1 else []
        for name in shown:
            metric = (site.metrics if site else own[model.name])[name]
            mark = goals.get(name, own[model.name][name].value)
            cells.append(cell(e, metric, name, site, with_range=is_roomy))
            cells.append(estimates.whisker(metric, scales[name], e.styles[model.name], mark))
        return [*cells, Cell(standing(e, site))]

    cells = {e.dataset.name: [row(model, None) for model in models]}
    cells |= {name: [row(m, at[m.name][name]) for m in models] for name in first}
    lines = "target" if len(goals) == len(shown) else "both" if goals else "own"
    left_out = len(e.result.also_on) - len(first)
    standings = {site.standing for found in at.values() for site in found.values()}
    caption = sentences(
        _subject(e, at),
        Styled("of_whiskers", e.say(f"sites.caption.{lines}")),
        e.say("sites.unconfirmed") if "unconfirmed" in standings else None,
        e.say("sites.caption.more", n=left_out) if left_out else None,
    )
    with_sizes = is_roomy or len(models) > 1
    table = Table([Row(head)], bodies(e, cells, with_sizes), "grouped stacked sites")
    return Figure([table, Caption(caption)], "whole" if rows <= _MOST_UNBROKEN else "breakable")


def measures(e: EvaluationView, models: Sequence[ModelResult]) -> list[str]:
    longest_first = sorted((falls.measures(e.result, m) for m in models), key=len, reverse=True)
    return list(dict.fromkeys(name for names in longest_first for name in names))


def bodies(
    e: EvaluationView, cells: Mapping[str, list[list[Cell]]], with_sizes: bool
) -> list[list[Row]]:
    """`cells` has, for each dataset, a row for each model."""
    found = []
    for name, (first, *rest) in cells.items():
        dataset = e.result.also_on[name].dataset if name in e.result.also_on else e.dataset
        size = Styled("aside", e.say("sites.size", n=dataset.rows)) if with_sizes else None
        title = Cell(sentences(Styled("label", name), size), heads="rowgroup", rows=len(rest) + 1)
        found.append([Row([title, *first]), *map(Row, rest)])
    return found


def cell(e: EvaluationView, metric: Metric, name: str, site: Site | None, with_range: bool) -> Cell:
    """It stands out if it has fallen or misses its target."""
    target = site.targets.get(name) if site else e.focus.targets.get(name)
    goal = target.goal if target else None
    has_fallen = site and any(f.measure == name and f.of_class is None for f in site.falls)
    misses = site and target and target.overall == "missed" and _goal(e, name) is not None
    text = estimates.ranged(metric, goal) if with_range else estimates.value(metric, goal)
    return number(text, "weaker" if has_fallen or misses else None)


def _goal(e: EvaluationView, name: str) -> float | None:
    """None too if the target is judged at another prevalence than the figure shown."""
    target = e.focus.targets.get(name)
    is_reweighted = e.reweighted and MEASURES[name].moves_with_prevalence
    return target.goal if target and not is_reweighted else None


def _scale(name: str, every: Sequence[Metrics], goals: Mapping[str, float]) -> Scale:
    measure, marks = MEASURES[name], [goals[name]] if name in goals else []
    return estimates.scale_for([m[name] for m in every], measure.lowest, measure.highest, marks)


def _subject(e: EvaluationView, at: Sites) -> Message:
    values = [next(iter(sites.values())).threshold for sites in at.values()]
    key = "same" if None in values else "shared" if len(set(values)) == 1 else "each"
    return e.say(f"sites.caption.threshold.{key}", models=list(at), value=values[0])


def standing(e: EvaluationView, site: Site | None) -> Text:
    if site is None:
        return Styled("quiet", e.say("sites.standing.own"))
    key = "met" if site.standing == "holds" and site.targets else site.standing
    return Styled(_STYLES.get(site.standing, "missed"), e.say(f"sites.standing.{key}"))

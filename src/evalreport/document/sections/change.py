"""What changed since the previous period. The measures that can raise an alarm decide."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from evalreport.document.blocks import Block, Caption, Figure, Heading, Paragraph, Section
from evalreport.document.charts import TrendChart
from evalreport.document.parts import curves, estimates
from evalreport.document.parts.layout import on_one_page, those
from evalreport.document.tables import Cell, Row, Table, column, group, number, number_column
from evalreport.document.text import Facts, Message, Styled, Text, run_on, sentences
from evalreport.document.view import EvaluationView
from evalreport.measures import MEASURES
from evalreport.results.evaluation import Since, Trend
from evalreport.results.model import Change, ModelResult
from evalreport.results.numbers import Metric


@dataclass(frozen=True)
class Move(Facts):
    """The change in one measure of one model."""

    model: str
    name: str
    change: Change

    @property
    def earlier(self) -> Metric:
        """With the difference's interval, which decides how many digits are worth printing."""
        return self.change.difference.model_copy(update={"value": self.change.before})

    @property
    def latest(self) -> Metric:
        return self.change.difference.model_copy(update={"value": self.change.now})


def news(e: EvaluationView) -> Text | None:
    """For page one."""
    since = e.result.history
    if since is None:
        return None
    if since.previous is None:
        return e.say("change.first")
    heading, moves = _verdict(e, since)
    return sentences(
        Styled("bold", run_on(heading, e.say("document.full_stop"))),
        *(_move(e, move) for move in moves),
        *(e.say(f"change.reason.{reason}") for reason in _obstacles(e, since)),
        _prevalence(e, since),
        _in_proportion(e),
    )


def in_brief(e: EvaluationView) -> Text | None:
    """For a table of many evaluations. Only an alarm comes with its figures."""
    if e.result.history is None or e.previous is None:
        return None
    heading = run_on(_verdict(e, e.result.history)[0], e.say("document.full_stop"))
    return news(e) if has_alarm(e) else heading


def has_alarm(e: EvaluationView) -> bool:
    return any(change.alarm for model in e.models for change in model.change.values())


def section(e: EvaluationView, usual: Sequence[str]) -> list[Block]:
    """`usual` are the measures to list beside the watched ones, unless the spec chooses."""
    since = e.result.history
    if since is None or since.previous is None:
        return []
    leading = those(*map(e.result.leading_measure, e.models))
    listed = [*leading, *e.focus.targets, *since.also_watched, *(e.chosen_metrics or usual)]
    names = dict.fromkeys(e.typed.shown(listed))
    moves = [
        Move(model.name, name, model.change[name])
        for model in e.models
        for name in names
        if name in model.change and model.metrics[name].value is not None
    ]
    compared = any(move.change.reason is None for move in moves)
    blocks: list[Block] = [
        Heading(_verdict(e, since)[0], e.say("change.topic")),
        Paragraph(sentences(e.say("change.intro") if compared else None, *_said(e, since, moves))),
    ]
    if since.trend and any(point for points in since.trend.models.values() for point in points):
        blocks.append(_figure(e, since.trend))
    if compared:
        also = e.typed.shown(since.also_watched)
        footnote = Paragraph(e.say("change.footnote", also=also), "footnote")
        blocks += on_one_page([_table(e, moves), footnote], if_short=len(moves) <= 10)
    return [Section(blocks)]


def _verdict(e: EvaluationView, since: Since) -> tuple[Message, list[Move]]:
    """The heading, and the moves to quote for it."""
    watched = [move for model in e.models for move in _watched(e, since, model)]
    gravest_first = {
        "alarm": [move for move in watched if move.change.alarm],
        "dip": [move for move in watched if move.change.status == "worse"],
        "better": [move for move in watched if move.change.status == "better"],
    }
    key = next((key for key, moves in gravest_first.items() if moves), None)
    moves = gravest_first[key] if key else []
    if since.identical:
        key = "identical"
    elif key is None:
        is_unclear = any(move.change.status == "unclear" for move in watched)
        key = "quiet" if is_unclear else "not_comparable"
    models = list(dict.fromkeys(move.model for move in moves))
    # A count of items says more than an area does.
    quoted = sorted(moves, key=lambda move: move.change.lost is None)[:1]
    if key == "alarm" and quoted[0].change.paired:
        gains = [move for move in gravest_first["better"] if move.model == quoted[0].model]
        if gains and len(models) == 1:
            key = "trade"
        quoted += sorted(gains, key=lambda move: move.change.lost is None)[:1]
    covers_targets = bool(e.focus.targets) and not _obstacles(e, since)
    heading = e.say(
        f"change.heading.{key}", since=since.previous, models=models, covers_targets=covers_targets
    )
    return heading, quoted


def _obstacles(e: EvaluationView, since: Since) -> list[str]:
    """Why measures that could have raised an alarm were not compared."""
    reasons = those(*(move.change.reason for move in _watched(e, since, e.focus)))
    return [] if since.identical else list(dict.fromkeys(reasons))


def _watched(e: EvaluationView, since: Since, model: ModelResult) -> Iterator[Move]:
    """An alarm on the false positive rate is told as one on specificity, if that is the word."""
    names = those(e.result.leading_measure(model), *model.targets, *since.also_watched)
    alarms = e.typed.shown(name for name, change in model.change.items() if change.alarm)
    for name in dict.fromkeys(e.typed.shown(names)):
        if change := model.change.get(name):
            yield Move(model.name, name, change.model_copy(update={"alarm": name in alarms}))


def _move(e: EvaluationView, move: Move) -> Text:
    counted = None
    if move.change.lost is not None:
        among = {"recall": "positives", "accuracy": "items"}.get(move.name, "negatives")
        counted = e.say(f"change.counted.{among}", change=move.change)
    return sentences(
        e.say("change.move", move=move, rose=move.latest.known > move.earlier.known), counted
    )


def _prevalence(e: EvaluationView, since: Since) -> Message | None:
    if not since.prevalence_moved:
        return None
    return e.say("change.mix", rose=(e.result.prevalence or 0) > (since.prevalence_before or 0))


def _in_proportion(e: EvaluationView) -> Message | None:
    """Errors rise and fall with the true values, as under inflation, which MAPE then shows."""
    mae, mape = (e.focus.change.get(name) for name in ("mae", "mape"))
    if not (mae and mae.status in ("better", "worse") and mae.before and mape and mape.before):
        return None
    growth = mae.difference.known / mae.before
    # As shares of the change that MAPE would show if the true values had stayed as they were.
    shown = [end / (growth * mape.before) for end in mape.difference.ends or ()]
    if not shown or max(shown) > 1 / 2:
        return None
    return e.say("change.in_proportion", move=Move(e.focus.name, "mape", mape))


def _said(e: EvaluationView, since: Since, moves: list[Move]) -> Iterator[Text]:
    yield from those(_prevalence(e, since), _in_proportion(e))
    if prevalences := those(*dict.fromkeys(move.change.prevalence for move in moves)):
        yield e.say("change.common", mixes=prevalences)
    if since.same_data and not since.identical:
        compared = [move.change for move in moves if move.change.reason is None]
        if any(change.paired for change in compared):
            yield e.say("change.paired", partly=not all(change.paired for change in compared))
        elif compared:
            yield e.say("change.same_data")
    if since.gone:
        yield e.say("change.gone", models=since.gone)
    for reason in those(*dict.fromkeys(move.change.reason for move in moves)):
        yield e.say(f"change.reason.{reason}")
    if trend := since.trend:
        for name, points in trend.models.items():
            if has_slid(trend.metric, points):
                yield e.say(
                    "change.slide", trend=trend, name=name, first=points[0], last=points[-1]
                )


def has_slid(metric: str, points: Sequence[Metric | None]) -> bool:
    """Steps that are each too small to tell can add up to a clear fall from the first period."""
    first, last = points[0], points[-1]
    if len(points) < 3 or not (first and first.ends and last and last.ends):
        return False
    gain = MEASURES[metric].gain
    return max(map(gain, last.ends)) < min(map(gain, first.ends))


def _figure(e: EvaluationView, trend: Trend) -> Figure:
    measure = MEASURES[trend.metric]
    drawn = [model for model in e.models if model.has_scores or not e.has_scores]
    chart = TrendChart(
        alt=e.say("change.alt", trend=trend),
        width=166,
        up=e.say("change.axis", name=trend.metric, unit=e.focus.metrics[trend.metric].unit),
        lowest=measure.lowest,
        highest=measure.highest,
        periods=trend.periods,
        series=[(e.styles[model.name], trend.models[model.name]) for model in drawn],
    )
    caption = e.say("change.caption", trend=trend, higher=measure.better == "higher")
    return Figure([chart, curves.legend(e, drawn), Caption(caption)])


def _table(e: EvaluationView, moves: list[Move]) -> Table:
    head = [column(e.say("document.model")), column(e.say("measures.heading"))]
    for name in ("before", "now", "change", "verdict"):
        head.append(number_column(e.say(f"change.column.{name}", since=e.previous)))
    bodies = [
        group(model, [_row(e, move) for move in moves if move.model == model])
        for model in dict.fromkeys(move.model for move in moves)
    ]
    return Table([Row(head)], bodies, "grouped")


def _row(e: EvaluationView, move: Move) -> Row:
    change = move.change
    at = Styled("range", e.say("change.at_mix", share=change.prevalence))
    paired = Styled("range", e.say("change.is_paired")) if change.paired else None
    name = sentences(
        estimates.measure_name(e, move.name), at if change.prevalence else None, paired
    )
    measure, verdict = Cell(Styled("unbroken", name)), e.say(f"change.status.{change.status}")
    if change.reason:
        return Row([measure, Cell(verdict, numeric=True, tone="quiet", columns=4)])
    colour = Styled("met" if change.status == "better" else "missed", verdict)
    return Row(
        [
            measure,
            number(estimates.value(move.earlier)),
            number(estimates.value(move.latest)),
            number(estimates.ranged_difference(change.difference)),
            number(verdict if change.status == "unclear" else colour),
        ]
    )

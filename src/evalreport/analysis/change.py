"""What changed since the latest earlier period, and is it more than noise?"""

import math
from dataclasses import dataclass

import numpy as np

from evalreport.analysis.advice import AREAS
from evalreport.measures import MEASURES
from evalreport.results import history
from evalreport.results.history import PastEvaluation, PastModel, Run
from evalreport.results.model import Change, ModelResult
from evalreport.results.numbers import Metric, Metrics
from evalreport.results.shape import Evaluation, Note, Results, Since, Trend
from evalreport.stats import significance
from evalreport.stats.confusion import FORMULAS, Confusion
from evalreport.stats.intervals import Z

MOST_PERIODS = 400


@dataclass(frozen=True)
class _Basis:
    """The two runs' figures for one model, and the prevalence that they are compared at."""

    before: PastModel
    now: PastModel
    mix: float | None
    moved: bool


def against(results: Results, earlier: list[Run]) -> Results:
    current = history.summarise(results)
    evaluations = {
        name: _evaluation(
            e,
            [(r.period, r.evaluations[name]) for r in [*earlier, current] if name in r.evaluations],
        )
        for name, e in results.evaluations.items()
    }
    # Of many measures one is always down by luck, so an alarm has to clear all that are watched.
    watched = [
        (model.change, metric)
        for e in evaluations.values()
        for model in e.models.values()
        for metric in dict.fromkeys([e.conclusion.metric, *model.targets])
        if metric is not None and metric in model.change
    ]
    clear = significance.significant([changes[metric].p for changes, metric in watched])
    for (changes, metric), is_clear in zip(watched, clear, strict=True):
        if is_clear and changes[metric].status == "worse":
            changes[metric] = changes[metric].model_copy(update={"alarm": True})
    return results.model_copy(update={"evaluations": evaluations})


def _evaluation(e: Evaluation, runs: list[tuple[str, PastEvaluation]]) -> Evaluation:
    if len(runs) == 1:
        return e.model_copy(update={"history": Since(previous=None)})
    (period, before), (_, now) = runs[-2:]
    differs = next(
        (key for key in now.question if now.question[key] != before.question.get(key)), None
    )
    moved = differs is None and _prevalence_moved(before, now)
    models = {}
    for name, model in e.models.items():
        own, past = now.models[name], before.models.get(name)
        if differs or past is None:
            changes = dict.fromkeys(
                own.metrics, Change(status="not_comparable", reason=differs or "new_model")
            )
        else:
            wanted = moved or e.advice.prevalence != e.prevalence
            basis = _Basis(
                past, own, _common_mix([past, own], e.advice.prevalence) if wanted else None, moved
            )
            changes = {metric: _change(metric, basis, model, e) for metric in own.metrics}
        models[name] = model.model_copy(update={"change": changes})

    same_data = (before.sha256, before.rows) == (now.sha256, now.rows)
    identical = same_data and differs is None and before.models == now.models
    since = Since(
        previous=period,
        same_data=same_data,
        identical=identical,
        prevalence_before=before.prevalence,
        prevalence_moved=moved,
        gone=[name for name in before.models if name not in now.models],
        trend=_trend(e, runs),
    )
    notes = [Note(code="same_input", params={"period": period})] * identical + e.notes
    return e.model_copy(update={"models": models, "history": since, "notes": notes})


def _prevalence_moved(before: PastEvaluation, now: PastEvaluation) -> bool:
    if before.prevalence is None or now.prevalence is None:
        return False
    se = math.sqrt(sum((p := run.prevalence or 0) * (1 - p) / run.size for run in (before, now)))
    p_value = significance.p_value(now.prevalence - before.prevalence, se)
    return p_value is None or p_value < significance.LEVEL


def _common_mix(models: list[PastModel], wanted: float | None) -> float | None:
    """The stored prevalence that all have and that is nearest to the one that matters."""
    shared = set.intersection(*({row.prevalence for row in model.mixes} for model in models))
    return (
        min(sorted(shared), key=lambda p: abs(math.log(p / wanted)), default=None)
        if wanted
        else None
    )


def _at(model: PastModel, mix: float | None) -> Metrics:
    return next((row.metrics for row in model.mixes if row.prevalence == mix), model.metrics)


def _obstacle(metric: str, basis: _Basis) -> str | None:
    old, new = basis.before.threshold, basis.now.threshold
    if basis.before.direction != basis.now.direction:
        return "direction"
    if basis.before.classes != basis.now.classes:
        return "classes"
    rules = [(t.policy, t.goal, t.value if t.policy == "fixed" else None) for t in (old, new)]
    if MEASURES[metric].needs == "threshold" and rules[0] != rules[1]:
        return "threshold"
    return (
        "mix"
        if basis.moved and basis.mix is None and MEASURES[metric].moves_with_prevalence
        else None
    )


def _change(metric: str, basis: _Basis, model: ModelResult, e: Evaluation) -> Change:
    old, new = (
        _at(run, basis.mix).get(metric, Metric(value=None)) for run in (basis.before, basis.now)
    )
    reason = _obstacle(metric, basis)
    if reason or old.value is None or new.value is None:
        return Change(status="not_comparable", reason=reason or "undefined")
    gap = new.value - old.value
    # The two samples are independent, so their limits combine in squares.
    down = math.hypot(new.value - (new.low or 0), (old.high or 0) - old.value)
    up = math.hypot((new.high or 0) - new.value, old.value - (old.low or 0))
    if MEASURES[metric].needs == "threshold" and model.threshold.policy not in (None, "fixed"):
        shift, noise = _along_the_curve(metric, basis, model, e)
        down, up = math.hypot(down, noise) + max(shift, 0), math.hypot(up, noise) + max(-shift, 0)
    status = "unclear"
    if gap - down > 0 or gap + up < 0:
        status = "better" if MEASURES[metric].gain(gap) > 0 else "worse"
    return Change(
        status=status,
        difference=Metric(value=gap, se=(down + up) / (2 * Z), low=gap - down, high=gap + up),
        before=old.value,
        now=new.value,
        prevalence=basis.mix if MEASURES[metric].moves_with_prevalence else None,
        p=significance.p_value(gap, (down if gap > 0 else up) / Z),
    )


def _along_the_curve(
    metric: str, basis: _Basis, model: ModelResult, e: Evaluation
) -> tuple[float, float]:
    """A policy picks another threshold each period, which slides the model along its own curve.

    Returns how much of the change that explains, and the margin for where on the curve it stands.
    """
    line, pin = model.drawing.roc or model.drawing.pr, "recall"
    if line is None:
        return 0.0, 0.0
    if e.task == "detection":
        points = [
            Confusion(r, r / p - r if p else 0, 1 - r, 0)
            for r, p in zip(line.x, line.y, strict=True)
        ]
    else:
        pin, mix = (
            "recall" if model.threshold.policy == "recall" else "fpr",
            basis.mix or e.prevalence or 0,
        )
        points = [
            Confusion(r, f, 1 - r, 1 - f).at_prevalence(mix)
            for f, r in zip(line.x, line.y, strict=True)
        ]
    pairs = [
        (FORMULAS[pin](c), value) for c in points if (value := FORMULAS[metric](c)) is not None
    ]
    old, new = (_at(run, basis.mix)[pin] for run in (basis.before, basis.now))
    if not pairs or old.value is None or new.value is None:
        return 0.0, 0.0
    margin = Z * math.hypot(old.se or 0, new.se or 0)
    spots = [old.value, new.value, new.value - margin, new.value + margin]
    then, now, below, above = np.interp(spots, *np.array(pairs, np.float64).T).tolist()
    return now - then, abs(above - below) / 2


def _trend(e: Evaluation, runs: list[tuple[str, PastEvaluation]]) -> Trend | None:
    now = runs[-1][1]
    alike = [(period, run) for period, run in runs if run.question == now.question][-MOST_PERIODS:]
    if e.advice.lead is None or len(alike) < 2:
        return None
    metric, mix = AREAS[e.advice.lead], None
    if e.task == "binary" and MEASURES[metric].moves_with_prevalence:
        stored = [model for _, run in alike for model in run.models.values() if model.mixes]
        mix = _common_mix(stored, e.advice.prevalence) if stored else None
        metric = metric if mix else "roc_auc"

    def point(run: PastEvaluation, name: str) -> Metric | None:
        past, own = run.models.get(name), now.models[name]
        if past is None or (past.classes, past.direction) != (own.classes, own.direction):
            return None
        found = _at(past, mix).get(metric)
        return found if found and found.value is not None else None

    points = {name: [point(run, name) for _, run in alike] for name in e.models}
    return Trend(
        metric=metric, prevalence=mix, periods=[period for period, _ in alike], models=points
    )

"""From each model's rows to its threshold, its targets and the verdict.

This is the path that all tasks with a threshold share.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from evalreport.analysis import targets, threshold
from evalreport.analysis.conversion import as_metric
from evalreport.analysis.threshold import Decision, Options
from evalreport.measures import MEASURES
from evalreport.results.demands import BetterThreshold, Cost
from evalreport.results.model import ModelResult, Threshold
from evalreport.spec.decision_settings import Policy
from evalreport.spec.settings import EvaluationSettings
from evalreport.stats.binary_scores import norm
from evalreport.stats.intervals import Estimate, Z
from evalreport.stats.operating_points import Curve, Population
from evalreport.stats.paired import Linear

M = TypeVar("M", bound=ModelResult)


def deployed(
    options: Options, assess: Callable[[Decision], M], settings: EvaluationSettings, rows: int
) -> tuple[M, Decision]:
    """A model at its threshold and against its targets, with a better threshold if it needs one."""
    decision = threshold.decide(options, settings)
    model = targets.judged(assess(decision), settings.targets, rows)
    at_threshold = [name for name in model.targets if MEASURES[name].needs == "threshold"]
    if model.threshold.policy == "targets" or _meets(model, at_threshold):
        return model, decision
    other = threshold.by_policy("targets", options, settings, None)
    if other.cut is None or other.threshold.printed == decision.threshold.printed:
        return model, decision
    moved = targets.judged(assess(other), settings.targets, rows)
    if not _meets(moved, at_threshold) or moved.worst_status == "missed" or _is_a_guess(moved):
        return model, decision
    better = BetterThreshold(
        value=other.threshold.printed, counts=moved.use.counts, metrics=moved.use.metrics
    )
    return model.model_copy(update={"better_threshold": better}), decision


def _is_a_guess(model: ModelResult) -> bool:
    """Any scores at all meet a target for recall once enough is flagged."""
    recall, fpr = model.metrics["recall"], model.metrics["fpr"]
    return recall.low is not None and fpr.high is not None and recall.low <= fpr.high


def _meets(model: ModelResult, names: list[str]) -> bool:
    return all(model.targets[name].status == "met" for name in names)


def needs_curves(models: Mapping[str, ModelResult]) -> bool:
    """They take memory, and serve only to compare models and to cost them."""
    return len(models) > 1 or _prices(models) is not None


def _prices(models: Mapping[str, ModelResult]) -> dict[str, float] | None:
    """A cost policy's. They also hold for a model that keeps a threshold of its own."""
    goals = (model.threshold.goal for model in models.values())
    return next((goal for goal in goals if isinstance(goal, dict)), None)


def of_labels(settings: EvaluationSettings) -> Decision:
    """Labels, as 0 and 1, follow no policy. They keep a cost policy's prices, to be costed."""
    policy = settings.threshold
    prices = policy.cost.model_dump() if isinstance(policy, Policy) and policy.cost else None
    return Decision(Threshold(goal=prices), cut=1)


def costed(
    models: Mapping[str, M],
    decisions: Mapping[str, Decision],
    curves: Mapping[str, Curve],
    tested: Mapping[str, Population],
) -> dict[str, M]:
    """Under a cost policy: what each model's mistakes cost, as tested and in production."""
    found, goal = dict(models), _prices(models)
    for name, model in models.items():
        decision = decisions[name]
        if goal is None or decision.cut is None:
            continue
        prices = goal["miss"], goal["false_alarm"]
        as_tested = replace(curves[name], population=tested[name])
        changes: dict[str, object] = {"cost": _cost(as_tested, decision, *prices)}
        if model.production:
            cost = _cost(curves[name], decision, *prices)
            changes["production"] = model.production.model_copy(update={"cost": cost})
        found[name] = model.model_copy(update=changes)
    return found


def _cost(curve: Curve, decision: Decision, miss: float, false_alarm: float) -> Cost:
    assert decision.cut is not None
    points = [curve.at(decision.cut)]
    if decision.held_out is not None:
        points.append(curve.deciding(decision.held_out))
    plain, *cross_fitted = (_interval(point.cost(miss, false_alarm)) for point in points)
    total = plain.covering(*cross_fitted)
    of_nothing = miss * curve.population.quoted_positives
    # A detector cannot flag everything.
    has_negatives = curve.population.has_negatives
    return Cost(
        miss=miss,
        false_alarm=false_alarm,
        total=as_metric(total),
        saving=as_metric(total.mapped(lambda cost: of_nothing - cost)),
        cross_fitted=cross_fitted[0].value if cross_fitted else None,
        flagging_nothing=of_nothing,
        flagging_everything=false_alarm * curve.population.quoted_exposure
        if has_negatives
        else None,
    )


def _interval(cost: Linear) -> Estimate:
    """With room for one more mistake of each kind, which a sample with none cannot show."""
    se = norm(cost.terms)
    high = cost.value + cost.one_row + Z * (se**2 + cost.one_row**2) ** 0.5
    return Estimate(cost.value, se, max(cost.value - Z * se, 0), high)

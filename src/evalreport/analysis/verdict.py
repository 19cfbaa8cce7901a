"""Which model should be used? First by the targets, then by the leading measure."""

from collections.abc import Collection, Mapping

from evalreport.analysis.advice import AREAS
from evalreport.measures import MEASURES
from evalreport.results.evaluation import Advice, Comparison, Conclusion
from evalreport.results.model import ModelResult

TOO_FEW = 10
"""With fewer independent items than this in a class, no test is trusted to pick a model."""
_MET, _UNCLEAR, _FAILED = range(3)


def conclude(
    models: Mapping[str, ModelResult],
    comparisons: list[Comparison],
    advice: Advice,
    smallest_class: int,
    no_better_than_chance: Collection[str] = (),
) -> Conclusion:
    """`no_better_than_chance` are the models that the data does not show to beat guessing."""
    if advice.lead is None:
        return Conclusion(status="no_verdict", model=None, reason="one_class")
    metric = AREAS[advice.lead]
    ranked = sorted(
        models, key=lambda name: -MEASURES[metric].gain(models[name].use.metrics[metric].value or 0)
    )

    def result(status: str, reason: str, contenders: list[str]) -> Conclusion:
        model = contenders[0] if status in ("recommended", "provisional") else None
        return Conclusion(
            status=status, model=model, reason=reason, contenders=contenders, metric=metric
        )

    standing = {name: _standing(model) for name, model in models.items()}
    if min(standing.values()) == _FAILED:
        satisfied = any(model.threshold.satisfied is not False for model in models.values())
        return result("rejected", "targets_missed" if satisfied else "policy_unsatisfied", ranked)
    if smallest_class < TOO_FEW:
        return result("cannot_tell", "too_little_data", ranked)
    useful = [name for name in ranked if name not in no_better_than_chance]
    if not useful:
        return result("rejected", "no_better_than_guessing", ranked)
    best = min(standing[name] for name in useful)
    if best == _FAILED:
        return result("rejected", "targets_missed", useful)
    eligible = [name for name in useful if standing[name] == best]

    # A yes-or-no model has no winner on the areas, and is compared at equal alerts instead.
    wins = [c for c in comparisons if c.winner and (c.metric == metric or c.alerts is not None)]
    beaten = {c.a if c.winner == c.b else c.b for c in wins if {c.a, c.b} <= set(eligible)}
    left = [name for name in eligible if name not in beaten] or eligible
    if len(left) > 1:
        return result("cannot_tell", "no_clear_difference", left)
    has_targets = bool(models[left[0]].targets)
    if len(models) == 1 and not has_targets:
        return result("no_verdict", "one_model", left)
    if len(eligible) > 1:
        reason = "leading_metric"
    elif len(useful) == 1 < len(models) and not (has_targets and best == _MET):
        reason = "others_no_better_than_guessing"
    else:
        reason = "targets" if has_targets else "policy"
    return result("recommended" if best == _MET else "provisional", reason, left)


def _standing(model: ModelResult) -> int:
    statuses = {target.status for target in model.targets.values()}
    if "missed" in statuses or model.threshold.satisfied is False:
        return _FAILED
    return _UNCLEAR if "unclear" in statuses else _MET

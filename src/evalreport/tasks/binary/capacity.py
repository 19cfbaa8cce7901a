"""The `top` policy: does each model keep within the flags that can be worked, and use them?"""

from collections.abc import Iterator, Mapping

from evalreport.results.evaluation import Note
from evalreport.results.usefulness import Capacity
from evalreport.results.verdict import Conclusion
from evalreport.spec.decision_settings import Policy
from evalreport.spec.load import Job
from evalreport.spec.settings import EvaluationSettings, Spec
from evalreport.stats import policies
from evalreport.stats.binary_scores import BinaryScores
from evalreport.tasks.binary.results import BinaryModel
from evalreport.tasks.task import Misfit

_MOSTLY_USED = 0.9
"""A convention: leaving less than a tenth of the flags unused is ordinary rounding."""


def limit_of(threshold: object) -> int | None:
    return threshold.top if isinstance(threshold, Policy) else None


def misfits(spec: Spec, job: Job) -> Iterator[Misfit]:
    production, here = job.settings.production, ("evaluations", job.name)
    asked = {("models", name): spec.models[name].threshold for name in job.models}
    for place, threshold in {here: job.settings.threshold, **asked}.items():
        if not (production and (limit := limit_of(threshold))):
            continue
        key = (*place, "threshold", "top")
        if production.volume is None:
            remedy = f"Add 'volume' to 'production': the number of items that the {limit} are from."
            yield Misfit("top", key, remedy, because="'production' has no volume")
        elif limit >= production.volume:
            because = f"it would flag all of the volume of {production.volume}"
            yield Misfit("top", key, "Give fewer flags, or a larger 'volume'.", because=because)


def of(model: BinaryModel, scored: BinaryScores, settings: EvaluationSettings) -> Capacity | None:
    """The evaluation's limit also holds for a model that keeps a threshold of its own, or none."""
    own = model.threshold.goal if model.threshold.policy == "top" else None
    limit = int(own) if isinstance(own, float) else limit_of(settings.threshold)
    counts = model.production.counts if model.production else model.counts
    if limit is None or counts is None:
        return None
    volume = round(counts.flags + counts.fn + (counts.tn or 0), 6)
    if limit >= volume:
        return None
    room = Capacity(limit=limit, volume=volume, flags=round(counts.flags, 6))
    if own or round(room.flags) <= limit or not scored.sweep.has_both_classes:
        return room
    cut, worked = policies.cut_down(scored.sweep, room.share, settings.prevalence_in_use)
    caught = worked * counts.positives * scored.sweep.confusion(cut).tp / scored.sweep.positives
    return room.model_copy(update={"catches_if_cut": round(caught, 6)})


def notes(models: Mapping[str, BinaryModel], conclusion: Conclusion) -> Iterator[Note]:
    for name, model in models.items():
        if (room := model.capacity) is None:
            continue
        about = {"model": name, "limit": room.limit}
        follows_it = model.threshold.policy == "top"
        if round(room.flags) > room.limit:
            yield Note(code="over_capacity", params={**about, "flags": round(room.flags)})
        elif follows_it and room.flags < min(_MOSTLY_USED * room.limit, room.limit - 1):
            yield Note(code="unused_capacity", params={**about, "flags": round(room.flags)})
        if (offer := _offer(model, conclusion)) and round(offer[1]) > room.limit:
            params = {**about, "threshold": offer[0], "flags": round(offer[1])}
            yield Note(code="offer_over_capacity", params=params)


def _offer(model: BinaryModel, conclusion: Conclusion) -> tuple[float, float] | None:
    """Another threshold that page one names for the model, and the flags that it would raise."""
    better, move = model.better_threshold, conclusion.move
    if better and better.counts and better.value is not None:
        is_named = model.name in conclusion.contenders
        return (better.value, better.counts.flags) if is_named else None
    if move and move.model == model.name:
        return move.threshold, move.catches + move.false_alarms
    return None

"""Adds to each model its capacity, its gains and, if the spec asks, its decision curve."""

from collections.abc import Iterator, Mapping

from evalreport.results.evaluation import Note
from evalreport.results.verdict import Conclusion
from evalreport.spec.settings import EvaluationSettings
from evalreport.stats.binary_scores import BinaryScores
from evalreport.tasks.binary import capacity, decision_curve, gains
from evalreport.tasks.binary.results import BinaryModel

Models = Mapping[str, BinaryModel]
Scored = Mapping[str, BinaryScores]


def added(models: Models, scored: Scored, settings: EvaluationSettings) -> dict[str, BinaryModel]:
    found = {name: _with_gains(model, scored[name], settings) for name, model in models.items()}
    return found | _with_decision_curves(found, scored, settings)


def notes(models: Models, conclusion: Conclusion) -> Iterator[Note]:
    yield from capacity.notes(models, conclusion)
    yield from decision_curve.notes(models, conclusion)


def _with_gains(
    model: BinaryModel, scored: BinaryScores, settings: EvaluationSettings
) -> BinaryModel:
    model = model.model_copy(update={"capacity": capacity.of(model, scored, settings)})
    if not model.has_scores:
        return model
    production = model.production
    if production:
        in_use = gains.by_tenths(scored, settings.prevalence_in_use, production.volume)
        production = production.model_copy(update={"gains": in_use})
    tested = gains.by_tenths(scored, None, None)
    return model.model_copy(update={"gains": tested, "production": production})


def _with_decision_curves(
    models: Models, scored: Scored, settings: EvaluationSettings
) -> dict[str, BinaryModel]:
    asked, in_use = settings.decision_curve, settings.prevalence_in_use
    s = next(iter(scored.values())).sweep
    if not (asked and s.has_both_classes):
        return {}
    able = [models[name] for name in decision_curve.can_have_one(models)]
    prevalence = in_use or s.positives / (s.positives + s.negatives)
    risks = decision_curve.usual_risks(prevalence) if asked is True else sorted(asked)
    curves = {
        mix: decision_curve.benefits(able, scored, risks, mix, settings.baseline)
        for mix in {None, in_use}
    }
    found = {}
    for model in able:
        name, production = model.name, model.production
        line = decision_curve.line(model, scored[name], risks, in_use)
        if production:
            production = production.model_copy(update={"decision_curve": curves[in_use][name]})
        changes = {
            "decision_curve": curves[None][name],
            "production": production,
            "drawing": model.drawing.model_copy(update={"net_benefit": line}),
        }
        found[name] = model.model_copy(update=changes)
    return found

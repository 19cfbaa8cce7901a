"""One evaluation of models that give any number of labels, all on the same items."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from evalreport.analysis import (
    cautions,
    class_thresholds,
    comparison,
    deployment,
    folds,
    overlap,
    rows,
    slices,
    targets,
    threshold,
)
from evalreport.analysis.advice import AREAS, LABELS_ONLY, ONE_CLASS, Rule, advise
from evalreport.analysis.class_thresholds import ClassDecision
from evalreport.analysis.evaluation_input import EvaluationInput
from evalreport.analysis.threshold import Decision, Options
from evalreport.analysis.verdict.class_entrant import ClassEntrant
from evalreport.analysis.verdict.entrant import Entrant
from evalreport.analysis.verdict.weighing import weigh
from evalreport.data.tags import TagData
from evalreport.errors import InputError, Problem, quote
from evalreport.models.predictions import Scores
from evalreport.results.evaluation import Dataset, Note
from evalreport.spec.load import Job
from evalreport.spec.settings import Spec
from evalreport.stats.operating_points import Curve, Population
from evalreport.stats.ranking import Flags
from evalreport.tasks.multilabel import aiming, pairs
from evalreport.tasks.multilabel import cautions as own_cautions
from evalreport.tasks.multilabel.decided import Decided
from evalreport.tasks.multilabel.pairs import Items, Tagged
from evalreport.tasks.multilabel.referee import Differences, LabelReferee
from evalreport.tasks.multilabel.results import MultilabelEvaluation, MultilabelModel
from evalreport.tasks.multilabel.tagger import Assessor

Given = EvaluationInput[TagData, Scores]


@dataclass(frozen=True)
class _Deployed:
    """One model as it would be used."""

    model: MultilabelModel
    decision: Decision
    untuned: Callable[[], Decision]
    """The thresholds that its policy would pick on the test items."""


def evaluate(spec: Spec, job: Job, test: Given, tuning: Given | None) -> MultilabelEvaluation:
    test = folds.dealt(spec, job, test)
    settings, data = job.settings, test.truth
    kept = rows.evaluated(data, test.predictions)
    items = Items.of(data, kept, pairs.names_of(data, test.predictions))
    # Only now, as a label that the test set lacks is known from the models alone.
    if unknown := class_thresholds.unknown(spec, job, items.names, items.names):
        raise InputError(*(replace(problem, key=problem.key[2:]) for problem in unknown))
    items, notes = _with_copies_grouped(items, test.predictions, kept)
    tagged = {name: Tagged.of(items, data, own, kept) for name, own in test.predictions.items()}
    tuned, about_tuning = _tuned(spec, settings.tune_on, tuning, items.names)
    if shared := overlap.of_classified(test, tuning) if tuning else 0:
        notes.append(Note(code="tuning_overlap", params={"count": shared, "on": settings.tune_on}))
    dataset = rows.describe_items(spec, job.dataset, data, test.predictions, items.sample)
    dataset = dataset.model_copy(update={"classes": items.names})
    slicing = slices.split(data, kept, slices.columns(settings, data))
    best_shown = max(min(sample.units) for sample in items.of_each_label)
    has_scores = any(own.has_scores for own in test.predictions.values())
    rule = Rule("pr", "multilabel") if has_scores else LABELS_ONLY
    advice = advise(rule if best_shown else ONE_CLASS, settings.curve)

    assessors, deployed = {}, {}
    for name, own in tagged.items():
        about = rows.about_model(spec, name, own.given)
        assessors[name] = Assessor(about, own, slicing, advice.lead)
        deployed[name] = _deployed(
            spec, job, name, own, tuned.get(name), assessors[name], bool(shared)
        )
    models = {name: own.model for name, own in deployed.items()}
    decisions = {name: own.decision for name, own in deployed.items()}
    sweep = tagged[job.models[0]].pooled.sweep

    curves = {}
    if best_shown and deployment.needs_curves(models):
        tested = Population.of_rows(items.pooled, (sweep.positives, sweep.negatives))
        for name, own in tagged.items():
            scored = class_thresholds.on_its_scale(decisions[name], own.by_class)
            curves[name] = Curve(scored, tested)
        everywhere = dict.fromkeys(models, tested)
        models = deployment.costed(models, decisions, curves, everywhere, settings.baseline)
    ranked = {name: assessor.ranked for name, assessor in assessors.items()}
    decided = {name: assessors[name].decided(decisions[name]) for name in models}
    differences = Differences(models, ranked, decided, items.support)

    @cache
    def untuned(name: str) -> tuple[Decided | None, Decided | None]:
        return assessors[name].decided(deployed[name].untuned()) if tuning else decided[name]

    def entrant(model: MultilabelModel) -> Entrant:
        name, decision = model.name, decisions[model.name]
        if not isinstance(decision, ClassDecision):
            return Entrant(model, curves[name], decision)
        by_class = tagged[name].by_class
        return ClassEntrant(model, curves[name], decision, by_class, deployed[name].untuned)

    def referee_for(judged: Mapping[str, MultilabelModel]) -> LabelReferee | None:
        if not curves:
            return None
        entrants = {name: entrant(model) for name, model in judged.items()}
        return LabelReferee(entrants, differences, AREAS[advice.lead or "pr"], untuned)

    traits = {name: set(own_cautions.traits(model)) for name, model in models.items()}
    weighed = weigh(
        models,
        referee_for,
        settings,
        dataset,
        advice,
        smallest_class=best_shown,
        no_better_than_chance=[name for name in models if traits[name] & own_cautions.NO_SKILL],
        assessors={name: assessor.at for name, assessor in assessors.items()},
    )
    comparisons = comparison.on_areas({name: own.areas for name, own in ranked.items()}, None)
    notes += [*own_cautions.about_labels(items, data, kept), *own_cautions.about_outputs(tagged)]
    if best_shown:
        contenders = (weighed.conclusion.contenders or job.models)[:2]
        notes += [
            *own_cautions.about_contenders([models[name] for name in contenders], items),
            *own_cautions.about_rivals(contenders, differences),
            *class_thresholds.notes(decisions, items.names),
            *own_cautions.about_targets(settings.targets, items),
            *cautions.disagreements(comparisons),
        ]
    total = float(items.sample.weighted(np.ones(len(items.sample))).sum())
    return MultilabelEvaluation(
        dataset=dataset,
        tuning=about_tuning,
        positives=sweep.positives,
        negatives=sweep.negatives,
        total=total,
        support=items.support_by_name,
        commonest_tags=_commonest_set(items) / total,
        advice=advice,
        conclusion=weighed.conclusion,
        notes=cautions.gather(dataset, weighed.models, traits, notes, own_cautions.GRAVEST_FIRST),
        comparisons=comparisons,
        head_to_head=weighed.pairs,
        models=weighed.models,
    )


def _deployed(
    spec: Spec,
    job: Job,
    name: str,
    tagged: Tagged,
    tuned: Tagged | None,
    assessor: Assessor,
    tuning_overlaps: bool,
) -> _Deployed:
    settings, size = job.settings, tagged.items.sample.items
    if not tagged.given.has_scores:
        fixed = deployment.of_labels(settings)
        return _Deployed(
            targets.judged(assessor.at(fixed), settings.targets, size), fixed, lambda: fixed
        )
    options = Options(
        tagged.pooled,
        tuned.pooled if tuned else None,
        spec.models[name].threshold,
        tagged.given.sign,
        has_default=tagged.given.probability,
        tuning_overlaps=tuning_overlaps,
        search=partial(aiming.safest, settings.targets),
    )
    given = class_thresholds.given_to(spec, job, name)[0]

    def decide(options: Options, picked_on: Tagged | None) -> Decision:
        tuning = picked_on.by_class if picked_on else None
        by_class = class_thresholds.decide(given, options, settings, tagged.by_class, tuning)
        return by_class or threshold.decide(options, settings)

    decided = decide(options, tuned)
    model, decision = deployment.deployed(options, assessor.at, settings, size, decided)
    return _Deployed(model, decision, cache(partial(decide, replace(options, tuning=None), None)))


def _with_copies_grouped(
    items: Items, predictions: Mapping[str, Scores], kept: Flags
) -> tuple[Items, list[Note]]:
    sums = [own.values[kept].sum(axis=1) for own in predictions.values() if own.has_scores]
    if not sums:
        return items, []
    commonest = items.truth[items.support.argmax()]
    sample, notes = rows.with_copies_grouped(items.sample, commonest, sums)
    return replace(items, sample=sample) if notes else items, notes


def _tuned(
    spec: Spec, name: str | None, tuning: Given | None, names: list[str]
) -> tuple[dict[str, Tagged], Dataset | None]:
    """Each model's scores on the tuning set, and that set's description."""
    if not (name and tuning):
        return {}, None
    kept = rows.evaluated(tuning.truth, tuning.predictions)
    items = Items.of(tuning.truth, kept, names)
    if not all(items.pooled.units):
        cause = (
            f"{quote(name)} has none of the test set's tags, so no threshold can be tuned on it."
        )
        raise InputError(Problem(cause, "Name a dataset with the same labels.", key=("tune_on",)))
    tuned = {n: Tagged.of(items, tuning.truth, own, kept) for n, own in tuning.predictions.items()}
    return tuned, rows.describe_items(spec, name, tuning.truth, tuning.predictions, items.sample)


def _commonest_set(items: Items) -> float:
    """How many items share the commonest set of tags, which may be no tags at all."""
    sets = np.unique(np.packbits(items.truth, axis=0).T, axis=0, return_inverse=True)[1]
    return float(np.bincount(sets.ravel(), items.sample.mass).max())

"""One evaluation of binary classifiers: all on the same rows, so that they can be compared."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from evalreport.analysis import (
    amounts,
    answers,
    cautions,
    comparison,
    costs,
    deployment,
    folds,
    kinds,
    overlap,
    rows,
    slices,
    targets,
    units,
)
from evalreport.analysis.advice import AREAS, LABELS_ONLY, ONE_CLASS, advise, by_prevalence
from evalreport.analysis.fairness import groups, parity
from evalreport.analysis.overlap import Classified
from evalreport.analysis.threshold import Options
from evalreport.analysis.verdict.at_threshold import ThresholdReferee
from evalreport.analysis.verdict.by_money import MoneyReferee
from evalreport.analysis.verdict.entrant import Entrant
from evalreport.analysis.verdict.evidence import Referee
from evalreport.analysis.verdict.weighing import weigh
from evalreport.errors import InputError, Problem, quote
from evalreport.results.evaluation import Dataset, Note
from evalreport.spec.load import Job
from evalreport.spec.settings import Spec
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.operating_points import Curve, Population
from evalreport.stats.ranking import Flags
from evalreport.stats.sampling import SamplingDesign
from evalreport.tasks import cost_validation
from evalreport.tasks.binary import cautions as own_cautions
from evalreport.tasks.binary import classifier, usefulness
from evalreport.tasks.binary.results import BinaryEvaluation, BinaryModel


def evaluate(spec: Spec, job: Job, test: Classified, tuning: Classified | None) -> BinaryEvaluation:
    settings, test = job.settings, folds.dealt(spec, job, test)
    kept, sample = rows.usable(test.truth, test.predictions)
    scored = _scored(test, kept, sample)
    sample, notes = rows.with_copies_grouped(
        sample, sample.positive, [s.scores for s in scored.values()]
    )
    scored = {name: replace(s, sample=sample) for name, s in scored.items()}
    tuned, about_tuning = _tuned(spec, settings.tune_on, tuning)
    if shared := overlap.of_classified(test, tuning) if tuning else 0:
        notes.append(Note(code="tuning_overlap", params={"count": shared, "on": settings.tune_on}))
    dataset = rows.describe(spec, job.dataset, test.truth, test.predictions, sample)
    slicing = slices.split(test.truth, kept, slices.columns(settings, test.truth))
    of_kinds = kinds.members(test.truth, kept)
    grouping = groups.of(test.truth, kept, sample, settings)
    ledger = amounts.ledger(test.truth, settings, kept, sample) if settings.costs else None
    tuning_ledger = None
    if tuning and cost_validation.tunes(spec, job):
        usable = rows.usable(tuning.truth, tuning.predictions)
        tuning_ledger = amounts.ledger(tuning.truth, settings, *usable)

    models, decisions, assessors = {}, {}, {}
    for name, scores in test.predictions.items():
        about = rows.about_model(spec, name, scores)
        assessors[name] = classifier.Assessor(
            about, scores, scored[name], settings, slicing, grouping, of_kinds
        )
        if not scores.has_scores:
            decisions[name] = deployment.of_labels(settings)
            model = assessors[name].at(decisions[name])
            models[name] = targets.judged(model, settings.targets, dataset.rows)
            continue
        options = Options(
            scored[name],
            tuned.get(name),
            spec.models[name].threshold,
            scores.sign,
            has_default=scores.probability,
            tuning_overlaps=bool(shared),
            ledger=ledger,
            tuning_ledger=tuning_ledger,
        )
        models[name], decisions[name] = deployment.deployed(
            options, assessors[name].at, settings, dataset.rows
        )

    models = usefulness.added(models, scored, settings)
    sweep = scored[job.models[0]].sweep
    prevalence = sweep.positives / (sweep.positives + sweep.negatives)
    in_use = settings.prevalence_in_use or prevalence
    rule = by_prevalence(in_use) if any(m.has_scores for m in models.values()) else LABELS_ONLY
    advice = advise(rule if sweep.has_both_classes else ONE_CLASS, settings.curve, in_use)
    areas = {name: assessor.areas for name, assessor in assessors.items()}
    yes_or_no = {name for name in models if comparison.is_yes_or_no(scored[name])}
    comparisons = comparison.on_areas(areas, in_use, yes_or_no) + comparison.at_equal_alerts(scored)

    curves = {}
    if sweep.has_both_classes and deployment.needs_curves(models):
        tested = Population.of_rows(sample, (sweep.positives, sweep.negatives))
        curves = {name: Curve(scored[name], _in_use(tested, models[name])) for name in models}
        models = deployment.costed(
            models, decisions, curves, dict.fromkeys(models, tested), settings.baseline
        )
    accounts = {}
    if ledger and sweep.has_both_classes:
        accounts = costs.accounts(models, scored, decisions, ledger, settings)
        models = costs.priced(models, accounts, settings)

    def referee_for(judged: Mapping[str, BinaryModel]) -> Referee | None:
        if not curves:
            return None
        entrants = {name: Entrant(judged[name], curves[name], decisions[name]) for name in judged}
        without_threshold = partial(comparison.on_measure, judged, areas)
        referee = ThresholdReferee(entrants, AREAS[advice.lead or "roc"], without_threshold)
        return MoneyReferee(accounts, referee) if accounts else referee

    traits = {n: set(own_cautions.traits(m, scored[n], prevalence)) for n, m in models.items()}
    few_negatives = own_cautions.few_negatives(models, settings, sample)
    withheld = None
    if few_negatives and few_negatives.params["policies"] == len(models):
        withheld = "too_few_negatives"
    elif len(models) > 1 and any(own_cautions.is_undone_by_policy(models[n]) for n in yes_or_no):
        withheld = "cannot_be_tuned"
    weighed = weigh(
        models,
        referee_for,
        settings,
        dataset,
        advice,
        smallest_class=min(sample.units),
        no_better_than_chance=[
            name
            for name, model in models.items()
            if traits[name] & own_cautions.NO_SKILL or units.owes_all_to_size(model, dataset)
            if not costs.pays_without_skill(accounts.get(name), settings.baseline)
        ],
        withheld=withheld,
        assessors={name: assessor.at for name, assessor in assessors.items()},
    )
    notes += [
        *own_cautions.about_classes(sample.units),
        *kinds.notes(of_kinds, sample),
        *([few_negatives] if few_negatives else []),
        *answers.notes(test.truth, test.predictions, kept),
        *costs.notes(models),
        *own_cautions.crossings(scored),
        *usefulness.notes(weighed.models, weighed.conclusion),
        *own_cautions.outside_the_policy(models, settings),
        *(cautions.easy_targets(settings, in_use) if sweep.has_both_classes else []),
        *cautions.disagreements(comparisons),
        *parity.notes(weighed.models, grouping),
    ]
    return BinaryEvaluation(
        dataset=dataset,
        tuning=about_tuning,
        positives=sweep.positives,
        negatives=sweep.negatives,
        prevalence=prevalence,
        fairness=grouping.demand if grouping else None,
        advice=advice,
        conclusion=weighed.conclusion,
        notes=cautions.gather(dataset, weighed.models, traits, notes, own_cautions.GRAVEST_FIRST),
        comparisons=comparisons,
        head_to_head=weighed.pairs,
        models=weighed.models,
    )


def _scored(given: Classified, kept: Flags, sample: SamplingDesign) -> dict[str, BinaryScores]:
    return {name: BinaryScores(sample, s.oriented(kept)) for name, s in given.predictions.items()}


def _tuned(
    spec: Spec, name: str | None, tuning: Classified | None
) -> tuple[dict[str, BinaryScores], Dataset | None]:
    """Each model's scores on the tuning set, and that set's description."""
    if not (name and tuning):
        return {}, None
    kept, sample = rows.usable(tuning.truth, tuning.predictions)
    if not all(sample.units):
        cause = f"{quote(name)} has only one class, so no threshold can be tuned on it."
        raise InputError(Problem(cause, "Name a dataset with both.", key=("tune_on",)))
    about = rows.describe(spec, name, tuning.truth, tuning.predictions, sample)
    return _scored(tuning, kept, sample), about


def _in_use(tested: Population, model: BinaryModel) -> Population:
    if (production := model.production) is None:
        return tested
    negatives = production.volume - production.positives
    return replace(tested, quoted_positives=production.positives, quoted_exposure=negatives)

"""One evaluation of binary classifiers: all on the same rows, so that they can be compared."""

from collections.abc import Iterator
from itertools import combinations

from evalreport.analysis import cautions, comparison, rows, slices, targets, threshold
from evalreport.analysis.advice import ONE_CLASS, advise, by_prevalence
from evalreport.analysis.evaluation_input import EvaluationInput
from evalreport.analysis.verdict import conclude
from evalreport.data.classification import ClassificationData
from evalreport.errors import InputError, Problem, quote
from evalreport.models.predictions import Scores
from evalreport.results.evaluation import Comparison, Note
from evalreport.spec.load import Job
from evalreport.spec.settings import Spec
from evalreport.stats import significance
from evalreport.stats.binary_scores import BinaryScores
from evalreport.tasks.binary import classifier
from evalreport.tasks.binary.results import BinaryEvaluation, BinaryModel

CAUTIONS = """
    one_class few_items unsatisfied constant_scores inverted below_chance near_chance perfect
    two_scores no_threshold flags_nothing flags_everything areas_disagree curves_cross
""".split()


def evaluate(
    spec: Spec,
    job: Job,
    test: EvaluationInput[ClassificationData, Scores],
    tuning: EvaluationInput[ClassificationData, Scores] | None,
) -> BinaryEvaluation:
    settings = job.settings
    kept, sample = rows.usable(test.truth, test.predictions)
    scored, tuned = _scored(test), _scored(tuning) if tuning else {}
    if any(not s.sweep.has_both_classes for s in tuned.values()):
        cause = f"{quote(settings.tune_on)} has only one class, so no threshold can be tuned on it."
        raise InputError(Problem(cause, "Name a dataset with both.", key=("tune_on",)))
    dataset = rows.describe(spec, job.dataset, test.truth, test.predictions, sample)
    slicing = slices.split(test.truth, kept, settings.slices)

    models, areas = {}, {}
    for name, scores in test.predictions.items():
        decision = threshold.decide(
            scored[name],
            tuned.get(name),
            spec.models[name],
            settings,
            scores.sign,
            scores.probability,
        )
        about = rows.about_model(spec, name, scores)
        assessed = classifier.assess(about, scores, scored[name], decision, settings, slicing)
        models[name] = targets.judged(assessed.model, settings.targets, dataset.rows)
        areas[name] = assessed.areas

    sweep = scored[job.models[0]].sweep
    prevalence = sweep.positives / (sweep.positives + sweep.negatives)
    in_use = settings.prevalence_in_use
    yes_or_no = {name for name in models if comparison.is_yes_or_no(scored[name])}
    comparisons = comparison.on_areas(areas, in_use or prevalence, yes_or_no)
    comparisons += comparison.at_equal_alerts(scored)

    rule = by_prevalence(in_use or prevalence) if sweep.has_both_classes else ONE_CLASS
    advice = advise(rule, settings.curve, in_use or prevalence)
    traits = {name: set(_traits(m, scored[name], prevalence)) for name, m in models.items()}
    no_better_than_chance = [
        n for n in models if traits[n] & {"constant_scores", "inverted", "near_chance"}
    ]
    smallest = min(sample.units)
    notes = cautions.gather(
        dataset,
        models,
        traits,
        [
            *_about_classes(sample.units),
            *_crossings(scored, comparisons),
            *cautions.disagreements(comparisons),
        ],
        CAUTIONS,
    )
    return BinaryEvaluation(
        dataset=dataset,
        positives=sweep.positives,
        negatives=sweep.negatives,
        prevalence=prevalence,
        advice=advice,
        conclusion=conclude(models, comparisons, advice, smallest, no_better_than_chance),
        notes=notes,
        comparisons=comparisons,
        models=models,
    )


def _scored(evidence: EvaluationInput[ClassificationData, Scores]) -> dict[str, BinaryScores]:
    kept, sample = rows.usable(evidence.truth, evidence.predictions)
    chosen = slice(None) if kept.all() else kept  # A slice copies nothing.
    return {
        name: BinaryScores(sample, s.values[chosen] if s.sign > 0 else -s.values[chosen])
        for name, s in evidence.predictions.items()
    }


def _about_classes(units: tuple[int, int]) -> Iterator[Note]:
    count, side = min(zip(units, ("positive", "negative"), strict=True))
    if count == 0:
        yield Note(code="one_class", params={"absent": side})
    elif count < cautions.FEW:
        yield Note(code="few_items", params={"side": side, "count": count})


def _traits(model: BinaryModel, scored: BinaryScores, prevalence: float) -> Iterator[str]:
    auc, ap = model.metrics["roc_auc"], model.metrics["average_precision"]
    distinct = len(scored.sweep.scores)
    if auc.low is not None and auc.high is not None and ap.low is not None:
        # A model can be at chance overall and still put some rare positives at the very top.
        lifts = ap.low > 1.5 * prevalence
        if distinct == 1:
            yield "constant_scores"
        elif auc.value == 1:
            yield "perfect"
        elif auc.high < 0.5:
            yield "inverted"
        elif auc.low <= 0.5 and not lifts:
            yield "near_chance"
        elif (auc.value or 0) < 0.5:
            yield "below_chance"
        if distinct == 2 and auc.value != 1:
            yield "two_scores"
    yield from cautions.about_threshold(model)
    if model.counts and not model.counts.flags:
        yield "flags_nothing"
    elif model.counts and not model.counts.fn + model.counts.tn:
        yield "flags_everything"


def _crossings(scored: dict[str, BinaryScores], comparisons: list[Comparison]) -> Iterator[Note]:
    curved = [name for name, s in scored.items() if len(s.sweep.scores) > 2] if comparisons else []
    pairs = [
        [a, b]
        for a, b in combinations(curved, 2)
        if significance.curves_cross(
            scored[a].corners, scored[b].corners, *scored[a].sample.sizes(None)
        )
    ]
    if pairs:
        yield Note(code="curves_cross", params={"pairs": pairs})

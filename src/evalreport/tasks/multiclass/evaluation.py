"""One evaluation of classifiers that pick the top-scoring of several classes."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from evalreport.analysis import (
    cautions,
    comparison,
    rows,
    slices,
    targets,
)
from evalreport.analysis.advice import ONE_CLASS, Rule, advise
from evalreport.analysis.evaluation_input import EvaluationInput
from evalreport.analysis.verdict import TOO_FEW, conclude
from evalreport.data.classification import ClassificationData
from evalreport.models.predictions import Scores
from evalreport.results.evaluation import Note
from evalreport.spec.load import Job
from evalreport.spec.settings import Spec
from evalreport.stats.ranking import Indices
from evalreport.tasks.multiclass import classifier
from evalreport.tasks.multiclass.results import MulticlassEvaluation, MulticlassModel

CAUTIONS = "one_class inverted near_chance areas_disagree empty_classes small_classes".split()


def evaluate(
    spec: Spec, job: Job, test: EvaluationInput[ClassificationData, Scores], tuning: object
) -> MulticlassEvaluation:
    settings = job.settings
    kept, sample = rows.usable(test.truth, test.predictions)
    truth, names = test.truth.truth[kept].astype(np.int64), test.truth.classes.names
    dataset = rows.describe(spec, job.dataset, test.truth, test.predictions, sample)
    sizes = np.bincount(truth, minlength=len(names))
    rule = Rule("pr", "multiclass") if np.count_nonzero(sizes) > 1 else ONE_CLASS
    advice = advise(rule, settings.curve)
    slicing = slices.split(test.truth, kept, settings.slices)

    models, areas, traits = {}, {}, {}
    for name, scores in test.predictions.items():
        oriented = scores.sign * scores.values[kept]
        picked = oriented.argmax(axis=1)
        chances = None
        if scores.probability:
            chances = 1 + oriented if scores.lower_is_positive else oriented
        picks = classifier.Picks(
            replace(sample, positive=picked == truth), truth, oriented, picked, chances
        )
        measured, own_names = classifier.measure(picks, advice.lead), names + scores.other_classes
        model = classifier.result(
            rows.about_model(spec, name, scores), scores, picks, measured, own_names, slicing
        )
        models[name] = targets.judged(model, settings.targets, dataset.rows)
        areas[name], traits[name] = measured.areas, set(_traits(model))

    comparisons = comparison.on_areas(areas, None)
    notes = [*_about_classes(models, sizes), *cautions.disagreements(comparisons)]
    no_better_than_chance = [name for name in models if "near_chance" in traits[name]]
    return MulticlassEvaluation(
        dataset=dataset,
        advice=advice,
        conclusion=conclude(
            models, comparisons, advice, int(sizes.sum() - sizes.max()), no_better_than_chance
        ),
        notes=cautions.gather(dataset, models, traits, notes, CAUTIONS),
        comparisons=comparisons,
        models=models,
    )


def _traits(model: MulticlassModel) -> Iterator[str]:
    auc = model.metrics["roc_auc"]
    if auc.low is not None and auc.high is not None and auc.low <= 0.5:
        yield "near_chance"
        if auc.high < 0.5:
            yield "inverted"


def _about_classes(models: dict[str, MulticlassModel], sizes: Indices) -> Iterator[Note]:
    names = list(next(iter(models.values())).classes)
    if np.count_nonzero(sizes) < 2:
        yield Note(code="one_class", params={"absent": "negative"})
    if empty := {n: None for m in models.values() for n, c in m.classes.items() if not c.positives}:
        yield Note(code="empty_classes", params={"classes": list(empty)})
    if small := [name for name, size in zip(names, sizes, strict=False) if 0 < size < TOO_FEW]:
        yield Note(code="small_classes", params={"classes": small, "least": TOO_FEW})

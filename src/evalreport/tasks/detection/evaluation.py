"""One evaluation of detectors: all on the same images and the same resamples of them."""

from collections.abc import Iterator

import numpy as np

from evalreport.analysis import cautions, comparison, means, rows, targets, threshold
from evalreport.analysis.advice import ONE_CLASS, Rule, advise
from evalreport.analysis.evaluation_input import EvaluationInput
from evalreport.analysis.verdict import TOO_FEW, conclude
from evalreport.data.detection import DetectionData
from evalreport.models.predictions import Detections
from evalreport.results.evaluation import Dataset, Note
from evalreport.spec.dataset_settings import VocSettings
from evalreport.spec.load import Job
from evalreport.spec.settings import Spec
from evalreport.stats import box_precision
from evalreport.tasks.detection import detector
from evalreport.tasks.detection.matched import Matched, match
from evalreport.tasks.detection.results import DetectionEvaluation, DetectionModel

Boxed = EvaluationInput[DetectionData, Detections]
CAUTIONS = """
    no_objects few_objects unsatisfied no_detections no_threshold flags_nothing different_cuts
    cannot_output foreign_classes empty_classes small_classes background_alarms selected_images
    difficult_counted other_overlap
""".split()
_ONLY_PR = Rule("pr", "no_true_negatives", binding=True)
CUTS_DIFFER = 0.02
"""Lowest scores further apart than this suggest that the outputs were cut differently."""


def matched(spec: Spec, job: Job, evidence: Boxed, model: str) -> Matched:
    usual = "voc12" if spec.datasets[job.dataset].type == "voc" else "coco"
    return match(
        evidence.truth,
        evidence.predictions[model],
        job.settings.protocol or usual,
        job.settings.iou,
    )


def evaluate(spec: Spec, job: Job, test: Boxed, tuning: Boxed | None) -> DetectionEvaluation:
    scenes, settings, objects = test.truth, job.settings, test.truth.objects
    weights = box_precision.image_weights(len(scenes))
    models, areas = {}, {}
    for name, found in test.predictions.items():
        own = matched(spec, job, test, name)
        tuned = matched(spec, job, tuning, name).as_rows[0] if tuning else None
        in_unit_range = not ((found.score < 0) | (found.score > 1)).any()
        decision = threshold.decide(
            own.as_rows[0], tuned, spec.models[name], settings, 1, in_unit_range
        )
        assessed = detector.assess(
            rows.about_model(spec, name, found), own, decision, settings, weights
        )
        models[name] = targets.judged(assessed.model, settings.targets, len(scenes))
        areas[name] = assessed.areas

    def difference(a: str, b: str) -> comparison.Difference | None:
        shared = [label for label in areas[a] if label in areas[b]]
        first, second = (means.MeanArea([areas[n][k] for k in shared]).result() for n in (a, b))
        return comparison.subtract(first, second)

    evaluated = np.isin(objects.label, scenes.evaluated)
    sought = evaluated & ~objects.difficult & ~objects.crowd
    sizes = {scenes.names[k]: int((objects.label[sought] == k).sum()) for k in scenes.evaluated}
    given, holding = spec.datasets[job.dataset], len(np.unique(objects.image[sought]))
    dataset = Dataset(
        **rows.about_dataset(spec, job.dataset, scenes),
        unit="image",
        read=len(scenes) + scenes.filtered + scenes.unsampled,
        rows=len(scenes),
        classes=list(sizes),
        positive_rows=holding,
        split=scenes.split,
        set_aside=int((evaluated & ~sought).sum()),
    )
    difficult = given.difficult if isinstance(given, VocSettings) else None
    comparisons = comparison.compare(models, "average_precision", None, difference)
    advice = advise(_ONLY_PR if sought.any() else ONE_CLASS, settings.curve)
    traits = {name: set(_traits(model)) for name, model in models.items()}
    notes = [
        *_about_objects(sizes, holding),
        *_departures(dataset, difficult, own.protocol, settings.iou),
        *_about_outputs(test, list(sizes), models),
    ]
    silent = [
        name for name, model in models.items() if not model.metrics["average_precision"].value
    ]
    return DetectionEvaluation(
        dataset=dataset,
        positives=int(sought.sum()),
        images=len(scenes),
        protocol=own.protocol,
        iou=settings.iou,
        difficult=difficult,
        advice=advice,
        conclusion=conclude(models, comparisons, advice, holding, silent),
        notes=cautions.gather(dataset, models, traits, notes, CAUTIONS),
        comparisons=comparisons,
        models=models,
    )


def _traits(model: DetectionModel) -> Iterator[str]:
    yield from cautions.about_threshold(model)
    if model.lowest_score is None:
        yield "no_detections"
    elif model.counts and not model.counts.flags:
        yield "flags_nothing"


def _about_objects(sizes: dict[str, int], holding: int) -> Iterator[Note]:
    if not holding:
        yield Note(code="no_objects")
        return
    if holding < cautions.FEW:
        yield Note(code="few_objects", params={"count": holding})
    if empty := [name for name, size in sizes.items() if not size]:
        yield Note(code="empty_classes", params={"classes": empty})
    if len(sizes) > 1 and (small := [name for name, size in sizes.items() if 0 < size < TOO_FEW]):
        yield Note(code="small_classes", params={"classes": small, "least": TOO_FEW})


def _departures(
    dataset: Dataset, difficult: str | None, protocol: str, iou: float
) -> Iterator[Note]:
    if dataset.filtered:
        yield Note(code="selected_images", params={"count": dataset.filtered})
    if difficult == "count":
        yield Note(code="difficult_counted")
    if iou != 0.5 and protocol != "coco":
        yield Note(code="other_overlap", params={"iou": iou})


def _about_outputs(
    test: Boxed, classes: list[str], models: dict[str, DetectionModel]
) -> Iterator[Note]:
    causes = [model.false_alarms for model in models.values()]
    if any(2 * own["background"] > sum(own.values()) for own in causes):
        yield Note(code="background_alarms")
    for name, found in test.predictions.items():
        if unable := [label for label in classes if label not in models[name].classes]:
            yield Note(code="cannot_output", params={"model": name, "classes": unable})
        if found.foreign:
            params = {
                "model": name,
                "classes": list(found.foreign),
                "count": sum(found.foreign.values()),
            }
            yield Note(code="foreign_classes", params=params)
    cuts = {name: m.lowest_score for name, m in models.items() if m.lowest_score is not None}
    if cuts and max(cuts.values()) - min(cuts.values()) > CUTS_DIFFER:
        highest, lowest = max(cuts, key=cuts.__getitem__), min(cuts, key=cuts.__getitem__)
        yield Note(
            code="different_cuts",
            params={"models": [highest, lowest], "cuts": [cuts[highest], cuts[lowest]]},
        )

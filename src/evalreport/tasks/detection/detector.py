"""How does one detector do: on each class, on average, and at its threshold?"""

from dataclasses import dataclass

import numpy as np

from evalreport.analysis import drawing, means, threshold
from evalreport.analysis.conversion import as_metric, as_metrics
from evalreport.analysis.rows import AboutModel
from evalreport.analysis.threshold import Decision
from evalreport.results.model import (
    Alternative,
    ClassResult,
    CrossFitted,
    Drawing,
    Expected,
    Production,
)
from evalreport.results.numbers import BoxCounts, Measured
from evalreport.spec.settings import EvaluationSettings
from evalreport.stats import confusion_stats
from evalreport.stats.binary_scores import Area, BinaryScores, estimate_of
from evalreport.stats.box_precision import Weights
from evalreport.stats.confusion_stats import ConfusionStats, Estimates
from evalreport.stats.ranking import Flags, Floats, Indices
from evalreport.tasks.detection import box_areas
from evalreport.tasks.detection.matched import CAUSES, Matched
from evalreport.tasks.detection.results import AT_THRESHOLD, DetectionModel

DEFAULT_VOLUME = 1000


@dataclass(frozen=True)
class Assessed:
    """A detector's results, and the areas that its comparisons need."""

    model: DetectionModel
    areas: dict[int, Area | None]
    """Each class's average precision."""


@dataclass(frozen=True)
class _Operating:
    """What one set of decisions gives."""

    pooled: ConfusionStats
    by_class: list[ConfusionStats]
    estimates: list[Estimates]
    mean: Estimates


def _measures(counts: ConfusionStats) -> Estimates:
    return {
        name: found
        for name, found in confusion_stats.measures(counts).items()
        if name in AT_THRESHOLD
    }


def _operate(matched: Matched, flagged: Flags) -> _Operating:
    (scored, labels), outputs = matched.as_rows, matched.boxes.outputs
    sample = scored.sample
    by_class = [sample.keep(rows).tally(flagged[rows]) for rows in (labels == k for k in outputs)]
    estimates = [_measures(counts) for counts in by_class]
    position = np.zeros(len(matched.scenes.names), np.int64)
    position[outputs] = np.arange(len(outputs))
    cells = 4 * position[labels] + 2 * ~flagged + ~sample.positive

    def influence_terms(gradient: Floats) -> Floats:
        return sample.influence_terms(gradient.ravel()[cells], sample.units[0])

    mean = means.of_measures(AT_THRESHOLD, [t.counts for t in by_class], estimates, influence_terms)
    return _Operating(sample.tally(flagged), by_class, estimates, mean)


def _counts(counts: ConfusionStats, ignored: float, scale: float = 1) -> BoxCounts:
    c = counts.counts
    return BoxCounts(tp=c.tp * scale, fp=c.fp * scale, fn=c.fn * scale, ignored=ignored * scale)


def assess(
    about: AboutModel,
    matched: Matched,
    decision: Decision,
    settings: EvaluationSettings,
    weights: Weights,
) -> Assessed:
    (scored, _), boxes, cut = matched.as_rows, matched.boxes, decision.cut
    reach = _operate(matched, np.isfinite(scored.scores))
    own = None if cut is None else _operate(matched, scored.scores >= cut)
    shown = boxes.score >= (np.inf if cut is None else cut)
    neither = ~matched.hits & ~matched.false_alarms
    ignored = np.bincount(boxes.label[shown & neither], minlength=len(matched.scenes.names))

    areas, together = box_areas.by_class_and_pooled(matched, weights)
    mean = _mean_over_classes(list(areas.values())) | {"max_recall": reach.mean["recall"]}
    pooled = _estimates(together) | {"max_recall": _measures(reach.pooled)["recall"]}

    def measured(stats: ConfusionStats | None, estimates: Estimates) -> Measured:
        counts = _counts(stats, ignored.sum()) if stats else None
        return Measured(counts=counts, metrics=as_metrics(pooled | estimates))

    fairest = own.pooled if own else None
    in_all = _measures(fairest) if fairest else {}
    tested, cross_fitted = measured(fairest, in_all), None
    if own and decision.held_out is not None:
        held_out = _operate(matched, decision.held_out)
        fairest = held_out.pooled
        in_all = threshold.allowing_for(_measures(fairest), in_all)
        cross_fitted = CrossFitted(
            counts=_counts(fairest, ignored.sum()),
            metrics=as_metrics(mean | threshold.allowing_for(held_out.mean, own.mean)),
            pooled=measured(fairest, in_all),
        )

    scale, production = 1.0, None
    if settings.production:
        volume, images = settings.production.volume or DEFAULT_VOLUME, len(matched.scenes)
        scale = volume / images
        production = Production(
            prevalence=None,
            volume=volume,
            positives=reach.pooled.counts.positives * scale,
            counts=_counts(fairest, ignored.sum(), scale) if fairest else None,
            ranges=_ranges(fairest, images, scale) if fairest else None,
            metrics=as_metrics(mean | in_all),
        )
    has_curve = bool(matched.sought.any() and len(boxes.score))
    causes = np.bincount(matched.causes(np.flatnonzero(shown & matched.false_alarms)), minlength=4)
    model = DetectionModel(
        **about,
        counts=tested.counts,
        metrics=as_metrics(mean | (own.mean if own else {})),
        pooled=tested,
        threshold=decision.threshold,
        cross_fitted=cross_fitted,
        alternatives=_alternatives(matched, decision, scale) if has_curve else [],
        production=production,
        classes=_classes(matched, areas, reach, own, ignored),
        false_alarms=dict(zip(CAUSES, causes.tolist(), strict=True)),
        lowest_score=boxes.lowest,
        drawing=_drawing(scored) if has_curve else Drawing(),
    )
    return Assessed(model, {k: own_areas["average_precision"] for k, own_areas in areas.items()})


def _classes(
    matched: Matched,
    areas: dict[int, box_areas.Areas],
    reach: _Operating,
    own: _Operating | None,
    ignored: Indices,
) -> dict[str, ClassResult]:
    """`reach` counts every box, and `own` those at the threshold."""
    (scored, labels), classes = matched.as_rows, {}
    for i, k in enumerate(matched.boxes.outputs):
        rows, curve = np.flatnonzero(labels == k), None
        if len(rows):
            curve = drawing.reached_pr(scored.keep(rows).corners, drawing.CLASS_STEPS)
        estimates = _estimates(areas[k]) | {"max_recall": reach.estimates[i]["recall"]}
        classes[matched.scenes.names[k]] = ClassResult(
            positives=reach.by_class[i].counts.positives,
            counts=_counts(own.by_class[i], ignored[k]) if own else None,
            metrics=as_metrics(estimates | (own.estimates[i] if own else {})),
            curve=curve,
        )
    return classes


def _mean_over_classes(areas: list[box_areas.Areas]) -> Estimates:
    return {
        name: estimate_of(means.MeanArea([own[name] for own in areas]).result())
        for name in areas[0]
    }


def _ranges(stats: ConfusionStats, images: int, scale: float) -> Expected:
    tp, fp, fn = (as_metric(stats.count(cell, images), scale) for cell in ("tp", "fp", "fn"))
    return Expected(tp=tp, fp=fp, fn=fn)


def _drawing(scored: BinaryScores) -> Drawing:
    bands = drawing.bands(scored, None, with_roc=False)
    return Drawing(pr=drawing.reached_pr(scored.corners), bands=bands)


def _estimates(areas: dict[str, Area | None]) -> Estimates:
    return {name: estimate_of(area) for name, area in areas.items()}


def _alternatives(matched: Matched, decision: Decision, scale: float) -> list[Alternative]:
    if decision.cut is None:
        return []
    scored, found = matched.as_rows[0], []
    ignored_scores = matched.boxes.score[~matched.hits & ~matched.false_alarms]
    for kind, cut in threshold.alternatives(scored, decision.cut):
        stats = scored.tally(cut)
        found.append(
            Alternative(
                kind=kind,
                threshold=decision.threshold.printed if kind == "chosen" else cut,
                counts=_counts(stats, (ignored_scores >= cut).sum(), scale),
                metrics=as_metrics(_measures(stats)),
            )
        )
    return found

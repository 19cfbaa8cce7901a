"""How does one detector do: on each class, on average, and at its threshold?"""

from dataclasses import dataclass

import numpy as np

from evalreport.analysis import class_thresholds, drawing, means, threshold
from evalreport.analysis.class_thresholds import ClassDecision
from evalreport.analysis.conversion import as_metric, as_metrics
from evalreport.analysis.rows import AboutModel
from evalreport.analysis.threshold import Decision
from evalreport.measures import PER_IMAGE
from evalreport.results.model import (
    Alternative,
    ClassResult,
    CrossFitted,
    Drawing,
    Expected,
    Production,
)
from evalreport.results.numbers import BoxCounts, Measured, Metrics
from evalreport.spec.settings import EvaluationSettings
from evalreport.stats import alarm_rate, confusion_stats
from evalreport.stats.binary_scores import Area, BinaryScores, estimate_of
from evalreport.stats.box_precision import Weights
from evalreport.stats.confusion_stats import ConfusionStats, Estimates
from evalreport.stats.intervals import Estimate
from evalreport.stats.ranking import Flags, Floats, Indices
from evalreport.stats.sampling import SamplingDesign
from evalreport.tasks.detection import box_areas
from evalreport.tasks.detection.matched import CAUSES, Matched
from evalreport.tasks.detection.results import AT_THRESHOLD, DetectionModel
from evalreport.tasks.detection.slices import Slicer

DEFAULT_VOLUME = 1000


@dataclass(frozen=True)
class _Operating:
    """What one set of decisions gives."""

    pooled: ConfusionStats
    by_class: list[ConfusionStats]
    estimates: list[Estimates]
    mean: Estimates
    per_image: Estimates
    """The false alarms of all classes together."""


def _measures(counts: ConfusionStats) -> Estimates:
    return {
        name: found
        for name, found in confusion_stats.measures(counts).items()
        if name in AT_THRESHOLD
    }


def _per_image(scored: BinaryScores, flagged: Flags) -> Estimates:
    return {PER_IMAGE.name: alarm_rate.Tally.of(scored, flagged).rate}


def _operate(matched: Matched, flagged: Flags) -> _Operating:
    (scored, labels), outputs = matched.as_rows, matched.boxes.outputs
    sample = scored.sample
    assert sample.groups is not None
    by_class, estimates = [], []
    for rows in (np.flatnonzero(labels == k) for k in outputs):
        by_class.append(sample.keep(rows).tally(flagged[rows]))
        in_all_units = SamplingDesign(sample.positive[rows], None, sample.groups[rows])
        own = BinaryScores(in_all_units, scored.scores[rows], scored.images)
        estimates.append(_measures(by_class[-1]) | _per_image(own, flagged[rows]))
    position = np.zeros(len(matched.scenes.names), np.int64)
    position[outputs] = np.arange(len(outputs))
    cells = 4 * position[labels] + 2 * ~flagged + ~sample.positive

    def influence_terms(gradient: Floats) -> Floats:
        return sample.influence_terms(gradient.ravel()[cells], sample.units[0])

    each = means.Classes([own.counts for own in by_class], estimates, sample.typical_weight)
    mean = means.of_measures(AT_THRESHOLD, each, influence_terms)
    per_image = _per_image(scored, flagged)
    return _Operating(sample.tally(flagged), by_class, estimates, mean | per_image, per_image)


def _counts(counts: ConfusionStats, ignored: float, scale: float = 1) -> BoxCounts:
    c = counts.counts
    return BoxCounts(tp=c.tp * scale, fp=c.fp * scale, fn=c.fn * scale, ignored=ignored * scale)


class Assessor:
    """Gives one detector's results at any threshold, and works out the rest only once."""

    def __init__(
        self, about: AboutModel, matched: Matched, settings: EvaluationSettings, weights: Weights
    ) -> None:
        self._about, self._matched, self._settings = about, matched, settings
        self._reach = reach = _operate(matched, np.isfinite(matched.as_rows[0].scores))
        self.areas, together = box_areas.by_class_and_pooled(matched, weights)
        self._mean = box_areas.mean_over_classes(self.areas)
        self._mean |= {"max_recall": reach.mean["recall"], PER_IMAGE.name: None}
        self._pooled = _estimates(together) | {"max_recall": _measures(reach.pooled)["recall"]}
        self._pooled[PER_IMAGE.name] = None
        self._slicer = Slicer(matched, settings, weights)

    def at(self, decision: Decision) -> DetectionModel:
        matched, cut = self._matched, decision.cut
        (scored, labels), boxes = matched.as_rows, matched.boxes
        cuts = class_thresholds.cuts_of(decision, matched.by_class)
        flagged = None if cut is None else scored.scores >= cuts[labels]
        own = None if flagged is None else _operate(matched, flagged)
        held_out = None if decision.held_out is None else _operate(matched, decision.held_out)
        shown = boxes.score >= cuts[boxes.label]
        neither = ~matched.hits & ~matched.false_alarms
        ignored = np.bincount(boxes.label[shown & neither], minlength=len(matched.scenes.names))

        mean, pooled = self._measured(own, held_out, ignored.sum())
        production, cross_fitted = self._production(own, held_out, ignored.sum()), None
        if held_out:
            its_mean, its_pooled = self._measured(held_out, own, ignored.sum())
            in_use = self._production(held_out, own, ignored.sum())
            cross_fitted = CrossFitted(
                counts=its_pooled.counts,
                metrics=its_mean,
                pooled=its_pooled,
                production=Measured(counts=in_use.counts, metrics=in_use.metrics)
                if in_use
                else None,
            )
        scale = production.volume / len(matched.scenes) if production else 1
        has_curve = bool(matched.sought.any() and len(boxes.score))
        causes = matched.causes(np.flatnonzero(shown & matched.false_alarms))
        return DetectionModel(
            **self._about,
            counts=pooled.counts,
            metrics=mean,
            pooled=pooled,
            threshold=decision.threshold,
            cross_fitted=cross_fitted,
            alternatives=_alternatives(matched, decision, scale) if has_curve else [],
            production=production,
            classes=_classes(matched, self.areas, self._reach, decision, own, held_out, ignored),
            slices=self._slicer.at(decision, mean | _at_threshold(pooled.metrics)),
            false_alarms=dict(zip(CAUSES, np.bincount(causes, minlength=4).tolist(), strict=True)),
            lowest_score=boxes.lowest,
            drawing=_drawing(scored) if has_curve else Drawing(),
        )

    def _measured(
        self, own: _Operating | None, also: _Operating | None, ignored: float
    ) -> tuple[Metrics, Measured]:
        """The means over classes, and all classes together. The intervals cover `also` too."""
        mean = threshold.covering(own.mean, also.mean if also else {}) if own else {}
        counts = _counts(own.pooled, ignored) if own else None
        pooled = Measured(counts=counts, metrics=as_metrics(self._pooled | _together(own, also)))
        return as_metrics(self._mean | mean), pooled

    def _production(
        self, own: _Operating | None, also: _Operating | None, ignored: float
    ) -> Production | None:
        if self._settings.production is None:
            return None
        volume, images = (
            self._settings.production.volume or DEFAULT_VOLUME,
            len(self._matched.scenes),
        )
        scale = volume / images
        return Production(
            prevalence=None,
            volume=volume,
            positives=self._reach.pooled.counts.positives * scale,
            counts=_counts(own.pooled, ignored, scale) if own else None,
            ranges=_ranges(own, also, images, scale) if own else None,
            metrics=as_metrics(self._mean | _together(own, also)),
        )


def _at_threshold(metrics: Metrics) -> Metrics:
    return {name: metrics[name] for name in AT_THRESHOLD}


def _together(own: _Operating | None, also: _Operating | None) -> Estimates:
    if own is None:
        return {}
    others = _measures(also.pooled) | also.per_image if also else {}
    return threshold.covering(_measures(own.pooled) | own.per_image, others)


def _classes(
    matched: Matched,
    areas: dict[int, box_areas.Areas],
    reach: _Operating,
    decision: Decision,
    own: _Operating | None,
    also: _Operating | None,
    ignored: Indices,
) -> dict[str, ClassResult]:
    """`reach` counts every box, and `own` those at the threshold. Intervals cover `also` too."""
    (scored, labels), classes = matched.as_rows, {}
    for i, k in enumerate(matched.boxes.outputs):
        rows, curve = np.flatnonzero(labels == k), None
        if len(rows):
            curve = drawing.reached_pr(scored.keep(rows).corners, drawing.CLASS_STEPS)
        estimates = _estimates(areas[k]) | {"max_recall": reach.estimates[i]["recall"]}
        estimates[PER_IMAGE.name] = None
        if own:
            estimates |= threshold.covering(own.estimates[i], also.estimates[i] if also else {})
        classes[matched.scenes.names[k]] = ClassResult(
            positives=reach.by_class[i].counts.positives,
            counts=_counts(own.by_class[i], ignored[k]) if own else None,
            metrics=as_metrics(estimates),
            curve=curve,
            threshold=decision.cuts[k] if isinstance(decision, ClassDecision) else None,
        )
    return classes


def _ranges(own: _Operating, also: _Operating | None, images: int, scale: float) -> Expected:
    """The objects to expect are taken as given, so those found and missed are shares of them."""
    recall = _together(own, also)["recall"] or Estimate(0, 0, 0, 0)
    objects = own.pooled.counts.positives * scale
    return Expected(
        tp=as_metric(recall, objects),
        fn=as_metric(recall.mapped(lambda share: 1 - share), objects),
        fp=as_metric(_together(own, also)[PER_IMAGE.name], images * scale),
    )


def _drawing(scored: BinaryScores) -> Drawing:
    bands = drawing.bands(scored, None, with_roc=False)
    return Drawing(pr=drawing.reached_pr(scored.corners), bands=bands)


def _estimates(areas: dict[str, Area | None]) -> Estimates:
    return {name: estimate_of(area) for name, area in areas.items()}


def _alternatives(matched: Matched, decision: Decision, scale: float) -> list[Alternative]:
    if decision.cut is None or isinstance(decision, ClassDecision):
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
                metrics=as_metrics(_measures(stats) | _per_image(scored, scored.scores >= cut)),
            )
        )
    return found

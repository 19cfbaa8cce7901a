"""How does one detector do: on each class, on average, and at its threshold?"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from evalreport.analysis import drawing, means, threshold
from evalreport.analysis.conversion import as_metric, as_metrics
from evalreport.analysis.threshold import Decision
from evalreport.results.model import (
    Alternative,
    ClassResult,
    CrossFitted,
    Drawing,
    Expected,
    ModelResult,
    Production,
)
from evalreport.results.numbers import BoxCounts, Measured
from evalreport.spec.settings import EvaluationSettings
from evalreport.stats import confusion_stats
from evalreport.stats.binary_scores import Area, estimate_of
from evalreport.stats.box_precision import Weights
from evalreport.stats.confusion_stats import ConfusionStats, Estimates
from evalreport.stats.ranking import Flags, Floats
from evalreport.tasks.detection import box_areas
from evalreport.tasks.detection.matched import CAUSES, Matched

_AT_THRESHOLD = ("recall", "precision", "f1")
DEFAULT_VOLUME = 1000


@dataclass(frozen=True)
class Assessed:
    model: ModelResult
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
        if name in _AT_THRESHOLD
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

    mean = means.of_measures(
        _AT_THRESHOLD, [t.counts for t in by_class], estimates, influence_terms
    )
    return _Operating(sample.tally(flagged), by_class, estimates, mean)


def _counts(counts: ConfusionStats, ignored: float, scale: float = 1) -> BoxCounts:
    c = counts.counts
    return BoxCounts(tp=c.tp * scale, fp=c.fp * scale, fn=c.fn * scale, ignored=ignored * scale)


def assess(
    about: dict[str, Any],
    matched: Matched,
    decision: Decision,
    settings: EvaluationSettings,
    weights: Weights,
) -> Assessed:
    (scored, labels), boxes, cut = matched.as_rows, matched.boxes, decision.cut
    reach = _operate(matched, np.isfinite(scored.scores))
    own = None if cut is None else _operate(matched, scored.scores >= cut)
    shown = boxes.score >= (np.inf if cut is None else cut)
    neither = ~matched.hits & ~matched.false_alarms
    ignored = np.bincount(boxes.label[shown & neither], minlength=len(matched.scenes.names))

    areas, together = box_areas.by_class_and_pooled(matched, weights)
    classes = {}
    for i, k in enumerate(boxes.outputs):
        rows = np.flatnonzero(labels == k)
        estimates = _estimates(areas[k]) | {"max_recall": reach.estimates[i]["recall"]}
        classes[matched.scenes.names[k]] = ClassResult(
            positives=reach.by_class[i].counts.positives,
            counts=own and _counts(own.by_class[i], ignored[k]),
            metrics=as_metrics(estimates | (own.estimates[i] if own else {})),
            curve=drawing.reached_pr(scored.keep(rows).corners, drawing.CLASS_STEPS)
            if len(rows)
            else None,
        )

    first = areas[boxes.outputs[0]]
    mean = _estimates(
        {key: means.MeanArea([a[key] for a in areas.values()]).result() for key in first}
    )
    mean["max_recall"] = reach.mean["recall"]
    pooled = _estimates(together) | {"max_recall": _measures(reach.pooled)["recall"]}

    def measured(
        operating: ConfusionStats | None, on_average: Estimates, in_all: Estimates
    ) -> dict[str, Any]:
        counts = operating and _counts(operating, ignored.sum())
        both = Measured(counts=counts, metrics=as_metrics(pooled | in_all))
        return {"counts": counts, "metrics": as_metrics(mean | on_average), "pooled": both}

    fairest, in_all, cross_fitted = own, _measures(own.pooled) if own else {}, None
    tested = measured(own.pooled if own else None, own.mean if own else {}, in_all)
    if own and decision.held_out is not None:
        fairest = _operate(matched, decision.held_out)
        in_all = threshold.allowing_for(_measures(fairest.pooled), in_all)
        cross_fitted = CrossFitted(
            **measured(fairest.pooled, threshold.allowing_for(fairest.mean, own.mean), in_all)
        )

    volume = settings.production and (settings.production.volume or DEFAULT_VOLUME)
    scale, production = (volume or len(matched.scenes)) / len(matched.scenes), None
    if volume:
        cells = ("tp", "fp", "fn")
        production = Production(
            prevalence=None,
            volume=volume,
            positives=reach.pooled.counts.positives * scale,
            counts=fairest and _counts(fairest.pooled, ignored.sum(), scale),
            ranges=fairest
            and Expected(
                **{c: as_metric(fairest.pooled.count(c, len(matched.scenes)), scale) for c in cells}
            ),
            metrics=as_metrics(mean | in_all),
        )
    has_curve = bool(matched.sought.any() and len(boxes.score))
    causes = np.bincount(matched.causes(np.flatnonzero(shown & matched.false_alarms)), minlength=4)
    model = ModelResult(
        **about,
        **tested,
        threshold=decision.threshold,
        cross_fitted=cross_fitted,
        alternatives=_alternatives(matched, decision, scale) if has_curve else [],
        production=production,
        classes=classes,
        false_alarms=dict(zip(CAUSES, causes.tolist(), strict=True)),
        lowest_score=boxes.lowest,
        drawing=Drawing(
            pr=drawing.reached_pr(scored.corners),
            bands=drawing.bands(scored, {"pr": ("recall", "precision", None)}),
        )
        if has_curve
        else Drawing(),
    )
    return Assessed(model, {k: own_areas["average_precision"] for k, own_areas in areas.items()})


def _estimates(areas: dict[str, Area | None]) -> Estimates:
    return {name: estimate_of(area) for name, area in areas.items()}


def _alternatives(matched: Matched, decision: Decision, scale: float) -> list[Alternative]:
    scored, neither = matched.as_rows[0], ~matched.hits & ~matched.false_alarms
    return [
        Alternative(
            kind=kind,
            threshold=decision.threshold.printed if kind == "chosen" else cut,
            counts=_counts(
                counts := scored.tally(cut), (matched.boxes.score[neither] >= cut).sum(), scale
            ),
            metrics=as_metrics(_measures(counts)),
        )
        for kind, cut in (
            [] if decision.cut is None else threshold.alternatives(scored, decision.cut)
        )
    ]

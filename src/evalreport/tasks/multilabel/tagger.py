"""How does one model do: on each label, on the average label, and on all labels together?"""

from functools import partial

import numpy as np

from evalreport.analysis import (
    calibration,
    class_thresholds,
    drawing,
    each_class,
    slices,
    threshold,
)
from evalreport.analysis.class_thresholds import ClassDecision
from evalreport.analysis.conversion import as_counts, as_line, as_metrics
from evalreport.analysis.each_class import Ranked
from evalreport.analysis.rows import AboutModel
from evalreport.analysis.threshold import Decision
from evalreport.measures import OF_TAGS
from evalreport.results.model import Calibration, ClassResult, CrossFitted, Drawing
from evalreport.results.numbers import Measured, Metrics
from evalreport.stats import ranking
from evalreport.stats.binary_scores import estimate_of
from evalreport.stats.confusion_stats import Estimates
from evalreport.stats.ranking import Flags, Indices
from evalreport.tasks.binary.classifier import alternatives_to
from evalreport.tasks.multilabel.decided import Decided
from evalreport.tasks.multilabel.pairs import Tagged
from evalreport.tasks.multilabel.results import MultilabelModel

SLICES_TESTED_ON = ["pooled_f1"]
"""A mean would be over other labels in each slice, so it cannot be set against the whole."""


class Assessor:
    """Gives one model's results at any threshold, and works out the rest only once."""

    def __init__(
        self, about: AboutModel, tagged: Tagged, slicing: slices.Slicing, curve: str | None
    ) -> None:
        self._about, self._tagged, self._slicing = about, tagged, slicing
        self.ranked = ranked(tagged, curve)
        self._pooled, self._drawing, self._calibration = _all_together(tagged)
        self._in_slices: dict[bytes, Estimates] = {}

    def decided(self, decision: Decision) -> tuple[Decided | None, Decided | None]:
        """At the threshold, and also cross-fitted if a policy picked it on these items."""
        tagged, held_out = self._tagged, decision.held_out
        if decision.cut is None:
            return None, None
        cuts = class_thresholds.cuts_of(decision, tagged.by_class)
        own = Decided(tagged.items, tagged.scores >= cuts[:, None])
        if held_out is None:
            return own, None
        return own, Decided(tagged.items, held_out.reshape(tagged.scores.shape))

    def at(self, decision: Decision) -> MultilabelModel:
        tagged, given = self._tagged, self._tagged.given
        own, held_out = self.decided(decision)
        metrics, pooled = self._measured(own, held_out)
        cross_fitted, alternatives = None, []
        if held_out:
            its_metrics, its_pooled = self._measured(held_out, own)
            cross_fitted = CrossFitted(
                counts=its_pooled.counts, metrics=its_metrics, pooled=its_pooled
            )
        if self._drawing.pr and not isinstance(decision, ClassDecision):
            alternatives = alternatives_to(tagged.pooled, decision, given.sign, None)
        part = partial(self._part, own.given if own else None)
        return MultilabelModel(
            **self._about,
            direction="lower" if given.lower_is_positive else "higher",
            probability=given.probability,
            has_scores=given.has_scores,
            threshold=decision.threshold,
            counts=pooled.counts,
            metrics=metrics,
            pooled=pooled,
            cross_fitted=cross_fitted,
            alternatives=alternatives,
            classes=self._classes(decision, own, held_out),
            slices=slices.assess(self._slicing, part, metrics, SLICES_TESTED_ON),
            calibration=self._calibration,
            drawing=self._drawing,
        )

    def _measured(self, own: Decided | None, also: Decided | None) -> tuple[Metrics, Measured]:
        """The means over labels, and all labels together. The intervals cover `also` too."""
        mean = threshold.covering(own.overall, also.overall if also else {}) if own else {}
        together = threshold.covering(own.pooled, also.pooled if also else {}) if own else {}
        counts = as_counts(own.tally.counts) if own else None
        pooled = Measured(counts=counts, metrics=as_metrics(self._pooled | together))
        return _as_metrics(self.ranked.mean | mean), pooled

    def _classes(
        self, decision: Decision, own: Decided | None, also: Decided | None
    ) -> dict[str, ClassResult]:
        items, found = self._tagged.items, {}
        for k, name in enumerate(items.names):
            estimates = dict(self.ranked.by_class[k])
            if own:
                estimates |= threshold.covering(own.by_label[k], also.by_label[k] if also else {})
            cut = decision.cuts.get(k) if isinstance(decision, ClassDecision) else None
            found[name] = ClassResult(
                positives=float(items.sample.weighted(items.truth[k].astype(np.float64)).sum()),
                counts=as_counts(own.counts[k]) if own else None,
                metrics=as_metrics(estimates),
                curve=self.ranked.curves[k],
                threshold=None if cut is None else self._tagged.given.sign * cut + 0.0,
            )
        return found

    def _part(self, given: Flags | None, rows: Indices) -> slices.Part:
        items = self._tagged.items.keep(rows)
        if (key := rows.tobytes()) not in self._in_slices:
            self._in_slices[key] = ranked(self._tagged.keep(items, rows), None).mean
        own = None if given is None else Decided(items, given[:, rows])
        measured = Measured(
            counts=as_counts(own.tally.counts) if own else None,
            metrics=_as_metrics(self._in_slices[key] | (own.overall if own else {})),
        )
        tags = float(items.sample.weighted(items.truth.sum(axis=0).astype(np.float64)).sum())
        return slices.Part(measured, None, tags, items.pooled.units, items=items.sample.items)


def _as_metrics(estimates: Estimates) -> Metrics:
    return as_metrics({measure.name: None for measure in OF_TAGS} | estimates)


def ranked(tagged: Tagged, curve: str | None) -> Ranked:
    if not tagged.given.has_scores:
        return Ranked.without_scores(len(tagged.scores))
    return each_class.ranked(tagged.each_label(), curve)


def _all_together(tagged: Tagged) -> tuple[Estimates, Drawing, Calibration | None]:
    scored = tagged.pooled
    if not (tagged.given.has_scores and scored.corners.has_both_classes):
        return {}, Drawing(), None
    found = {name: estimate_of(area) for name, area in each_class.areas_of(scored).items()}
    calibrated = None
    if (chances := tagged.chances(scored.scores)) is not None:
        (found["brier"],) = scored.brier(chances, [None])
        calibrated = calibration.assess(scored.sample, chances, scored.order)
    roc, pr = as_line(ranking.roc_curve(scored.corners)), drawing.reached_pr(scored.corners)
    return found, Drawing(roc=roc, pr=pr), calibrated

"""How does one binary model do: at its threshold, over all thresholds, and at other prevalences?"""

import math
from functools import partial

from evalreport.analysis import calibration, drawing, kinds, slices, threshold
from evalreport.analysis.conversion import as_counts, as_line, as_metric, as_metrics
from evalreport.analysis.fairness import parity
from evalreport.analysis.fairness.groups import Grouping
from evalreport.analysis.rows import AboutModel
from evalreport.analysis.threshold import Decision
from evalreport.models.predictions import Scores
from evalreport.results.model import (
    Alternative,
    Balance,
    CrossFitted,
    Drawing,
    Expected,
    Production,
)
from evalreport.results.numbers import Line, Measured, Metrics
from evalreport.spec.settings import EvaluationSettings
from evalreport.stats import confusion_stats, ranking, separation
from evalreport.stats.binary_scores import Area, BinaryScores, estimate_of
from evalreport.stats.confusion_stats import ConfusionStats, Estimates
from evalreport.stats.ranking import Floats, Indices, Sweep
from evalreport.tasks.binary.results import BinaryModel

SLICES_TESTED_ON = ["recall", "fpr", "roc_auc"]


class Assessor:
    """Gives one model's results at any threshold, and works out the rest only once."""

    def __init__(
        self,
        about: AboutModel,
        scores: Scores,
        scored: BinaryScores,
        settings: EvaluationSettings,
        slicing: slices.Slicing,
        grouping: Grouping | None,
        of_kinds: kinds.Members,
    ) -> None:
        self._kinds = of_kinds
        self._about, self._scores, self._scored = about, scores, scored
        self._settings, self._slicing, self._grouping = settings, slicing, grouping
        both = scored.sweep.has_both_classes
        self._in_use = settings.prevalence_in_use if both else None
        self._prevalences = settings.prevalences if both else []
        self._chances = _probabilities(scored, scores.sign) if scores.probability else None
        self._ranked, precision_in_use = self._over_thresholds(
            scored, self._chances, [None, *self._prevalences], self._in_use
        )
        roc_auc = scored.roc_auc if scores.has_scores else None
        self.areas = {"roc_auc": roc_auc, "average_precision": precision_in_use}
        """What comparisons need. Average precision is at the production prevalence, if any."""
        self._calibration = None
        if both and self._chances is not None:
            self._calibration = calibration.assess(scored.sample, self._chances, scored.order)

    def at(self, decision: Decision) -> BinaryModel:
        scores, scored, both = self._scores, self._scored, self._scored.sweep.has_both_classes
        own = None if decision.cut is None else scored.tally(decision.cut)
        held_out = None if decision.held_out is None else scored.sample.tally(decision.held_out)
        production = cross_fitted = None
        if self._settings.production and both:
            estimates = self._estimates(own, held_out, self._in_use)
            production = _production(self._settings, scored, own, estimates)
        if held_out:
            cross_fitted = CrossFitted(
                counts=as_counts(held_out.counts),
                metrics=as_metrics(self._estimates(held_out, own, None)),
                production=self._cross_fitted_in_use(held_out, own) if production else None,
            )
        metrics = as_metrics(self._estimates(own, held_out, None))
        part = partial(self._part, decision.cut)
        alternatives, drawn = [], Drawing()
        if scores.has_scores:
            alternatives = (
                alternatives_to(scored, decision, scores.sign, production) if both else []
            )
            drawn = _drawing(scores, scored, decision, self._prevalences, self._in_use)
        return BinaryModel(
            **self._about,
            direction="lower" if scores.lower_is_positive else "higher",
            probability=scores.probability,
            has_scores=scores.has_scores,
            threshold=decision.threshold,
            counts=as_counts(own.counts) if own else None,
            metrics=metrics,
            cross_fitted=cross_fitted,
            alternatives=alternatives,
            balance=[
                Balance(prevalence=p, metrics=as_metrics(self._estimates(own, held_out, p)))
                for p in self._prevalences
            ],
            production=production,
            slices=slices.assess(self._slicing, part, metrics, SLICES_TESTED_ON),
            kinds=kinds.assess(self._kinds, part, metrics),
            fairness=parity.judged(self._grouping, scored.scores, decision.cut),
            calibration=self._calibration,
            drawing=drawn,
        )

    def _estimates(
        self, stats: ConfusionStats | None, also: ConfusionStats | None, prevalence: float | None
    ) -> Estimates:
        """The values of `stats`, with intervals that cover those of `also` too."""
        found = confusion_stats.measures(stats, prevalence) if stats else {}
        if also:
            found = threshold.covering(found, confusion_stats.measures(also, prevalence))
        return self._ranked[prevalence] | found

    def _cross_fitted_in_use(
        self, held_out: ConfusionStats, own: ConfusionStats | None
    ) -> Measured:
        estimates = self._estimates(held_out, own, self._in_use)
        found = _production(self._settings, self._scored, held_out, estimates)
        return Measured(counts=found.counts, metrics=found.metrics)

    def _in_use_among(self, part: Sweep) -> float | None:
        """A slice's prevalence in use. One with few positives in the test has few there too."""
        if self._in_use is None or not part.has_both_classes:
            return None
        whole = self._scored.sweep
        positives = self._in_use * part.positives / whole.positives
        return positives / (positives + (1 - self._in_use) * part.negatives / whole.negatives)

    def _part(self, cut: float | None, rows: Indices) -> slices.Part:
        scored = self._scored.keep(rows)
        chances = None if self._chances is None else self._chances[rows]
        in_use = self._in_use_among(scored.sweep)
        ranked, _ = self._over_thresholds(scored, chances, [None], in_use)
        stats = None if cut is None else scored.tally(cut)

        def metrics(prevalence: float | None) -> Metrics:
            at_threshold = confusion_stats.measures(stats, prevalence) if stats else {}
            return as_metrics(ranked[prevalence] | at_threshold)

        return slices.Part(
            Measured(counts=as_counts(stats.counts) if stats else None, metrics=metrics(None)),
            stats,
            scored.sweep.positives,
            scored.sample.units,
            in_production=metrics(in_use) if in_use else None,
            items=scored.sample.items,
        )

    def _over_thresholds(
        self,
        scored: BinaryScores,
        chances: Floats | None,
        prevalences: list[float | None],
        in_use: float | None,
    ) -> tuple[dict[float | None, Estimates], Area | None]:
        """The measures that need no threshold at each prevalence, and average precision in use."""
        prevalences = list(dict.fromkeys([*prevalences, in_use]))
        if not self._scores.has_scores:
            return {prevalence: {} for prevalence in prevalences}, None
        briers = (
            [None] * len(prevalences) if chances is None else scored.brier(chances, prevalences)
        )
        found, kept = {}, None
        parted = {"gini": separation.gini(scored), "ks": separation.ks(scored)}
        for prevalence, brier in zip(prevalences, briers, strict=True):
            area = scored.average_precision(prevalence)
            if prevalence == in_use:
                kept = area
            found[prevalence] = {
                "roc_auc": estimate_of(scored.roc_auc),
                "average_precision": estimate_of(area),
                "brier": brier,
                **parted,
            }
        return found, kept


def _probabilities(scored: BinaryScores, sign: int) -> Floats:
    """With `direction: lower`, a probability is the chance of being negative."""
    return scored.scores if sign > 0 else 1 + scored.scores


def _production(
    settings: EvaluationSettings,
    scored: BinaryScores,
    stats: ConfusionStats | None,
    estimates: Estimates,
) -> Production:
    assert settings.production is not None
    total = scored.sweep.positives + scored.sweep.negatives
    prevalence = settings.production.prevalence or scored.sweep.positives / total
    # By default, the power of ten that holds 30 positives or more.
    volume = settings.production.volume or 10 ** max(3, math.ceil(math.log10(30 / prevalence)))
    positives, counts, ranges = prevalence * volume, None, None
    if stats:
        counts = as_counts(stats.counts.at_prevalence(prevalence), volume / total)
    if (recall := estimates.get("recall")) and (fpr := estimates.get("fpr")):
        ranges = Expected(
            tp=as_metric(recall, positives),
            fn=as_metric(recall.mapped(lambda share: 1 - share), positives),
            fp=as_metric(fpr, volume - positives),
        )
    return Production(
        prevalence=prevalence,
        volume=volume,
        positives=positives,
        counts=counts,
        ranges=ranges,
        metrics=as_metrics(estimates),
    )


def alternatives_to(
    scored: BinaryScores, decision: Decision, sign: int, production: Production | None
) -> list[Alternative]:
    if decision.cut is None:
        return []
    prevalence, found = production.prevalence if production else None, []
    for kind, cut in threshold.alternatives(scored, decision.cut):
        stats = scored.tally(cut)
        scaled = stats.counts.at_prevalence(prevalence) if prevalence else stats.counts
        found.append(
            Alternative(
                kind=kind,
                threshold=decision.threshold.printed if kind == "chosen" else sign * cut + 0.0,
                counts=as_counts(scaled, production.volume / scaled.total if production else 1),
                metrics=as_metrics(confusion_stats.measures(stats, prevalence)),
            )
        )
    return found


def _drawing(
    scores: Scores,
    scored: BinaryScores,
    decision: Decision,
    prevalences: list[float],
    in_use: float | None,
) -> Drawing:
    corners, printed = scored.corners, decision.threshold.printed
    cut = None if printed is None else scores.sign * printed
    histogram = drawing.histogram(scored.sweep, cut, scores.sign, scores.probability)
    if not corners.has_both_classes:
        return Drawing(histogram=histogram)

    def pr_at(prevalence: float) -> Line:
        return as_line(ranking.pr_curve(corners.at_prevalence(prevalence)))

    return Drawing(
        roc=as_line(ranking.roc_curve(corners)),
        pr=as_line(ranking.pr_curve(corners)),
        pr_by_balance=[pr_at(prevalence) for prevalence in prevalences],
        pr_in_production=pr_at(in_use) if in_use else None,
        bands=drawing.bands(scored, in_use, with_roc=True),
        histogram=histogram,
        steps=drawing.steps(scored.sweep, cut, scores.sign),
    )

"""How does one binary model do: at its threshold, over all thresholds, and at other prevalences?"""

import math
from dataclasses import dataclass

from evalreport.analysis import calibration, drawing, slices, threshold
from evalreport.analysis.conversion import as_counts, as_line, as_metric, as_metrics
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
from evalreport.results.numbers import Line, Measured
from evalreport.spec.settings import EvaluationSettings
from evalreport.stats import confusion_stats, ranking
from evalreport.stats.binary_scores import Area, BinaryScores, estimate_of
from evalreport.stats.confusion_stats import ConfusionStats, Estimates
from evalreport.stats.ranking import Floats, Indices
from evalreport.tasks.binary.results import BinaryModel

SLICES_TESTED_ON = ["recall", "fpr", "roc_auc"]


@dataclass(frozen=True)
class Assessed:
    """A model's results, and the areas that its comparisons need."""

    model: BinaryModel
    areas: dict[str, Area | None]
    """Average precision is at the production prevalence if one is given."""


def assess(
    about: AboutModel,
    scores: Scores,
    scored: BinaryScores,
    decision: Decision,
    settings: EvaluationSettings,
    slicing: slices.Slicing,
) -> Assessed:
    both, cut = scored.sweep.has_both_classes, decision.cut
    in_use = settings.prevalence_in_use if both else None
    prevalences = settings.prevalences if both else []
    chances = _probabilities(scored, scores.sign) if scores.probability else None
    ranked, precision_in_use = _ranked(scored, chances, [None, *prevalences], in_use)
    own = None if cut is None else scored.tally(cut)
    held_out = None if decision.held_out is None else scored.sample.tally(decision.held_out)

    def tested(prevalence: float | None) -> Estimates:
        if own is None:
            return ranked[prevalence]
        return ranked[prevalence] | confusion_stats.measures(own, prevalence)

    def fairest(prevalence: float | None) -> Estimates:
        plain = tested(prevalence)
        if held_out is None:
            return plain
        return plain | threshold.allowing_for(confusion_stats.measures(held_out, prevalence), plain)

    def part(rows: Indices) -> slices.Part:
        return _part(scored.keep(rows), cut, None if chances is None else chances[rows])

    production = cross_fitted = calibrated = None
    if settings.production and both:
        production = _production(settings, scored, held_out or own, fairest(in_use))
    if held_out:
        counts = as_counts(held_out.counts)
        cross_fitted = CrossFitted(counts=counts, metrics=as_metrics(fairest(None)))
    if both and chances is not None:
        calibrated = calibration.assess(scored.sample, chances)
    metrics = as_metrics(tested(None))
    model = BinaryModel(
        **about,
        direction="lower" if scores.lower_is_positive else "higher",
        probability=scores.probability,
        threshold=decision.threshold,
        counts=as_counts(own.counts) if own else None,
        metrics=metrics,
        cross_fitted=cross_fitted,
        alternatives=_alternatives(scored, decision, scores.sign, production) if both else [],
        balance=[Balance(prevalence=p, metrics=as_metrics(tested(p))) for p in prevalences],
        production=production,
        slices=slices.assess(slicing, part, metrics, SLICES_TESTED_ON),
        calibration=calibrated,
        drawing=_drawing(scores, scored, decision, prevalences, in_use),
    )
    return Assessed(model, {"roc_auc": scored.roc_auc, "average_precision": precision_in_use})


def _probabilities(scored: BinaryScores, sign: int) -> Floats:
    """With `direction: lower`, a probability is the chance of being negative."""
    return scored.scores if sign > 0 else 1 + scored.scores


def _ranked(
    scored: BinaryScores,
    chances: Floats | None,
    prevalences: list[float | None],
    in_use: float | None,
) -> tuple[dict[float | None, Estimates], Area | None]:
    """The measures that need no threshold at each prevalence, and average precision in use."""
    prevalences = list(dict.fromkeys([*prevalences, in_use]))
    briers = [None] * len(prevalences) if chances is None else scored.brier(chances, prevalences)
    found, kept = {}, None
    for prevalence, brier in zip(prevalences, briers, strict=True):
        area = scored.average_precision(prevalence)
        if prevalence == in_use:
            kept = area
        found[prevalence] = {
            "roc_auc": estimate_of(scored.roc_auc),
            "average_precision": estimate_of(area),
            "brier": brier,
        }
    return found, kept


def _part(scored: BinaryScores, cut: float | None, chances: Floats | None) -> slices.Part:
    ranked, _ = _ranked(scored, chances, [None], None)
    estimates, stats, counts = ranked[None], None, None
    if cut is not None:
        stats = scored.tally(cut)
        estimates |= confusion_stats.measures(stats)
        counts = as_counts(stats.counts)
    measured = Measured(counts=counts, metrics=as_metrics(estimates))
    return slices.Part(measured, stats, scored.sweep.positives, min(scored.sample.units))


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


def _alternatives(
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

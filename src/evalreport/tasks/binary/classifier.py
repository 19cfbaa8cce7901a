"""How does one binary model do: at its threshold, over all thresholds, and at other mixes?"""

import math
from dataclasses import dataclass
from typing import Any

from evalreport.analysis import calibration, drawing, slices, threshold
from evalreport.analysis.conversion import as_counts, as_line, as_metric, as_metrics
from evalreport.analysis.threshold import Decision
from evalreport.models.predictions import Scores
from evalreport.results.model import (
    Alternative,
    Balance,
    CrossFitted,
    Drawing,
    Expected,
    ModelResult,
    Production,
)
from evalreport.results.numbers import Measured
from evalreport.spec.settings import EvaluationSettings
from evalreport.stats import confusion_stats, ranking
from evalreport.stats.binary_scores import Area, BinaryScores, estimate_of
from evalreport.stats.confusion_stats import ConfusionStats, Estimates
from evalreport.stats.ranking import Floats, Indices


@dataclass(frozen=True)
class Assessed:
    model: ModelResult
    areas: dict[str, Area | None]
    """What comparisons use: average precision is at the production prevalence if one is given."""


def assess(
    about: dict[str, Any],
    scores: Scores,
    scored: BinaryScores,
    decision: Decision,
    settings: EvaluationSettings,
    slicing: slices.Slicing,
) -> Assessed:
    both, cut, sign = scored.sweep.has_both_classes, decision.cut, scores.sign
    in_use = settings.prevalence_in_use if both else None
    mixes = settings.prevalences if both else []
    chances = _probabilities(scored, sign) if scores.probability else None
    ranked, precision_in_use = _ranked(scored, chances, [None, *mixes], in_use)
    own = None if cut is None else scored.tally(cut)
    held_out = None if decision.held_out is None else scored.sample.tally(decision.held_out)

    def tested(prevalence: float | None) -> Estimates:
        return ranked[prevalence] | (confusion_stats.measures(own, prevalence) if own else {})

    def fairest(prevalence: float | None) -> Estimates:
        plain = tested(prevalence)
        return plain | (
            threshold.allowing_for(confusion_stats.measures(held_out, prevalence), plain)
            if held_out
            else {}
        )

    def part(rows: Indices) -> slices.Part:
        return _part(scored.keep(rows), cut, None if chances is None else chances[rows])

    drawn_at = None if decision.threshold.printed is None else sign * decision.threshold.printed
    production = None
    if settings.production and both:
        production = _production(settings, scored, held_out or own, fairest(in_use))
    metrics = as_metrics(tested(None))
    model = ModelResult(
        **about,
        direction="higher" if sign > 0 else "lower",
        probability=scores.probability,
        threshold=decision.threshold,
        counts=own and as_counts(own.counts),
        metrics=metrics,
        cross_fitted=held_out
        and CrossFitted(counts=as_counts(held_out.counts), metrics=as_metrics(fairest(None))),
        alternatives=_alternatives(scored, decision, sign, production) if both else [],
        balance=[Balance(prevalence=p, metrics=as_metrics(tested(p))) for p in mixes],
        production=production,
        slices=slices.assess(slicing, part, metrics, ["recall", "fpr", "roc_auc"]),
        calibration=calibration.assess(scored.sample, chances)
        if both and chances is not None
        else None,
        drawing=_drawing(scored, mixes, in_use).model_copy(
            update={
                "histogram": drawing.histogram(scored.sweep, drawn_at, sign, scores.probability),
                "steps": drawing.steps(scored.sweep, drawn_at, sign) if both else None,
            }
        ),
    )
    return Assessed(model, {"roc_auc": scored.roc_auc, "average_precision": precision_in_use})


def _probabilities(scored: BinaryScores, sign: int) -> Floats:
    """With `direction: lower`, a probability is the chance of being negative."""
    return scored.scores if sign > 0 else 1 + scored.scores


def _ranked(
    scored: BinaryScores, chances: Floats | None, mixes: list[float | None], in_use: float | None
) -> tuple[dict[float | None, Estimates], Area | None]:
    """The measures that need no threshold at each mix, and the area that comparisons will use."""
    mixes = list(dict.fromkeys([*mixes, in_use]))
    briers = [None] * len(mixes) if chances is None else scored.brier(chances, mixes)
    found, kept = {}, None
    for mix, brier in zip(mixes, briers, strict=True):
        area = scored.average_precision(mix)
        kept = area if mix == in_use else kept
        found[mix] = {
            "roc_auc": estimate_of(scored.roc_auc),
            "average_precision": estimate_of(area),
            "brier": brier,
        }
    return found, kept


def _part(scored: BinaryScores, cut: float | None, chances: Floats | None) -> slices.Part:
    counts = None if cut is None else scored.tally(cut)
    estimates = _ranked(scored, chances, [None], None)[0][None] | (
        confusion_stats.measures(counts) if counts else {}
    )
    measured = Measured(counts=counts and as_counts(counts.counts), metrics=as_metrics(estimates))
    return slices.Part(measured, counts, scored.sweep.positives, min(scored.sample.units))


def _production(
    settings: EvaluationSettings,
    scored: BinaryScores,
    counts: ConfusionStats | None,
    estimates: Estimates,
) -> Production:
    assert settings.production is not None
    s = scored.sweep
    total = s.positives + s.negatives
    prevalence = settings.production.prevalence or s.positives / total
    # By default, the power of ten that holds 30 positives or more.
    volume = settings.production.volume or 10 ** max(3, math.ceil(math.log10(30 / prevalence)))
    positives, ranges = prevalence * volume, None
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
        counts=counts and as_counts(counts.counts.at_prevalence(prevalence), volume / total),
        ranges=ranges,
        metrics=as_metrics(estimates),
    )


def _alternatives(
    scored: BinaryScores, decision: Decision, sign: int, production: Production | None
) -> list[Alternative]:
    found = []
    for kind, cut in [] if decision.cut is None else threshold.alternatives(scored, decision.cut):
        counts, prevalence = scored.tally(cut), production.prevalence if production else None
        scaled = counts.counts.at_prevalence(prevalence) if prevalence else counts.counts
        found.append(
            Alternative(
                kind=kind,
                threshold=decision.threshold.printed if kind == "chosen" else sign * cut + 0.0,
                counts=as_counts(scaled, production.volume / scaled.total if production else 1),
                metrics=as_metrics(confusion_stats.measures(counts, prevalence)),
            )
        )
    return found


def _drawing(scored: BinaryScores, mixes: list[float], in_use: float | None) -> Drawing:
    s = scored.corners
    if not s.has_both_classes:
        return Drawing()
    kinds = {"roc": ("fpr", "recall", None), "pr": ("recall", "precision", in_use)}
    return Drawing(
        roc=as_line(ranking.roc_curve(s)),
        pr=as_line(ranking.pr_curve(s)),
        pr_by_balance=[as_line(ranking.pr_curve(s.at_prevalence(p))) for p in mixes],
        pr_in_production=as_line(ranking.pr_curve(s.at_prevalence(in_use))) if in_use else None,
        bands=drawing.bands(scored, kinds),
    )

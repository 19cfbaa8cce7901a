"""How does one model do: at its threshold, over all thresholds, and at other mixes of classes?"""

from dataclasses import dataclass

import numpy as np

from evalreport.analysis.measures import as_counts, as_line, measure
from evalreport.metrics import outline, ranking
from evalreport.metrics.ranking import Flags, Floats, Sweep
from evalreport.models.predictions import Scores
from evalreport.results.shape import Balance, Drawing, Histogram, Metrics, Model, Threshold
from evalreport.spec.settings import AnyModel, EvaluationSettings

DEFAULT_THRESHOLD = 0.5


@dataclass(frozen=True)
class Ranked:
    """A model's scores, turned by `sign` so that higher always means positive."""

    scores: Scores
    sign: int
    sweep: Sweep

    @property
    def probabilities(self) -> Floats | None:
        """With `direction: lower`, a probability is the chance of being negative."""
        if not self.scores.probability:
            return None
        return self.sweep.scores if self.sign > 0 else 1 + self.sweep.scores


def rank(scores: Scores, rows: Flags, positive: Flags, weights: Floats | None) -> Ranked:
    """`positive` and `weights` are already cut down to `rows`."""
    sign = -1 if scores.lower_is_positive else 1
    return Ranked(scores, sign, ranking.sweep(positive, sign * scores.values[rows], weights))


def assess(ranked: Ranked, settings: AnyModel, evaluation: EvaluationSettings) -> Model:
    threshold = _threshold(ranked.scores, settings, evaluation)
    cut = None if threshold.value is None else ranked.sign * threshold.value
    sweep, both = ranked.sweep, ranked.sweep.has_both_classes

    def metrics(weighted: Sweep) -> Metrics:
        counts = None if cut is None else weighted.confusion(cut)
        return measure(counts, weighted, ranked.probabilities)

    balance, pr_by_balance = [], []
    for prevalence in evaluation.prevalences if both else []:
        weighted = sweep.at_prevalence(prevalence)
        balance.append(Balance(prevalence=prevalence, metrics=metrics(weighted)))
        pr_by_balance.append(as_line(ranking.pr_curve(weighted)))
    return Model(
        type=settings.type,
        description=settings.description,
        details=ranked.scores.details,
        direction="higher" if ranked.sign > 0 else "lower",
        probability=ranked.scores.probability,
        threshold=threshold,
        counts=None if cut is None else as_counts(sweep.confusion(cut)),
        metrics=metrics(sweep),
        balance=balance,
        drawing=Drawing(
            roc=as_line(ranking.roc_curve(sweep)) if both else None,
            pr=as_line(ranking.pr_curve(sweep)) if both else None,
            pr_by_balance=pr_by_balance,
            histogram=_histogram(ranked, cut),
        ),
    )


def _threshold(scores: Scores, model: AnyModel, evaluation: EvaluationSettings) -> Threshold:
    offers = {
        "model": model.threshold,
        "evaluation": evaluation.threshold,
        "default": DEFAULT_THRESHOLD if scores.probability else None,
    }
    for source, value in offers.items():
        if value is not None:
            return Threshold(value=value, policy="fixed", source=source, satisfied=True)
    return Threshold()


def _histogram(ranked: Ranked, cut: float | None) -> Histogram:
    sweep, sign = ranked.sweep, ranked.sign
    whole_range = (min(0, sign), max(0, sign))
    low, high = whole_range if ranked.scores.probability else outline.bulk(sweep)
    edges = outline.bin_edges(low, high, cut)
    positives, negatives = (
        np.round(counts / (counts.sum() or 1), 6)[::sign].tolist()
        for counts in outline.histogram(sweep, edges)
    )
    return Histogram(
        edges=(sign * edges + 0.0)[::sign].tolist(),
        positives=positives,
        negatives=negatives,
        overflows=bool(sweep.scores[-1] < edges[0] or sweep.scores[0] > edges[-1]),
    )

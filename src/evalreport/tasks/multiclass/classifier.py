"""How does one model do on each class against the rest, and on average?"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from evalreport import progress
from evalreport.analysis import (
    calibration,
    each_class,
    means,
    rows,
    slices,
)
from evalreport.analysis.conversion import as_counts, as_line, as_metrics
from evalreport.measures import STANDARD
from evalreport.models.predictions import Scores
from evalreport.results.model import ClassResult, Confused, Drawing
from evalreport.results.numbers import Measured
from evalreport.stats import agreement, confusion_stats, pooled_scores, ranking
from evalreport.stats.binary_scores import Area, BinaryScores, estimate_of
from evalreport.stats.confusion_stats import ConfusionStats, Estimates
from evalreport.stats.paired import Denominator, Linear
from evalreport.stats.ranking import Floats, Indices
from evalreport.stats.sampling import SamplingDesign
from evalreport.tasks.multiclass.results import MulticlassModel

MOST_CONFUSED = 10

_FEW_ROWS = 2_000
"""All classes at once take memory for rows times classes, so a larger slice goes one by one."""
_OF_THE_WHOLE = ("accuracy", "kappa")
_AVERAGED = [m.name for m in STANDARD if m.needs == "threshold" and m.name not in _OF_THE_WHOLE]


@dataclass(frozen=True)
class Picks:
    """Each row's true class, and the scores and the pick of one model."""

    sample: SamplingDesign
    """Here a row is positive when the pick is right."""
    truth: Indices
    picked: Indices
    classes: int
    scores: Floats | None
    """None for a model that gives only labels."""
    chances: Floats | None

    def keep(self, kept: Indices) -> "Picks":
        scores = None if self.scores is None else self.scores[kept]
        chances = None if self.chances is None else self.chances[kept]
        truth, picked = self.truth[kept], self.picked[kept]
        return Picks(self.sample.keep(kept), truth, picked, self.classes, scores, chances)

    @property
    def right(self) -> ConfusionStats:
        """With every row flagged, a right pick is a true positive and a wrong one a false one."""
        return self.sample.tally(np.ones(len(self.truth), bool))


@dataclass(frozen=True)
class Averaged:
    """The means over classes, the areas that comparisons need, and each class's own results."""

    estimates: Estimates
    areas: Mapping[str, Area | None]
    classes: Callable[[], list[ClassResult]]
    """Made only when asked for, as a slice gives none."""
    linear: Callable[[str], Linear | None]
    """A measure of the picks, in the form that a paired test needs."""


def measure(picks: Picks, curve: str | None) -> Averaged:
    """Each class against the rest, and the means over classes."""
    ranked = each_class.Ranked.without_scores(picks.classes)
    if picks.scores is not None:
        ranked = each_class.ranked(_scored(picks, picks.scores), curve)
    return _averaged(picks, ranked)


def _means_of_slice(picks: Picks) -> Estimates:
    """What `measure` gives as its estimates, by a quicker way where the slice allows."""
    is_plain = picks.sample.is_plain and picks.sample.counts is None
    if picks.scores is None or not is_plain or len(picks.truth) > _FEW_ROWS:
        return measure(picks, None).estimates
    positive = picks.truth[:, None] == np.arange(picks.classes)
    of_picks = _averaged(picks, each_class.Ranked.without_scores(picks.classes)).estimates
    return of_picks | each_class.means_at_once(positive, picks.scores, picks.chances)


def _averaged(picks: Picks, ranked: each_class.Ranked) -> Averaged:
    counts, estimates = [], []
    for k in range(picks.classes):
        against_the_rest = replace(picks.sample, positive=picks.truth == k)
        own = against_the_rest.tally(picks.picked == k)
        found = confusion_stats.measures(own) | ranked.by_class[k]
        counts.append(own.counts)
        estimates.append(found)

    def classes() -> list[ClassResult]:
        return [
            ClassResult(
                positives=own.positives,
                counts=as_counts(own),
                metrics=as_metrics(found),
                curve=line,
            )
            for own, found, line in zip(counts, estimates, ranked.curves, strict=True)
        ]

    def influence_terms(gradient: Floats) -> Floats:
        # A row is a true negative for every class but its own and the one picked.
        tp, fp, fn, _ = (gradient - gradient[:, 3:]).T
        moved = np.where(picks.sample.positive, tp[picks.truth], fn[picks.truth] + fp[picks.picked])
        return picks.sample.influence_terms(gradient[:, 3].sum() + moved, max(picks.sample.units))

    each = means.Classes(counts, estimates, picks.sample.typical_weight)
    overall = means.of_measures(_AVERAGED, each, influence_terms)
    overall |= ranked.mean
    overall["accuracy"] = accuracy = picks.right.share("tp", "tp fp")
    kappa = agreement.kappa(picks.sample, picks.truth, picks.picked, accuracy) if accuracy else None
    overall["kappa"] = kappa[0] if kappa else None

    def linear(name: str) -> Linear | None:
        sample, estimate = picks.sample, overall[name]
        if name == "accuracy":
            everything = Denominator.of_all(sample)
            return everything.rate(sample.by_unit(sample.positive.astype(np.float64)))
        if name == "kappa":
            return kappa[1] if kappa else None
        if estimate is None:
            return None
        gradient = each.gradient(name)
        one_row = sample.typical_weight * float(np.abs(gradient).max(axis=1).mean())
        return Linear(estimate.value, influence_terms(gradient), one_row)

    return Averaged(overall, ranked.areas, classes, linear)


def _scored(picks: Picks, scores: Floats) -> Iterator[tuple[BinaryScores, Floats | None]]:
    for k in progress.each(range(picks.classes), "Measuring classes"):
        against_the_rest = replace(picks.sample, positive=picks.truth == k)
        scored = BinaryScores(against_the_rest, np.ascontiguousarray(scores[:, k]))
        yield scored, None if picks.chances is None else picks.chances[:, k]


def result(
    about: rows.AboutModel,
    scores: Scores,
    picks: Picks,
    measured: Averaged,
    names: list[str],
    slicing: slices.Slicing,
    confidence: Floats | None,
) -> MulticlassModel:
    """`confidence` is the stated chance that each pick is right, or NaN where there is none."""
    size = len(names)
    matrix = np.bincount(picks.truth * size + picks.picked, picks.sample.mass, size**2).reshape(
        size, size
    )
    metrics = as_metrics(measured.estimates)

    def part(kept: Indices) -> slices.Part:
        own = picks.keep(kept)
        found = Measured(counts=None, metrics=as_metrics(_means_of_slice(own)))
        units = own.sample.all_units
        return slices.Part(found, own.right, None, (units, units), items=own.sample.items)

    calibrated = None
    if confidence is not None and (is_stated := ~np.isnan(confidence)).any():
        calibrated = calibration.assess(picks.sample.keep(is_stated), confidence[is_stated])
    pooled, pooled_drawing = _pooled(picks, measured.estimates)
    return MulticlassModel(
        **about,
        direction="higher" if scores.sign > 0 else "lower",
        probability=scores.probability,
        has_scores=scores.has_scores,
        counts=None,
        metrics=metrics,
        classes=dict(zip(names, measured.classes(), strict=True)),
        pooled=pooled,
        confusion=matrix.tolist(),
        most_confused=_most_confused(matrix.astype(np.float64), names),
        slices=slices.assess(slicing, part, metrics, ["accuracy"]),
        calibration=calibrated,
        drawing=pooled_drawing,
    )


def _pooled(picks: Picks, overall: Estimates) -> tuple[Measured, Drawing]:
    """Every pair of an item and a class as one yes-or-no decision; an item's pairs are a group."""
    counts = pooled_scores.tally(picks.sample, picks.classes)
    found = confusion_stats.measures(counts) | dict.fromkeys(
        ("accuracy", "precision", "recall", "f1"), overall["accuracy"]
    )
    found["kappa"], curves = overall["kappa"], Drawing()
    if picks.scores is not None:
        scored = pooled_scores.PooledScores.of(picks.sample, picks.truth, picks.scores)
        found |= {metric: estimate_of(area) for metric, area in each_class.areas_of(scored).items()}
        if picks.chances is not None:
            found["brier"] = scored.pooled_brier(picks.chances)
        roc, pr = ranking.roc_curve(scored.corners), ranking.pr_curve(scored.corners)
        curves = Drawing(roc=as_line(roc), pr=as_line(pr))
    return Measured(counts=as_counts(counts.counts), metrics=as_metrics(found)), curves


def _most_confused(matrix: Floats, names: list[str]) -> list[Confused]:
    wrong = matrix - np.diag(np.diag(matrix))
    worst = np.argsort(-wrong, axis=None, kind="stable")[:MOST_CONFUSED]
    return [
        Confused(
            truth=names[t],
            predicted=names[p],
            count=wrong[t, p],
            share=wrong[t, p] / matrix[t].sum(),
        )
        for t, p in zip(*np.unravel_index(worst, wrong.shape), strict=True)
        if wrong[t, p]
    ]

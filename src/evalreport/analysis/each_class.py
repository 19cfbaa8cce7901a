"""Each class against the rest over all thresholds, and the means of that over the classes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from evalreport.analysis import drawing, means
from evalreport.analysis.advice import AREAS
from evalreport.analysis.conversion import as_line
from evalreport.results.numbers import Line
from evalreport.stats import class_columns, intervals, ranking
from evalreport.stats.binary_scores import Area, BinaryScores, estimate_of
from evalreport.stats.confusion_stats import Estimates
from evalreport.stats.intervals import Estimate
from evalreport.stats.ranking import Flags, Floats


@dataclass(frozen=True)
class Ranked:
    """What one model's scores show without any threshold or pick."""

    by_class: list[Estimates]
    curves: list[Line | None]
    mean: Estimates
    areas: Mapping[str, Area | None]
    """The means again, with what a paired test needs."""

    @classmethod
    def without_scores(cls, classes: int) -> "Ranked":
        return cls([{}] * classes, [None] * classes, {}, dict.fromkeys(AREAS.values()))


def ranked(each: Iterable[tuple[BinaryScores, Floats | None]], curve: str | None) -> Ranked:
    """`each` gives a class's scores and, if they are such, its probabilities."""
    area_means = {metric: means.MeanArea() for metric in AREAS.values()}
    by_class, curves, briers = [], [], []
    for scored, chances in each:
        found: Estimates = {}
        for metric, area in areas_of(scored).items():
            area_means[metric].add(area)
            found[metric] = estimate_of(area)
        if chances is not None:
            (brier,) = scored.brier(chances, [None])
            found["brier"] = brier
            briers += [brier] if scored.sweep.positives else []
        by_class.append(found)
        curves.append(_curve(scored, curve))
    areas = {metric: mean.result() for metric, mean in area_means.items()}
    mean: Estimates = {metric: estimate_of(area) for metric, area in areas.items()}
    return Ranked(by_class, curves, mean | _mean_brier(briers), areas)


def means_at_once(positive: Flags, scores: Floats, chances: Floats | None) -> Estimates:
    """`ranked`'s means, for plain rows. The arguments are rows x classes."""
    columns = class_columns.ClassColumns(positive, scores)
    areas = {"roc_auc": columns.roc_auc(), "average_precision": columns.average_precision()}
    mean = {metric: estimate_of(means.MeanArea(own).result()) for metric, own in areas.items()}
    return mean | _mean_brier([] if chances is None else class_columns.briers(positive, chances))


def _mean_brier(briers: list[Estimate]) -> Estimates:
    """One wrong answer can cost several classes, so their errors are not taken as independent."""
    if not briers:
        return {}
    return {"brier": intervals.mean(briers, sum(b.se or 0 for b in briers) / len(briers))}


def areas_of(scored: BinaryScores) -> dict[str, Area | None]:
    return {"roc_auc": scored.roc_auc, "average_precision": scored.average_precision()}


def _curve(scored: BinaryScores, curve: str | None) -> Line | None:
    if not (curve and scored.corners.has_both_classes):
        return None
    trace = ranking.roc_curve if curve == "roc" else ranking.pr_curve
    return as_line(trace(scored.corners), drawing.CLASS_STEPS)

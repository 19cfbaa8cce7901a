"""Is one model better than another by more than chance? Every pair, on the same rows."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import combinations

import numpy as np

from evalreport.analysis.means import AreaOfClasses
from evalreport.measures import MEASURES
from evalreport.results.evaluation import Comparison
from evalreport.results.model import ModelResult
from evalreport.results.numbers import Metric
from evalreport.stats import significance, small_classes
from evalreport.stats.binary_scores import Area, BinaryScores, norm
from evalreport.stats.intervals import Estimate, Z, between, combined
from evalreport.stats.ranking import Floats

Difference = tuple[float, float | None]
"""The second less the first, and its standard error."""
UNRELATED = 0.5
"""Models count as unrelated when pairing leaves this share of their variance. Set by simulation."""


def subtract(a: Area | None, b: Area | None) -> Difference | None:
    if a is None or b is None:
        return None
    gap = b.estimate.value - a.estimate.value
    if a.influence_terms is None or b.influence_terms is None:
        return gap, None
    se = norm(b.influence_terms - a.influence_terms)
    if not se:
        return gap, se
    if isinstance(a, AreaOfClasses) and isinstance(b, AreaOfClasses):
        pairs = list(zip(a.parts, b.parts, strict=True))
        gaps = [second.estimate.value - first.estimate.value for first, second in pairs]
        sizes = [first.support for first, _ in pairs]
        return gap, math.hypot(se * small_classes.widening(sizes), small_classes.luck(gaps, sizes))
    # A row that the sample lacks would move two models alike as far as the rows that it has do.
    unpaired = norm(a.influence_terms) ** 2 + norm(b.influence_terms) ** 2
    disagreement = min(1.0, se**2 / unpaired / UNRELATED)
    return gap, math.sqrt(se**2 + disagreement**2 * (a.unseen + b.unseen))


def compare(
    names: Iterable[str],
    metric: str,
    prevalence: float | None,
    difference: Callable[[str, str], Difference | None],
    unfair: Callable[[str, str], bool] = lambda a, b: False,
) -> list[Comparison]:
    """`unfair` marks pairs whose difference is reported but may name no winner."""
    tested = []
    for a, b in combinations(names, 2):
        if found := difference(a, b):
            tested.append((a, b, *found))
    ps = [significance.p_value(value, se) for _, _, value, se in tested]
    comparisons, widest = [], MEASURES[metric].span
    for (a, b, value, se), p, adjusted in zip(tested, ps, significance.holm(ps), strict=True):
        low = max(-widest, value - Z * se) if se else None
        high = min(widest, value + Z * se) if se else None
        decided = adjusted is not None and adjusted < significance.LEVEL and not unfair(a, b)
        comparisons.append(
            Comparison(
                a=a,
                b=b,
                metric=metric,
                prevalence=prevalence,
                difference=Metric(value=value, se=se, low=low, high=high),
                p=p,
                p_adjusted=adjusted,
                winner=(b if MEASURES[metric].gain(value) > 0 else a) if decided else None,
            )
        )
    return comparisons


def on_areas(
    areas: Mapping[str, Mapping[str, Area | None]],
    prevalence: float | None,
    points: Collection[str] = (),
) -> list[Comparison]:
    """`points` are the models that give only yes or no, which an area would understate."""

    def on(metric: str) -> list[Comparison]:
        return compare(
            areas,
            metric,
            None if metric == "roc_auc" else prevalence,
            lambda a, b: subtract(areas[a][metric], areas[b][metric]),
            lambda a, b: a in points or b in points,
        )

    return on("roc_auc") + on("average_precision")


def as_estimate(found: Difference | None) -> Estimate | None:
    if found is None or found[1] is None:
        return None
    value, se = found[0], found[1]
    return Estimate(value, se, value - Z * se, value + Z * se)


def on_measure(
    models: Mapping[str, ModelResult],
    areas: Mapping[str, Mapping[str, Area | None]],
    a: str,
    b: str,
    measure: str,
) -> Estimate | None:
    """`b` less `a` on a measure that needs no threshold. One that is no area goes unpaired."""
    if measure == "gini":
        gap = on_measure(models, areas, a, b, "roc_auc")
        return gap and gap.mapped(lambda area: 2 * area)
    if measure in areas[a]:
        return as_estimate(subtract(areas[a][measure], areas[b][measure]))
    metrics = [models[name].use.metrics[measure] for name in (a, b)]
    parts = [between(metric.known, *metric.ends) for metric in metrics if metric.ends]
    return combined(lambda first, second: second - first, parts) if len(parts) == 2 else None


def is_yes_or_no(scored: BinaryScores) -> bool:
    return len(scored.sweep.scores) == 2


def at_equal_alerts(models: dict[str, BinaryScores]) -> list[Comparison]:
    """A yes-or-no model against another that is allowed exactly as many flags."""

    def alerts(a: str, b: str) -> float | None:
        points = {
            float(models[n].sweep.tp[0] + models[n].sweep.fp[0])
            for n in (a, b)
            if is_yes_or_no(models[n])
        }
        return points.pop() if len(points) == 1 else None

    def difference(a: str, b: str) -> Difference | None:
        count = alerts(a, b)
        if count is None or not models[a].sweep.has_both_classes:
            return None
        sample, positives = models[a].sample, models[a].sweep.positives
        gain = _flagged(models[b], count) - _flagged(models[a], count)
        value = float(sample.weighted(gain * sample.positive).sum()) / positives
        # Where the matching threshold falls is itself uncertain. One more flag there displaces a
        # row that is positive with about the precision found at that threshold.
        ranked = models[a if is_yes_or_no(models[b]) else b]
        influence = (gain - value) * sample.positive - gain * _marginal_precision(ranked, count)
        return value, norm(sample.influence_terms(influence / positives)) if min(
            sample.units
        ) > 1 else None

    found = compare(models, "recall", None, difference)
    return [c.model_copy(update={"alerts": alerts(c.a, c.b)}) for c in found]


def _flagged(scored: BinaryScores, count: float) -> Floats:
    """Each row's share of a flag when the top `count` are flagged. Tied rows share the last."""
    flags = np.append(0.0, scored.sweep.tp + scored.sweep.fp)
    last = min(int(np.searchsorted(flags, count)), len(flags) - 1)
    part = (count - flags[last - 1]) / (flags[last] - flags[last - 1])
    score = scored.sweep.scores[last - 1]
    return np.asarray((scored.scores > score) + part * (scored.scores == score), np.float64)


def _marginal_precision(scored: BinaryScores, count: float) -> float:
    flags, tp = np.append(0.0, scored.sweep.tp + scored.sweep.fp), np.append(0.0, scored.sweep.tp)
    ends = np.array([0.75 * count, min(1.25 * count, flags[-1])])
    return float(np.diff(np.interp(ends, flags, tp))[0] / np.diff(ends)[0])

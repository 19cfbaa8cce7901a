"""What the charts need: thinned curves, their bands, histograms and sliders' steps."""

from functools import cache

import numpy as np

from evalreport.analysis.conversion import as_line
from evalreport.results.model import Band, Histogram, Steps
from evalreport.results.numbers import Line
from evalreport.stats import curve_bands, outline, policies
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.ranking import Sweep

BAND_POINTS = 24
CLASS_STEPS = 40
SLIDER_STEPS = 40


def bands(scored: BinaryScores, prevalence: float | None, with_roc: bool) -> dict[str, Band]:
    """The PR curve's is at `prevalence`. A curve with no false alarm to go by has none."""
    s = scored.corners
    usable = int(np.isfinite(s.scores).sum())
    if not usable:
        return {}
    shares = np.linspace(0, 1, BAND_POINTS + 1)[1:]
    by_recall = np.unique(np.searchsorted(s.tp[:usable], shares * s.tp[usable - 1]))
    tally = cache(lambda step: scored.tally(float(s.scores[step])))
    places = {"pr": [curve_bands.precision_at_recall(s, tally(i), prevalence) for i in by_recall]}
    if with_roc:
        by_either = np.union1d(by_recall, np.searchsorted(s.fp, shares[::3] * s.negatives))
        places["roc"] = [curve_bands.recall_at_fpr(s, tally(i)) for i in by_either]
    found: dict[str, Band] = {}
    for kind, own in places.items():
        points = [(x, y.low, y.high) for x, y in filter(None, own)]
        if len(points) > 1:
            xs, low, high = np.round(points, 4).T.tolist()
            found[kind] = Band(x=xs, low=low, high=high, starts_late=own[0] is None)
    return found


def reached_pr(s: Sweep, steps: int = outline.STEPS) -> Line | None:
    """A detector's curve, which stops at the highest recall that its boxes reach."""
    usable = np.isfinite(s.scores)
    if not s.positives or not usable.any():
        return None
    recall, precision = s.tp[usable] / s.positives, (s.tp / (s.tp + s.fp))[usable]
    return as_line((np.append(0.0, recall), np.append(precision[0], precision)), steps)


def histogram(sweep: Sweep, cut: float | None, sign: int, probability: bool) -> Histogram:
    low, high = (min(0, sign), max(0, sign)) if probability else outline.bulk(sweep)
    edges = outline.bin_edges(low, high, cut)
    if probability and cut is not None and low < cut < high:
        edges = np.unique(np.clip(edges, low, high))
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


def steps(s: Sweep, cut: float | None, sign: int) -> Steps:
    """Spread over recall, the false positive rate and its logarithm, where the PR curve moves."""
    shares = np.linspace(0, 1, SLIDER_STEPS + 1)
    rare = np.geomspace(s.fp[s.fp > 0][0], s.negatives, SLIDER_STEPS)
    places = [np.searchsorted(s.tp, shares * s.positives)]
    places += [np.searchsorted(s.fp, fp) for fp in (shares * s.negatives, rare)]
    last = len(s.scores) - 1
    found = {}
    for place in np.unique(np.minimum(np.concatenate(places), last)).tolist():
        # A round number a little lower, so that no row's own score need be shown.
        score, beyond = s.scores[place], place + 1 + min(place // 20, last // 1000)
        threshold = policies.shortest(s.scores[beyond] if beyond <= last else -np.inf, score)
        found[s.confusion(threshold)] = threshold
    if cut is not None:
        found[s.confusion(cut)] = cut
    ordered = sorted(found, key=lambda counts: -found[counts])
    return Steps(
        thresholds=[sign * found[counts] + 0.0 for counts in ordered],
        tp=[counts.tp for counts in ordered],
        fp=[counts.fp for counts in ordered],
    )

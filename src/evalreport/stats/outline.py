"""Curves and score distributions cut down to what a chart can show."""

import math

import numpy as np

from evalreport.stats.ranking import Floats, Sweep

STEPS = 250
BINS = 20
TAIL = 0.03


def thin(x: Floats, y: Floats, steps: int = STEPS) -> tuple[Floats, Floats]:
    """At most about 2 * steps points, spread by distance along the curve.

    Spreading by distance rather than by row keeps the steep start of a ROC curve and the jagged
    start of a PR curve, which few rows make. Both ends of every long jump are kept.
    """
    if len(x) <= 2 * steps:
        return x, y
    travelled = np.append(0.0, np.cumsum(np.abs(np.diff(x)) + np.abs(np.diff(y))))
    moved = np.diff(np.floor(travelled * (steps / travelled[-1]))) > 0
    keep = np.append(moved, True) | np.append(True, moved)
    return x[keep], y[keep]


def bulk(s: Sweep) -> tuple[float, float]:
    """The range of the scores, less the tails of each class if they would squash the rest."""
    low, high = float(s.scores[-1]), float(s.scores[0])
    inner = [
        float(s.scores[np.searchsorted(count, share * count[-1])])
        for count in (s.tp, s.fp)
        if count[-1] > 0
        for share in (TAIL, 1 - TAIL)
    ]
    if 0 < max(inner) - min(inner) < (high - low) / 2:
        return min(inner), max(inner)
    return low, high


def bin_edges(low: float, high: float, threshold: float | None) -> Floats:
    """About BINS bins of a round width, with the threshold on an edge so that no bar spans it."""
    if threshold is not None:
        low, high = min(low, threshold), max(high, threshold)
    # The floor keeps edges distinct when the scores are all equal, or nearly.
    rough = max(high - low, 1e-9 * abs(high)) / BINS if high > low else max(abs(high), 1) / BINS
    power = 10.0 ** math.floor(math.log10(rough))
    width = next(power * step for step in (1, 2, 2.5, 5, 10) if power * step >= rough * 0.999)
    anchor = 0.0 if threshold is None else threshold
    first = math.floor((low - anchor) / width + 1e-6)
    last = math.ceil((high - anchor) / width - 1e-6)
    if threshold is not None:
        first, last = min(first, -1), max(last, 1)
    steps = np.arange(first, max(last, first + 1) + 1)
    # Rounding puts a score of 0.3 in the bin that starts at 0.3, not at 0.30000000000000004.
    rounded = np.round(anchor + steps * width, 6 - math.floor(math.log10(width)))
    return np.where(steps == 0, anchor, rounded)


def histogram(s: Sweep, edges: Floats) -> tuple[Floats, Floats]:
    """Positives and negatives per bin. The end bins also take whatever lies beyond them."""
    above = [s.confusion(edge) for edge in edges[1:-1]]
    positives = np.array([s.positives, *(c.tp for c in above), 0.0])
    negatives = np.array([s.negatives, *(c.fp for c in above), 0.0])
    return positives[:-1] - positives[1:], negatives[:-1] - negatives[1:]

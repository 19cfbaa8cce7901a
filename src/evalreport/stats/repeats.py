"""Whether rows are copies of each other, as against items that happen to share a score."""

import numpy as np

from evalreport.stats.ranking import Floats, Sweep

_LEAST_SHARE = 0.1
_LEAST_EXPECTED = 8
"""Fewer disagreements than this could all be absent by luck."""
_MOST_SEEN = 0.1


def are_copies(s: Sweep) -> bool:
    """`s` counts rows, without weights.

    Items that only share a score, as under rounding or a small tree, differ in label about as
    often as items with neighbouring scores do. Copies never differ.
    """
    rows = s.positives + s.negatives
    if rows - len(s.scores) < _LEAST_SHARE * rows or len(s.scores) < 3:
        return False
    positives, size = np.diff(s.tp, prepend=0.0), np.diff(s.tp + s.fp, prepend=0.0)
    share, tied = positives / size, size > 1
    within = 2 * positives * (size - positives) / np.maximum(size * (size - 1), 1)
    expected = float(_between_neighbours(share)[tied].sum())
    return expected >= _LEAST_EXPECTED and float(within[tied].sum()) <= _MOST_SEEN * expected


def _between_neighbours(share: Floats) -> Floats:
    """The chance that a row differs in label from one with the next score."""
    following = np.append(share[1:], share[-2])
    return np.asarray(share * (1 - following) + following * (1 - share), np.float64)

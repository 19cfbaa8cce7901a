"""Rows that each stand for a number of identical items, as a table's `count` makes them.

Each function gives what it would on those items written out. Without counts, a row is one item.
"""

from collections.abc import Sized
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Repeats = NDArray[np.float64] | None
"""A whole number above 0 for each row."""


def size(rows: Sized, counts: Repeats) -> int:
    return len(rows) if counts is None else int(counts.sum())


def where(rows: NDArray[np.bool_], counts: Repeats) -> int:
    """How many items the marked rows hold."""
    return int(np.count_nonzero(rows) if counts is None else counts[rows].sum())


def keep(counts: Repeats, rows: NDArray[Any] | slice) -> Repeats:
    return None if counts is None else counts[rows]


def times(values: NDArray[Any], counts: Repeats) -> NDArray[Any]:
    return values if counts is None else values * counts


def rows_of(items: ArrayLike, counts: Repeats) -> NDArray[np.int64]:
    """The row that holds each of these items, which are numbered from 0."""
    if counts is None:
        return np.asarray(items, np.int64)
    return np.asarray(np.searchsorted(counts.cumsum(), items, side="right"), np.int64)


def spaced(rows: NDArray[np.int64], counts: Repeats, most: int) -> NDArray[np.int64]:
    """Among these rows, those of at most so many items, evenly spaced. A row may recur."""
    own = keep(counts, rows)
    items = size(rows, own)
    return rows[rows_of(np.arange(0, items, items // most + 1), own)]


def quantile(values: NDArray[Any], counts: Repeats, share: float, lower: bool = False) -> float:
    """As NumPy's, with its method `linear` or `lower`."""
    if counts is None:
        return float(np.quantile(values, share, method="lower" if lower else "linear"))
    order, (place, part) = np.argsort(values), divmod(share * (counts.sum() - 1), 1)
    below, above = values[order[rows_of([place, place + (part > 0)], counts[order])]]
    return float(below if lower else np.quantile([below, above], part))

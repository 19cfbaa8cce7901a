"""Which of a table's first rows is its header. Exports often have a title above it."""

from collections.abc import Sequence
from statistics import median_high

from evalreport.data.tables.source import folded

WITHIN = 30


def best(rows: Sequence[list[str]], wanted: Sequence[str]) -> int:
    """The row with most of the wanted names, and then the first that is as full as the data."""
    filled = [sum(map(bool, cells)) for cells in rows]
    usual = median_high([count for count in filled if count] or [0])

    def fit(index: int) -> tuple[int, bool, bool, int]:
        # pandas leaves the header of its index empty.
        unnamed_index = 1 if rows[index][:1] == [""] else 0
        full = filled[index] + unnamed_index >= usual
        return found(rows[index], wanted), filled[index] > 1, full, -index

    return max(range(len(rows)), key=fit)


def found(cells: Sequence[str], wanted: Sequence[str]) -> int:
    return len(set(map(folded, wanted)).intersection(map(folded, cells)))

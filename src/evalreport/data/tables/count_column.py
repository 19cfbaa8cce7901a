"""`count`: how many identical items each row of a table stands for."""

import warnings
from dataclasses import replace

import numpy as np

from evalreport import limits
from evalreport.data.tables.source import SourceTable
from evalreport.errors import InputError, Problem, quote

_KEY = ("count",)
_ENOUGH_ROWS = 30
"""So many counts do not share a divisor by chance."""


def attached(sheet: SourceTable, column: str) -> SourceTable:
    """Without the rows that count 0, which are no items at all."""
    remedy = "A count is a whole number of items, 0 or more. For sampling weights, use 'weight'."
    counts = sheet.numbers(column, _KEY, remedy)
    sheet.refuse(np.isnan(counts), lambda row: f"this row has no count in {quote(column)}", remedy)
    sheet.refuse(counts < 0, lambda row: f"the count {counts[row]:.15g} is below 0", remedy)
    sheet.refuse(counts % 1 > 0, lambda row: f"the count {counts[row]} is not whole", remedy)
    if not counts.any():
        cause = f"every count in {quote(column)} is 0."
        raise InputError(Problem(cause, "Check that this is the right column.", key=_KEY))
    what, remedy = "the counts add up to {}", "Check that this is the right column."
    limits.check(int(counts.clip(max=1e18).sum()), limits.COUNTED, what, remedy, key=_KEY)
    return replace(sheet, counts=counts, count_column=column).keep(counts > 0)


def warn_of_repeats(sheet: SourceTable) -> None:
    if sheet.counts is None or len(sheet) < _ENOUGH_ROWS:
        return
    if (times := int(np.gcd.reduce(sheet.counts.astype(np.int64)))) > 1:
        warnings.warn(
            f"In {sheet.name}, every count is a multiple of {times:,}, as when a join repeats each "
            "item or a sample is scaled up. That can make the ranges too narrow. Count each item "
            "once.",
            stacklevel=1,
        )

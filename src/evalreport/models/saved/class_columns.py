"""Which column holds each class's scores, when the model's classes may not be the test set's."""

import re
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from evalreport.data.labels import Classes, canonical, refuse_typos
from evalreport.data.tables.source import SourceTable, folded
from evalreport.errors import InputError, Key, Problem, listing, quote

_HALF_PRECISION = 0.01
"""How far from 1 probabilities can add up after being computed in 16 bits."""
_ROWS_TRIED = 1000


def named(given: dict[str, str | None], classes: Classes, sheet: SourceTable) -> dict[str, str]:
    """The column of each of the model's classes, from the spec's `columns`."""
    refuse_typos(list(given), classes.labels, ("columns",))
    found = {name: column for name, column in given.items() if column}
    if len({folded(column) for column in found.values()}) < len(found):
        cause = "two classes have the same column."
        raise InputError(Problem(cause, "Give each its own.", key=("columns",)))
    listed, headers = set(map(canonical, given)), set(map(folded, sheet.headers))
    unlisted = [name for name in classes.names if canonical(name) not in listed]
    found |= {name: name for name in unlisted if folded(name) in headers}
    for name in (name for name in unlisted if name not in found):
        _refuse_if_overlooked(name, found, classes, sheet)
    return found


def _refuse_if_overlooked(
    name: str, found: dict[str, str], classes: Classes, sheet: SourceTable
) -> None:
    """A model may lack a class, but a slip in the spec must not count that class's items wrong."""
    cause = f"{sheet.name} has no column {quote(name)}, and 'columns' gives that class no other."
    remedy = f"Give its column there, or write '{name}: null' if the model lacks the class."
    known, used = set(map(canonical, classes.names)), set(map(folded, found.values()))
    word = re.compile(rf"(?<![^\W_]){re.escape(folded(name))}(?![^\W_])")
    likely = [h for h in sheet.headers if folded(h) not in used and word.search(folded(h))]
    if likely:
        remedy = f"Is it {listing(likely, 3)}? {remedy}"
    is_renamed = any(canonical(own) not in known for own in found)
    if likely or is_renamed or len(found) < 2 or left_out(sheet, list(found.values())):
        raise InputError(Problem(cause, remedy, key=("columns",)))


def left_out(sheet: SourceTable, columns: list[str]) -> list[str]:
    """The further columns with which these probabilities would add up to 1, if there are any."""
    sheet = sheet.keep(np.arange(len(sheet)) < _ROWS_TRIED)
    listed = np.array([sheet.numbers(column, ("columns",)) for column in columns]).T
    rest, used = 1 - listed.sum(axis=1), set(map(folded, columns))
    if not (rest > _slack(listed, len(columns))).any():
        return []
    found: list[str] = []
    for header in (header for header in sheet.headers if folded(header) not in used):
        with suppress(InputError):
            values = sheet.numbers(header, ())
            slack = _slack(listed, len(columns) + len(found) + 1)
            if (values > 0).any() and not ((values < 0) | (values > rest + slack)).any():
                found.append(header)
                rest = rest - values
    return [] if (abs(rest) > _slack(listed, len(columns) + len(found))).any() else found


def add_up_to_one(values: NDArray[np.float64]) -> bool:
    return not (abs(values.sum(axis=1) - 1) > _slack(values, values.shape[1])).any()


def _slack(values: NDArray[np.float64], count: int) -> float:
    """How far off a sum of `count` probabilities can be, if they are rounded as these are."""
    some = values[:_ROWS_TRIED]
    decimals = next((d for d in (2, 3) if not (abs(some - some.round(d)) > 1e-7).any()), 4)
    return max(count * 0.5 * 10.0**-decimals + 1e-9, _HALF_PRECISION)


def places(names: list[str], wanted: list[str], key: Key) -> list[int | None]:
    """Where each of `wanted` stands among the model's classes."""
    index = {canonical(name): place for place, name in enumerate(names)}
    if len(index) < len(names):
        raise InputError(Problem("a class is named twice.", "Name each once.", key=key))
    return [index.get(canonical(name)) for name in wanted]

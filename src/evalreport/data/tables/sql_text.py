"""What a query's text shows: whether its result can be the items that the spec takes it for.

A result that was cut short or merged looks like any other table, and gives a confident report.
"""

import re
import warnings
from collections.abc import Callable, Iterator

import numpy as np

from evalreport.data.tables import count_column
from evalreport.data.tables.source import SourceTable, folded
from evalreport.errors import InputError, Problem, quote
from evalreport.spec.dataset_settings import SqlSettings

Fault = tuple[str, str]
"""A cause and its remedy."""

QUOTED = r"""--[^\n]*|/\*.*?\*/|'(?:[^']|'')*'|"[^"]*"|`[^`]*`"""
"""Comments, and quoted texts and names."""
_LIMIT = re.compile(r"\b(?:limit(?: \d+ ?,)?|fetch (?:first|next)|select top) (\d+)")
_MERGES = re.compile(r"\b(group by|select distinct(?! on\b)|union(?! all\b))\b")
_COUNT = re.compile(r"\bcount ?\(")
_SUBTOTALS = re.compile(r"\bgroup by\b.*\b(rollup|cube|grouping sets)\b")
_SUMMARY = re.compile(r"\b(sum|avg|min|max|median) ?\(")
_OF_NO_GROUP = re.compile(r"\b(over|select)\b")
_AS_A_SUBQUERY = "If it is meant, write the query as SELECT * FROM (...) AS chosen."


def check(settings: SqlSettings, result: SourceTable, is_judged: Callable[[str], bool]) -> None:
    """Refuses what cannot be meant, and warns of what may not be.

    `is_judged` says whether a column holds the truth or a model's answers.
    """
    whole = " ".join(re.sub(QUOTED, " ", settings.query, flags=re.DOTALL).lower().split())
    outer, sizes = _outside_brackets(whole), {len(result)}
    if settings.count:
        faults = list(_miscounted(outer))
        for name, written in _selected(whole, outer, result).items():
            if folded(name) != folded(settings.count):
                faults += _summarised(name, written, is_judged(name))
        if faults:
            raise InputError(*(Problem(cause, remedy, key=("query",)) for cause, remedy in faults))
        sizes.add(count_column.attached(result, settings.count).items)
    elif not (settings.id or settings.image):
        _check_merging(whole, outer, settings, result)
    if reached := sizes & set(map(int, _LIMIT.findall(whole))):
        message = f"stops at its limit of {min(reached):,} rows, so the report covers only those."
        warnings.warn(f"{result.name} {message}", stacklevel=1)


def _check_merging(whole: str, outer: str, settings: SqlSettings, result: SourceTable) -> None:
    """Without `count`, a row that was made of several alike would count as one item."""
    remedy = "Select count(*) AS n and add 'count: n', or if each row is one item, name its 'id'."
    if not settings.weight and any(map(_COUNT.search, _selected(whole, outer, result).values())):
        cause = "the query counts rows, but each row that it gives would be taken as one item."
        raise InputError(Problem(cause, remedy, key=("query",)))
    if _MERGES.search(outer) or (_COUNT.search(whole) and "group by" in whole):
        message = "merges rows that are alike, and each row that it gives is taken as one item."
        warnings.warn(f"{result.name} {message} {remedy}", stacklevel=1)


def _outside_brackets(text: str) -> str:
    """The outermost query. All that stands in brackets is blanked, and the rest keeps its place."""
    depths = np.cumsum([(letter in "([") - (letter in ")]") for letter in text])
    return "".join("#" if depth else letter for letter, depth in zip(text, depths, strict=True))


def _miscounted(outer: str) -> Iterator[Fault]:
    if found := _SUBTOTALS.search(outer):
        cause = f"{found[1].upper()} adds rows of subtotals, which would count items again."
        yield cause, "Write a plain GROUP BY."
    if re.search(r"\bunion\b(?! all\b)", outer):
        yield "UNION drops a row that equals another, with its items.", "Write UNION ALL."
    if re.search(r"\bhaving\b", outer):
        cause = "HAVING leaves out whole rows of counts, such as those of the rarest scores."
        yield cause, f"Remove it, and choose the items with WHERE. {_AS_A_SUBQUERY}"


def _selected(whole: str, outer: str, result: SourceTable) -> dict[str, str]:
    """How each column of a GROUP BY is written, by its name. Empty if they cannot be matched."""
    found = re.search(r"\bselect\b(.*?)\bfrom\b.*\bgroup by\b", outer)
    if not found:
        return {}
    start, written = found.start(1), []
    for part in found[1].split(","):
        written.append(whole[start : start + len(part)])
        start += len(part) + 1
    is_matched = len(written) == len(result.headers)
    return dict(zip(result.headers, written, strict=True)) if is_matched else {}


def _summarised(name: str, written: str, is_judged: bool) -> Iterator[Fault]:
    found = _SUMMARY.search(written)
    if not found or _OF_NO_GROUP.search(written):
        return
    if "," in _outside_brackets(written[found.end() :]):  # SQLite's max(score, 0)
        return
    if is_judged:
        cause = f"{quote(name)} is the {found[1]}() of a row's items, and not each one's own."
        yield cause, "Group by it instead, rounded if need be."
    elif found[1] == "sum" and "/" not in written:
        cause = f"{quote(name)} is the sum() of a row's items, and each would get all of it."
        yield cause, "Group by it instead, or take its avg()."

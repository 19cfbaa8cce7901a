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
_COUNTS = re.compile(r"\bcount ?\(.*\bgroup by\b")
_SUBTOTALS = re.compile(r"\bgroup by\b.*\b(rollup|cube|grouping sets)\b")
_SUMMARY = re.compile(r"\b(sum|avg|min|max|median) ?\(")
_OF_NO_GROUP = re.compile(r"\b(over|select)\b")
_ROUNDS = re.compile(r"\b(round|floor|trunc|truncate|numeric|decimal) ?\(")
_BY_MAGNITUDE = re.compile(r"\b(log\d*|ln) ?\(")
_MOST_AT_THE_ENDS = 0.5
_AS_A_SUBQUERY = "If it is meant, write the query as SELECT * FROM (...) AS chosen."


def check(settings: SqlSettings, result: SourceTable, is_judged: Callable[[str], bool]) -> None:
    """`is_judged` says whether a column holds the truth or a model's answers."""
    whole = " ".join(re.sub(QUOTED, " ", settings.query, flags=re.DOTALL).lower().split())
    outer = _outside_brackets(whole)
    faults, counted = list(_cut_short(outer, result)), result
    if settings.count:
        counted = count_column.attached(result, settings.count)
        faults += _miscounted(outer)
        if (times := count_column.common_divisor(counted)) > 1 and not settings.group:
            faults.append(count_column.repeated(times))
        for name, written in _selected(whole, outer, result).items():
            if folded(name) != folded(settings.count):
                faults += _summarised(name, written, is_judged(name))
            if is_judged(name) and folded(name) not in map(folded, settings.label):
                faults += _rounded_away(name, written, counted)
    elif not (settings.id or settings.image):
        faults += _merged(outer)
    if faults:
        raise InputError(*(Problem(cause, remedy, key=("query",)) for cause, remedy in faults))
    # What a subquery does may well be meant.
    if _COUNTS.search(whole) and not (settings.count or settings.id or settings.image):
        warnings.warn(
            f"{result.name} counts rows, but each row that it gives is taken as one item. "
            "If that is not meant, name the column of counts under 'count'.",
            stacklevel=1,
        )
    if reached := _limits(whole) & {len(result), counted.items}:
        message = f"stops at its limit of {min(reached):,} rows, so the report covers only those."
        warnings.warn(f"{result.name} {message}", stacklevel=1)


def _outside_brackets(text: str) -> str:
    """The outermost query. All that stands in brackets is blanked, and the rest keeps its place."""
    depths = np.cumsum([(letter in "([") - (letter in ")]") for letter in text])
    return "".join("#" if depth else letter for letter, depth in zip(text, depths, strict=True))


def _limits(text: str) -> set[int]:
    return set(map(int, _LIMIT.findall(text)))


def _cut_short(outer: str, result: SourceTable) -> Iterator[Fault]:
    if len(result) in _limits(outer):
        cause = f"the query stops at its limit of {len(result):,} rows, and leaves out any others."
        yield cause, f"Remove the limit. {_AS_A_SUBQUERY}"


def _merged(outer: str) -> Iterator[Fault]:
    if found := _MERGES.search(outer):
        word = found[1].removeprefix("select ").upper()
        how = {
            "GROUP BY": "Select count(*) AS n, and add 'count: n'.",
            "DISTINCT": "Remove DISTINCT.",
            "UNION": "Write UNION ALL.",
        }
        cause = f"{word} makes one row of items that are alike, and it would count as one item."
        yield cause, f"{how[word]} If each row is one item, name the column that shows it as 'id'."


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


def _rounded_away(name: str, written: str, counted: SourceTable) -> Iterator[Fault]:
    """Where positives are rare most scores are tiny, and a few decimals lose their order."""
    is_rounded = _ROUNDS.search(written) and not _BY_MAGNITUDE.search(written)
    if not (is_rounded and counted.cells(name, ("query",)).dtype.is_float()):
        return
    scores = counted.numbers(name, ("query",))
    share = np.average(np.isin(scores, (0, 1)), weights=counted.counts)
    if share > _MOST_AT_THE_ENDS and np.nanmax(scores) <= 1 and np.nanmax(scores % 1) > 0:
        cause = f"rounded like this, {quote(name)} is 0 or 1 for {share:.0%} of the items."
        remedy = (
            "Keep significant digits and not decimals, or the model will seem worse than it is."
        )
        yield cause, f"{remedy} {_AS_A_SUBQUERY}"

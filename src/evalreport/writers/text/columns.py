"""Gives the figures in each column of a table the same number of decimals."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from statistics import median_low
from typing import Any, cast

from evalreport.document.blocks import Block, Blocks, Columns, Figure, Group, Part, Section, Summary
from evalreport.document.tables import Cell, Row, Table
from evalreport.document.text import Digits, Joined, Message, Number, Styled
from evalreport.writers.text import numbers
from evalreport.writers.text.numbers import Decimals


def evened(blocks: Blocks) -> Blocks:
    """Tables of whiskers that follow each other line up, and so read as one."""
    found: list[Block] = []
    for is_lined_up, run in groupby(blocks, lambda b: isinstance(b, Table) and b.look == "pairs"):
        alike = list(run)
        found += _tables(cast(list[Table], alike)) if is_lined_up else map(_block, alike)
    return found


def _block(block: Block) -> Block:
    match block:
        case Part() | Summary() | Section() | Group() | Figure():
            return replace(block, blocks=evened(block.blocks))
        case Columns(columns):
            return replace(block, columns=[replace(c, blocks=evened(c.blocks)) for c in columns])
        case Table():
            return _tables([block])[0]
    return block


def _tables(tables: list[Table]) -> list[Table]:
    columns: dict[int, list[Decimals]] = defaultdict(list)
    for row in (row for table in tables for body in table.bodies for row in body):
        for place, cell in _placed(row):
            if cell.numeric and (wanted := _wanted(cell.content)):
                columns[place] += wanted
    shared = {place: _shared(wanted) for place, wanted in columns.items()}
    if shared and tables[0].is_read_across:
        shared = dict.fromkeys(shared, max(shared.values()))

    def even(place: int, cell: Cell) -> Cell:
        if cell.numeric and _wanted(cell.content):
            return replace(cell, content=_with(shared[place], cell.content))
        return cell

    def line(row: Row) -> Row:
        return replace(row, cells=[even(place, cell) for place, cell in _placed(row)])

    return [replace(t, bodies=[list(map(line, body)) for body in t.bodies]) for t in tables]


def _placed(row: Row) -> Iterator[tuple[int, Cell]]:
    """Counted from the right, since a name that spans rows is missing from the left of some."""
    return zip(range(-len(row.cells), 0), row.cells, strict=True)


def _wanted(content: object) -> list[Decimals]:
    """Nothing for counts, p-values and settings, nor for large ratios and amounts in a unit."""
    match content:
        case Digits(metric, "value", goal) if abs(metric.known) < 10 and not metric.unit:
            return [numbers.decimals_of_estimate(metric, goal)]
        case Number(value, "measure") if abs(value) < 10:
            return [numbers.decimals_of_measure(value)]
        case Number(value, "percent"):
            return [numbers.decimals_of_percent(value)]
        case Styled(_, inner):
            return _wanted(inner)
        case Joined(parts) | Message(_, {"ends": list(parts)}):
            return [wanted for part in parts for wanted in _wanted(part)]
    return []


def _shared(wanted: list[Decimals]) -> int:
    """What most of the figures have by themselves, or more if one cannot do without."""
    return max(median_low(own.alone for own in wanted), *(own.fewest for own in wanted))


def _with(decimals: int, text: Any) -> Any:
    """A value and the limits of its range, all to so many decimals."""
    match text:
        case Digits(metric, "low" | "high", goal):
            return replace(text, decimals=max(decimals, numbers.decimals_of_limits(metric, goal)))
        case Digits() | Number(form="measure" | "percent"):
            return replace(text, decimals=decimals)
        case Styled(style, inner):
            return Styled(style, _with(decimals, inner))
        case Joined(parts, between):
            return Joined(_with(decimals, list(parts)), between)
        case Message(key, given):
            return Message(key, {name: _with(decimals, value) for name, value in given.items()})
        case list():
            return [_with(decimals, item) for item in text]
    return text

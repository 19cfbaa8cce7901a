"""Tables, and short ways to write their commonest cells."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from evalreport.document.blocks import Block, Blocks
from evalreport.document.text import Styled, Text

Width = Literal[
    "slim",
    "even",
    "ample",
    "model-wide",
    "ranged",
    "p",
    "verdict",
    "term",
    "meaning",
    "when",
    "read",
    "subject",
    "figures",
    "upright",
    "upright tall",
]
UPRIGHT: dict[Width | None, int] = {"upright": 19, "upright tall": 34}
"""Headers that read upwards, with their heights in millimetres."""
Tone = Literal[
    "quiet", "weaker", "right", "wrong", "shade-1", "shade-2", "shade-3", "counted", "among", "hash"
]


@dataclass(frozen=True)
class Cell:
    """One cell of a table."""

    content: Text | Block | Blocks = ""
    heads: Literal["col", "row", "colgroup", "rowgroup"] | None = None
    """What it is the header of, if it is one."""
    numeric: bool = False
    width: Width | None = None
    tone: Tone | None = None
    columns: int = 1
    rows: int = 1
    is_whisker: bool = False
    """It only draws what a neighbour says, so a narrow page or a screen reader may skip it."""
    label: Text = ""
    """The name of its column, for a phone. A header needs one only if it is a mere number."""


@dataclass(frozen=True)
class Row:
    """One row of a table. `over` heads groups of columns, and `part` breaks down the row above."""

    cells: Sequence[Cell]
    role: Literal["chosen", "quiet", "over", "part"] | None = None


@dataclass(frozen=True)
class Table(Block):
    """Rows of headers, then one or more groups of rows."""

    head: Sequence[Row]
    bodies: Sequence[Sequence[Row]]
    look: Literal[
        "plain",
        "key-figures",
        "key-figures stacked",
        "classes",
        "classes stacked",
        "pairs",
        "grouped",
        "stacked",
        "grouped stacked",
        "grouped ratios",
        "grouped stacked sites",
        "overview",
        "outcomes",
        "matrix",
        "matrix long",
        "cells",
        "panels",
        "square",
        "square dense",
        "prose",
        "facts",
        "flow",
        "compact",
        "compact sums",
    ] = "plain"
    whole: bool = False
    """Never split between pages. A table of fewer than eight rows never is."""
    is_read_across: bool = False
    """Its columns are compared with each other, so they all have the same decimals."""
    in_full: "Table | None" = None
    """If it shows only some rows: all of them, for the appendix and the workbook."""


def column(text: Text, width: Width | None = None) -> Cell:
    return Cell(text, heads="col", width=width)


def number_column(text: Text, width: Width | None = None) -> Cell:
    return Cell(text, heads="col", numeric=True, width=width)


def row_head(content: Text | Block) -> Cell:
    return Cell(content, heads="row")


def number(text: Text, tone: Tone | None = None) -> Cell:
    return Cell(text, numeric=True, tone=tone)


def group(name: Text, rows: Sequence[Row]) -> list[Row]:
    """Rows under one name, which stands in a column of its own beside them all."""
    head = Cell(Styled("name", name), heads="rowgroup", rows=len(rows))
    return [Row([head, *rows[0].cells], rows[0].role), *rows[1:]]

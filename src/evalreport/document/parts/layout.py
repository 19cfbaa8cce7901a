"""Ways to arrange blocks."""

import math
from collections.abc import Iterable, Sequence
from typing import TypeVar

from evalreport.document.blocks import Blocks, Column, Columns, Group, Paragraph
from evalreport.document.text import Styled, Text

T = TypeVar("T")


def those(*items: T | None) -> list[T]:
    """The items that are not None."""
    return [item for item in items if item is not None]


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def even_batches(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """As few batches as will do, of nearly equal size."""
    found, rest = [], items
    for remaining in range(math.ceil(len(items) / most), 0, -1):
        size = math.ceil(len(rest) / remaining)
        found.append(rest[:size])
        rest = rest[size:]
    return found


def halves(stacks: Iterable[Blocks]) -> Columns:
    return Columns([Column(blocks) for blocks in stacks], "halves")


def thirds(stacks: Iterable[Blocks]) -> Columns:
    return Columns([Column(blocks) for blocks in stacks], "thirds")


def beside(picture: Blocks, words: Blocks) -> Columns:
    """The words take the width that the picture leaves."""
    return Columns([Column(picture), Column(words, "rest")])


def on_one_page(blocks: Blocks, if_short: bool) -> Blocks:
    return [Group(blocks)] if if_short else blocks


def figure_title(text: Text) -> Paragraph:
    return Paragraph(Styled("bold", text), "figure-title")

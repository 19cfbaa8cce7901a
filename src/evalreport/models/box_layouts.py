"""The ways in which tools write a box and its score as five numbers."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from itertools import product
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from evalreport.spec.models.saved_boxes import BoxFormat, BoxUnits, ScorePosition

Numbers = NDArray[np.float64]
_WORDS = {
    "xyxy": "x1, y1, x2, y2",
    "yxyx": "y1, x1, y2, x2",
    "xywh": "left, top, width, height",
    "cxcywh": "centre x, centre y, width, height",
    "pixels": "pixels",
    "fractions": "fractions of the image's size",
    "last": "the box and then the score",
    "second": "the score and then the box",
}


@dataclass(frozen=True)
class Layout:
    """One such way. Its fields are the spec keys that choose it."""

    box_format: BoxFormat = "xyxy"
    box_units: BoxUnits = "pixels"
    score_position: ScorePosition = "last"

    def read(self, written: Numbers, sizes: Numbers) -> Numbers:
        """Rows of score, x1, y1, x2, y2 in pixels. `sizes` is that of each box's image."""
        if self.score_position == "second":
            written = np.roll(written, -1, axis=1)
        first, second, score = written[:, :2], written[:, 2:4], written[:, 4]
        if self.box_format == "yxyx":
            first, second = first[:, ::-1], second[:, ::-1]
        elif self.box_format == "xywh":
            second = first + second
        elif self.box_format == "cxcywh":
            first, second = first - second / 2, first + second / 2
        if self.box_units == "fractions":
            first, second = first * sizes, second * sizes
        return np.column_stack([score, first, second])

    def others(self, with_score_position: bool) -> Iterator["Layout"]:
        positions = get_args(ScorePosition) if with_score_position else [self.score_position]
        every = product(get_args(BoxFormat), get_args(BoxUnits), positions)
        return (Layout(*choice) for choice in every if Layout(*choice) != self)

    def changes_from(self, other: "Layout") -> dict[str, str]:
        keys = [part.name for part in fields(self)]
        return {k: getattr(self, k) for k in keys if getattr(self, k) != getattr(other, k)}


def in_words(changes: dict[str, str]) -> str:
    return ", as ".join(_WORDS[value] for value in changes.values())

"""YOLO's text files: one line per object, as a class number and fractions of the image's size."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from evalreport import text_files
from evalreport.errors import InputError, Problem, display, quote

NOT_LABELS = ("classes.txt", "labels.txt", "train.txt", "val.txt", "valid.txt", "test.txt")


class Line(NamedTuple):
    """One line of numbers. What they mean depends on the task, which the line does not say."""

    path: Path
    number: int
    text: str
    label: int
    values: list[float]
    """All that follows the class number."""

    def fault(self, cause: str, remedy: str) -> InputError:
        """`cause` follows the quoted line."""
        place = f"{display(self.path)}, line {self.number}"
        return InputError(Problem(f"{quote(self.text)} {cause}", remedy, place))


def lines(path: Path, form: str, encoding: str | None = None) -> Iterator[Line]:
    """`form` names the columns, for the message about a line that is not a class and numbers."""
    for number, text in enumerate(text_files.read(path, encoding).splitlines(), 1):
        if not text.strip():
            continue
        try:
            label, *values = map(float, text.split())
        except ValueError:
            label, values = math.nan, []
        is_sound = label.is_integer() and math.isfinite(sum(values))
        line = Line(path, number, text.strip(), int(label) if is_sound else 0, values)
        if not is_sound:
            raise line.fault(f"is not '{form}'.", "Correct the line.")
        yield line


def is_polygon(values: Sequence[float]) -> bool:
    return len(values) >= 6 and len(values) % 2 == 0


def around_polygon(points: Sequence[float]) -> list[float]:
    """The cx, cy, w, h of an outline or a rotated box, which is what a detector is judged on."""
    (left, *_, right), (top, *_, bottom) = sorted(points[::2]), sorted(points[1::2])
    return [(left + right) / 2, (top + bottom) / 2, right - left, bottom - top]


def corners(line: Line, box: Sequence[float], size: tuple[float, float]) -> list[float]:
    """From the line's cx, cy, w, h in fractions to x1, y1, x2, y2 in pixels."""
    x, y, width, height = box
    if min(x, y, max(width, height)) > 2:
        remedy = "YOLO boxes are fractions of the image's width and height."
        raise line.fault("seems to be in pixels.", remedy)
    image_width, image_height = size
    x1, x2 = (x - width / 2) * image_width, (x + width / 2) * image_width
    y1, y2 = (y - height / 2) * image_height, (y + height / 2) * image_height
    return [x1, y1, x2, y2]

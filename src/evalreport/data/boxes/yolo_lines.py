"""YOLO's text files: one line per box, as a class number and fractions of the image's size."""

import math
from collections.abc import Iterator
from pathlib import Path

from evalreport import text_files
from evalreport.errors import InputError, Problem, display, quote

NOT_LABELS = ("classes.txt", "labels.txt", "train.txt", "val.txt", "valid.txt", "test.txt")


def read_lines(
    path: Path, size: tuple[float, float], scored: bool, encoding: str | None = None
) -> Iterator[tuple[int, int, list[float]]]:
    """Each line's number, its class number, and x1, y1, x2, y2 followed by any score."""
    form = "class cx cy w h score" if scored else "class cx cy w h"
    expected = 5 if scored else 4
    image_width, image_height = size
    text = text_files.read(path, encoding)
    for number, line in enumerate(text.splitlines(), 1):
        if not line.strip():
            continue
        try:
            label, *values = map(float, line.split())
        except ValueError:
            label, values = 0.0, []
        is_polygon = len(values) >= 6 and len(values) % 2 == 0
        if is_polygon and not scored:
            values = _around_polygon(values)
        if len(values) != expected or not label.is_integer() or not math.isfinite(sum(values)):
            cause = f"{quote(line.strip())} is not '{form}'."
            raise InputError(Problem(cause, "Correct the line.", f"{display(path)}, line {number}"))
        x, y, width, height, *score = values
        if min(x, y, max(width, height)) > 2:
            cause = f"{quote(line.strip())} seems to be in pixels."
            remedy = "YOLO boxes are fractions of the image's width and height."
            raise InputError(Problem(cause, remedy, f"{display(path)}, line {number}"))
        x1, x2 = (x - width / 2) * image_width, (x + width / 2) * image_width
        y1, y2 = (y - height / 2) * image_height, (y + height / 2) * image_height
        yield number, int(label), [x1, y1, x2, y2, *score]


def _around_polygon(points: list[float]) -> list[float]:
    """Segmentation labels give an outline; its box is what a detector is judged on."""
    (left, *_, right), (top, *_, bottom) = sorted(points[::2]), sorted(points[1::2])
    return [(left + right) / 2, (top + bottom) / 2, right - left, bottom - top]

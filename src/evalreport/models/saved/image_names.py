"""Which of the dataset's images a file of detections means."""

from collections.abc import Callable

import numpy as np
import polars as pl
from numpy.typing import NDArray

from evalreport.data.detection import UNUSED, DetectionData
from evalreport.data.images import picture_files
from evalreport.errors import InputError, Problem, others, quote


def image_indices(
    written: pl.Series, scenes: DetectionData, place: Callable[[int], str], numbered: bool = False
) -> NDArray[np.int64]:
    """`numbered` says that the file gives COCO image ids, which then win over file names."""
    lookup, numbers = scenes.lookup, _numbers(scenes)
    found: dict[str, int | None] = {}
    for name in written.unique(maintain_order=True):
        parts = name.replace("\\", "/").split("/")
        tails = ["/".join(parts[start:]) for start in range(len(parts))]
        forms = [form for tail in tails for form in (tail, picture_files.stem(tail))]
        by_name = next((lookup[form] for form in forms if form in lookup), None)
        use_number = name in numbers and (numbered or by_name is None)
        found[name] = numbers[name] if use_number else by_name
    unknown = [name for name, index in found.items() if index is None]
    if unknown:
        name = unknown[0]
        fault = "fits several images of" if name in lookup else "is not in"
        cause = f"the image {quote(name)} {fault} the dataset{others(len(unknown))}."
        first = scenes.frames[0]
        example = first.number if numbered and first.number else first.id
        remedy = (
            f"Its images go by names like {quote(example)}. Check that the files belong together."
        )
        raise InputError(Problem(cause, remedy, place(written.eq(name).arg_true()[0])))
    return written.replace_strict(found, default=UNUSED, return_dtype=pl.Int64).to_numpy()


def _numbers(scenes: DetectionData) -> dict[str, int | None]:
    """COCO ids or, without them, what 000042.jpg becomes once a tool reads it as a number."""
    numbers: dict[str, int | None] = {}
    for index, frame in [*enumerate(scenes.frames), *((UNUSED, f) for f in scenes.unused)]:
        digits = picture_files.stem(frame.id.rpartition("/")[2]).replace("_", "")
        number = frame.number
        if not number and digits.isdecimal():
            number = str(int(digits))
        if number:
            numbers[number] = None if number in numbers else index
    return numbers

"""Detections as YOLO text files, one for each image.

A line holds the class, then a box, a box with keypoints or an outline, then the score, and then
the number of its track if the objects were tracked.
"""

import math
from collections import Counter
from pathlib import Path

import numpy as np
import polars as pl

from evalreport.data.boxes import yolo_lines
from evalreport.data.boxes.yolo_lines import Line
from evalreport.data.detection import UNUSED, DetectionData
from evalreport.data.images import picture_files
from evalreport.errors import InputError, Problem, display, quote
from evalreport.models.saved.image_names import Finder, Images
from evalreport.models.saved.written_boxes import Written
from evalreport.spec.models.saved_boxes import DetectionsSettings

_FORM = "class cx cy w h score"
_SAVE_SCORES = (
    "Have the detector save its confidences: save_conf=True in Ultralytics, --save-conf in YOLOv5."
)


def read(folder: Path, settings: DetectionsSettings, scenes: DetectionData) -> Written:
    paths = _files(folder)
    stems = [path.relative_to(folder).with_suffix("").as_posix() for path in paths]
    finder = Finder(scenes, settings.images_by)
    images = finder.find(pl.Series(stems, dtype=pl.String), lambda i: display(paths[i]))
    _refuse_two_files_for_one_image(paths, images, scenes)
    by_file = [list(yolo_lines.lines(path, _FORM, settings.encoding)) for path in paths]
    lines = [line for own in by_file for line in own]
    numbers = _numbers(lines, settings, scenes, display(folder))
    if settings.score_position is None:
        _refuse_tracks_as_scores(lines, [row[-1] for row in numbers])

    counts = list(map(len, by_file))
    otherwise = images.otherwise and (images.otherwise[0], np.repeat(images.otherwise[1], counts))
    lengths = {len(line.values) for line in lines}
    as_poses = None
    is_known = settings.kpt_shape or (lengths and min(lengths) - scenes.keypoint_values in (5, 6))
    if len(lengths) == 1 and min(lengths) > 6 and not is_known:
        as_poses = np.array(
            [[*line.values[:4], row[-1]] for line, row in zip(lines, numbers, strict=True)]
        )
    return Written(
        Images(np.repeat(images.indices, counts), otherwise),
        pl.Series([str(line.label) for line in lines], dtype=pl.String),
        np.array(numbers, np.float64).reshape(-1, 5),
        # YOLO and COCO count classes differently, so only a YOLO dataset names these.
        numbering=scenes.numbering if scenes.frames[0].number is None else {},
        as_poses=as_poses,
    )


def _files(folder: Path) -> list[Path]:
    """Those in the folder or else under it, as a run keeps them in `labels`."""

    def results(pattern: str) -> list[Path]:
        return sorted(
            path
            for path in folder.glob(pattern)
            if path.name not in yolo_lines.NOT_LABELS
            and not any(map(picture_files.is_hidden, path.relative_to(folder).parts))
        )

    return results("*.txt") or results("**/*.txt")


def _refuse_two_files_for_one_image(
    paths: list[Path], images: Images, scenes: DetectionData
) -> None:
    first: dict[int, Path] = {}
    for path, index in zip(paths, images.indices.tolist(), strict=True):
        if index != UNUSED and first.setdefault(index, path) != path:
            image = quote(scenes.frames[index].id)
            cause = f"{display(first[index])} and {display(path)} are both for the image {image}."
            raise InputError(Problem(cause, "Name the folder of one run.", key=("path",)))


def _numbers(
    lines: list[Line], settings: DetectionsSettings, scenes: DetectionData, folder: str
) -> list[list[float]]:
    keypoints = math.prod(settings.kpt_shape) if settings.kpt_shape else scenes.keypoint_values
    rows = [_five(line, keypoints, settings) for line in lines]
    if lines and sum(row is None for row in rows) > len(rows) / 2:
        which = "the lines have" if any(rows) or len(lines) == 1 else "every line has"
        cause = f"{which} a class and a shape but no score, as in {quote(lines[0].text)}."
        remedy = _SAVE_SCORES
        if len(lines[0].values) > 6 and not keypoints:
            remedy += " For a pose model that did, add 'kpt_shape' as in its data.yaml."
        raise InputError(Problem(cause, remedy, folder))
    numbers = []
    for line, row in zip(lines, rows, strict=True):
        if row is None:
            raise line.fault(f"is not '{_FORM}'.", "Correct the line.")
        x, y, width, height = row[1:] if settings.score_position == "second" else row[:4]
        if not settings.box_units and min(x, y, max(width, height)) > 2:
            remedy = (
                "YOLO boxes are fractions of the image's size. If not, add 'box_units: pixels'."
            )
            raise line.fault("seems to be in pixels.", remedy)
        numbers.append(row)
    return numbers


def _five(line: Line, keypoints: int, settings: DetectionsSettings) -> list[float] | None:
    """The line's box and score, or None if it has a shape and no score."""
    values = line.values
    if keypoints and len(values) - keypoints in (4, 5, 6):
        values = values[:4] + values[4 + keypoints :]
    elif settings.kpt_shape:
        cause = f"is not a class, a box, {keypoints} numbers for its keypoints and a score."
        raise line.fault(cause, "Check 'kpt_shape'.")
    if len(values) < 4:
        raise line.fault(f"is not '{_FORM}'.", "Correct the line.")
    if len(values) % 2 == 0:
        is_tracked = len(values) > 4 and values[-1].is_integer() and values[-1] >= 1 >= values[-2]
        if not is_tracked:
            return None
        values = values[:-1]
    if len(values) == 5:
        return values
    if settings.score_position == "second" or settings.box_format not in (None, "cxcywh"):
        raise line.fault("is an outline, and no box.", "Remove 'box_format' and 'score_position'.")
    return [*yolo_lines.around_polygon(values[:-1]), values[-1]]


def _refuse_tracks_as_scores(lines: list[Line], scores: list[float]) -> None:
    """Tracks are counted from 1, and an image holds each only once."""
    if not scores or min(scores) < 1 or max(scores) == 1 or not all(map(float.is_integer, scores)):
        return
    uses = Counter((line.path, score) for line, score in zip(lines, scores, strict=True))
    if max(uses.values()) == 1 and min(scores) == 1:
        cause = "ends in a whole number, as every line does. These are tracks and not scores."
        remedy = f"{_SAVE_SCORES} If they are scores after all, add 'score_position: last'."
        raise lines[0].fault(cause, remedy)

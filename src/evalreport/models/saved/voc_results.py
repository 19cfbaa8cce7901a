"""Detections as VOC result files, one for each class."""

import re
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from evalreport import text_files
from evalreport.data.detection import DetectionData
from evalreport.data.images import picture_files
from evalreport.errors import InputError, Problem, display, quote
from evalreport.models.saved.image_names import Finder
from evalreport.models.saved.written_boxes import Written
from evalreport.spec.models.saved_boxes import DetectionsSettings

_FILE = re.compile(r"(?:comp\d_)?(?:[0-9a-f-]{36}_)?(?:det_[a-z]+_)?(.+)")


def read(folder: Path, settings: DetectionsSettings, scenes: DetectionData) -> Written:
    paths = sorted(p for p in folder.glob("*.txt") if not picture_files.is_hidden(p.name))
    if not paths:
        cause = f"{display(folder)} holds no result files, such as comp4_det_test_person.txt."
        remedy = "Name the folder that does. For one file per image, add 'format: yolo'."
        raise InputError(Problem(cause, remedy, key=("path",)))
    if picture_files.stem(paths[0].stem) in scenes.lookup:
        cause = f"{paths[0].name} is named for an image, and VOC results have one file per class."
        raise InputError(Problem(cause, "For YOLO text files, add 'format: yolo'.", key=("path",)))
    able = [_FILE.sub(r"\1", path.stem) for path in paths]
    images, numbers, lines = zip(*(_file(path, settings.encoding) for path in paths), strict=True)
    file, line = np.repeat(np.arange(len(paths)), list(map(len, images))), pl.concat(lines)
    found = Finder(scenes, settings.images_by).find(
        pl.concat(images), lambda row: f"{display(paths[file[row]])}, line {line[row]}"
    )
    return Written(found, pl.Series(able).gather(file), np.concatenate(numbers), able=able)


def _file(path: Path, encoding: str | None) -> tuple[pl.Series, NDArray[np.float64], pl.Series]:
    """Each box's image, its corners and score, and its line number."""
    text = text_files.read(path, encoding)
    lines = pl.Series(text.splitlines(), dtype=pl.String).str.strip_chars()
    numbers = (lines != "").arg_true() + 1
    lines = lines.filter(lines != "")
    cells = lines.str.extract_groups(r"^(.+?)" + r"\s+(\S+)" * 5 + "$").struct.unnest()
    values = cells[:, 1:].cast(pl.Float64, strict=False).to_numpy().reshape(-1, 5)
    sound = np.isfinite(values).all(axis=1)
    if not sound.all():
        row = int(sound.argmin())
        cause = f"{quote(lines[row])} is not 'image score x1 y1 x2 y2'."
        place = f"{display(path)}, line {numbers[row]}"
        raise InputError(Problem(cause, "Correct the line.", place))
    return cells.to_series(0), np.roll(values, -1, axis=1), numbers

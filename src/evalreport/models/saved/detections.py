"""`detections`: boxes that were saved as VOC result files, COCO JSON, YOLO text or a table."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray
from typing_extensions import TypedDict

from evalreport import files, text_files
from evalreport.data.boxes.checked_json import Box, Number, read_checked
from evalreport.data.boxes.yolo_lines import NOT_LABELS, read_lines
from evalreport.data.classification import Source
from evalreport.data.detection import UNUSED, DetectionData
from evalreport.data.images import picture_files
from evalreport.data.tables.formats import read_sheet
from evalreport.errors import InputError, Problem, display, quote
from evalreport.models import class_names
from evalreport.models.class_names import Found
from evalreport.models.predictions import Details, Prepared, for_dataset
from evalreport.models.saved.image_names import image_indices
from evalreport.spec.models.saved_boxes import DetectionsSettings

_COLUMNS = ("image", "class", "score", "x1", "y1", "x2", "y2")
_VOC_FILE = re.compile(r"(?:comp\d_)?(?:[0-9a-f-]{36}_)?(?:det_[a-z]+_)?(.+)")


def prepare(settings: DetectionsSettings, scenes: DetectionData, dataset: str) -> Prepared:
    path = for_dataset(settings.path, dataset)
    class_names.check_map(settings.class_map, scenes)
    source = Source(path.resolve().name, files.sha256(path))
    kind = settings.format or _usual_format(path)
    if kind != "yolo" and not scenes.in_pixels:
        cause = f"these boxes are in pixels, and the image sizes of {quote(dataset)} are unknown."
        raise InputError(Problem(cause, "Give the dataset an 'image_dir'."))
    for key in ("sheet", "decimal"):
        if kind != "table" and getattr(settings, key):
            cause = f"{quote(key)} is for a table, and these are {kind} results."
            raise InputError(Problem(cause, "Remove it.", key=(key,)))
    found = _FORMATS[kind](path, settings, scenes)
    if settings.output_classes:
        names = {str(number): name for number, name in settings.output_classes.items()}
        found = replace(found, names=found.names.replace(names), able=[*names.values()])
    details: Details = {"file": source.name, "format": kind}
    detections = class_names.to_detections(found, settings.class_map, scenes)
    return lambda runtime: replace(detections, details=details, sources=[source])


def _usual_format(path: Path) -> str:
    if path.is_dir():
        return "voc"
    return "coco" if path.suffix.lower() == ".json" else "table"


def _table(path: Path, settings: DetectionsSettings, scenes: DetectionData) -> Found:
    sheet = read_sheet(path, settings, _COLUMNS, may_be_empty=True)
    image, names = (sheet.text(column, ("path",)) for column in _COLUMNS[:2])
    values = np.column_stack([sheet.numbers(column, ("path",)) for column in _COLUMNS[2:]])
    empty = np.column_stack([image.is_null(), names.is_null(), np.isnan(values)])
    # A row with an image and nothing else says that the image has no boxes.
    boxed = np.asarray(~empty[:, 1:].all(axis=1))
    sheet.refuse(
        empty.any(axis=1) & boxed,
        lambda row: f"this row has no value in {quote(_COLUMNS[empty[row].argmax()])}",
        "Fill it in, or remove the row.",
    )
    indices = image_indices(image.filter(boxed), scenes, sheet.keep(boxed).place)
    return Found(indices, names.filter(boxed), values[boxed])


def _text_files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        cause = f"{display(folder)} is one file, and this format is a folder of .txt files."
        raise InputError(Problem(cause, "Name its folder.", key=("path",)))
    return sorted(p for p in folder.glob("*.txt") if not picture_files.is_hidden(p.name))


def _voc(folder: Path, settings: DetectionsSettings, scenes: DetectionData) -> Found:
    paths = _text_files(folder)
    if not paths:
        cause = f"{display(folder)} holds no result files, such as comp4_det_test_person.txt."
        remedy = "Name the folder that does. For a file an image, add 'format: yolo'."
        raise InputError(Problem(cause, remedy, key=("path",)))
    if picture_files.stem(paths[0].stem) in scenes.lookup:
        cause = f"{paths[0].name} is named for an image, and VOC results have a file a class."
        raise InputError(Problem(cause, "For YOLO text files, add 'format: yolo'.", key=("path",)))
    able = [_VOC_FILE.sub(r"\1", path.stem) for path in paths]
    images, values = zip(
        *(_voc_file(path, settings.encoding, scenes) for path in paths), strict=True
    )
    names = pl.Series(able).gather(np.repeat(np.arange(len(able)), list(map(len, images))))
    # VOC counts pixels from 1 and includes both ends.
    return Found(np.concatenate(images), names, np.concatenate(values) - [0, 1, 1, 0, 0], able)


def _voc_file(
    path: Path, encoding: str | None, scenes: DetectionData
) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    text = text_files.read(path, encoding)
    lines = pl.Series(text.splitlines(), dtype=pl.String).str.strip_chars()
    numbers = (lines != "").arg_true() + 1
    lines = lines.filter(lines != "")

    def place(row: int) -> str:
        return f"{display(path)}, line {numbers[row]}"

    cells = lines.str.extract_groups(r"^(.+?)" + r"\s+(\S+)" * 5 + "$").struct.unnest()
    values = cells[:, 1:].cast(pl.Float64, strict=False).to_numpy().reshape(-1, 5)
    sound = np.isfinite(values).all(axis=1)
    if not sound.all():
        row = int(sound.argmin())
        cause = f"{quote(lines[row])} is not 'image score x1 y1 x2 y2'."
        raise InputError(Problem(cause, "Correct the line.", place(row)))
    return image_indices(cells.to_series(0), scenes, place), values


class _Result(TypedDict):
    """One box in a COCO results file."""

    image_id: int | str
    category_id: int | str
    bbox: Box
    score: Number


def _coco(path: Path, settings: DetectionsSettings, scenes: DetectionData) -> Found:
    remedy = "COCO results are a list of objects with image_id, category_id, bbox and score."
    results = read_checked(path, list[_Result], remedy, settings.encoding)
    boxes = np.fromiter(chain.from_iterable(r["bbox"] for r in results), np.float64)
    values = np.column_stack([[r["score"] for r in results], boxes.reshape(-1, 4)])
    values[:, 3:] += values[:, 1:3]  # From width and height to x2 and y2.
    image = _as_text([r["image_id"] for r in results])
    names = _as_text([r["category_id"] for r in results])
    indices = image_indices(
        image, scenes, lambda row: f"{display(path)}, entry {row + 1}", numbered=True
    )
    return Found(indices, _named(names, settings, scenes, yolo=False), values)


def _as_text(ids: list[int | str]) -> pl.Series:
    places = {value: place for place, value in enumerate(dict.fromkeys(ids))}
    rows = np.fromiter(map(places.__getitem__, ids), np.int64)
    return pl.Series(list(map(str, places)), dtype=pl.String).gather(rows)


def _yolo(folder: Path, settings: DetectionsSettings, scenes: DetectionData) -> Found:
    paths = [path for path in _text_files(folder) if path.name not in NOT_LABELS]
    stems = pl.Series([path.stem for path in paths], dtype=pl.String)
    rows = []
    for path, index in zip(
        paths, image_indices(stems, scenes, lambda i: display(paths[i])), strict=True
    ):
        if index != UNUSED:
            frame = scenes.frames[index]
            size = frame.size
            if not size and scenes.on_disk[index]:
                size = scenes.pictures.open(index).size
            if not size:
                cause = f"the size of the image {quote(frame.id)} is unknown."
                raise InputError(Problem(cause, "Add it to the annotations.", display(path)))
            lines = read_lines(path, size, scored=True, encoding=settings.encoding)
            rows += [(index, number, values[4], *values[:4]) for _, number, values in lines]
    table = np.array(rows, np.float64).reshape(-1, 7)
    image, number = table[:, :2].astype(np.int64).T
    return Found(
        image, _named(pl.Series(number).cast(pl.String), settings, scenes, yolo=True), table[:, 2:]
    )


def _named(
    numbers: pl.Series, settings: DetectionsSettings, scenes: DetectionData, yolo: bool
) -> pl.Series:
    """YOLO and COCO count classes differently, so only a dataset of the same format names them."""
    dataset_is_coco = scenes.frames[0].number is not None
    other_format = dataset_is_coco if yolo else not dataset_is_coco
    if settings.output_classes or other_format:
        return numbers
    own = {n: name for n, name in scenes.numbering.items() if n not in settings.class_map}
    return numbers.replace(own) if own else numbers


_FORMATS: dict[str, Callable[[Path, DetectionsSettings, DetectionData], Found]] = {
    "table": _table,
    "voc": _voc,
    "coco": _coco,
    "yolo": _yolo,
}

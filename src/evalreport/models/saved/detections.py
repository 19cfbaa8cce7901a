"""`detections`: boxes that were saved as VOC result files, COCO JSON, YOLO text or a table."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from evalreport import files
from evalreport.data.classification import Source
from evalreport.data.detection import DetectionData
from evalreport.data.tables import formats
from evalreport.errors import InputError, Problem, display, quote
from evalreport.models import box_layouts, class_names
from evalreport.models.box_layouts import Layout
from evalreport.models.class_names import Found
from evalreport.models.plausibility import boxes, placement
from evalreport.models.plausibility.placement import Rereading
from evalreport.models.predictions import Details, Prepared, for_dataset
from evalreport.models.saved import coco_results, voc_results, yolo_results
from evalreport.models.saved.image_names import Finder
from evalreport.models.saved.written_boxes import Written
from evalreport.spec.models.saved_boxes import DetectionsSettings

_COLUMNS = ("image", "class", "score", "x1", "y1", "x2", "y2")


@dataclass(frozen=True)
class _Format:
    """One format of detections: its reader, its usual layout, and the keys that only it takes."""

    read: Callable[[Path, DetectionsSettings, DetectionData], Written]
    layout: Layout
    own_keys: tuple[str, ...] = ()
    is_folder: bool = False


def prepare(settings: DetectionsSettings, scenes: DetectionData, dataset: str) -> Prepared:
    path = for_dataset(settings.path, dataset)
    class_names.check_map(settings.class_map, scenes)
    source = Source(path.resolve().name, files.sha256(path))
    kind = settings.format or _usual_format(path)
    _check_keys(settings, kind, path)
    chosen = {key.name: getattr(settings, key.name) for key in fields(Layout)}
    layout = replace(_FORMATS[kind].layout, **{k: v for k, v in chosen.items() if v})
    if layout.box_units == "pixels" and not scenes.in_pixels:
        cause = f"these boxes are in pixels, and the image sizes of {quote(dataset)} are unknown."
        raise InputError(Problem(cause, "Give the dataset an 'image_dir'."))
    written = _FORMATS[kind].read(path, settings, scenes)
    files.confirm(path, source.sha256)
    found = _found(written, layout, settings, scenes)
    if kind == "voc" and layout == Layout():
        # VOC results count pixels as their annotations do: from 1, and including both ends.
        found = replace(found, values=found.values - scenes.first_pixel * np.array([0, 1, 1, 0, 0]))
    if written.as_poses is not None:
        _refuse_poses_as_outlines(written.as_poses, found, layout, scenes)
    others = _rereadings(written, found, layout, kind == "yolo", scenes)
    detections = boxes.checked(found, settings.class_map, scenes, others)
    details: Details = {"file": source.name, "format": kind}
    return lambda runtime: replace(detections, details=details, sources=[source])


def _usual_format(path: Path) -> str:
    if path.is_dir():
        return "voc"
    return "coco" if formats.kind(path) == ".json" else "table"


def _check_keys(settings: DetectionsSettings, kind: str, path: Path) -> None:
    for other, own in _FORMATS.items():
        for key in own.own_keys:
            if kind != other and getattr(settings, key):
                cause = f"{quote(key)} is for the {other} format, and these are {kind} results."
                raise InputError(Problem(cause, "Remove it.", key=(key,)))
    if _FORMATS[kind].is_folder and not path.is_dir():
        cause = f"{display(path)} is one file, and this format is a folder of .txt files."
        raise InputError(Problem(cause, "Name its folder.", key=("path",)))


def _found(
    written: Written, layout: Layout, settings: DetectionsSettings, scenes: DetectionData
) -> Found:
    image = written.images.indices
    sizes = _sizes(image, scenes) if layout.box_units == "fractions" else np.ones(2)
    found = Found(image, written.classes, layout.read(written.numbers, sizes), written.able)
    if settings.output_classes:
        numbering = {str(number): name for number, name in settings.output_classes.items()}
        return replace(found, numbering=numbering, able=[*numbering.values()])
    numbering = {n: name for n, name in written.numbering.items() if n not in settings.class_map}
    return replace(found, numbering=numbering, is_assumed=written.is_assumed)


def _sizes(image: NDArray[np.int64], scenes: DetectionData) -> NDArray[np.float64]:
    """The size of each box's image. The last entry stands for unused images."""
    sizes = np.ones((len(scenes) + 1, 2))
    for index in np.unique(image[image >= 0]).tolist():
        frame = scenes.frames[index]
        if not frame.size and not scenes.on_disk[index]:
            cause = f"these boxes are fractions, and the size of {quote(frame.id)} is unknown."
            raise InputError(Problem(cause, "Add it to the annotations.", key=("path",)))
        sizes[index] = frame.size or scenes.pictures.open(index).size
    return sizes[image]


def _refuse_poses_as_outlines(
    as_poses: NDArray[np.float64], found: Found, layout: Layout, scenes: DetectionData
) -> None:
    """The box around an object's keypoints is near enough to its own to pass for a poor one."""
    other = Rereading(
        replace(found, values=layout.read(as_poses, placement.image_sizes(found, scenes))),
        "boxes with keypoints, and not as outlines",
        "Add 'kpt_shape' as in the model's data.yaml.",
    )
    placement.refuse_if_no_worse(found, other, scenes)


def _rereadings(
    written: Written, found: Found, layout: Layout, is_yolo: bool, scenes: DetectionData
) -> Iterator[Rereading]:
    sizes = placement.image_sizes(found, scenes)
    if written.images.otherwise:
        by, image = written.images.otherwise
        moved = replace(found, image=image)
        yield Rereading(
            replace(
                moved, values=layout.read(written.numbers, placement.image_sizes(moved, scenes))
            ),
            "giving each image's " + ("COCO id" if by == "id" else "file name as a number"),
            f"Set 'images_by: {by}'.",
        )
    for other in layout.others(with_score_position=is_yolo):
        changes = other.changes_from(layout)
        yield Rereading(
            replace(found, values=other.read(written.numbers, sizes)),
            box_layouts.in_words(changes),
            "Set " + " and ".join(f"'{key}: {value}'" for key, value in changes.items()) + ".",
        )


def _table(path: Path, settings: DetectionsSettings, scenes: DetectionData) -> Written:
    sheet = formats.read_sheet(path, settings, _COLUMNS, may_be_empty=True)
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
    images = Finder(scenes, settings.images_by).find(image.filter(boxed), sheet.keep(boxed).place)
    return Written(images, names.filter(boxed), np.roll(values[boxed], -1, axis=1))


_FORMATS = {
    "table": _Format(_table, Layout(), ("sheet", "decimal", "header")),
    "voc": _Format(voc_results.read, Layout(), is_folder=True),
    "coco": _Format(coco_results.read, Layout("xywh")),
    "yolo": _Format(
        yolo_results.read,
        Layout("cxcywh", "fractions"),
        ("score_position", "kpt_shape"),
        is_folder=True,
    ),
}

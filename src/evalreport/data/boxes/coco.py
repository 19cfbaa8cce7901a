"""`coco`: one annotation file, whose boxes are x, y, width, height."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import NotRequired

from typing_extensions import TypedDict

from evalreport import files
from evalreport.data.boxes.checked_json import Box, Number, read_checked
from evalreport.data.classification import Source
from evalreport.data.detection import Annotation, DetectionData, Frame, assemble, locate_images
from evalreport.errors import InputError, Problem, display, quote
from evalreport.spec.dataset_settings import CocoSettings

_LAYOUT = "A COCO annotation file holds lists of images, categories and annotations with boxes."


class _Image(TypedDict):
    """An entry of "images" in a COCO annotation file."""

    id: int | str
    file_name: NotRequired[str]
    width: NotRequired[Number | None]
    height: NotRequired[Number | None]


class _Category(TypedDict):
    """An entry of "categories": a class and its number."""

    id: int | str
    name: str | int


class _Annotation(TypedDict):
    """An entry of "annotations": one labelled object."""

    image_id: int | str
    category_id: int | str
    bbox: Box
    area: NotRequired[Number | None]
    iscrowd: NotRequired[bool | None]


class _File(TypedDict):
    """The parts of a COCO annotation file that are read."""

    images: list[_Image]
    categories: list[_Category]
    annotations: list[_Annotation]


def read(settings: CocoSettings) -> DetectionData:
    path = settings.path
    content = read_checked(path, _File, _LAYOUT)
    # The protocol breaks ties of score by image id.
    images = sorted(content["images"], key=lambda i: (isinstance(i["id"], str), i["id"]))
    numbers = [str(image["id"]) for image in images]
    ids = [i.get("file_name", "").replace("\\", "/") or str(i["id"]) for i in images]
    for kind, values in (("id", numbers), ("file_name", ids)):
        if len(set(values)) < len(values):
            value, count = Counter(values).most_common(1)[0]
            cause = f"{count} images have the {kind} {quote(value)}."
            raise InputError(Problem(cause, "Give each its own.", display(path)))
    paths: list[Path | None] = [None] * len(ids)
    if settings.image_dir:
        paths = [*locate_images(settings.image_dir, ids)]
    frames = list(map(Frame, ids, paths, map(_size, images), numbers))

    index = {number: i for i, number in enumerate(numbers)}
    names = {str(c["id"]): str(c["name"]).strip() for c in content["categories"]}
    annotations = []
    for position, entry in enumerate(content["annotations"]):
        image, category = str(entry["image_id"]), str(entry["category_id"])
        if image not in index or category not in names:
            field, value = ("image", image) if image not in index else ("category", category)
            cause = f"annotations[{position}] has the {field}_id {value}, and no {field} has it."
            raise InputError(Problem(cause, "Export the annotations again.", display(path)))
        x, y, width, height = entry["bbox"]
        box, crowd = (x, y, x + width, y + height), bool(entry.get("iscrowd"))
        annotations.append(
            Annotation(index[image], names[category], box, False, crowd, entry.get("area"))
        )
    source = Source(path.name, files.sha256(path))
    return replace(
        assemble(settings, frames, annotations, [*names.values()], source), numbering=names
    )


def _size(image: _Image) -> tuple[float, float] | None:
    width, height = image.get("width"), image.get("height")
    return (width, height) if width and height else None

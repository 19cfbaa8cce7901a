"""`cvat`: the annotations.xml that CVAT exports in its own format for images."""

import hashlib
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from evalreport.data.boxes import orientation, shapes, splits, xml_files
from evalreport.data.classification import Source
from evalreport.data.detection import Annotation, DetectionData, Frame, assemble, locate_images
from evalreport.errors import InputError, Problem, display, quote
from evalreport.spec.dataset_settings import CvatSettings

FILE = "annotations.xml"
ROOT = "annotations"
_NUMBERS = {
    "box": ("xtl", "ytl", "xbr", "ybr"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "mask": ("left", "top", "width", "height"),
    "polygon": ("points",),
}
"""The shapes that enclose an object. Lines, points, skeletons, cuboids and tags do not."""


def read(settings: CvatSettings) -> DetectionData:
    file = settings.path / FILE if settings.path.is_dir() else settings.path
    tree, content = xml_files.read(file)
    _check_kind(tree, file)
    subsets: dict[str, list[Element]] = {}
    for image in tree.findall("image"):
        subsets.setdefault(image.get("subset") or _task_subset(tree, file), []).append(image)
    split = splits.choose(settings.split, subsets, file, "subset") if subsets else "default"
    images = subsets.get(split, [])
    frames = _frames(images, settings.image_dir or _image_folder(file, split), file)

    annotations: list[Annotation] = []
    left_out = []
    for index, image in enumerate(images):
        drawn = []
        for shape in image:
            name = shape.get("label", "").strip()
            if shape.tag not in _NUMBERS:
                left_out.append(name)
            elif name and (box := _box(shape)):
                drawn.append((shape, Annotation(index, name, box)))
            else:
                cause = (
                    f"a <{shape.tag}> of the image {quote(frames[index].id)} lacks its label, "
                    f"or numbers for {', '.join(_NUMBERS[shape.tag])}."
                )
                raise InputError(Problem(cause, xml_files.MEND, display(file)))
        annotations += _objects(drawn)
    frames, remarks = orientation.settle(settings, frames, annotations)
    remarks["shapes_left_out"] = len(left_out)
    if splits.is_training(split):
        remarks["training_images"] = len(frames)
    names = [name for name in _declared(tree) if name not in left_out]
    names += sorted({annotation.name for annotation in annotations} - set(names))
    source = Source(file.name, hashlib.sha256(content).hexdigest())
    scenes = assemble(settings, frames, annotations, names, source, remarks)
    return replace(scenes, split=None if list(subsets) == ["default"] else split)


def _check_kind(tree: Element, file: Path) -> None:
    if tree.tag != ROOT:
        cause = f"this is not CVAT's XML: it starts with <{tree.tag}>."
        remedy = "For Pascal VOC files, use 'type: voc' and name their folder."
        raise InputError(Problem(cause, remedy, display(file)))
    if tree.find("track") is not None:
        cause = "this holds tracks through a video, and not the boxes of each image."
        remedy = "Export it again in the format 'CVAT for images', or as COCO, VOC or YOLO."
        raise InputError(Problem(cause, remedy, display(file)))


def _task_subset(tree: Element, file: Path) -> str:
    """Only a project's export names a subset for each image. Datumaro names the file after it."""
    by_name = file.stem if splits.is_usual(file.stem) else "default"
    return (tree.findtext("meta/*/subset") or "").strip() or by_name


def _image_folder(file: Path, subset: str) -> Path | None:
    places = (file.parent / "images" / subset, file.parent / "images")
    return next((place for place in places if place.is_dir()), None)


def _frames(images: list[Element], folder: Path | None, file: Path) -> list[Frame]:
    ids = [image.get("name", "").replace("\\", "/") for image in images]
    for name, count in Counter(ids).most_common(1):
        if count > 1:
            cause = f"{count} images have the name {quote(name)}."
            remedy = "Export each task by itself, or give each image a name of its own."
            raise InputError(Problem(cause, remedy, display(file)))
    paths = locate_images(folder, ids) if folder else [None] * len(ids)
    sizes = [xml_files.size(image.get("width"), image.get("height")) for image in images]
    return list(map(Frame, ids, paths, sizes))


def _declared(tree: Element) -> list[str]:
    """The labels that a box may have. A skeleton's points are labels too, with a parent."""
    return [
        label.findtext("name", "").strip()
        for label in tree.findall("meta/*/labels/label")
        if label.findtext("type", "any") in ("any", "rectangle", *_NUMBERS)
        and not label.findtext("parent")
    ]


def _objects(drawn: list[tuple[Element, Annotation]]) -> Iterator[Annotation]:
    """Grouped outlines of one class are parts of one object, as in CVAT's export as COCO."""
    groups: dict[object, list[tuple[Element, Annotation]]] = {}
    for shape, annotation in drawn:
        group = shape.get("group_id", "0")
        key = shape if group == "0" else (group, annotation.name)
        groups.setdefault(key, []).append((shape, annotation))
    for parts in groups.values():
        if boxes := [annotation for shape, annotation in parts if shape.tag == "box"]:
            yield from boxes
        else:
            x1, y1, x2, y2 = zip(*(annotation.box for _, annotation in parts), strict=True)
            yield parts[0][1]._replace(box=(min(x1), min(y1), max(x2), max(y2)))


def _box(shape: Element) -> Sequence[float] | None:
    written = ",".join(shape.get(key, "") for key in _NUMBERS[shape.tag])
    values = list(map(xml_files.number, re.split("[,;]", written)))
    if not math.isfinite(sum(values)):
        return None
    if shape.tag == "polygon":
        xs, ys = values[::2], values[1::2]
        return (min(xs), min(ys), max(xs), max(ys)) if len(xs) == len(ys) else None
    if len(values) != 4:
        return None
    x, y, across, down = values
    if shape.tag == "mask":
        return (x, y, x + across, y + down)
    degrees = shapes.angle(shape.get("rotation"))
    if shape.tag == "ellipse":
        return shapes.around_ellipse(x, y, across, down, degrees)
    return shapes.around_rectangle(values, degrees)

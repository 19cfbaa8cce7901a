"""`voc`: one XML file per image, as Pascal VOC, labelImg, Roboflow, CVAT and Label Studio write."""

import hashlib
import math
import warnings
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element

from evalreport import files
from evalreport.data.boxes import orientation, shapes, voc_layout, xml_files
from evalreport.data.boxes.voc_layout import Layout
from evalreport.data.classification import Source
from evalreport.data.detection import Annotation, DetectionData, Frame, assemble, locate_images
from evalreport.data.download import Archive
from evalreport.data.images import picture_files
from evalreport.data.labels import canonical
from evalreport.errors import InputError, Problem, display, quote
from evalreport.spec.dataset_settings import VocSettings

OFFICIAL = Archive(
    "https://thor.robots.ox.ac.uk/pascal/VOC/voc2012/VOCtrainval_11-May-2012.tar",
    "6cd6e144f989b92b3379bac3b3de84fd",
    "md5",
)
_CORNERS = ("xmin", "ymin", "xmax", "ymax")
_FLAGS = {"": False, "0": False, "false": False, "unspecified": False, "1": True, "true": True}


def archive_needed(settings: VocSettings) -> Archive | None:
    if not settings.download or voc_layout.annotation_folders(settings.path, settings.download):
        return None
    return OFFICIAL.or_mirror(settings.download)


def read(settings: VocSettings) -> DetectionData:
    with files.reading(settings.path):
        layout = voc_layout.find(settings)
    paths = locate_images(layout.images, layout.ids)
    frames, annotations, conventions, digest = [], [], set(), hashlib.sha256()
    for index, (image_id, image) in enumerate(zip(layout.ids, paths, strict=True)):
        size = None
        if file := layout.files.get(image_id):
            tree, content = _parse(file)
            digest.update(content)
            size = xml_files.size(tree.findtext("size/width"), tree.findtext("size/height"))
            conventions.add(_writers_first_pixel(tree))
            # Only an object's own children: its <part> elements have names and boxes too.
            annotations += [_object(index, element, file) for element in tree.findall("object")]
        frames.append(Frame(image_id, image, size))

    first_pixel = settings.first_pixel
    if first_pixel is None:
        first_pixel = _first_pixel(layout, conventions, annotations)
    annotations = [_continuous(a, first_pixel) for a in annotations]
    if settings.difficult == "count":
        annotations = [a._replace(difficult=False) for a in annotations]
    frames, remarks = orientation.settle(settings, frames, annotations)
    outside, unlabelled = sorted(layout.files.keys() - layout.ids), _unlabelled(layout, paths)
    remarks |= layout.remarks
    remarks["images_left_out"] = len(unlabelled)
    remarks["no_label_file"] = len(set(layout.ids) - layout.files.keys())

    names = sorted(dict.fromkeys(a.name for a in annotations), key=canonical)
    place = layout.annotations.relative_to(layout.root).parts
    source = Source("/".join([layout.root.resolve().name, *place]), digest.hexdigest())
    classes = names or settings.classes or []
    scenes = assemble(settings, frames, annotations, classes, source, remarks)
    unused = scenes.unused + [Frame(image_id, None, None) for image_id in outside + unlabelled]
    return replace(scenes, split=layout.split, unused=unused, first_pixel=first_pixel)


def _unlabelled(layout: Layout, labelled: list[Path]) -> list[str]:
    """Images without an XML file. They may hold nothing, or nobody may have looked at them."""
    if layout.is_listed:
        return []
    taken = set(labelled)
    found = [
        name for name in picture_files.find(layout.images) if layout.images / name not in taken
    ]
    if layout.split and layout.images.name != layout.split:
        # One folder holds the images of every split.
        others = {Path(i).name for i in voc_layout.xml_files(layout.annotations.parent)}
        found = [name for name in found if Path(name).stem not in others]
    return sorted(set(map(picture_files.stem, found)) - layout.files.keys())


def _parse(file: Path) -> tuple[Element, bytes]:
    tree, content = xml_files.read(file)
    if tree.tag != "annotation":
        cause = f"this is not a VOC annotation: it starts with <{tree.tag}>."
        raise InputError(Problem(cause, xml_files.MEND, display(file)))
    return tree, content


def _writers_first_pixel(tree: Element) -> int | None:
    """None if the file does not show which tool wrote it. labelImg and CVAT write 'Unknown'."""
    database = tree.findtext("source/database", "").strip()
    if database == "Unknown" or tree.findtext("owner/name") == "Label Studio":
        return 0
    return 1 if database.startswith(("The VOC", "roboflow")) else None


def _first_pixel(
    layout: Layout, conventions: set[int | None], annotations: list[Annotation]
) -> int:
    if 1 in conventions:
        return 1
    corners = [corner for annotation in annotations for corner in annotation.box]
    if 0 in conventions or layout.is_from_cvat or 0 in corners:
        return 0
    if any(corner % 1 for corner in corners):
        warnings.warn(
            f"{display(layout.annotations)} has fractional corners, which were counted from 1 as "
            "in Pascal VOC. Set 'first_pixel' to 0 if they count from 0, or else to 1.",
            stacklevel=1,
        )
    return 1


def _continuous(annotation: Annotation, first_pixel: int) -> Annotation:
    """Counting from 1 includes both ends, so only the lesser of each pair moves."""
    box = list(annotation.box)
    for start, end in ((0, 2), (1, 3)):
        box[start if box[start] <= box[end] else end] -= first_pixel
    return annotation._replace(box=box)


def _object(image: int, element: Element, file: Path) -> Annotation:
    def fault(cause: str) -> InputError:
        return InputError(Problem(cause, xml_files.MEND, display(file)))

    name, box = element.findtext("name", "").strip(), element.find("bndbox")
    if not name or box is None:
        raise fault(f"an object has no {'<bndbox>' if name else '<name>'}.")
    corners = [xml_files.number(box.findtext(corner)) for corner in _CORNERS]
    for corner, value in zip(_CORNERS, corners, strict=True):
        if not math.isfinite(value):
            raise fault(
                f"<{corner}> of a {quote(name)} is {quote(box.findtext(corner, ''))}, not a number."
            )
    difficult = element.findtext("difficult", "").strip().lower()
    if difficult not in _FLAGS:
        raise fault(f"<difficult> of a {quote(name)} is {quote(difficult)}, not 0 or 1.")
    rotation = shapes.angle(element.findtext("attributes/attribute[name='rotation']/value"))
    return Annotation(image, name, shapes.around_rectangle(corners, rotation), _FLAGS[difficult])

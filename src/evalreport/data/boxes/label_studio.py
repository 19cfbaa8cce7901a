"""What Label Studio's COCO export gets wrong, put right."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NotRequired

from typing_extensions import TypedDict

from evalreport.data.boxes import orientation
from evalreport.data.boxes.checked_json import read_checked
from evalreport.data.detection import Annotation, Frame, Remark
from evalreport.spec.dataset_settings import CocoSettings

REPEATED_IMAGE = (
    "Label Studio writes an image once for each person who labelled it. "
    "Keep one annotation for each task, and export again."
)


class _Shape(TypedDict):
    """What shows an entry of "annotations" to be an outline or keypoints, and not a rectangle."""

    segmentation: NotRequired[Any]
    keypoints: NotRequired[Any]


class _Shapes(TypedDict):
    """The annotations, in the order that the COCO reader has them."""

    annotations: list[_Shape]


def settle(
    settings: CocoSettings, frames: list[Frame], annotations: list[Annotation]
) -> tuple[list[Frame], list[Annotation], dict[Remark, int]]:
    """Boxes are on the upright photo, although the file states the stored size."""
    shapes = read_checked(settings.path, _Shapes, "Export the annotations again.")["annotations"]
    # All of an image's keypoints are written as one more object, of a class made up for them.
    objects = [(a, s) for a, s in zip(annotations, shapes, strict=True) if "keypoints" not in s]
    # The photos in the export show which are turned, even if the report is to use none of them.
    exported = [replace(f, path=f.path or _beside(settings.path, f.id)) for f in frames]
    settled, remarks = orientation.settle(settings, exported, [a for a, _ in objects], True)
    remarks["shapes_left_out"] = len(annotations) - len(objects)

    annotations = []
    for annotation, shape in objects:
        stated, real = frames[annotation.image].size, settled[annotation.image].size
        if shape.get("segmentation") and stated and real and stated != real:
            annotation = annotation._replace(box=_rescaled(annotation.box, stated, real))
        annotations.append(annotation)
    frames = [replace(new, path=old.path) for old, new in zip(frames, settled, strict=True)]
    return frames, annotations, remarks


def _beside(file: Path, image: str) -> Path:
    return file.parent / "images" / image.rpartition("/")[2]


def _rescaled(
    box: Sequence[float], stated: orientation.Size, real: orientation.Size
) -> list[float]:
    """An outline, unlike a rectangle, is turned from percentages to pixels by the stated size."""
    return [corner * real[i % 2] / stated[i % 2] for i, corner in enumerate(box)]

"""From a detector's own boxes and class names to the dataset's."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np
import polars as pl
import yaml
from numpy.typing import NDArray

from evalreport.data.detection import DetectionData
from evalreport.data.labels import canonical
from evalreport.errors import InputError, Problem, listing, quote, suggest
from evalreport.inference.runner import Output
from evalreport.models.predictions import Detections

_COCO_AND_VOC = {
    "airplane": "aeroplane",
    "motorcycle": "motorbike",
    "couch": "sofa",
    "potted plant": "pottedplant",
    "dining table": "diningtable",
    "tv": "tvmonitor",
}
_SYNONYMS = _COCO_AND_VOC | {voc: coco for coco, voc in _COCO_AND_VOC.items()}
_FOREIGN = -1


@dataclass(frozen=True)
class Found:
    """Boxes under the detector's own class names or numbers. `values` is score, x1, y1, x2, y2."""

    image: NDArray[np.int64]
    names: pl.Series
    values: NDArray[np.float64]
    able: Sequence[str] | None = None
    """Every class that it can report, if that is known."""
    numbering: dict[str, str] = field(default_factory=dict)
    """The name of each class number among `names`."""
    is_assumed: bool = False
    """Only a tool's habit stands behind `numbering`, so the boxes must bear it out."""
    named_by: Literal["output_classes", "class_map"] = "output_classes"
    """The key with which the user would name this detector's class numbers."""

    @cached_property
    def classes(self) -> list[str]:
        return self.names.unique(maintain_order=True).to_list()

    @classmethod
    def of(cls, outputs: list[Output]) -> "Found":
        return cls(
            np.repeat(np.arange(len(outputs)), [len(output.names) for output in outputs]),
            pl.Series(np.concatenate([output.names for output in outputs]), dtype=pl.String),
            np.concatenate([output.values for output in outputs]),
            named_by="class_map",
        )


def check_map(class_map: dict[str, str], scenes: DetectionData) -> None:
    for theirs, ours in class_map.items():
        if canonical(ours) not in map(canonical, scenes.names):
            cause = f"the dataset has no class {quote(ours)}."
            remedy = suggest(ours, scenes.names, "classes")
            raise InputError(Problem(cause, remedy, key=("class_map", theirs)))


def reportable(able: Sequence[str], class_map: dict[str, str], scenes: DetectionData) -> list[int]:
    """The evaluated classes among those that a detector can report."""
    for theirs in class_map:
        if canonical(theirs) not in map(canonical, able):
            cause = f"the model has no class {quote(theirs)}."
            remedy = suggest(theirs, able, "model's classes")
            raise InputError(Problem(cause, remedy, key=("class_map", theirs)))
    known = set(labels(able, {}, class_map, scenes).values())
    if not known.intersection(scenes.evaluated):
        raise _nothing_in_common(able, scenes, "class_map")
    return [label for label in scenes.evaluated if label in known]


def to_detections(found: Found, class_map: dict[str, str], scenes: DetectionData) -> Detections:
    read = labels(found.classes, found.numbering, class_map, scenes)
    names = {own: found.numbering.get(own, own) for own in found.classes}
    if (
        names
        and set(read.values()) == {_FOREIGN}
        and not set(names.values()) & {*(found.able or ())}
    ):
        raise _nothing_in_common([*names.values()], scenes, found.named_by)
    label = found.names.replace_strict(read, default=_FOREIGN, return_dtype=pl.Int64).to_numpy()
    used = found.image >= 0
    kept = used & np.isin(label, scenes.evaluated)
    unmatched = found.names.filter(used & (label == _FOREIGN)).replace(names)
    counts = zip(unmatched.unique(maintain_order=True), unmatched.unique_counts(), strict=True)
    expected = {*found.able, *found.numbering.values()} if found.able else set()
    left_out = {
        "boxes_on_other_images": int((~used).sum()),
        "boxes_of_other_classes": int((used & ~kept).sum()),
    }
    return Detections(
        image=found.image[kept],
        label=label[kept],
        score=found.values[kept, 0],
        boxes=found.values[kept, 1:],
        outputs=reportable(found.able, class_map, scenes) if found.able else scenes.evaluated,
        foreign={name: count for name, count in counts if name not in expected},
        lowest=float(found.values[:, 0].min()) if names else None,
        left_out={why: count for why, count in left_out.items() if count},
    )


def labels(
    classes: Iterable[str],
    numbering: dict[str, str],
    class_map: dict[str, str],
    scenes: DetectionData,
) -> dict[str, int]:
    """The dataset's class for each of a detector's, or a negative number if it has none."""
    ours = {canonical(name): index for index, name in enumerate(scenes.names)}
    renamed = {canonical(theirs): canonical(name) for theirs, name in class_map.items()}

    def label(form: str) -> int:
        forms = (renamed.get(form, ""), form, _SYNONYMS.get(form, ""))
        return next((ours[known] for known in forms if known in ours), _FOREIGN)

    return {own: label(canonical(numbering.get(own, own))) for own in classes}


def as_setting(key: str, numbering: dict[str, str]) -> str:
    """A line to paste into the spec."""
    value: object = {int(n) if n.isdecimal() else n: name for n, name in numbering.items()}
    if key == "output_classes" and list(numbering) == list(map(str, range(len(numbering)))):
        value = list(numbering.values())
    text = yaml.safe_dump(
        value, default_flow_style=True, allow_unicode=True, sort_keys=False, width=math.inf
    )
    return f"{key}: {text.strip()}"


def _nothing_in_common(theirs: Sequence[str], scenes: DetectionData, named_by: str) -> InputError:
    wanted = [scenes.names[label] for label in scenes.evaluated]
    cause = (
        f"the model reports {listing(theirs, 6)}, and the classes to find are {listing(wanted, 6)}."
    )
    remedy = "Say which is which in 'class_map', from the model's name to the dataset's."
    if named_by == "output_classes" and all(map(str.isdecimal, theirs)):
        remedy = "Give 'output_classes' the name of each number, from the model's list of classes."
    return InputError(Problem(cause, remedy))

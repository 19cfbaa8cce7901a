"""From a detector's own boxes and class names to the dataset's."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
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
    """Boxes under the detector's own class names. `values` is score, x1, y1, x2, y2."""

    image: NDArray[np.int64]
    names: pl.Series
    values: NDArray[np.float64]
    able: Sequence[str] | None = None
    """Every class that it can report, if that is known."""

    @classmethod
    def of(cls, outputs: list[Output]) -> "Found":
        return cls(
            np.repeat(np.arange(len(outputs)), [len(output.names) for output in outputs]),
            pl.Series(np.concatenate([output.names for output in outputs]), dtype=pl.String),
            np.concatenate([output.values for output in outputs]),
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
    labels = set(_labels(able, class_map, scenes).values())
    if not labels.intersection(scenes.evaluated):
        raise _nothing_in_common(able, scenes)
    return [label for label in scenes.evaluated if label in labels]


def to_detections(found: Found, class_map: dict[str, str], scenes: DetectionData) -> Detections:
    used = found.names.unique(maintain_order=True).to_list()
    labels = _labels(used, class_map, scenes)
    foreign = {}
    if found.able is None:
        if used and set(labels.values()) == {_FOREIGN}:
            raise _nothing_in_common(used, scenes)
        counts = zip(used, found.names.unique_counts(), strict=True)
        foreign = {name: count for name, count in counts if labels[name] == _FOREIGN}
    label = found.names.replace_strict(labels, default=_FOREIGN, return_dtype=pl.Int64).to_numpy()
    kept = (found.image >= 0) & np.isin(label, scenes.evaluated)
    return Detections(
        image=found.image[kept],
        label=label[kept],
        score=found.values[kept, 0],
        boxes=found.values[kept, 1:],
        outputs=reportable(found.able, class_map, scenes) if found.able else scenes.evaluated,
        foreign=foreign,
        lowest=float(found.values[:, 0].min()) if used else None,
    )


def _labels(
    names: Iterable[str], class_map: dict[str, str], scenes: DetectionData
) -> dict[str, int]:
    ours = {canonical(name): index for index, name in enumerate(scenes.names)}
    renamed = {canonical(theirs): canonical(name) for theirs, name in class_map.items()}

    def label(form: str) -> int:
        forms = (renamed.get(form, ""), form, _SYNONYMS.get(form, ""))
        return next((ours[known] for known in forms if known in ours), _FOREIGN)

    return {name: label(canonical(name)) for name in names}


def _nothing_in_common(theirs: Sequence[str], scenes: DetectionData) -> InputError:
    wanted = [scenes.names[label] for label in scenes.evaluated]
    cause = (
        f"the model reports {listing(theirs, 6)}, and the classes to find are {listing(wanted, 6)}."
    )
    remedy = f"Say which is which, as in 'class_map: {{{theirs[0]}: {wanted[0]}}}'."
    return InputError(Problem(cause, remedy))

"""Files in, ground truth out. Each format has a module and a line in READERS."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from evalreport.data.boxes import coco, cvat, voc, yolo
from evalreport.data.classification import ClassificationData
from evalreport.data.detection import DetectionData
from evalreport.data.download import Archive
from evalreport.data.images import cifar10, image_folders
from evalreport.data.tables import data_frames, table
from evalreport.errors import InputError, Problem
from evalreport.spec.dataset_settings import AnyDataset, TableSettings

Truth = ClassificationData | DetectionData
SEED = 0

READERS: dict[str, Callable[[Any], Truth]] = {
    "table": table.read,
    "cifar10": cifar10.read,
    "images": image_folders.read,
    "voc": voc.read,
    "coco": coco.read,
    "cvat": cvat.read,
    "yolo": yolo.read,
}
ARCHIVES: dict[str, Callable[[Any], Archive | None]] = {
    "cifar10": cifar10.archive_needed,
    "voc": voc.archive_needed,
}
"""For the formats that can be downloaded: the archive that is wanted and not there yet, if any."""


def read(name: str, settings: AnyDataset, frames: Mapping[str, Any]) -> Truth:
    if name in frames and isinstance(settings, TableSettings):
        return table.read(settings, data_frames.given(frames[name], name, settings))
    return READERS[settings.type](settings)


def sample(truth: Truth, limit: int | None) -> Truth:
    """A larger sample holds every smaller one, so that trials build on each other's cache."""
    if limit is not None and limit < 1:
        raise InputError(
            Problem(f"a trial cannot have {limit} items.", "Give 1 or more.", "--limit")
        )
    if limit is None or limit >= len(truth):
        return truth
    turn = np.random.default_rng(SEED).permutation(len(truth))
    return truth.sampled(turn < limit)

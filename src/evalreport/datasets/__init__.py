"""Files in, ground truth out. One module a format, and one line in READERS."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from evalreport.datasets import cifar10, coco, images, sheet_frames, table, voc, yolo
from evalreport.datasets.download import Archive
from evalreport.datasets.examples import Examples
from evalreport.datasets.scenes import Scenes
from evalreport.errors import InputError, Problem
from evalreport.spec.dataset_settings import AnyDataset, TableSettings

Truth = Examples | Scenes
SEED = 0

READERS: dict[str, Callable[[Any], Truth]] = {
    "table": table.read,
    "cifar10": cifar10.read,
    "images": images.read,
    "voc": voc.read,
    "coco": coco.read,
    "yolo": yolo.read,
}
ARCHIVES: dict[str, Callable[[Any], Archive | None]] = {
    "cifar10": cifar10.archive_needed,
    "voc": voc.archive_needed,
}
"""For the formats that can be downloaded: the archive that is wanted and not there yet, if any."""


def read(name: str, settings: AnyDataset, frames: Mapping[str, Any]) -> Truth:
    if name in frames and isinstance(settings, TableSettings):
        return table.read(settings, sheet_frames.given(frames[name], name, settings))
    return READERS[settings.type](settings)


def sample(truth: Truth, limit: int | None) -> Truth:
    """A larger sample holds every smaller one, so that trials build on each other's cache."""
    if limit is not None and limit < 1:
        raise InputError(
            Problem(f"a trial cannot have {limit} items.", "Give 1 or more.", "--limit")
        )
    if limit is None or limit >= len(truth):
        return truth
    return truth.sampled(np.random.default_rng(SEED).permutation(len(truth)) < limit)

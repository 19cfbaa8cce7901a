"""Files in, ground truth out. Each format has a module and a line in READERS."""

import datetime
from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import Any

import numpy as np

from evalreport.data import metadata
from evalreport.data.classification import ClassificationData, ItemData, Source
from evalreport.data.detection import DetectionData
from evalreport.data.download import Archive
from evalreport.data.tables import data_frames, table, units
from evalreport.data.tables.source import SourceTable
from evalreport.errors import InputError, Problem
from evalreport.spec.dataset_settings import (
    AnyDataset,
    Cifar10Settings,
    TableSettings,
    VocSettings,
    WithMetadata,
)
from evalreport.spec.unit_settings import Aggregate

Truth = ItemData | DetectionData
SEED = 0

READERS = {
    "cifar10": "images.cifar10",
    "images": "images.image_folders",
    "voc": "boxes.voc",
    "coco": "boxes.coco",
    "cvat": "boxes.cvat",
    "yolo": "boxes.yolo",
}
"""For every format but tables, the module that has its `read`. Each is imported only if used."""


def _reader(settings: AnyDataset) -> ModuleType:
    return import_module(f"{__name__}.{READERS[settings.type]}")


def archive_needed(settings: AnyDataset) -> Archive | None:
    """The archive that a format which can be downloaded wants and does not have yet, if any."""
    can_be_downloaded = isinstance(settings, Cifar10Settings | VocSettings)
    return _reader(settings).archive_needed(settings) if can_be_downloaded else None


def read(
    name: str,
    settings: AnyDataset,
    frames: Mapping[str, Any],
    report_date: datetime.date | None = None,
) -> Truth:
    if isinstance(settings, TableSettings):
        return table.read(settings, _given(name, settings, frames), report_date)
    truth: Truth = _reader(settings).read(settings)
    return metadata.attached(truth, settings) if isinstance(settings, WithMetadata) else truth


def rows(name: str, settings: TableSettings, frames: Mapping[str, Any]) -> SourceTable:
    """Those that `where` keeps, whether or not they have a label yet."""
    return table.selection(settings, _given(name, settings, frames))[1]


def _given(
    name: str, settings: TableSettings, frames: Mapping[str, Any]
) -> tuple[SourceTable, Source] | None:
    return data_frames.given(frames[name], name, settings) if name in frames else None


def sample(truth: Truth, limit: int | None, whole: Aggregate | None = None) -> Truth:
    """A larger sample holds every smaller one, so that trials build on each other's cache.

    `whole` names units, which are then not split.
    """
    if limit is not None and limit < 1:
        raise InputError(
            Problem(f"a trial cannot have {limit} items.", "Give 1 or more.", "--limit")
        )
    if limit and isinstance(truth, ItemData) and truth.counts is not None:
        cause = "a trial draws single items, and these rows are counted."
        raise InputError(Problem(cause, "Remove --limit, or narrow the query.", key=("count",)))
    if limit is None or limit >= len(truth):
        return truth
    if whole and isinstance(truth, ClassificationData):
        return units.sampled(truth, whole, limit, SEED)
    turn = np.random.default_rng(SEED).permutation(len(truth))
    return truth.sampled(turn < limit)

"""`report init`: a look at a file or a folder, and a first spec for it."""

from pathlib import Path

from evalreport import files
from evalreport.cli.starter import boxes, pictures, table
from evalreport.cli.starter.draft import Draft
from evalreport.data.images import picture_files
from evalreport.errors import InputError, Problem, display


def guess(data: Path) -> Draft:
    with files.reading(data):
        data.stat()
        for guesser in _GUESSERS:
            if draft := guesser(data):
                return draft
    cause = f"{display(data)} holds no class folders, and no VOC, COCO or YOLO dataset."
    raise InputError(Problem(cause, "For a table, name the file itself."))


def _unwrapped(path: Path) -> Draft | None:
    """Unpacking an archive often leaves one folder round the data."""
    inside = [p for p in path.glob("*") if not picture_files.is_hidden(p.name)]
    return guess(inside[0]) if len(inside) == 1 and inside[0].is_dir() else None


_GUESSERS = (
    boxes.voc,
    boxes.cvat,
    boxes.yolo,
    boxes.coco,
    pictures.cifar10,
    _unwrapped,
    boxes.loose_voc,
    pictures.folders,
    table.draft,
)
"""Tried in turn. Each gives None for data that is not of its kind."""

"""`report init`: a look at a file or a folder, and a first spec for it."""

from pathlib import Path

from evalreport import files
from evalreport.errors import InputError, Problem, display
from evalreport.starter import boxes, pictures, tables
from evalreport.starter.draft import Draft

_GUESSERS = (boxes.voc, boxes.yolo, boxes.coco, pictures.cifar10, pictures.folders, tables.table)
"""Tried in turn. Each gives None for data that is not of its kind."""


def guess(data: Path) -> Draft:
    with files.reading(data):
        data.stat()
        found = next(filter(None, (guesser(data) for guesser in _GUESSERS)), None)
    if found is None:
        cause = f"{display(data)} holds no class folders, and no VOC, COCO or YOLO dataset."
        raise InputError(Problem(cause, "For a table, name the file itself."))
    return found

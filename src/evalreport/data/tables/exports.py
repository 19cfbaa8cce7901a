"""What the programs that write a table in parts leave beside them, and what that shows."""

import re
import warnings
from collections.abc import Iterable
from pathlib import Path

from evalreport.errors import InputError, Problem, display

_DONE, _UNDER_WAY, _DELTA = MARKERS = ("_SUCCESS", "_temporary", "_delta_log")
_NO_PART = re.compile(r"\..*|~\$.*|_[^.]*|.*_\$folder\$|.*\.metadata|.*manifest")
"""The files that rsync, Excel, Spark, Hadoop, Athena and Redshift keep for themselves."""
_OF_SPARK = re.compile(r"part-\d{5}-.*[-.]c\d{3}\b")


def parts_among(found: list[Path], base: Path) -> list[Path]:
    """The files that hold rows, of those that a pattern matched under `base`."""
    parts = [
        file
        for file in found
        if not _NO_PART.fullmatch(file.name) and _DELTA not in file.relative_to(base).parts
    ]
    for root in roots(parts):
        if (root / _UNDER_WAY).exists():
            cause = f"{display(root)} holds {_UNDER_WAY}, so its export has not finished."
            remedy = "Wait for it to finish. If it failed, export again, and remove that folder."
            raise InputError(Problem(cause, remedy, key=("path",)))
        if (root / _DELTA).exists():
            warnings.warn(
                f"{display(root)} is a Delta table. Its files still hold the rows that were "
                "replaced or deleted, and those are counted too. Export it, or use 'type: sql'.",
                stacklevel=1,
            )
    for root in roots(file for file in parts if _OF_SPARK.match(file.name)):
        if not (root / _DONE).exists() and not (root / _DELTA).exists():
            warnings.warn(
                f"{display(root)} holds parts from Spark but no {_DONE}, so some may be missing. "
                "Check that the export has finished.",
                stacklevel=1,
            )
    # A part with no rows may have no header either. In an unfinished export it may be cut short.
    return [file for file in parts if file.stat().st_size or not (_root(file) / _DONE).exists()]


def roots(files: Iterable[Path]) -> list[Path]:
    """The folders that the files were exported to."""
    return sorted(set(map(_root, files)))


def _root(file: Path) -> Path:
    """It lies above any partitions, such as month=2026-03."""
    for folder in file.parents:
        if folder.parent.name == _UNDER_WAY and folder.name.isdigit():  # The number of an attempt.
            return folder.parent.parent
    return next(folder for folder in file.parents if "=" not in folder.name)

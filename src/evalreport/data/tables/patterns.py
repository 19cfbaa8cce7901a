"""A path with * or ? in it: several files read as one table."""

import glob
import warnings
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import polars as pl

from evalreport import files, limits
from evalreport.data.classification import Source
from evalreport.data.tables import exports
from evalreport.data.tables.formats import read_sheet
from evalreport.data.tables.source import SourceTable, folded
from evalreport.errors import InputError, Problem, display, listing
from evalreport.spec.fields import TableFile


def read_sheets(path: Path, how: TableFile, wanted: Sequence[str]) -> tuple[SourceTable, Source]:
    if path.is_dir():
        remedy = f"To read its files as one table, write {display(path / '*')}."
        raise InputError(Problem(f"{display(path)} is a folder.", remedy, key=("path",)))
    if path.exists() or not glob.has_magic(str(path)):
        sheet = read_sheet(path, how, wanted)
        return sheet, Source(path.name, sheet.sha256)
    # The part that exists is taken as it is, since a folder's own name may hold brackets.
    base = next(parent for parent in path.parents if parent.exists())
    pattern = path.relative_to(base) / ("*" if path.name == "**" else "")
    found = sorted(file for file in base.glob(str(pattern)) if file.is_file())
    paths = exports.parts_among(found, base)
    if not paths:
        cause = f"no file matches {display(path)}."
        raise InputError(Problem(cause, "Check that the files have arrived.", key=("path",)))
    sheets = []
    for file in paths:
        sheets.append(read_sheet(file, how, wanted, may_be_empty=True))
        limits.check_table(sum(map(len, sheets)), len(sheets[0].headers), display(path))
    joined = _stacked(sheets, [file.relative_to(base).as_posix() for file in paths], display(path))
    if not len(joined):
        raise InputError(
            Problem("none of these files has a row.", "Export them again.", joined.name)
        )
    _warn_of_copies(sheets)
    digest = files.combined(sheet.sha256 for sheet in sheets)
    return joined, Source(f"{path.name} (×{len(paths)})", digest)


def _warn_of_copies(sheets: list[SourceTable]) -> None:
    """By their rows and not their bytes, since gzip and Excel stamp each file with its time."""
    originals: dict[tuple[int, str], list[SourceTable]] = {}
    for sheet in filter(len, sheets):
        ends = sheet.frame.head(1).rows() + sheet.frame.tail(1).rows()
        alike = originals.setdefault((len(sheet), repr(ends)), [])
        if original := next((other for other in alike if other.whole.equals(sheet.whole)), None):
            warnings.warn(
                f"{sheet.name} is identical to {original.name}, so each of its rows is counted "
                "twice. Remove the copy, or narrow the pattern.",
                stacklevel=1,
            )
        else:
            alike.append(sheet)


def _stacked(sheets: list[SourceTable], names: list[str], name: str) -> SourceTable:
    first, frames = sheets[0], []
    order = sorted(folded(header) for header in first.headers)
    for sheet in sheets:
        own = [folded(header) for header in sheet.headers]
        if sorted(own) != order:
            on_one_side = set(own) ^ set(order)
            repeated = {header for header in own if own.count(header) != order.count(header)}
            odd = sorted(on_one_side or repeated)
            cause = f"its columns differ from those of {first.name}, in {listing(odd)}."
            raise InputError(
                Problem(cause, "Export them alike, or narrow the pattern.", sheet.name)
            )
        places = sorted(range(len(own)), key=own.__getitem__)
        columns = list(sheet.frame)
        frames.append(pl.DataFrame({str(i): columns[at] for i, at in enumerate(places)}))
    starts = np.cumsum([0, *map(len, sheets)])

    def owner(record: int) -> tuple[int, int]:
        index = int(np.searchsorted(starts, record, side="right")) - 1
        return index, record - int(starts[index])

    def locate(record: int) -> str:
        index, row = owner(record)
        return sheets[index].place(row)

    def in_file(record: int) -> tuple[str, int]:
        index, row = owner(record)
        return names[index], int(sheets[index].records[row])

    try:
        frame = pl.concat(frames, how="vertical_relaxed")
    except pl.exceptions.PolarsError as error:
        cause = f"the files' columns hold different kinds of value ({str(error).splitlines()[0]})."
        raise InputError(Problem(cause, "Export them alike.", name)) from None
    headers = sorted(first.headers, key=folded)
    saved = max((sheet.saved for sheet in sheets if sheet.saved), default=None)
    first = replace(
        first, name=name, headers=headers, saved=saved, gaps=sum(s.gaps for s in sheets)
    )
    return replace(
        first, frame=frame, records=np.arange(len(frame)), locate=locate, in_file=in_file
    )

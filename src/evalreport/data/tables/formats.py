"""Reads any kind of table file as a SourceTable. Each kind has a module and a line in READERS."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from evalreport.data.tables import (
    csv_files,
    data_frames,
    excel_files,
    headers,
    json_files,
    numpy_files,
    totals,
)
from evalreport.data.tables.source import SourceTable
from evalreport.errors import InputError, Problem, display
from evalreport.spec.fields import TableFile

WORKBOOKS = (".xlsx", ".xlsm")
READERS: dict[str, Callable[[Path, TableFile, Sequence[str]], SourceTable]] = {
    **dict.fromkeys((".parquet", ".pq"), data_frames.read_parquet),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), json_files.read),
    **dict.fromkeys(WORKBOOKS, excel_files.read),
    ".npz": numpy_files.read,
}
"""Any other file is CSV or TSV."""
_NOT_READ = {
    **dict.fromkeys(
        ".xls .xlsb .ods .numbers .pkl .pickle .pt .feather .arrow .h5 .rds".split(),
        "Save it as CSV, xlsx or Parquet.",
    ),
    **dict.fromkeys(".zip .tar .tgz .bz2 .xz .zst .7z".split(), "Unpack it, or pack it with gzip."),
    ".npy": "Save the arrays by name: numpy.savez('test.npz', label=y, score=p).",
}


def kind(path: Path) -> str:
    """The suffix, leaving aside gzip's."""
    return Path(path.name.lower().removesuffix(".gz").removesuffix(".gzip")).suffix


def is_text(path: Path) -> bool:
    suffix = kind(path)
    return suffix not in _NOT_READ and READERS.get(suffix) in (None, json_files.read)


def _saved(path: Path) -> datetime.datetime | None:
    try:
        return datetime.datetime.fromtimestamp(path.stat().st_mtime).astimezone()
    except (OSError, OverflowError, ValueError):
        return None


def read_sheet(
    path: Path, how: TableFile, wanted: Sequence[str], may_be_empty: bool = False
) -> SourceTable:
    """`wanted` names columns that the caller needs; they show which line is the header."""
    suffix = kind(path)
    if suffix in _NOT_READ:
        cause = f"{suffix} files such as {display(path)} cannot be read."
        raise InputError(Problem(cause, _NOT_READ[suffix], key=("path",)))
    if how.sheet and suffix not in WORKBOOKS:
        cause = f"{display(path)} is not a workbook, so it has no sheets."
        raise InputError(Problem(cause, "Remove 'sheet'.", key=("sheet",)))
    sheet = READERS.get(suffix, csv_files.read)(path, how, wanted)
    sheet = replace(sheet, decimal=how.decimal, saved=_saved(path))
    if sheet.all_text:
        sheet = sheet.without_empty_rows()
        headers.check(sheet, how, wanted)
    elif how.header and sheet.headers != how.header:
        cause = f"{display(path)} names its own columns."
        raise InputError(Problem(cause, "Remove 'header'.", key=("header",)))
    if not len(sheet) and not (may_be_empty and sheet.headers):
        raise InputError(Problem("the table has no rows.", "Export it again.", sheet.name))
    totals.check(sheet)
    return sheet

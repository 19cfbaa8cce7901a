"""CSV and Parquet files to sheets."""

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import polars as pl

from evalreport import files
from evalreport.datasets.sheet import Sheet
from evalreport.errors import InputError, Problem, display, quote

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 20
_NOT_READ = {".xlsx", ".xls", ".xlsm", ".ods", ".json", ".jsonl", ".ndjson", ".gz", ".zip"}
_OTHER_ENCODING = (
    "Save it as UTF-8, or name its encoding: 'encoding: utf-16' for Excel's Unicode text, "
    "cp1252 for Western European Windows, cp932 for Shift-JIS."
)


def read_sheet(
    path: Path, encoding: str, wanted: Sequence[str], may_be_empty: bool = False
) -> Sheet:
    """`wanted` names columns that the caller needs; they show which line is the header."""
    suffix = path.suffix.lower()
    if suffix in _NOT_READ:
        cause = f"this version cannot read {suffix} files such as {display(path)}."
        raise InputError(Problem(cause, "Save it as CSV or Parquet.", key=("path",)))
    sheet = _parquet(path) if suffix in (".parquet", ".pq") else _csv(path, encoding, wanted)
    if not len(sheet) and not (may_be_empty and sheet.headers):
        raise InputError(Problem("the table has no rows.", "Export it again.", sheet.name))
    return sheet


def _parquet(path: Path) -> Sheet:
    try:
        with files.reading(path), path.open("rb") as file:
            frame = pl.read_parquet(file)
    except pl.exceptions.PolarsError as error:
        cause = f"this is not a whole Parquet file ({str(error).splitlines()[0]})."
        raise InputError(Problem(cause, "Export it again.", display(path))) from None
    headers = [name.strip() for name in frame.columns]
    return Sheet(display(path), headers, frame, np.arange(len(frame)), lambda i: f"row {i + 1}")


def _csv(path: Path, encoding: str, wanted: Sequence[str]) -> Sheet:
    name = display(path)
    content = files.read_text(path, encoding, _OTHER_ENCODING).encode()
    above, separator, headers = _find_header(content, wanted)

    def records() -> Iterator[tuple[int, list[str]]]:
        return _records(content, separator, above, name)

    try:
        frame = pl.read_csv(
            content,
            separator=separator,
            skip_lines=above,
            has_header=False,
            infer_schema=False,
            raise_if_empty=False,
        )[1:]
    except pl.exceptions.PolarsError:
        raise _malformed(records(), len(headers), name) from None

    def locate(record: int) -> str:
        # Found only when needed, by reading again: a quoted cell may span lines.
        return f"line {next(islice(records(), record + 1, None))[0]}"

    sheet = Sheet(
        name, headers, frame, np.arange(len(frame)), locate, separator == ";", all_text=True
    )
    if frame.is_empty():
        return sheet
    filled = frame.select(pl.any_horizontal(pl.all().str.strip_chars().fill_null("") != ""))
    return sheet.keep(filled.to_series().to_numpy())


def _find_header(content: bytes, wanted: Sequence[str]) -> tuple[int, str, list[str]]:
    """The line and separator that give most of the wanted names: exports often have a title."""
    names = {name.casefold() for name in wanted}
    lines = [
        line[:100_000].decode(errors="ignore")
        for line in islice(io.BytesIO(content), _HEADER_WITHIN)
    ]
    readings = [
        (above, separator, [cell.strip() for cell in next(csv.reader([line], delimiter=separator))])
        for above, line in enumerate(lines)
        for separator in _SEPARATORS
    ]

    def fit(reading: tuple[int, str, list[str]]) -> tuple[int, bool, int, int]:
        above, _, cells = reading
        found = len(names.intersection(cell.casefold() for cell in cells))
        return found, sum(map(bool, cells)) > 1, -above, len(cells)

    return max(readings, key=fit, default=(0, ",", []))


def _records(
    content: bytes, separator: str, above: int, name: str
) -> Iterator[tuple[int, list[str]]]:
    """Each record from the header on, with the line that it starts on."""
    lines = (line.decode() for line in islice(io.BytesIO(content), above, None))
    reader = csv.reader(lines, delimiter=separator, strict=True)
    start = above + 1
    try:
        for cells in reader:
            yield start, cells
            start = above + reader.line_num + 1
    except csv.Error:
        raise _stray_quote(f"{name}, line {start}") from None


def _malformed(records: Iterator[tuple[int, list[str]]], width: int, name: str) -> InputError:
    suspect = name
    for line, cells in records:
        if len(cells) > width:
            cause = f"{quote(cells[-1])} is cell {len(cells)}, but the header has {width}."
            remedy = (
                "Put quotes round any value that holds the separator, a decimal comma included."
            )
            return InputError(Problem(cause, remedy, f"{name}, line {line}"))
        if suspect == name and any(cell.count('"') % 2 for cell in cells):
            suspect = f"{name}, line {line}"
    return _stray_quote(suspect)


def _stray_quote(place: str) -> InputError:
    remedy = 'Put the whole cell in quotes, and write a quote inside it as "".'
    return InputError(Problem("a quotation mark is not closed.", remedy, place))

"""Reads a CSV or TSV file as a SourceTable."""

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import polars as pl

from evalreport import limits, text_files
from evalreport.data.tables import headers
from evalreport.data.tables.source import SourceTable
from evalreport.errors import InputError, Problem, display, quote
from evalreport.spec.fields import TableFile

_SEPARATORS = ",;\t|"


def read(path: Path, how: TableFile, wanted: Sequence[str]) -> SourceTable:
    name = display(path)
    content = text_files.read(path, how.encoding).encode()
    above, separator, names = _find_header(content, wanted)
    # A row takes a byte or more, so most files need no counting.
    most_rows = min(limits.ROWS, limits.CELLS // max(len(names), 1))
    if len(content) > most_rows:
        limits.check_table(content.count(b"\n") - above - 1, len(names), name)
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
        raise _malformed(_records(content, separator, above, name), len(names), name) from None

    def locate(record: int) -> str:
        # Found only when needed, by reading again: a quoted cell may span lines.
        records = _records(text_files.read(path, how.encoding).encode(), separator, above, name)
        line, _ = next(islice(records, record + 1, None), (above + record + 2, []))
        return f"line {line}"

    rows = np.arange(len(frame))
    return SourceTable(name, names, frame, rows, locate, semicolons=separator == ";", all_text=True)


def _find_header(content: bytes, wanted: Sequence[str]) -> tuple[int, str, list[str]]:
    """The lines above it, the separator, and the names."""
    first = islice(io.BytesIO(content), headers.WITHIN)
    lines = [line[:100_000].decode(errors="ignore") for line in first] or [""]
    readings = []
    for separator in _SEPARATORS:
        rows = [
            [c.strip() for c in next(csv.reader([line], delimiter=separator))] for line in lines
        ]
        above = headers.best(rows, wanted)
        width = len(rows[above])
        # The right separator parts the header, and every row after it, into as many cells.
        alike = sum(len(row) == width for row in rows[above:]) if width > 1 else 0
        fit = (headers.found(rows[above], wanted), alike, width)
        readings.append((fit, above, separator, rows[above]))
    _, above, separator, names = max(readings, key=lambda reading: reading[0])
    return above, separator, names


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

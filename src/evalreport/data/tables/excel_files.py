"""Reads one sheet of an Excel workbook as a SourceTable."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
import polars as pl

from evalreport import files, limits
from evalreport.data.tables import headers
from evalreport.data.tables.source import SourceTable, folded
from evalreport.errors import InputError, Problem, display, listing, quote, suggest
from evalreport.spec.fields import TableFile

if TYPE_CHECKING:
    from fastexcel import ExcelReader

_KINDS: tuple[Literal["string", "float"], ...] = ("string", "float")
_FROM_THE_TOP: dict[str, Any] = {"header_row": None, "skip_rows": 0}


def read(path: Path, how: TableFile, wanted: Sequence[str]) -> SourceTable:
    content, digest = files.read(path)
    with _opened(content, path) as book:
        title = _chosen(book, path, how.sheet, wanted)
        above, names = (-1, how.given_names) if how.given_names else _header(book, title, wanted)
        text, numbers = (
            book.load_sheet(title, dtypes=kind, **_FROM_THE_TOP).to_polars()[above + 1 :]
            for kind in _KINDS
        )
    frame = pl.DataFrame(list(map(_unrounded, text, numbers)))
    name, rows = f"{display(path)}, sheet {quote(title)}", np.arange(len(frame))
    if how.given_names:
        headers.check_width(names, frame.width, name)
    return SourceTable(
        name, names, frame, rows, lambda i: f"row {above + i + 2}", all_text=True, sha256=digest
    )


def _unrounded(text: pl.Series, numbers: pl.Series) -> pl.Series:
    """As text the library rounds to nine decimals, which would tie the scores near 0 and 1."""
    rounded = (text.cast(pl.Float64, strict=False) != numbers).fill_null(False)
    return numbers.cast(pl.String).zip_with(rounded, text)


def filled_sheets(path: Path) -> list[str]:
    with _opened(files.read(path)[0], path) as book:
        return _filled(book)


@contextmanager
def _opened(content: bytes, path: Path) -> Iterator["ExcelReader"]:
    import fastexcel

    try:
        _check_size(content, path)
        yield fastexcel.read_excel(content)
    except (zipfile.BadZipFile, zlib.error, fastexcel.FastExcelError):
        cause = "this is not a whole Excel workbook, or it has a password."
        raise InputError(Problem(cause, "Save it again as .xlsx or CSV.", display(path))) from None


def _check_size(content: bytes, path: Path) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        size = sum(part.file_size for part in archive.infolist())
        limits.check(
            size, limits.FILE_BYTES, "this unpacks to {} bytes", "Save it as CSV.", display(path)
        )
        for part in filter(re.compile(r"xl/worksheets/[^/]+\.xml").fullmatch, archive.namelist()):
            with archive.open(part) as file:
                corner = re.search(rb'<dimension ref="\w+:([A-Z]+)(\d+)"', file.read(4096))
            # A sheet is loaded as one rectangle, which a stray cell far away would make vast.
            if corner:
                column, row = corner[1].decode(), corner[2].decode()
                cells = _column_number(column) * int(row)
                what = f"a sheet reaches to {column}{row}, which makes {{}} cells"
                remedy = "Delete the rows and columns beyond the table."
                limits.check(cells, limits.SHEET_CELLS, what, remedy, display(path))


def _column_number(letters: str) -> int:
    """A is 1, Z is 26 and AA is 27."""
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


def _filled(book: "ExcelReader") -> list[str]:
    loaded = (book.load_sheet(title, n_rows=1, header_row=None) for title in book.sheet_names)
    return [sheet.name for sheet in loaded if sheet.width and sheet.visible == "visible"]


def _chosen(book: "ExcelReader", path: Path, asked: str | None, wanted: Sequence[str]) -> str:
    if asked:
        for title in book.sheet_names:
            if folded(title) == folded(asked):
                return title
        cause = f"{display(path)} has no sheet {quote(asked)}."
        raise InputError(Problem(cause, suggest(asked, book.sheet_names, "sheets"), key=("sheet",)))
    titles = _filled(book) if len(book.sheet_names) > 1 else []
    if len(titles) < 2:
        return (titles or book.sheet_names)[0]
    fits = {title: headers.found(_header(book, title, wanted)[1], wanted) for title in titles}
    best = [title for title in titles if fits[title] == max(fits.values())]
    if len(best) > 1 and any(fits.values()):
        cause = f"the sheets {listing(best)} of {display(path)} could each be the table."
        raise InputError(Problem(cause, "Name one with 'sheet'.", key=("path",)))
    return best[0]


def _header(book: "ExcelReader", title: str, wanted: Sequence[str]) -> tuple[int, list[str]]:
    top = book.load_sheet(
        title, n_rows=headers.WITHIN, dtypes="string", **_FROM_THE_TOP
    ).to_polars()
    rows = [[(cell or "").strip() for cell in row] for row in top.iter_rows()] or [[]]
    above = headers.best(rows, wanted)
    return above, rows[above]

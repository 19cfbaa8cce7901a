"""A table's columns as text or numbers, with the line of any cell that is at fault."""

import datetime
import unicodedata
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np
import polars as pl
from numpy.typing import NDArray

from evalreport import counted
from evalreport.counted import Repeats
from evalreport.data.tables import written_numbers
from evalreport.data.tables.wide_files import WideFile
from evalreport.errors import InputError, Key, Problem, others, quote, suggest

DROP_REMEDY = "Fill it in, or set 'missing: drop' on the dataset to leave such items out."
NO_COLUMNS = "Give a folder of images a table of 'metadata', or remove this."
_EMPTY = ["", "\\N"]
"""The second is how Hive, MySQL and PostgreSQL write NULL in a text file."""
_SINGLE_DIGITS = 6
"""As many as single precision always keeps."""
_AS_A_NUMBER = (
    "Write a plain number such as 1234.5, or leave the cell empty and set 'missing: drop'."
)


def folded(name: str) -> str:
    """The form in which column names are compared when none matches exactly."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def is_plain(cells: pl.Series) -> bool:
    return not cells.dtype.is_nested() and cells.dtype not in (pl.Binary, pl.Duration, pl.Object)


@dataclass(frozen=True)
class SourceTable:
    """A table as it was read from a file or a data frame, with where each row came from."""

    name: str
    headers: list[str]
    """As written, repeats included. The frame's columns go by position."""
    frame: pl.DataFrame | WideFile
    records: NDArray[np.int64]
    """Which record of the file each row is."""
    locate: Callable[[int], str]
    decimal: str | None = None
    """The decimal mark, if the spec names it."""
    semicolons: bool = False
    all_text: bool = False
    """The file does not say which columns hold numbers."""
    sha256: str = ""
    """Of the file's bytes, as they were when it was read."""
    left_out: dict[str, str] = field(default_factory=dict)
    """What else the file holds, by name, with the reason that it is not a column."""
    saved: datetime.datetime | None = None
    """When the file was last written."""
    counts: Repeats = None
    """How many items each row stands for, if the spec names a column of counts."""
    count_column: str = ""
    gaps: int = 0
    """How many wholly empty rows stood among the others, and were passed over."""
    in_file: Callable[[int], tuple[str, int]] | None = None
    """Where several files were joined: the file that holds a record, and which it is there."""

    def __len__(self) -> int:
        return len(self.records)

    @property
    def items(self) -> int:
        return counted.size(self, self.counts)

    def keep(self, rows: NDArray[np.bool_]) -> "SourceTable":
        if rows.all():
            return self
        frame, counts = self.frame.filter(rows), counted.keep(self.counts, rows)
        return replace(self, frame=frame, records=self.records[rows], counts=counts)

    def take(self, rows: list[int] | NDArray[np.int64]) -> "SourceTable":
        frame = self.frame[rows] if self.frame.width else self.frame
        counts = None if self.counts is None else self.counts[rows]
        return replace(self, frame=frame, records=self.records[rows], counts=counts)

    def only(self, names: list[str]) -> "SourceTable":
        kept = [i for i, header in enumerate(self.headers) if folded(header) in map(folded, names)]
        frame = pl.DataFrame([self.frame.to_series(i) for i in kept])
        return replace(self, headers=[self.headers[i] for i in kept], frame=frame)

    @property
    def whole(self) -> pl.DataFrame:
        """Every column at once, which for a wide file takes much memory."""
        return (
            self.frame if isinstance(self.frame, pl.DataFrame) else pl.DataFrame(list(self.frame))
        )

    def _empty_rows(self) -> NDArray[np.int64]:
        if isinstance(self.frame, WideFile) and self.frame.blank is not None:
            return np.flatnonzero(self.frame.blank[self.frame.rows])
        empty = np.arange(len(self))
        for cells in self.frame:
            if len(empty):
                some = cells if len(empty) == len(cells) else cells.gather(empty)
                empty = empty[(some.str.strip_chars() == "").fill_null(True).to_numpy()]
        return empty

    def without_empty_rows(self) -> "SourceTable":
        empty = self._empty_rows()
        if not len(empty):
            return self
        is_filled = ~np.isin(np.arange(len(self)), empty)
        gaps = int(np.sum(empty < np.flatnonzero(is_filled).max(initial=0)))
        return replace(self.keep(is_filled), gaps=gaps)

    def place(self, row: int) -> str:
        return f"{self.name}, {self.locate(int(self.records[row]))}"

    def refuse(self, rows: NDArray[np.bool_], cause: Callable[[int], str], remedy: str) -> None:
        """Raise an error that names the first of `rows`, if any is set."""
        if rows.any():
            first = int(rows.argmax())
            text = f"{cause(first)}{others(int(rows.sum()))}."
            raise InputError(Problem(text, remedy, self.place(first)))

    def refuse_empty(self, rows: NDArray[np.bool_], column: str) -> None:
        self.refuse(rows, lambda row: f"this row has no value in {quote(column)}", DROP_REMEDY)

    def cells(self, name: str, key: Key) -> pl.Series:
        """A column of anything, lists included. `key` is the setting that asks for it."""
        found = [i for i, header in enumerate(self.headers) if header == name]
        if not found:
            found = [i for i, header in enumerate(self.headers) if folded(header) == folded(name)]
        if not found and name in self.left_out:
            cause = f"{quote(name)} in {self.name} is not a column."
            raise InputError(Problem(cause, self.left_out[name], key=key))
        if not found:
            remedy = suggest(name, self.headers, "columns")
            raise InputError(Problem(f"{self.name} has no column {quote(name)}.", remedy, key=key))
        first, *copies = (self.frame.to_series(i) for i in found)
        if not all(first.equals(copy) for copy in copies):
            cause = f"{self.name} has {len(found)} columns named {quote(name)}, and they differ."
            raise InputError(Problem(cause, "Rename all but one.", key=key))
        return first.arr.to_list() if first.dtype == pl.Array else first

    def column(self, name: str, key: Key) -> pl.Series:
        """A column with one value in each cell."""
        cells = self.cells(name, key)
        if not is_plain(cells):
            cause = f"the column {quote(name)} of {self.name} holds {cells.dtype} values."
            raise InputError(Problem(cause, "Name a column of numbers or text.", key=key))
        return cells

    def text(self, name: str, key: Key) -> pl.Series:
        """Trimmed, and null where empty."""
        cells = self.column(name, key)
        if cells.dtype.is_float():
            # pandas stores whole numbers as floats as soon as one is missing.
            return cells.fill_nan(None).cast(pl.String).str.strip_suffix(".0")
        return _trimmed(cells)

    def numbers(self, name: str, key: Key, remedy: str = _AS_A_NUMBER) -> NDArray[np.float64]:
        """Finite, or NaN where the cell has no value. `remedy` is for one that is no number."""
        cells = self._plain_numbers(name)
        if cells is None:
            cells = self.column(name, key)
        if not (cells.dtype.is_numeric() or cells.dtype == pl.Boolean):
            cells = self._parse(cells.cast(pl.String), name, remedy)
        values = _widened(cells).to_numpy()
        self.refuse(
            np.isinf(values),
            lambda row: f"{quote(name)} is {values[row]}, which is not a finite number",
            "Correct it. For a score, write a very large or very small number instead.",
        )
        return values

    @property
    def _expects_points(self) -> bool:
        return not self.semicolons and self.decimal != "comma"

    def _plain_numbers(self, name: str) -> pl.Series | None:
        """What `_parse` would give, where a wide file can give it without holding the text."""
        may = self.all_text and self._expects_points and self.headers.count(name) == 1
        if may and isinstance(self.frame, WideFile):
            return self.frame.plain_numbers(self.headers.index(name))
        return None

    def _parse(self, cells: pl.Series, name: str, as_a_number: str = _AS_A_NUMBER) -> pl.Series:
        if self._expects_points:
            values = cells.cast(pl.Float64, strict=False)
            if values.null_count() == cells.null_count():
                return values
        cells = _trimmed(cells)
        text = written_numbers.tidied(cells)
        if text.is_in(["true", "false"]).all():
            return text == "true"
        marks = [self.decimal] if self.decimal else ["point", "comma"]
        values, *rest = sorted(
            (written_numbers.read(text, m) for m in marks), key=pl.Series.null_count
        )

        def refuse(rows: pl.Series, fault: str, remedy: str) -> None:
            flags = rows.fill_null(False).to_numpy()
            self.refuse(flags, lambda row: f"{quote(name)} is {quote(cells[row])}, {fault}", remedy)

        refuse(values.is_null() & text.is_not_null(), "which is not a number", as_a_number)
        percent = text.str.ends_with("%")
        if percent.any():
            fault = "with no % sign, unlike others in its column"
            refuse(~percent & (values.abs() > 1), fault, "Write them all alike.")
        if not rest or rest[0].null_count() > values.null_count():
            return values
        # Both marks read every cell. With semicolons 1,234 is a fraction, as those are their cause.
        has_commas = text.str.contains(",", literal=True).any()
        if self.semicolons and has_commas:
            return rest[0]
        if not self.semicolons and not has_commas:
            return values
        if not self.semicolons or written_numbers.has_decimal_commas(self.frame.head(1000)):
            remedy = "Add 'decimal: point' or 'decimal: comma' beside the file's 'path'."
            refuse(values != rest[0], "which may be a fraction or thousands", remedy)
        return values

    def typed(self, without: Collection[str]) -> pl.DataFrame:
        """All other columns but the counts, as numbers where a text file's hold nothing else."""
        columns, left_out = {}, set(map(folded, [*without, *filter(None, [self.count_column])]))
        for header, cells in zip(self.headers, self.frame, strict=True):
            if folded(header) in left_out or header in columns:
                continue
            columns[header] = cells
            if cells.dtype == pl.String and self.all_text:
                columns[header] = text = _trimmed(cells)
                if not text.str.contains(r"^0\d").any():  # 007 is an id, not a number
                    whole = text.cast(pl.Int64, strict=False)
                    with suppress(InputError):
                        exact = whole.null_count() == text.null_count()
                        columns[header] = whole if exact else self._parse(text, header)
        return pl.DataFrame(columns)

    def unique_ids(self, ids: pl.Series) -> None:
        self.refuse(ids.is_null().to_numpy(), lambda row: "this row has no id", "Give it one.")

        def repeated(row: int) -> str:
            first = ids.eq(ids[row]).arg_true()[0]
            place = self.locate(int(self.records[first]))
            return f"the id {quote(ids[row])} is repeated; it is first on {place}"

        self.refuse(
            ~ids.is_first_distinct().to_numpy(),
            repeated,
            "Each item needs one row and its own id. Remove the repeat, or name another column.",
        )


def _trimmed(cells: pl.Series) -> pl.Series:
    text = cells.cast(pl.String).str.strip_chars()
    return text.replace(_EMPTY, None) if text.is_in(_EMPTY).any() else text


def _widened(cells: pl.Series) -> pl.Series:
    """In single precision 0.7 is 0.69999999, which a threshold of 0.7 would not flag."""

    def is_rounded(some: pl.Series) -> bool:
        return some.cast(pl.Float64).round_sig_figs(_SINGLE_DIGITS).cast(pl.Float32).equals(some)

    if cells.dtype == pl.Float32 and is_rounded(cells.head(100)) and is_rounded(cells):
        cells = cells.cast(pl.String)
    return cells.cast(pl.Float64)

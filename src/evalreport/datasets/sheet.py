"""A table's columns as text or numbers, with the line of any cell that is at fault."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np
import polars as pl
from numpy.typing import NDArray

from evalreport.errors import InputError, Key, Problem, others, quote, suggest

DROP_REMEDY = "Fill it in, or set 'missing: drop' on the dataset to leave such items out."
_NO_NUMBER = ["na", "n/a", "#n/a", "nan", "null", "none"]
_COULD_BE_THOUSANDS = r"^-?[1-9]\d{0,2},\d{3}$"


@dataclass(frozen=True)
class Sheet:
    name: str
    headers: list[str]
    """As written, repeats included. The frame's columns go by position."""
    frame: pl.DataFrame
    records: NDArray[np.int64]
    """Which record of the file each row is."""
    locate: Callable[[int], str]
    decimal_comma: bool = False
    all_text: bool = False
    """The file does not say which columns hold numbers."""

    def __len__(self) -> int:
        return len(self.records)

    def keep(self, rows: NDArray[np.bool_]) -> "Sheet":
        if rows.all():
            return self
        return replace(self, frame=self.frame.filter(rows), records=self.records[rows])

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

    def column(self, name: str, key: Key) -> pl.Series:
        """`key` is the setting that asks for the column."""
        found = [i for i, header in enumerate(self.headers) if header == name] or [
            i for i, header in enumerate(self.headers) if header.casefold() == name.casefold()
        ]
        if not found:
            remedy = suggest(name, self.headers, "columns")
            raise InputError(Problem(f"{self.name} has no column {quote(name)}.", remedy, key=key))
        first, *copies = (self.frame.to_series(i) for i in found)
        if not all(first.equals(copy) for copy in copies):
            cause = f"{self.name} has {len(found)} columns named {quote(name)}, and they differ."
            raise InputError(Problem(cause, "Rename all but one.", key=key))
        if first.dtype.is_nested() or first.dtype in (pl.Binary, pl.Duration):
            cause = f"the column {quote(name)} of {self.name} holds {first.dtype} values."
            raise InputError(Problem(cause, "Name a column of numbers or text.", key=key))
        return first

    def text(self, name: str, key: Key) -> pl.Series:
        """Trimmed, and null where empty."""
        cells = self.column(name, key)
        if cells.dtype.is_float():
            # pandas stores whole numbers as floats as soon as one is missing.
            return cells.fill_nan(None).cast(pl.String).str.strip_suffix(".0")
        return cells.cast(pl.String).str.strip_chars().replace("", None)

    def numbers(self, name: str, key: Key) -> NDArray[np.float64]:
        """Finite, or NaN where the cell has no value."""
        cells = self.column(name, key)
        if not (cells.dtype.is_numeric() or cells.dtype == pl.Boolean):
            cells = self._parse(self.text(name, key), name)
        values = cells.cast(pl.Float64).to_numpy()
        self.refuse(
            np.isinf(values),
            lambda row: f"{quote(name)} is {values[row]}, which is not a finite number",
            "Write a very large or very small number instead.",
        )
        return values

    def _parse(self, cells: pl.Series, name: str) -> pl.Series:
        values = cells.cast(pl.Float64, strict=False)
        if values.null_count() == cells.null_count():
            return values
        written = cells.str.replace("−", "-", literal=True)
        if (lower := cells.str.to_lowercase()).is_in(["true", "false"]).all():
            return lower == "true"
        with_comma = cells.filter(cells.str.contains(",", literal=True))
        has_points = cells.str.contains(r"\d\.\d").any()
        unambiguous = self.decimal_comma or not with_comma.str.contains(_COULD_BE_THOUSANDS).all()
        if unambiguous and not has_points:
            written = written.str.replace(",", ".", literal=True)
        values = written.cast(pl.Float64, strict=False)
        unread = values.is_null() & ~cells.str.to_lowercase().is_in(_NO_NUMBER)
        self.refuse(
            unread.fill_null(False).to_numpy(),
            lambda row: f"{quote(name)} is {quote(cells[row])}, which is not a number",
            "Write a plain number such as 1234.5, or leave the cell empty and set 'missing: drop'.",
        )
        return values

    def typed(self, without: str) -> pl.DataFrame:
        """Every column but one, with numbers where a text file's column holds nothing else."""
        columns = {}
        for header, cells in zip(self.headers, self.frame, strict=True):
            if header.casefold() == without.casefold() or header in columns:
                continue
            columns[header] = cells
            if cells.dtype == pl.String and self.all_text:
                columns[header] = text = cells.str.strip_chars().replace("", None)
                if not text.str.contains(r"^0\d").any():  # 007 is an id, not a number
                    whole = text.cast(pl.Int64, strict=False)
                    with suppress(InputError):
                        exact = whole.null_count() == text.null_count()
                        columns[header] = whole if exact else self._parse(text, header)
        return pl.DataFrame(columns)

    def unique_ids(self, ids: pl.Series) -> None:
        self.refuse(ids.is_null().to_numpy(), lambda row: "this row has no id", "Give it one.")
        self.refuse(
            ~ids.is_first_distinct().to_numpy(),
            lambda row: (
                f"the id {quote(ids[row])} is repeated; it is first on "
                f"{self.locate(int(self.records[ids.eq(ids[row]).arg_true()[0]]))}"
            ),
            "Each item needs one row and its own id. Remove the repeat, or name another column.",
        )

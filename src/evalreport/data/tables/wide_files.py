"""A large file of many columns, each of which is parsed only when something asks for it.

A column of text takes 16 bytes a cell or more, so a table of features would take several times the
size of its file.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

import numpy as np
import polars as pl
from numpy.typing import NDArray

from evalreport.errors import InputError

LEAST_COLUMNS, LEAST_BYTES = 20, 10_000_000
_ONE_BY_ONE = 32
"""Each column costs a pass over the file, so after this many the rest are parsed together."""
_NUMBERS_ONE_BY_ONE = 12
"""Likewise when they are wanted as numbers, which take a third of the memory of their text."""


def is_wide(columns: int, content: bytes) -> bool:
    return columns >= LEAST_COLUMNS and len(content) >= LEAST_BYTES


@dataclass(frozen=True)
class WideFile:
    """Some of its rows. It has those methods of a data frame that reading a table needs."""

    scan: pl.LazyFrame
    """Of the file's bytes in memory, so that every column is of the same version of it."""
    width: int
    rows: NDArray[np.int64]
    damaged: Callable[[Exception], InputError]
    blank: NDArray[np.bool_] | None = None
    """For text, whether each row of the whole file has nothing in any cell."""
    _parsed: dict[int, pl.Series] = field(default_factory=dict)
    """Whole columns, shared by every selection of rows."""
    _numbers: list[pl.Series] = field(default_factory=list)
    """Likewise, every column as numbers, with null where a cell is not a plain one."""

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, rows: list[int] | NDArray[np.int64]) -> "WideFile":
        return replace(self, rows=self.rows[rows])

    def filter(self, rows: NDArray[np.bool_]) -> "WideFile":
        return replace(self, rows=self.rows[rows])

    def to_series(self, index: int) -> pl.Series:
        if index not in self._parsed:
            self._parse([index] if len(self._parsed) < _ONE_BY_ONE else range(self.width))
        return self._own(self._parsed[index])

    def plain_numbers(self, index: int) -> pl.Series | None:
        """A column of text as numbers, if many are in use and each cell is a plain one."""
        if len(self._parsed) < _NUMBERS_ONE_BY_ONE:
            return None
        if not self._numbers:
            as_numbers = self.scan.select(pl.all().cast(pl.Float64, strict=False))
            self._numbers.extend(self._collect(as_numbers))
        values = self._own(self._numbers[index])
        return None if values.has_nulls() else values

    def _own(self, cells: pl.Series) -> pl.Series:
        is_all = len(cells) == len(self) and (np.diff(self.rows) == 1).all()
        return cells if is_all else cells.gather(self.rows)

    def __iter__(self) -> Iterator[pl.Series]:
        self._parse(range(self.width))
        return map(self.to_series, range(self.width))

    def head(self, count: int) -> pl.DataFrame:
        return self._between(self.rows[:count])

    def tail(self, count: int) -> pl.DataFrame:
        return self._between(self.rows[-count:])

    def _between(self, rows: NDArray[np.int64]) -> pl.DataFrame:
        first, last = (int(rows.min()), int(rows.max())) if len(rows) else (0, -1)
        return self._collect(self.scan.slice(first, last + 1 - first))[rows - first]

    def _parse(self, places: Iterable[int]) -> None:
        if new := [place for place in places if place not in self._parsed]:
            self._parsed.update(zip(new, self._collect(self.scan.select(pl.nth(new))), strict=True))

    def _collect(self, query: pl.LazyFrame) -> pl.DataFrame:
        try:
            return query.collect()
        except pl.exceptions.PolarsError as error:
            raise self.damaged(error) from None

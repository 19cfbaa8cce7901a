"""Reads NumPy's .npz as a SourceTable. An array of two dimensions has a list in each cell."""

import io
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from evalreport import files, limits
from evalreport.data.tables import named_arrays
from evalreport.data.tables.source import SourceTable
from evalreport.errors import InputError, Problem, display
from evalreport.spec.fields import TableFile

_PICKLED = (
    "It holds Python objects, and loading those could run any code. "
    "Save it as numpy.asarray(values, dtype=str), or with dtype=float."
)


def read(path: Path, how: TableFile, wanted: Sequence[str]) -> SourceTable:
    name = display(path)
    content, digest = files.read(path)
    try:
        arrays, left_out = _arrays(content, name)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError):
        cause = "this is not a whole .npz file."
        raise InputError(Problem(cause, "Save it again with numpy.savez.", name)) from None
    left_out |= named_arrays.misfits({key: len(array) for key, array in arrays.items()}, wanted)
    kept = {key: array for key, array in arrays.items() if key not in left_out}
    if left_out and not kept:
        key, reason = next(iter(left_out.items()))
        raise InputError(Problem(f"{key!r} is not a column, nor is any other array.", reason, name))
    rows = max(map(len, kept.values()), default=0)
    limits.check_table(rows, sum(array[:1].size for array in kept.values()), name)
    frame = pl.DataFrame({key: _column(array) for key, array in kept.items()})
    return SourceTable(
        name,
        list(kept),
        frame,
        np.arange(rows),
        lambda i: f"index {i}",
        sha256=digest,
        left_out=left_out,
    )


def _arrays(content: bytes, name: str) -> tuple[dict[str, NDArray[Any]], dict[str, str]]:
    """Those that could be columns, and why each of the others could not."""
    arrays, left_out = {}, {}
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        size = sum(part.file_size for part in archive.infolist())
        remedy = "Save only the labels and scores."
        limits.check(size, limits.FILE_BYTES, "this unpacks to {} bytes", remedy, name)
        for part in archive.namelist():
            key = part.removesuffix(".npy")
            try:
                with archive.open(part) as file:
                    array = np.lib.format.read_array(file, allow_pickle=False)
            except ValueError as error:
                if "allow_pickle" not in str(error):
                    raise
                left_out[key] = _PICKLED
                continue
            if array.ndim not in (1, 2) or 0 in array.shape[1:]:
                left_out[key] = f"Its shape is {array.shape}. Save one value or one row an item."
            elif array.dtype.kind not in "biufUSM":
                left_out[key] = f"It holds {array.dtype} values. Save numbers or text."
            else:
                arrays[key] = array
    return arrays, left_out


def _column(array: NDArray[Any]) -> pl.Series:
    values = array.ravel()
    if values.dtype.kind == "S":
        values = np.strings.decode(values, errors="replace")
    elif values.dtype.kind == "M":
        values = values.astype("datetime64[us]")
    elif values.dtype.kind == "f" and values.itemsize != 4:
        values = values.astype(np.float64, copy=False)
    cells = pl.Series(values.astype(values.dtype.newbyteorder("="), copy=False))
    # Keras and torch give a lone score as a row of one.
    return cells if len(cells) == len(array) else cells.reshape(array.shape).arr.to_list()

"""Reads a JSON or JSON Lines file as a SourceTable."""

import io
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from evalreport import limits, text_files
from evalreport.data.tables import json_layouts
from evalreport.data.tables.source import SourceTable
from evalreport.errors import InputError, Problem, display, quote
from evalreport.spec.fields import TableFile

_NAN = re.compile(r'(?<=[^\\]":) ?NaN(?=[,}])')
"""Python writes it for a missing number, though JSON has no such word."""
_ONE_VALUE = re.compile(r"\s*+(\[|\{(?!.*\}[ \t]*\n\s*\{))")
"""A list, or an object that does not end on its first line with another after it."""
_LAYOUT = 'Write one object a line, such as {"label": 1, "score": 0.9}.'


def read(path: Path, how: TableFile, wanted: Sequence[str]) -> SourceTable:
    file = text_files.load(path, how.encoding)
    named_lines = not {".jsonl", ".ndjson"}.isdisjoint(map(str.lower, path.suffixes))
    # Spark and pandas write JSON Lines under the name .json too.
    if named_lines or not _ONE_VALUE.match(file.text):
        sheet = _from_lines(file.text, path, how)
    else:
        sheet = _from_one_value(file.text, display(path), how, wanted)
    return replace(sheet, sha256=file.sha256)


def as_frame(records: list[dict[str, Any]]) -> pl.DataFrame:
    """Each column takes the type that holds all its values."""
    text = json.dumps(records, default=np.ndarray.tolist, allow_nan=False)
    return pl.read_json(io.BytesIO(text.encode()), infer_schema_length=None)


def _from_one_value(text: str, name: str, how: TableFile, wanted: Sequence[str]) -> SourceTable:
    try:
        value = json.loads(text, parse_constant=lambda word: None if word == "NaN" else word)
        records, left_out = json_layouts.records(value, how.given_names, wanted, name)
        limits.check_table(len(records), len(set().union(*records)), name)
        frame = as_frame(records)
    except json.JSONDecodeError as error:
        cause = f"this is not whole, valid JSON ({error.msg}: column {error.colno})."
        raise InputError(
            Problem(cause, "Copy or export it again.", f"{name}, line {error.lineno}")
        ) from None
    except (pl.exceptions.PolarsError, RecursionError, ValueError) as error:
        cause = f"the entries do not make a table ({str(error).splitlines()[0]})."
        raise InputError(Problem(cause, "Give a key one kind of value.", name)) from None
    names, rows = [c.strip() for c in frame.columns], np.arange(len(frame))
    return SourceTable(name, names, frame, rows, lambda i: f"entry {i + 1}", left_out=left_out)


def _from_lines(text: str, path: Path, how: TableFile) -> SourceTable:
    name = display(path)
    limits.check_table(text.count("\n"), 1, name)
    try:
        content = (_NAN.sub("null", text) if "NaN" in text else text).strip().encode()
        frame = pl.read_ndjson(content, infer_schema_length=None) if content else pl.DataFrame()
    except pl.exceptions.PolarsError as error:
        raise _malformed(text, name, str(error)) from None

    def locate(record: int) -> str:
        lines = _lines(text_files.read(path, how.encoding))
        number, _ = next(islice(lines, record, None))
        return f"line {number}"

    return SourceTable(
        name, [c.strip() for c in frame.columns], frame, np.arange(len(frame)), locate
    )


def _lines(text: str) -> Iterator[tuple[int, str]]:
    return ((n, line) for n, line in enumerate(text.split("\n"), 1) if line.strip())


def _malformed(text: str, name: str, reason: str) -> InputError:
    for number, line in _lines(_NAN.sub("null", text)):
        try:
            sound = isinstance(json.loads(line, parse_constant=int), dict)
        except (ValueError, RecursionError):
            sound = False
        if not sound:
            cause = f"{quote(line.strip())} is not a JSON object."
            return InputError(Problem(cause, _LAYOUT, f"{name}, line {number}"))
    cause = f"the lines do not make a table ({reason.splitlines()[0]})."
    return InputError(Problem(cause, "Give a key the same kind of value on every line.", name))

"""Reads a JSON Lines file as a SourceTable."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import polars as pl

from evalreport import limits, text_files
from evalreport.data.tables.source import SourceTable
from evalreport.errors import InputError, Problem, display, quote
from evalreport.spec.fields import TableFile

_NAN = re.compile(r'(?<=[^\\]":) ?NaN(?=[,}])')
"""Python writes it for a missing number, though JSON has no such word."""
_LAYOUT = 'Write one object a line, such as {"label": 1, "score": 0.9}.'


def read(path: Path, how: TableFile, wanted: Sequence[str]) -> SourceTable:
    name, text = display(path), text_files.read(path, how.encoding)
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

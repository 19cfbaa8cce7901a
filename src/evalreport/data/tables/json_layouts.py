"""The rows of a table that was saved as one JSON value, in any of the usual layouts."""

from collections.abc import Sequence
from typing import Any

from evalreport.data.tables import headers, named_arrays
from evalreport.errors import InputError, Problem, quote

Record = dict[str, Any]
_LAYOUT = 'Write a list of objects, such as [{"label": 1, "score": 0.9}].'


def records(
    value: Any, names: list[str], wanted: Sequence[str], place: str
) -> tuple[list[Record], dict[str, str]]:
    """The rows, and why each other entry is not a column. `names` are those that the spec gives."""
    if isinstance(value, list):
        return _listed(value, names, place), {}
    lists = {key: entry for key, entry in value.items() if isinstance(entry, list)}
    single = [key for key, entry in value.items() if not isinstance(entry, list | dict)]
    if len(single) == len(value) or headers.found(single, wanted):
        return [value] if value else [], {}
    if {"columns", "data"} <= lists.keys():  # pandas' orient="split"
        rows = _listed(lists["data"], list(map(str, lists["columns"])), place)
        return _indexed(rows, lists.get("index", [])), {}
    if len(lists) == 1:  # pandas' orient="table", or an API's answer
        (entries,) = lists.values()
        if all(isinstance(entry, dict) for entry in entries):
            return entries, {}
    if lists:
        left_out = named_arrays.misfits({key: len(cells) for key, cells in lists.items()}, wanted)
        columns = {key: cells for key, cells in lists.items() if key not in left_out}
        rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
        return rows, left_out
    return _keyed({key: entry for key, entry in value.items() if key not in single}, wanted), {}


def _listed(entries: list[Any], names: list[str], place: str) -> list[Record]:
    if len(set(names)) < len(names):
        raise InputError(Problem("two columns have the same name.", "Rename one.", place))
    rows = []
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, dict):
            rows.append(entry)
        elif isinstance(entry, list) and names and len(entry) == len(names):
            rows.append(dict(zip(names, entry, strict=True)))
        else:
            cause, remedy = f"{quote(entry)} is not a JSON object.", _LAYOUT
            if isinstance(entry, list):
                cause = f"this has {len(entry)} values, and {len(names) or 'no'} names for them."
                remedy += " Or name them beside the file's 'path': 'header: [label, score]'."
            raise InputError(Problem(cause, remedy, f"{place}, entry {number}"))
    return rows


def _keyed(outer: dict[str, Record], wanted: Sequence[str]) -> list[Record]:
    """pandas' default, {column: {row: cell}}, or its orient="index", {row: {column: cell}}."""
    inner = list(dict.fromkeys(key for cells in outer.values() for key in cells))

    def like_columns(keys: list[str]) -> tuple[int, bool, int]:
        return headers.found(keys, wanted), not all(map(str.isdigit, keys)), -len(keys)

    if like_columns(inner) > like_columns(list(outer)):
        return _indexed(list(outer.values()), list(outer))
    rows = [{column: cells.get(row) for column, cells in outer.items()} for row in inner]
    return _indexed(rows, inner)


def _indexed(rows: list[Record], index: list[Any]) -> list[Record]:
    """The rows' own names may be the ids, so they become the column `index`."""
    if len(index) != len(rows):
        return rows
    return [{"index": name} | row for name, row in zip(index, rows, strict=True)]

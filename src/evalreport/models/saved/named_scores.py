"""A column whose cells name each class beside its score, as Hugging Face pipelines return them."""

import ast
import math

import numpy as np
import polars as pl
from numpy.typing import NDArray

from evalreport import limits
from evalreport.data.tables.source import SourceTable
from evalreport.errors import quote

_NAMED = r"^\[*\s*\{\s*[^{}:]+:"


def holds_names(sheet: SourceTable, column: str) -> bool:
    """Whether the cells are like {cat: 0.8, dog: 0.2} or [{label: cat, score: 0.8}, ...]."""
    cells = sheet.cells(column, ("column",))
    if cells.dtype == pl.String:
        return bool(cells.drop_nulls().head(100).str.strip_chars().str.contains(_NAMED).any())
    if isinstance(cells.dtype, pl.List):
        return cells.dtype.inner == pl.Struct
    return cells.dtype == pl.Struct and "values" not in cells.struct.fields  # Spark's vector.


def read(sheet: SourceTable, column: str) -> tuple[list[str], NDArray[np.float64]]:
    """The classes, and rows x classes with NaN where a cell is empty."""
    cells = sheet.cells(column, ("column",)).to_list()
    rows = [_scores(cell) for cell in cells]
    sheet.refuse(
        np.array([row is None for row in rows]),
        lambda row: f"{quote(column)} does not give each class a score in this row",
        "For a label with its confidence, save the two as columns and use 'type: labels'.",
    )
    names = list(dict.fromkeys(name for row in rows for name in row or ()))
    remedy = "Check that this column holds each class's score."
    limits.check(len(names), limits.CLASSES, "there are {} classes", remedy, key=("column",))
    sheet.refuse(
        np.array([0 < len(row or ()) < max(len(names), 2) for row in rows]),
        lambda row: f"{quote(column)} scores only some of the model's classes",
        "Save them all, with top_k set to the number of classes. For the top one alone, save its "
        "label and its score as two columns, and use 'type: labels' with 'confidence'.",
    )
    values = [[row[name] if row else np.nan for name in names] for row in rows]
    return names, np.array(values, np.float64)


def _scores(cell: object) -> dict[str, float] | None:
    """Empty for an empty cell, and None for one that cannot be read."""
    try:
        if isinstance(cell, str):
            cell = ast.literal_eval(cell.strip() or "None")
        match cell:
            case None:
                return {}
            case {"labels": list() as labels, "scores": list() as ranked}:
                pairs = list(zip(labels, ranked, strict=True))
            case dict():
                pairs = list(cell.items())
            case [list() as entries] | (list() as entries):
                pairs = [(entry["label"], entry["score"]) for entry in entries]
            case _:
                return None
        scores = {str(name): float(score) for name, score in pairs}
    except (SyntaxError, ValueError, TypeError, KeyError, MemoryError, RecursionError):
        return None
    is_one_answer = "score" in scores  # As in {label: 1, score: 0.8}.
    is_sound = not is_one_answer and all(map(math.isfinite, scores.values()))
    return scores if is_sound else None

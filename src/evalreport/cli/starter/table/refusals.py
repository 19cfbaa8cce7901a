"""Tables that hold something other than one true class a row and models' answers to it."""

import re

import numpy as np
import polars as pl

from evalreport.cli.starter.table import names
from evalreport.cli.starter.table.columns import FEW_CLASSES, Column
from evalreport.data.labels import canonical
from evalreport.data.tables.source import SourceTable, folded
from evalreport.errors import InputError, Problem, listing, quote

_PRINTED_RECORD = r"""^\[*\{.*['"]label['"]: .*\}\]*$"""
_PRINTED_NAMES = r"""^\[['"].*['"]\]$"""


def boxes(sheet: SourceTable) -> None:
    if {"x1", "y1", "x2", "y2"} <= set(map(folded, sheet.headers)):
        cause = "this is a table of boxes, which is a detector's output and not a dataset."
        remedy = "Run this on the VOC, COCO or YOLO annotations, then name the table as a model."
        raise InputError(Problem(cause, remedy, sheet.name))


def packed_answers(sheet: SourceTable) -> None:
    """A Hugging Face pipeline sorts each item's classes by score, so a place names no class."""
    cells = dict(zip(sheet.headers, sheet.frame, strict=True))
    for name in filter(names.is_score, cells):
        inner = cells[name].dtype
        while isinstance(inner, pl.List):
            inner = inner.inner  # type: ignore[assignment]
        is_record = isinstance(inner, pl.Struct) and "label" in inner.to_schema()
        if is_record or _all_match(cells[name], _PRINTED_RECORD):
            cause = f"each cell of {quote(name)} holds a pipeline's labels and scores together."
            remedy = (
                "Give each class a column: with top_k=None, an item's row is "
                "{each['label']: each['score'] for each in output}. Or save the first 'label' and "
                "'score' as the columns 'predicted' and 'confidence'."
            )
            raise InputError(Problem(cause, remedy, sheet.name))
    if {"labels", "scores"} <= cells.keys():
        order = cells["labels"]
        if order.dtype == pl.List(pl.String) or _all_match(order, _PRINTED_NAMES):
            cause = "each row's 'scores' are in an order of its own, which its 'labels' give."
            remedy = "Give each class a column: an item's row is dict(zip(labels, scores))."
            raise InputError(Problem(cause, remedy, sheet.name))


def _all_match(cells: pl.Series, pattern: str) -> bool:
    start = cells.drop_nulls().head(20)
    return cells.dtype == pl.String and len(start) > 0 and start.str.contains(pattern).all()


def several_labels_a_row(label: Column) -> None:
    parts = {name: set(map(canonical, re.split("[|;,]", name))) for name in label.counts}
    joined = [name for name, own in parts.items() if len(own) > 1 and own <= label.classes]
    if len(joined) > 1:
        cause = f"{quote(label.name)} gives a row several labels, as in {quote(joined[0])}."
        remedy = "A row needs one true class. Give each label a yes/no column and its own dataset."
        raise InputError(Problem(cause, remedy, label.sheet.name))


def one_hot(label: Column, every: list[Column]) -> None:
    """Such as true_ash, true_elm and true_oak, of which each row has one."""
    stem = names.words(label.name)[:-1]
    kin = [c for c in every if c.classes == {"0", "1"} and names.words(c.name)[:-1] == stem]
    if label in kin and len(kin) > 2 and np.all(sum(column.numbers for column in kin) == 1):
        cause = f"the true class is spread over the columns {listing((c.name for c in kin), 4)}."
        remedy = "Export each row's true class in one column, named 'label'."
        raise InputError(Problem(cause, remedy, label.sheet.name))


def predicted_amounts(every: list[Column], sheet: SourceTable) -> None:
    """Every model's output lies close to one column of amounts, which is then the truth."""
    models = [column for column in every if column.is_output]
    if not models or any(c.lies_in(0, 1) or not c.may_be_scores for c in models):
        return
    for column in every:
        if column.may_be_scores and column not in models and column.distinct > FEW_CLASSES:
            errors = [np.nanmean((model.numbers - column.numbers) ** 2) for model in models]
            if max(errors) < np.nanvar(column.numbers) / 2:
                shown = listing(model.name for model in models)
                cause = f"the amounts in {quote(column.name)} seem to be what {shown} predict."
                remedy = "Only classes can be evaluated. Export each row's true class as 'label'."
                raise InputError(Problem(cause, remedy, sheet.name))

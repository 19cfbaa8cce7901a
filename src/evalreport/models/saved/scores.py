"""`scores`: a column of the dataset's table, or of another file joined on id."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from evalreport.data.classification import ClassificationData, Ids, Source
from evalreport.data.labels import canonical, refuse_typos
from evalreport.data.tables.patterns import read_sheets
from evalreport.data.tables.source import DROP_REMEDY, SourceTable
from evalreport.errors import InputError, Problem, listing, others, quote
from evalreport.models.predictions import NOT_PROBABILITIES, Details, Prepared, Scores, for_dataset
from evalreport.spec.fields import TableFile
from evalreport.spec.models.saved_scores import ScoresSettings


def prepare(settings: ScoresSettings, examples: ClassificationData, dataset: str) -> Prepared:
    columns, other_classes = _columns(settings, examples, dataset)
    details: Details = {"column": settings.column}
    sources = []
    if settings.path:
        path = for_dataset(settings.path, dataset)
        values, source = _joined(path, columns, settings, examples, dataset)
        details["file"] = path.name
        sources.append(source)
    elif examples.sheet is None:
        cause = f"the dataset {quote(dataset)} is not a table, so it has no column of scores."
        raise InputError(Problem(cause, "Add 'path:', a file with an id and a score an item."))
    elif stray := [key for key in ("id", *TableFile.model_fields) if getattr(settings, key)]:
        cause = f"{quote(stray[0])} describes a file of scores, and this model names none."
        raise InputError(Problem(cause, "Add 'path:', or move it to the dataset.", key=(stray[0],)))
    else:
        values = _read(examples.sheet, columns, settings, examples.drop_missing)
    scores = Scores.read_as(settings, values[:, 0] if settings.column else values)
    return lambda runtime: replace(
        scores, details=details, sources=sources, other_classes=other_classes
    )


def _columns(
    settings: ScoresSettings, examples: ClassificationData, dataset: str
) -> tuple[list[str], list[str]]:
    """The columns to read, and the classes among them that no item belongs to."""
    names = examples.classes.names
    if not names:
        if settings.column is None or settings.columns:
            cause = f"{quote(dataset)} has two classes, so the model needs one 'column' of scores."
            raise InputError(Problem(cause, "Give 'column', and not 'columns'."))
        return [settings.column], []
    if settings.column:
        cause = f"{quote(dataset)} has the labels {listing(names)}: too many for one column."
        remedy = (
            "Give the dataset 'positive' and 'negative' to set one against others, "
            "or give the model 'columns', with a column a class."
        )
        raise InputError(Problem(cause, remedy, key=("column",)))
    refuse_typos(list(settings.columns), names, ("columns",))
    chosen = {canonical(name): column for name, column in settings.columns.items()}
    extra = [name for name in settings.columns if canonical(name) not in map(canonical, names)]
    return [chosen.get(canonical(name), name) for name in names + extra], extra


def _read(
    sheet: SourceTable, columns: list[str], settings: ScoresSettings, drop_missing: bool
) -> NDArray[np.float64]:
    def read(column: str) -> NDArray[np.float64]:
        values = sheet.numbers(column, ("column" if settings.column else "columns",))
        if not drop_missing:
            sheet.refuse_empty(np.isnan(values), column)
        if settings.probability:
            sheet.refuse(
                (values < 0) | (values > 1),
                lambda row: f"{quote(column)} is {values[row]}, which is not a probability",
                NOT_PROBABILITIES,
            )
        return values

    values = [read(column) for column in columns]
    return np.array(values).T if len(values) > 1 else values[0][:, None]


def _joined(
    path: Path,
    columns: list[str],
    settings: ScoresSettings,
    examples: ClassificationData,
    dataset: str,
) -> tuple[NDArray[np.float64], Source]:
    ids = examples.ids
    if ids is None:
        cause = f"scores from another file are joined on id, and {quote(dataset)} has no 'id'."
        raise InputError(Problem(cause, "Add 'id:' with its id column to the dataset."))
    id_column = settings.id or ids.column
    sheet, source = read_sheets(path, settings, [*columns, id_column])
    rows = _rows(sheet, sheet.text(id_column, ("id",)), ids, examples.drop_missing, dataset)
    used = rows >= 0
    values = np.full((len(ids.own), len(columns)), np.nan)
    values[rows[used]] = _read(sheet.keep(used), columns, settings, examples.drop_missing)

    unscored = np.flatnonzero(np.isnan(values[:, 0]))
    if len(unscored) and not examples.drop_missing:
        first = int(unscored[0])
        cause = (
            f"{sheet.name} has no row for the id {quote(ids.own[first])}{others(len(unscored))}."
        )
        place = examples.sheet.place(first) if examples.sheet else ""
        raise InputError(Problem(cause, DROP_REMEDY, place, ("path",)))
    return values, source


def _rows(
    sheet: SourceTable, written: pl.Series, ids: Ids, drop_missing: bool, dataset: str
) -> NDArray[np.int64]:
    """For each row of scores, the index of its item, or -1 if that is not evaluated."""
    full = written
    if ids.short:
        full = pl.Series([ids.short.get(text, text) for text in written], dtype=pl.String)
        sheet.refuse(
            (full.is_null() & written.is_not_null()).to_numpy(),
            lambda row: f"several images are named {quote(written[row])}",
            f"Write the path within the dataset, as in {quote(ids.own[0])}.",
        )
    sheet.unique_ids(full)
    items = pl.DataFrame({"id": ids.own}).with_row_index("row")
    joined = pl.DataFrame({"id": full}).join(items, on="id", how="left", maintain_order="left")
    rows = joined["row"].cast(pl.Int64).fill_null(-1).to_numpy()

    unknown = (rows < 0) & ~full.is_in(ids.unused.implode()).to_numpy()
    # Dropping would hide ids that a spreadsheet has stripped of their leading zeros.
    bare = full.str.strip_chars_start("0")
    unscored = ids.own.filter(~ids.own.is_in(full.implode())).str.strip_chars_start("0")
    sheet.refuse(
        unknown & bare.is_in(unscored.implode()).to_numpy(),
        lambda row: f"the id {quote(written[row])} is in {quote(dataset)} with other leading zeros",
        "Ids are compared as text. Export the id column of both files as text.",
    )
    if not drop_missing or unknown.all():
        remedy = f"Its ids look like {quote(ids.own[0])}. Check that the files belong together"
        sheet.refuse(
            unknown,
            lambda row: f"the id {quote(written[row])} is not in the dataset {quote(dataset)}",
            remedy + ("." if unknown.all() else ", or set 'missing: drop' on the dataset."),
        )
    return rows

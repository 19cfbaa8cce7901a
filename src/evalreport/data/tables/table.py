"""`table`: one row per item, with its label and often its scores."""

import datetime
from dataclasses import replace

import numpy as np

from evalreport.data import labels
from evalreport.data.classification import ClassificationData, Ids, ItemData, Source
from evalreport.data.tables import count_column, freshness, maturity, picture_column, truths
from evalreport.data.tables.patterns import read_sheets
from evalreport.data.tables.source import SourceTable
from evalreport.errors import InputError, Key, Problem, Problems, listing, quote
from evalreport.spec.dataset_settings import TableSettings


def read(
    settings: TableSettings,
    given: tuple[SourceTable, Source] | None = None,
    report_date: datetime.date | None = None,
) -> ItemData:
    """`given` stands in for the file."""
    whole, chosen, source = selection(settings, given)
    if settings.mature_after is None:
        return _labelled(whole, chosen, settings, source)
    return _mature(whole, chosen, settings, source, report_date)


def selection(
    settings: TableSettings, given: tuple[SourceTable, Source] | None
) -> tuple[SourceTable, SourceTable, Source]:
    """The whole table, and the rows that `where` keeps. No label has been looked at."""
    used: dict[Key, str | None] = {
        **{(key,): getattr(settings, key) for key in ("id", "weight", "group", "time")},
        ("count",): settings.count,
        ("image",): settings.image,
        ("text",): settings.text,
        **{("where", column): column for column in settings.where},
    }
    wanted = [*settings.label, *filter(None, used.values())]
    whole, source = given or read_sheets(settings.path, settings, wanted)
    problems = Problems()
    for label in settings.label:
        with problems.gathering():
            whole.cells(label, ("label",))
    for key, column in used.items():
        if column:
            with problems.gathering():
                whole.column(column, key)
    problems.raise_any()
    if settings.count:
        whole = count_column.attached(whole, settings.count)
        if not settings.group:
            count_column.warn_of_repeats(whole)

    return whole, _where(whole, settings), source


def _mature(
    whole: SourceTable,
    chosen: SourceTable,
    settings: TableSettings,
    source: Source,
    report_date: datetime.date | None,
) -> ItemData:
    """Pending rows show that the file is fresh. Nothing else in them is read."""
    assert settings.time is not None
    if settings.max_age is not None:
        freshness.dates(chosen, settings.time, settings.max_age)
    dated = maturity.Dated.read(chosen, settings.time)
    is_mature, found = maturity.split(chosen, dated, settings, report_date)
    mature = chosen.keep(is_mature)
    if len(mature):
        examples = _labelled(whole, mature, settings.model_copy(update={"time": None}), source)
        assert examples.sheet is not None
        days = dated.days(np.isin(chosen.records, examples.sheet.records))
        if isinstance(examples, ClassificationData) and not examples.classes.names:
            found = replace(found, newest=maturity.newest(days, examples.truth, examples.counts))
    else:
        classes = labels.Classes(" or ".join(settings.positive or []) or None, [], {})
        examples = ClassificationData(
            truth=np.zeros(0, np.int16),
            classes=classes,
            sources=[source],
            ids=None,
            drop_missing=False,
        )
        examples, days = replace(examples, sheet=mature), dated.days(dated.of_row >= 0)
    undated = chosen.items - mature.items - found.pending
    return replace(
        examples,
        filtered=whole.items - chosen.items,
        dropped=examples.dropped + undated,
        dates=maturity.span(days),
        maturity=found,
    )


def _labelled(
    whole: SourceTable, chosen: SourceTable, settings: TableSettings, source: Source
) -> ItemData:
    complete = _complete(chosen, settings)
    reading = truths.BY_TASK[settings.task].read(complete, settings)
    sheet = reading.sheet
    group_names = None
    if settings.group:
        group_names = sheet.text(settings.group, ("group",)).str.to_lowercase()
    id_column = settings.id or settings.image
    examples = reading.with_the_rest(
        sources=[source],
        ids=_ids(whole, sheet, id_column) if id_column else None,
        drop_missing=settings.missing == "drop",
        weights=sheet.numbers(settings.weight, ("weight",)) if settings.weight else None,
        groups=None if group_names is None else labels.numbered(group_names),
        group_names=group_names,
        filtered=whole.items - chosen.items,
        dropped=chosen.items - complete.items + reading.dropped,
        dates=freshness.dates(sheet, settings.time, settings.max_age) if settings.time else None,
        sheet=sheet,
        label_columns=settings.label,
        texts=sheet.text(settings.text, ("text",)) if settings.text else None,
    )
    return picture_column.attached(examples, settings) if settings.image else examples


def _where(whole: SourceTable, settings: TableSettings) -> SourceTable:
    sheet = whole
    for column, wanted in settings.where.items():
        key = ("where", column)
        present = whole.text(column, key).drop_nulls().unique(maintain_order=True).to_list()
        labels.refuse_typos(wanted, present, key)
        values = sheet.text(column, key)
        sheet = sheet.keep(labels.among(values, wanted))
        if not len(sheet):
            cause = f"no row is left that has {quote(column)} equal to {listing(wanted)}."
            left = values.drop_nulls().unique(maintain_order=True)
            remedy = f"The values are {listing(left)}." if len(left) else "The column is empty."
            raise InputError(Problem(cause, remedy, key=key))
    return sheet


def _complete(sheet: SourceTable, settings: TableSettings) -> SourceTable:
    """The rows that have a label and, where the table has them, a group, input and weight."""
    lacking = truths.BY_TASK[settings.task].lacking(sheet, settings) | {
        column: sheet.text(column, (key,)).is_null().to_numpy()
        for key in ("group", "image", "text")
        if (column := getattr(settings, key))
    }
    if settings.weight:
        weights = sheet.numbers(settings.weight, ("weight",))
        sheet.refuse(
            weights < 0,
            lambda row: f"the weight {weights[row]:g} is below 0",
            "A weight says how many items a row stands for; give 0 or more.",
        )
        lacking[settings.weight] = np.isnan(weights)
    if settings.missing == "error":
        for column, rows in lacking.items():
            sheet.refuse_empty(rows, column)
    complete = sheet.keep(~np.logical_or.reduce(list(lacking.values())))
    if not len(complete):
        cause = f"no row has a value in {' and '.join(map(quote, lacking))}."
        raise InputError(Problem(cause, "Check that this is the right file.", sheet.name))
    return complete


def _ids(whole: SourceTable, kept: SourceTable, column: str) -> Ids:
    own = kept.text(column, ("id",))
    kept.unique_ids(own)
    rest = whole.keep(~np.isin(whole.records, kept.records))
    return Ids(column, own, rest.text(column, ("id",)).drop_nulls())

"""When a table's rows were made, so that last month's file is never reported as new."""

import datetime
import re

import polars as pl

from evalreport import clock
from evalreport.data.tables.source import SourceTable
from evalreport.errors import InputError, Problem, quote

_DAY = datetime.timedelta(days=1)
_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ]+(\d\d?)(:.*))?")


def moments(
    sheet: SourceTable, column: str, now: datetime.datetime
) -> tuple[pl.Series, dict[str, datetime.datetime]]:
    """The column as text, and the time that each text stands for."""
    cells = sheet.text(column, ("time",))
    found = {text: _moment(text, now) for text in cells.drop_nulls().unique()}
    unreadable = [text for text, moment in found.items() if moment is None]
    sheet.refuse(
        cells.is_in(unreadable).fill_null(False).to_numpy(),
        lambda row: (
            f"{quote(column)} is {quote(cells[row])}, which is not a date with the year first"
        ),
        "Write 2026-03-31 or 2026-03-31 14:00. With the year last, a date is ambiguous.",
    )
    return cells, {text: moment for text, moment in found.items() if moment}


def dates(sheet: SourceTable, column: str, max_age: datetime.timedelta | None) -> tuple[str, str]:
    """The first and last day. Raises InputError if the newest row is older than `max_age`."""
    now = clock.now()
    known = sorted(moments(sheet, column, now)[1].values())
    if not known:
        raise InputError(
            Problem(f"the column {quote(column)} is empty.", "Fill it in.", key=("time",))
        )
    # One mistyped year must not make a stale file look fresh for ever.
    newest = max((moment for moment in known if moment <= now + 2 * _DAY), default=known[0])
    if max_age is not None and now - newest > max_age:
        cause = (
            f"{sheet.name} is stale: its newest row is from {newest.date()}, "
            f"{(now - newest) / _DAY:.1f} days ago, and the limit is {max_age / _DAY:.3g}."
        )
        remedy = "Check the export. To rebuild an old period, remove 'max_age' with --set."
        raise InputError(Problem(cause, remedy, key=("max_age",)))
    return known[0].date().isoformat(), known[-1].date().isoformat()


def _moment(text: str, now: datetime.datetime) -> datetime.datetime | None:
    """A day alone means its end, and a time without a zone is in the build's."""
    if parts := _YEAR_FIRST.fullmatch(text):
        year, month, day, hour, rest = parts.groups()
        time = f"{hour:0>2}{rest}" if hour else "23:59:59"
        text = f"{year}-{month:0>2}-{day:0>2} {time}"
    if text.endswith(" UTC"):
        text = text.removesuffix(" UTC") + "Z"
    try:
        moment = datetime.datetime.fromisoformat(text)
    except ValueError:
        return None
    return moment if moment.tzinfo else moment.replace(tzinfo=now.tzinfo)

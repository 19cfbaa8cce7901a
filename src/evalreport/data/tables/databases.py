"""`sql`: the result of a query as a SourceTable.

The address may hold a password, so it is never stored, and no message repeats any of it.
"""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
import sqlalchemy
from sqlalchemy import URL, Connection, exc

from evalreport import limits
from evalreport.data.tables import data_frames, sql_text
from evalreport.data.tables.source import SourceTable
from evalreport.errors import InputError, Problem, SetupError, is_out_of_memory, quote
from evalreport.spec.dataset_settings import SqlSettings

CONNECT_SECONDS = 10
_BATCH = 50_000
_PERIOD = "{period}"
_WORDS = re.compile(sql_text.QUOTED + r"|\w*\{period\}\w*", re.DOTALL)
"""Comments, quoted texts and names, and any word with the period in it."""
_MIDNIGHT = r"^\d{4}-\d\d-\d\d 00:00:00([+-]\d\d:\d\d)?$"
_WHY_NOT = {
    "password|authenticat|access denied|pg_hba|role .* does not exist": (
        "refused the user name or password"
    ),
    "database .* does not exist|unknown database|unable to open database": "does not exist",
    "timeout|timed out": "gave no answer in time",
    "resolve|translate host": "has a host name that is not known",
    "ssl|certificate": "did not agree on an encrypted connection",
}
"""By the words of the driver's own message, which names the host and the user."""


def read(settings: SqlSettings, dataset: str, period: str) -> SourceTable:
    statement, url = _bound(settings.query), _address(settings.url_env)
    with _connected(url, settings.url_env) as connection:
        try:
            result = connection.execute(statement, {"period": period})
            if not result.returns_rows:
                cause = "this statement gives no table."
                raise InputError(Problem(cause, "Write one SELECT.", key=("query",)))
            headers = [name.strip() for name in result.keys()]  # noqa: SIM118
            frame = _frame(result.partitions(_BATCH), len(headers))
        except exc.SQLAlchemyError as error:
            raise _failure(error, url, settings.url_env) from None
    if frame is None:
        when = f" for the period {quote(period)}" if _PERIOD in settings.query else ""
        remedy = "Check its conditions, and that the data has arrived."
        raise InputError(Problem(f"the query gave no rows{when}.", remedy, key=("query",)))
    return SourceTable(
        f"the query of {quote(dataset)}",
        headers,
        frame,
        np.arange(len(frame)),
        lambda i: f"row {i + 1}",
        settings.decimal,
        sha256=data_frames.digest(headers, frame),
    )


def _bound(query: str) -> sqlalchemy.TextClause:
    """With the period as the only parameter. Any other colon is the database's own."""

    def as_parameter(word: re.Match[str]) -> str:
        if word[0] in (_PERIOD, f"'{_PERIOD}'"):
            return "(:period)"
        if _PERIOD in word[0] and not word[0].startswith(("--", "/*")):
            cause = f"{_PERIOD} is sent as a value, so it cannot be part of {word[0]}."
            remedy = f"Write it alone, as in: WHERE month = {_PERIOD}, or {_PERIOD} || '-01'"
            raise InputError(Problem(cause, remedy, key=("query",)))
        return word[0]

    return sqlalchemy.text(_WORDS.sub(as_parameter, query.replace(":", r"\:")))


def _address(variable: str) -> URL:
    def refusal(cause: str) -> InputError:
        remedy = (
            "Name an environment variable that holds an address such as "
            "postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE. In a password, @ is %40."
        )
        return InputError(Problem(cause, remedy, key=("url_env",)))

    if not re.fullmatch(r"\w+", variable):
        raise refusal("this is not the name of an environment variable.")
    if not (written := os.environ.get(variable, "").strip()):
        raise refusal(f"the environment variable {variable} is not set.")
    try:
        url = sqlalchemy.make_url(written)
    except (exc.ArgumentError, ValueError):
        url = None
    if url is None or "@" in (url.host or ""):
        raise refusal(f"{variable} does not hold the address of a database.")
    if url.drivername in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and "uri" not in url.query:
        # SQLite would otherwise make an empty database of a misspelt name.
        file = Path(url.database or "").absolute().as_uri()
        return url.set(database=file).update_query_dict({"uri": "true", "mode": "ro"})
    return url


@contextmanager
def _connected(url: URL, variable: str) -> Iterator[Connection]:
    """In a transaction that is never committed."""
    if url.get_backend_name() in ("postgresql", "mysql", "mariadb"):
        url = url.set(query={"connect_timeout": str(CONNECT_SECONDS), **url.query})
    try:
        connection = sqlalchemy.create_engine(url, poolclass=sqlalchemy.NullPool).connect()
    except (ImportError, exc.NoSuchModuleError) as error:
        lacking = getattr(error, "name", None) or url.get_backend_name()
        raise SetupError(
            f"The database in {variable} needs a driver that is not installed ({lacking})."
        ) from None
    except Exception as error:  # Drivers raise what they like, with the address in it.
        if is_out_of_memory(error):
            raise
        known = (why for words, why in _WHY_NOT.items() if re.search(words, str(error).lower()))
        why = next(known, "cannot be reached")
        raise SetupError(f"The database in {variable} {why}.") from None
    with connection:
        yield connection.execution_options(stream_results=True, postgresql_readonly=True)


def _failure(error: exc.SQLAlchemyError, url: URL, variable: str) -> Exception:
    if getattr(error, "connection_invalidated", False):
        return SetupError(f"The database in {variable} broke the connection during the query.")
    reason = str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")
    for secret in filter(None, (url.password, url.host)):
        reason = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "***", reason)
    remedy = "Give one SELECT that runs in the database's own client."
    return InputError(Problem(f"the query failed: {reason}.", remedy, key=("query",)))


def _frame(batches: Iterator[Sequence[Sequence[Any]]], width: int) -> pl.DataFrame | None:
    frames, rows = [], 0
    for batch in batches:
        rows += len(batch)
        remedy = "Have the database count them, with GROUP BY and the key 'count'."
        for size, most, unit in (
            (rows, limits.ROWS, "rows"),
            (rows * width, limits.CELLS, "cells"),
        ):
            limits.check(size, most, f"the query gave {{}} {unit} or more", remedy, key=("query",))
        columns = (data_frames.as_column(_plain(cells)) for cells in zip(*batch, strict=True))
        frames.append(pl.DataFrame({str(i): cells for i, cells in enumerate(columns)}))
    if not frames:
        return None
    return pl.DataFrame([_as_days(cells) for cells in pl.concat(frames, how="vertical_relaxed")])


def _as_days(cells: pl.Series) -> pl.Series:
    """DATE_TRUNC gives each day or month as a midnight, which a report should not print."""
    are_days = cells.dtype == pl.String and cells.str.contains(_MIDNIGHT).all()
    return cells.str.head(10) if are_days else cells


def _plain(cells: Sequence[Any]) -> list[Any]:
    """ROUND and SUM give decimals. A whole one may be an id, which must keep every digit."""

    def number(cell: Decimal) -> int | float:
        return int(cell) if cell.is_finite() and cell == int(cell) else float(cell)

    return [number(cell) if isinstance(cell, Decimal) else cell for cell in cells]

"""Standard output and error, which under a scheduler may be closed, full or ASCII."""

import os
import sys
from contextlib import suppress
from typing import TextIO

import typer

from evalreport.errors import SetupError


def prepare() -> None:
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: PTH123, SIM115
    if sys.stdout is not None:
        # A finished build must not fail on a curly quote.
        sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]


def out(text: str | bytes, end_line: bool = True) -> None:
    """Raises SetupError if nobody will get it."""
    if sys.stdout is None:
        raise SetupError("Standard output is closed.")
    try:
        typer.echo(text, nl=end_line)
    except OSError as error:
        _discard(sys.stdout)
        raise SetupError(f"Cannot write to standard output: {error.strerror}.") from None


def err(text: str) -> None:
    """There is nowhere to tell of a failure here, and the exit code must still be the right one."""
    with suppress(OSError):
        typer.echo(text, err=True)


def finish() -> None:
    """Python exits with 120 if it cannot flush standard error."""
    try:
        sys.stderr.flush()
    except OSError:
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())

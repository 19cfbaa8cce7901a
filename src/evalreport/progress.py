"""How long steps tell of their progress. The command shows it; the Python API stays silent."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

Advance = Callable[[int], None]
Progress = Callable[[str, int | None], AbstractContextManager[Advance]]
"""Opens a task from its description and total (None if unknown); yields a way to add work done."""


@contextmanager
def silent(description: str, total: int | None) -> Iterator[Advance]:
    yield lambda amount: None


@contextmanager
def lines(description: str, total: int | None) -> Iterator[Advance]:
    """For logs: one line at the start and one at each quarter."""
    _log(description)
    done = 0

    def advance(amount: int) -> None:
        nonlocal done
        before, done = done, done + amount
        if not total:
            return
        quarters_before, quarters_done = 4 * before // total, 4 * done // total
        if quarters_done > quarters_before:
            _log(f"{description}: {done / total:.0%}")

    yield advance


def _log(line: str) -> None:
    with suppress(OSError):  # Hours of work must not end because the log's reader has gone.
        print(line, file=sys.stderr, flush=True)


@contextmanager
def bar(description: str, total: int | None) -> Iterator[Advance]:
    """For terminals: a bar with the time left."""
    from rich import console, markup, progress

    with progress.Progress(console=console.Console(stderr=True)) as display:
        task = display.add_task(markup.escape(description), total=total)
        yield lambda amount: display.advance(task, amount)

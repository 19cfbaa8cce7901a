"""Loading and calling the user's own function, so that its faults are reported as theirs."""

import importlib.util
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from evalreport.errors import InputError, Problem, display, quote, suggest

_KEPT = "What it had finished is kept; a change to its file starts the work afresh."


def load(file: Path, name: str) -> Callable[[Any, str], Any]:
    """The function, wrapped to take a description of the items as well, for messages."""
    with _running(file, "when loaded"):
        spec = importlib.util.spec_from_file_location(f"evalreport_user_{file.stem}", file)
        assert spec is not None  # The spec has checked that the name ends in .py.
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        # Compiled here, as Python's own bytecode cache misses an edit made within a second.
        exec(compile(file.read_bytes(), file, "exec"), vars(module))
    function = getattr(module, name, None)
    if not callable(function):
        known = [n for n, value in vars(module).items() if callable(value) and n[0] != "_"]
        cause = f"{display(file)} has no function {quote(name)}."
        raise InputError(Problem(cause, suggest(name, known, "functions"), key=("function",)))

    def call(batch: Any, items: str) -> Any:
        with _running(file, f"on {items}"):
            result = function(batch)
            return list(result) if isinstance(result, Iterator) else result

    return call


@contextmanager
def _running(file: Path, when: str) -> Iterator[None]:
    """As for a script, the modules beside the file can be imported."""
    folder = str(file.parent.resolve())
    sys.path.insert(0, folder)
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(file)]
        line = lines[-1] if lines else getattr(error, "lineno", None)
        cause = f"your code raised {type(error).__name__} {when}: {error}"
        place = display(file) + (f", line {line}" if line else "")
        raise InputError(Problem(cause, _KEPT if when != "when loaded" else "", place)) from error
    finally:
        sys.path.remove(folder)

"""Importing what an optional extra installs, only when a model has to run."""

from collections.abc import Iterator
from contextlib import contextmanager

from evalreport.errors import SetupError


@contextmanager
def needing(extra: str, model: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise SetupError(
            f"The model {model!r} needs the '{extra}' extra ({error}).\n"
            f"  In the evalreport folder, run: pip install '.[{extra}]'"
        ) from None

"""Reading a user's file, and writing ours so that a failure leaves the old ones whole."""

import hashlib
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from evalreport.errors import InputError, Problem, SetupError, display, suggest


def missing(path: Path) -> InputError:
    """The error for a `path` setting at which there is nothing."""
    if path.parent.is_dir():
        names = sorted(entry.name for entry in path.parent.iterdir())
        remedy = suggest(path.name, names, "files in that folder")
    else:
        remedy = "Paths in a spec start from the spec's folder; others, from the working directory."
    return InputError(Problem(f"{display(path)} does not exist.", remedy, key=("path",)))


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Report a failure to read `path`, or a file under it, as the user's to mend."""
    try:
        yield
    except OSError as error:
        failed = Path(error.filename or path)
        if isinstance(error, FileNotFoundError):
            raise missing(failed) from None
        cause = f"{display(failed)} cannot be read: {error.strerror or error}."
        remedy = "Check the path and its permissions."
        raise InputError(Problem(cause, remedy, key=("path",))) from None


def read_text(path: Path, encoding: str, remedy: str) -> str:
    """The encoding is never guessed: a wrong guess would garble names on the page unnoticed."""
    try:
        with reading(path):
            return path.read_text(encoding).removeprefix("\ufeff")
    except UnicodeError:
        raise InputError(Problem(f"this is not {encoding} text.", remedy, display(path))) from None


def sha256(path: Path) -> str:
    with reading(path), path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_together(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its destination first, and only then rename them into place."""
    staged: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            staged[path] = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
            staged[path].write_bytes(content)
        for path, temporary in staged.items():
            temporary.replace(path)
    except OSError as error:
        raise SetupError(f"Cannot write {display(path)}: {error.strerror}.") from None
    finally:
        for temporary in staged.values():
            with suppress(OSError):
                temporary.unlink()

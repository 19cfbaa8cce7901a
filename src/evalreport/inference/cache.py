"""Arrays kept on disk under a hash of everything that they depend on."""

import hashlib
import io
import json
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from evalreport import files

Arrays = dict[str, NDArray[Any]]


def key(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def load(path: Path) -> Arrays | None:
    """None if the file is absent or damaged; the archive's own checksums show which."""
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            return dict(stored)
    except (OSError, ValueError, EOFError, NotImplementedError, zipfile.BadZipFile):
        return None


def save(path: Path, arrays: Arrays) -> None:
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **arrays)
    files.write_together({path: buffer.getvalue()})


def remembered(path: Path, compute: Callable[[], Arrays]) -> Arrays:
    arrays = load(path)
    if arrays is None:
        arrays = compute()
        save(path, arrays)
    return arrays

"""An XML file of annotations as a tree."""

import math
import re
from pathlib import Path
from xml.etree import ElementTree

from evalreport import files, limits, text_files
from evalreport.errors import InputError, Problem, display
from evalreport.spec.fields import known_encoding

MEND = "Correct the file, or export the annotations again."


def read(file: Path) -> tuple[ElementTree.Element, bytes]:
    """The root, and the bytes that it came from."""
    content, digest = files.read(file, limits.FILE_BYTES)
    # An editor saves in its own encoding and leaves a declaration of UTF-8 or UTF-16 as it was.
    declared = re.match(rb"""<\?xml[^>]*encoding=["'](?!(?i:utf))([\w-]+)""", content)
    try:
        encoding = known_encoding(declared[1].decode()) if declared else None
        loaded = text_files.load(file, encoding)
        if loaded.sha256 != digest:
            files.confirm(file, digest)
        return ElementTree.fromstring(loaded.text.lstrip()), content
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise InputError(Problem(f"this is not valid XML: {error}.", MEND, display(file))) from None


def number(text: str | None) -> float:
    try:
        return float(text or "")
    except ValueError:
        return math.nan


def size(width: str | None, height: str | None) -> tuple[float, float] | None:
    across, down = number(width), number(height)
    return (across, down) if across > 0 and down > 0 else None

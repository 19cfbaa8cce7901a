"""Spaces that look ordinary but are text to YAML, as pasting or a Japanese keyboard leaves them."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import yaml

from evalreport.errors import InputError, Problem, others

_ODD = "[\u00a0\u2000-\u200a\u202f\u205f\u3000]"
_SEPARATING = re.compile(rf"(?:^ *-?|:)({_ODD})")


@contextmanager
def blamed(text: str, name: str) -> Iterator[None]:
    """Name such a space in place of the errors raised inside, which point at sound lines."""
    try:
        yield
    except InputError:
        found = _in_the_layout(text)
        if not found:
            raise
        line, space = found[0]
        character = f"{unicodedata.name(space).lower()} (U+{ord(space):04X})"
        cause = f"the {character} on this line is not a space to YAML{others(len(found))}."
        remedy = "Replace each with an ordinary space. They often come with pasted text."
        raise InputError(Problem(cause, remedy, f"{name}, line {line}")) from None


def _in_the_layout(text: str) -> list[tuple[int, str]]:
    """The line and character of each that indents or follows a colon, outside any value."""
    found: dict[int, tuple[int, str]] = {}
    start = 0
    for number, line in enumerate(text.split("\n"), 1):
        for match in _SEPARATING.finditer(line.partition("#")[0]):
            found[start + match.start(1)] = (number, match[1])
        start += len(line) + 1
    if found:
        with suppress(yaml.YAMLError):
            for token in yaml.scan(re.sub(_ODD, " ", text), yaml.SafeLoader):
                if isinstance(token, yaml.ScalarToken):
                    for index in range(token.start_mark.index, token.end_mark.index):
                        found.pop(index, None)
    return list(found.values())

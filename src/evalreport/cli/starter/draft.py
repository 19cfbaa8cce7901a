"""A spec in the making, and its text as commented YAML."""

import json
import os
import re
import sys
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from evalreport.errors import quote
from evalreport.spec import choices

UNNAMED = "Model A"
"""For a model that the data gives no name. It must read well in a sentence."""


@dataclass(frozen=True)
class Guess:
    """A value that the user should check, and why it was chosen."""

    value: Any
    reason: str


@dataclass(frozen=True)
class Blank:
    """A value that only the user can give."""

    wanted: str


@dataclass(frozen=True)
class Choice:
    """A value that the data does not settle. The spec is refused until the user gives it."""

    wanted: str
    reason: str = ""


@dataclass(frozen=True)
class Offer:
    """A setting that is shown commented out."""

    value: Any
    reason: str


@dataclass(frozen=True)
class Draft:
    """The sections of a first spec. Any value may be a Guess, a Blank, a Choice or an Offer."""

    dataset: dict[str, Any]
    models: dict[str, Any]
    evaluation: dict[str, Any] = field(default_factory=dict)
    asides: list[str] = field(default_factory=list)
    """What was seen in the data and not used, in sentences."""

    def text(self, folder: Path) -> str:
        """For a file in `folder`."""
        data = self.dataset["path"].resolve()
        if not data.exists():  # A pattern, for the files of a folder.
            data = data.parent
        name = (data.stem if data.is_file() else data.name).strip() or "data"
        parts: list[dict[str, Any]] = [
            {
                "title": Offer("What the models are for", ""),
                "client": Offer("Their name", ""),
                "author": Offer("Your name", ""),
            },
            {"datasets": {name: self.dataset}},
            {"models": self.models},
            {"evaluations": {name: {"dataset": name, **self.evaluation}}},
        ]
        blocks = [list(_lines(part, "", folder)) for part in parts]
        if self.asides:
            blocks.append([line for aside in self.asides for line in _comment(aside, "")])
        return "\n\n".join(map("\n".join, blocks)) + "\n"

    def remarks(self) -> list[str]:
        """The guesses, and then what is left to the user."""
        found = list(_marked({"dataset": self.dataset, "models": self.models}))
        guesses = [entry.reason for _, entry in found if isinstance(entry, Guess)]
        blanks = [
            f"Fill in '{key}': {entry.wanted}" for key, entry in found if isinstance(entry, Blank)
        ]
        questions = [
            f"{entry.reason} Choose {quote(key)} in the spec: {entry.wanted}."
            for key, entry in found
            if isinstance(entry, Choice) and entry.reason
        ]
        if questions:
            questions.append("The spec will not build until each <choose ...> in it is replaced.")
        return guesses + self.asides + blanks + questions


def _marked(settings: Mapping[str, Any]) -> Iterator[tuple[str, Guess | Blank | Choice]]:
    for key, entry in settings.items():
        if isinstance(entry, Guess | Blank | Choice):
            yield key, entry
        inner = entry.value if isinstance(entry, Guess) else entry
        if isinstance(inner, dict):
            yield from _marked(inner)


def _lines(settings: Mapping[str, Any], indent: str, folder: Path) -> Iterator[str]:
    for key, entry in settings.items():
        name, lead = _flow(key, folder), f"{indent}# "
        if isinstance(entry, Guess | Choice):
            yield from _comment(entry.reason, indent)
            entry = entry.value if isinstance(entry, Guess) else choices.written(entry.wanted)
        if isinstance(entry, Blank):
            yield f"{indent}{name}:   # Fill in {entry.wanted}"
        elif isinstance(entry, Offer):
            line = f"{lead}{name}: {_flow(entry.value, folder)}"
            yield f"{line}   # {entry.reason}" if entry.reason else line
        elif isinstance(entry, dict):
            yield f"{indent}{name}:"
            yield from _lines(entry, indent + "  ", folder)
        else:
            yield f"{indent}{name}: {_flow(entry, folder)}"


def _comment(text: str, indent: str) -> list[str]:
    lead = f"{indent}# "
    return textwrap.wrap(text, 96, initial_indent=lead, subsequent_indent=lead)


def _flow(value: Any, folder: Path) -> str:
    if isinstance(value, dict):
        pairs = (f"{_flow(key, folder)}: {_flow(item, folder)}" for key, item in value.items())
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(_flow(item, folder) for item in value) + "]"
    if isinstance(value, Path):
        far = value.is_absolute() and not value.is_relative_to(folder.absolute())
        if not far:
            value = Path(os.path.relpath(value, folder.resolve()))
        value = value.as_posix()
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if not isinstance(value, str):
        return str(value)
    if re.fullmatch(r"(?!\d)[\w./]+([ -][\w./]+)*", value) and yaml.safe_load(value) == value:
        return value
    return yaml.safe_dump(value, default_style='"', allow_unicode=True, width=sys.maxsize).strip()


CLASSIFIER_OFFERS = {
    "threshold": Offer({"recall": 0.9}, "or a number; by default 0.5 for probabilities"),
    "production": Offer({"prevalence": 0.01, "volume": 10000}, "the conditions of use"),
    "targets": Offer({"recall": {"min": 0.85}}, "what a model must reach"),
}

"""The Jinja2 environment, and the wording that its templates look up by key.

A section template decides *which* message is true of the results. A message, itself a small
template, decides only how a language says it. So a translation repeats none of the logic.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from jinja2 import FileSystemLoader, StrictUndefined, Template
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from evalreport.render.numbers import Numbers

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the folder inside the package; a checkout keeps it at the top.
FOLDER = (
    _PACKAGE / "templates"
    if (_PACKAGE / "templates").is_dir()
    else _PACKAGE.parents[1] / "templates"
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def messages(language: str) -> dict[str, str]:
    """Each message by its dotted key, whose first part is the name of its file."""

    def flatten(key: str, value: Any) -> Iterator[tuple[str, str]]:
        if isinstance(value, dict):
            for name, inner in value.items():
                yield from flatten(f"{key}.{name}", inner)
        else:
            yield key, value

    return {
        key: text
        for path in sorted((FOLDER / "wording" / language).glob("*.yaml"))
        for key, text in flatten(path.stem, yaml.load(path.read_bytes(), yaml.BaseLoader))
    }


class Templates:
    def __init__(self, language: str) -> None:
        self.language = language
        self.numbers = Numbers(language)
        self.environment = SandboxedEnvironment(
            loader=FileSystemLoader(FOLDER),
            autoescape=True,
            undefined=StrictUndefined,
        )
        self.environment.filters |= self.numbers.filters()
        self.wording = Wording(self)
        self.environment.globals["t"] = self.wording
        self._sources = messages(language)
        self._compiled: dict[str, Template] = {}

    def message(self, key: str) -> Template:
        if key not in self._compiled:
            grammar = f"{{% import 'wording/{self.language}/grammar.j2' as g with context %}}"
            self._compiled[key] = self.environment.from_string(grammar + self._sources[key])
        return self._compiled[key]

    def markup(self, name: str, context: Mapping[str, Any]) -> Markup:
        # No font draws a control character, and in a name it can only be a slip.
        return Markup(_CONTROL.sub(" ", self.environment.get_template(name).render(context)))

    def plain(self, name: str, context: Mapping[str, Any]) -> str:
        """The template's paragraphs as text, one a line."""
        paragraphs = re.findall(r"<p>(.*?)</p>", self.markup(name, context), re.DOTALL)
        return "\n".join(
            Markup(paragraph).striptags() for paragraph in paragraphs if paragraph.strip()
        )


@dataclass(frozen=True)
class Wording:
    """`t(key, ...)` in a template. `t.about(e=e)` gives a `t` whose messages all know `e`."""

    _templates: Templates
    _known: Mapping[str, Any] = field(default_factory=dict)

    def __call__(self, key: str, /, **values: Any) -> Markup:
        return Markup(self._templates.message(key).render({**self._known, **values, "t": self}))

    def about(self, **values: Any) -> "Wording":
        return Wording(self._templates, {**self._known, **values})

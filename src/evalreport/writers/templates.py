"""The Jinja2 environment, and the wording that its templates look up by key.

A section template decides *which* message is true of the results. A message, itself a small
template, decides only how a language says it. So a translation repeats none of the logic.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from evalreport.writers import japanese
from evalreport.writers.compiled import Compiled
from evalreport.writers.numbers import Numbers
from evalreport.writers.sources import MESSAGE, Sources

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Templates:
    def __init__(self, language: str, folder: Path | None = None) -> None:
        self.language = language
        self.numbers = Numbers(language)
        self.sources = Sources(language, folder)
        self.environment = SandboxedEnvironment(
            loader=self.sources,
            autoescape=True,
            undefined=StrictUndefined,
            cache_size=-1,
            optimized=False,
            bytecode_cache=Compiled(language),
        )
        self.environment.filters |= self.numbers.filters()
        self.wording = Wording(self)
        self.environment.globals["t"] = self.wording
        with self.sources.blaming():
            for name in self.sources.own:
                self.environment.get_template(name)

    def markup(self, name: str, context: Mapping[str, Any]) -> Markup:
        with self.sources.blaming():
            text = self.environment.get_template(name).render(context)
        # No font draws a control character, and in a name it can only be a slip.
        text = _CONTROL.sub(" ", text)
        return Markup(japanese.without_gaps(text) if self.language == "ja" else text)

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
        message = self._templates.environment.get_template(MESSAGE + key)
        return Markup(message.render({**self._known, **values, "t": self}))

    def about(self, **values: Any) -> "Wording":
        return Wording(self._templates, {**self._known, **values})

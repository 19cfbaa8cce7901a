"""The Jinja2 sandbox in which templates and messages run."""

import traceback
import warnings
from collections.abc import Callable, Mapping
from pathlib import Path

from jinja2 import StrictUndefined, TemplateNotFound, UndefinedError
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup
from pydantic import BaseModel

from evalreport.document.view import EvaluationView
from evalreport.spec.typed_names import TypedNames
from evalreport.writers.templates.released import RETIRED_FILES, RETIRED_VARIABLES
from evalreport.writers.templates.renaming import Renaming, TaskWords
from evalreport.writers.templates.sources import BUILT_IN, Sources
from evalreport.writers.text.numbers import Numbers


class _Sandbox(SandboxedEnvironment):
    """Lets a template read the results, and reach nothing else through them."""

    def is_safe_attribute(self, obj: object, attr: str, value: object) -> bool:
        # Among pydantic's own methods are some that read files.
        is_pydantics = isinstance(obj, BaseModel) and attr in dir(BaseModel)
        return not is_pydantics and super().is_safe_attribute(obj, attr, value)

    def getattr(self, obj: object, attribute: str) -> object:
        """`e` also offers the evaluation's keys of results.json."""
        if isinstance(obj, EvaluationView) and not hasattr(obj, attribute):
            obj = obj.result
        return super().getattr(obj, attribute)


def _as_in_json(value: object) -> object:
    """A count is a float, as it may be a sum of weights, but a whole one prints without ".0"."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


class Templates:
    """The templates and messages of one language, checked and ready to render."""

    def __init__(self, language: str, folder: Path | None, typed: TypedNames) -> None:
        self.language = language
        self.numbers = Numbers(language)
        self.sources = Sources(language, folder)
        self._environment = _Sandbox(
            loader=self.sources,
            autoescape=True,
            undefined=StrictUndefined,
            extensions=["jinja2.ext.do"],
            finalize=_as_in_json,
            cache_size=-1,
            optimized=False,  # Most templates run once, so it costs more than it saves.
        )
        self._environment.filters |= self.numbers.filters()
        self.share(typed=typed)
        task_words = TaskWords(self._environment, self.sources)
        self._environment.extensions[task_words.identifier] = task_words
        if typed.aliases:
            renaming = Renaming(self._environment, self.sources, typed)
            self._environment.extensions[renaming.identifier] = renaming
        self._outdated: set[str] = set()
        with self.sources.blaming():
            for name in self.sources.own:
                self._environment.get_template(name)

    def render(self, name: str, context: Mapping[str, object]) -> Markup:
        return self.or_built_in(name, lambda found: self.render_exactly(found, context))

    def message(self, key: str, task: str | None, context: Mapping[str, object]) -> Markup:
        name = self.sources.name_of_message(key, task)
        return self.or_built_in(name, lambda found: self.render_exactly(found, context), task)

    def or_built_in(
        self, name: str, render: Callable[[str], Markup], task: str | None = None
    ) -> Markup:
        """A user's template that was written for an earlier release gives way, with a warning."""
        if name not in self.sources.own:
            return render(name)
        try:
            return render(name)
        except (UndefinedError, TemplateNotFound) as error:
            fallback = self.sources.built_in_for(name, task)
            if fallback is None or not self._is_outdated(error):
                raise
            self._warn(name, error.message or "")
            return render(fallback)

    def render_exactly(self, name: str, context: Mapping[str, object]) -> Markup:
        return Markup(self._environment.get_template(name).render(context))

    def share(self, **names: object) -> None:
        self._environment.globals.update(names)

    def _is_outdated(self, error: UndefinedError | TemplateNotFound) -> bool:
        if isinstance(error, TemplateNotFound):
            return str(error.name).removeprefix(BUILT_IN) in RETIRED_FILES
        variable = str(error).rpartition(" is undefined")[0]  # Empty for a missing attribute.
        frames = [frame.filename for frame in traceback.extract_tb(error.__traceback__)]
        raised_in = [name for name in frames if self.sources.has(name)][-1]
        is_typo = variable and variable.strip("'") not in RETIRED_VARIABLES
        return not (is_typo and raised_in in self.sources.own)

    def _warn(self, name: str, reason: str) -> None:
        if name not in self._outdated:
            self._outdated.add(name)
            place = self.sources.own[name].place(1)
            message = f"{place}: this uses what the templates no longer offer ({reason})."
            warnings.warn(f"{message} The built-in one is used instead.", stacklevel=1)

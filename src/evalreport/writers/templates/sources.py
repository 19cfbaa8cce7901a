"""The text of every template and message: the built-in ones, under the user's own."""

import re
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import BaseLoader, Environment, TemplateNotFound, TemplateSyntaxError

from evalreport import files, text_files
from evalreport.errors import InputError, Key, Problem, display, quote, suggest
from evalreport.spec.document import parse
from evalreport.writers.templates.released import PARTS, RETIRED_FILES, RETIRED_MESSAGES

_PACKAGE = Path(__file__).parents[2]
# A wheel carries the folder inside the package; a checkout keeps it at the top.
FOLDER = (
    _PACKAGE / "templates"
    if (_PACKAGE / "templates").is_dir()
    else _PACKAGE.parents[1] / "templates"
)
MESSAGE = "message:"
BUILT_IN = "builtin/"
FOR_TASK = " for "
"""Stands between a shared message and a task that has other words for some things in it."""
_SUFFIXES = (".j2", ".css", ".js", ".yaml")


@dataclass(frozen=True)
class Source:
    """The text of a template or a message, and where it was written."""

    text: str
    file: str
    line: int | None = None
    """A message's line in its file."""

    def place(self, line: int) -> str:
        return f"{self.file}, line {self.line or line}"


def _read(folder: Path, language: str) -> Iterator[tuple[str, Source]]:
    """Templates by their paths, and messages by MESSAGE and their dotted keys."""
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.suffix not in _SUFFIXES or re.search(r"(^|/)\.", name) or not path.is_file():
            continue
        if folder != FOLDER and not path.resolve().is_relative_to(folder.resolve()):
            cause = "this links to a file outside the folder of templates."
            raise InputError(Problem(cause, "Copy the file in.", f"{display(folder)}/{name}"))
        wording = re.fullmatch(r"wording/(\w+)/((?:tasks/)?\w+)\.yaml", name)
        if wording and wording[1] != language:
            continue
        source = Source(text_files.read(path), display(path))
        if wording:
            yield from _messages(wording[2].replace("/", "."), source, trusted=folder == FOLDER)
        else:
            yield name, source


def _messages(stem: str, source: Source, trusted: bool) -> Iterator[tuple[str, Source]]:
    document = parse(source.text, source.file, trusted)
    if document.problems:
        raise InputError(*document.problems)

    def flatten(key: Key, value: object) -> Iterator[tuple[str, Source]]:
        if isinstance(value, dict):
            for name, inner in value.items():
                yield from flatten((*key, name), inner)
            return
        line = int(document.origins.places.get(key, "1").rpartition(" ")[2])
        message = Source(str(value or ""), source.file, line)
        if isinstance(value, list):
            raise InputError(Problem("this is a list.", "Put it in quotes.", message.place(line)))
        yield MESSAGE + ".".join(map(str, (stem, *key))), message

    return flatten((), document.data or {})


def file_of_part(name: str) -> str:
    return f"sections/{name}.html.j2"


@cache
def built_in(language: str) -> dict[str, Source]:
    """Python builds the sections, so a built-in section's template only calls for its blocks."""
    sections = {file_of_part(name): Source(f"{{{{ part({name!r}) }}}}", name) for name in PARTS}
    return dict(_read(FOLDER, language)) | sections


def _without_the_retired(own: dict[str, Source]) -> dict[str, Source]:
    kept = {}
    for name, source in own.items():
        if name in RETIRED_FILES or name.removeprefix(MESSAGE) in RETIRED_MESSAGES:
            cause = f"{quote(name.removeprefix(MESSAGE))} is retired, so this replaces nothing."
            warnings.warn(f"{source.place(1)}: {cause} It is ignored.", stacklevel=1)
        else:
            kept[name] = source
    return kept


class Sources(BaseLoader):
    """All is read beforehand, so a template can name no other file."""

    def __init__(self, language: str, folder: Path | None) -> None:
        self._language, self._folder = language, folder
        if folder and not folder.is_dir():
            raise files.missing(folder, "templates")
        self.own = _without_the_retired(dict(_read(folder, language))) if folder else {}
        self._renamed: dict[str | None, dict[str, str]] = {}
        ours = built_in(language)
        self._all = ours | {BUILT_IN + name: source for name, source in ours.items()} | self.own
        if strays := [self._stray(name) for name in self.own if not self._is_used(name)]:
            raise InputError(*strays)

    def has(self, name: str) -> bool:
        return name in self._all or name.partition(FOR_TASK)[0] in self._all

    def built_in_text(self, name: str) -> str:
        return self._all[BUILT_IN + name].text

    def name_of_message(self, key: str, task: str | None) -> str:
        """A task's file may word a message its own way. The user's wording wins over either."""
        names = [f"{MESSAGE}tasks.{task}.{key}", MESSAGE + key]
        found = [name for among in (self.own, self._all) for name in names if name in among]
        if found == names[1:] and found[0] not in self.own and self.renamed_by(task):
            return f"{found[0]}{FOR_TASK}{task}"
        return found[0] if found else MESSAGE + key

    def renamed_by(self, task: str | None) -> dict[str, str]:
        """The task's own word for each of some usual ones."""
        if task not in self._renamed:
            start = f"{MESSAGE}tasks.{task}.renamed."
            own = (name for name in self._all if name.startswith(start))
            self._renamed[task] = {name.removeprefix(start): self._all[name].text for name in own}
        return self._renamed[task]

    def built_in_for(self, name: str, task: str | None) -> str | None:
        """What a user's template or message replaces, if anything."""
        for_the_task = name.replace(MESSAGE, f"{MESSAGE}tasks.{task}.")
        return next((BUILT_IN + n for n in (for_the_task, name) if self.has(BUILT_IN + n)), None)

    def _is_used(self, name: str) -> bool:
        for_any_task = re.sub(rf"^{MESSAGE}tasks\.\w+\.", MESSAGE, name)
        if {name, for_any_task} & built_in(self._language).keys():
            return True
        plain = name.removeprefix(MESSAGE)
        return any(plain in source.text for other, source in self.own.items() if other != name)

    def _stray(self, name: str) -> Problem:
        what, prefix = ("message", MESSAGE) if name.startswith(MESSAGE) else ("template", "")
        alike = [n for n in built_in(self._language) if n.startswith(MESSAGE) == bool(prefix)]
        name, source = name.removeprefix(prefix), self.own[name]
        remedy = suggest(name, [n.removeprefix(prefix) for n in alike], f"{what}s")
        return Problem(f"there is no {what} {quote(name)} to replace.", remedy, source.place(1))

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        name = template.partition(FOR_TASK)[0] if template.startswith(MESSAGE) else template
        if name not in self._all:
            raise TemplateNotFound(template, f"there is no template {quote(template)}")
        text = self._all[name].text
        if MESSAGE in template and "g." in text:
            text = f"{{% import 'wording/{self._language}/grammar.j2' as g with context %}}{text}"
        return text, str(template), None

    @contextmanager
    def blaming(self) -> Iterator[None]:
        """With templates of the user's in play, a failure to render is theirs to mend."""
        try:
            yield
        except InputError:
            raise
        except Exception as error:
            if not self.own:
                raise
            frames = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
            if isinstance(error, TemplateSyntaxError):
                frames.append((error.name or "", error.lineno))
            places = [self.own[name].place(line or 1) for name, line in frames if name in self.own]
            reason = str(getattr(error, "message", None) or error).rstrip(".")
            place = places[-1] if places else display(self._folder or Path())
            remedy = "Mend it, or remove it to use the built-in one."
            raise InputError(Problem(f"this template fails: {reason}.", remedy, place)) from None

    def place_of(self, text: str) -> str | None:
        """Where the user's templates first hold `text`."""
        for source in self.own.values():
            if text in source.text:
                return source.place(source.text.partition(text)[0].count("\n") + 1)
        return None

"""A first spec for a table of true labels and models' outputs."""

from pathlib import Path

from evalreport import text_files
from evalreport.cli.starter.draft import Draft, Guess
from evalreport.cli.starter.table import drafting
from evalreport.data.tables import excel_files, formats, patterns
from evalreport.errors import InputError, Problem, quote
from evalreport.spec.fields import TableFile

_PARTS = "part-*"


def draft(path: Path) -> Draft | None:
    if path.is_dir():
        return _in_parts(path)
    failures: list[Problem] = []
    for how in _readings(path):
        settings = TableFile(**{key: guess.value for key, guess in how.items()})
        try:
            sheet = formats.read_sheet(path, settings, [])
            return drafting.draft(sheet, {"type": "table", "path": path, **how})
        except InputError as error:
            failures += error.problems
    raise InputError(*failures)


def _in_parts(folder: Path) -> Draft | None:
    """Spark and Hadoop write a table as a folder of numbered files."""
    if not any(part.is_file() for part in folder.glob(_PARTS)):
        return None
    sheet, _ = patterns.read_sheets(folder / _PARTS, TableFile(), [])
    return drafting.draft(sheet, {"type": "table", "path": folder / _PARTS})


def _readings(path: Path) -> list[dict[str, Guess]]:
    if path.suffix.lower() in formats.WORKBOOKS:
        titles = excel_files.filled_sheets(path)
        if len(titles) > 1:
            reason = "Took the sheet {}, the first with labels and scores."
            return [{"sheet": Guess(title, reason.format(quote(title)))} for title in titles]
    elif formats.is_text(path):
        _, used = text_files.decoded(path)
        if used in text_files.LEGACY:
            return [{"encoding": Guess(used, f"Guessed the encoding {text_files.LEGACY[used]}.")}]
    return [{}]

"""A JSON file checked against a type, with the first fault named by its place in the file."""

from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from evalreport import text_files
from evalreport.errors import InputError, Problem, display, quote

T = TypeVar("T")
Number = Annotated[float, Field(allow_inf_nan=False)]
Box = tuple[Number, Number, Number, Number]


def read_checked(path: Path, kind: type[T], remedy: str, encoding: str | None = None) -> T:
    try:
        return TypeAdapter(kind).validate_json(text_files.read(path, encoding))
    except ValidationError as error:
        first = error.errors()[0]
    if first["type"] == "json_invalid":
        reason, _, place = first["ctx"]["error"].rpartition(" at ")
        place = f"{display(path)}, {place.replace(' column', ', column')}"
        remedy = "The file may be cut short; export it again."
        raise InputError(Problem(f"this is not valid JSON: {reason}.", remedy, place))
    steps = [s for s in first["loc"] if s not in ("int", "str")]
    where = "".join(f"[{s}]" if isinstance(s, int) else f".{s}" for s in steps).lstrip(".")
    if first["type"] == "missing":
        cause = f"{where} is missing."
    else:
        expected = first["msg"].replace("Input", "it")
        cause = f"{where or 'the content'} is {quote(first['input'])}, but {expected}."
    raise InputError(Problem(cause, remedy, display(path)))

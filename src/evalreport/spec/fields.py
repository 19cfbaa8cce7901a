"""The kinds of value that settings are made of. All arrive as text."""

import codecs
import datetime
import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    StringConstraints,
    ValidationInfo,
    WithJsonSchema,
)

from evalreport import files
from evalreport.measures import COCO_SUMMARY, LATENCY, NAMED, OF_TAGS, OF_VALUES, PER_IMAGE
from evalreport.spec import descriptions

_SCALAR = {"type": ["string", "number", "boolean"]}
_NAMES = [measure.name for measure in (*NAMED, PER_IMAGE, *OF_TAGS, *OF_VALUES, *COCO_SUMMARY)]
_ALIASES = {alias: measure.name for measure in NAMED for alias in measure.aliases}


def from_spec_folder(path: Path, info: ValidationInfo) -> Path:
    if files.scheme(path):
        return _address(path, info)
    folder: Path = (info.context or {}).get("folder", Path())
    return folder / Path(with_period(str(path), info).replace("\\", "/")).expanduser()


def _address(path: Path, info: ValidationInfo) -> Path:
    if info.field_name not in ("path", "image_dir"):
        raise ValueError("only data and saved predictions can be read from an address")
    if files.scheme(path) not in files.STORES or len(path.parts) < 2:
        raise ValueError("write an address as s3://bucket/key, or with gs:// or az://")
    if ":" in path.parts[1]:
        raise ValueError("an address holds no credentials or port; those go in the environment")
    return Path(with_period(str(path), info))


def with_period(text: str, info: ValidationInfo) -> str:
    return text.replace("{period}", (info.context or {}).get("period", "{period}"))


def _period(text: str) -> str:
    """It names a file, and its numbers give the order of the runs."""
    months = r"(?i)(?<![a-z])(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9 _.-]{0,63}", text):
        raise ValueError("a period holds only letters, digits, spaces and - _ . as in 2026-W52")
    if re.search(months, text) or re.fullmatch(r"\d\d?[-. ]\d\d?[-. ]\d{4}", text):
        raise ValueError("periods are put in order by their numbers; write 2026-03 or 2026-03-31")
    return text


def _age(value: Any) -> datetime.timedelta:
    hours = {"h": 1, "hour": 1, "": 24, "d": 24, "day": 24, "w": 168, "week": 168}
    parts = re.fullmatch(
        r"(\d{1,5}(?:\.\d+)?) *(h|hour|d|day|w|week|)s?", str(value).strip().lower()
    )
    if not parts or not (parts[2] or parts[0] == parts[1]):
        raise ValueError("write a number of hours, days or weeks, such as 36h, 8d or 2w")
    return datetime.timedelta(hours=float(parts[1]) * hours[parts[2]])


def as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def distinct(values: list[Any]) -> list[Any]:
    return list(dict.fromkeys(values))


def _date(value: Any) -> datetime.date:
    try:
        return datetime.date.fromisoformat(str(value))
    except ValueError:
        raise ValueError("write the date as year-month-day, such as 2026-03-31") from None


def _header(value: Any) -> Any:
    if str(value).lower() in ("true", "yes"):
        return True
    if not isinstance(value, list) or not value:
        raise ValueError("list the columns' names, as in [label, score], or write true")
    return value


def known_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise ValueError("name an encoding such as utf-8, utf-16, cp1252 or cp932") from None
    # What Windows calls Shift-JIS is cp932, which adds name characters such as 髙.
    return "cp932" if (known := codecs.lookup(name).name) == "shift_jis" else known


Encoding = Annotated[str, AfterValidator(known_encoding)]
Text = Annotated[str, Field(min_length=1), WithJsonSchema(_SCALAR)]
Separator = Annotated[str, StringConstraints(strip_whitespace=False, min_length=1)]
Texts = Annotated[
    list[Text],
    Field(min_length=1),
    BeforeValidator(as_list),
    AfterValidator(distinct),
    WithJsonSchema({"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}),
]
Header = Annotated[list[Text] | Literal[True], BeforeValidator(_header)]
SpecPath = Annotated[Path, AfterValidator(from_spec_folder)]
MetricName = Annotated[
    Literal[(*_NAMES, *_ALIASES)],  # type: ignore[valid-type]
    AfterValidator(lambda name: _ALIASES.get(name, name)),
]
TargetName = Annotated[
    Literal[(*_NAMES, LATENCY.name, *_ALIASES)],  # type: ignore[valid-type]
    AfterValidator(lambda name: _ALIASES.get(name, name)),
]
Metrics = Annotated[
    list[MetricName], Field(min_length=1), BeforeValidator(as_list), AfterValidator(distinct)
]
Date = Annotated[datetime.date, BeforeValidator(_date)]
Period = Annotated[str, AfterValidator(_period), WithJsonSchema(_SCALAR)]
Age = Annotated[datetime.timedelta, BeforeValidator(_age), WithJsonSchema(_SCALAR)]
Share = Annotated[float, Field(gt=0, lt=1)]
Count = Annotated[int, Field(ge=0, le=10**12)]


class Settings(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        str_strip_whitespace=True,
        defer_build=True,
    )

    @classmethod
    def __get_pydantic_json_schema__(cls, core: Any, handler: GetJsonSchemaHandler) -> Any:
        schema = handler(core)
        described = descriptions.of_keys(cls)
        for key, own in handler.resolve_ref_schema(schema).get("properties", {}).items():
            if key in described:
                own["description"] = described[key]
        return schema


class TableFile(Settings):
    """The keys that settle how to read a table, where the file alone does not."""

    encoding: Encoding | None = None
    """The encoding of a text file, such as cp1252 or cp932. By default a byte-order mark decides,
    then the first that fits of UTF-8, Shift-JIS and Western European."""
    decimal: Literal["point", "comma"] | None = None
    """The decimal mark, if numbers such as 1,234 leave it open."""
    sheet: Text | None = None
    """The sheet of a workbook. By default, the only one with the columns that are asked for."""
    header: Header | None = None
    """The names of the columns, for a file without a header. Or true, if its header looks like
    data."""

    @property
    def given_names(self) -> list[str]:
        return self.header if isinstance(self.header, list) else []

"""The kinds of value that settings are made of. All arrive as text."""

import datetime
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    WithJsonSchema,
)

_SCALAR = {"type": ["string", "number", "boolean"]}
ALIASES = {"tpr": "recall", "sensitivity": "recall"}
METRICS = (
    "roc_auc",
    "average_precision",
    "recall",
    "precision",
    "fpr",
    "specificity",
    "npv",
    "accuracy",
    "balanced_accuracy",
    "f1",
    "mcc",
    "brier",
)


def from_spec_folder(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path())
    return folder / Path(str(path).replace("\\", "/")).expanduser()


def as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def distinct(values: list[Any]) -> list[Any]:
    return list(dict.fromkeys(values))


def _date(value: Any) -> datetime.date:
    try:
        return datetime.date.fromisoformat(str(value))
    except ValueError:
        raise ValueError("write the date as year-month-day, such as 2026-03-31") from None


def _known_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except LookupError:
        raise ValueError("name an encoding such as utf-8, utf-16, cp1252 or cp932") from None
    return name


Encoding = Annotated[str, AfterValidator(_known_encoding)]
Text = Annotated[str, Field(min_length=1), WithJsonSchema(_SCALAR)]
Texts = Annotated[
    list[Text],
    Field(min_length=1),
    BeforeValidator(as_list),
    AfterValidator(distinct),
    WithJsonSchema({"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}),
]
SpecPath = Annotated[Path, AfterValidator(from_spec_folder)]
MetricName = Annotated[
    Literal[(*METRICS, *ALIASES)],  # type: ignore[valid-type]
    AfterValidator(lambda name: ALIASES.get(name, name)),
]
Metrics = Annotated[
    list[MetricName], Field(min_length=1), BeforeValidator(as_list), AfterValidator(distinct)
]
Date = Annotated[datetime.date, BeforeValidator(_date)]
Share = Annotated[float, Field(gt=0, lt=1)]
Count = Annotated[int, Field(ge=0, le=10**12)]


class Settings(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        str_strip_whitespace=True,
        use_attribute_docstrings=True,
    )

    planned: ClassVar[tuple[str, ...]] = ()
    """Keys reserved for features that do not exist yet, refused as that and not as typos."""

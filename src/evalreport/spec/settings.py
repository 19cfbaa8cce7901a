"""Every key that a spec may hold. The descriptions are what `report schema` gives editors."""

import datetime
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

_SCALAR = {"type": ["string", "number", "boolean"]}
_ALIASES = {"tpr": "recall", "sensitivity": "recall"}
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


def _from_spec_folder(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path())
    return folder / Path(str(path).replace("\\", "/")).expanduser()


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _distinct(values: list[Any]) -> list[Any]:
    return list(dict.fromkeys(values))


def _fixed_threshold(value: Any) -> Any:
    if isinstance(value, dict) or value == "best_f1":
        raise ValueError("threshold policies are not available in this version; give a number")
    return value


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
    BeforeValidator(_as_list),
    AfterValidator(_distinct),
    WithJsonSchema({"anyOf": [_SCALAR, {"type": "array", "items": _SCALAR}]}),
]
SpecPath = Annotated[Path, AfterValidator(_from_spec_folder)]
Threshold = Annotated[float, BeforeValidator(_fixed_threshold)]
Metrics = Annotated[
    list[Literal[(*METRICS, *_ALIASES)]],  # type: ignore[valid-type]
    Field(min_length=1),
    BeforeValidator(_as_list),
    AfterValidator(lambda names: _distinct([_ALIASES.get(name, name) for name in names])),
]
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


class Mirror(Settings):
    """Another place to fetch the archive from."""

    url: Annotated[str, Field(pattern=r"^https?://")]
    sha256: Annotated[str, Field(pattern=r"^[0-9a-fA-F]{64}$")]


class DatasetSettings(Settings):
    path: SpecPath
    """The file or folder, relative to the spec."""
    description: Text | None = None
    """Where the data comes from and whom to credit. Printed in the appendix."""
    synthetic: bool = False
    """The data is made up. Every page then says so."""


class LabelledSettings(DatasetSettings):
    positive: Text | None = None
    """The label to be found. May be left out for 0/1 and true/false."""
    negative: Texts | None = None
    """The labels that count as negative, or "*" for all the rest. Other items are left out."""
    missing: Literal["error", "drop"] = "error"
    """What to do with an item that lacks a label, a weight or a score."""


class TableSettings(LabelledSettings):
    """A CSV, TSV or Parquet file with one row an item."""

    planned = ("group", "sheet", "time", "max_age")

    type: Literal["table"]
    label: Text
    """The column that holds the truth."""
    id: Text | None = None
    """The column that names each row; needed to join scores from another file."""
    where: dict[str, Texts] = {}
    """Keep only rows with one of these values in each of these columns."""
    weight: Text | None = None
    """The column of sampling weights."""
    encoding: Encoding = "utf-8"
    """The text encoding of a CSV file, such as utf-16, cp1252 or cp932."""


class Cifar10Settings(LabelledSettings):
    """CIFAR-10 in its official binary or Python layout."""

    type: Literal["cifar10"]
    download: bool | Mirror = False
    """Fetch the archive if `path` does not hold it yet."""


class ImagesSettings(LabelledSettings):
    """train/<class>/ and test/<class>/ folders, or class folders alone."""

    type: Literal["images"]


class ModelSettings(Settings):
    threshold: Threshold | None = None
    """This model's own threshold, which wins over the evaluation's."""
    description: Text | None = None
    """What the model is. Printed in the appendix."""


class ScoresSettings(ModelSettings):
    """Scores that a model has already given."""

    planned = ("columns",)

    type: Literal["scores"]
    column: Text
    """The column of scores."""
    path: SpecPath | None = None
    """The file of scores, if not the dataset's table. {dataset} stands for the dataset's name."""
    id: Text | None = None
    """The id column of that file, if it is not named as in the dataset."""
    encoding: Encoding = "utf-8"
    """The text encoding of that file."""
    direction: Literal["higher", "lower"] = "higher"
    """Which end of the scale means positive."""
    probability: bool | None = None
    """Whether the scores are probabilities. By default they are if all lie in 0..1."""


class MlpSettings(ModelSettings):
    """A small neural network, trained on the dataset's train split and then cached."""

    type: Literal["mlp"]
    hidden: Annotated[
        list[Annotated[int, Field(ge=1, le=10_000)]],
        Field(max_length=10),
        BeforeValidator(_as_list),
    ] = [100]
    """The units in each hidden layer."""
    epochs: Annotated[int, Field(ge=1, le=10_000)] = 10
    """Passes over the training images."""
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    """Fixes the starting weights and the order of the images."""


class EvaluationSettings(Settings):
    """Some models judged on one dataset."""

    planned = ("tune_on", "production", "targets", "slices", "protocol", "iou")

    dataset: Text | None = None
    """May be left out when the spec has one dataset."""
    models: Texts | None = None
    """By default, all of them."""
    threshold: Threshold | None = None
    """Items that score this or more are flagged. By default 0.5 for probabilities, else none."""
    prevalences: Annotated[
        list[Annotated[float, Field(gt=0, lt=1)]],
        Field(max_length=8),
        BeforeValidator(_as_list),
        AfterValidator(_distinct),
    ] = [0.5, 0.1]
    """The shares of positives at which to show each model again."""
    curve: Literal["auto", "roc", "pr"] = "auto"
    """Which curve leads."""
    examples: Annotated[int, Field(ge=0, le=24)] = 4
    """Example images to show per class."""
    metrics: Metrics | None = None
    """Overrides the top-level list."""


class CaseSettings(Settings):
    """A confusion matrix for the guide to work through."""

    tp: Count
    fn: Count
    fp: Count
    tn: Count

    @model_validator(mode="after")
    def _has_both_classes(self) -> Self:
        if not (self.tp + self.fn and self.fp + self.tn):
            raise ValueError("a case needs some positives (tp, fn) and some negatives (fp, tn)")
        return self


AnyDataset = Annotated[
    TableSettings | Cifar10Settings | ImagesSettings, Field(discriminator="type")
]
AnyModel = Annotated[ScoresSettings | MlpSettings, Field(discriminator="type")]
PLANNED_VALUES = {
    "type": ("voc", "coco", "yolo", "torchvision", "huggingface", "python", "detections"),
    "language": ("ja",),
}


class Spec(Settings):
    """An evalreport spec. With no datasets and no models it builds the guide alone."""

    planned = ("period", "history", "sections", "notes", "paper", "brand", "templates")

    title: Text | None = None
    """The document's title."""
    client: Text | None = None
    """Whom the report is for."""
    author: Text | None = None
    """Whom it is from."""
    date: Annotated[datetime.date, BeforeValidator(_date)] | None = None
    """The date on page one. By default, the day of the build."""
    language: Literal["en"] = "en"
    """The document's language."""
    datasets: dict[str, AnyDataset] = {}
    """The ground truth, by name."""
    models: dict[str, AnyModel] = {}
    """The models, by the names that the document uses."""
    metrics: Metrics | None = None
    """The measures that the document's tables list. results.json always holds all."""
    evaluations: dict[str, EvaluationSettings] = {}
    """May be left out with one dataset: all models are then judged on it."""
    cases: Annotated[dict[str, CaseSettings], Field(max_length=8)] = {
        "balanced": CaseSettings(tp=90, fn=10, fp=50, tn=50),
        "imbalanced": CaseSettings(tp=90, fn=10, fp=100, tn=800),
    }
    """The guide's worked cases."""

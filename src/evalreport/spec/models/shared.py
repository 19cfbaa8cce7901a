"""The keys that several types of model have."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from evalreport.spec.decision_settings import Threshold
from evalreport.spec.fields import Settings, Text


def _by_index(value: Any) -> Any:
    return dict(enumerate(value)) if isinstance(value, list) else value


ClassNames = Annotated[
    dict[Annotated[int, Field(ge=0, le=100_000)], Text],
    BeforeValidator(_by_index),
    WithJsonSchema({"type": ["array", "object"]}),
]


class ModelSettings(Settings):
    threshold: Threshold | None = None
    """This model's own threshold, which wins over the evaluation's."""
    description: Text | None = None
    """What the model is. Printed in the appendix."""
    synthetic: bool = False
    """The weights are random or the predictions made up. Every page then says so."""


class ClassifierSettings(ModelSettings):
    direction: Literal["higher", "lower"] = "higher"
    """Which end of the scale means positive."""
    probability: bool | None = None
    """Whether the scores are probabilities. By default they are if all lie in 0..1."""


class DetectorSettings(ModelSettings):
    class_map: dict[str, Text] = {}
    """Renames a detector's classes to the dataset's. COCO's names map to VOC's without it."""

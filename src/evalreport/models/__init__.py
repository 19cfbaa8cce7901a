"""A dataset in, predictions out: read from files or inferred. One module a kind."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any

from evalreport.data import Truth
from evalreport.data.classification import ClassificationData
from evalreport.data.detection import DetectionData
from evalreport.data.tags import TagData
from evalreport.data.values import ValueData
from evalreport.errors import InputError, Problem, quote
from evalreport.models.predictions import Prepared
from evalreport.spec.models import AnyModel

Prepare = Callable[[Any, Any, str], Prepared]
"""Takes the model's settings, the dataset and its name, and checks all that it cheaply can."""

CLASSIFIERS = {
    "scores": "saved.scores:prepare",
    "labels": "saved.labels:prepare",
    "mlp": "adapters.mlp:prepare",
    "onnx": "adapters.onnx:prepare",
    "huggingface": "adapters.huggingface:prepare_classifier",
    "python": "adapters.python:prepare_classifier",
}
DETECTORS = {
    "detections": "saved.detections:prepare",
    "torchvision": "adapters.torchvision:prepare",
    "huggingface": "adapters.huggingface:prepare_detector",
    "python": "adapters.python:prepare_detector",
}
ESTIMATORS = {
    "values": "saved.values:prepare",
    "python": "adapters.python:prepare_estimator",
}
TAGGERS = {
    "scores": "saved.tag_scores:prepare",
    "labels": "saved.tag_labels:prepare",
    "python": "adapters.python:prepare_tagger",
}
BY_TRUTH: dict[type, tuple[dict[str, str], str]] = {
    ClassificationData: (CLASSIFIERS, "labels, not boxes"),
    DetectionData: (DETECTORS, "boxes"),
    ValueData: (ESTIMATORS, "quantities"),
    TagData: (TAGGERS, "several labels for each item"),
}
"""The models that can run on each kind of ground truth, and what that holds.

Each `Prepare` is named by its place in this package, and imported only if a spec uses it.
"""


def prepare(settings: AnyModel, truth: Truth, dataset: str) -> Prepared:
    kinds, holds = BY_TRUTH[type(truth)]
    if settings.type not in kinds:
        article = "an" if settings.type in ("mlp", "onnx") else "a"
        cause = (
            f"{article} {settings.type} model cannot run on {quote(dataset)}, which holds {holds}."
        )
        remedy = (
            f"Use one of {', '.join(kinds)}, or list each dataset's models under 'evaluations'."
        )
        if settings.type in ESTIMATORS and isinstance(truth, ClassificationData):
            cause = f"a {settings.type} model needs quantities, and {quote(dataset)} holds labels."
            remedy = f"If they are quantities, add 'task: regression' to {quote(dataset)}."
        raise InputError(Problem(cause, remedy, key=("type",)))
    prepare_it: Prepare = resolve_name(f"{__name__}.{kinds[settings.type]}")
    return prepare_it(settings, truth, dataset)

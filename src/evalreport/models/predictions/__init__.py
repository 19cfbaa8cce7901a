"""What every classifier and every detector yields, whatever its kind."""

from collections.abc import Callable
from pathlib import Path

from evalreport.inference.runner import Runtime
from evalreport.models.predictions.details import Details
from evalreport.models.predictions.detections import Detections
from evalreport.models.predictions.scores import NOT_PROBABILITIES, Scores

__all__ = [
    "NOT_PROBABILITIES",
    "Details",
    "Detections",
    "Predictions",
    "Prepared",
    "Scores",
    "for_dataset",
]

Predictions = Scores | Detections


Prepared = Callable[[Runtime], Predictions]
"""A model that has passed its checks. Calling it does the slow part, if there is one."""


def for_dataset(path: Path | str, dataset: str) -> Path:
    return Path(str(path).replace("{dataset}", dataset))

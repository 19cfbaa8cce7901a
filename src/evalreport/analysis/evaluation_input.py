"""A dataset, together with what each of an evaluation's models said of it."""

from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")
P = TypeVar("P")


@dataclass(frozen=True)
class EvaluationInput(Generic[T, P]):
    """The ground truth, and each model's predictions by its name."""

    truth: T
    predictions: dict[str, P]

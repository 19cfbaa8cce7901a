"""Example images. They reach the document beside the results and are never stored in them."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Example:
    png: bytes
    score: float
    outcome: Literal["tp", "fp", "fn", "tn"] | None


@dataclass(frozen=True)
class Gallery:
    """Each class's examples, from the one that `model` finds easiest to the hardest."""

    model: str
    positives: list[Example]
    negatives: list[Example]

"""Example images. They reach the document beside the results and are never stored in them."""

from dataclasses import dataclass
from typing import Literal

Outcome = Literal["tp", "fp", "fn", "ignored"]


@dataclass(frozen=True)
class Example:
    """One picture, with its score and what the model made of it."""

    png: bytes
    score: float
    outcome: Literal["tp", "fp", "fn", "tn"] | None
    predicted: str | None = None


@dataclass(frozen=True)
class Gallery:
    """Each class's examples, from the one that `model` finds easiest to the hardest."""

    model: str
    positives: list[Example]
    negatives: list[Example]


@dataclass(frozen=True)
class Box:
    """An outline on a picture."""

    corners: list[float]
    """As shares of the picture's width and height."""
    kind: Outcome
    featured: bool


@dataclass(frozen=True)
class Scene:
    """One picture, with what is there and what the model reported, for the featured class."""

    jpeg: bytes
    aspect: float
    detail: bool
    """Only the part round the featured box is shown."""
    name: str
    score: float | None
    cause: str | None
    truth: list[Box]
    predicted: list[Box]


@dataclass(frozen=True)
class SceneGallery:
    """A detector's examples."""

    model: str
    scenes: dict[str, list[Scene]]
    """By outcome: tp, fp and fn."""


@dataclass(frozen=True)
class ClassGallery:
    """Examples of each of several classes."""

    model: str
    classes: dict[str, list[Example]]


AnyGallery = Gallery | SceneGallery | ClassGallery

"""What every classification dataset becomes, whatever its format."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
import polars as pl
from numpy.typing import NDArray

from evalreport.datasets.labels import Classes
from evalreport.datasets.sheet import Sheet

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True)
class Source:
    """An input as provenance records it: its name without folders, and a hash of its content."""

    name: str
    sha256: str


@dataclass(frozen=True)
class Pictures:
    """Images that are decoded only on demand, since a cached model needs none of them."""

    count: int
    digest: str
    open: Callable[[int], "Image"]


@dataclass(frozen=True)
class Training:
    pictures: Pictures
    positive: NDArray[np.bool_]


@dataclass(frozen=True)
class Ids:
    """How a file of scores may refer to the items."""

    column: str
    own: pl.Series
    """The id of each item, in order."""
    unused: pl.Series
    """Ids that the dataset holds but does not evaluate. Scores for them are passed over."""
    short: dict[str, str | None] = field(default_factory=dict)
    """Other ways to write an id; None where several items would answer to it."""


@dataclass(frozen=True)
class Examples:
    """The items to evaluate, and an account of those that were set aside."""

    positive: NDArray[np.bool_]
    classes: Classes
    sources: list[Source]
    ids: Ids | None
    drop_missing: bool
    weights: NDArray[np.float64] | None = None
    filtered: int = 0
    dropped: int = 0
    sheet: Sheet | None = None
    pictures: Pictures | None = None
    training: Training | None = None

"""What every classifier yields, whatever its kind."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from evalreport.datasets.examples import Source
from evalreport.progress import Progress

Details = dict[str, str | int | float | list[int]]


@dataclass(frozen=True)
class Scores:
    values: NDArray[np.float64]
    """One an item, in the user's own units; NaN where missing and the dataset allows that."""
    probability: bool
    lower_is_positive: bool = False
    details: Details = field(default_factory=dict)
    """How the scores came about, for the appendix."""
    sources: list[Source] = field(default_factory=list)


@dataclass(frozen=True)
class Runtime:
    cache: Path
    progress: Progress
    name: str
    """The model's name, for progress messages."""


Prepared = Callable[[Runtime], Scores]
"""A model that has passed its checks. Calling it does the slow part, if there is one."""

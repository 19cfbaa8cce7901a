"""What every classifier yields, whatever its kind."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from evalreport.data.classification import Source
from evalreport.errors import InputError, Problem
from evalreport.models.predictions.details import Details
from evalreport.spec.models.shared import ClassifierSettings

NOT_PROBABILITIES = "Probabilities lie in 0..1. Remove 'probability: true' from the model."


@dataclass(frozen=True)
class Scores:
    """A classifier's scores for a dataset's items, and how they are to be read."""

    values: NDArray[np.float64]
    """One score per item, or one row per item with a column for each class. In the user's own
    units; NaN where missing and the dataset allows that."""
    probability: bool
    lower_is_positive: bool = False
    details: Details = field(default_factory=dict)
    """How the scores came about, for the appendix."""
    sources: list[Source] = field(default_factory=list)
    other_classes: list[str] = field(default_factory=list)
    """Classes that no item belongs to. Their columns come after the dataset's own."""

    @classmethod
    def read_as(cls, settings: ClassifierSettings, values: NDArray[np.float64]) -> "Scores":
        outside = values[(values < 0) | (values > 1)]
        if settings.probability and len(outside):
            cause = f"the score {outside[0]} is not a probability."
            raise InputError(Problem(cause, NOT_PROBABILITIES, key=("probability",)))
        probability = not len(outside) and settings.probability is not False
        return cls(values, probability, settings.direction == "lower")

    @property
    def sign(self) -> int:
        """Multiplying by this makes higher mean positive."""
        return -1 if self.lower_is_positive else 1

    @property
    def missing(self) -> NDArray[np.bool_]:
        return np.asarray(np.isnan(self.values).reshape(len(self.values), -1).any(axis=1))

"""The results of a binary evaluation: the keys that it always fills in."""

from collections.abc import Mapping
from typing import Literal

from evalreport.results.evaluation import Evaluation
from evalreport.results.model import ModelResult
from evalreport.results.numbers import Count, Counts


class BinaryModel(ModelResult):
    """A classifier of two classes."""

    counts: Counts | None


class BinaryEvaluation(Evaluation):
    """Classifiers of two classes, on the same rows."""

    task: Literal["binary"] = "binary"
    positives: Count
    negatives: Count
    prevalence: float
    models: Mapping[str, BinaryModel]

    @property
    def total(self) -> float:
        return self.positives + self.negatives

    @property
    def prevalence_in_use(self) -> float:
        """The production prevalence, or else the test set's."""
        return self.advice.prevalence or self.prevalence

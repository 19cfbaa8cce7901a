"""The results of a multiclass evaluation: the keys that it always fills in."""

from collections.abc import Mapping
from typing import Literal

from evalreport.results.evaluation import Evaluation
from evalreport.results.model import Confused, ModelResult
from evalreport.results.numbers import Count, Measured, Metrics


class MulticlassModel(ModelResult):
    """A classifier that picks the top-scoring class, and so has no threshold."""

    counts: None
    pooled: Measured
    confusion: list[list[Count]]

    @property
    def commonest_mistake(self) -> Confused | None:
        """None if there is no mistake, or two are equally common."""
        first, second = [*self.most_confused, None, None][:2]
        return None if first and second and first.count == second.count else first

    @property
    def plotted(self) -> Metrics:
        return self.pooled.metrics


class MulticlassEvaluation(Evaluation):
    """Classifiers of several classes, on the same rows."""

    task: Literal["multiclass"] = "multiclass"
    models: Mapping[str, MulticlassModel]

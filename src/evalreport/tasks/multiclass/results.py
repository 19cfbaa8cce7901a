"""The results of a multiclass evaluation: the keys that it always fills in."""

from collections.abc import Mapping
from typing import Literal

from evalreport.results.evaluation import Evaluation
from evalreport.results.model import ModelResult
from evalreport.results.numbers import Count, Measured


class MulticlassModel(ModelResult):
    """A classifier that picks the top-scoring class, and so has no threshold."""

    counts: None
    pooled: Measured
    confusion: list[list[Count]]


class MulticlassEvaluation(Evaluation):
    """Classifiers of several classes, on the same rows."""

    task: Literal["multiclass"] = "multiclass"
    models: Mapping[str, MulticlassModel]

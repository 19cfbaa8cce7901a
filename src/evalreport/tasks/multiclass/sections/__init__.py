"""The sections that only a multiclass evaluation has."""

from evalreport.document.view import EvaluationView
from evalreport.tasks.multiclass.results import MulticlassEvaluation, MulticlassModel

MulticlassView = EvaluationView[MulticlassEvaluation, MulticlassModel]

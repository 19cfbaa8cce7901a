"""The sections that only a binary evaluation has."""

from evalreport.document.view import EvaluationView
from evalreport.tasks.binary.results import BinaryEvaluation, BinaryModel

BinaryView = EvaluationView[BinaryEvaluation, BinaryModel]

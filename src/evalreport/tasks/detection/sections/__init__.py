"""The sections that only a detection evaluation has."""

from evalreport.document.view import EvaluationView
from evalreport.tasks.detection.results import DetectionEvaluation, DetectionModel

DetectionView = EvaluationView[DetectionEvaluation, DetectionModel]

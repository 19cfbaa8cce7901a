"""The check that every classifier's answers pass on their way to an evaluation."""

from dataclasses import replace

from evalreport.data.classification import ClassificationData
from evalreport.models.plausibility import class_numbers, confidence, picks
from evalreport.models.predictions import Scores
from evalreport.models.saved.answer_rows import AnswerRows
from evalreport.spec.models.saved_scores import ScoresSettings


def checked(scores: Scores, examples: ClassificationData, named_by: str | None = None) -> Scores:
    """`named_by` is the spec key that says which of the dataset's classes a model's class is."""
    if examples.classes.names:
        return replace(scores, suspicions=picks.check(scores, examples, named_by))
    suspicions = [*class_numbers.doubts(scores, examples), *confidence.doubts(scores, examples)]
    return replace(scores, suspicions=suspicions)


def refuse_if_no_score(scores: Scores, settings: ScoresSettings, rows: AnswerRows) -> None:
    """For two classes and one saved column, which a spec could also read as a model's labels."""
    if settings.column and settings.probability is not False:
        class_numbers.refuse_if_labels(scores, settings.column, rows.examples)
        confidence.refuse_if_beside_its_label(scores, settings.column, rows)

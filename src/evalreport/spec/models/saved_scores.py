"""The keys of a classifier whose answers are already in a table."""

from typing import Literal

from evalreport.spec.fields import SpecPath, TableFile, Text
from evalreport.spec.models.shared import ClassifierSettings


class ScoresSettings(TableFile, ClassifierSettings):
    """Scores that a model has already given."""

    type: Literal["scores"]
    column: Text | None = None
    """The column of scores, for two classes."""
    columns: dict[str, Text] = {}
    """For more classes, each one's column. By default, the column of the same name."""
    path: SpecPath | None = None
    """The file of scores, if not the dataset's table. {dataset} stands for the dataset's name."""
    id: Text | None = None
    """The id column of that file, if it is not named as in the dataset."""

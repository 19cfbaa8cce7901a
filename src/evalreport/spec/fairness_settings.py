"""The keys that ask whether a model treats groups alike."""

from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from evalreport.spec.fields import MetricName, Settings, Share, Text, Texts, as_list, distinct

COMPARABLE = ("flag_rate", "recall", "fpr", "precision", "specificity", "npv", "accuracy")
"""The measures that are a share of some of a group's items, so that their ratio means something."""


def _comparable(name: str) -> str:
    if name not in COMPARABLE:
        raise ValueError(f"groups are compared on {', '.join(COMPARABLE)}")
    return name


class FairnessSettings(Settings):
    """How far a group's rates may lie from those of a reference group."""

    by: Annotated[Texts, Field(max_length=3)]
    """The column that holds each item's group. Several are judged each alone, and together."""
    reference: Text | dict[str, Text] | None = None
    """The group that the others are set against, or one for each column. By default the largest."""
    measures: Annotated[
        list[Annotated[MetricName, AfterValidator(_comparable)]],
        Field(min_length=1),
        BeforeValidator(as_list),
        AfterValidator(distinct),
    ]
    """What must be alike: flag_rate (how often a group is flagged), recall and fpr (how often it
    suffers each mistake) or precision (how often its flags are right). These can conflict."""
    min_ratio: Share = 0.8
    """A group's rate may be from this to 1 / this times the reference group's."""

    @property
    def references(self) -> dict[str, str]:
        """By column, for those that have one."""
        if isinstance(self.reference, str):
            return {self.by[0]: self.reference}
        return self.reference or {}

    @model_validator(mode="after")
    def _says_whose_reference(self) -> Self:
        if isinstance(self.reference, str) and len(self.by) > 1:
            example = f"{{{self.by[0]}: ..., {self.by[1]}: ...}}"
            raise ValueError(f"with several columns, write 'reference: {example}'")
        if strays := [column for column in self.references if column not in self.by]:
            raise ValueError(f"'reference' names the column {strays[0]!r}, which 'by' does not")
        return self

"""What results.json holds about one model on one of the datasets under `also_on`."""

from typing import Literal

from pydantic import Field

from evalreport.results.costs import Way
from evalreport.results.demands import Margin, Target
from evalreport.results.numbers import Measured, Metric, Metrics, Shape

Standing = Literal["unfit", "behind", "much_worse", "unconfirmed", "worse", "holds"]
"""The gravest first."""


class Fall(Shape):
    """A measure that is clearly worse here than on the evaluation's own dataset."""

    measure: str
    of_class: str | None = None
    own: Metric
    """Its value on the evaluation's own dataset."""
    here: Metric
    difference: Metric
    """Its value here, less that one."""
    is_large: bool
    rules_out: bool
    """It alone makes the model unfit for use here."""


class Worth(Shape):
    """A model at the evaluation's `costs`, on a further dataset."""

    total: Metric
    saving: Metric
    is_shown_to_pay: bool
    dearer_than: list[Way]
    """The ways of needing no model that are clearly cheaper here."""


class Site(Measured):
    """A model on a further dataset, at a threshold that was settled without it."""

    threshold: float | None
    standing: Standing
    targets: dict[str, Target]
    no_worse: dict[str, Margin]
    falls: list[Fall]
    """The gravest first."""
    too_wide: list[str]
    """With no targets to go by: the measures whose intervals leave room for a steep fall."""
    could_be_luck: list[str]
    """The missed targets that chance could explain, among so many datasets."""
    beaten_by: list[str]
    """The models that are clearly better here, and not on the evaluation's own dataset."""
    cost: Worth | None = Field(None, exclude_if=lambda cost: cost is None)
    own: Metrics | None = None
    """Under `offered`: the measures on the evaluation's own dataset at this threshold."""
    offered: "Site | None" = None
    """The same at the other threshold that page one offers, if it offers one."""

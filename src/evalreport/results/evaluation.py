"""What results.json holds for one evaluation, whatever its task."""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field, SerializeAsAny

from evalreport.results.fairness import FairnessDemand
from evalreport.results.inclusion import Aggregation, Waiting
from evalreport.results.model import ModelResult
from evalreport.results.numbers import Count, Curve, Metric, Shape, Unit
from evalreport.results.verdict import Conclusion, HeadToHead

Parameter = str | int | float | list[str] | list[float] | list[list[str]] | None


class Dataset(Shape):
    """`read` less `filtered`, `pending`, `dropped`, `unsampled` and all `left_out` is `used`.

    `rows` counts what was judged: those rows or, with `aggregate`, the units that they make up.
    """

    name: str
    type: str
    description: str | None
    synthetic: bool
    unit: Literal["item", "image", "unit", "row"]
    sha256: str
    read: int
    rows: int
    filtered: int
    unsampled: int
    dropped: int = 0
    unscored_share: float = 0
    """The largest share of any one class that was dropped for want of a score."""
    left_out: dict[str, int] = {}
    positive: str | None = None
    kinds: list[str] | None = Field(None, exclude_if=lambda kinds: kinds is None)
    """Where several labels are positive: those that the evaluated items have."""
    negative: list[str] = []
    classes: list[str] = []
    positive_rows: int | None = None
    negative_rows: int | None = None
    where: dict[str, list[str]] = {}
    weight: str | None = None
    group: str | None = None
    groups: int | None = None
    split: str | None = None
    dates: tuple[str, str] | None = None
    set_aside: int = 0
    """Difficult objects and crowds, which need not be found."""
    sliced_by_size: bool = Field(False, exclude_if=lambda sliced: not sliced)
    """The slices under `size` are sizes of object, and not the values of a column."""
    pending: int | None = Field(None, exclude_if=lambda count: count is None)
    maturity: Waiting | None = Field(None, exclude_if=lambda own: own is None)
    aggregate: Aggregation | None = Field(None, exclude_if=lambda own: own is None)

    @property
    def used(self) -> int:
        return self.aggregate.rows if self.aggregate else self.rows


class Advice(Shape):
    """Which curve to read first, and why."""

    lead: Curve | None
    reason: str
    rule_lead: Curve | None
    """What the rule picks; it differs from `lead` only when the spec chose."""
    rule_reason: str
    prevalence: float | None
    break_even_fpr: float | None
    """With rare positives: the false positive rate at which false alarms equal all positives."""

    @property
    def tells_classes_apart(self) -> bool:
        """The test set has the variety that a verdict needs, even if no model has a curve."""
        return self.lead is not None or self.reason in ("labels_only", "no_curves")


class Comparison(Shape):
    """A paired test of two models on one measure. The difference is `b` less `a`."""

    a: str
    b: str
    metric: str
    prevalence: float | None
    difference: Metric
    p: float | None
    p_adjusted: float | None
    winner: str | None
    alerts: float | None = None
    """For a model that gives only yes or no: the number of flags at which recall is compared."""

    def rival_of(self, name: str) -> str:
        return self.a if name == self.b else self.b


class Note(Shape):
    """A caution on page one. Its code names a message, whose arguments are `params`."""

    code: str
    params: dict[str, Parameter] = {}

    def texts(self, name: str) -> list[str]:
        """A parameter that lists names, such as `models`. It is empty if the note has none."""
        found = self.params.get(name)
        return list(map(str, found)) if isinstance(found, list) else []


class OtherDataset(Shape):
    """One of the datasets under `also_on`, with its own cautions."""

    dataset: Dataset
    positives: Count | None
    negatives: Count | None
    too_small: bool
    """A class has fewer than ten independent items."""
    notes: list[Note]


class Trend(Shape):
    """One measure in each comparable period so far, all at `prevalence` if that matters to it."""

    metric: str
    prevalence: float | None
    periods: list[str]
    models: dict[str, list[Metric | None]]


class Since(Shape):
    """The evaluation against its latest earlier period, which a first run does not have."""

    previous: str | None
    same_data: bool = False
    """The items and their labels are the same, whatever the scores."""
    also_watched: list[str] = []
    """Paired measures that can raise an alarm without leading or having a target."""
    identical: bool = False
    prevalence_before: float | None = None
    prevalence_moved: bool = False
    gone: list[str] = []
    """Models that were evaluated then and are not now."""
    trend: Trend | None = None


class Evaluation(Shape):
    """Some models judged on one dataset.

    Format 1 gives every task all these keys. A task's subclass narrows those that it fills in, and
    adds any of its own.
    """

    task: str
    dataset: Dataset
    tuning: Dataset | None = Field(None, exclude_if=lambda own: own is None)
    """The dataset under `tune_on`, for a classifier."""
    positives: Count | None = None
    negatives: Count | None = None
    prevalence: float | None = None
    images: int | None = None
    protocol: str | None = None
    iou: float | None = None
    difficult: str | None = None
    unit: Unit | None = Field(None, exclude=True)
    """That of the true values, where they are quantities."""
    fairness: FairnessDemand | None = Field(None, exclude_if=lambda own: own is None)
    advice: Advice
    conclusion: Conclusion
    notes: list[Note]
    comparisons: list[Comparison]
    head_to_head: list[HeadToHead] = []
    history: Since | None = None
    also_on: dict[str, OtherDataset] = Field({}, exclude_if=lambda sites: not sites)
    models: Mapping[str, SerializeAsAny[ModelResult]]

    def leading_measure(self, model: ModelResult) -> str | None:
        if model.has_scores or self.conclusion.metric is None:
            return self.conclusion.metric
        return model.measure_of_labels

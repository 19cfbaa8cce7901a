"""Format 1 of results.json. Users' scripts read these names: add to them, never change them."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, PlainSerializer

Count = Annotated[float, PlainSerializer(lambda n: int(n) if float(n).is_integer() else n)]
"""A number of items, or a sum of weights."""
Curve = Literal["roc", "pr"]


class Shape(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Metric(Shape):
    value: float | None
    se: float | None = None
    low: float | None = None
    high: float | None = None


Metrics = dict[str, Metric]


class Counts(Shape):
    tp: Count
    fp: Count
    fn: Count
    tn: Count


class Balance(Shape):
    """The same rows, re-weighted so that positives make up `prevalence`."""

    prevalence: float
    metrics: Metrics


class Threshold(Shape):
    value: float | None = None
    policy: Literal["fixed"] | None = None
    source: Literal["model", "evaluation", "default"] | None = None
    satisfied: bool | None = None


class Line(Shape):
    x: list[float]
    y: list[float]


class Histogram(Shape):
    """Each class's share in each bin, in the user's own units and in rising order."""

    edges: list[float]
    positives: list[float]
    negatives: list[float]
    overflows: bool


class Drawing(Shape):
    roc: Line | None
    pr: Line | None
    pr_by_balance: list[Line]
    histogram: Histogram


class Model(Shape):
    type: str
    description: str | None
    details: dict[str, Any]
    direction: Literal["higher", "lower"]
    probability: bool
    threshold: Threshold
    counts: Counts | None
    metrics: Metrics
    balance: list[Balance]
    drawing: Drawing


class Dataset(Shape):
    """`read` less `filtered`, `dropped` and the sum of `left_out` is `rows`."""

    name: str
    type: str
    description: str | None
    synthetic: bool
    unit: Literal["item", "image"]
    positive: str
    negative: list[str]
    where: dict[str, list[str]]
    weight: str | None
    read: int
    filtered: int
    dropped: int
    left_out: dict[str, int]
    rows: int
    positive_rows: int
    negative_rows: int


class Advice(Shape):
    lead: Curve | None
    reason: str
    rule_lead: Curve | None
    """What the rule picks; it differs from `lead` only when the spec chose."""
    rule_reason: str
    prevalence: float | None
    break_even_fpr: float | None
    """With rare positives: the false positive rate at which false alarms equal all positives."""


class Conclusion(Shape):
    status: str
    model: str | None
    reason: str


class Note(Shape):
    code: str
    params: dict[str, Any] = {}


class Evaluation(Shape):
    task: Literal["binary"] = "binary"
    dataset: Dataset
    positives: Count
    negatives: Count
    prevalence: float
    advice: Advice
    conclusion: Conclusion
    notes: list[Note]
    comparisons: list[Any] = []
    models: dict[str, Model]


class Case(Shape):
    prevalence: float
    counts: Counts
    metrics: Metrics
    balance: list[Balance]
    lesson: Literal["guesses_on_negatives", "roc_reveals", "pr_reveals", "plain"]


class Setting(Shape):
    threshold: float
    counts: Counts
    metrics: Metrics


class Illustration(Shape):
    """Made-up scores with which the guide shows how a threshold traces a curve."""

    positives: list[float]
    negatives: list[float]
    settings: list[Setting]
    roc: Line
    pr: Line


class Guide(Shape):
    flag_nothing: list[Case]
    """A model that flags nothing, on an uneven and on an even set."""
    illustration: Illustration
    cases_share_rates: bool
    """Whether the worked cases could all be one model: equal recall and false positive rate."""
    rare: float
    """The share at or below which the rule calls a class rare."""


class Input(Shape):
    name: str
    sha256: str


class Provenance(Shape):
    time: str
    versions: dict[str, str]
    inputs: list[Input]
    seeds: dict[str, int]


class Results(Shape):
    format: Literal[1] = 1
    period: str
    provenance: Provenance
    cases: dict[str, Case]
    guide: Guide
    evaluations: dict[str, Evaluation]

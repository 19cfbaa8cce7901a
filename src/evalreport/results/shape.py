"""Format 1 of results.json. Users' scripts read these names: add to them, never change them."""

from typing import Any, Literal

from evalreport.results.model import Balance, ModelResult
from evalreport.results.numbers import Count, Counts, Curve, Line, Metric, Metrics, Shape


class Dataset(Shape):
    """`read` less `filtered`, `dropped`, `unsampled` and the sum of `left_out` is `rows`."""

    name: str
    type: str
    description: str | None
    synthetic: bool
    unit: Literal["item", "image"]
    sha256: str
    read: int
    rows: int
    filtered: int
    unsampled: int
    dropped: int = 0
    left_out: dict[str, int] = {}
    positive: str | None = None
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
    status: Literal["recommended", "provisional", "cannot_tell", "rejected", "no_verdict"]
    model: str | None
    reason: str
    contenders: list[str] = []
    """The models that remain after the targets and the comparisons, the highest-scoring first."""
    metric: str | None = None
    """The measure that compared them."""


class Comparison(Shape):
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


class Note(Shape):
    code: str
    params: dict[str, Any] = {}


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
    identical: bool = False
    prevalence_before: float | None = None
    prevalence_moved: bool = False
    gone: list[str] = []
    """Models that were evaluated then and are not now."""
    trend: Trend | None = None


class Evaluation(Shape):
    task: Literal["binary", "multiclass", "detection"]
    dataset: Dataset
    positives: Count | None = None
    negatives: Count | None = None
    prevalence: float | None = None
    images: int | None = None
    protocol: str | None = None
    iou: float | None = None
    difficult: str | None = None
    advice: Advice
    conclusion: Conclusion
    notes: list[Note]
    comparisons: list[Comparison]
    history: Since | None = None
    models: dict[str, ModelResult]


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
    method_seeds: dict[str, int]
    limit: int | None
    """The size of the sample, in a trial."""


class Results(Shape):
    format: Literal[1] = 1
    period: str
    provenance: Provenance
    cases: dict[str, Case]
    guide: Guide
    evaluations: dict[str, Evaluation]

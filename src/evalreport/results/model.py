"""What results.json holds for one model in one evaluation."""

from typing import Any, Literal

from evalreport.results.numbers import Count, Line, Measured, Metric, Metrics, Shape


class Balance(Shape):
    """The same rows, re-weighted so that positives make up `prevalence`."""

    prevalence: float
    metrics: Metrics


class Threshold(Shape):
    value: float | None = None
    policy: str | None = None
    """fixed, or the name of the rule that picked it."""
    source: Literal["model", "evaluation", "default"] | None = None
    satisfied: bool | None = None
    goal: float | dict[str, float] | None = None
    tuned_on: str | None = None
    printed: float | None = None
    """The shortest number that flags the same rows."""


class Expected(Shape):
    """The counts of `Production`, with their intervals."""

    tp: Metric
    fp: Metric
    fn: Metric


class Production(Measured):
    prevalence: float | None
    volume: int
    positives: Count
    ranges: Expected | None


class Target(Shape):
    status: Literal["met", "missed", "unclear"]
    bound: Literal["min", "max"]
    goal: float
    judged: Metric
    more_labels: int | None
    """For `unclear`: roughly how many more items would settle it, if the value held."""


class Alternative(Measured):
    """Another threshold, on these rows; scaled to production if that is given."""

    kind: Literal["stricter", "chosen", "looser"]
    threshold: float


class Slice(Measured):
    rows: int
    positives: Count | None
    too_small: bool
    weaker: list[str]
    """The measures on which it falls short of the whole by more than chance."""


class ClassResult(Measured):
    positives: Count
    curve: Line | None


class Confused(Shape):
    truth: str
    predicted: str
    count: Count
    share: float
    """Of the items that truly are `truth`."""


class Bin(Shape):
    score: float
    rows: int
    observed: Metric


class Calibration(Shape):
    verdict: Literal["consistent", "too_high", "too_low", "mixed"]
    bins: list[Bin]
    worst: int
    """The bin whose observed share is furthest from its score, among those that clearly differ."""


class Histogram(Shape):
    """Each class's share in each bin, in the user's own units and in rising order."""

    edges: list[float]
    positives: list[float]
    negatives: list[float]
    overflows: bool


class Band(Shape):
    """The interval of the vertical measure at a series of thresholds."""

    x: list[float]
    low: list[float]
    high: list[float]


class Steps(Shape):
    """The counts at a series of round thresholds, from the strictest, for the page's sliders."""

    thresholds: list[float]
    tp: list[Count]
    fp: list[Count]


class Drawing(Shape):
    roc: Line | None = None
    pr: Line | None = None
    pr_by_balance: list[Line] = []
    pr_in_production: Line | None = None
    bands: dict[str, Band] = {}
    histogram: Histogram | None = None
    steps: Steps | None = None


class Change(Shape):
    status: Literal["better", "worse", "unclear", "not_comparable"]
    difference: Metric = Metric(value=None)
    """Now less before."""
    before: float | None = None
    now: float | None = None
    prevalence: float | None = None
    """The common share of positives at which both were taken, if not each at its own."""
    p: float | None = None
    alarm: bool = False
    """Worse on a measure that is watched, even after adjusting for how many are."""
    reason: str | None = None
    """Why it is not comparable."""


class CrossFitted(Measured):
    pooled: Measured | None = None


class ModelResult(Measured):
    type: str
    description: str | None
    synthetic: bool
    details: dict[str, Any]
    direction: Literal["higher", "lower"] = "higher"
    probability: bool = False
    threshold: Threshold = Threshold()
    cross_fitted: CrossFitted | None = None
    alternatives: list[Alternative] = []
    balance: list[Balance] = []
    production: Production | None = None
    targets: dict[str, Target] = {}
    slices: dict[str, dict[str, Slice]] = {}
    calibration: Calibration | None = None
    classes: dict[str, ClassResult] = {}
    pooled: Measured | None = None
    confusion: list[list[Count]] | None = None
    """Rows are the truth and columns the prediction, both in the order of `classes`."""
    most_confused: list[Confused] = []
    false_alarms: dict[str, int] | None = None
    """A detector's, at its threshold, by cause."""
    lowest_score: float | None = None
    change: dict[str, Change] = {}
    drawing: Drawing = Drawing()

    @property
    def expected(self) -> Metrics:
        """The fairest figures for real use: in production if that is given, and cross-fitted."""
        if self.production:
            return self.production.metrics
        measured = self.cross_fitted or self
        if self.false_alarms is None or measured.pooled is None:
            return measured.metrics
        # A detector's threshold is one for all classes, so it is judged on all its boxes together.
        return measured.pooled.metrics | {"average_precision": self.metrics["average_precision"]}

"""What must a reader know before trusting these numbers? Gravest first."""

from collections.abc import Iterator

from evalreport.analysis.classifier import Ranked
from evalreport.results.shape import Dataset, Model, Note

FEW = 30
"""With fewer items than this in a class, one item moves that class's rates by over 3 points."""
NEAR_CHANCE = 0.05


def caveats(
    dataset: Dataset, prevalence: float, models: dict[str, Model], ranked: dict[str, Ranked]
) -> list[Note]:
    notes = list(_about_data(dataset))
    found = {name: set(_about_model(m, ranked[name], prevalence)) for name, m in models.items()}
    for code in (
        "constant_scores",
        "inverted",
        "near_chance",
        "perfect",
        "two_scores",
        "no_threshold",
        "flags_nothing",
        "flags_everything",
    ):
        if names := [name for name in models if code in found[name]]:
            notes.append(Note(code=code, params={"models": names}))
    if dataset.weight:
        notes.append(Note(code="weighted", params={"column": dataset.weight}))
    if dataset.dropped:
        notes.append(Note(code="dropped", params={"count": dataset.dropped}))
    if dataset.left_out:
        notes.append(Note(code="left_out", params={"count": sum(dataset.left_out.values())}))
    return notes


def _about_data(dataset: Dataset) -> Iterator[Note]:
    if dataset.synthetic:
        yield Note(code="synthetic")
    count, side = min((dataset.positive_rows, "positive"), (dataset.negative_rows, "negative"))
    if count == 0:
        yield Note(code="one_class", params={"absent": side})
    elif count < FEW:
        yield Note(code="few_items", params={"side": side, "count": count})


def _about_model(model: Model, ranked: Ranked, prevalence: float) -> Iterator[str]:
    auc, ap = (model.metrics[name].value for name in ("roc_auc", "average_precision"))
    distinct = len(ranked.sweep.scores)
    if auc is not None and ap is not None:
        # A model can be at chance overall and still put some rare positives at the very top.
        lifts = ap - prevalence >= min(NEAR_CHANCE, prevalence)
        if distinct == 1:
            yield "constant_scores"
        elif abs(auc - 0.5) < NEAR_CHANCE and not lifts:
            yield "near_chance"
        elif auc < 0.5:
            yield "inverted"
        elif auc == 1:
            yield "perfect"
        if distinct == 2 and auc < 1:
            yield "two_scores"
    if model.counts is None:
        yield "no_threshold"
    elif not model.counts.tp + model.counts.fp:
        yield "flags_nothing"
    elif not model.counts.fn + model.counts.tn:
        yield "flags_everything"

"""What must a reader know before trusting these numbers? Gravest first."""

from collections.abc import Iterable, Iterator, Mapping

from evalreport.results.model import ModelResult
from evalreport.results.shape import Comparison, Dataset, Note

FEW = 30
"""With fewer items than this in a class, one item moves that class's rates by over 3 points."""
ORDER = """
    trial synthetic synthetic_model one_class no_objects few_items few_objects unsatisfied
    no_detections constant_scores inverted below_chance near_chance perfect two_scores no_threshold
    flags_nothing flags_everything areas_disagree curves_cross different_cuts cannot_output
    foreign_classes empty_classes small_classes background_alarms
    selected_images difficult_counted other_overlap
    cross_fitted weighted grouped dropped left_out
""".split()


def gather(
    dataset: Dataset,
    models: Mapping[str, ModelResult],
    traits: Mapping[str, set[str]],
    others: Iterable[Note],
) -> list[Note]:
    """`traits` are the codes of the notes that apply to each model."""
    found = {name: traits[name] | set(_about_model(model)) for name, model in models.items()}
    shared = [
        Note(code=code, params={"models": [name for name in models if code in found[name]]})
        for code in set().union(*found.values())
    ]
    return sorted([*_about_data(dataset), *shared, *others], key=lambda n: ORDER.index(n.code))


def _about_data(dataset: Dataset) -> Iterator[Note]:
    if dataset.unsampled:
        yield Note(
            code="trial", params={"count": dataset.rows, "of": dataset.rows + dataset.unsampled}
        )
    if dataset.synthetic:
        yield Note(code="synthetic")
    if dataset.weight:
        yield Note(code="weighted", params={"column": dataset.weight})
    if dataset.group:
        yield Note(code="grouped", params={"column": dataset.group, "count": dataset.groups})
    if dataset.dropped:
        yield Note(code="dropped", params={"count": dataset.dropped})
    if dataset.left_out:
        yield Note(code="left_out", params={"count": sum(dataset.left_out.values())})


def _about_model(model: ModelResult) -> Iterator[str]:
    if model.synthetic:
        yield "synthetic_model"
    if model.threshold.satisfied is False:
        yield "unsatisfied"
    elif model.counts is None and model.confusion is None:
        yield "no_threshold"
    if model.cross_fitted:
        yield "cross_fitted"


def disagreements(comparisons: list[Comparison]) -> Iterator[Note]:
    """Pairs that ROC AUC and average precision put in opposite orders, at least one clearly."""
    by_roc = {(c.a, c.b): c for c in comparisons if c.metric == "roc_auc"}
    pairs = []
    for pr in (c for c in comparisons if c.metric == "average_precision" and (c.a, c.b) in by_roc):
        roc = by_roc[pr.a, pr.b]
        on_roc, on_pr = roc.difference.value or 0, pr.difference.value or 0
        if on_roc * on_pr < 0 and (roc.winner or pr.winner):
            pairs.append([pr.b, pr.a] if on_roc > 0 else [pr.a, pr.b])
    if pairs:
        yield Note(code="areas_disagree", params={"pairs": pairs})

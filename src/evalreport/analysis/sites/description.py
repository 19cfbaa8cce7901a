"""What a reader must know about a further dataset before trusting its figures."""

from collections.abc import Iterator

from evalreport.analysis import cautions
from evalreport.analysis.exceptions import FAR_WORSE
from evalreport.analysis.sites import falls
from evalreport.results.evaluation import Evaluation, Note, OtherDataset

_ONLY_OF_THE_OWN_DATASET = (
    *cautions.IN_THE_FINDING,
    *("trial", "weighted", "grouped", "two_scores", "no_threshold", "easy_targets"),
    *("curves_cross", "areas_disagree", "empty_classes", "aggregated", "mature"),
)
"""These cautions are about choosing a model, or about how any figure is worked out."""


def of(other: Evaluation, own: Evaluation, shared: int) -> OtherDataset:
    """`shared` of its items are also in the evaluation's own dataset, or the one tuned on."""
    notes = [
        note
        for note in other.notes
        if note.code not in _ONLY_OF_THE_OWN_DATASET
        and not (note.code.startswith("synthetic") and note in own.notes)
    ]
    return OtherDataset(
        dataset=other.dataset,
        positives=other.positives,
        negatives=other.negatives,
        too_small=falls.is_too_small(other),
        notes=[*_against(own, other, shared), *notes],
    )


def _against(own: Evaluation, other: Evaluation, shared: int) -> Iterator[Note]:
    if shared:
        yield Note(code="seen_before", params={"count": shared})
    if rescaled := [
        n for n, m in other.models.items() if m.probability != own.models[n].probability
    ]:
        yield Note(code="other_scale", params={"models": rescaled})
    yield from _rarer_positives(own, other)
    first = next(iter(other.models))
    held = falls.classes_of(other.models[first])
    if held and (absent := [c for c in falls.classes_of(own.models[first]) if c not in held]):
        yield Note(code="fewer_classes", params={"classes": absent})


def _rarer_positives(own: Evaluation, other: Evaluation) -> Iterator[Note]:
    """Recall and specificity can hold while most flags turn false."""
    name = next((n for n in own.conclusion.contenders if n in other.models), None)
    name = name or next(iter(other.models))
    if not (own.prevalence and other.prevalence) or own.advice.prevalence != own.prevalence:
        return
    before, now = (e.models[name].metrics["precision"] for e in (own, other))
    is_rarer = FAR_WORSE * other.prevalence <= own.prevalence
    if is_rarer and before.ends and now.ends and falls.is_surely_steep("precision", before, now):
        shares = {"here": other.prevalence, "own": own.prevalence}
        precisions = {"precision": now.known, "before": before.known}
        yield Note(code="rarer_here", params={"model": name, **shares, **precisions})

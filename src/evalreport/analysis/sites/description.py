"""What a reader must know about a further dataset before trusting its figures."""

from collections.abc import Iterator

from evalreport.analysis import cautions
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
    first = next(iter(other.models))
    held = falls.classes_of(other.models[first])
    if held and (absent := [c for c in falls.classes_of(own.models[first]) if c not in held]):
        yield Note(code="fewer_classes", params={"classes": absent})

"""Does a model hold up on other datasets, at the threshold that it was given on its own?"""

import math
from collections.abc import Iterator, Mapping
from itertools import compress

from evalreport.analysis import cautions
from evalreport.analysis.exceptions import FAR_WORSE
from evalreport.measures import MEASURES
from evalreport.results.demands import worst
from evalreport.results.evaluation import Evaluation, Note, OtherDataset
from evalreport.results.model import ModelResult
from evalreport.results.numbers import Counts, Metric
from evalreport.results.sites import Fall, Site, Standing
from evalreport.stats import significance
from evalreport.stats.intervals import Z

Thresholds = dict[str, float | None]
"""By model. None for one that has no threshold to set."""
_STEEP = 0.1
"""A convention: a large fall of this much rules a model out, even with no target to miss."""
_ONLY_OF_THE_OWN_DATASET = (
    *cautions.IN_THE_FINDING,
    *("trial", "weighted", "grouped", "two_scores", "no_threshold", "easy_targets"),
    *("curves_cross", "areas_disagree", "aggregated", "mature"),
)
"""These cautions are about choosing a model, or about how any figure is worked out."""


def as_set(own: Evaluation) -> Thresholds:
    """As printed, which is what a reader will deploy. An unsatisfied policy leaves none."""
    usable = {n: m for n, m in own.models.items() if m.threshold.satisfied is not False}
    return {name: model.threshold.printed for name, model in usable.items()}


def as_offered(own: Evaluation) -> Thresholds:
    """Only the models for which page one has another threshold."""
    offers: Thresholds = {
        name: model.better_threshold.value
        for name, model in own.models.items()
        if model.better_threshold
    }
    if (move := own.conclusion.move) and (own.conclusion.model or move.model not in offers):
        offers[move.model] = move.threshold
    return offers


def measures(model: ModelResult) -> list[str]:
    """Those that are compared. Where it can, it takes none that moves with the mix of classes."""
    if model.confusion:
        return ["accuracy", "recall"]
    if model.pooled:
        return [*(["recall", "precision"] if model.counts else []), "average_precision"]
    at_threshold = ["recall", "specificity"] if isinstance(model.counts, Counts) else []
    return [*at_threshold, *(["roc_auc"] if model.has_scores else [])]


def judged(name: str, own: Evaluation, others: Mapping[str, Evaluation]) -> dict[str, Site]:
    """One model's falls are tested as one family, since one in twenty stands out by luck."""
    home = own.models[name]
    tests = [(site, *test) for site, e in others.items() for test in _tests(home, e)]
    clear = list(compress(tests, significance.significant([p for *_, p in tests])))
    found = {}
    for site, e in others.items():
        model = e.models[name]
        falls = [fall for at, fall, _ in clear if at == site and _is_for_the_worse(fall)]
        falls.sort(key=lambda f: (f.rules_out, f.is_large, abs(f.difference.known)), reverse=True)
        beaten_by = _beaten_by(name, own, e, len(others))
        found[site] = Site(
            counts=model.counts if home.counts else None,
            metrics=model.tracked,
            threshold=model.threshold.printed if home.counts else None,
            standing=_standing(model, e, falls, beaten_by),
            targets=model.targets,
            no_worse=model.no_worse,
            falls=falls,
            beaten_by=beaten_by,
        )
    return found


def described(own: Evaluation, other: Evaluation, shared: int) -> OtherDataset:
    """`shared` of its items are also in the evaluation's own dataset, or the one tuned on."""
    notes = [
        note
        for note in other.notes
        if note.code not in _ONLY_OF_THE_OWN_DATASET
        and not (note.code.startswith("synthetic") and note in own.notes)
    ]
    rescaled = [n for n, m in other.models.items() if m.probability != own.models[n].probability]
    if rescaled:
        notes.insert(0, Note(code="other_scale", params={"models": rescaled}))
    if shared:
        notes.insert(0, Note(code="seen_before", params={"count": shared}))
    return OtherDataset(
        dataset=other.dataset,
        positives=other.positives,
        negatives=other.negatives,
        too_small=_is_too_small(other),
        notes=notes,
    )


def _is_too_small(e: Evaluation) -> bool:
    return e.conclusion.reason in ("one_class", "too_little_data")


def _tests(home: ModelResult, e: Evaluation) -> Iterator[tuple[Fall, float | None]]:
    model = e.models[home.name]
    for name in measures(home):
        before, now = home.tracked[name], model.tracked[name]
        # Counts keep a sound interval however few they are, and an area does not.
        if not (before.ends and now.ends) or (_is_too_small(e) and not _is_counted(name)):
            continue
        gap = _difference(now, before)
        assert gap.ends is not None
        towards_zero = gap.ends[1] if gap.known < 0 else gap.ends[0]
        is_large = _is_large(name, before.known, now.known)
        is_excused = name in model.targets and model.targets[name].overall == "met"
        decides = _is_counted(name) or not (home.counts or home.confusion)
        rules_out = is_large and -gap.known >= _STEEP and decides and not is_excused
        fall = Fall(
            measure=name, own=before, difference=gap, is_large=is_large, rules_out=rules_out
        )
        yield fall, significance.p_value(gap.known, abs(towards_zero - gap.known) / Z)


def _is_counted(name: str) -> bool:
    return MEASURES[name].needs == "threshold"


def _is_for_the_worse(fall: Fall) -> bool:
    return MEASURES[fall.measure].gain(fall.difference.known) < 0


def _difference(a: Metric, b: Metric) -> Metric:
    """Of independent samples, from each one's own limits."""
    assert a.ends and b.ends
    gap = a.known - b.known
    down = math.hypot(a.known - a.ends[0], b.ends[1] - b.known)
    up = math.hypot(a.ends[1] - a.known, b.known - b.ends[0])
    return Metric(value=gap, low=gap - down, high=gap + up)


def _is_large(name: str, before: float, now: float) -> bool:
    """A rate that was low already can lose most of itself and add few mistakes."""
    shortfall = MEASURES[name].shortfall
    return shortfall(now) >= FAR_WORSE * shortfall(before) or FAR_WORSE * now <= before


def _beaten_by(name: str, own: Evaluation, e: Evaluation, sites: int) -> list[str]:
    lost_anyway = {p.winner for p in own.head_to_head if name in (p.a, p.b) and not p.move}
    return [
        pair.winner
        for pair in e.head_to_head
        if name in (pair.a, pair.b) and pair.winner and pair.winner not in (name, *lost_anyway)
        if not pair.move and pair.p * sites < significance.LEVEL and not _is_too_small(e)
    ]


def _standing(
    model: ModelResult, e: Evaluation, falls: list[Fall], beaten_by: list[str]
) -> Standing:
    if model.worst_status == "missed" or any(fall.rules_out for fall in falls):
        return "unfit"
    margins = worst(margin.status for margin in model.no_worse.values())
    if margins == "missed" or e.conclusion.baseline in beaten_by:
        return "behind"
    if falls:
        return "worse"
    is_in_doubt = _is_too_small(e) or cautions.many_were_dropped(e.dataset)
    is_a_guess = e.conclusion.ruled_out.get(model.name) == "no_better_than_guessing"
    return "unconfirmed" if is_in_doubt or is_a_guess or not model.is_confirmed else "holds"

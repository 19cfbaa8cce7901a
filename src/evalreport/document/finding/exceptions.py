"""The slices and classes in which a model falls short."""

import re
from collections.abc import Iterator

from evalreport.analysis import parts
from evalreport.analysis.exceptions import is_mostly_missed
from evalreport.analysis.parts import CLASS
from evalreport.document.finding import failing_classes
from evalreport.document.text import Message
from evalreport.document.view import EvaluationView
from evalreport.measures import MEASURES, PER_IMAGE
from evalreport.results.demands import BetterThreshold, Shortfall
from evalreport.results.model import ModelResult
from evalreport.results.numbers import Metric
from evalreport.results.verdict import WITHHELD, Move

_MOST = 3
"""More are only counted here. The sections on slices and classes list them all."""
_SHORT = 3
"""A value this short needs no quotes: "on line C", but "on area “country”"."""
_OF_PEOPLE = re.compile(r"(?i)(?<![a-z])(sex|gender|age|race|ethnicity)(?![a-z])")
"""One says "on line C", but not "on sex female"."""


def each(e: EvaluationView) -> Iterator[Message]:
    """For every model that a reader might still choose."""
    conclusion = e.result.conclusion
    if conclusion.reason in ("one_class", "too_little_data"):
        # A test set of defects alone allows no verdict, but still shows which kinds get through.
        yield from _listed(e, [(m, s) for m in e.models for s in m.exceptions if _is_kind(m, s)])
        return
    as_set = [model for model in e.contenders if not is_to_be_moved(e, model)]
    found = [(model, shortfall) for model in as_set for shortfall in model.exceptions]
    found.sort(key=lambda entry: _turn(*entry))
    # A model that is out only for a failing part would otherwise be out for no reason shown.
    others = [model for model in e.models if all(model is not kept for kept in as_set)]
    for other in (model for model in others if model.exceptions):
        classes = [own for own in other.exceptions if failing_classes.is_one(other, own)]
        found += [(other, own) for own in classes or other.exceptions[:1] if own.is_binding]
    yield from _listed(e, found)
    if conclusion.model and not conclusion.move:
        yield from _unconfirmed(e, e.focus)


def _turn(model: ModelResult, found: Shortfall) -> tuple[bool, int]:
    """Gravest first, but a second weakness of one part waits until the other parts are named."""
    rank = model.exceptions.index(found)
    named = {(graver.column, graver.value) for graver in model.exceptions[:rank]}
    return found.goal is None and (found.column, found.value) in named, rank


def if_moved(e: EvaluationView) -> Iterator[Message]:
    """Those at a threshold that the finding offers."""
    if e.result.conclusion.reason in ("one_class", "too_little_data", *WITHHELD):
        return
    for model in e.contenders[:2]:
        if (offer := offered(e, model)) and offer.exceptions:
            value = offer.threshold if isinstance(offer, Move) else offer.value
            yield e.say("summary.exceptions.if_moved", model=model, value=value)
            yield from _listed(e, [(model, found) for found in offer.exceptions])


def for_the_headline(e: EvaluationView, model: ModelResult) -> list[Shortfall]:
    """The large ones, at the threshold that the headline names."""
    offer = offered(e, model) if is_to_be_moved(e, model) else None
    return [found for found in (offer or model).exceptions if found.is_large]


def offered(e: EvaluationView, model: ModelResult) -> Move | BetterThreshold | None:
    conclusion = e.result.conclusion
    move = conclusion.move if conclusion.move and conclusion.move.model == model.name else None
    return (move if conclusion.model else None) or model.better_threshold or move


def is_to_be_moved(e: EvaluationView, model: ModelResult) -> bool:
    """Then how it does in each part at its present threshold no longer matters."""
    conclusion = e.result.conclusion
    if conclusion.move and conclusion.move.model == model.name:
        return True
    return conclusion.status == "rejected" and model.better_threshold is not None


def _listed(e: EvaluationView, found: list[tuple[ModelResult, Shortfall]]) -> Iterator[Message]:
    if len(found) > _MOST and (classes := [f for f in found if failing_classes.is_one(*f)]):
        yield from failing_classes.each(e, classes)
        found = [entry for entry in found if not failing_classes.is_one(*entry)]
    for model, shortfall in found[:_MOST]:
        yield sentence(e, model, shortfall)
        yield from _rival_there(e, model, shortfall, found[:_MOST])
    missed: dict[str, list[str]] = {}
    for model, own in found[_MOST:]:
        if _is_kind(model, own) and own.measure == "recall" and is_mostly_missed(own.judged):
            missed.setdefault(model.name, []).append(e.class_name(own.value))
    for name, kinds in missed.items():
        yield e.say("kinds.mostly_missed", name=name, kinds=list(dict.fromkeys(kinds)))
    if unsaid := len(found[_MOST:]) - sum(map(len, missed.values())):
        yield e.say("summary.exceptions.more", n=unsaid)


def _rival_there(
    e: EvaluationView,
    model: ModelResult,
    found: Shortfall,
    named: list[tuple[ModelResult, Shortfall]],
) -> Iterator[Message]:
    """Or a reader would keep the other model for that part, though it may do worse still."""
    others = [m for m in e.models if m is not model]
    rivals = [m for m in others if e.pair or m.name == e.result.conclusion.baseline]
    if model is not e.focus or not rivals or found.baseline or not found.is_large:
        return
    rival, where = rivals[0], (found.column, found.value, found.measure)
    if any(m is rival and (s.column, s.value, s.measure) == where for m, s in named):
        return
    if metric := _in_the_same_part(rival, found):
        theirs = as_typed(e, found.model_copy(update={"judged": metric}))
        in_catches = is_told_in_catches(e, model, theirs)
        yield e.say("summary.exceptions.rival", model=rival, found=theirs, catches=in_catches)


def _in_the_same_part(model: ModelResult, found: Shortfall) -> Metric | None:
    where = found.column, found.value, found.measure
    same = (p.metric for p in parts.of(model, where[2]) if (p.column, p.value, p.measure) == where)
    return next((metric for metric in same if metric.value is not None), None)


def is_shared(e: EvaluationView, found: Shortfall) -> bool:
    """No model's figure in that part is better than the range of this one."""
    shortfall = MEASURES[found.measure].shortfall
    at_best = min(map(shortfall, found.judged.ends or [found.judged.known]))
    every = [_in_the_same_part(model, found) for model in e.models]
    return e.several and all(own and shortfall(own.known) >= at_best for own in every)


def _is_kind(model: ModelResult, found: Shortfall) -> bool:
    return found.column is None and bool(model.kinds)


def sentence(e: EvaluationView, model: ModelResult, found: Shortfall) -> Message:
    found = as_typed(e, found)
    key = "catches" if is_told_in_catches(e, model, found) else "measure"
    if found.baseline:
        key = "behind"
    elif found.measure == PER_IMAGE.name:
        return e.say(
            "acceptance.alarms",
            model=model,
            place=place(e, found.column, found.value),
            found=found,
            has_goal=found.goal is not None,
        )
    elif _is_kind(model, found) and e.typed.of(found.measure) == "recall":
        name, has_goal = e.class_name(found.value), found.goal is not None
        return e.say("kinds.catches", model=model, name=name, found=found, has_goal=has_goal)
    return e.say(
        f"summary.exceptions.{key}",
        model=model,
        place=place(e, found.column, found.value),
        found=found,
        has_goal=found.goal is not None,
    )


def as_typed(e: EvaluationView, found: Shortfall) -> Shortfall:
    """In terms of specificity, if the report gives that and not the false positive rate."""
    if found.measure != "fpr" or not e.typed.specificity:
        return found
    turned = {"judged": found.judged.complement, "overall": 1 - found.overall}
    return found.model_copy(update={"measure": "specificity", **turned})


def is_told_in_catches(e: EvaluationView, model: ModelResult, found: Shortfall) -> bool:
    """Plain words stand in for recall, but not for a name that the author typed."""
    is_recall = e.typed.of(found.measure) == "recall"
    return is_recall and model.counts is not None and found.column is not None


def place(e: EvaluationView, column: str | None, value: str) -> Message:
    if column is None:
        key = "kinds.place" if e.focus.kinds else "summary.exceptions.place.class"
        return e.say(key, name=e.class_name(value))
    if e.is_size(column):
        return e.say(f"acceptance.size.place.{value}")
    if not value:
        return e.say("summary.exceptions.place.blank", column=column)
    names_itself = value.lower().startswith(column.lower())
    if _OF_PEOPLE.search(column) and not names_itself:
        return e.say("summary.exceptions.place.people", column=column, value=value)
    return e.say(
        "summary.exceptions.place.slice",
        column=None if names_itself else column,
        value=value,
        is_phrase=(" " in value or len(value) > _SHORT) and not names_itself,
    )


def _unconfirmed(e: EvaluationView, model: ModelResult) -> Iterator[Message]:
    for name, target in model.targets.items():
        places = [
            place(e, None if column == CLASS and (model.classes or model.kinds) else column, value)
            for column, by_value in target.each.items()
            for value, part in by_value.items()
            if part.status == "unclear"
        ]
        if places and target.overall == "met":
            more = max(len(places) - _MOST, 0)
            yield e.say(
                "summary.exceptions.unconfirmed", name=name, places=places[:_MOST], more=more
            )

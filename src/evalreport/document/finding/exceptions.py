"""The slices and classes in which a model falls short."""

from collections.abc import Iterator

from evalreport.analysis.parts import CLASS
from evalreport.document.text import Message
from evalreport.document.view import EvaluationView
from evalreport.measures import MEASURES
from evalreport.results.demands import Shortfall
from evalreport.results.model import ModelResult

_MOST = 3
"""More are only counted here. The sections on slices and classes list them all."""


def each(e: EvaluationView) -> Iterator[Message]:
    """For every model that a reader might still choose."""
    conclusion = e.result.conclusion
    if conclusion.reason in ("one_class", "too_little_data"):
        return
    found = [(model, shortfall) for model in e.contenders for shortfall in model.exceptions]
    found.sort(key=lambda entry: entry[0].exceptions.index(entry[1]))
    # A model that is out only for a failing part would otherwise be out for no reason shown.
    others = [model for model in e.models if model.name not in conclusion.contenders]
    found += [(m, m.exceptions[0]) for m in others if m.exceptions and m.exceptions[0].is_binding]
    yield from (sentence(e, model, shortfall) for model, shortfall in found[:_MOST])
    if len(found) > _MOST:
        yield e.say("summary.exceptions.more", n=len(found) - _MOST)
    if conclusion.model:
        yield from _unconfirmed(e, e.focus)
    moved = e.result.models[conclusion.move.model] if conclusion.move else None
    if moved and (moved.slices or moved.exceptions):
        yield e.say("summary.exceptions.as_set", model=moved)


def for_the_headline(e: EvaluationView) -> list[Shortfall]:
    """The large ones, less any that the threshold which the finding offers might cure."""
    move = e.result.conclusion.move
    is_moved = move is not None and move.model == e.focus.name

    def might_be_cured(found: Shortfall) -> bool:
        is_against_a_mark = found.goal is not None or found.baseline is not None
        return is_moved and is_against_a_mark and MEASURES[found.measure].needs == "threshold"

    return [found for found in e.focus.exceptions if found.is_large and not might_be_cured(found)]


def sentence(e: EvaluationView, model: ModelResult, found: Shortfall) -> Message:
    key = "catches" if found.measure == "recall" and model.counts and found.column else "measure"
    if found.baseline:
        key = "behind"
    return e.say(
        f"summary.exceptions.{key}",
        model=model,
        place=place(e, found.column, found.value),
        found=found,
        has_goal=found.goal is not None,
    )


def place(e: EvaluationView, column: str | None, value: str) -> Message:
    if column is None:
        return e.say("summary.exceptions.place.class", name=e.class_name(value))
    if not value:
        return e.say("summary.exceptions.place.blank", column=column)
    names_itself = value.lower().startswith(column.lower())
    return e.say(
        "summary.exceptions.place.slice",
        column=None if names_itself else column,
        value=value,
        is_phrase=" " in value and not names_itself,
    )


def _unconfirmed(e: EvaluationView, model: ModelResult) -> Iterator[Message]:
    for name, target in model.targets.items():
        places = [
            place(e, None if column == CLASS and model.classes else column, value)
            for column, parts in target.each.items()
            for value, part in parts.items()
            if part.status == "unclear"
        ]
        if places and target.overall == "met":
            more = max(len(places) - _MOST, 0)
            yield e.say(
                "summary.exceptions.unconfirmed", name=name, places=places[:_MOST], more=more
            )

"""What page one says of the fairness limit: in the headline, in the finding and in a table."""

from collections.abc import Iterator
from dataclasses import dataclass

from evalreport.document.finding import exceptions
from evalreport.document.parts import parity
from evalreport.document.tables import Table
from evalreport.document.text import Message, Text
from evalreport.document.view import EvaluationView
from evalreport.results.demands import Status
from evalreport.results.fairness import Fairness, Parity, gravest_first, status_of
from evalreport.results.model import ModelResult
from evalreport.results.verdict import WITHHELD, Move

MISSED = "fairness_missed"
_NO_ADVICE = ("one_class", "too_little_data", "no_better_than_guessing", *WITHHELD)


@dataclass(frozen=True)
class Standing:
    """A model against the limit, at its own threshold or at one that is offered."""

    model: ModelResult
    fairness: Fairness
    moved_to: float | None = None

    @property
    def status(self) -> Status:
        return status_of(self.fairness)

    @property
    def gravest(self) -> Parity:
        return gravest_first(self.fairness)[0]

    @property
    def threshold(self) -> float | None:
        return self.model.threshold.printed if self.moved_to is None else self.moved_to


def as_advised(e: EvaluationView, model: ModelResult) -> Standing:
    """At the threshold that the headline names."""
    offered = _as_offered(e, model) if _is_moved(e, model) else None
    return offered or Standing(model, model.fairness)


def _is_moved(e: EvaluationView, model: ModelResult) -> bool:
    """One that is out for missing the limit is shown where it does so."""
    is_out = e.result.conclusion.ruled_out.get(model.name) == MISSED
    return exceptions.is_to_be_moved(e, model) and not is_out


def _as_offered(e: EvaluationView, model: ModelResult) -> Standing | None:
    if (offer := exceptions.offered(e, model)) is None:
        return None
    return _at(model, offer.threshold if isinstance(offer, Move) else offer.value)


def _at(model: ModelResult, value: float) -> Standing | None:
    there = (found for found in model.fairness_if_moved if found.threshold == value)
    return next((Standing(model, found.fairness, value) for found in there), None)


def barred(e: EvaluationView) -> ModelResult | None:
    """A model that beats the one to use or keep, and is held back by nothing but the limit."""
    conclusion = e.result.conclusion
    kept = conclusion.baseline if conclusion.switch == "no" else conclusion.model
    if kept is None or conclusion.move:
        return None
    found = [
        model
        for model in e.best_first
        if model.fairness_status == "missed"
        and conclusion.ruled_out.get(model.name, MISSED) == MISSED
        and (pair := e.pair_of(model.name, kept))
        and (pair.winner == model.name or (kept == conclusion.baseline and pair.winner is None))
    ]
    wins = [pair.winner for pair in e.result.head_to_head]
    return max(found, key=lambda model: wins.count(model.name), default=None)


def subject(e: EvaluationView) -> Standing | None:
    """The model whose figures page one gives: the one to use, or the challenger that may not be."""
    challenger = barred(e) if e.result.conclusion.switch == "no" else None
    standings = (as_advised(e, model) for model in [challenger or e.focus, *e.best_first])
    return next((standing for standing in standings if standing.fairness), None)


def headline(e: EvaluationView) -> Text | None:
    """If the limit leaves no model to advise, or stands in the way of a switch."""
    conclusion, main = e.result.conclusion, subject(e)
    if main is None or conclusion.move or conclusion.reason in _NO_ADVICE:
        return None
    group = parity.group(e, main.gravest.group)
    if conclusion.reason == MISSED and all(m.fairness_status == "missed" for m in e.models):
        key = "several" if e.several else "one"
        return e.say(f"fairness.headline.{key}", model=main.model, group=group)
    if conclusion.switch == "no" and (challenger := barred(e)):
        decision = e.say("fairness.headline.do_not_switch", model=challenger, group=group)
        if e.named[conclusion.baseline or ""].fairness_status != "missed":
            return decision
        return e.say("fairness.headline.so_does", decision=decision, model=conclusion.baseline)
    none_meets = all(model.fairness_status != "met" for model in e.models)
    one_misses = any(model.fairness_status == "missed" for model in e.contenders)
    if conclusion.status == "cannot_tell" and none_meets and one_misses:
        return None if conclusion.baseline else e.say("fairness.headline.none_confirmed")
    return None


def because(e: EvaluationView, decision: Text) -> Message:
    """For a model that is chosen because its rivals miss the limit."""
    out = [name for name, why in e.result.conclusion.ruled_out.items() if why == MISSED]
    return e.say("fairness.headline.because", decision=decision, models=out)


def qualified(e: EvaluationView, decision: Text) -> Text:
    """Any other headline, with the limit's word on each model that it may lead a reader to use."""
    conclusion = e.result.conclusion
    if e.result.fairness is None or conclusion.reason == "no_better_than_guessing":
        return decision
    models = {model.name: model for model in e.contenders}
    if conclusion.switch == "no" and conclusion.baseline:
        models[conclusion.baseline] = e.named[conclusion.baseline]
    standings = [as_advised(e, model) for model in models.values()]
    is_advice = conclusion.model or conclusion.switch == "yes" or conclusion.reason == "one_model"
    key, named = "but_misses", [own for own in standings if own.status == "missed"]
    if not named:
        unclear = (own for own in standings if own.status == "unclear")
        key, named = "but_unclear", [o for o in unclear if is_advice or o.moved_to is not None]
    if not named:
        return decision
    return e.say(
        f"fairness.headline.{key}",
        decision=decision,
        models=[own.model.name for own in named],
        named=e.several or not (is_advice or conclusion.status == "rejected"),
        there=len(named) == 1 and named[0].moved_to is not None,
        at=named[0].moved_to,
        group=parity.group(e, named[0].gravest.group) if len(named) == 1 else None,
    )


def as_the_reason(e: EvaluationView) -> Iterator[Message]:
    """The finding opens with the limit if that is what the headline is about."""
    if headline(e):
        yield from _each(e)
        yield from _next_step(e)


def as_a_condition(e: EvaluationView) -> Iterator[Message]:
    if not headline(e):
        yield from _each(e)


def if_moved(e: EvaluationView) -> Iterator[Message]:
    """At a threshold that the finding offers and the headline does not."""
    for model in (model for model in e.contenders if not _is_moved(e, model)):
        if (offered := _as_offered(e, model)) and {offered.status, model.fairness_status} != {
            "met"
        }:
            yield _figure(e, offered, offered.status)


def _next_step(e: EvaluationView) -> Iterator[Message]:
    """If the limit stands in the way, and no threshold on offer is shown to meet it."""
    if headline(e) and (main := subject(e)) and main.status == "missed":
        offered = _as_offered(e, main.model)
        if not (offered and offered.status == "met"):
            yield e.say("fairness.finding.next_step", model=main.model)


def at_that_threshold(e: EvaluationView, model: ModelResult, value: float) -> Iterator[Message]:
    """Follows a sentence about a threshold that the conclusion does not take up."""
    there = _at(model, value)
    if there and there != as_advised(e, model):
        yield e.say(f"fairness.finding.there.{there.status}", model=model)


def table(e: EvaluationView) -> Table | None:
    main = subject(e)
    return parity.table(e, main.model, main.fairness, main.threshold) if main else None


def _each(e: EvaluationView) -> Iterator[Message]:
    if (main := subject(e)) is None or e.result.fairness is None:
        return
    yield from _about(e, main)
    if main.status != "met" and (unlike := parity.unlike_prevalences(e, main.gravest)):
        yield unlike
    others = [as_advised(e, model) for model in e.best_first if model is not main.model]
    yield from (_figure(e, own, own.status) for own in others if own.moved_to is not None)
    others = [own for own in others if own.fairness and own.moved_to is None]
    if missing := [own for own in others if own.status == "missed"]:
        first = max(missing, key=lambda own: own.model is barred(e))
        yield _figure(e, first, "other", also=main.status == "missed")
        others.remove(first)
    for status in ("missed", "unclear", "met"):
        if alike := [own.model.name for own in others if own.status == status]:
            yield e.say(f"fairness.finding.others.{status}", models=alike)
    yield e.say("fairness.finding.scope", measures=e.result.fairness.measures)
    if e.result.also_on:
        yield e.say("fairness.finding.only_here")


def _about(e: EvaluationView, standing: Standing) -> Iterator[Message]:
    yield _figure(e, standing, standing.status)
    every = gravest_first(standing.fairness)
    groups = {
        tuple(found.group.cells.items())
        for found in every
        if found.status == standing.status != "met"
    }
    if len(groups) > 1:
        yield e.say(f"fairness.finding.more.{standing.status}", n=len(groups) - 1)
    if {found.status for found in every if found.doubt != "too_few"} == {"met"} and groups:
        yield e.say("fairness.finding.met_elsewhere")


def _figure(e: EvaluationView, standing: Standing, key: str, also: bool = False) -> Message:
    found = standing.gravest
    kind = "ratio" if found.ratio.ends else "rates" if found.gap.ends else "undefined"
    group = parity.group(e, found.group)
    figure = e.say(
        f"fairness.figure.{kind}",
        found=found,
        group=group,
        reference=parity.group(e, found.reference),
        goal=parity.nearer_limit(e, found),
    )
    return e.say(
        f"fairness.finding.{key}",
        model=standing.model,
        at=standing.moved_to,
        is_moved=standing.moved_to is not None,
        figure=figure,
        found=found,
        group=group,
        ratio=parity.ratio(e, found) if found.ratio.ends else None,
        limit=parity.limit(e),
        why=parity.why(e, found),
        also=also,
    )

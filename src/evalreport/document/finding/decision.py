"""The headline: what to do, with any exception that could change it."""

from collections.abc import Sequence

from evalreport.document.finding import exceptions, fairness, saving
from evalreport.document.parts import policy
from evalreport.document.presentation import Presentation
from evalreport.document.text import Argument, Message, Text
from evalreport.document.view import EvaluationView
from evalreport.measures import MEASURES
from evalreport.results.demands import Shortfall
from evalreport.results.model import ModelResult
from evalreport.results.verdict import NO_WINNER, WITHHELD

_WITHHELD = (*WITHHELD, "needs_threshold")


def headline(presentation: Presentation) -> Text:
    e = presentation.e
    if on_fairness := fairness.headline(e):
        return saving.forgone(e, on_fairness)
    return fairness.qualified(e, _with_exceptions(presentation))


def _with_exceptions(presentation: Presentation) -> Text:
    e = presentation.e
    conclusion, decision = e.result.conclusion, _decision(presentation)
    weak = [(model, exceptions.for_the_headline(e, model)) for model in _advised(e)]
    model, large = next((entry for entry in weak if entry[1]), (e.focus, []))
    if not large:
        return _as_rejected(e, decision) if conclusion.status == "rejected" else decision
    if large[0].baseline:
        key, large = "but_behind", large[:1]
    elif conclusion.status == "recommended" and not (conclusion.switch or conclusion.move):
        # "It meets the targets" or "it is clearly better" would jar with the exception.
        key, decision = "but_weak" if large[0].goal is None else "but_not_yet", _say(e, "use")
    else:
        key = "but_worse" if large[0].goal is None else "but_misses"
    # Where the decision names two models, "it" could be either.
    is_plain = conclusion.model and (key == "but_behind" or not conclusion.switch)
    named = model.name if e.several and not is_plain else None
    headline = _with_places(e, key, decision, large, named)
    # "Not yet on line C" alone would send the reader to another model for that line.
    if key == "but_not_yet" and all(exceptions.is_shared(e, found) for found in large):
        return e.say("summary.headline.all_weak", decision=headline)
    return headline


def _advised(e: EvaluationView) -> Sequence[ModelResult]:
    """The models that the headline may lead a reader to use."""
    conclusion = e.result.conclusion
    if conclusion.reason in ("one_class", "too_little_data", *WITHHELD):
        return []
    if conclusion.status == "cannot_tell":
        return e.contenders if conclusion.switch == "yes" else [e.focus] if conclusion.move else []
    if conclusion.status == "rejected":
        return [e.focus] if conclusion.move or e.focus.better_threshold else []
    return [e.focus] if conclusion.model or not e.several else []


def _as_rejected(e: EvaluationView, decision: Text) -> Text:
    """With the parts that are the only reason, if there are such."""
    large = exceptions.for_the_headline(e, e.focus)
    passes_overall = all(target.overall != "missed" for target in e.focus.targets.values())
    is_the_reason = large and large[0].is_binding and passes_overall
    if is_the_reason and not e.several and e.result.conclusion.reason == "targets_missed":
        binding = [found for found in large if found.is_binding]
        return _with_places(e, "missed_in", decision, binding, None)
    return decision


def _with_places(
    e: EvaluationView, key: str, decision: Text, large: list[Shortfall], named: str | None
) -> Message:
    place = exceptions.place(e, large[0].column, large[0].value)
    # A part that is only weak must not be counted among those that miss a target.
    alike = [found for found in large if large[0].goal is None or found.goal is not None]
    more = len({(found.column, found.value) for found in alike}) - 1
    there = exceptions.is_to_be_moved(e, e.focus)
    return _say(e, key, decision=decision, place=place, more=more, named=named, there=there)


def _say(e: EvaluationView, key: str, /, **more: Argument) -> Message:
    model, conclusion = e.focus, e.result.conclusion
    needed = model.better_threshold.value if model.better_threshold else None
    if conclusion.move and (needed is None or conclusion.model):
        needed = conclusion.move.threshold
    plain = e.say(
        f"summary.headline.{key}",
        model=model,
        area=e.area,
        missed=model.targets_that_are("missed"),
        open=model.targets_that_are("unclear") or model.margins_that_are("unclear"),
        demand=policy.demand(e, model),
        some_set_aside=len(e.contenders) < len(e.models),
        rivals=[other.name for other in e.models if other is not model],
        needed=needed,
        baseline=conclusion.baseline,
        two=len(e.contenders) == 2,
        **more,
    )
    return saving.in_the_headline(e, key, plain)


def _decision(presentation: Presentation) -> Text:
    e, page = presentation.e, presentation.page_one
    conclusion, number = e.result.conclusion, "several" if e.several else "one"
    if conclusion.reason == "one_class":
        return page.one_class_headline
    if conclusion.reason == "too_little_data":
        return _say(e, f"too_little.{number}")
    if conclusion.reason in _WITHHELD:
        return _say(e, conclusion.reason)
    if conclusion.status == "rejected":
        return _say(e, "needs_threshold") if conclusion.move else _rejection(presentation, number)
    if conclusion.model and ("many_dropped" in e.noted or "many_unscored" in e.noted):
        return _say(e, "partial")
    if conclusion.switch:
        return _switch(e)
    if conclusion.status == "cannot_tell":
        return _no_choice(e)
    if conclusion.move:
        return _say(e, "recommended.moved")
    if conclusion.status == "provisional" and not e.focus.meets_its_goals:
        return _say(e, f"provisional.{number}")
    if conclusion.model:
        return _recommendation(e)
    return page.plain_headline


def _rejection(presentation: Presentation, number: str) -> Message:
    e, reason = presentation.e, presentation.e.result.conclusion.reason
    if reason == "no_better_than_guessing":
        inverted = [*e.models_noted("inverted"), *e.models_noted("labels_inverted")]
        all_inverted = len(inverted) == len(e.models)
        return _say(e, f"{'inverted' if all_inverted else presentation.page_one.useless}.{number}")
    if reason == "targets_missed" and all(m.targets_that_are("missed") for m in e.contenders):
        return _say(e, f"{'mendable' if e.focus.better_threshold else reason}.{number}")
    flaws = set(e.result.conclusion.ruled_out.values())
    if e.several and (len(flaws) > 1 or reason not in ("policy_unsatisfied", "not_cheaper")):
        return _say(e, "none_usable")
    return _say(e, f"{reason}.{number}")


def _no_choice(e: EvaluationView) -> Message:
    reason = e.result.conclusion.reason
    if e.focus.targets and not any(model.worst_status == "met" for model in e.contenders):
        return _say(e, "none_confirmed")
    if reason in NO_WINNER:
        return _say(e, reason)
    return _say(e, "cannot_tell.two" if len(e.contenders) == 2 else "cannot_tell.more")


def _recommendation(e: EvaluationView) -> Message:
    conclusion = e.result.conclusion
    if conclusion.reason == "fairness":
        return fairness.because(e, _say(e, "use"))
    if e.focus.targets:
        return _say(e, "recommended.targets")
    if conclusion.reason == "leading_metric" and e.focus.counts and conclusion.basis != "area":
        return _say(e, "recommended.at_threshold")
    return _say(e, f"recommended.{conclusion.reason}")


def _switch(e: EvaluationView) -> Message:
    conclusion = e.result.conclusion
    challengers = [model for model in e.best_first if model.name != conclusion.baseline]
    names = [model.name for model in challengers]
    if conclusion.switch == "no":
        return _say(e, "switch.no", challengers=names)
    names = [name for name in conclusion.contenders if name != conclusion.baseline]
    if conclusion.switch == "cannot_tell":
        margins = challengers[0].no_worse.values()
        is_open = any(margin.status != "met" for margin in margins)
        is_split = conclusion.reason == "split" and not is_open
        if is_split or (conclusion.reason in NO_WINNER and not margins):
            return _say(e, conclusion.reason)  # More data would not settle it.
        key = "unsure_no_worse" if is_open else "unsure"
        return _say(e, f"switch.{key}", challengers=names)
    if conclusion.model is None:
        return _say(e, "switch.to_one_of", challengers=names)
    if conclusion.reason == "no_worse":
        name, margin = next(iter(e.focus.no_worse.items()))
        measure = MEASURES[name]
        decision = _say(
            e,
            "switch.no_worse",
            name=measure.name_in_margins,
            margin=margin.margin,
            unit=margin.difference.unit,
            points=round(100 * margin.margin, 6) if measure.unit == "share" else None,
            lower=measure.better == "higher",
            overall=bool(exceptions.for_the_headline(e, e.focus)),
        )
    else:
        decision = _say(e, "switch.moved" if conclusion.move else "switch.yes")
    if conclusion.reason == "fairness":
        decision = fairness.because(e, decision)
    if conclusion.status == "provisional" and not (conclusion.move or e.focus.meets_its_goals):
        key = "unconfirmed" if e.focus.targets_that_are("unclear") else "unconfirmed_margin"
        return _say(e, f"switch.{key}", decision=decision)
    return decision

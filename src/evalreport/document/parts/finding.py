"""One evaluation's conclusion in words: the headline, its grounds, and what to expect."""

from evalreport.document.parts import policy
from evalreport.document.presentation import Presentation
from evalreport.document.text import Message, Text, sentences
from evalreport.document.view import EvaluationView
from evalreport.measures import MEASURES
from evalreport.results.model import ModelResult


def headline(presentation: Presentation) -> Text:
    e, page = presentation.e, presentation.page_one
    conclusion, model = e.result.conclusion, e.focus
    number = "several" if e.several else "one"

    def say(key: str) -> Message:
        return e.say(
            f"summary.headline.{key}",
            model=model,
            area=e.area,
            missed=model.targets_that_are("missed"),
            open=model.targets_that_are("unclear"),
            demand=policy.demand(e, model),
            some_set_aside=len(e.contenders) < len(e.models),
        )

    if conclusion.reason == "one_class":
        return page.one_class_headline
    if conclusion.reason == "too_little_data":
        return say(f"too_little.{number}")
    if conclusion.reason == "no_better_than_guessing":
        all_inverted = len(e.models_noted("inverted")) == len(e.models)
        return say(f"{'inverted' if all_inverted else page.useless}.{number}")
    if conclusion.status == "rejected":
        return say(f"{conclusion.reason}.{number}")
    if conclusion.status == "cannot_tell":
        return say("cannot_tell.two" if len(e.contenders) == 2 else "cannot_tell.more")
    if conclusion.status == "provisional":
        return say(f"provisional.{number}")
    if conclusion.status == "recommended":
        return say(f"recommended.{'targets' if model.targets else conclusion.reason}")
    return page.plain_headline


def account(presentation: Presentation) -> Text:
    e, page = presentation.e, presentation.page_one
    conclusion = e.result.conclusion
    has_subject = conclusion.model or not e.several or conclusion.reason == "targets_missed"
    return sentences(page.test_set, grounds(e), page.outcome if has_subject else None)


def advice(e: EvaluationView) -> Message:
    return e.say(f"summary.advice.{e.result.advice.reason}", rare=e.rare)


def grounds(e: EvaluationView) -> Text:
    """Why this is the conclusion."""
    return sentences(_reason(e), _ranks_better(e))


def _reason(e: EvaluationView) -> Text | None:
    conclusion = e.result.conclusion
    others = [model for model in e.models if model.name not in conclusion.contenders]
    if conclusion.reason == "leading_metric":
        return _lead(e)
    if conclusion.reason == "no_clear_difference":
        return sentences(_tie(e), _ruled_out(e, others) if others else None)
    if conclusion.reason == "targets" and others:
        only_rival = _misses(e, others[0]) if len(others) == 1 else None
        return only_rival or e.say(f"summary.grounds.only_{conclusion.status}")
    if conclusion.reason in ("policy", "others_no_better_than_guessing"):
        return e.say(f"summary.grounds.{conclusion.reason}")
    if conclusion.reason == "too_little_data":
        return e.say("summary.grounds.too_little")
    if conclusion.reason == "targets_missed" and e.several:
        return _misses(e, e.focus)
    return None


def _lead(e: EvaluationView) -> Message:
    model, area = e.focus, e.area or ""
    won = [test for test in e.result.comparisons if test.winner == model.name]
    if beaten := [e.named[test.rival_of(model.name)] for test in won if test.metric == area]:
        rival = max(beaten, key=lambda other: MEASURES[area].gain(other.use.metrics[area].known))
        key = "ahead_on_shared" if "cannot_output" in e.noted else "ahead"
        return e.say(f"summary.grounds.{key}", model=model, area=area, rival=rival)
    if test := next((test for test in won if test.alerts is not None), None):
        other = test.rival_of(model.name)
        return e.say("summary.grounds.at_equal_flags", model=model, pair=test, other=other)
    return e.say("summary.grounds.tested", model=model)


def _tie(e: EvaluationView) -> Message:
    names = set(e.result.conclusion.contenders)
    tests = [t for t in e.result.comparisons if t.metric == e.area and {t.a, t.b} <= names]
    if names & set(e.models_noted("two_scores")) or all(test.p is None for test in tests):
        return e.say("summary.grounds.untested")
    if not any(test.difference.se for test in tests):
        return e.say("summary.grounds.identical")
    widest = max(abs(end) for test in tests for end in test.difference.ends or ())
    return e.say("summary.grounds.tie", area=e.area, widest=widest, two=len(names) == 2)


def _ruled_out(e: EvaluationView, others: list[ModelResult]) -> Message:
    return e.say(
        "summary.grounds.ruled_out",
        others=[model.name for model in others],
        guessing="near_chance" in e.noted or "constant_scores" in e.noted,
    )


def _misses(e: EvaluationView, model: ModelResult) -> Message | None:
    missed = model.targets_that_are("missed")
    return e.say("summary.grounds.other_misses", other=model, missed=missed) if missed else None


def _ranks_better(e: EvaluationView) -> Message | None:
    """The targets may choose a model that another beats over all thresholds."""
    chosen = e.result.conclusion.model
    if not (chosen and e.focus.counts):
        return None
    for test in e.result.comparisons:
        is_beaten = chosen in (test.a, test.b) and test.winner == test.rival_of(chosen)
        if test.metric == e.area and is_beaten:
            return e.say("summary.grounds.ranks_better", other=test.winner, area=e.area)
    return None


def outcome_at_threshold(e: EvaluationView, as_tested: str) -> Message | None:
    """What the leading model does. `as_tested` is the task's message for the ordinary case."""
    model, counts = e.focus, e.focus.use.counts
    if counts is None:
        return None
    if not counts.flags:
        key = "flags_nothing"
    elif not e.result.positives:
        key = "no_positives"
    else:
        key = "in_use" if e.production else as_tested
    return e.say(
        f"summary.outcome.{key}",
        model=model,
        c=counts,
        precision=model.use.metrics["precision"],
        selected="selected_images" in e.noted,
    )


def plain_headline(e: EvaluationView) -> Message:
    """The counts of a model that has a threshold, and the area of one that has none."""
    model, prevalence = e.focus, e.result.advice.prevalence
    if counts := model.use.counts:
        key = "expected" if e.production else "counts"
        return e.say(f"summary.headline.{key}", model=model, c=counts)
    chance = MEASURES[e.area].chance_at(prevalence) if e.area else None
    return e.say("summary.headline.area", model=model, area=e.area, chance=chance)

"""Page one's sentences about one model's counts, for the tasks that have a threshold."""

from evalreport.document.parts import money
from evalreport.document.text import Message
from evalreport.document.view import EvaluationView
from evalreport.measures import MEASURES


def outcome(e: EvaluationView, as_tested: str) -> Message | None:
    """What the leading model does. `as_tested` is the task's message for the ordinary case."""
    model, counts = e.focus, e.focus.use.counts
    if counts is None or (e.several and money.priced(e)):  # The saving takes its place.
        return None
    if not counts.flags:
        key = "flags_nothing"
    elif not e.result.positives:
        key = "no_positives"
    else:
        key = "in_use" if e.production else as_tested
    return e.say(
        f"{'summary' if model.has_scores else 'labels'}.outcome.{key}",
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

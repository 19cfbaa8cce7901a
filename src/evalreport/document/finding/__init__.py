"""One evaluation's conclusion in words: the decision, its grounds and exceptions, what next."""

from evalreport.document.finding import (
    decision,
    exceptions,
    fairness,
    grounds,
    saving,
    sites,
    speed,
    ways_forward,
)
from evalreport.document.presentation import Presentation
from evalreport.document.text import Joined, Message, Text, sentences
from evalreport.document.view import EvaluationView

__all__ = ["account", "advice", "headline", "paragraphs"]


def headline(presentation: Presentation) -> Text:
    e = presentation.e
    return speed.in_the_headline(e, sites.in_the_headline(e, decision.headline(presentation)))


def account(presentation: Presentation, with_test_set: bool = True) -> Joined:
    return sentences(*(s for own in paragraphs(presentation, with_test_set) for s in own.parts))


def paragraphs(
    presentation: Presentation, with_test_set: bool = True, with_sites: bool = True
) -> list[Joined]:
    """The reason and its exceptions, and then what to expect overall and what was tested."""
    e, page = presentation.e, presentation.page_one
    conclusion = e.result.conclusion
    has_subject = conclusion.model or not e.several or conclusion.status == "rejected"
    why = sentences(
        *(sites.each(e) if with_sites else ()),
        sites.back_to_its_own(e),
        *fairness.as_the_reason(e),
        *saving.each(e),
        grounds.of(e),
        *fairness.as_a_condition(e),
        *exceptions.each(e),
        *speed.each(e),
    )
    rest = sentences(
        page.outcome if has_subject and not conclusion.move else None,
        *ways_forward.each(e),
        *exceptions.if_moved(e),
        *fairness.if_moved(e),
        page.test_set if with_test_set else None,
    )
    # Run together, a figure for the whole would pass for one of the part that was last named.
    has_exceptions = any(exceptions.each(e)) or e.result.fairness
    return [why, rest] if has_exceptions and rest.parts else [sentences(*why.parts, *rest.parts)]


def advice(e: EvaluationView) -> Message:
    return e.say(f"summary.advice.{e.result.advice.reason}", rare=e.rare)

"""The methods that this report used, and the glossary."""

from collections.abc import Iterator, Sequence

from evalreport.document.blocks import Glossary, Heading, Paragraph, Section
from evalreport.document.parts import money
from evalreport.document.presentation import Presentation
from evalreport.document.text import Argument, Text, say, sentences
from evalreport.document.view import EvaluationView, ReportView

_IN_THE_GUIDE = ("recall", "fpr", "precision", "roc_auc", "average_precision", "accuracy")


def methods(report: ReportView, every: Sequence[Presentation]) -> Section:
    presented = _of_classifiers(every)
    topics = [topic for presentation in presented for topic in _topics(presentation)]
    topics += ["sites" for presentation in presented if presentation.e.result.also_on]
    if any(money.priced(presentation.e) for presentation in presented):
        topics.append("money")
    if not every:
        topics += ["balance", "choice"]
    elif _has_scores(presented):
        topics += ["choice", "scope"]
    elif presented:
        topics += ["labels.scope"]
    heading = say("appendix.methods.heading" if every else "appendix.methods.heading_guide")
    texts = [say(f"appendix.methods.{topic}") for topic in topics]
    texts += [text for presentation in every for text in presentation.appendix.own_methods]
    facts = _facts(report)
    once_each = {text.key: say(text.key, **facts, **text.arguments) for text in texts}
    return Section([Heading(heading), *map(Paragraph, once_each.values())])


def _facts(report: ReportView) -> dict[str, Argument]:
    """A method is told once for all evaluations, without the parts that none of them has."""
    every = report.evaluations
    return {
        "rare": report.guide.rare,
        "has_weights": any(e.dataset.weight for e in every),
        "has_groups": any(e.dataset.groups for e in every),
        "has_boxes": any(e.result.protocol for e in every),
        "has_rivals": any(e.several for e in every),
    }


def _of_classifiers(presented: Sequence[Presentation]) -> list[Presentation]:
    return [presentation for presentation in presented if not presentation.appendix.own_methods]


def _has_scores(presented: Sequence[Presentation]) -> bool:
    return any(presentation.e.has_scores for presentation in presented)


def _topics(presentation: Presentation) -> Iterator[str]:
    e, own = presentation.e, presentation.appendix
    if not e.has_scores:
        yield from _topics_for_labels(e)
        return
    yield from own.methods
    if e.has_labels:
        yield "labels.beside_scores"
    if e.averaged:
        yield "means"
    if "weighted" in e.noted or "grouped" in e.noted:
        yield "sampling"
    if e.result.comparisons:
        yield own.comparison_method
    if "cross_fitted" in e.noted:
        yield "cross_fitting"
    if e.focus.targets or e.several:
        yield "targets"
    if e.previous:
        is_paired = any(change.paired for model in e.models for change in model.change.values())
        yield "paired_change" if is_paired else "change"
    if e.focus.slices:
        yield "slices"
    if e.result.fairness:
        yield "fairness"
    yield from own.closing_methods


def _topics_for_labels(e: EvaluationView) -> Iterator[str]:
    yield "labels.ranges"
    if e.averaged:
        yield "means"
    if "weighted" in e.noted or "grouped" in e.noted:
        yield "labels.sampling"
    if e.focus.targets or e.several:
        yield "labels.conclusion"
    if e.previous:
        yield "labels.change"
    if e.focus.slices:
        yield "slices"
    if e.result.fairness:
        yield "fairness"
    if e.reweighted:
        yield "labels.balance"


def glossary(presented: Sequence[Presentation]) -> Section:
    measures, terms = list(_IN_THE_GUIDE), ["flag", "prevalence", "score", "threshold"]
    if presented and not _has_scores(presented):
        measures = []
        terms = ["each_class" if p.e.averaged else "flag" for p in _of_classifiers(presented)]
    remarks: dict[str, Text] = {}
    for presentation in presented:
        measures += presentation.e.chosen_metrics or presentation.appendix.measures
        terms += ["range", *presentation.appendix.terms]
        remarks.update(presentation.appendix.about_measures)

    entries: list[tuple[Text, Text]] = []
    for name in dict.fromkeys(measures):
        meaning = sentences(say(f"measures.{name}.glossary"), remarks.get(name))
        entries.append((say(f"measures.{name}.name"), meaning))
    for name in dict.fromkeys(terms):
        entries.append(
            (say(f"appendix.glossary.{name}.term"), say(f"appendix.glossary.{name}.text"))
        )
    headed = [(say("appendix.glossary.entry", term=term), meaning) for term, meaning in entries]
    return Section([Heading(say("appendix.glossary.heading")), Glossary(headed)], whole=True)

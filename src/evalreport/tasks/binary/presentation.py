"""What the document says of a binary evaluation."""

from functools import partial

from evalreport.analysis.evaluation_input import EvaluationInput
from evalreport.data.classification import ClassificationData
from evalreport.document.finding import counts
from evalreport.document.mistakes import listed
from evalreport.document.parts import money
from evalreport.document.parts.layout import those
from evalreport.document.presentation import Appendix, PageOne, Presentation
from evalreport.document.sections import change, choice, costs, fairness, slices, targets, use
from evalreport.document.sections.appendix.inputs import about_dataset
from evalreport.document.text import Message, say, sentences
from evalreport.measures import STANDARD
from evalreport.models.predictions import Scores
from evalreport.spec.load import Job
from evalreport.spec.settings import Spec
from evalreport.tasks.binary import mistakes
from evalreport.tasks.binary.classifier import SLICES_TESTED_ON
from evalreport.tasks.binary.results import BinaryModel
from evalreport.tasks.binary.sections import (
    BinaryView,
    balance,
    curves,
    decision_curve,
    examples,
    explore,
    gains,
    kinds,
    threshold,
)

_AREAS = ("average_precision", "roc_auc")
_FOLLOWED = ("roc_auc", "average_precision", "recall", "precision", "fpr")


def present(
    e: BinaryView, spec: Spec, job: Job, test: EvaluationInput[ClassificationData, Scores]
) -> Presentation:
    too_small, comparable = e.say("slices.small.binary"), e.say("slices.comparable")
    has_gains = gains.is_wanted(e, job.settings.gains)
    return Presentation(
        e,
        _page_one(e, has_gains),
        sections={
            "change": partial(change.section, e, _FOLLOWED),
            "costs": partial(costs.section, e),
            "use": partial(use.section, e, "use.counts.binary"),
            "choice": partial(choice.section, e),
            "targets": partial(targets.section, e),
            "fairness": partial(fairness.section, e),
            "threshold": partial(threshold.section, e),
            "gains": partial(gains.section, e, has_gains),
            "decision_curve": partial(decision_curve.section, e),
            "curves": partial(curves.section, e),
            "balance": partial(balance.section, e),
            "explore": partial(explore.section, e),
            "classes": partial(kinds.section, e),
            "slices": partial(slices.section, e, SLICES_TESTED_ON, too_small, comparable),
            "examples": partial(examples.section, e, spec, job, test),
        },
        appendix=_appendix(e),
        mistakes=listed(e, job, test.truth, partial(mistakes.kinds, e, job.settings.costs, test)),
    )


def _page_one(e: BinaryView, has_gains: bool) -> PageOne:
    result = e.result
    if not result.advice.tells_classes_apart:
        tested = "one_class"
    else:
        tested = "weighted" if e.dataset.weight else "both"
    leading_first = sorted(_AREAS, key=lambda name: name != e.area)
    has_counts = any(model.use.counts for model in e.models)
    measures = leading_first[:1] if has_counts else leading_first
    absent = "negative" if result.positives else "positive"
    outcome = [*those(counts.outcome(e, "flags")), *gains.on_page_one(e, has_gains)]
    return PageOne(
        test_set=sentences(
            e.say(f"summary.tested.{tested}", rare=e.rare, total=result.total),
            e.say("kinds.tested", kinds=e.dataset.kinds) if e.dataset.kinds else None,
        ),
        outcome=sentences(*outcome) if outcome else None,
        plain_headline=counts.plain_headline(e),
        one_class_headline=e.say(f"summary.headline.no_{absent}"),
        measures=measures if e.has_scores else [e.focus.measure_of_labels],
        counts_explained=e.say("summary.key.binary" if e.has_scores else "labels.key.binary"),
    )


def _appendix(e: BinaryView) -> Appendix:
    weighed = (e.dataset.positive_rows or 0) + (e.dataset.negative_rows or 0)
    measures = [m.name for m in STANDARD if e.has_scores or m.needs == "threshold"]
    return Appendix(
        measures=[name for name in measures if name != "kappa" or e.has_labels],
        rows=about_dataset(e, "rows.binary", weightless=e.dataset.rows - weighed),
        methods=("curves", "ranges"),
        closing_methods=("balance",) if _has_other_mixes(e) else (),
        calibration=e.say("calibration.intro.binary"),
        about_models={model.name: _scale(model) for model in e.models if model.has_scores},
    )


def _has_other_mixes(e: BinaryView) -> bool:
    """Costs and history also work figures out at another share of positives."""
    is_shown = e.focus.balance and {"balance", "explore"} & set(e.sections)
    return bool(is_shown or e.reweighted or money.priced(e) or e.previous)


def _scale(model: BinaryModel) -> Message:
    kind = "probability" if model.probability else "score"
    return say(f"appendix.inputs.scale.{kind}_{model.direction}")

"""Each model's counts at its threshold, beside the scores that they come from."""

from collections.abc import Iterator, Sequence

from evalreport.analysis.advice import by_prevalence
from evalreport.document.blocks import (
    Block,
    Caption,
    Column,
    Columns,
    Figure,
    Heading,
    Paragraph,
    Section,
)
from evalreport.document.charts import HistogramChart
from evalreport.document.parts import matrix, measure_table, policy
from evalreport.document.parts.layout import batches, halves, those
from evalreport.document.text import Message, Styled, Text, sentences
from evalreport.measures import MEASURES
from evalreport.results.numbers import Counts
from evalreport.tasks.binary.results import BinaryModel
from evalreport.tasks.binary.sections import BinaryView

_USUAL = ("recall", "precision", "fpr", "accuracy")
_CLINICAL = ("recall", "specificity", "precision", "npv", "accuracy")
Counted = Sequence[tuple[BinaryModel, Counts]]


def section(e: BinaryView) -> list[Block]:
    counted = [(model, model.counts) for model in e.models if model.counts]
    uncounted = [model for model in e.models if not model.counts]
    if counted:
        blocks = list(_at_the_threshold(e, counted))
    else:
        key = "unsatisfied" if "unsatisfied" in e.noted else "unset"
        blocks = [
            Heading(e.say(f"threshold.heading.{key}"), e.say("threshold.topic")),
            Paragraph(e.say("threshold.intro_unset")),
        ]
    return [Section([*blocks, *_scores_alone(e, uncounted)])]


def _at_the_threshold(e: BinaryView, counted: Counted) -> Iterator[Block]:
    messages = "threshold" if e.has_scores else "labels.mistakes"
    yield Heading(_heading(e, counted), e.say(f"{messages}.topic"))
    if not e.again:
        yield Paragraph(e.say(f"{messages}.intro"))
    yield from those(policy.how_picked(e), _turn(e))
    yield from _figures(e, counted)
    rates = _CLINICAL if e.typed.specificity else _USUAL
    usual = rates if e.has_scores else (*rates, "balanced_accuracy", "kappa")
    names = [name for name in e.chosen_metrics or usual if MEASURES[name].needs == "threshold"]
    yield from measure_table.blocks(e, [model for model, _ in counted], names, meanings=True)
    has_both = e.result.advice.tells_classes_apart
    reason = by_prevalence(e.result.prevalence).reason if has_both else None
    if "accuracy" in names and reason in ("rare_positives", "rare_negatives"):
        prevalence = e.result.prevalence
        without_a_model = 1 - prevalence if reason == "rare_positives" else prevalence
        yield Paragraph(e.say(f"threshold.accuracy.{reason}", score=without_a_model))
    yield from those(policy.alternatives(e))


def _heading(e: BinaryView, counted: Counted) -> Message:
    model, first = counted[0]
    if len(counted) == 1:
        if first.fn and first.fp:
            key = "both"
        elif first.mistakes:
            key = "misses" if first.fn else "alarms"
        else:
            key = "none"
        return e.say(f"threshold.heading.one.{key}", model=model, c=first)

    partly = len(counted) < len(e.models)
    if e.result.advice.tells_classes_apart and not partly:
        if all(counts.fn > counts.fp for _, counts in counted):
            return e.say("threshold.heading.several.misses")
        if all(counts.fp > counts.fn for _, counts in counted):
            return e.say("threshold.heading.several.alarms")
    mistakes = [counts.mistakes for _, counts in counted]
    if not any(mistakes):
        return e.say("threshold.heading.several.none")
    return e.say(
        "threshold.heading.several.range",
        fewest=min(mistakes),
        most=max(mistakes),
        total=e.result.total,
        partly=partly,
    )


def _turn(e: BinaryView) -> Paragraph | None:
    """Where the prevalence in use makes the other kind of mistake the commoner."""
    model, shift = e.focus, e.result.prevalence_in_use - e.result.prevalence
    tested, in_use = model.counts, model.use.counts
    if not (tested and in_use):
        return None
    if shift < 0 and tested.fn > tested.fp and in_use.fp > in_use.fn:
        return Paragraph(e.say("threshold.reversed.alarms", model=model))
    if shift > 0 and tested.fp > tested.fn and in_use.fn > in_use.fp:
        return Paragraph(e.say("threshold.reversed.misses", model=model))
    return None


def _figures(e: BinaryView, counted: Counted) -> Iterator[Figure]:
    models = [model for model, _ in counted if model.has_scores]
    first_by_default = next((model for model in models if model.threshold.is_default), None)
    positives = e.say("outcomes.positive_row") if e.result.positives else None
    negatives = e.say("outcomes.negative_row") if e.result.negatives else None
    for model, counts in (pair for pair in counted if pair[0].has_scores):
        title = sentences(
            e.say(f"threshold.rule.{model.direction}", model=model),
            Styled("quiet", e.say("threshold.default")) if model is first_by_default else None,
        )
        columns = [
            Column([matrix.of_counts(counts, positives, negatives)], "matrix-column"),
            Column([histogram(e, model, 86)]),
        ]
        blocks = [Paragraph(title, "figure-title"), Columns(columns, role="middle")]
        if model is models[0]:
            blocks.append(_caption(e, e.say("threshold.caption.first"), models))
        yield Figure(blocks)

    matrices: list[list[Block]] = [
        [
            Paragraph(e.say("labels.mistakes.title", model=model), "figure-title"),
            matrix.of_counts(counts, positives, negatives),
        ]
        for model, counts in counted
        if not model.has_scores
    ]
    for pair in batches(matrices, 2):
        is_first = pair[0] is matrices[0] and not models
        caption = Caption(e.say("labels.mistakes.caption")) if is_first else None
        yield Figure(those(halves(pair), caption))


def _scores_alone(e: BinaryView, models: Sequence[BinaryModel]) -> Iterator[Figure]:
    def titled(model: BinaryModel) -> list[Block]:
        title = e.say(f"threshold.unset.{model.direction}", model=model)
        return [Paragraph(title, "figure-title"), histogram(e, model, 78)]

    for pair in batches(models, 2):
        blocks: list[Block] = [halves(map(titled, pair))]
        if pair[-1] is models[-1]:
            blocks.append(_caption(e, e.say("threshold.caption.unset"), models))
        yield Figure(blocks)


def _caption(e: BinaryView, text: Text, models: Sequence[BinaryModel]) -> Caption:
    overflows = any(bins.overflows for model in models if (bins := model.drawing.histogram))
    return Caption(sentences(text, e.say("threshold.caption.overflow") if overflows else None))


def histogram(e: BinaryView, model: BinaryModel, width: float) -> HistogramChart:
    bins, threshold = model.drawing.histogram, model.threshold.printed
    assert bins is not None
    flags_high = model.direction == "higher"

    def is_passed(left_edge: float) -> bool:
        if threshold is None:
            return False
        return left_edge < threshold if flags_high else left_edge >= threshold

    flagged, passed = e.say("charts.flagged"), e.say("charts.passed")
    rows = [
        (e.say("charts.negatives"), bins.negatives),
        (e.say("charts.positives"), bins.positives),
    ]
    return HistogramChart(
        alt=e.say("charts.alt.histogram", model=model),
        width=width,
        across=e.say("charts.score"),
        edges=bins.edges,
        rows=[(name, shares) for name, shares in rows if any(shares)],
        passed=list(map(is_passed, bins.edges[:-1])),
        style=e.styles[model.name],
        threshold=threshold,
        left_of_it=passed if flags_high else flagged,
        right_of_it=flagged if flags_high else passed,
    )

"""Finds the columns of predicted classes, and the confidence that goes with each."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from evalreport.cli.starter.draft import Choice, Guess
from evalreport.cli.starter.table import class_scores, cuts, meanings, names
from evalreport.cli.starter.table.columns import (
    ENOUGH_ROWS,
    Column,
    association,
    is_cut_from,
    recodes,
)
from evalreport.cli.starter.table.proposal import Proposal
from evalreport.data.labels import canonical
from evalreport.errors import listing, quote
from evalreport.models.saved.answers import NO, YES

_NO_ANSWER = {"unsure", "uncertain", "unknown", "abstain", "skip", "n/a", "na", "?", "不明"}


@dataclass(frozen=True)
class Answers:
    """A column of predicted classes."""

    column: Column
    confidence: Column | None = None
    is_in_doubt: bool = False
    """The confidence may be the positive class's score instead."""


def are_common_words(classes: set[str]) -> bool:
    """Numbers, yes and no are found in all sorts of columns."""
    return all(name in YES | NO or name.lstrip("-").isdigit() for name in classes)


def is_pipeline_label(column: Column, every: list[Column]) -> bool:
    """Hugging Face pipelines and PyCaret 2 call an answer `label`, and its confidence `score`."""
    if names.words(column.name) != ["label"] or not column.counts:
        return False
    others = [other for other in every if other is not column and other.counts]
    if any(other.is_output and not names.owner(other.name) for other in others):
        return False
    truths = [other for other in others if len(other.counts) <= 2 * len(column.counts)]
    if column.name != "Label" and column.is_numeric:  # A pipeline's labels are words.
        truths = [other for other in truths if other.is_named("outcome")]
    if not any(other.is_named("truth") or association(column, other) for other in truths):
        return False
    if column.name == "Label":
        raw = [other for other in every if other.name.startswith("Score_")]
        if any(scores.decides(column) for scores in class_scores.find(column, raw)):
            return True
    scores = [other for other in every if names.words(other.name) == ["score"]]
    return any(_could_be_confidence(score, column) for score in scores)


def find(label: Column, rest: list[Column]) -> tuple[list[Answers], list[Column]]:
    """Those that are named as a model's, and the other columns that speak in the labels' words."""
    every = [label, *rest]
    possible = [c for c in rest if c.counts or c.distinct == 1]
    speaking = [c for c in possible if len(_strangers(c, label)) < c.distinct / 2 + 0.5]
    named = []
    for column in possible:
        is_answer = column.is_output or is_pipeline_label(column, every)
        if column in speaking:
            is_answer |= column.is_named("label") and label.is_named("truth")
            is_answer |= (
                bool(names.owner(column.name))
                and _with_confidence(column, label, rest, is_alone=False).confidence is not None
            )
        elif column.is_named("run") or column.distinct < 2:
            continue
        is_a_rating = column.is_numeric and column.distinct > len(label.counts)
        if is_a_rating and (column not in speaking or column.is_named("score")):
            continue
        if is_answer:
            named.append(column)
    found = [_with_confidence(column, label, rest, len(named) == 1) for column in named]
    return found, [c for c in speaking if c not in named and c.counts and not recodes(c, label)]


def _with_confidence(column: Column, label: Column, rest: list[Column], is_alone: bool) -> Answers:
    owners = {names.owner(column.name)}
    if is_alone and not column.is_named("incumbent"):
        owners.add("")
    kin = [
        other
        for other in rest
        if other.may_be_scores
        and names.is_score(other.name)
        and names.owner(other.name) in owners
        and other.lies_in(0, 100)
        and other is not column
    ]
    for other in kin:
        is_pycarets = (column.name, other.name) == ("prediction_label", "prediction_score")
        is_called_so = other.is_named("confidence") and len(label.counts) > 2
        if is_pycarets or is_called_so or _could_be_confidence(other, column):
            return Answers(column, other)
    for other in kin:
        if other.is_named("confidence") and not is_cut_from(column, other.numbers):
            return Answers(column, other, is_in_doubt=True)
    return Answers(column)


def _could_be_confidence(scores: Column, answers: Column) -> bool:
    """The likeliest of n classes has a probability of 1/n at least, whichever it is."""
    least = 1 / max(2, answers.distinct) - 0.005
    in_range = scores.lies_in(least, 1) or scores.lies_in(100 * least, 100)
    if len(answers.counts) == 2 and scores.lies_in(0, 1):  # At any threshold, if there are two.
        chance = cuts.chance_of(next(iter(answers.counts)), answers, scores)
        in_range |= is_cut_from(answers, chance) and len(answers.sheet) >= ENOUGH_ROWS
    return in_range and not is_cut_from(answers, scores.numbers)


def _strangers(column: Column, label: Column) -> list[str]:
    """The answers that a build would not recognise as labels."""
    known = YES | NO if label.classes <= YES | NO else label.classes
    written = column.counts or column.text.drop_nulls().unique()
    return [answer for answer in written if canonical(answer) not in known]


def propose(answers: Answers, label: Column, positive: str | None) -> Proposal:
    column, confidence = answers.column, answers.confidence
    settings: dict[str, Any] = {"type": "labels", "column": column.name}
    reason = f"Took the column {quote(column.name)} as a model's predicted classes"
    if confidence and answers.is_in_doubt:
        settings["confidence"] = Choice(
            f"{quote(confidence.name)} if it is the confidence in each answer, or else null",
            f"{quote(confidence.name)} falls below 0.5, so it may be another model's score.",
        )
    elif confidence:
        settings["confidence"] = confidence.name
        reason += f", and {quote(confidence.name)} as its confidence in each"
    strangers = _strangers(column, label)
    none = [answer for answer in strangers if canonical(answer) in _NO_ANSWER]
    unknown = [answer for answer in strangers if answer not in none]
    if (column.text.is_null().to_numpy() & (label.codes >= 0)).any():
        none.append("")
    if unknown and column.is_numeric and len(column.counts) == len(label.counts):
        unknown = list(column.counts)  # Beside -1, or counted from 0, a 1 may mean another class.
    has_further_classes = len(label.counts) > 2 and label.classes <= column.classes
    if unknown and not has_further_classes:
        settings["class_map"] = _class_map(column, label, unknown)
    if positive and confidence and not answers.is_in_doubt:
        guess = settings.get("class_map")
        meant = guess.value if isinstance(guess, Guess) else {}
        for answer in column.counts:
            if canonical(meant.get(answer, answer)) == canonical(positive):
                settings |= cuts.threshold(cuts.chance_of(answer, column, confidence), column)
    if none:
        shown = listing(none).replace("''", "an empty cell")
        settings["abstain"] = Guess(none, f"Took {shown} to mean that it gave no answer.")
    name = column.name if names.owner(column.name) else ""
    return Proposal(name, settings, reason + ".", [column, *([confidence] if confidence else [])])


def _class_map(
    column: Column, label: Column, unknown: list[str]
) -> Guess | Choice | dict[str, Any]:
    picks = {a: column.rows_of(a).astype(np.float64) for a in unknown if a in column.counts}
    reason = (
        f"The answers {listing(unknown, 5)} of {quote(column.name)} are not the labels. List any "
        "that means no answer under 'abstain' instead."
    )
    return meanings.guess(picks, label) or meanings.ask(unknown, label, reason)

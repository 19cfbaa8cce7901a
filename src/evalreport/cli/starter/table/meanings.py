"""Which label each of a model's own names for the classes stands for."""

import re
from typing import Any

import numpy as np

from evalreport.cli.starter.draft import Choice, Guess
from evalreport.cli.starter.table import class_scores
from evalreport.cli.starter.table.columns import Column, Floats
from evalreport.data.labels import canonical
from evalreport.errors import listing
from evalreport.models.saved.answers import NO, YES

_SIDES = {"positive": "1", "pos": "1", "negative": "0", "neg": "0"}
_MOST_QUESTIONS = 20


def guess(scores: dict[str, Floats], label: Column) -> Guess | None:
    """A `class_map` that both custom and the rows bear out. `scores` has each name's own."""
    if meant := _by_convention(list(scores), label):
        values = np.column_stack([scores[name] for name in meant])
        if class_scores.order_holds(values, label, list(meant.values())):
            reason = "Guessed which label each answer means. The rows agree with it, but check."
            return Guess(meant, reason)
    return None


def ask(unknown: list[str], label: Column, reason: str) -> Choice | dict[str, Any]:
    if len(unknown) > _MOST_QUESTIONS:
        return Choice("the label that each means, as {answer: label}", reason)
    wanted = f"the label that it means, among {listing(label.counts, 6)}"
    return {answer: Choice(wanted, "" if i else reason) for i, answer in enumerate(unknown)}


def _by_convention(unknown: list[str], label: Column) -> dict[str, str]:
    """LABEL_0 or 0 is the first label in sorted order, and POSITIVE is 1."""
    if len(unknown) != len(label.counts):
        return {}
    sides = {"1" if canonical(name) in YES else "0": name for name in label.counts}
    own = {answer: _SIDES.get(canonical(answer), "") for answer in unknown}
    if label.classes <= YES | NO and set(own.values()) == sides.keys():
        return {answer: sides[own[answer]] for answer in sorted(own)}
    if all(re.fullmatch(r"(label_|class_?)?\d+", canonical(answer)) for answer in unknown):
        ordered = sorted(unknown, key=lambda answer: int(re.sub(r"\D", "", canonical(answer))))
        return dict(zip(ordered, class_scores.in_sorted_order(label), strict=True))
    return {}

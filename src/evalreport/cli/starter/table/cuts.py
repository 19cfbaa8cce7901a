"""The threshold at which a model was run, as its saved decisions show it."""

import numpy as np

from evalreport.cli.starter.draft import Guess
from evalreport.cli.starter.table.columns import Column, Floats
from evalreport.errors import quote


def threshold(scores: Floats, decision: Column | None) -> dict[str, Guess]:
    """The setting that makes the positive class's scores give those decisions, if one is needed."""
    gap = decision.gap_in(scores) if decision else None
    if not decision or not gap:
        return {}
    passed, flagged = gap
    are_probabilities = not ((scores < 0) | (scores > 1)).any()
    if are_probabilities and passed <= 0.5 <= flagged:
        return {}
    rounded = (round((passed + flagged) / 2, digits) + 0.0 for digits in range(16))
    value = next((number for number in rounded if passed < number <= flagged), flagged)
    reason = (
        f"The answers in {quote(decision.name)} turn positive at a score of about {value:g}, so "
        "the model is judged there. Remove its 'threshold' to use the evaluation's."
    )
    return {"threshold": Guess(value, reason)}


def chance_of(answer: str, answers: Column, confidence: Column) -> Floats:
    """Of one of two answers, from the confidence in whichever was given."""
    return np.where(answers.rows_of(answer), confidence.numbers, (1 - confidence.numbers).round(15))

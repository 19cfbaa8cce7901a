"""Tells the columns that are each a model's score from the features beside them."""

from typing import Any

import numpy as np

from evalreport.cli.starter.draft import Choice
from evalreport.cli.starter.table import cuts
from evalreport.cli.starter.table.columns import ENOUGH_ROWS, Column, Flags, is_cut_from
from evalreport.cli.starter.table.proposal import Proposal
from evalreport.errors import quote

CLEAR_LEAN = 0.1
"""A lean nearer to 0 than this does not show which way the scores run."""
_MOST_UNNAMED = 3
"""More columns than this, with nothing in their names, are likelier to be features."""


def named(possible: list[Column]) -> list[Column]:
    """Those that are named like a model's output."""
    found = [column for column in possible if column.is_output]
    # Beside `score`, `acme_score` is a rival if it is on the same scale. `credit_score` is not.
    if found and all(column.is_named("score") and column.is_share for column in found):
        return [c for c in possible if c in found or (c.is_named("score") and c.is_share)]
    return found


def unnamed(possible: list[Column], label: Column) -> list[Column]:
    """Those that behave like models where no name says so. None, if that cannot be told."""
    if len(possible) == 1 and _could_be_the_model(possible[0], label):
        return possible
    scores = [column for column in possible if column.is_named("score")]
    if scores and (len(scores) == 1 or all(column.is_share for column in scores)):
        others_could_be = any(c.is_share and c not in scores for c in possible)
        if scores[0].is_share or not others_could_be:
            return scores
    if len(label.counts) != 2:
        return []
    shares = [column for column in possible if column.is_share]
    for rows in (label.codes == 0, label.codes == 1):
        if 0 < len(shares) <= _MOST_UNNAMED and all(_forecasts(c, rows) for c in shares):
            return shares
    return []


def _could_be_the_model(column: Column, label: Column) -> bool:
    follows = any(column.clear_lean(label.rows_of(name)) for name in label.counts)
    return follows or column.is_share or len(label.sheet) < 2 * ENOUGH_ROWS


def beside(answers: list[Column], possible: list[Column], label: Column) -> list[Column]:
    """Where some model's answers are in the table, a number needs more than being the only one."""
    shares = [column for column in possible if column.is_share]
    predictions = [column for column in answers if column.is_named("prediction")]
    if behind := [c for c in shares if any(is_cut_from(p, c.numbers) for p in predictions)]:
        return behind
    return [
        column
        for column in unnamed(possible, label)
        if column.is_share
        if column.is_named("score") or any(_forecasts(column, label.codes == k) for k in (0, 1))
    ]


def _forecasts(column: Column, rows: Flags) -> bool:
    """As the probability of `rows`, it beats their plain share and is about right on average."""
    errors = column.numbers - rows
    return bool(np.nanmean(errors**2) < rows.var() and abs(np.nanmean(errors)) < 0.1)


def propose(
    column: Column, label: Column, positive: str | None, decision: Column | None
) -> Proposal:
    """`positive` is None while it is still to be chosen. `decision` was cut from these scores."""
    settings: dict[str, Any] = {"type": "scores", "column": column.name}
    name = quote(column.name)
    if column.is_share and column.lies_in(0.5, 1) and len(label.sheet) >= ENOUGH_ROWS:
        settings["column"] = Choice(
            f"{name} if it is the positive class's score",
            f"{name} never falls below 0.5, like the confidence in a predicted class. If it is "
            "that, use 'type: labels', with that class as 'column' and this as 'confidence'.",
        )
    elif positive and column.clear_lean(label.rows_of(positive)) < -CLEAR_LEAN:
        settings["direction"] = Choice(
            "lower if a low score means positive, or else higher",
            f"{name} is lower for {quote(positive)} than for the other rows.",
        )
    elif positive:
        settings |= cuts.threshold(column.numbers, decision)
    reason = f"Took the column {name} as a model's scores."
    if not column.is_output:
        reason += " Its name does not say so: remove it if it is only a feature."
    return Proposal(column.name, settings, reason, [column])

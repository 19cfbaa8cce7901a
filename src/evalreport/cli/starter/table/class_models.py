"""The settings of a model that scores every class: in several columns, or in a list."""

import re
from typing import Any

import numpy as np

from evalreport.cli.starter.draft import Choice, Guess, Offer
from evalreport.cli.starter.table import class_scores, cuts, meanings, names
from evalreport.cli.starter.table.class_scores import ClassScores
from evalreport.cli.starter.table.columns import Column, Floats
from evalreport.cli.starter.table.proposal import Proposal
from evalreport.data.labels import canonical
from evalreport.data.tables.source import folded
from evalreport.errors import listing, quote

_SORTED = "Guessed that they follow the sorted labels, as in scikit-learn. The rows agree."


def propose(
    scores: ClassScores, label: Column, positive: str | None, decision: Column | None
) -> Proposal:
    """`positive` is None when there are three classes or more to tell apart."""
    classes, why = _classes(scores, label)
    name = scores.stem if names.owner(scores.stem) else ""
    settings: dict[str, Any] = {"type": "scores"}
    if scores.written:
        settings["column"] = scores.stem
        reason = f"Took each cell of the column {quote(scores.stem)} as one model's class scores."
        if classes is None:
            guess = meanings.guess(dict(zip(scores.written, scores.values.T, strict=True)), label)
            classes = [guess.value[name] for name in scores.written] if guess else None
            doubt = f"Its classes {listing(scores.written, 5)} are not the labels."
            settings["class_map"] = guess or meanings.ask(sorted(scores.written), label, doubt)
    elif scores.in_one_cell:
        settings["column"] = scores.stem
        reason = f"Took each list in the column {quote(scores.stem)} as one model's class scores."
        if classes is None:
            wanted = f"a list of the {scores.values.shape[1]} classes in the model's order"
            settings["output_classes"] = Choice(wanted, _unknown_order(scores.stem, label))
        elif list(map(canonical, classes)) != list(map(str, range(len(classes)))):
            settings["output_classes"] = Guess(classes, why)
        elif len(classes) > len(label.counts):
            why = "Took the labels for places in the lists, which score further classes too."
            settings["output_classes"] = Guess(classes, why)
        elif len(classes) < len(label.counts):
            lacking = listing(name for name in label.counts if name not in classes)
            why = f"The lists have no place for {lacking}, so those rows will count as wrong."
            settings["output_classes"] = Guess(classes, why)
    else:
        headers = [column.name for column in scores.columns]
        reason = (
            f"Took the columns {listing(headers, 4)} as one model's class scores. {why}".strip()
        )
        if classes is None:
            settings["columns"] = _questions(headers, label)
        elif positive in classes and len(classes) == 2 and scores.adds_up:
            settings["column"] = own = headers[classes.index(positive or "")]
            reason += f" They add up, so {quote(own)} says it all."
            name = own if scores.stem else ""
        else:
            columns, remark = _columns(dict(zip(classes, headers, strict=True)), scores, label)
            reason += remark
            if any(folded(key) != folded(str(value)) for key, value in columns.items()) or (
                positive or len(columns) != len(label.counts)
            ):
                settings["columns"] = columns
    further = _logits(scores)
    if classes and len(classes) == 2 and positive in classes:
        are_logits = further.get("logits") is True
        score = _one_score(scores, classes.index(positive), are_logits)
        if cut := cuts.threshold(score, decision):
            further = further | cut if are_logits else cut  # Softmax would change its scale.
    return Proposal(name, settings | further, reason, scores.columns)


def _one_score(scores: ClassScores, place: int, are_logits: bool) -> Floats:
    """What a build makes of two columns, of which the positive class's is at `place`."""
    own, other = scores.values[:, place], scores.values[:, 1 - place]
    if are_logits:
        return np.asarray((1 + np.tanh((own - other) / 2)) / 2)
    if scores.adds_up and (not scores.in_one_cell or np.nanmax(scores.values) <= 1):
        return own
    if ((scores.values < 0) | (scores.values > 1)).any():
        return own - other
    return own / np.maximum(own + other, np.finfo(float).tiny)


def _classes(scores: ClassScores, label: Column) -> tuple[list[str] | None, str]:
    """The class of each column, if that can be told, and how if it is not by their names."""
    values, given = scores.values, scores.classes
    if given and not scores.numbered:
        return given, ""
    if given:
        shared = [place for place, name in enumerate(given) if name in label.counts]
        are_the_labels = len(shared) == len(given) == len(label.counts) and not scores.in_one_cell
        holds = class_scores.order_holds(values[:, shared], label, [given[k] for k in shared])
        return (given if are_the_labels or holds else None), ""
    if scores.written or values.shape[1] != len(label.counts):
        return None, ""
    if scores.numbered:
        order = class_scores.in_sorted_order(label)
        return (order, _SORTED) if class_scores.order_holds(values, label, order) else (None, "")
    order = class_scores.highest_in(scores.columns, label)
    if len(set(order)) < len(label.counts):
        return None, ""
    return order, "Guessed each one's class from the rows in which it is highest. Check this."


def _unknown_order(where: str, label: Column) -> str:
    return (
        f"Nothing says which class each score in {quote(where)} is for. The labels are "
        f"{listing(label.counts, 6)}."
    )


def _questions(headers: list[str], label: Column) -> dict[str, Choice]:
    wanted = f"its column, among {listing(headers, 6)}"
    reason = "Nothing says which class each of those columns is for."
    if len(headers) < len(label.counts):
        wanted += ", or null if the model lacks the class"
    elif len(headers) > len(label.counts):
        reason += " Add a line for each class of the model that no row has."
    return {name: Choice(wanted, "" if i else reason) for i, name in enumerate(label.counts)}


def _columns(
    headers: dict[str, str], scores: ClassScores, label: Column
) -> tuple[dict[str, Any], str]:
    """Every column is listed, and every class, with a remark on those that have no partner."""
    columns: dict[str, Any] = dict(headers)
    unseen = [name for name in headers if name not in label.counts]
    lacking = [name for name in label.counts if name not in headers]
    spare, remark = listing((headers[name] for name in unseen), 6), ""
    if unseen and (scores.adds_up or names.says(scores.stem, "logit")):
        remark = f" No row is of the class of {spare}, but the model can still pick it."
    else:
        for name in unseen:
            columns[name] = Choice(
                f"{quote(headers[name])} if it is a class of this model, or else remove the line",
                f"No row is labelled {quote(name)}.",
            )
    for name in lacking:
        columns[name] = None
        if unseen:
            columns[name] = Choice(
                f"null if the model lacks it, or one of {spare} in place of that column's line",
                f"No column is named after the label {quote(name)}.",
            )
    if lacking and not unseen:
        rows = sum(label.counts[name] for name in lacking)
        remark = f" It has none for {listing(lacking, 6)}, so {rows:,} rows will count as wrong."
    return columns, remark


def _logits(scores: ClassScores) -> dict[str, Any]:
    if scores.adds_up or not ((scores.values < 0) | (scores.values > 1)).any():
        return {}
    # Spark's rawPrediction holds a forest's votes or a margin as often as it holds logits.
    if re.search("logit", folded(scores.stem)) or _are_log_probabilities(scores.values):
        return {"logits": True}
    return {"logits": Offer(True, "if softmax turns them into probabilities")}


def _are_log_probabilities(values: Floats) -> bool:
    return not (values > 0).any() and not (abs(np.exp(values).sum(axis=1) - 1) > 0.02).any()

"""A first spec for a table of labels and scores."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np

from evalreport import limits, text_files
from evalreport.cli.starter import columns, positives
from evalreport.cli.starter.columns import Column
from evalreport.cli.starter.draft import CLASSIFIER_OFFERS, UNNAMED, Draft, Guess, Offer
from evalreport.data import labels
from evalreport.data.tables import excel_files, formats
from evalreport.data.tables.source import SourceTable, folded
from evalreport.errors import InputError, Problem, listing, quote
from evalreport.spec.fields import TableFile

_MOST_MODELS = 8
_MOST_SLICE_VALUES = limits.SLICE_VALUES // 5
"""A column with more values than this is not offered as a slice."""
_CLEAR_LEAN = 0.1
"""A lean nearer to 0 than this does not show which way the scores run."""


def table(path: Path) -> Draft | None:
    if path.is_dir():
        return None
    failures: list[Problem] = []
    for how in _readings(path):
        settings = TableFile(**{key: guess.value for key, guess in how.items()})
        try:
            sheet = formats.read_sheet(path, settings, [])
            return _draft(sheet, {"type": "table", "path": path, **how})
        except InputError as error:
            failures += error.problems
    raise InputError(*failures)


def _readings(path: Path) -> list[dict[str, Guess]]:
    if path.suffix.lower() in formats.WORKBOOKS:
        titles = excel_files.filled_sheets(path)
        if len(titles) > 1:
            reason = "Took the sheet {}, the first with labels and scores."
            return [{"sheet": Guess(title, reason.format(quote(title)))} for title in titles]
    elif formats.is_text(path):
        _, used = text_files.decoded(path)
        if used in text_files.LEGACY:
            return [{"encoding": Guess(used, f"Guessed the encoding {text_files.LEGACY[used]}.")}]
    return [{}]


def _draft(sheet: SourceTable, dataset: dict[str, Any]) -> Draft:
    if {"x1", "y1", "x2", "y2"} <= set(map(folded, sheet.headers)):
        cause = "this is a table of boxes, which is a detector's output and not a dataset."
        remedy = "Run this on the VOC, COCO or YOLO annotations, then name the table as a model."
        raise InputError(Problem(cause, remedy, sheet.name))
    sheet, where = _test_rows(sheet)
    every = columns.usable(sheet)
    label = _label(every, sheet)
    rest = [column for column in every if column is not label]
    reason = f"Guessed that the column {quote(label.name)} holds the true labels."
    dataset |= {"label": Guess(label.name, reason), **where}

    if by_class := _by_class(label, rest):
        used = [column for named in by_class.values() for column in named.values()]
        models = {name: _multiclass_model(named) for name, named in by_class.items()}
        evaluation: dict[str, Any] = {"targets": Offer({"accuracy": {"min": 0.9}}, "")}
    else:
        used = _scores(rest, label)
        dataset |= _sides(label, used)
        used, models = _binary_models(used, label, dataset["positive"].value)
        evaluation = dict(CLASSIFIER_OFFERS)

    gaps = [np.isnan(column.numbers) for column in used if column.numbers is not None]
    incomplete = np.logical_or.reduce([label.text.is_null().to_numpy(), *gaps])
    if count := incomplete.sum():
        reason = f"Rows without a label or a score are left out: {count:,} of {len(sheet):,}."
        dataset["missing"] = Guess("drop", reason)
    spare = [c for c in rest if not c.is_named("output") and c.name not in {u.name for u in used}]
    if groups := [c.name for c in spare if 0 < len(c.counts) <= _MOST_SLICE_VALUES]:
        evaluation["slices"] = Offer(groups[:3], "break the results down by these columns")
    return Draft(dataset, models, evaluation)


def _test_rows(sheet: SourceTable) -> tuple[SourceTable, dict[str, Guess]]:
    for column in columns.usable(sheet):
        if column.is_named("split") and labels.among(column.text, ["train", "training"]).any():
            for part in ("test", "val", "valid", "validation"):
                rows = labels.among(column.text, [part])
                if rows.any():
                    reason = f"Kept only the {rows.sum():,} {part} rows, as others were trained on."
                    return sheet.keep(rows), {"where": Guess({column.name: part}, reason)}
    return sheet, {}


def _label(every: list[Column], sheet: SourceTable) -> Column:
    def fit(column: Column) -> tuple[bool, bool, bool, float]:
        rest = [other for other in every if other is not column]
        lean = 0.0
        if len(column.counts) == 2:
            rows = labels.among(column.text, list(column.counts)[:1])
            lean = max((abs(c.lean(rows)) for c in _candidates(rest)), default=0)
        # A column that a score settles without fail is likelier to be its decision than the truth.
        if lean > 1 - 1e-9:
            lean = 0.2
        not_output = not column.is_named("output")
        return not_output, column.is_named("truth"), bool(_by_class(column, rest)), lean

    found = [column for column in every if column.counts]
    if not found:
        cause = f"none of {listing(sheet.headers)} looks like labels of two or more classes."
        raise InputError(Problem(cause, "Export each row's true class too.", sheet.name))
    return max(found, key=fit)


def _by_class(label: Column, rest: list[Column]) -> dict[str, dict[str, Column]]:
    """Each set of columns such as p_cat, p_dog and p_frog, under what their names share."""
    if not 2 < len(label.counts) <= len(rest):
        return {}
    sets: dict[tuple[str, str], dict[str, Column]] = defaultdict(dict)
    names = [(column, folded(column.name)) for column in rest]
    for name in label.counts:
        own = labels.canonical(name)
        for column, header in names:
            if header.endswith(own):
                sets[header.removesuffix(own), ""][name] = column
            elif header.startswith(own):
                sets["", header.removeprefix(own)][name] = column
    return {
        "".join(shared).strip(" _-.:") or UNNAMED: named
        for shared, named in sets.items()
        if len(named) == len(label.counts) and all(c.numbers is not None for c in named.values())
    }


def _multiclass_model(named: dict[str, Column]) -> Guess:
    other = {name: c.name for name, c in named.items() if folded(c.name) != folded(name)}
    shown = listing((column.name for column in named.values()), 3)
    model: dict[str, Any] = {"type": "scores"}
    if other:
        model["columns"] = other
    reason = f"Took the columns {shown} as one model's scores for the {len(named)} classes."
    return Guess(model, reason)


def _candidates(rest: list[Column]) -> list[Column]:
    possible = [column for column in rest if column.may_be_scores]
    return (
        [column for column in possible if column.is_output]
        or [column for column in possible if column.is_named("output")]
        or [column for column in possible if column.distinct > 2]
    )[:_MOST_MODELS]


def _scores(rest: list[Column], label: Column) -> list[Column]:
    if found := _candidates(rest):
        return found
    cause = f"{quote(label.name)} looks like the labels, but no column looks like scores."
    remedy = "Export each model's score or probability for every row, not only its decision."
    raise InputError(Problem(cause, remedy, label.sheet.name))


def _sides(label: Column, scores: list[Column]) -> dict[str, Guess]:
    def lean(name: str) -> float:
        return sum(column.lean(labels.among(label.text, [name])) for column in scores)

    common = sorted(label.counts, key=lambda name: -label.counts[name])[:20]
    highest = max(common, key=lean)
    scored_higher = highest if lean(highest) > _CLEAR_LEAN else None
    sides = {"positive": positives.choose(label.counts, scored_higher)}
    others = [name for name in label.counts if name != sides["positive"].value]
    if len(others) > 1:
        reason = f"Counted the other labels, {listing(others, 5)}, as negative. Or list some."
        sides["negative"] = Guess("*", reason)
    return sides


def _binary_models(
    scores: list[Column], label: Column, positive: str
) -> tuple[list[Column], dict[str, Any]]:
    rows = labels.among(label.text, [positive])
    lean = {column.name: column.lean(rows) for column in scores}
    kept: list[Column] = []
    # Of a model's two probabilities, which add up to 1, the positive class's is enough.
    for column in sorted(scores, key=lambda c: lean[c.name] < 0):
        if not any(column.complements(other) for other in kept):
            kept.append(column)
    models: dict[str, Any] = {}
    for column in kept:
        model: dict[str, Any] = {"type": "scores", "column": column.name}
        reason = f"Took the column {quote(column.name)} as a model's scores."
        if lean[column.name] < -_CLEAR_LEAN:
            reason += f" They are lower for {quote(positive)}: if that is meant, set 'direction'."
            model["direction"] = Offer("lower", "a lower score means positive")
        models[column.name] = Guess(model, reason)
    return kept, models

"""`scores`: one column, a column for each class, or a list in each cell."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from evalreport.data.classification import ClassificationData
from evalreport.data.labels import Classes, among, canonical, refuse_typos
from evalreport.data.tables.source import SourceTable, folded
from evalreport.errors import InputError, Key, Problem, listing, quote
from evalreport.models.predictions import NOT_PROBABILITIES, Details, Prepared, Scores
from evalreport.models.saved import answer_rows, class_columns, labels, score_lists
from evalreport.models.saved.answer_rows import AnswerRows
from evalreport.spec.models.saved_scores import LabelsSettings, ScoresSettings

Floats = NDArray[np.float64]


def prepare(settings: ScoresSettings, examples: ClassificationData, dataset: str) -> Prepared:
    classes, column = examples.classes, settings.column
    listed = [name for name in settings.columns.values() if name]
    if not (column or listed or classes.names):
        cause = f"{quote(dataset)} has two classes, so the model needs a 'column' of scores."
        raise InputError(Problem(cause, "Give 'column', or 'columns' with one for each class."))
    rows = answer_rows.read(
        settings, [column] if column else listed or classes.names, examples, dataset
    )
    if column and score_lists.holds_lists(rows.sheet, column):
        scores = _from_lists(settings, column, rows)
    elif settings.output_classes:
        cause = "'output_classes' is for a column with a list of scores in each cell."
        raise InputError(Problem(cause, "Remove it, or use 'columns'.", key=("output_classes",)))
    elif column and classes.names:
        scores = _from_class_names(column, rows, dataset)
    elif column:
        scores = _from_one_column(settings, column, rows)
    else:
        scores = _from_columns(settings, rows)
    details: Details = {"column": column, **rows.details, **scores.details}
    if settings.logits:
        details["from"] = "logits"
    scores = replace(scores, details=details, sources=rows.sources)
    return lambda runtime: scores


def _from_one_column(settings: ScoresSettings, column: str, rows: AnswerRows) -> Scores:
    try:
        values = rows.numbers(column, ("column",))
    except InputError as error:
        if not _holds_labels(rows, column):
            raise
        cause = f"{quote(column)} holds predicted labels, not scores."
        raise InputError(Problem(cause, "Change 'type' to labels.", key=("type",))) from error
    if ((values < 0) | (values > 1)).any():
        _refuse_one_of_two_logits(column, rows.sheet, rows.examples.classes)
    return _of_positives(settings, values, rows)


def _holds_labels(rows: AnswerRows, column: str) -> bool:
    words = [label for label in rows.examples.classes.labels if not canonical(label).isdigit()]
    return bool(among(rows.sheet.text(column, ("column",)), [*words, "yes", "no"]).any())


def _refuse_one_of_two_logits(column: str, sheet: SourceTable, classes: Classes) -> None:
    """A network's two logits mean something only against each other."""
    name, negative = folded(column), (classes.negative or ["0"])[0]
    for own, other in (("1", "0"), (folded(classes.positive or ""), folded(negative))):
        twin = name.removesuffix(own) + other
        twins = [header for header in sheet.headers if folded(header) == twin]
        if "logit" in name and name.endswith(own) and twins:
            cause = f"{quote(column)} is one of two logits, and says little without the other."
            remedy = (
                f"Write 'columns: {{{negative}: {twins[0]}, {classes.positive}: {column}}}' with "
                f"'logits: true'. If it is a model of its own, list it alone under 'columns'."
            )
            raise InputError(Problem(cause, remedy, key=("column",)))


def _from_class_names(column: str, rows: AnswerRows, dataset: str) -> Scores:
    """One column cannot score several classes, but it can name them."""
    names = rows.examples.classes.names
    answers = rows.sheet.text(column, ("column",)).drop_nulls()
    if among(answers, names).all():
        return labels.scores_of(LabelsSettings(type="labels", column=column), rows)
    cause = f"{quote(dataset)} has the labels {listing(names)}: too many for one column."
    remedy = (
        "Give the model 'columns', with a column for each class. For a predicted class and its "
        "confidence, use 'type: labels' with 'column' and 'confidence'. Give the dataset "
        "'positive' and 'negative' to set one class against the others."
    )
    raise InputError(Problem(cause, remedy, key=("column",)))


def _from_lists(settings: ScoresSettings, column: str, rows: AnswerRows) -> Scores:
    values, classes = score_lists.read(rows.sheet, column), rows.examples.classes
    rows.refuse_empty(np.asarray(np.isnan(values).any(axis=1)), column)
    if values.shape[1] == 1 and not classes.names:
        return _of_positives(settings, values[:, 0], rows)
    names, key = score_lists.classes_of(values.shape[1], settings, classes), ("output_classes",)
    refuse_typos(names, classes.labels, key)
    lacking = set(map(canonical, classes.names)) - set(map(canonical, names))
    if lacking and set(map(canonical, names)) - set(map(canonical, classes.names)):
        cause = f"these are not the dataset's labels, which are {listing(classes.names)}."
        raise InputError(Problem(cause, "Name the classes as the dataset does.", key=key))
    return _of_classes(settings, names, values, rows, key)


def _from_columns(settings: ScoresSettings, rows: AnswerRows) -> Scores:
    classes, key = rows.examples.classes, ("columns",)
    columns = class_columns.named(settings.columns, classes, rows.sheet)
    if not columns:
        raise InputError(Problem("no class has a column.", "Give each class's column.", key=key))
    left_out = class_columns.left_out(rows.sheet, list(columns.values())) if classes.names else []
    if not settings.columns:  # Each column is named after its class, and so are these.
        columns, left_out = columns | {name: name for name in left_out}, []
    values = np.array([rows.numbers(column, key) for column in columns.values()]).T
    scores = _of_classes(settings, list(columns), values, rows, key)
    return replace(scores, unlisted_columns=left_out)


def _of_positives(settings: ScoresSettings, values: Floats, rows: AnswerRows) -> Scores:
    if settings.logits:
        values = _softmax(np.column_stack([np.zeros(len(values)), values]))[:, 1]
    _check_probabilities(settings, values[:, None], rows.sheet, [settings.column or "the score"])
    return Scores.read_as(settings, rows.by_item(values))


def _of_classes(
    settings: ScoresSettings, names: list[str], values: Floats, rows: AnswerRows, key: Key
) -> Scores:
    """`values` has a column for each of the model's classes, which are `names`."""
    classes = rows.examples.classes
    if not classes.names:
        (place,) = class_columns.places(names, [classes.positive or ""], key)
        if place is None:
            cause = f"no score is given for the positive class, {quote(classes.positive)}."
            remedy = f"Name the classes as the dataset does: {listing(classes.labels)}."
            raise InputError(Problem(cause, remedy, key=key))
        if len(names) == 1:
            return _of_positives(settings, values[:, 0], rows)
    if settings.logits:
        values = _softmax(values)
    columns = [settings.column or settings.columns.get(name) or name for name in names]
    _check_probabilities(settings, values, rows.sheet, columns)
    scores = Scores.read_as(settings, rows.by_item(values))
    if classes.names:
        return _in_the_order_of(classes.names, names, scores, key)
    assert place is not None
    return _against_the_rest(place, scores, classes)


def _in_the_order_of(wanted: list[str], names: list[str], scores: Scores, key: Key) -> Scores:
    places = class_columns.places(names, wanted, key)
    extra = sorted(set(range(len(names))) - set(places))
    values, lacking = scores.values, [k for k, place in enumerate(places) if place is None]
    if lacking:
        # A score that is the same for every item gives its class the areas of guessing.
        filler = np.full(len(values), float(scores.lower_is_positive))
        if not scores.probability:
            filler[:] = scores.sign * np.nanmin(scores.sign * values, initial=0)
        values = np.column_stack([values, filler])
    order = [len(names) if place is None else place for place in [*places, *extra]]
    if order != list(range(values.shape[1])):
        values = values[:, order]
    return replace(scores, values=values, other_classes=[names[k] for k in extra], lacking=lacking)


def _against_the_rest(place: int, scores: Scores, classes: Classes) -> Scores:
    """The positive class's one score, from those of every class."""
    own, rest = scores.values[:, place], np.delete(scores.values, place, axis=1)
    if not scores.probability and not class_columns.add_up_to_one(scores.values):
        lead = own - scores.sign * (scores.sign * rest).max(axis=1)
        return replace(scores, values=lead, details={"from": "lead"})
    is_a_pair = rest.shape[1] == 1 and len(classes.negative) <= 1
    if is_a_pair and not class_columns.add_up_to_one(scores.values):
        both = own + rest[:, 0]
        share = np.divide(own, both, out=np.full(len(own), 0.5), where=both != 0)
        return replace(scores, values=share, details={"from": "share"})
    return replace(scores, values=np.where(scores.missing, np.nan, own))


def _softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True), np.float64)


def _check_probabilities(
    settings: ScoresSettings, values: Floats, sheet: SourceTable, columns: list[str]
) -> None:
    if not settings.probability:
        return
    outside = (values < 0) | (values > 1)

    def cause(row: int) -> str:
        place = int(outside[row].argmax())
        return f"{quote(columns[place])} is {values[row, place]}, which is not a probability"

    sheet.refuse(np.asarray(outside.any(axis=1)), cause, NOT_PROBABILITIES)

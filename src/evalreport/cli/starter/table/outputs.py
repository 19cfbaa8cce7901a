"""Sorts a table's other columns into models' outputs, so that each model is counted once."""

import re
from dataclasses import dataclass, field

import numpy as np

from evalreport.cli.starter.table import answers, class_scores, columns, names, single_scores
from evalreport.cli.starter.table.answers import Answers
from evalreport.cli.starter.table.class_scores import ClassScores
from evalreport.cli.starter.table.columns import Column, Floats, is_cut_from
from evalreport.data.labels import canonical


@dataclass(frozen=True)
class Outputs:
    """The models that a table seems to hold, by the form of their answers."""

    by_class: list[ClassScores]
    scores: list[Column]
    answers: list[Answers]
    repeats: list[str] = field(default_factory=list)
    """The columns that only restate one of those."""
    doubtful: list[Column] = field(default_factory=list)
    """The columns that could be models too, though nothing says so."""
    decisions: dict[ClassScores | Column, Column] = field(default_factory=dict)
    """The column of answers that was made from a model's scores."""
    off_target: list[str] = field(default_factory=list)
    """The columns that predict something else than the labels."""

    def __bool__(self) -> bool:
        return bool(self.by_class or self.scores or self.answers)

    @property
    def numbers(self) -> list[Floats]:
        return [s.values for s in self.by_class] + [column.numbers for column in self.scores]

    def predicted(self, label: Column) -> set[str]:
        """The classes that some model can give."""
        found = {name for given in self.answers for name in given.column.classes}
        for scores in self.by_class:
            has_them_all = scores.values.shape[1] >= len(label.counts)
            found |= set(map(canonical, scores.classes or (label.counts if has_them_all else [])))
        return found


def find(label: Column, rest: list[Column]) -> Outputs:
    off_target, runners_up = _for_other_labels(label, rest), _runners_up(rest)
    rest = [column for column in rest if column not in off_target + runners_up]
    lists = class_scores.in_lists(label, columns.of_lists(label.sheet))
    families = [*lists, *class_scores.find(label, rest)]
    free = [c for c in rest if not any(c in scores.columns for scores in families)]
    given, speaking = answers.find(label, free)
    spoken_for = [column for each in given for column in (each.column, each.confidence)]
    possible = [c for c in free if c.may_be_scores and c not in spoken_for + speaking]

    scores = single_scores.named(possible)
    by_class = [each for each in families if each.is_output or each.is_named_for_classes]
    if not (scores or by_class or any(each.confidence for each in given)):
        by_class = families
    if not (scores or by_class or any(each.confidence for each in given)):
        if given:
            scores = single_scores.beside([each.column for each in given], possible, label)
        else:
            scores = single_scores.unnamed(possible, label)
    if not (scores or by_class or given or answers.are_common_words(label.classes)):
        given = [Answers(column) for column in speaking]

    by_class, repeats = _once_each(by_class)
    scores, logits = _without_logits(scores)
    repeats += [column.name for column in logits + runners_up]
    decisions: dict[ClassScores | Column, Column] = {}
    for each in list(given):
        if source := _source(each.column, by_class, scores):
            decisions.setdefault(source, each.column)
            given.remove(each)
            repeats += [column.name for column in (each.column, each.confidence) if column]
    taken = scores + logits + [each.column for each in given]
    doubtful = [c for c in possible + speaking if c not in taken]
    if by_class or scores or given:  # Such as prob_upper, which is likelier a bound than a model.
        unused = [c for c in free if c.has_fractions and c not in possible + spoken_for]
        doubtful += [c for c in unused if c.is_named("prediction") or c.is_named("score")]
    elsewhere = [column.name for column in off_target]
    return Outputs(by_class, scores, given, repeats, doubtful, decisions, elsewhere)


def _for_other_labels(label: Column, rest: list[Column]) -> list[Column]:
    """Beside `toxic` and `toxic_pred`, `obscene_pred` belongs to the column `obscene`."""
    models = [column for column in rest if column.is_output and names.owner(column.name)]
    if not any(names.owner(column.name) == names.owner(label.name) for column in models):
        return []
    others = {names.owner(c.name) for c in rest if c.counts and not c.is_output}
    return [c for c in models if names.owner(c.name) in others - {names.owner(label.name)}]


def _runners_up(rest: list[Column]) -> list[Column]:
    """Such as pred_2 and prob_2, where pred_1 and prob_1 are the same model's first pick."""
    picks = {names.owner(c.name): c for c in rest if c.counts and c.is_output}
    scores = {names.owner(c.name): c for c in rest if c.is_share and names.is_score(c.name)}
    found: list[Column] = []
    for owner in sorted(picks.keys() & scores.keys()):
        first = re.sub(r"\d+$", "1", owner)
        if first != owner and first in picks and first in scores:
            never_agree = not (picks[first].text == picks[owner].text).any()
            if never_agree and not (scores[owner].numbers > scores[first].numbers).any():
                found += [picks[owner], scores[owner]]
    return found


def _without_logits(scores: list[Column]) -> tuple[list[Column], list[Column]]:
    """Parts off each column whose sigmoid is another of them."""

    def is_logit(column: Column) -> bool:
        sigmoid = (1 + np.tanh(column.numbers / 2)) / 2
        others = (other for other in scores if other is not column and other.is_share)
        return any(not (abs(sigmoid - other.numbers) > 0.01).any() for other in others)

    logits = list(filter(is_logit, scores))
    return [column for column in scores if column not in logits], logits


def _once_each(families: list[ClassScores]) -> tuple[list[ClassScores], list[str]]:
    """A model's logits are left out where its probabilities are there too."""
    kept, repeats = [], []
    probabilities = [scores for scores in families if scores.adds_up]
    for scores in families:
        if not scores.adds_up and any(other.ranks_like(scores) for other in probabilities):
            repeats += [column.name for column in scores.columns] or [scores.stem]
        else:
            kept.append(scores)
    return kept, repeats


def _source(
    answers: Column, by_class: list[ClassScores], scores: list[Column]
) -> ClassScores | Column | None:
    """The scores that these answers only restate. A rule in use today stays a model of its own."""
    if answers.is_named("incumbent") and not answers.is_named("prediction"):
        return None
    sources: list[ClassScores | Column] = [*by_class, *scores]
    if answers.counts:
        sources = [each for each in by_class if each.decides(answers)]
        sources += [each for each in scores if is_cut_from(answers, each.numbers)]
    elif not answers.is_named("prediction"):  # One answer throughout is usual on rare positives.
        return None
    return next(iter(sources), None)

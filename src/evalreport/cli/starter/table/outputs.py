"""Sorts a table's other columns into models' outputs, so that each model is counted once."""

from dataclasses import dataclass, field

from evalreport.cli.starter.table import answers, class_scores, columns, single_scores
from evalreport.cli.starter.table.answers import Answers
from evalreport.cli.starter.table.class_scores import ClassScores
from evalreport.cli.starter.table.columns import ENOUGH_ROWS, Column, Floats, is_cut_from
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
    for each in [each for each in given if _is_decided(each.column, by_class, scores)]:
        given.remove(each)
        repeats += [column.name for column in (each.column, each.confidence) if column]
    taken = scores + [each.column for each in given]
    doubtful = [c for c in possible + speaking if c not in taken]
    return Outputs(by_class, scores, given, repeats, doubtful)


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


def _is_decided(column: Column, by_class: list[ClassScores], scores: list[Column]) -> bool:
    if len(column.sheet) < ENOUGH_ROWS and column.is_named("incumbent"):
        return False
    if not column.counts:  # It gives one answer throughout, as a model does on rare positives.
        return bool(by_class or scores) and column.is_named("prediction")
    return any(each.decides(column) for each in by_class) or any(
        is_cut_from(column, each.numbers) for each in scores
    )

"""Finds the columns that together are one model's scores, with one for each class."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, combinations, takewhile

import numpy as np

from evalreport.cli.starter.table import names
from evalreport.cli.starter.table.columns import Column, Floats, is_cut_from
from evalreport.data import labels
from evalreport.models.saved import named_scores, score_lists

_ROUNDING = 0.0051
"""How far off a probability may be, once it is rounded to two decimals."""
_FIRST_ROWS = 500
"""Enough to see which columns add up."""


@dataclass(frozen=True, eq=False)
class ClassScores:
    """One model's columns."""

    stem: str
    """What their names share."""
    values: Floats
    """Rows by classes."""
    columns: list[Column]
    """Empty when they are a list in each cell of the column `stem`."""
    classes: list[str] | None = None
    """Each column's class, if the names tell. Some may be classes that no row has."""
    numbered: bool = False
    written: list[str] | None = None
    """The classes in the model's words, if each cell names them."""

    @property
    def in_one_cell(self) -> bool:
        return not self.columns

    @cached_property
    def adds_up(self) -> bool:
        return _rows_add_up(self.values[:_FIRST_ROWS])

    @property
    def is_named_for_classes(self) -> bool:
        return self.classes is not None and not (self.numbered and self.stem)

    @property
    def is_output(self) -> bool:
        return self.in_one_cell or names.is_score(self.stem)

    def decides(self, decision: Column) -> bool:
        """Whether that column only repeats which class these scores favour, in any words."""
        if self.values.shape[1] == 2:
            return is_cut_from(decision, self.values[:, 1] - self.values[:, 0])
        ordered = np.sort(self.values, axis=1)
        rows = (decision.codes >= 0) & (ordered[:, -1] > ordered[:, -2])
        favoured = self.values[rows].argmax(axis=1)
        pairs = np.unique(favoured * len(decision.counts) + decision.codes[rows])
        return 1 < len(pairs) == len(np.unique(favoured))

    def ranks_like(self, other: "ClassScores") -> bool:
        """As a model's logits and its probabilities do: both favour the same class throughout."""
        if self.values.shape != other.values.shape:
            return False
        own = np.take_along_axis(self.values, other.values.argmax(axis=1)[:, None], axis=1)
        return not (own[:, 0] < self.values.max(axis=1)).any()


def _of(
    stem: str, columns: list[Column], classes: list[str] | None = None, numbered: bool = False
) -> ClassScores:
    values = np.column_stack([column.numbers for column in columns])
    return ClassScores(stem.strip(" _-.:()[]="), values, columns, classes, numbered)


def find(label: Column, rest: list[Column]) -> list[ClassScores]:
    free = [column for column in rest if column.is_numeric and not column.is_named("other")]
    found: list[ClassScores] = []
    named = list(named_for_classes(label, free))
    searches = (
        [scores for scores in named if label.counts.keys() <= set(scores.classes or [])],
        _numbered(label, free),
        named,
        _adding_up(free),
        _sharing_a_stem(label, free),
    )
    taken: set[Column] = set()
    for scores in chain(*searches):
        if taken.isdisjoint(scores.columns):
            found.append(scores)
            taken.update(scores.columns)
    return found


def in_lists(label: Column, headers: list[str]) -> Iterator[ClassScores]:
    """`headers` are those of the columns that hold a list in each cell."""
    for name in headers:
        if named_scores.holds_names(label.sheet, name):
            written, values = named_scores.read(label.sheet, name)
            yield ClassScores(name, values, [], _as_labels(written, label), written=written)
        else:
            values = score_lists.read(label.sheet, name)
            classes = _as_labels(list(map(str, range(values.shape[1]))), label)
            yield ClassScores(name, values, [], classes, numbered=True)


def named_for_classes(label: Column, free: list[Column]) -> Iterator[ClassScores]:
    """Such as p_cat and p_dog, with any more of their kind whose class no row has."""
    if all(name.lstrip("-").isdigit() for name in label.classes):
        return  # These are found by their numbers.
    classes = {_plain(labels.canonical(name)): name for name in label.counts}
    lengths = set(map(len, classes))
    families: dict[tuple[str, str], dict[Column, str]] = defaultdict(dict)
    for column in free:
        header = _plain(column.name)
        for length in lengths if column.is_numeric else ():
            for start in range(len(header) - length + 1):
                if name := classes.get(header[start : start + length]):
                    families[header[:start], header[start + length :]][column] = name
    for (before, after), named in sorted(families.items(), key=lambda item: -len(item[1])):
        if len(set(named.values())) < len(named):
            continue
        kin = _kin(before, after, named, free)
        first = next(iter(named)).name
        stem = first[: len(before)] + first[len(first) - len(after) :]
        scores = _of(stem, list(kin), list(kin.values()))
        enough = len(named) > 1 or (len(kin) > 1 and scores.adds_up)
        if enough and _are_scores(scores, label):
            yield scores


def _kin(
    before: str, after: str, named: dict[Column, str], free: list[Column]
) -> dict[Column, str]:
    """The class of each column that is named in the same way and may belong with these."""
    alike = {}
    for column in free:
        header = _plain(column.name)
        if column.is_numeric and header.startswith(before) and header.endswith(after):
            own = column.name[len(before) : len(column.name) - len(after)]
            if own := named.get(column, own):
                alike[column] = own
    if len(alike) == len(named):
        return alike
    for columns in (list(alike), *_runs(list(alike)), list(named)):
        if named.keys() <= set(columns) and _add_up(columns):
            return {column: alike[column] for column in columns}
    if before or after:
        return alike
    # Any column is named like a bare class, so only those that stand among or after them count.
    onwards = free[free.index(next(iter(named))) :]
    near = takewhile(lambda column: column.has_fractions and not column.is_output, onwards)
    return named | {column: alike[column] for column in near}


def _numbered(label: Column, free: list[Column]) -> Iterator[ClassScores]:
    """Such as prob_0, prob_1 and prob_2."""
    families: dict[tuple[str, str], dict[int, Column]] = defaultdict(dict)
    number = r"-?\d{1,9}" if "-1" in label.classes else r"\d{1,9}"
    for column in free:
        name = re.sub(r"(?<=\d)\.0$", "", column.name)
        for digits in reversed(list(re.finditer(number, name))):
            families[name[: digits.start()], name[digits.end() :]][int(digits[0])] = column
    tried = []
    for (before, after), family in families.items():
        numbers = sorted(family)
        if len(numbers) > 1:
            columns = [family[n] for n in numbers]
            tried.append(
                _of(
                    before + after,
                    columns,
                    _as_labels(list(map(str, numbers)), label),
                    numbered=True,
                )
            )
    # In m1_p0, only one of the two numbers is the class.
    tried.sort(key=lambda s: (not s.adds_up, abs(len(s.columns) - len(label.counts))))
    for scores in tried:
        if _are_scores(scores, label):
            yield scores


def _as_labels(written: list[str], label: Column) -> list[str] | None:
    """The labels, if they are these names. Labels 1 to 3 beside columns 0 to 2 are not."""
    own = set(map(labels.canonical, written))
    if not (label.classes <= own or own <= label.classes):
        return None
    spelling = {labels.canonical(name): name for name in label.counts}
    return [spelling.get(labels.canonical(name), name) for name in written]


def _adding_up(free: list[Column]) -> Iterator[ClassScores]:
    """Probabilities that add up to 1, whatever their names."""
    shares = [column for column in free if column.is_share]
    pairs = (list(pair) for pair in combinations(shares[:50], 2) if _add_up(list(pair)))
    for columns in (*_runs(free), *pairs):
        first = names.words(columns[0].name)
        shared = [word for word in first if all(word in names.words(c.name) for c in columns)]
        yield _of(" ".join(shared), columns)


def _sharing_a_stem(label: Column, free: list[Column]) -> Iterator[ClassScores]:
    """Such as logit_neg and logit_pos, which name the classes in other words than the labels."""
    families: dict[str, list[Column]] = defaultdict(list)
    for column in free:
        if column.has_fractions:
            families[" ".join(names.words(column.name)[:-1])].append(column)
    for stem, columns in families.items():
        if not names.is_score(stem) or len(columns) != len(label.counts):
            continue
        if len(columns) > 2:
            is_one_model = len(set(highest_in(columns, label))) == len(columns)
        else:  # Two rivals may run in opposite directions, so it takes more than that.
            sides = {names.words(column.name)[-1][:3] for column in columns}
            are_rivals = len(set(highest := highest_in(columns, label))) < len(highest)
            is_one_model = not are_rivals and (names.says(stem, "logit") or sides == {"neg", "pos"})
        if is_one_model:
            yield _of(stem, columns)


def highest_in(columns: list[Column], label: Column) -> list[str]:
    """For each column that clearly follows the labels, the class in whose rows it is highest."""
    found = []
    for column in columns:
        leans = {name: column.clear_lean(label.rows_of(name)) for name in label.counts}
        if any(leans.values()):
            found.append(max(leans, key=leans.__getitem__))
    return found


def _runs(free: list[Column]) -> Iterator[list[Column]]:
    """Neighbours that add up to 1."""
    shares = [column for column in free if column.lies_in(0, 1) and not column.counts]
    means = np.nan_to_num([np.nanmean(column.numbers) for column in shares])
    totals = np.concatenate([[0], np.cumsum(means)])
    start = 0
    while start < len(shares) - 1:
        end = int(np.abs(totals - totals[start] - 1).argmin())
        if end - start > 1 and _add_up(shares[start:end]):
            yield shares[start:end]
            start = end
        else:
            start += 1


def _add_up(columns: list[Column]) -> bool:
    return _rows_add_up(np.column_stack([column.numbers[:_FIRST_ROWS] for column in columns]))


def _rows_add_up(values: Floats) -> bool:
    """To 1, or as percentages to 100. One-hot codes do too, but they are not scores."""
    if np.isin(values, (0, 1)).all():
        return False
    totals = values.sum(axis=1)
    totals = totals[~np.isnan(totals)]
    slack = min(_ROUNDING * values.shape[1], 0.05)
    return len(totals) > 0 and any((abs(totals / whole - 1) <= slack).all() for whole in (1, 100))


def _are_scores(scores: ClassScores, label: Column) -> bool:
    """Features and rival models can be named in the same way as one model's classes."""
    if scores.adds_up:
        return True
    if not any(column.has_fractions for column in scores.columns):
        return False
    from_zero = bool(re.search(r"(?<!\d)0(?!\d)", scores.columns[0].name))
    if len(label.counts) == 2:
        rows = label.codes == 0
        leans = [column.clear_lean(rows) for column in scores.columns]
        opposed = min(leans) < 0 < max(leans)
        alike = min(leans) > 0 or max(leans) < 0
        if not scores.numbered:
            return scores.is_output or opposed
        if from_zero and names.says(scores.stem, "logit"):
            return True
        are_models = bool(names.owner(scores.stem))
        return scores.is_output and not alike and (opposed or (from_zero and not are_models))
    if scores.is_output:
        return scores.classes is not None or from_zero
    own = zip(scores.columns, scores.classes or [], strict=False)
    leans = [column.lean(label.rows_of(name)) for column, name in own if name in label.counts]
    return len(leans) > 1 and min(leans) > 0


def _plain(name: str) -> str:
    """As names are compared, and of the same length. R writes `not spam` as `not.spam`."""
    return re.sub(r"[_.]|(?<=[^\W\d_])-", " ", name.lower())


def in_sorted_order(label: Column) -> list[str]:
    """As scikit-learn and most others number classes."""
    if label.is_numeric:
        return sorted(label.counts, key=lambda name: label.numbers[label.rows_of(name)][0])
    return sorted(label.counts)


def order_holds(values: Floats, label: Column, classes: list[str]) -> bool:
    """Whether, with the columns taken as these classes, no two would do better swapped."""
    scored = ~np.isnan(values).any(axis=1)
    rows = [scored & label.rows_of(name) for name in classes]
    if not all(own.any() for own in rows):
        return False
    means = np.array([values[own].mean(axis=0) for own in rows])
    advantage = means.diagonal()[:, None] - means
    return bool((advantage + advantage.T > 0)[np.triu_indices(len(classes), 1)].all())

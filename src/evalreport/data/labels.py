"""Which labels are positive, which are negative, and which are left out."""

import re
import unicodedata
import warnings
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches

import numpy as np
import polars as pl
from numpy.typing import NDArray

from evalreport import limits
from evalreport.counted import Repeats
from evalreport.data import joined_tags
from evalreport.data.joined_tags import Joined
from evalreport.errors import InputError, Key, Problem, listing, quote
from evalreport.spec.dataset_settings import LabelledSettings

REST = "*"
_YES_NO = (("1", "0"), ("true", "false"))
_WHOLE_NUMBER = re.compile(r"(-?\d+)[.,]0*")


@dataclass(frozen=True)
class Classes:
    """A dataset's classes and the part that each plays, named as the data spells them."""

    positive: str | None
    """None when three or more classes are all to be told apart."""
    negative: list[str]
    left_out: dict[str, int]
    names: list[str] = field(default_factory=list)
    """Those classes, in order."""
    kinds: list[str] = field(default_factory=list)
    """Where several labels are positive: those labels. `positive` then names them together."""
    takes_the_rest: bool = False
    """Any label that is not negative is such a kind."""

    @property
    def has_kinds(self) -> bool:
        return bool(self.kinds) or self.takes_the_rest

    @property
    def labels(self) -> list[str]:
        return self.names or [
            *(self.kinds or [self.positive or ""]),
            *self.negative,
            *self.left_out,
        ]


@dataclass(frozen=True)
class Sides:
    """Each item's class (1 for positive, or an index into the names), and whether it is kept."""

    truth: NDArray[np.int16]
    kept: NDArray[np.bool_]
    classes: Classes
    kinds: NDArray[np.int16] | None = None
    """An index into the classes' kinds, or -1."""

    def kinds_of(self, rows: NDArray[np.bool_]) -> NDArray[np.int16] | None:
        """`rows` may cover only the first items."""
        return None if self.kinds is None else self.kinds[: len(rows)][rows]


def canonical(label: str) -> str:
    """The form in which labels are compared: `Defect ` is `defect`, and `1.0` is `1`."""
    text = unicodedata.normalize("NFKC", label).strip().casefold()
    whole = _WHOLE_NUMBER.fullmatch(text)
    return whole[1] if whole else text


def among(
    values: pl.Series, wanted: Iterable[str], distinct: pl.Series | None = None
) -> NDArray[np.bool_]:
    forms = set(map(canonical, wanted))
    distinct = values.drop_nulls().unique() if distinct is None else distinct
    spellings = [value for value in distinct if canonical(value) in forms]
    return values.is_in(spellings).fill_null(False).to_numpy()


def refuse_typos(named: list[str], present: list[str], key: Key, also: Iterable[str] = ()) -> None:
    """A value may be absent from the data, but not when a near twin would be set aside instead."""
    forms = {canonical(value): value for value in present}
    claimed = set(map(canonical, [*named, *also]))
    for name in named:
        twins = get_close_matches(canonical(name), forms.keys() - claimed, n=1, cutoff=0.8)
        # grade1 and grade2 are two values, not one misspelt.
        if canonical(name) not in forms and twins and letters(twins[0]) != letters(name):
            remedy = f"Did you mean {quote(forms[twins[0]])}?"
            raise InputError(Problem(f"{quote(name)} is not in the data.", remedy, key=key))


def letters(text: str) -> str:
    return re.sub(r"\d", "", canonical(text))


def split(
    labels: pl.Series,
    settings: LabelledSettings,
    place: Callable[[int], str],
    repeats: Repeats = None,
) -> Sides:
    """`labels` has no nulls, and `place` says where the item at an index was read."""
    written = labels.unique(maintain_order=True)
    joined = joined_tags.among(written.head(10 * limits.CLASSES))
    if len(written) > 10 * limits.CLASSES:  # Some are only other spellings.
        _check_count(len(written), joined)
    counts = _counted(labels, written, repeats)
    spelling = {canonical(label): label for label in counts}

    def first_place(label: str) -> str:
        return place(labels.eq(label).arg_true()[0])

    if joined:
        _refuse_miscount(joined, settings, first_place)
    if (len(counts) > 2 or settings.known_classes) and not (settings.positive or settings.negative):
        _refuse_full_stops(list(counts), spelling, first_place)
        _check_count(len(counts), joined)
        if joined:
            warnings.warn(f"Each label counts as one class. {joined.hint}", stacklevel=1)
        return _many_classes(labels, settings.known_classes, list(counts))
    asked = settings.positive or [_implied_positive(spelling)]
    if len(asked) > 1 or (asked == [REST] and REST not in counts):
        return _several_kinds(labels, settings, counts, first_place)
    (positive,) = asked
    positive = spelling.get(canonical(positive), positive)
    rest = [label for label in counts if label != positive]
    listed = [name for name in settings.negative or [] if name != "*"]
    if canonical(positive) in map(canonical, listed):
        cause = f"{quote(positive)} is both positive and negative."
        raise InputError(Problem(cause, "Remove it from 'negative'.", key=("negative",)))
    if listed or len(rest) > 1:
        refuse_typos([positive], list(counts), ("positive",), also=listed)
        refuse_typos(listed, list(counts), ("negative",), also=[positive])

    if settings.negative is None and len(rest) > 1:
        raise _third_label(positive, counts, first_place)
    if listed and "*" not in (settings.negative or []):
        negative = [spelling.get(canonical(name), name) for name in listed]
    else:
        negative = rest
    if len(negative) > 1 and negative is rest:
        _refuse_full_stops([positive], spelling, first_place)
    is_positive = among(labels, [positive], written)
    kept = is_positive | among(labels, negative, written)
    if not kept.any():
        cause = f"nothing is labelled {listing([positive, *negative])}."
        raise InputError(Problem(cause, f"The labels are {listing(counts)}.", key=("positive",)))
    left_out = {label: counts[label] for label in rest if label not in negative}
    return Sides(is_positive.astype(np.int16), kept, Classes(positive, negative, left_out))


def _refuse_miscount(
    joined: Joined, settings: LabelledSettings, place: Callable[[str], str]
) -> None:
    """`quiet|sad` would count as not sad, or be left out, unless the spec names it itself."""
    positive, negative = (
        set(map(canonical, own or [])) for own in (settings.positive, settings.negative)
    )
    for label, tags in joined.tags.items():
        held = [tag for tag in tags if canonical(tag) in positive]
        if held and REST not in positive and canonical(label) not in positive | negative:
            cause = f"the label {quote(label)} would not count as {quote(held[0])}."
            remedy = f"{joined.hint} If not, list it under 'positive' or 'negative'."
            raise InputError(Problem(cause, remedy, place(label)))


def _several_kinds(
    labels: pl.Series,
    settings: LabelledSettings,
    counts: dict[str, int],
    place: Callable[[str], str],
) -> Sides:
    spelling = {canonical(label): label for label in counts}
    kinds, negative = (
        list(dict.fromkeys(spelling.get(canonical(name), name) for name in own if name != REST))
        for own in (settings.positive or [], settings.negative or [])
    )
    takes_the_rest, any_negative = (
        REST in (own or []) for own in (settings.positive, settings.negative)
    )
    if takes_the_rest and (any_negative or not negative):
        cause = '"*" stands for every label that is not negative, and none is named as negative.'
        remedy = f"List them under 'negative'. The labels are {listing(counts)}."
        raise InputError(Problem(cause, remedy, key=("positive",)))
    if both := [name for name in kinds if canonical(name) in map(canonical, negative)]:
        cause = f"{quote(both[0])} is both positive and negative."
        raise InputError(Problem(cause, "Remove it from one of them.", key=("negative",)))
    refuse_typos(kinds, list(counts), ("positive",), also=negative)
    refuse_typos(negative, list(counts), ("negative",), also=kinds)
    _refuse_full_stops([*kinds, *negative], spelling, place)

    rest = [label for label in counts if label not in (*kinds, *negative)]
    if takes_the_rest:
        kinds, rest = kinds + rest, []
    elif any_negative or (not negative and len(rest) < 2):
        negative, rest = negative + rest, []
    elif not negative:
        cause = f"the labels {listing(rest)} are not positive, and may not all be negative."
        remedy = "List the negative ones under 'negative', which leaves the others out."
        raise InputError(Problem(cause, remedy, key=("positive",)))
    if len(rest) == len(counts):
        cause = f"nothing is labelled {listing([*kinds, *negative])}."
        raise InputError(Problem(cause, f"The labels are {listing(counts)}.", key=("positive",)))
    if takes_the_rest and len(kinds) == len(counts) > 1:  # The good parts would count as defects.
        cause = f"nothing is labelled {listing(negative)}, so every item would be positive."
        raise InputError(Problem(cause, f"The labels are {listing(counts)}.", key=("negative",)))
    _check_count(len(kinds))

    kinds.sort(key=lambda name: natural(canonical(name)))
    codes, names = categories(labels)
    index = {canonical(name): code for code, name in enumerate(kinds)}
    of_item = np.array([index.get(canonical(name), -1) for name in names], np.int16)[codes]
    # History and tuning compare this name, so it must not depend on which kinds turned up.
    name = f"not {' or '.join(sorted(negative))}" if takes_the_rest else " or ".join(kinds)
    left_out = {label: counts[label] for label in rest}
    classes = Classes(name, negative, left_out, kinds=kinds, takes_the_rest=takes_the_rest)
    is_positive = of_item >= 0
    return Sides(
        is_positive.astype(np.int16), is_positive | among(labels, negative), classes, of_item
    )


def categories(values: pl.Series, repeats: Repeats = None) -> tuple[NDArray[np.int64], list[str]]:
    """Each value's index among the distinct ones, and their usual spellings in natural order."""
    written = values.unique(maintain_order=True).to_list()
    spelling = {
        canonical(value): value
        for value in _counted(values, values.unique(maintain_order=True), repeats)
    }
    order = {form: index for index, form in enumerate(sorted(spelling, key=natural))}
    indices = [order[canonical(value)] for value in written]
    codes = values.replace_strict(written, indices, return_dtype=pl.Int64)
    return codes.to_numpy(), [spelling[form] for form in order]


def numbered(names: pl.Series) -> NDArray[np.int64]:
    """Each name's index among the distinct ones, in sorted order."""
    return names.rank("dense").to_numpy().astype(np.int64) - 1


def _counted(values: pl.Series, written: pl.Series, repeats: Repeats) -> dict[str, int]:
    """How often each value occurs in any spelling, under its commonest, or the first of those.

    `written` has the distinct values, in the order in which they first occur.
    """
    spellings: dict[str, Counter[str]] = {}
    for value, count in zip(written, items_of_each(values, repeats), strict=True):
        spellings.setdefault(canonical(value), Counter())[value] = count
    return {uses.most_common(1)[0][0]: uses.total() for uses in spellings.values()}


def items_of_each(values: pl.Series, repeats: Repeats) -> pl.Series:
    """For the distinct values, in the order in which they first occur."""
    if repeats is None:
        return values.unique_counts()
    rows = pl.DataFrame({"value": values, "items": repeats.astype(np.int64)})
    return rows.group_by("value", maintain_order=True).sum()["items"]


def _refuse_full_stops(
    classes: list[str], spelling: dict[str, str], place: Callable[[str], str]
) -> None:
    """`oak.` beside `oak` would count as another class, and the model as wrong about it."""
    for name in classes:
        for stop in ".。":
            if twin := spelling.get(canonical(name) + stop):
                cause = f"the label {quote(twin)} differs from {quote(name)} only by a full stop."
                remedy = "Write them alike, or rename one if they are two classes."
                raise InputError(Problem(cause, remedy, place(twin)))


def natural(text: str) -> list[str]:
    """Sorts line 2 before line 10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", text)]


def _many_classes(labels: pl.Series, known: list[str], usual: list[str]) -> Sides:
    """The `known` classes keep their spelling, and have their place even with no items."""
    codes, names = categories(pl.concat([labels, pl.Series(known, dtype=pl.String)]))
    spelling = {canonical(name): name for name in [*usual, *known]}
    codes, names = codes[: len(labels)], [spelling[canonical(name)] for name in names]
    _check_count(len(names))
    return Sides(codes.astype(np.int16), np.ones(len(codes), bool), Classes(None, [], {}, names))


def _implied_positive(spelling: dict[str, str]) -> str:
    for yes, no in _YES_NO:
        if spelling.keys() <= {yes, no}:
            return yes
    cause = f"the labels are {listing(spelling.values())}, and the spec names none as positive."
    remedy = "Add 'positive:' with the label to be found"
    if len(spelling) > 2:
        remedy += ", and 'negative:' with the labels to set against it, or \"*\" for all the rest"
    raise InputError(Problem(cause, remedy + "."))


def _third_label(positive: str, counts: dict[str, int], place: Callable[[str], str]) -> InputError:
    if positive not in counts:
        remedy = f"The labels are {listing(counts)}."
        return InputError(
            Problem(f"nothing is labelled {quote(positive)}.", remedy, key=("positive",))
        )
    usual, third, *_ = sorted((c for c in counts if c != positive), key=lambda c: -counts[c])
    cause = (
        f"{quote(third)} is a third label, beside {quote(positive)} and {quote(usual)} "
        f"({counts[third]:,} of {sum(counts.values()):,} items have it)."
    )
    remedy = (
        f"Correct it, or add 'negative: {usual}' to leave the other labels out, "
        "or 'negative: \"*\"' to count them all as negative."
    )
    return InputError(Problem(cause, remedy, place(third)))


def _check_count(count: int, joined: Joined | None = None) -> None:
    remedy = "Check that these are the true classes. For a quantity, add 'task: regression'."
    remedy = joined.hint if joined else remedy
    limits.check(count, limits.CLASSES, "there are {} different labels", remedy, key=("label",))

"""Do the boxes that lie on objects have those objects' classes? If not, would other numbers?"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import polars as pl

from evalreport.data.detection import DetectionData
from evalreport.errors import InputError, Problem, listing, quote
from evalreport.models import class_names
from evalreport.models.class_names import Found
from evalreport.models.plausibility.pairings import Pairings, Reading
from evalreport.models.plausibility.placement import Hits
from evalreport.models.predictions.details import Suspicion


@dataclass(frozen=True)
class _Evidence:
    """How the classes were read, and where their boxes fell."""

    found: Found
    scenes: DetectionData
    pairings: Pairings
    read: Reading
    unknown: list[str]
    """The class numbers that nothing names."""
    claimed: set[int]
    """The evaluated classes that the spec expects of this model. Only they need a rescue."""


def check(
    found: Found, hits: Hits, class_map: dict[str, str], scenes: DetectionData
) -> list[Suspicion]:
    evidence = _gather(found, hits, class_map, scenes)
    pairings, read = evidence.pairings, evidence.read
    doubted, claimed = None, evidence.claimed
    others = [
        (numbering, class_names.labels(pairings.theirs, numbering, class_map, scenes))
        for numbering in _other_numberings(found, scenes)
    ]
    if others:
        numbering, other = max(others, key=lambda pair: pairings.right(pair[1], claimed))
        if mended := pairings.mended(read, other, claimed):
            # A bad model may give one class for everything, but does not shift two in step.
            if len(mended) > 1 or evidence.unknown:
                raise _renumber(evidence, numbering, other, class_map)
            doubted = mended[0]
    _refuse_unnamed(evidence)
    of_the_dataset = {n: k for n, k in read.items() if k >= 0 or n in evidence.unknown}
    if doubted := doubted or pairings.mixed_up(of_the_dataset, claimed):
        facts = pairings.about(doubted, scenes.names)
        facts["said"] = found.numbering.get(doubted, doubted)
        return [Suspicion("mixed_up_boxes", facts)]
    return list(_about_unknown_numbers(evidence))


def _gather(
    found: Found, hits: Hits, class_map: dict[str, str], scenes: DetectionData
) -> _Evidence:
    theirs = found.classes
    said = found.names.gather(hits.boxes).cast(pl.Enum(theirs)).to_physical().to_numpy()
    true = scenes.objects.label[hits.objects]
    pairings = Pairings.of(theirs, said.astype(np.int64), true, len(scenes.names))
    read = class_names.labels(theirs, found.numbering, class_map, scenes)
    unknown = [n for n in theirs if n.isdecimal() and read[n] < 0 and n not in found.numbering]
    named = class_names.labels([*theirs, *found.numbering], found.numbering, class_map, scenes)
    evaluated = set(scenes.evaluated)
    claimed = evaluated.intersection(named.values()) or evaluated
    return _Evidence(found, scenes, pairings, read, sorted(unknown, key=int), claimed)


def _other_numberings(found: Found, scenes: DetectionData) -> Iterator[dict[str, str]]:
    """The present one moved by one, the dataset's own, and its classes counted from 0 and 1."""
    if not all(name.isdecimal() for name in found.classes):
        return
    present = {int(n): name for n, name in found.numbering.items() if n.isdecimal()}
    for step in (1, -1):
        yield {str(n + step): name for n, name in present.items() if n + step >= 0}
    yield {n: name for n, name in scenes.numbering.items() if n.isdecimal()}
    for first in (0, 1):
        yield {str(n): name for n, name in enumerate(scenes.names, first)}


def _renumber(
    evidence: _Evidence, numbering: dict[str, str], other: Reading, class_map: dict[str, str]
) -> InputError:
    found, pairings = evidence.found, evidence.pairings
    every_class = range(len(evidence.scenes.names))
    first = min(numbering, key=int)
    lacking = f"nothing names the class {_numbers(evidence.unknown)}. " if evidence.unknown else ""
    cause = (
        f"{lacking or 'the class numbers are misread. '}Of {pairings.counts.sum():,} boxes that "
        f"lie on an object, {pairings.right(evidence.read, every_class):,} have its class. Counted "
        f"from {first} for {quote(numbering[first])}, {pairings.right(other, every_class):,} do."
    )
    if found.named_by == "class_map":
        numbering = {
            found.numbering.get(n, n): numbering[n] for n in found.classes if n in numbering
        }
    remedy = f"Set '{class_names.as_setting(found.named_by, numbering)}'"
    if found.named_by != "class_map" and any(map(str.isdecimal, class_map)):
        remedy += ", and take the numbers out of 'class_map'"
    return InputError(Problem(cause, remedy + ".", key=(found.named_by,)))


def _refuse_unnamed(evidence: _Evidence) -> None:
    """The objects are found, but under numbers that nothing names, in no order that is known."""
    pairings, claimed = evidence.pairings, evidence.claimed
    finders = {n: k for n, k in pairings.usual.items() if n in evidence.unknown and k in claimed}
    if pairings.right(finders, claimed) < 5 + 4 * pairings.right(evidence.read, claimed):
        return
    busiest = max(finders, key=lambda number: pairings.row(number).max())
    cause = (
        f"nothing names the class {_numbers(evidence.unknown)}, and it is such boxes that find the "
        f"objects: {pairings.row(busiest).max():,} numbered {busiest} lie on objects labelled "
        f"{quote(evidence.scenes.names[finders[busiest]])}."
    )
    raise _ask_for_names(cause, evidence.found)


def _about_unknown_numbers(evidence: _Evidence) -> Iterator[Suspicion]:
    """A model may know more classes than the labels, if the ones that they share bear that out."""
    pairings, claimed, unknown = evidence.pairings, evidence.claimed, evidence.unknown
    on_objects = pairings.counts[:, sorted(claimed)].sum()
    if not unknown or 2 * pairings.right(evidence.read, claimed) > on_objects:
        return
    if evidence.found.is_assumed:
        cause = f"the dataset has no class {_numbers(unknown)}, so the model's classes are others."
        raise _ask_for_names(cause, evidence.found)
    count = int(evidence.found.names.is_in(unknown).sum())
    yield Suspicion("unknown_numbers", {"count": count, "of": len(evidence.found.names)})


def _ask_for_names(cause: str, found: Found) -> InputError:
    key = found.named_by
    remedy = f"Give {quote(key)} the name of each number, from the model's own list of classes."
    return InputError(Problem(cause, remedy, key=(key,)))


def _numbers(numbers: list[str]) -> str:
    noun = "number" if len(numbers) == 1 else "numbers"
    return f"{noun} {listing(numbers, 6)}".replace("'", "")

"""Do the boxes lie on the objects, whatever their classes? If not, would they if read otherwise?"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from evalreport.data.detection import DetectionData
from evalreport.errors import InputError, Problem
from evalreport.models.class_names import Found
from evalreport.models.plausibility.rescue import is_rescue
from evalreport.models.predictions.details import Suspicion
from evalreport.stats import matching

_USUAL_SIDES = (100, 224, 256, 300, 320, 384, 416, 512, 608, 640, 800, 960, 1000, 1024, 1280)
"""The squares that detectors resize images to, and the scales of percent and of thousandths."""


@dataclass(frozen=True)
class Rereading:
    """The same boxes under another reading. `words` completes 'read as ...'."""

    found: Found
    words: str
    remedy: str


@dataclass(frozen=True)
class Hits:
    """The objects that the most confident boxes lie on, and the best such box for each."""

    objects: NDArray[np.int64]
    boxes: NDArray[np.int64]
    possible: int
    """The most that so many boxes could find in their images."""

    def __len__(self) -> int:
        return len(self.objects)

    @property
    def are_many(self) -> bool:
        return 2 * len(self) >= self.possible


def hits(found: Found, scenes: DetectionData) -> Hits:
    """Only as many boxes as there are objects are tried, since enough boxes find anything."""
    objects, rows = scenes.objects, np.flatnonzero(found.image >= 0)
    most = min(len(rows), int(np.isin(objects.image, found.image[rows]).sum()))
    if not most:
        return Hits(rows[:0], rows[:0], 0)
    rows = np.sort(rows[np.argpartition(-found.values[rows, 0], most - 1)[:most]])
    rows = rows[np.argsort(-found.values[rows, 0], kind="stable")]
    target, overlap = matching.best_overlap(
        matching.Boxes(found.image[rows], found.values[rows, 1:]),
        matching.Boxes(objects.image, objects.boxes),
    )
    hit, first = np.unique(target[overlap >= 0.5], return_index=True)
    return Hits(hit, rows[overlap >= 0.5][first], most)


def refuse_if_rescued(as_read: Hits, others: Iterable[Rereading], scenes: DetectionData) -> None:
    if as_read.are_many:
        return
    rescues = [(n, other) for other in others if (n := _rescued(as_read, other.found, scenes))]
    if rescues:
        count, best = max(rescues, key=lambda rescue: rescue[0])
        raise _refusal(len(as_read), count, best, scenes)


def refuse_if_no_worse(found: Found, other: Rereading, scenes: DetectionData) -> None:
    """For a reading that finds next to nothing unless it is the right one."""
    as_read, count = len(hits(found, scenes)), len(hits(other.found, scenes))
    if count >= max(as_read, 5):
        raise _refusal(as_read, count, other, scenes)


def _refusal(as_read: int, count: int, other: Rereading, scenes: DetectionData) -> InputError:
    cause = (
        f"as read, the boxes lie on {as_read:,} of the {len(scenes.objects.image):,} "
        f"labelled objects. Read as {other.words}, they lie on {count:,}."
    )
    return InputError(Problem(cause, other.remedy))


def _rescued(as_read: Hits, found: Found, scenes: DetectionData) -> int:
    """How many objects the other reading finds, if that is a rescue, and otherwise 0."""
    other = hits(found, scenes)
    kept = len(np.intersect1d(as_read.objects, other.objects))
    if not is_rescue(len(other) - kept, len(as_read) - kept, len(other)):
        return 0
    if other.are_many:
        return len(other)
    # A reading that only makes boxes a likelier size finds as much in the wrong images.
    by_luck = len(hits(_on_other_images(found), scenes))
    return len(other) if len(other) >= max(other.possible / 10, 5 + 3 * by_luck) else 0


def _on_other_images(found: Found) -> Found:
    images, which = np.unique(found.image, return_inverse=True)
    moved = images.copy()
    moved[images >= 0] = np.roll(images[images >= 0], (images >= 0).sum() // 2)
    return replace(found, image=moved[which])


def suspicions(found: Found, as_read: Hits, scenes: DetectionData) -> Iterator[Suspicion]:
    """Real detectors give some boxes of each odd kind, so only a majority counts."""
    if as_read.are_many and as_read.possible:
        return
    sizes = image_sizes(found, scenes)
    for side in _USUAL_SIDES:
        if any(_rescued(as_read, other, scenes) for other in _resized(found, sizes, side)):
            yield Suspicion("resized")
            return
    used = found.image >= 0
    start, end, sizes = found.values[used, 1:3], found.values[used, 3:], sizes[used]
    inside = np.clip(end, 0, sizes) - np.clip(start, 0, sizes)
    odd = {
        "inverted": (end < start).any(axis=1),
        "tiny": (end - start < 1).any(axis=1) & scenes.in_pixels,
        "outside": 2 * inside.prod(axis=1) < (end - start).prod(axis=1),
    }
    for reason, flags in odd.items():
        if 2 * flags.sum() > len(flags):
            yield Suspicion(reason, {"count": int(flags.sum()), "of": len(flags)})
            return


def image_sizes(found: Found, scenes: DetectionData) -> NDArray[np.float64]:
    """The width and height of each box's image, or NaN. The last entry stands for unused images."""
    unknown = (np.nan, np.nan)
    sizes = [*(frame.size or unknown for frame in scenes.frames), unknown]
    return np.array(sizes, np.float64)[found.image]


def _resized(found: Found, sizes: NDArray[np.float64], side: int) -> Iterator[Found]:
    """The boxes, had they been measured on a square: stretched, padded at the end, or centred."""
    corners = found.values[:, 1:]
    if not 0.7 * side < corners.max(initial=0) < 1.1 * side:
        return
    sizes = np.tile(sizes, 2)
    longest = sizes.max(axis=1, keepdims=True)
    padded = corners * longest / side
    for boxes in (corners * sizes / side, padded, padded - (longest - sizes) / 2):
        yield replace(found, values=np.column_stack([found.values[:, 0], boxes]))

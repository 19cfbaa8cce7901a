"""What do a detector's typical successes, surest false alarms and misses look like?"""

import io
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from PIL import Image

from evalreport.document.drawings import Box, Outcome
from evalreport.document.text import Facts
from evalreport.stats import matching
from evalreport.stats.ranking import Floats, Indices
from evalreport.tasks.detection.matched import CAUSES, Matched

SIDE = 480
MOST_BOXES = 40


@dataclass(frozen=True)
class Scene(Facts):
    """One picture, with what is there and what the model reported, for the featured class."""

    jpeg: bytes
    aspect: float
    detail: bool
    """Only the part round the featured box is shown."""
    name: str
    score: float | None
    cause: str | None
    truth: list[Box]
    predicted: list[Box]


def choose(matched: Matched, threshold: float | None, count: int) -> dict[str, list[Scene]]:
    """By outcome and by rule, so that nobody picks the flattering ones. An image is shown once."""
    boxes, objects = matched.boxes, matched.scenes.objects
    cut = -np.finfo(float).max if threshold is None else threshold
    shown, available = boxes.score >= cut, matched.scenes.on_disk.copy()

    def first(candidates: Indices, images: Indices) -> Iterator[int]:
        taken = 0
        for index in candidates:
            if taken < count and available[images[index]]:
                available[images[index]], taken = False, taken + 1
                yield int(index)

    def of_boxes(candidates: Indices) -> list[Scene]:
        return [
            _scene(matched, cut, i, int(matched.matches.target[i]))
            for i in first(candidates, boxes.image)
        ]

    # Mistakes choose their images first, as there may be few of them.
    alarms = of_boxes(np.flatnonzero(shown & matched.false_alarms))
    missed = np.flatnonzero(matched.sought & (matched.found_at < cut))
    by_size = missed[np.argsort(-matching.areas(objects.boxes[missed]), kind="stable")]
    misses = [_scene(matched, cut, None, i) for i in first(_middle_out(by_size), objects.image)]
    successes = of_boxes(_middle_out(np.flatnonzero(shown & matched.hits)))
    found = {"tp": successes, "fp": alarms, "fn": misses}
    return {outcome: scenes for outcome, scenes in found.items() if scenes}


def _scene(matched: Matched, cut: float, box: int | None, target: int) -> Scene:
    """Features a box with any object that it found, or else an object that was missed."""
    scenes, boxes, objects = matched.scenes, matched.boxes, matched.scenes.objects
    source, index = (objects, target) if box is None else (boxes, box)
    image, label = int(source.image[index]), int(source.label[index])
    picture = scenes.pictures.open(image)
    size = np.array(scenes.frames[image].size or picture.size)

    def shares(pixels: Floats) -> Floats:
        return np.sort(np.clip(pixels.reshape(2, 2) / size, 0, 1), axis=0)

    origin, side = _window(shares(source.boxes[index]))

    def drawn(pixels: Floats, kind: Outcome, featured: bool) -> list[Box]:
        # Not clipped: an edge closed at the border would frame whatever happens to lie there.
        corners = (shares(pixels) - origin) / side
        inside, whole = (np.diff(c, axis=0).prod() for c in (np.clip(corners, 0, 1), corners))
        visible = featured or inside > whole / 2
        return [Box(corners.ravel().round(4).tolist(), kind, bool(featured))] if visible else []

    truth, predicted = [], []
    for i in np.flatnonzero((objects.image == image) & (objects.label == label)):
        found: Outcome = "tp" if matched.found_at[i] >= cut else "fn"
        truth += drawn(objects.boxes[i], found if matched.sought[i] else "ignored", i == target)
    said = np.flatnonzero((boxes.image == image) & (boxes.label == label) & (boxes.score >= cut))
    hits, wrong = matched.hits, matched.false_alarms
    for i in said[(np.arange(len(said)) < MOST_BOXES) | (said == box)]:
        predicted += drawn(
            boxes.boxes[i], "tp" if hits[i] else "fp" if wrong[i] else "ignored", i == box
        )
    left, top, right, bottom = np.ravel([origin, origin + side] * np.array(picture.size)).tolist()
    return Scene(
        jpeg=_jpeg(picture.crop((left, top, max(right, left + 2), max(bottom, top + 2)))),
        aspect=picture.width / picture.height,
        detail=side < 1,
        name=scenes.names[label],
        score=None if box is None else float(boxes.score[box]),
        cause=CAUSES[matched.causes(np.array([box]))[0]]
        if box is not None and wrong[box]
        else None,
        truth=truth,
        predicted=predicted,
    )


def _window(featured: Floats) -> tuple[Floats, float]:
    """The corner and side of the part to show. In the whole, a small box would be a speck."""
    extent = float((featured[1] - featured[0]).max())
    side = 1.0 if extent > 0.25 else max(3 * extent, 0.3)
    return np.clip(featured.mean(axis=0) - side / 2, 0, 1 - side), side


def _middle_out(ranked: Indices) -> Indices:
    return ranked[np.argsort(np.abs(np.arange(len(ranked)) - len(ranked) / 2), kind="stable")]


def _jpeg(image: Image.Image) -> bytes:
    """New pixels, so that none of the file's metadata travels with it."""
    image.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    image.info = {}
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=80)
    return buffer.getvalue()

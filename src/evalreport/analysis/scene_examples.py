"""What do a detector's typical successes, surest false alarms and misses look like?"""

import io
from collections.abc import Iterator

import numpy as np
from PIL import Image

from evalreport.analysis.matched import CAUSES, Matched
from evalreport.metrics import matching
from evalreport.metrics.ranking import Floats, Indices
from evalreport.results.gallery import Box, Scene, SceneGallery

SIDE = 480
MOST_BOXES = 40


def choose(
    matched: Matched, model: str, threshold: float | None, count: int
) -> SceneGallery | None:
    """By rule, so that nobody picks the flattering ones. An image is shown once."""
    scenes, boxes, objects = matched.scenes, matched.boxes, matched.scenes.objects
    cut = -np.finfo(float).max if threshold is None else threshold
    shown = boxes.score >= cut
    available = scenes.on_disk.copy()

    def first(candidates: Indices, images: Indices) -> Iterator[int]:
        taken = 0
        for index in candidates:
            if taken < count and available[images[index]]:
                available[images[index]], taken = False, taken + 1
                yield int(index)

    def scene(image: int, label: int, box: int | None, target: int) -> Scene:
        picture = scenes.pictures.open(image)
        size = np.array((scenes.frames[image].size if scenes.in_pixels else None) or picture.size)

        def corners(pixels: Floats) -> list[float]:
            shares = np.clip(pixels.reshape(2, 2) / (size if scenes.in_pixels else 1), 0, 1)
            return [float(x) for x in np.sort(shares, axis=0).ravel().round(4)]

        there = np.flatnonzero((objects.image == image) & (objects.label == label))
        said = np.flatnonzero((boxes.image == image) & (boxes.label == label) & shown)
        hits, wrong = matched.hits, matched.false_alarms
        return Scene(
            jpeg=_jpeg(picture),
            aspect=picture.width / picture.height,
            name=scenes.names[label],
            score=None if box is None else float(boxes.score[box]),
            cause=CAUSES[matched.causes(np.array([box]))[0]]
            if box is not None and wrong[box]
            else None,
            truth=[
                Box(
                    corners(objects.boxes[i]),
                    "ignored"
                    if not matched.sought[i]
                    else "tp"
                    if matched.found_at[i] >= cut
                    else "fn",
                    bool(i == target),
                )
                for i in there
            ],
            predicted=[
                Box(
                    corners(boxes.boxes[i]),
                    "tp" if hits[i] else "fp" if wrong[i] else "ignored",
                    bool(i == box),
                )
                for i in said[(np.arange(len(said)) < MOST_BOXES) | (said == box)]
            ],
        )

    def of_boxes(candidates: Indices) -> list[Scene]:
        return [
            scene(int(boxes.image[i]), int(boxes.label[i]), i, int(matched.matches.target[i]))
            for i in first(candidates, boxes.image)
        ]

    # Mistakes choose their images first, as there may be few of them.
    alarms = of_boxes(np.flatnonzero(shown & matched.false_alarms))
    missed = np.flatnonzero(matched.sought & (matched.found_at < cut))
    largest = missed[np.argsort(-matching.areas(objects.boxes[missed]), kind="stable")]
    misses = [
        scene(int(objects.image[i]), int(objects.label[i]), None, i)
        for i in first(_middle_out(largest), objects.image)
    ]
    successes = of_boxes(_middle_out(np.flatnonzero(shown & matched.hits)))
    found = {"tp": successes, "fp": alarms, "fn": misses}
    return SceneGallery(model, found) if any(found.values()) else None


def _middle_out(ranked: Indices) -> Indices:
    return ranked[np.argsort(np.abs(np.arange(len(ranked)) - len(ranked) / 2), kind="stable")]


def _jpeg(image: Image.Image) -> bytes:
    """New pixels, so that none of the file's metadata travels with it."""
    image.thumbnail((SIDE, SIDE), Image.Resampling.LANCZOS)
    image.info = {}
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=80)
    return buffer.getvalue()

"""What do the images look like, from those that a model finds easy to those it finds hard?"""

import io

import numpy as np
from PIL import Image, ImageOps

from evalreport.data.classification import ClassificationData
from evalreport.models.predictions import Scores
from evalreport.results.gallery import ClassGallery, Example, Gallery
from evalreport.stats.ranking import Indices

SIDE = 256
MOST_CLASSES = 10


def choose(
    examples: ClassificationData, model: str, scores: Scores, threshold: float | None, count: int
) -> Gallery | None:
    """`count` images a class at even steps of rank, so that nobody picks the flattering ones."""
    pictures = examples.pictures
    if pictures is None or count == 0:
        return None
    sign = scores.sign

    def of_class(positive: bool) -> list[Example]:
        members = np.flatnonzero((examples.truth == positive) & ~scores.missing)
        hardness = sign * scores.values[members] * (-1 if positive else 1)
        members = members[np.argsort(hardness, kind="stable")]
        return [example(index, positive) for index in evenly(members, count)]

    def example(index: int, positive: bool) -> Example:
        score, png = float(scores.values[index]), _thumbnail(pictures.open(index))
        if threshold is None:
            return Example(png, score, None)
        if sign * score >= sign * threshold:
            return Example(png, score, "tp" if positive else "fp")
        return Example(png, score, "fn" if positive else "tn")

    return Gallery(model, of_class(True), of_class(False))


def choose_by_class(
    examples: ClassificationData, model: str, scores: Scores, count: int
) -> ClassGallery | None:
    """The same for many classes, of which those with the most mistakes are shown."""
    pictures, names = examples.pictures, examples.classes.names + scores.other_classes
    if pictures is None or count == 0:
        return None
    predicted = np.argmax(scores.sign * scores.values, axis=1)
    right = (predicted == examples.truth) | scores.missing
    classes = sorted(np.unique(examples.truth), key=lambda k: right[examples.truth == k].mean())
    shown = {}
    for label in classes[:MOST_CLASSES]:
        members = np.flatnonzero((examples.truth == label) & ~scores.missing)
        members = members[np.argsort(-scores.sign * scores.values[members, label], kind="stable")]
        shown[names[label]] = [
            Example(
                _thumbnail(pictures.open(index)),
                float(scores.values[index, label]),
                "tp" if right[index] else "fn",
                names[predicted[index]],
            )
            for index in evenly(members, count)
        ]
    return ClassGallery(model, shown)


def evenly(ranked: Indices, count: int) -> list[int]:
    """From first to last in even steps; a single one comes from the middle."""
    shown = min(count, len(ranked))
    steps = np.linspace(0, 1, shown) if shown != 1 else np.array([0.5])
    return [int(index) for index in ranked[np.round(steps * (len(ranked) - 1)).astype(int)]]


def _thumbnail(image: Image.Image) -> bytes:
    """A square of new pixels, so that none of the file's metadata travels with it."""
    method = Image.Resampling.NEAREST if max(image.size) < SIDE / 2 else Image.Resampling.LANCZOS
    square = ImageOps.pad(image, (SIDE, SIDE), method, color="#f1f3f5")
    square.info = {}
    buffer = io.BytesIO()
    square.save(buffer, "PNG")
    return buffer.getvalue()

"""What do the images look like, from those that a model finds easy to those it finds hard?"""

import io

import numpy as np
from PIL import Image, ImageOps

from evalreport.datasets.examples import Examples
from evalreport.models.predictions import Scores
from evalreport.results.gallery import Example, Gallery

SIDE = 256


def choose(
    examples: Examples, model: str, scores: Scores, threshold: float | None, count: int
) -> Gallery | None:
    """`count` images a class at even steps of rank, so that nobody picks the flattering ones."""
    pictures = examples.pictures
    if pictures is None or count == 0:
        return None
    sign = -1 if scores.lower_is_positive else 1

    def of_class(positive: bool) -> list[Example]:
        members = np.flatnonzero((examples.positive == positive) & ~np.isnan(scores.values))
        hardness = sign * scores.values[members] * (-1 if positive else 1)
        members = members[np.argsort(hardness, kind="stable")]
        shown = min(count, len(members))
        steps = np.linspace(0, 1, shown) if shown != 1 else np.array([0.5])
        chosen = members[np.round(steps * (len(members) - 1)).astype(int)]
        return [example(int(index), positive) for index in chosen]

    def example(index: int, positive: bool) -> Example:
        score, png = float(scores.values[index]), _thumbnail(pictures.open(index))
        if threshold is None:
            return Example(png, score, None)
        if sign * score >= sign * threshold:
            return Example(png, score, "tp" if positive else "fp")
        return Example(png, score, "fn" if positive else "tn")

    return Gallery(model, of_class(True), of_class(False))


def _thumbnail(image: Image.Image) -> bytes:
    """A square of new pixels, so that none of the file's metadata travels with it."""
    method = Image.Resampling.NEAREST if max(image.size) < SIDE / 2 else Image.Resampling.LANCZOS
    square = ImageOps.pad(image, (SIDE, SIDE), method, color="#f1f3f5")
    square.info = {}
    buffer = io.BytesIO()
    square.save(buffer, "PNG")
    return buffer.getvalue()

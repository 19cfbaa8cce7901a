"""Example images of a class, chosen by rule so that nobody picks the flattering ones."""

import io
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageOps

from evalreport.document.blocks import Block
from evalreport.document.drawings import Picture, Pictures
from evalreport.document.parts.layout import batches, figure_title
from evalreport.document.text import Text
from evalreport.stats.ranking import Indices

SIDE = 256
IN_A_ROW = 4


def evenly(ranked: Indices, count: int) -> list[int]:
    """From first to last in even steps; a single one comes from the middle."""
    shown = min(count, len(ranked))
    steps = np.linspace(0, 1, shown) if shown != 1 else np.array([0.5])
    return [int(index) for index in ranked[np.round(steps * (len(ranked) - 1)).astype(int)]]


def thumbnail(image: Image.Image) -> bytes:
    """A square of new pixels, so that none of the file's metadata travels with it."""
    method = Image.Resampling.NEAREST if max(image.size) < SIDE / 2 else Image.Resampling.LANCZOS
    square = ImageOps.pad(image, (SIDE, SIDE), method, color="#f1f3f5")
    square.info = {}
    buffer = io.BytesIO()
    square.save(buffer, "PNG")
    return buffer.getvalue()


def titled_rows(title: Text, pictures: Sequence[Picture]) -> list[Block]:
    return [figure_title(title), *map(Pictures, batches(pictures, IN_A_ROW))] if pictures else []

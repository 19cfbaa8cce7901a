"""What the reader of every format of detections yields."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import polars as pl
from numpy.typing import NDArray

from evalreport.models.saved.image_names import Images


@dataclass(frozen=True)
class Written:
    """Boxes as a file has them, before a `Layout` says what their numbers mean."""

    images: Images
    classes: pl.Series
    """Names, or numbers as text."""
    numbers: NDArray[np.float64]
    """Five for each box: its four and then its score, or a YOLO line's in their own order."""
    numbering: dict[str, str] = field(default_factory=dict)
    """The name of each class number, as far as the file and the dataset settle it."""
    is_assumed: bool = False
    """Only a tool's habit stands behind `numbering`."""
    able: Sequence[str] | None = None
    """Every class that the detector can report, if the files show that."""
    as_poses: NDArray[np.float64] | None = None
    """`numbers` again, should the lines that were read as outlines be boxes with keypoints."""

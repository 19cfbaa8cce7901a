"""A detector's average precision, for the images as they are and for resamples of them.

Boxes are matched once. A resample only changes how often each image counts, so every result here
is a row: the value itself, followed by one for each resample.
"""

import math

import numpy as np
from numpy.typing import NDArray

from evalreport.metrics.intervals import few_groups_factor
from evalreport.metrics.matching import HIT
from evalreport.metrics.ranking import Flags, Floats

RESAMPLES = 200
SEED = 0
# Built as the references build them: 0.30000000000000004 is not reached by a recall of 3 in 10.
GRIDS = {"voc07": np.arange(0, 1.1, 0.1), "voc12": None, "coco": np.linspace(0, 1, 101)}
Weights = NDArray[np.uint8]


def image_weights(images: int) -> Weights:
    """Images x (1 + RESAMPLES): how often each image is drawn."""
    random = np.random.default_rng(SEED)
    weights = np.ones((images, 1 + RESAMPLES), np.uint8)
    for column in range(1, 1 + RESAMPLES):
        weights[:, column] = np.bincount(random.integers(images, size=images), minlength=images)
    return weights


def average_precision(
    outcome: NDArray[np.int8],
    in_range: Flags,
    weights: Weights,
    objects: Floats,
    grid: Floats | None,
) -> Floats:
    """Overlaps x resamples. Boxes are in falling order of score, each with its row of `weights`."""
    # Precision peaks at hits, so the many unmatched boxes between matches can be summed first.
    stops = np.flatnonzero(outcome.any(axis=0))
    result = np.zeros((len(outcome), len(objects)))
    if len(stops):
        starts = np.append(0, stops[:-1] + 1)
        plain = weights[: stops[-1] + 1] * in_range[: stops[-1] + 1, None]
        seen = np.cumsum(np.add.reduceat(plain, starts, axis=0, dtype=np.int32), axis=0)
    for row, outcomes in enumerate(outcome[:, stops]):
        matched = np.flatnonzero(outcomes)
        if not len(matched):
            continue
        own = weights[stops[matched]]
        tp = np.cumsum(own * (outcomes[matched] == HIT)[:, None], axis=0, dtype=np.int32)
        fp = seen[matched] - np.cumsum(own * in_range[stops[matched], None], axis=0, dtype=np.int32)
        best_to_come = np.maximum.accumulate((tp / np.maximum(tp + fp, 1))[::-1], axis=0)[::-1]
        reached = tp / np.maximum(objects, 1)
        if grid is not None:
            reached = np.searchsorted(grid, reached.T, side="right").T / len(grid)
        result[row] = np.einsum("ij,ij->j", np.diff(reached, axis=0, prepend=0), best_to_come)
    return np.minimum(result, 1)


def spread(row: Floats, objects: Floats, images: int) -> Floats | None:
    """See Sample.spread. `images` is how many hold an object; resamples without one are skipped."""
    drawn = objects[1:] > 0
    if images < 2:
        return None
    deviations = np.where(drawn, row[1:] - row[1:][drawn].mean(), 0)
    return deviations * math.sqrt(few_groups_factor(images) / (drawn.sum() - 1))

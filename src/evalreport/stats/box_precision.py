"""A detector's average precision, for the images as they are and for resamples of them.

Boxes are matched once. A resample only changes how often each image counts, so every result here
is a row: the value itself, followed by one for each resample.
"""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from evalreport.stats import leverage
from evalreport.stats.intervals import few_groups_factor
from evalreport.stats.matching import HIT, IGNORED, UNMATCHED
from evalreport.stats.ranking import Flags, Floats, Indices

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
    image: Indices,
    weights: Weights,
    objects: Floats,
    grid: Floats | None,
) -> Floats:
    """Overlaps x resamples. Boxes are in falling order of score."""
    result = np.zeros((len(outcome), len(objects)))
    # Precision peaks at hits, so the many unmatched boxes between matches can be summed first.
    stops = np.flatnonzero(((outcome == HIT) | (in_range & (outcome == IGNORED))).any(axis=0))
    if not len(stops):
        return result
    inside, passed = in_range[stops], np.cumsum(in_range, dtype=np.int64)[stops]
    seen = _running_sums(weights, image[in_range], passed)
    drawn = weights[image[stops]].astype(np.int32)
    reached = _recall_table(objects, int(min(drawn.sum(axis=0).max(), objects.max())), grid)
    offsets = np.arange(len(objects)) * reached.shape[1]
    for row, outcomes in enumerate(outcome[:, stops]):
        hit = outcomes == HIT
        if not hit.any():
            continue
        # Within a run of hits precision only rises, so the last of each run stands for it.
        false_alarms = passed - np.cumsum(inside & (outcomes != UNMATCHED))
        last = np.diff(false_alarms[hit], append=-1) != 0
        tp = np.cumsum(drawn[hit], axis=0, dtype=np.int32)[last]
        peaks = np.flatnonzero(hit)[last]
        flagged = seen[peaks]
        # `seen` has counted the ignored boxes in range, and not the hits outside it.
        if (odd := np.where(hit, ~inside, inside & (outcomes == IGNORED))).any():
            signed = drawn[odd] * np.where(hit[odd], 1, -1).astype(np.int32)[:, None]
            mended = np.cumsum(np.insert(signed, 0, 0, axis=0), axis=0, dtype=np.int32)
            flagged += mended[np.cumsum(odd)[peaks]]
        best_to_come = np.maximum.accumulate((tp / np.maximum(flagged, 1))[::-1], axis=0)[::-1]
        gained = reached.take(tp + offsets)
        gained[1:] -= gained[:-1]
        result[row] = np.einsum("ij,ij->j", gained, best_to_come)
    return np.minimum(result, 1)


def _running_sums(weights: Weights, image: Indices, ends: Indices) -> NDArray[np.int32]:
    """For each of `ends`, the weight of that many boxes. np.add.reduceat is far slower."""
    sums = np.zeros((len(ends), weights.shape[1]), np.int32)
    for row, (start, end) in enumerate(pairwise([0, *ends.tolist()])):
        if end > start:
            np.add.reduce(
                weights.take(image[start:end], axis=0), axis=0, out=sums[row], dtype=np.int32
            )
    return np.cumsum(sums, axis=0, out=sums)


def _recall_table(objects: Floats, most: int, grid: Floats | None) -> Floats:
    """Resamples x hits: the recall that they reach, or the share of the grid that it covers."""
    recall = np.arange(most + 1) / np.maximum(objects, 1)[:, None]
    return recall if grid is None else np.searchsorted(grid, recall, side="right") / len(grid)


def influence_terms(row: Floats, objects: Floats, by_image: Floats) -> Floats | None:
    """Terms whose squares sum to the variance, as SamplingDesign gives for rows.

    `by_image` counts the objects in each image that has any. Resamples without one are skipped.
    """
    drawn = objects[1:] > 0
    if len(by_image) < 2:
        return None
    deviations = np.where(drawn, row[1:] - row[1:][drawn].mean(), 0)
    widening = few_groups_factor(leverage.effective_groups(by_image))
    return deviations * math.sqrt(widening / (drawn.sum() - 1))

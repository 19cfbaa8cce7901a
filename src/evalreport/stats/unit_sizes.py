"""How well scores with no skill tell units apart, when one class has more rows to a unit."""

import math

import numpy as np

from evalreport.stats import ranking
from evalreport.stats.ranking import Flags, Floats, Indices

SEED = 0
_UNITS_TO_DRAW, _MOST_ROWS = 10_000, 5_000_000
"""Shuffles go on until the smaller class has been drawn this often, or this many rows have."""


def auc_by_chance(
    scores: Floats,
    sizes: Indices,
    positive: Flags,
    weights: Floats | None,
    rule: str,
    is_vote: bool,
) -> float:
    """The mean ROC AUC of the units, with the rows' `scores` dealt out among them at random.

    The highest of many scores beats the highest of few, and with skewed scores so does their mean.
    `sizes`, `positive` and `weights` have one entry a unit. `rule` is mean, any or all.
    """
    fewer = min(int(positive.sum()), int((~positive).sum()))
    if not fewer or sizes.min() == sizes.max():
        return 0.5
    draws = min(math.ceil(_UNITS_TO_DRAW / fewer), math.ceil(_MOST_ROWS / len(scores)), 400)
    random, pool, starts = np.random.default_rng(SEED), np.sort(scores), sizes.cumsum() - sizes
    areas = []
    for _ in range(draws):
        dealt = random.permutation(pool)
        if rule == "mean":
            # In single precision, so that equal scores give equal means whatever their number.
            means = (np.add.reduceat(dealt, starts) / sizes).astype(np.float32)
            values = means.astype(np.float64)
        else:
            values = (np.maximum if rule == "any" else np.minimum).reduceat(dealt, starts)
        values = (values >= 0.5 if is_vote else values).astype(np.float64)
        areas.append(ranking.roc_auc(ranking.sweep(positive, values, weights)))
    return float(np.mean([0.5 if area is None else area for area in areas]))

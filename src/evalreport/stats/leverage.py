"""The correction for groups of uneven size, after Bell and McCaffrey.

A large group pulls an estimate towards itself, so its own residual understates its variance. With
`h` each group's share and `U` its summed influence, the variance is `sum(U² / (1 - h))`, and t has
`1 / sum(h²) - 1` degrees of freedom.
"""

import numpy as np

from evalreport.stats.ranking import Floats


def effective_groups(sizes: Floats) -> float:
    """How many equal groups these are worth: sizes 1, 1, 1, 1 give 4, and 9, 1, 1, 1 give 1.7."""
    return float(sizes.sum() ** 2 / np.einsum("i,i", sizes, sizes))


def corrected(influence: Floats, sizes: Floats) -> Floats:
    """Each group's influence over `sqrt(1 - h)`. A group that holds everything is left as it is."""
    rest = 1 - sizes / sizes.sum()
    return np.asarray(influence / np.sqrt(np.where(rest > 1e-12, rest, 1)), np.float64)


def design_effect(residuals: Floats, rows: Floats) -> float:
    """For a share, if rows are as alike in the large groups as they are in all groups together.

    `residuals` has each group's summed residuals, in standard deviations of one row. A share's few
    large groups often look calm by luck, and this lets the many small ones speak for them.
    """
    others = np.maximum(rows - 1, 0)
    if not others.any():
        return 1.0
    held = rows > 0
    excess = np.sum(residuals[held] ** 2 / rows[held]) - np.count_nonzero(held)
    correlation = min(max(excess / others.sum(), 0), 1)
    return float(1 + correlation * (rows @ others) / rows.sum())

"""The correction for groups of uneven size, after Bell and McCaffrey.

A large group pulls an estimate towards itself, so its own residual understates its variance. With
`h` each group's share and `U` its summed influence, the variance is `sum(U² / (1 - h))`, and t has
`1 / sum(h²) - 1` degrees of freedom.

With `copies`, each entry is the sum over that many identical groups.
"""

import numpy as np

from evalreport import counted
from evalreport.counted import Repeats
from evalreport.stats.ranking import Floats


def of_one(totals: Floats, copies: Repeats) -> Floats:
    return totals if copies is None else totals / copies


def as_terms(totals: Floats, copies: Repeats) -> Floats:
    """One term for each set of copies, whose square is the sum of their own squares."""
    return totals if copies is None else totals / np.sqrt(copies)


def effective_groups(sizes: Floats, copies: Repeats = None) -> float:
    """How many equal groups these are worth: sizes 1, 1, 1, 1 give 4, and 9, 1, 1, 1 give 1.7."""
    return float(sizes.sum() ** 2 / np.einsum("i,i", sizes, of_one(sizes, copies)))


def corrected(influence: Floats | float, sizes: Floats, copies: Repeats = None) -> Floats:
    """Each group's influence over `sqrt(1 - h)`. A group that holds everything is left as it is."""
    rest = 1 - of_one(sizes, copies) / sizes.sum()
    rest[rest <= 1e-12] = 1
    return as_terms(influence / np.sqrt(rest), copies)


def design_effect(residuals: Floats, rows: Floats, copies: Repeats = None) -> float:
    """For a share, if rows are as alike in the large groups as they are in all groups together.

    `residuals` has each group's summed residuals, in standard deviations of one row. A share's few
    large groups often look calm by luck, and this lets the many small ones speak for them.
    """
    others = np.maximum(of_one(rows, copies) - 1, 0)
    if not others.any():
        return 1.0
    held = rows > 0
    excess = np.sum(residuals[held] ** 2 / rows[held]) - counted.where(held, copies)
    correlation = min(max(excess / counted.times(others, copies).sum(), 0), 1)
    return float(1 + correlation * (rows @ others) / rows.sum())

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

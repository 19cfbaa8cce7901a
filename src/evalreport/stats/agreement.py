"""Cohen's kappa among any number of classes (Cohen 1960; Fleiss, Cohen and Everitt 1969)."""

import numpy as np

from evalreport.stats.binary_scores import norm
from evalreport.stats.intervals import Estimate
from evalreport.stats.paired import Linear
from evalreport.stats.ranking import Indices
from evalreport.stats.sampling import SamplingDesign


def kappa(
    sample: SamplingDesign, truth: Indices, picked: Indices, accuracy: Estimate
) -> tuple[Estimate, Linear] | None:
    """None with only one true class. The interval is accuracy's, stretched to kappa's variance.

    That keeps it wide at a perfect score, where the variance alone would be 0.
    """
    size, weights = int(max(truth.max(), picked.max())) + 1, sample.weighted(np.ones(len(truth)))
    total = float(weights.sum())
    true_shares, picked_shares = (np.bincount(k, weights, size) / total for k in (truth, picked))
    if np.count_nonzero(true_shares) < 2:
        return None
    by_luck = float(true_shares @ picked_shares)
    value = (accuracy.value - by_luck) / (1 - by_luck)

    on_accuracy = (truth == picked) - accuracy.value
    on_luck = picked_shares[truth] + true_shares[picked] - 2 * by_luck
    on_kappa = (on_accuracy - (1 - value) * on_luck) / (1 - by_luck)
    terms = sample.influence_terms(on_kappa / total, max(sample.units))
    se, of_accuracy = (
        norm(terms),
        norm(sample.influence_terms(on_accuracy / total, max(sample.units))),
    )
    stretch = se / of_accuracy if min(se, of_accuracy) > 1e-12 else 1 / (1 - by_luck)
    low = max(value - stretch * (accuracy.value - accuracy.low), -1)
    high = min(value + stretch * (accuracy.high - accuracy.value), 1)
    one_row = sample.typical_weight / total / (1 - by_luck)
    return Estimate(value, se, low, high), Linear(value, terms, one_row)

"""One share against another that was measured on other items."""

import math
from statistics import NormalDist

from evalreport.stats.intervals import Estimate, Z, between


def gap(own: Estimate, other: Estimate) -> Estimate:
    """`own` less `other`, from each one's limits (Newcombe 1998)."""
    value = own.value - other.value
    down = math.hypot(own.value - own.low, other.high - other.value)
    up = math.hypot(own.high - own.value, other.value - other.low)
    return between(value, value - down, value + up)


def p_below(own: Estimate, other: Estimate, ratio: float) -> float:
    """One-sided, that `own` is not under `ratio` times `other`.

    It is 0.025 where the upper limit of their ratio equals `ratio`.
    """
    shortfall = ratio * other.value - own.value
    margin = math.hypot(own.high - own.value, ratio * (other.value - other.low))
    return NormalDist().cdf(-Z * shortfall / margin) if margin else 1.0


def p_value(own: tuple[float, float], other: tuple[float, float]) -> float:
    """Two-sided, that two (share, sample size) pairs have one true share.

    It is the likelihood ratio test with a continuity correction, which holds with few events.
    """
    pooled = (own[0] * own[1] + other[0] * other[1]) / (own[1] + other[1])
    deviance = 0.0
    for share, size in (own, other):
        excess = math.copysign(max(abs(share - pooled) - 0.5 / size, 0), share - pooled)
        cells = ((pooled + excess, pooled), (1 - pooled - excess, 1 - pooled))
        deviance += 2 * size * sum(a * math.log(a / b) for a, b in cells if a > 0)
    return math.erfc(math.sqrt(max(deviance, 0) / 2))

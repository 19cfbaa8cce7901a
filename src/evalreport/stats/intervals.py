"""95% intervals from a value and its variance or sample size. None of them has zero width."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

Z = 1.959963984540054
FEW = 100
"""With this many items or fewer in a class, a variance estimated from them is not relied on."""
TOO_FEW = 10
"""With fewer independent items than this in a class, no test is trusted to pick a model."""


@dataclass(frozen=True)
class Estimate:
    """A value with its standard error and 95% interval."""

    value: float
    se: float | None
    low: float
    high: float

    def covering(self, *others: "Estimate") -> "Estimate":
        """The same value and standard error, with the interval widened to hold the others'."""
        both = (self, *others)
        return Estimate(self.value, self.se, min(e.low for e in both), max(e.high for e in both))

    def lowered(self, bias: float) -> "Estimate":
        """For a value that runs high by `bias`. The lower limit gives way, by half at most."""
        return Estimate(self.value, self.se, max(self.low - bias, self.low / 2), self.high)

    def mapped(self, monotone: Callable[[float], float]) -> "Estimate":
        return between(monotone(self.value), *sorted((monotone(self.low), monotone(self.high))))


def between(value: float, low: float, high: float) -> Estimate:
    """For an interval that was not built from a standard error: the one that its width implies."""
    low, high = min(low, value), max(high, value)
    return Estimate(value, (high - low) / (2 * Z), low, high)


def wilson(share: float, size: float) -> Estimate:
    """Wilson's (1927) score interval. `size` may be an effective, fractional one."""
    se = math.sqrt(max(share * (1 - share), 0) / size)
    return Estimate(share, se, _wilson_limit(share, size, -1), _wilson_limit(share, size, 1))


def _wilson_limit(share: float, size: float, side: int) -> float:
    """The lower one if `side` is -1, and the upper one if it is 1."""
    if side < 0 and share <= 0:
        return 0.0
    if side > 0 and share >= 1:
        return 1.0
    half = Z * math.sqrt(max(share * (1 - share), 0) / size + (Z / (2 * size)) ** 2)
    return (share + Z**2 / (2 * size) + side * half) / (1 + Z**2 / size)


def poisson(count: float, dispersion: float) -> Estimate:
    """The score interval for a count whose variance is `dispersion` times its mean."""
    events = count / dispersion
    centre, half = events + Z**2 / 2, Z * math.sqrt(events + Z**2 / 4)
    return between(count, max(0.0, dispersion * (centre - half)), dispersion * (centre + half))


def logistic(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def on_logit_scale(value: float, se: float | None) -> Estimate:
    """A normal interval for the log odds. At 0 or 1 it is a point, which the caller must widen."""
    if not se or not 0 < round(value, 14) < 1:  # A perfect MCC can be 1 less a rounding error.
        return Estimate(value, se, value, value)
    centre, half = math.log(value / (1 - value)), Z * se / (value * (1 - value))
    return Estimate(value, se, logistic(centre - half), logistic(centre + half))


def newcombe(auc: float, positives: float, negatives: float) -> Estimate:
    """Newcombe's (2006) score interval for ROC AUC, which needs only the sizes of the classes.

    Each limit is Wilson's, for a size that depends a little on that limit, so it settles quickly.
    """
    others = (positives + negatives) / 2 - 1

    def edge(side: int) -> float:
        limit = auc
        for _ in range(50):
            spread = 1 + others * ((1 - limit) / (2 - limit) + limit / (1 + limit))
            limit, before = _wilson_limit(auc, positives * negatives / spread, side), limit
            if abs(limit - before) < 1e-13:
                break
        return limit

    return between(auc, edge(-1), edge(1))


def for_roc_auc(value: float, se: float | None, positives: float, negatives: float) -> Estimate:
    """With a small class, or no variance, it also covers Newcombe's interval."""
    own = on_logit_scale(value, se)
    if se and min(positives, negatives) > FEW:
        return own
    return own.covering(newcombe(value, positives, negatives))


def for_average_precision(value: float, se: float | None, positives: float) -> Estimate:
    """With few positives it also covers the binomial interval of Boyd, Eng and Page (2013)."""
    own = on_logit_scale(value, se)
    if not 0 < value < 1:
        return own.covering(wilson(value, positives))
    if se and positives > FEW:
        return own
    # Within one item of 0 or 1 the logit interval runs to the far end, and Wilson's takes over.
    if round(min(value, 1 - value) * positives, 9) < 1:
        return own.covering(wilson(value, positives))
    return own.covering(on_logit_scale(value, math.sqrt(value * (1 - value) / positives)))


def combined(function: Callable[..., float | None], parts: Sequence[Estimate]) -> Estimate | None:
    """For a function that is monotone in each of several independent estimates.

    Each part's limits move the result, and the moves add in squares: the MOVER method of Zou and
    Donner (2008). Unlike the delta method it works when a part is 0 or 1.
    """
    values = [part.value for part in parts]
    value = function(*values)
    if value is None:
        return None
    down = up = 0.0
    for i, part in enumerate(parts):
        moves = [0.0]
        for end in (part.low, part.high):
            if (moved := function(*values[:i], end, *values[i + 1 :])) is not None:
                moves.append(moved - value)
        down, up = down + min(moves) ** 2, up + max(moves) ** 2
    return between(value, value - math.sqrt(down), value + math.sqrt(up))


def ratio(top: Estimate, bottom: Estimate) -> Estimate | None:
    """Of two independent shares, from their limits (Donner and Zou, 2012). None for 0 over 0.

    When `bottom` is 0 the value and the upper limit are infinite, and the lower limit still holds.
    """

    def lowest(a: Estimate, b: Estimate) -> float:
        both, own = a.value * b.value, a.low * (2 * a.value - a.low)
        root = math.sqrt(max(both**2 - own * b.high * (2 * b.value - b.high), 0))
        return own and own / (both + root)

    if not (top.value or bottom.value):
        return None
    inverse = lowest(bottom, top)
    value = top.value / bottom.value if bottom.value else math.inf
    return between(value, lowest(top, bottom), 1 / inverse if inverse else math.inf)


def mean(parts: Sequence[Estimate], se: float | None, floor: float = 0) -> Estimate:
    """A mean over classes, on a scale from `floor` to 1.

    `se` allows for classes that share items. The parts' own limits allow for small classes, whose
    variance can be 0 by luck. The interval covers both.
    """
    if len(parts) == 1:
        return parts[0]
    value = math.fsum(part.value for part in parts) / len(parts)
    down = math.hypot(*(part.value - part.low for part in parts)) / len(parts)
    up = math.hypot(*(part.high - part.value for part in parts)) / len(parts)
    span = 1 - floor
    own = on_logit_scale((value - floor) / span, se and se / span).mapped(
        lambda x: floor + span * x
    )
    return Estimate(value, se, min(own.low, value - down), max(own.high, value + up))


def few_groups_factor(groups: float) -> float:
    """Widens a variance summed over few equal groups, so that a z test acts as a t test."""
    return (1 + 1 / max(groups - 1, 1.0)) * t_over_z(groups) ** 2


def t_over_z(groups: float) -> float:
    """How much wider Student's interval is than the normal one. `groups` may be fractional."""
    free = max(groups - 1, 1.0)
    # The Cornish-Fisher series for t's 97.5% point, with a last term that makes 1 degree exact.
    t = (
        Z
        + 2.3723 / free
        + 2.8225 / free**2
        + 2.5558 / free**3
        + 1.5895 / free**4
        + 1.4061 / free**6
    )
    return t / Z

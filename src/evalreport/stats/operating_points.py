"""One model's catches and false alarms at a threshold, in a form that can be paired.

A detector's rows differ from another's, so everything is summed by independent unit first: a row,
a group or an image.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from evalreport.measures import PER_IMAGE
from evalreport.stats import confusion_stats, paired, policies
from evalreport.stats.binary_scores import BinaryScores, norm
from evalreport.stats.confusion import FORMULAS, Confusion
from evalreport.stats.intervals import Estimate, Z, between
from evalreport.stats.paired import Denominator, Linear
from evalreport.stats.policies import Rule
from evalreport.stats.ranking import Flags, Floats
from evalreport.stats.sampling import SamplingDesign


@dataclass(frozen=True)
class Population:
    """The units that all models are judged on, and the volume that counts are quoted for."""

    units: int
    positives: Denominator
    exposure: Denominator
    """What false alarms arise among: the negatives, or for a detector the images."""
    quoted_positives: float
    quoted_exposure: float
    has_negatives: bool = True

    @classmethod
    def of_rows(cls, sample: SamplingDesign, quoted: tuple[float, float]) -> "Population":
        positives, negatives = (_denominator(sample, side) for side in (True, False))
        units = len(sample) if sample.groups is None else int(sample.groups.max()) + 1
        return cls(units, positives, negatives, *quoted)

    @classmethod
    def of_images(cls, objects: Floats, images: Floats) -> "Population":
        """From the objects to find and the images in each unit: an image, or a group of them."""
        positives, exposure = Denominator(objects), Denominator(images)
        return cls(len(images), positives, exposure, positives.total, exposure.total, False)


def _denominator(sample: SamplingDesign, positive: bool) -> Denominator:
    rows = sample.positive == positive
    typical_weight = 1.0 if sample.weights is None else sample.keep(rows).typical_weight
    return Denominator(sample.by_unit(rows.astype(np.float64)), typical_weight, sample.copies)


@dataclass(frozen=True)
class Point:
    """The counts that some decisions give, for the quoted volume."""

    catches: Linear
    false_alarms: Linear
    counts: Confusion
    exposure: float
    """The negatives, or the images, that the false alarms arise among."""

    def weighing(self, catch: float, false_alarm: float) -> Linear:
        return self.catches.times(catch).plus(self.false_alarms.times(false_alarm))

    def cost(self, miss: float, false_alarm: float) -> Linear:
        moves = self.weighing(-miss, false_alarm)
        return replace(moves, value=moves.value + miss * self.counts.positives)

    def measure(self, name: str) -> Linear | None:
        """Any measure of the confusion matrix, to first order. None where it is undefined."""
        if name == PER_IMAGE.name:
            return self.false_alarms.times(1 / self.exposure)
        value = FORMULAS[name](self.counts)
        if value is None:
            return None
        tp, fp, fn, tn = confusion_stats.gradient(name, self.counts)
        moves = self.weighing(tp - fn, fp - tn)
        return Linear(value, moves.terms, moves.one_row)


@dataclass(frozen=True)
class Pinned:
    """The count that a policy leaves free, where it has picked the threshold on these very rows.

    Another sample would have put the threshold elsewhere, which moves the count by up to `down`
    or `up`. A paired test that ignores this calls equal models different most of the time.
    """

    count: Linear
    down: float
    up: float
    direction: Floats
    """The influence terms of what the policy fixes, of length 1. All 0 if they show nothing."""


@dataclass(frozen=True)
class Curve:
    """One model at any threshold."""

    scored: BinaryScores
    population: Population

    def at(self, cut: float) -> Point:
        return self.deciding(self.scored.scores >= cut)

    def deciding(self, flagged: Flags) -> Point:
        population, positive = self.population, self.scored.sample.positive
        recall = population.positives.rate(self._by_unit(flagged & positive))
        alarm_rate = population.exposure.rate(self._by_unit(flagged & ~positive))
        catches = recall.times(population.quoted_positives)
        false_alarms = alarm_rate.times(population.quoted_exposure)
        missed = max(population.quoted_positives - catches.value, 0)
        passed = max(population.quoted_exposure - false_alarms.value, 0)
        counts = Confusion(catches.value, false_alarms.value, missed, passed)
        return Point(catches, false_alarms, counts, population.quoted_exposure)

    def _by_unit(self, rows: Flags) -> Floats:
        sample = self.scored.sample
        weighted = sample.weighted(rows.astype(np.float64))
        if sample.groups is None:
            return weighted
        return np.asarray(np.bincount(sample.groups, weighted, self.population.units), np.float64)

    def _along(self) -> tuple[Floats, Floats]:
        """Catches and false alarms at each threshold that can be set, from the strictest."""
        sweep, population = self.scored.sweep, self.population
        usable = np.isfinite(sweep.scores)
        return (
            sweep.tp[usable] * population.quoted_positives / population.positives.total,
            sweep.fp[usable] * population.quoted_exposure / population.exposure.total,
        )

    def pinned(self, rule: Rule, cut: float) -> Pinned:
        """A recall policy leaves the false alarms free, and the other policies the catches."""
        point, (catches, false_alarms) = self.at(cut), self._along()
        per_catch, per_alarm, goal = self._constraint(rule)
        fixed = point.weighing(per_catch, per_alarm)
        picked = int(np.count_nonzero(self.scored.sweep.scores >= cut)) - 1

        # Like Wilson's interval: the thresholds at which the true value could be the goal.
        of_catches, of_alarms = self._variances(catches, false_alarms, point)
        variance = per_catch**2 * of_catches + per_alarm**2 * of_alarms
        if variance[picked] > 0:  # Groups make it larger than independent rows would.
            variance *= max(1, norm(fixed.terms) ** 2 / variance[picked])
        off = per_catch * catches + per_alarm * false_alarms - goal
        first, last = _run_around(off**2 <= Z**2 * np.maximum(variance, variance[picked]), picked)
        # A policy moves on to the next threshold on the safe side of its goal.
        if rule.name == "recall":
            free, count, last = false_alarms, point.false_alarms, min(last + 1, len(catches) - 1)
        else:
            free, count, first = catches, point.catches, first - 1
        down = count.value - (free[first] if first >= 0 else 0)
        up = free[last] - count.value
        # At a goal of every positive or no false alarm, the sample shows only one side.
        if not norm(fixed.terms):
            return Pinned(count, max(down, up), max(down, up), np.zeros(len(fixed.terms)))
        return Pinned(count, down, up, fixed.terms / norm(fixed.terms))

    def if_ties_were_split(self, rule: Rule, cut: float) -> float:
        """What a policy leaves free, if tied items were drawn at random to reach its very goal."""
        per_catch, per_alarm, goal = self._constraint(rule)
        catches, false_alarms = (np.append(0, counts) for counts in self._along())
        picked = int(np.count_nonzero(self.scored.sweep.scores >= cut))
        is_recall = rule.name == "recall"
        free, beyond = (false_alarms, picked - 1) if is_recall else (catches, picked + 1)
        if beyond == len(free):
            return float(free[picked])
        off = (per_catch * catches + per_alarm * false_alarms - goal)[[picked, beyond]]
        share = off[0] / (off[0] - off[1]) if off[0] * off[1] < 0 else 0
        return float(free[picked] + share * (free[beyond] - free[picked]))

    def _variances(self, catches: Floats, alarms: Floats, point: Point) -> tuple[Floats, Floats]:
        """Of each count, were the rows independent: binomial, or Poisson without negatives."""
        population = self.population
        missed = np.maximum(1 - catches / population.quoted_positives, 0)
        passed = np.maximum(1 - alarms / population.quoted_exposure, 0)
        of_alarms = alarms * passed if population.has_negatives else alarms
        return catches * missed * point.catches.one_row, of_alarms * point.false_alarms.one_row

    def _constraint(self, rule: Rule) -> tuple[float, float, float]:
        """A policy as: so much for each catch, and for each false alarm, adds up to this."""
        positives, negatives = self.population.quoted_positives, self.population.quoted_exposure
        return {
            "recall": (1, 0, rule.goal * positives),
            "fpr": (0, 1, rule.goal * negatives),
            PER_IMAGE.name: (0, 1, rule.goal * negatives),
            "flag_rate": (1, 1, rule.goal * (positives + negatives)),
            "precision": (rule.goal - 1, rule.goal, 0),
        }[rule.name]

    def moved_to(self, rival: Point) -> tuple[float, Point, Estimate] | None:
        """The threshold at which it catches as many as `rival`, and its false alarms less theirs.

        None if it cannot, or the rival catches nothing.
        """
        recall = rival.catches.value / self.population.quoted_positives
        cut = policies.pick(self.scored.sweep, Rule("recall", recall)) if recall else None
        if cut is None:
            return None
        point, (catches, false_alarms) = self.at(cut), self._along()
        doubt = Z * (paired.difference(rival.catches, point.catches).se or 0)

        def alarms_for(wanted: float) -> float:
            return float(false_alarms[min(int(np.searchsorted(catches, wanted)), len(catches) - 1)])

        now, wanted = point.false_alarms.value, rival.catches.value
        down, up = (
            now - alarms_for(wanted - doubt),
            alarms_for(min(wanted + doubt, catches[-1])) - now,
        )
        if wanted + doubt > catches[-1]:
            up = max(up, down)
        gap = paired.difference(rival.false_alarms, point.false_alarms)
        margin = gap.high - gap.value
        low, high = gap.value - math.hypot(margin, down), gap.value + math.hypot(margin, up)
        return cut, point, between(gap.value, low, high)


def _run_around(inside: Flags, place: int) -> tuple[int, int]:
    """The ends of the unbroken run of True that reaches `place` from either side."""
    before, after = np.flatnonzero(~inside[:place]), np.flatnonzero(~inside[place + 1 :])
    first = int(before[-1]) + 1 if len(before) else 0
    return first, place + int(after[0]) if len(after) else len(inside) - 1


def pinned_difference(a: Pinned, b: Pinned) -> Estimate:
    """`b` less `a`. The moves add as in Zou and Donner's MOVER, with their correlation."""
    gap = paired.difference(a.count, b.count)
    counted = Z * (b.count.terms - a.count.terms)

    def margin(of_a: float, of_b: float) -> float:
        # A sample that overstates what the policy fixes gets a stricter threshold.
        seen = norm(counted - of_b * b.direction + of_a * a.direction) ** 2
        unseen = sum(move**2 for p, move in ((a, of_a), (b, of_b)) if not p.direction.any())
        return math.sqrt(seen + unseen + Z**2 * (a.count.one_row**2 + b.count.one_row**2))

    return between(gap.value, gap.value - margin(a.up, b.down), gap.value + margin(a.down, b.up))

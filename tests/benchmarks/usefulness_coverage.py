"""How often the intervals of gains, net benefit and the further measures hold the truth.

    python tests/benchmarks/usefulness_coverage.py [runs]

Scores are normal in each class and turned into true chances, so the truth is known exactly.
"""

import math
import sys
from collections import defaultdict

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit, logit
from scipy.stats import norm

from evalreport.stats import (
    calibration_line,
    confusion_stats,
    net_benefit,
    paired,
    policies,
    separation,
)
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.gains import GainsCurve
from evalreport.stats.operating_points import Curve, Pinned, Population, pinned_difference
from evalreport.stats.sampling import SamplingDesign
from evalreport.tasks.binary.decision_curve import status

RUNS = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
IN_USE = 0.05
SETTINGS = [
    (100, 0.3, 1.2, "plain"),
    (300, 0.45, 2.5, "plain"),
    (1000, 0.03, 2.0, "plain"),
    (2000, 0.25, 1.4, "plain"),
    (500, 0.2, 0.2, "plain"),
    (1000, 0.2, 1.4, "weighted"),
    (1000, 0.2, 1.4, "grouped"),
]
"""Rows, prevalence, the gap between the classes in deviations, and the design."""


def draw(random, rows, prevalence, gap, design):
    """A sample, and two equally good models' chances."""
    y, shared = random.random(rows) < prevalence, random.normal(size=rows)
    weights = random.lognormal(0, 0.7, rows) if design == "weighted" else None
    groups = np.arange(rows) // 10 if design == "grouped" else None
    if groups is not None:
        y, shared = y[groups], shared[groups]
    scores = (gap * y + (shared + random.normal(size=rows)) / 2**0.5 for _ in "ab")
    chances = (expit(gap * (score - gap / 2) + logit(prevalence)) for score in scores)
    return SamplingDesign(y, weights, groups), *chances


def truths(prevalence, gap):
    def rates(risk):
        cut = (logit(risk) - logit(prevalence)) / gap + gap / 2
        return norm.sf(cut - gap), norm.sf(cut)

    def top(share, mix):
        cut = brentq(lambda c: mix * norm.sf(c - gap) + (1 - mix) * norm.sf(c) - share, -9, 12)
        return norm.sf(cut - gap)

    found = {"ks": 2 * norm.cdf(gap / 2) - 1, "gini": 2 * norm.cdf(gap / 2**0.5) - 1}
    found |= {"slope": 1, "intercept": 0}
    for mix in (None, IN_USE):
        found |= {("gains", mix, q): top(q, mix or prevalence) for q in (0.1, 0.3, 0.7)}
    for risk in risks(prevalence):
        recall, fpr = rates(risk)
        found["lr_positive", risk], found["lr_negative", risk] = (
            recall / fpr,
            (1 - recall) / (1 - fpr),
        )
        found["flag_rate", risk] = prevalence * recall + (1 - prevalence) * fpr
        for mix in (None, IN_USE):
            share = mix or prevalence
            found["net benefit", mix, risk] = net_benefit.formula(risk, recall, fpr, share)
            found["over all", mix, risk] = net_benefit.formula(risk, recall - 1, fpr - 1, share)
        found["equal models", risk] = 0
    return found


def risks(prevalence):
    return prevalence / 2, prevalence, min(2 * prevalence, 0.8)


def estimates(sample, a, b, prevalence):
    scored = BinaryScores(sample, a)
    found = {"ks": separation.ks(scored), "gini": separation.gini(scored)}
    found["slope"], found["intercept"] = calibration_line.fit(sample, a)
    for mix in (None, IN_USE):
        curve, weigher = GainsCurve(scored, mix), net_benefit.NetBenefit(sample, mix)
        found |= {("gains", mix, q): curve.recall(q) for q in (0.1, 0.3, 0.7)}
        for risk in risks(prevalence):
            worth = weigher.of(a >= risk, risk)
            found["net benefit", mix, risk] = worth.over_nothing
            found["over all", mix, risk] = worth.over_everything
            if mix is None:
                rival = weigher.of(b >= risk, risk).paired
                found["equal models", risk] = paired.difference(worth.paired, rival)
                measures = confusion_stats.measures(scored.tally(risk))
                for name in ("lr_positive", "lr_negative", "flag_rate"):
                    found[name, risk] = measures[name]
    return found


def simulate(rows, prevalence, gap, design):
    """For each kind of interval, its lowest and highest coverage where it is defined."""
    random, truth = np.random.default_rng(rows), truths(prevalence, gap)
    held, by_kind = defaultdict(list), defaultdict(list)
    for _ in range(RUNS):
        sample, a, b = draw(random, rows, prevalence, gap, design)
        for key, found in estimates(sample, a, b, prevalence).items():
            if found and math.isfinite(truth[key]):
                held[key].append(found.low - 1e-9 <= truth[key] <= found.high + 1e-9)
    for key, outcomes in held.items():
        if len(outcomes) >= RUNS / 2:
            by_kind[key if isinstance(key, str) else key[0]].append(100 * np.mean(outcomes))
    return {kind: f"{min(shares):.1f}-{max(shares):.1f}" for kind, shares in by_kind.items()}


def useless_called_better():
    """Scores that are noise, at any of nine thresholds."""
    random, calls = np.random.default_rng(0), 0
    for _ in range(RUNS):
        scores, sample = random.beta(3, 7, 500), SamplingDesign(random.random(500) < 0.3)
        weigher = net_benefit.NetBenefit(sample, None)
        calls += any(status(weigher.of(scores >= t, t)) == "better" for t in np.arange(1, 10) / 10)
    return calls / RUNS


def equal_within_a_limit(rows=2000, prevalence=0.2, gap=1.0, limit=100):
    """A model's top scores against labels that flag far more, with the very same precision."""

    def flagged(cut):
        return prevalence * norm.sf(cut - gap), (1 - prevalence) * norm.sf(cut)

    right, wrong = flagged(brentq(lambda cut: sum(flagged(cut)) - limit / rows, -9, 9))
    random, calls = np.random.default_rng(0), 0
    for _ in range(RUNS):
        sample, chances, _ = draw(random, rows, prevalence, gap, "plain")
        y, rule = sample.positive, policies.Rule("flag_rate", limit / rows)
        rates = np.where(y, right / prevalence, wrong / (1 - prevalence))
        tested = Population.of_rows(sample, (y.sum(), (~y).sum()))
        curve = Curve(BinaryScores(sample, chances), tested)
        cut = curve.deciding(random.random(rows) < 4 * rates).measure("precision").times(limit)
        own = curve.pinned(rule, policies.pick(curve.scored.sweep, rule))
        lead = pinned_difference(own, Pinned(cut, 0, 0, 0 * cut.terms))
        calls += not lead.low <= 0 <= lead.high
    return calls / RUNS


if __name__ == "__main__":
    for setting in SETTINGS:
        print(*setting, simulate(*setting), flush=True)
    print(f"equal within a limit, called different: {equal_within_a_limit():.1%}")
    print(f"useless scores called better: {useless_called_better():.1%}")

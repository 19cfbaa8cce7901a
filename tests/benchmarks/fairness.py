"""How often a fairness ratio's interval holds the truth, and how often its status is wrong.

    python tests/benchmarks/fairness.py [runs]

Each group has its own share of positives, recall and false positive rate, so the truth is exact.
"""

import sys
from statistics import NormalDist

import numpy as np

from evalreport.analysis.fairness import groups, parity
from evalreport.results.fairness import each, status_of
from evalreport.spec.fairness_settings import FairnessSettings
from evalreport.stats.sampling import SamplingDesign

RUNS = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
MEASURES = ["flag_rate", "recall", "fpr", "precision"]
OWN, REFERENCE = (0.4, 0.85, 0.3), (0.25, 0.7, 0.15)
"""A group's share of positives, recall and false positive rate."""
RANDOM = np.random.default_rng(0)


def judged(sizes, truths, measures=MEASURES, design="plain", prevalence=None):
    """One sample, whose last group is the reference."""
    member = np.repeat(np.arange(len(sizes)), sizes)
    share = np.array(truths)[member, 0]
    cuts = np.array([[-NormalDist().inv_cdf(rate) for rate in own[1:]] for own in truths])[member]
    positive, noise = RANDOM.random(len(member)) < share, RANDOM.normal(size=len(member))
    weights = RANDOM.lognormal(0, 0.7, len(member)) if design == "weights" else None
    clusters = None
    if design.startswith("clusters"):
        order = np.arange(len(member))
        clusters = (RANDOM.permutation(order) if design == "clusters across" else order) // 5
        noise = (noise + RANDOM.normal(size=clusters.max() + 1)[clusters]) / np.sqrt(2)
    scores = noise - np.where(positive, cuts[:, 0], cuts[:, 1])
    rows = {str(k): np.flatnonzero(member == k) for k in range(len(sizes))}
    by = {"g": groups.Membership({k: {"g": k} for k in rows}, rows, str(len(sizes) - 1))}
    asked = FairnessSettings(by="g", measures=measures)
    sample = SamplingDesign(positive, weights, clusters)
    return parity.judged(groups.grouped(by, sample, asked, prevalence), scores, 0)


def rates(share, recall, fpr, odds_factor=1):
    share = share * odds_factor / (share * odds_factor + 1 - share)
    flagged = share * recall + (1 - share) * fpr
    return dict(zip(MEASURES, (flagged, recall, fpr, share * recall / flagged), strict=True))


def coverage(sizes, design="plain", prevalence=None):
    tested = np.average([OWN[0], REFERENCE[0]], weights=sizes)
    factor = prevalence / (1 - prevalence) * (1 - tested) / tested if prevalence else 1
    own, theirs = rates(*OWN, factor), rates(*REFERENCE, factor)
    held = {name: [] for name in MEASURES}
    for _ in range(RUNS):
        for (*_, name), found in each(
            judged(sizes, [OWN, REFERENCE], MEASURES, design, prevalence)
        ):
            if found.ratio.low is not None:
                high = np.inf if found.ratio.high is None else found.ratio.high
                held[name].append(found.ratio.low <= own[name] / theirs[name] <= high)
    shares = "  ".join(f"{name} {np.mean(hits):.1%}" for name, hits in held.items())
    print(f"{sizes} {design}, prevalence {prevalence}: {shares}", flush=True)


def statuses(label, sizes, truths, measures=MEASURES):
    found = [status_of(judged(sizes, truths, measures)) for _ in range(RUNS)]
    shares = "  ".join(f"{s} {found.count(s) / RUNS:.1%}" for s in ("met", "unclear", "missed"))
    print(f"{label}: {shares}", flush=True)


if __name__ == "__main__":
    for sizes in [(25, 25), (25, 500), (100, 100), (1000, 5000)]:
        coverage(sizes)
    for design in ("weights", "clusters", "clusters across"):
        coverage((200, 400), design)
    coverage((200, 400), prevalence=0.05)
    for size in (50, 500):
        statuses(f"six equal groups of {size}", [size] * 6, [REFERENCE] * 6)
    for recall in (0.55, 0.57, 0.35):
        truths = [(0.25, recall, 0.15), REFERENCE]
        statuses(f"recall {recall} against 0.7", (400, 2000), truths, ["recall"])
    truths = [*[(0.25, 0.57, 0.15)] * 5, REFERENCE]
    statuses("five of recall 0.57 against 0.7", [400] * 5 + [2000], truths, ["recall"])

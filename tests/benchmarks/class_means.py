"""Means over small classes: how often their 95% intervals hold, and equal models are told apart.

    python tests/benchmarks/class_means.py [runs]

Scores are normal in each class, and are turned into true chances. The truth is each class's measure
on 200,000 rows, averaged over the classes that the sample holds.
"""

import sys

import numpy as np
from sklearn import metrics as sk

from evalreport.analysis import comparison
from evalreport.stats import paired
from evalreport.stats.intervals import Z
from evalreport.stats.sampling import SamplingDesign
from evalreport.tasks.multiclass.classifier import Picks, measure

SETTINGS = [
    # Classes, rows, how far a class's scores stand out, and whether class k is k times as rare.
    (10, 100, 1.5, False),
    (10, 1000, 1.5, False),
    (30, 300, 2, False),
    (100, 500, 2.5, False),
    (100, 2000, 2.5, False),
    (100, 2000, 1.5, False),
    (50, 1500, 2, True),
    (50, 500, 3.5, True),
]
NAMES = ("average_precision", "roc_auc", "recall", "precision", "f1", "mcc")


def draw(random, classes, rows, apart, long_tail):
    """The true classes, and the chances of two equal models whose errors correlate at 0.5."""
    shares = 1 / np.arange(1, classes + 1) ** long_tail
    y = random.choice(classes, rows, p=shares / shares.sum())
    noise = random.normal(size=(3, rows, classes))
    errors = (noise[0] + noise[1:]) / 2**0.5
    odds = shares * np.exp(apart * (errors + apart * (y[:, None] == np.arange(classes))))
    return y, odds / odds.sum(axis=2, keepdims=True)


def by_class(y, chances):
    picked, each = chances.argmax(axis=1), range(chances.shape[1])
    precision, recall, f1, _ = sk.precision_recall_fscore_support(y, picked, zero_division=0)
    return {
        "average_precision": [sk.average_precision_score(y == k, chances[:, k]) for k in each],
        "roc_auc": [sk.roc_auc_score(y == k, chances[:, k]) for k in each],
        "mcc": [sk.matthews_corrcoef(y == k, picked == k) for k in each],
        **{"recall": recall, "precision": precision, "f1": f1},
    }


def measured(y, chances):
    picked = chances.argmax(axis=1)
    picks = Picks(SamplingDesign(picked == y), y, picked, chances.shape[1], chances, None)
    return measure(picks, None)


def differ(a, b, name):
    if name in a.areas:
        gap, se = comparison.subtract(a.areas[name], b.areas[name])
        return se is not None and abs(gap) > Z * se
    gap = paired.difference(a.linear(name), b.linear(name))
    return not gap.low <= 0 <= gap.high


def simulate(classes, rows, apart, long_tail, runs):
    random, outcomes = np.random.default_rng(0), []
    y, (chances, _) = draw(random, classes, 200_000, apart, long_tail)
    truth = by_class(y, chances)
    for _ in range(runs):
        y, both = draw(random, classes, rows, apart, long_tail)
        a, b = (measured(y, chances) for chances in both)
        true = {name: np.take(truth[name], np.unique(y)).mean() for name in NAMES}
        held = [a.estimates[name].low <= true[name] <= a.estimates[name].high for name in NAMES]
        outcomes.append([*held, *(differ(a, b, name) for name in NAMES)])
    return np.mean(outcomes, axis=0)


if __name__ == "__main__":
    print("classes | rows | apart | long tail | covered:", *NAMES, "| called different:", *NAMES)
    for setting in SETTINGS:
        shares = simulate(*setting, runs=int(sys.argv[1]) if len(sys.argv) > 1 else 400)
        print(*setting, *(f"{100 * share:.1f}" for share in shares), sep=" | ", flush=True)

"""How often the 95% intervals hold the truth, and how often equal models are called different.

    python tests/benchmarks/interval_coverage.py [runs]

Scores are normal in each class, `separation` deviations apart, so the truth is known exactly.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import NormalDist

import numpy as np

from evalreport.analysis import comparison, threshold
from evalreport.stats import confusion_stats, policies
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.sampling import SamplingDesign

RUNS = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
IN_USE = 0.005
MIXES = [
    (200, 0.1),
    (200, 0.5),
    (1000, 0.02),
    (1000, 0.1),
    (1000, 0.5),
    (2000, 0.01),
    (10_000, 0.01),
    (10_000, 0.1),
    (10_000, 0.5),
]
above = np.vectorize(lambda x: NormalDist().cdf(-x))


def true_precision(cut, separation, prevalence):
    caught = prevalence * above(cut - separation)
    return caught / (caught + (1 - prevalence) * above(cut))


def true_area(separation, prevalence):
    cuts = separation + np.array(
        [NormalDist().inv_cdf(q) for q in (np.arange(20_000) + 0.5) / 20_000]
    )
    return true_precision(cuts, separation, prevalence).mean()


def simulate(setting):
    rows, prevalence, separation, cut, design = setting
    random = np.random.default_rng([rows, int(prevalence * 100), int(separation * 10)])
    truth = {
        "ROC AUC": NormalDist().cdf(separation / 2**0.5),
        "AP": true_area(separation, prevalence),
        "recall": above(cut - separation),
        "precision in use": true_precision(cut, separation, IN_USE),
        "AP in use": true_area(separation, IN_USE),
    }
    tallies = []
    while len(tallies) < RUNS:
        y, weights, groups = random.random(rows) < prevalence, None, None
        shared = random.normal(size=rows)
        if design == "grouped":
            groups = np.arange(rows) // 5
            y, shared = y[groups], shared[groups]
        if design == "weighted":
            weights = random.lognormal(0, 0.7, rows)
        if y.sum() < 20:
            continue
        sample = SamplingDesign(y, weights, groups)
        a, b = (
            BinaryScores(sample, separation * y + (shared + random.normal(size=rows)) / 2**0.5)
            for _ in "ab"
        )
        areas = [[s.roc_auc, s.average_precision(), s.average_precision(IN_USE)] for s in (a, b)]
        in_use = confusion_stats.measures(a.tally(cut), IN_USE)
        found = [
            areas[0][0].estimate,
            areas[0][1].estimate,
            in_use["recall"],
            in_use["precision"],
            areas[0][2].estimate,
        ]
        row = [
            e is None or e.low <= t <= e.high for e, t in zip(found, truth.values(), strict=True)
        ]
        row.append(policy_is_covered(a, separation))
        for first, second in zip(*areas, strict=True):
            difference = comparison.subtract(first, second)
            row.append(
                bool(
                    comparison.compare("ab", "roc_auc", None, lambda *_, d=difference: d)[0].winner
                )
            )
        tallies.append(row)
    alarms = rows * (1 - prevalence) * above(cut)
    cells = [rows, f"{prevalence:.0%}", design, f"{truth['ROC AUC']:.2f}", f"{alarms:.1f}"]
    return [*cells, *(f"{100 * share:.1f}" for share in np.mean(tallies, axis=0))]


def policy_is_covered(scored, separation):
    rule = policies.Rule("recall", 0.9)
    cut = policies.pick(scored.sweep, rule)
    held_out = confusion_stats.measures(scored.sample.tally(policies.cross_fit(scored, rule)))
    recall = threshold.covering(confusion_stats.measures(scored.tally(cut)), held_out)["recall"]
    return recall.low <= above(cut - separation) <= recall.high


if __name__ == "__main__":
    settings = [(*mix, *model, "plain") for mix in MIXES for model in ((1.0, 1.0), (2.5, 2.4))]
    settings += [
        (2000, p, 1.8, 1.5, design) for design in ("weighted", "grouped") for p in (0.1, 0.5)
    ]
    print("rows", "positives", "design", "true AUC", "expected FP", sep=" | ", end=" | ")
    print(
        "covered: ROC AUC | AP | recall | precision in use | AP in use | recall of a policy",
        end=" | ",
    )
    print("called different: ROC AUC | AP | AP in use")
    with ProcessPoolExecutor() as pool:
        for line in pool.map(simulate, settings):
            print(*line, sep=" | ", flush=True)

"""How often the interval of a saving holds the truth, on made-up data.

    python tests/benchmarks/money_coverage.py [runs]

Scores are binormal, and a miss costs a lognormal or Pareto amount. The truth is the saving, at the
thresholds that the sample gave, in a population of two million rows from which samples are drawn.
"""

import sys

import numpy as np

from evalreport.analysis.threshold import LOWEST_COST
from evalreport.stats import policies
from evalreport.stats.money import Ledger
from evalreport.stats.sampling import SamplingDesign

POPULATION, PREVALENCE, FLAG = 2_000_000, 0.1, 0.2
RUNS = int(sys.argv[1]) if sys.argv[1:] else 1000
random = np.random.default_rng(0)
y = random.random(POPULATION) < PREVALENCE
shared, size = random.normal(size=(2, POPULATION))
old, new = (d * y + 0.7 * shared + 0.71 * random.normal(size=POPULATION) for d in (1.5, 2))
AMOUNTS = {
    "one price": np.ones(POPULATION),
    "lognormal 0.5": np.exp(0.5 * size),
    "lognormal 1": np.exp(size),
    "lognormal 2 (heavy)": np.exp(2 * size),
    "Pareto 1.5 (heavy)": 1 + random.pareto(1.5, POPULATION),
}


def rivals(amounts):
    """What the reference flags, and the model's threshold if it is fixed."""
    return {
        "nothing": (np.zeros(POPULATION, bool), 1.4),
        "weaker model": (old >= 1.3, 1.4),
        "weaker model, lowest_cost": (old >= 1.3, None),
        "looser model": (old >= 0, 1.4),
        "rule on the amount": (amounts > np.quantile(amounts, 0.8), 1.4),
    }


def rates(amounts, reference, fixed, rows):
    miss = y * amounts / amounts.mean()
    gains, order = miss - FLAG, np.argsort(-new)
    ranked, saved = -new[order], np.append(0, np.cumsum(gains[order])) - gains @ reference
    found = []
    for _ in range(RUNS):
        drawn = random.integers(POPULATION, size=rows)
        flag, scores = np.full(rows, FLAG), new[drawn]
        ledger = Ledger(SamplingDesign(y[drawn]), miss[drawn], flag, np.zeros(rows))
        cut, held_out = fixed, []
        if cut is None:
            staked = ledger.staked(scores)
            cut = policies.pick(staked.sweep, LOWEST_COST)
            held_out = [policies.cross_fit(staked, LOWEST_COST)]
        decided, against = [scores >= cut, *held_out], [reference[drawn]]
        saving = ledger.saving(decided, against)
        truth = saved[np.searchsorted(ranked, -cut, side="right")] * rows / POPULATION
        is_heavy = ledger.dwarfing(decided, against) is not None
        is_covered = saving.low <= truth <= saving.high
        found.append([is_covered, saving.low > truth, is_heavy, saving.low > 0])
    return np.mean(found, axis=0)


print("amounts, against, rows: covered, lower limit too high, cautioned, saving shown")
for name, amounts in AMOUNTS.items():
    for against, (reference, fixed) in rivals(amounts).items():
        if reference.any() or against == "nothing":
            cells = [
                f"{rows}: " + " ".join(f"{r:6.1%}" for r in rates(amounts, reference, fixed, rows))
                for rows in (500, 3000)
            ]
            print(f"{name:20} {against:26}", *cells, sep="  ", flush=True)

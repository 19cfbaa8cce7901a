"""Write customers.csv: made-up subscribers, a made-up rule and the scores of a made-up model."""

from pathlib import Path

import numpy as np

ROWS = 5000

random = np.random.default_rng(11)
is_older = random.random(ROWS) < 0.3
is_monthly = random.random(ROWS) < 0.5
months = random.integers(1, 61, ROWS)
fee = np.round(45 * np.exp(0.35 * random.normal(size=ROWS)), 2)
# The model also sees how much a customer uses the service. Nobody sees the mood.
usage, mood = random.normal(size=(2, ROWS))
known = -2.1 + 1.2 * is_monthly - 0.025 * months - 1.3 * usage
left = random.random(ROWS) < 1 / (1 + np.exp(-known - 0.4 * mood))
risk = 1 / (1 + np.exp(-known))
rule = is_monthly & (months <= 24)

lines = [
    f"C{i + 1:04},{'60 and over' if is_older[i] else 'under 60'},"
    f"{'monthly' if is_monthly[i] else 'annual'},{fee[i]:.2f},"
    f"{'left' if left[i] else 'stayed'},{'left' if rule[i] else 'stayed'},{risk[i]:.3f}"
    for i in range(ROWS)
]
header = "customer,age,plan,monthly_fee,outcome,rule,risk"
Path(__file__).with_name("customers.csv").write_text("\n".join([header, *lines, ""]))

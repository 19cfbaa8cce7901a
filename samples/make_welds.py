"""Write welds.csv: made-up welds, and the scores of two made-up models."""

from pathlib import Path

import numpy as np

ROWS, DEFECT_RATE = 2400, 0.05

random = np.random.default_rng(7)
defect = random.random(ROWS) < DEFECT_RATE
shared = random.normal(size=ROWS)


def probabilities(separation):
    """True probabilities, from evidence that is `separation` deviations higher in defects."""
    evidence = separation * defect + 0.7 * shared + 0.51**0.5 * random.normal(size=ROWS)
    log_odds = separation * (evidence - separation / 2) + np.log(DEFECT_RATE / (1 - DEFECT_RATE))
    return 1 / (1 + np.exp(-log_odds))


rows = zip(defect, probabilities(2.0), probabilities(2.8), strict=True)
lines = [
    f"W{i + 1:04},{'defect' if bad else 'sound'},{old:.4f},{new:.4f}"
    for i, (bad, old, new) in enumerate(rows)
]
header = "serial,finding,score_v1,score_v2"
Path(__file__).with_name("welds.csv").write_text("\n".join([header, *lines, ""]))

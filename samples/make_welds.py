"""Write welds.csv: made-up welds from four lines, and the scores of two made-up models."""

from pathlib import Path

import numpy as np

ROWS, DEFECT_RATE = 6000, 0.05
# How plainly a defect shows on each line. Line C has poor lighting, and line D has just opened.
LINES = {"A": (0.42, 1.0), "B": (0.36, 1.0), "C": (0.20, 0.72), "D": (0.02, 1.0)}

random = np.random.default_rng(7)
line = random.choice(list(LINES), ROWS, p=[share for share, _ in LINES.values()])
clarity = np.array([LINES[name][1] for name in line])
defect = random.random(ROWS) < DEFECT_RATE
shared = random.normal(size=ROWS)


def probabilities(separation):
    """From evidence that is `separation` deviations higher in defects, where they show plainly."""
    evidence = separation * clarity * defect + 0.7 * shared + 0.51**0.5 * random.normal(size=ROWS)
    log_odds = separation * (evidence - separation / 2) + np.log(DEFECT_RATE / (1 - DEFECT_RATE))
    return 1 / (1 + np.exp(-log_odds))


rows = zip(line, defect, probabilities(2.9), probabilities(3.8), strict=True)
lines = [
    f"W{i + 1:04},{name},{'defect' if bad else 'sound'},{old:.4f},{new:.4f}"
    for i, (name, bad, old, new) in enumerate(rows)
]
header = "serial,line,finding,score_v1,score_v2"
Path(__file__).with_name("welds.csv").write_text("\n".join([header, *lines, ""]))

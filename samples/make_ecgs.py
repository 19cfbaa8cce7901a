"""Write ecgs.csv: made-up patients of three hospitals, and a made-up model's risk for each ECG."""

from pathlib import Path

import numpy as np

# Each cohort's patients, the share with a weak heart, and how far its recorder raises the scores.
# Riverside has an older recorder, whose noise looks like disease.
COHORTS = {
    "development": (600, 0.25, 0.0),
    "central": (800, 0.25, 0.0),
    "hillside": (900, 0.23, 0.0),
    "riverside": (600, 0.27, 0.9),
}
SEPARATION, USUAL_RATE, WITHOUT_AN_ECHO = 2.2, 0.25, 0.02

random = np.random.default_rng(7)
lines = ["ecg,patient,cohort,sex,echo,risk"]
patients = [cohort for cohort, (size, _, _) in COHORTS.items() for _ in range(size)]
for number, cohort in enumerate(patients, 1):
    _, rate, shift = COHORTS[cohort]
    is_weak, sex = random.random() < rate, random.choice(["female", "male"])
    echo = "" if random.random() < WITHOUT_AN_ECHO else "reduced" if is_weak else "normal"
    own = SEPARATION * is_weak + shift + random.normal()
    for evidence in own + 0.15 * random.normal(size=random.choice([1, 1, 2, 3])):
        log_odds = SEPARATION * (evidence - SEPARATION / 2) + np.log(USUAL_RATE / (1 - USUAL_RATE))
        risk = 1 / (1 + np.exp(-log_odds))
        lines.append(f"E{len(lines):04},P{number:04},{cohort},{sex},{echo},{risk:.4f}")
Path(__file__).with_name("ecgs.csv").write_text("\n".join([*lines, ""]))

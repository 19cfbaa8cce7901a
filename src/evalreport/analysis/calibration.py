"""Can a score be taken at its word as a probability?"""

import numpy as np

from evalreport.analysis.conversion import as_metric
from evalreport.results.model import Bin, Calibration
from evalreport.stats import significance
from evalreport.stats.intervals import wilson
from evalreport.stats.ranking import Floats
from evalreport.stats.sampling import SamplingDesign

BANDS = 10
LEAST_ROWS = 30


def assess(sample: SamplingDesign, probabilities: Floats) -> Calibration | None:
    """Tenths of the scale, joined until each holds enough rows to say something."""
    band = np.minimum(probabilities * BANDS, BANDS - 1).astype(np.uint8)
    ends, held = [], 0
    for index, count in enumerate(np.bincount(band, minlength=BANDS).tolist()):
        held += count
        if held >= LEAST_ROWS:
            ends.append(index + 1)
            held = 0
    if len(ends) < 2:
        return None
    ends[-1] = BANDS

    bins, gaps, ps = [], [], []
    for start, end in zip([0, *ends], ends, strict=False):
        rows = np.flatnonzero((band >= start) & (band < end))
        members = sample.keep(rows)
        score = float(np.average(probabilities[rows], weights=members.weights))
        rate = members.tally(np.ones(len(rows), bool)).rate("tp", "tp fp")
        assert rate is not None
        bins.append(Bin(score=score, rows=len(rows), observed=as_metric(wilson(*rate))))
        gaps.append(score - rate[0])
        ps.append(significance.binomial_p(*rate, score))
    clear = np.where(significance.significant(ps), gaps, 0)
    too_high, too_low = (clear > 0).any(), (clear < 0).any()
    if too_high and too_low:
        verdict = "mixed"
    elif too_high or too_low:
        verdict = "too_high" if too_high else "too_low"
    else:
        verdict = "consistent"
    return Calibration(verdict=verdict, bins=bins, worst=int(np.abs(clear).argmax()))

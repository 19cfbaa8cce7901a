"""Can a score be taken at its word as a probability?"""

from itertools import pairwise, starmap

import numpy as np

from evalreport import counted
from evalreport.analysis.conversion import as_metric
from evalreport.counted import Repeats
from evalreport.results.model import Bin, Calibration
from evalreport.stats import calibration_line, significance
from evalreport.stats.intervals import wilson
from evalreport.stats.ranking import Floats, Indices
from evalreport.stats.sampling import SamplingDesign

FEWEST_BANDS, MOST_BANDS = 3, 10
EVENTS_A_BAND = 5
"""A small sample gets fewer bands, so that each expects enough events to show a gap."""
LEAST_ROWS = 30
TOLERANCE = 0.02
"""A gap of two points or less does not matter, unless the event is rare."""
RARE_TOLERANCE = 0.25
"""For a rare event, the gap that does not matter is this share of its chance."""


def assess(
    sample: SamplingDesign, probabilities: Floats, falling: Indices | None = None
) -> Calibration | None:
    """A band counts against the scores if its gap is beyond both chance and the tolerance.

    `falling` has the rows from the highest score down, if they have been ranked already.
    """
    rising = np.argsort(probabilities) if falling is None else falling[::-1]
    sample, probabilities = sample.keep(rising), probabilities[rising]
    edges = _edges(probabilities, sample.counts)
    if not edges:
        return None
    overall = float(np.average(sample.positive, weights=sample.mass))

    bins, gaps, ps = [], [], []
    for rows in starmap(slice, pairwise([0, *edges, len(sample)])):
        members = sample.keep(rows)
        score = float(np.average(probabilities[rows], weights=members.mass))
        rate = members.tally(np.ones(len(members), bool)).rate("tp", "tp fp")
        assert rate is not None
        bins.append(Bin(score=score, rows=members.items, observed=as_metric(wilson(*rate))))
        gaps.append(score - rate[0])
        ps.append(significance.binomial_p(*rate, score))
    beyond_chance = np.array(significance.significant(ps))
    matters = np.abs(gaps) > [_tolerance(own.score, overall) for own in bins]
    clear = np.where(beyond_chance & matters, gaps, 0)
    too_high, too_low = (clear > 0).any(), (clear < 0).any()
    if too_high and too_low:
        verdict = "mixed"
    elif too_high or too_low:
        verdict = "too_high" if too_high else "too_low"
    else:
        verdict = "consistent"
    slope, intercept = calibration_line.fit(sample, probabilities)
    return Calibration(
        verdict=verdict,
        bins=bins,
        worst=int(np.abs(clear).argmax()),
        small_gaps=bool((beyond_chance & ~matters).any()),
        slope=as_metric(slope),
        intercept=as_metric(intercept),
    )


def _edges(ranked: Floats, counts: Repeats) -> list[int]:
    """The first row of each band but the first. Tied scores stay in one band.

    The quantiles count half by rows and half by the variance p(1 - p). By rows alone, all of a rare
    event's high scores would share the top band.
    """
    size, variance = counted.size(ranked, counts), counted.times(ranked, counts) * (1 - ranked)
    bands = min(max(int(variance.sum() / EVENTS_A_BAND), FEWEST_BANDS), MOST_BANDS)
    mass = np.cumsum(variance / (variance.sum() or 1) + (1 if counts is None else counts) / size)

    def held(rows: slice) -> int:
        return counted.size(ranked[rows], counted.keep(counts, rows))

    quantiles = ranked[np.searchsorted(mass, mass[-1] * np.arange(1, bands) / bands)]
    edges, start = [], 0
    for quantile in quantiles:
        end = int(np.searchsorted(ranked, quantile, side="right"))
        # A tie that reaches the top score has nothing above it, so the band ends before it.
        if end == len(ranked):
            end = int(np.searchsorted(ranked, quantile))
        if min(held(slice(start, end)), held(slice(end, None))) >= LEAST_ROWS:
            edges.append(end)
            start = end
    return edges


def _tolerance(score: float, overall: float) -> float:
    """Scores far below the overall share are held to no finer a standard than that share is."""
    rarity = max(min(score, 1 - score), min(overall, 1 - overall))
    return min(TOLERANCE, RARE_TOLERANCE * rarity)

"""The area may decide only where the curves near the thresholds bear it out."""

import numpy as np
import polars as pl
import pytest
from scipy.stats import norm
from support import build, many_classes, scored

from evalreport.stats import stretch
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.operating_points import Curve, Population
from evalreport.stats.sampling import SamplingDesign

Y = np.arange(3300) < 300


def through(recall, fpr, spread, random):
    """Scores whose true ROC curve passes through this point."""
    noise = random.normal(size=len(Y))
    return np.where(Y, -norm.ppf(fpr) + spread * (norm.ppf(recall) + noise), noise)


def curve(scores):
    sample = SamplingDesign(Y)
    return Curve(BinaryScores(sample, scores), Population.of_rows(sample, (300, 3000)))


@pytest.mark.parametrize(("fpr", "spread"), [(0.05, 1), (0.05, 2), (0.02, 1)])
def test_the_interval_holds_the_true_gap_at_the_recall(fpr, spread):
    random, truth = np.random.default_rng(1), norm.ppf(fpr) - norm.ppf(0.05)
    gaps = [
        stretch.gap(
            curve(through(0.8, 0.05, 1, random)), curve(through(0.8, fpr, spread, random)), 0.8
        )
        for _ in range(150)
    ]
    assert 0.91 <= np.mean([gap.low < truth < gap.high for gap in gaps]) < 1
    assert np.mean([gap.value for gap in gaps]) == pytest.approx(truth, abs=0.04)


def test_two_scores_give_no_stretch():
    scores = through(0.8, 0.05, 1, np.random.default_rng(0))
    assert stretch.gap(curve(scores), curve((scores > 1.6) * 1.0), 0.8) is None


def test_a_curve_that_jumps_to_its_end_gives_no_stretch():
    scores = through(0.8, 0.1, 1, np.random.default_rng(0))
    floored = np.maximum(scores, np.quantile(scores[Y == 1], 0.19))
    assert stretch.gap(curve(scores), curve(floored), 0.7).value == 0
    assert stretch.gap(curve(scores), curve(floored), 0.8) is None


def verdict(spec):
    report = build(spec)
    return report.results["evaluations"]["d"], report.conclusion


def test_a_far_larger_area_does_not_part_models_that_are_equal_at_the_goal():
    named = []
    for seed in range(8):
        random = np.random.default_rng(seed)
        narrow, wide = (through(0.95, 0.2, spread, random) for spread in (0.6, 2))
        e, said = verdict(scored(Y * 1, {"threshold": {"recall": 0.95}}, narrow=narrow, wide=wide))
        named.append(e["conclusion"]["model"])
        assert named[-1] or "wide has the higher average precision, but" in said
    assert named.count(None) >= 7


def test_the_area_does_not_part_multiclass_models_that_get_as_many_right():
    spec, y, (scores, _) = many_classes(900, 3, 1.5, 1.5)
    picked = scores.argmax(axis=1)
    picked[np.flatnonzero(picked == y)[:2]] += 1
    blunt = 0.1 + 0.7 * np.eye(3)[picked % 3]
    columns = [pl.Series(f"m1 class {k}", blunt[:, k]) for k in range(3)]
    pl.read_csv("t.csv").with_columns(columns).write_csv("t.csv")
    e, said = verdict(spec)
    assert e["conclusion"]["model"] is None
    assert "m0 has the higher" in said

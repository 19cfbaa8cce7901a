import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import average_precision_score
from support import binormal

from evalreport.stats import confusion_stats, intervals, significance
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.confusion import FORMULAS, Confusion
from evalreport.stats.sampling import SamplingDesign

COUNT = st.integers(0, 60) | st.integers(0, 2)


@given(COUNT, COUNT)
def test_wilson_agrees_with_scipy(hits, misses):
    size = hits + misses + 1
    own, expected = (
        intervals.wilson(hits / size, size),
        stats.binomtest(hits, size).proportion_ci(method="wilson"),
    )
    assert (own.low, own.high) == pytest.approx(expected)


@pytest.mark.parametrize("groups", [2, 3, 5, 30, 1000])
def test_few_groups_widen_an_interval_as_students_t_does(groups):
    expected = groups / (groups - 1) * (stats.t.ppf(0.975, groups - 1) / intervals.Z) ** 2
    assert intervals.few_groups_factor(groups) == pytest.approx(expected, rel=0.005)


def test_holm():
    assert significance.holm([0.04, None, 0.01, 0.03]) == pytest.approx([0.06, None, 0.03, 0.06])


@given(COUNT, COUNT, COUNT, COUNT, st.sampled_from([None, 0.001, 0.5, 0.99]))
def test_every_defined_measure_has_an_interval_with_width(tp, fp, fn, tn, prevalence):
    counts = Confusion(tp, fp, fn, tn)
    prevalence = prevalence if counts.positives and counts.negatives else None
    for name, found in confusion_stats.measures(
        confusion_stats.ConfusionStats(counts), prevalence
    ).items():
        if name.startswith("lr_"):  # They have no upper bound, and tests of their own.
            continue
        value = FORMULAS[name](counts.at_prevalence(prevalence) if prevalence else counts)
        assert (found and found.value) == pytest.approx(value), name
        if found:
            assert -1 <= found.low <= found.value <= found.high <= 1, name
            assert found.low < found.high, name


def everything(scored):
    found = confusion_stats.measures(scored.tally(0.3)) | {
        "in use": confusion_stats.measures(scored.tally(0.3), 0.01)["precision"]
    }
    found |= {"auc": scored.roc_auc.estimate, "ap": scored.average_precision().estimate}
    found |= {
        "ap in use": scored.average_precision(0.01).estimate,
        "brier": scored.brier(scored.scores, [None])[0],
    }
    return np.array([(e.value, e.low, e.high) for e in found.values()])


def test_the_scale_of_the_weights_changes_nothing():
    y, s = binormal(600, 0.3, 2)
    weights = np.random.default_rng(1).lognormal(size=600)
    once, tenfold = (
        everything(BinaryScores(SamplingDesign(y == 1, w), s)) for w in (weights, 10 * weights)
    )
    np.testing.assert_allclose(once, tenfold)


def test_copies_of_a_row_in_one_group_tell_no_more_than_the_row():
    y, s = binormal(1500, 0.3, 2)
    copies = np.repeat(np.arange(1500), 10)
    plain = everything(BinaryScores(SamplingDesign(y == 1), s))
    grouped = everything(BinaryScores(SamplingDesign(y[copies] == 1, None, copies), s[copies]))
    np.testing.assert_allclose(np.diff(grouped[:, 1:]), np.diff(plain[:, 1:]), rtol=0.06)


def test_the_error_of_average_precision_agrees_with_a_bootstrap():
    y, s = binormal(2000, 0.15, 1.8)
    draws = np.random.default_rng(0).integers(2000, size=(400, 2000))
    expected = np.std([average_precision_score(y[rows], s[rows]) for rows in draws])
    assert BinaryScores(SamplingDesign(y == 1), s).average_precision().estimate.se == pytest.approx(
        expected, rel=0.1
    )


def test_delong_on_200000_tied_rows_agrees_with_midranks():
    y, s = binormal(200_000, 0.4, 1)
    y, s = y == 1, s.round(3)
    ranks = stats.rankdata(s)
    placements = [(ranks[side] - stats.rankdata(s[side])) / (~side).sum() for side in (y, ~y)]
    expected = np.sqrt(sum(p.var(ddof=1) / len(p) for p in placements))
    assert BinaryScores(SamplingDesign(y), s).roc_auc.estimate.se == pytest.approx(
        expected, rel=1e-9
    )

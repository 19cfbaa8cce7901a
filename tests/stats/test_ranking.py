"""Curves, areas and counts against scikit-learn, with ties and weights."""

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn import metrics as sk

from evalreport.stats import confusion, outline, ranking
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.sampling import SamplingDesign

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@st.composite
def samples(draw):
    row = st.tuples(st.booleans(), st.integers(0, 12), st.sampled_from([0, 0.25, 1, 1, 3.5]))
    y, scores, weights = map(
        np.array, zip(*draw(st.lists(row, min_size=2, max_size=40)), strict=True)
    )
    assume(weights[y].sum() and weights[~y].sum())
    return y, scores / 12, weights.astype(float)


@given(samples())
def test_areas_and_brier_agree_with_scikit_learn(sample):
    y, scores, weights = sample
    s = ranking.sweep(y, scores, weights)
    assert ranking.roc_auc(s) == pytest.approx(sk.roc_auc_score(y, scores, sample_weight=weights))
    assert ranking.average_precision(s) == pytest.approx(
        sk.average_precision_score(y, scores, sample_weight=weights)
    )
    scored = BinaryScores(SamplingDesign(y, weights).keep(weights > 0), scores[weights > 0])
    expected = sk.brier_score_loss(y, scores, sample_weight=weights)
    assert scored.brier(scored.scores, [None])[0].value == pytest.approx(expected)
    assert scored.roc_auc.estimate.value == pytest.approx(ranking.roc_auc(s))
    assert scored.average_precision().estimate.value == pytest.approx(ranking.average_precision(s))


@given(samples())
def test_curves_agree_with_scikit_learn(sample):
    y, scores, weights = sample
    s = ranking.sweep(y, scores, weights)
    fpr, recall, _ = sk.roc_curve(y, scores, sample_weight=weights, drop_intermediate=False)
    np.testing.assert_allclose(ranking.roc_curve(s), [fpr, recall], atol=1e-12)
    precision, recall, _ = sk.precision_recall_curve(y, scores, sample_weight=weights)
    np.testing.assert_allclose(
        np.array(ranking.pr_curve(s))[:, 1:], [recall[-2::-1], precision[-2::-1]]
    )


def likelihood_ratio(y, given, **weights):
    among_negatives = sk.recall_score(~y, given, **weights)
    return sk.recall_score(y, given, **weights) / among_negatives if among_negatives else 0


REFERENCES = {
    "accuracy": sk.accuracy_score,
    "balanced_accuracy": sk.balanced_accuracy_score,
    "precision": sk.precision_score,
    "recall": sk.recall_score,
    "fpr": lambda y, flagged, **w: 1 - sk.recall_score(~y, ~flagged, **w),
    "specificity": lambda y, flagged, **w: sk.recall_score(~y, ~flagged, **w),
    "npv": lambda y, flagged, **w: sk.precision_score(~y, ~flagged, **w),
    "f1": sk.f1_score,
    "mcc": sk.matthews_corrcoef,
    "kappa": sk.cohen_kappa_score,
    "flag_rate": lambda y, flagged, sample_weight: np.average(flagged, weights=sample_weight),
    "lr_positive": lambda y, flagged, **w: likelihood_ratio(y, flagged, **w),
    "lr_negative": lambda y, flagged, **w: likelihood_ratio(y, ~flagged, **w),
}


@given(samples(), st.integers(-1, 13))
def test_every_threshold_measure_agrees_with_scikit_learn(sample, step):
    y, scores, weights = sample
    counts = ranking.sweep(y, scores, weights).confusion(step / 12)
    for name, formula in confusion.FORMULAS.items():
        expected = REFERENCES[name](y, scores >= step / 12, sample_weight=weights)
        # scikit-learn gives 0 for what is undefined.
        assert (formula(counts) or 0) == pytest.approx(expected, abs=1e-9), name


@given(samples(), st.floats(0.001, 0.999))
def test_another_prevalence_is_a_reweighting(sample, prevalence):
    y, scores, weights = sample
    s = ranking.sweep(y, scores, weights)
    moved = s.at_prevalence(prevalence)
    by_hand = weights * np.where(y, prevalence / s.positives, (1 - prevalence) / s.negatives)
    assert ranking.average_precision(moved) == pytest.approx(
        sk.average_precision_score(y, scores, sample_weight=by_hand)
    )
    assert ranking.roc_auc(moved) == pytest.approx(ranking.roc_auc(s), abs=1e-12)


def test_a_thinned_curve_keeps_its_area_and_its_steep_start():
    random = np.random.default_rng(0)
    y = random.random(200_000) < 0.01
    s = ranking.sweep(y, random.normal(size=len(y)) + 2.5 * y)
    fpr, recall = outline.thin(*ranking.roc_curve(s))
    assert len(fpr) <= 520
    assert np.trapezoid(recall, fpr) == pytest.approx(ranking.roc_auc(s), abs=5e-4)
    assert (fpr < 0.001).sum() > 30


@given(samples(), st.none() | st.floats(-2, 3).map(lambda x: round(x, 3)))
def test_a_histogram_holds_every_item_and_no_bar_straddles_the_threshold(sample, threshold):
    s = ranking.sweep(*sample)
    edges = outline.bin_edges(*outline.bulk(s), threshold)
    positives, negatives = outline.histogram(s, edges)
    assert (positives.sum(), negatives.sum()) == pytest.approx((s.positives, s.negatives))
    assert threshold is None or threshold in edges

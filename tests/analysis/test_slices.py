"""Which slices are called weaker."""

import numpy as np
import pytest
from scipy.stats import chi2_contingency
from support import evaluate, scored

from evalreport.stats import significance


@pytest.mark.parametrize("table", [[[16, 26], [2, 30]], [[3, 200], [40, 900]], [[0, 12], [9, 30]]])
def test_two_shares_agree_with_scipy(table):
    samples = [(row[0] / sum(row), sum(row)) for row in table]
    expected = chi2_contingency(table, lambda_="log-likelihood").pvalue
    assert significance.two_shares_p(*samples) == pytest.approx(expected)


def test_a_large_slice_is_not_hidden_by_being_most_of_the_whole():
    """Men get 16 false alarms in 42, and women 2 in 32."""
    scores = np.repeat([0.9, 0.1, 0.9, 0.1, 0.9, 0.9], [16, 26, 2, 30, 30, 30])
    sex = np.repeat(["m", "f", "m", "f"], [42, 32, 30, 30])
    spec = scored(np.arange(134) >= 74, {"slices": ["sex"]}, None, {"sex": sex}, s=scores)
    found = evaluate(spec)["models"]["s"]["slices"]["sex"]
    assert (found["m"]["weaker"], found["f"]["weaker"]) == (["fpr"], [])


@pytest.mark.parametrize("sizes", [(12, 12), (15, 500), (300, 300), (2000, 20)])
@pytest.mark.parametrize("rate", [0.02, 0.3])
def test_equal_slices_seldom_differ(sizes, rate):
    drawn = np.random.default_rng(0).binomial(sizes, rate, (2000, 2)) / sizes
    ps = np.array([significance.two_shares_p(*zip(row, sizes, strict=True)) for row in drawn])
    assert (ps < 0.05).mean() <= 0.05

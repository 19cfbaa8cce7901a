"""Means over many classes of a few items each. The benchmarks hold the full simulation."""

import numpy as np
import pytest
from sklearn import metrics as sk

from evalreport.analysis import comparison
from evalreport.stats import small_classes
from evalreport.stats.confusion import FORMULAS, Confusion
from evalreport.stats.confusion_stats import gradient
from evalreport.stats.sampling import SamplingDesign
from evalreport.tasks.multiclass.classifier import Picks, measure

CLASSES = 60


def drawn(rows, apart, seed):
    """All classes are alike, so a large sample of any one gives the true mean."""
    random = np.random.default_rng(seed)
    y = random.integers(CLASSES, size=rows)
    odds = np.exp(apart * (random.normal(size=(rows, CLASSES)) + apart * np.eye(CLASSES)[y]))
    return y, odds / odds.sum(axis=1, keepdims=True)


def measured(y, chances):
    picked = chances.argmax(axis=1)
    return measure(Picks(SamplingDesign(picked == y), y, picked, CLASSES, chances, None), None)


@pytest.mark.parametrize(("name", "apart", "runs"), [("average_precision", 1.5, 1), ("f1", 3, -1)])
def test_the_interval_has_room_for_a_mean_that_runs_high_or_low(name, apart, runs):
    y, chances = drawn(60_000, apart, seed=0)
    true = sk.f1_score(y, chances.argmax(axis=1), average="macro")
    if name == "average_precision":
        true = sk.average_precision_score(np.eye(CLASSES)[y].ravel(), chances.ravel())
    found = [measured(*drawn(240, apart, seed)).estimates[name] for seed in range(1, 21)]
    assert runs * (np.mean([e.value for e in found]) - true) > 0.015
    assert sum(e.low <= true <= e.high for e in found) >= 18


def test_the_jackknife_finds_the_bias_of_f1_and_none_in_a_share():
    random, true = np.random.default_rng(0), Confusion(8, 3, 4, 500)
    classes = [Confusion(*cells) for cells in random.poisson(true.cells, (20_000, 4)).tolist()]
    bias = np.mean([FORMULAS["f1"](counts) for counts in classes]) - FORMULAS["f1"](true)
    assert small_classes.mean_bias("f1", classes, 1) == pytest.approx(bias, abs=0.003)
    assert bias < -0.005 and small_classes.mean_bias("recall", classes, 1) == 0


@pytest.mark.parametrize("name", ["recall", "precision", "f1", "npv", "balanced_accuracy", "mcc"])
def test_large_classes_keep_their_plain_gradient_and_a_lone_item_gets_one(name):
    large, lone = Confusion(8e6, 3e6, 4e6, 5e7), Confusion(1, 0, 0, 50)
    found = small_classes.gradients(name, [large, lone], 1)
    assert found[0] == pytest.approx(gradient(name, large), rel=1e-4, abs=1e-15)
    assert np.isfinite(found).all() and found[1].any()


def test_the_gap_on_a_rare_class_counts_as_luck():
    y, first = drawn(240, 2.5, seed=1)
    second = first * np.random.default_rng(2).lognormal(0, 1, first.shape)
    a, b = (measured(y, chances).areas["average_precision"] for chances in (first, second))
    rare = [k for k in np.unique(y) if (y == k).sum() < 10]
    gaps = [
        np.subtract(*(sk.average_precision_score(y == k, s[:, k]) for s in (first, second)))
        for k in rare
    ]
    luck = np.linalg.norm(gaps) / len(np.unique(y))
    paired = np.linalg.norm(b.influence_terms - a.influence_terms)
    assert len(rare) == len(np.unique(y))
    assert comparison.subtract(a, b)[1] == pytest.approx(np.hypot(paired, luck))


@pytest.mark.parametrize("rows", [600, 700, 800, 900])
def test_a_faultless_model_has_a_mean_mcc_that_is_known_to_be_high(rows):
    y = np.arange(rows) % CLASSES
    found = measured(y, np.eye(CLASSES)[y]).estimates["mcc"]
    assert 0.9 < found.low < found.high == pytest.approx(1)

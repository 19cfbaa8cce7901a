"""What each measure declares, checked against what its formula does."""

import numpy as np
import pytest
from support import binormal, evaluate, scored, values

from evalreport.measures import NAMED

each_measure = pytest.mark.parametrize("measure", NAMED, ids=lambda measure: measure.name)
Y, POOR, GOOD = binormal(20_000, 0.3, 0.5, 3)


def measured(scores, **evaluation):
    return evaluate(scored(Y, evaluation, s=scores))["models"]["s"]


@each_measure
def test_a_better_model_gains_and_a_perfect_one_reaches_the_end_of_the_range(measure):
    poor, good, perfect = (
        values(measured(s, threshold=0.3))[measure.name] for s in (POOR, GOOD, Y * 1.0)
    )
    assert measure.gain(good - poor) > 0
    if measure.name in ("flag_rate", "lr_positive"):  # One has no best value, and one no end.
        assert perfect == {"flag_rate": pytest.approx(Y.mean()), "lr_positive": None}[measure.name]
        return
    assert perfect == (measure.highest if measure.better == "higher" else measure.lowest)


@each_measure
def test_it_moves_with_the_prevalence_if_it_says_so(measure):
    even, rare = (values(row)[measure.name] for row in measured(POOR)["balance"])
    assert (even != pytest.approx(rare)) == measure.moves_with_prevalence


@each_measure
def test_it_is_undefined_without_what_it_needs(measure):
    bare, cut = (
        values(measured(GOOD * 9, **keys))[measure.name] for keys in ({}, {"threshold": 4})
    )
    defined = {"scores": (True, True), "threshold": (False, True), "probabilities": (False, False)}
    assert (bare is not None, cut is not None) == defined[measure.needs]


def test_guessing_scores_the_chance_level():
    guessed = values(measured(np.random.default_rng(1).random(len(Y))))
    levels = {measure.name: measure.chance(Y.mean()) for measure in NAMED if measure.chance}
    assert {name: guessed[name] for name in levels} == pytest.approx(levels, abs=0.02)

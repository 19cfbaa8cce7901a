"""A key that would change nothing still builds, and is never ignored in silence."""

import pytest
from situations import FOUND, GOOD, Y, cats, evaluations
from support import build, scored, write

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def test_a_measure_that_the_task_lacks():
    spec = write("spec.yaml", cats(FOUND) | {"metrics": ["roc_auc", "recall"]})
    with pytest.warns(UserWarning, match=r"spec.yaml, line \d+ \(metrics\): 'roc_auc' does not"):
        assert build(spec).paths["json"].exists()
    with pytest.warns(UserWarning, match=r"evaluations.d.metrics\): 'fpr' does not apply"):
        build(cats(FOUND, {"metrics": "fpr"}))


def test_a_top_level_measure_need_apply_to_only_one_evaluation():
    assert build(evaluations() | {"metrics": ["roc_auc"]}).paths["json"].exists()


def test_examples_without_pictures():
    with pytest.warns(UserWarning, match="'examples' does not apply: 'd' has no pictures"):
        build(scored(Y, {"examples": 3}, s=GOOD))
    build(scored(Y, {"examples": 0}, s=GOOD))
    build(cats(FOUND, {"examples": 3}))

"""Words that have an opposite, each checked on data where only one of the two is true."""

import re

import pytest
from situations import FAIR, MANY, STRONG, WEAK, week, weeks
from support import prose, scored


def said(section, spec):
    return prose(spec | {"sections": section})


def test_the_model_with_the_higher_area_is_ahead():
    text = said("choice", scored(MANY, weak=WEAK, strong=STRONG))
    assert re.search(r"of strong .*? against weak 0\.\d+ [^<]*< 0.001 Ahead", text)
    assert "Behind" not in text


def test_a_model_is_given_the_worst_status_of_its_targets():
    targets = {"targets": {"recall": {"min": 0.6}, "fpr": {"max": 0.5}}}
    text = said("summary", scored(MANY, targets, fair=FAIR, strong=STRONG))
    assert re.search(r"fair ≥ 0.5 [^A-Z]* Not met .*?strong ≥ 0.5 [^A-Z]* Met", text)


@pytest.mark.parametrize(
    ("threshold", "heading"),
    [(0.9, "more misses than false alarms"), (0.01, "more false alarms than misses")],
)
def test_a_strict_threshold_misses_and_a_loose_one_raises_false_alarms(threshold, heading):
    assert heading in said("threshold", scored(MANY, {"threshold": threshold}, a=FAIR, b=STRONG))


def test_one_models_heading_counts_each_kind_of_mistake():
    spec = scored([1, 1, 1, 0, 0], s=[0.9, 0.1, 0.2, 0.8, 0.1])
    text = said("threshold", spec)
    assert "2 misses and 1 false alarm" in text
    assert "Positive 1caught 2missed Negative 1false alarm 1rightly passed" in text


@pytest.mark.parametrize(
    ("separations", "slides"), [((2.4, 2.1, 1.9), True), ((1.9, 2.1, 2.4), False)]
)
def test_only_a_fall_is_called_a_slow_slide(separations, slides):
    spec = weeks(*(week(seed, separation) for seed, separation in enumerate(separations)))
    assert ("the first period in the chart" in said("change", spec)) == slides


def test_a_fall_in_false_alarms_is_better_and_a_fall_in_the_area_is_worse():
    text = said("change", weeks(week(1, 1.5), week(2, 3)))
    assert re.search(r"False positive rate [^A-Z]* −0[^A-Z]* Better", text)
    assert "Worse" not in text


@pytest.mark.parametrize(("in_use", "word"), [(0.01, "overstates"), (0.5, "understates")])
def test_precision_in_use_follows_the_prevalence(in_use, word):
    assert word in said("use", scored(MANY, {"production": {"prevalence": in_use}}, s=FAIR))

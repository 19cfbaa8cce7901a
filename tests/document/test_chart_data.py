"""Each chart's data and labels, against scikit-learn or a count, and as matplotlib draws them."""

import numpy as np
import pytest
import snapshot
from bs4 import BeautifulSoup
from situations import FOUND, GOOD, WRONG, Y, cats, week, weeks
from sklearn import metrics as sk
from support import blocks, build, many_classes, scored

from evalreport.document import charts, drawings

AXES = {False: ("fpr", "recall"), True: ("recall", "precision")}


def only(section, spec):
    return spec | {"sections": section}


def test_the_curves_have_the_right_measure_on_each_axis():
    roc, pr = blocks(only("curves", scored(Y, s=GOOD)), charts.CurveChart)
    tn, fp, fn, tp = sk.confusion_matrix(Y, GOOD >= 0.5).ravel()
    for chart, expected in (
        (roc, (fp / (fp + tn), tp / (tp + fn))),
        (pr, (tp / (tp + fn), tp / (tp + fp))),
    ):
        labels = tuple(label.key.split(".")[1] for label in (chart.frame.across, chart.frame.up))
        assert labels == AXES[chart.frame.stepped]
        assert (chart.series[0].point.x, chart.series[0].point.y) == pytest.approx(expected)
    line = roc.series[0].line
    assert sk.auc(line.x, line.y) == pytest.approx(sk.roc_auc_score(Y, GOOD), abs=1e-4)
    line = pr.series[0].line
    area = np.diff(line.x) @ line.y[1:]
    assert area == pytest.approx(sk.average_precision_score(Y, GOOD), abs=1e-4)
    assert (roc.frame.chance, pr.frame.chance) == ((0, 1), (Y.mean(), Y.mean()))


def test_a_curve_is_drawn_with_x_across_and_y_up():
    spec = only("curves", scored([1, 0, 1, 0, 0], s=[0.9, 0.8, 0.7, 0.2, 0.1]))
    with snapshot.drawn_charts() as drawn:
        build(spec, "html")
    assert "'False positive rate (share of negatives flagged)']\n  up: ['Recall" in drawn[0]
    assert "x [0, 0, 0.33333, 0.33333, 1] y [0, 0.5, 0.5, 1, 1]" in drawn[0]
    assert "o: x [0.333333] y [1]" in drawn[0]


@pytest.mark.parametrize("direction", ["higher", "lower"])
def test_a_histogram_puts_each_class_in_its_row_and_colours_what_is_flagged(direction):
    scores = GOOD if direction == "higher" else 1 - GOOD
    spec = only("threshold", scored(Y, s=scores))
    spec["models"]["s"]["direction"] = direction
    (chart,) = blocks(spec, charts.HistogramChart)
    for (name, shares), label in zip(chart.rows, (0, 1), strict=True):
        assert name.key == ("charts.negatives", "charts.positives")[label]
        flagged = np.sum(shares, where=np.logical_not(chart.passed))
        assert flagged == pytest.approx((GOOD[label == Y] >= 0.5).mean(), abs=1e-4)
    assert (chart.right_of_it.key == "charts.flagged") == (direction == "higher")


def test_calibration_sets_the_stated_chance_across():
    (chart,) = blocks(only("appendix", scored(Y, s=GOOD**0.3)), charts.CalibrationChart)
    assert (chart.frame.across.key, chart.frame.up.key) == ("charts.stated", "charts.observed")
    ((_, bins),) = chart.series
    assert sum(b.rows * b.score for b in bins) == pytest.approx((GOOD**0.3).sum())
    assert sum(b.rows * b.observed.value for b in bins) == pytest.approx(Y.sum())


def test_the_heat_map_has_the_truth_down_the_page():
    spec, y, (scores,) = many_classes(600, 30, 1.5)
    (chart,) = blocks(only("confusion", spec), charts.HeatMap)
    assert (chart.across.key, chart.up.key) == ("charts.picked", "charts.true_class")
    assert np.array_equal(chart.counts, sk.confusion_matrix(y, scores.argmax(axis=1)))


def test_the_trend_runs_from_the_oldest_period():
    with snapshot.drawn_charts() as drawn:
        build(only("change", weeks(week(1, 3), week(2, 1))), "html")
    older, newer = map(float, drawn[0].partition("x [0, 1] y [")[2].partition("]")[0].split(","))
    assert older > 0.9 > 0.5 > newer


def test_the_dots_count_what_their_titles_say():
    spec = cats(FOUND + WRONG, {"production": {"volume": 40}})
    dots = {block.outcome: block.dots for block in blocks(spec, drawings.DotCount)}
    hits, wrong = (sum(box["score"] >= 0.5 for box in boxes) for boxes in (FOUND, WRONG))
    assert dots == {"tp": hits, "fn": 40 - hits, "fp": wrong}


def test_a_whisker_lies_on_its_scale():
    spec = only("targets", scored(Y, {"targets": {"recall": {"min": 0.3}}}, s=GOOD))
    (whisker,) = blocks(spec, drawings.Whisker)
    places = [whisker.scale.place(x) for x in (whisker.metric.low, whisker.metric.high)]
    assert 0 < whisker.scale.place(whisker.mark) < places[0] < places[1] < 1


def test_the_guides_hundred_dots_are_filled_as_their_titles_say():
    page = build(only("guide", scored(Y, s=GOOD)), "html").paths["html"].read_text()
    drawn = [
        [(path["fill"] != "#fff", path["d"].count("M")) for path in svg("path")]
        for svg in BeautifulSoup(page, "html.parser").select("svg.dots")
    ]
    assert drawn == [[(True, 10), (False, 90)], [(True, 50), (False, 50)]]

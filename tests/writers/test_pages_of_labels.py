"""What a reader sees of models that give only labels, and of very long labels."""

import re
from pathlib import Path

import polars as pl
import pytest
from situations import FAIR, IN_USE, MANY, STRONG, answered, labels_among_classes, yes_above
from support import blocks, build, case, html_text, pdf_pages

from evalreport.document.charts import Chart, CurveChart, PointChart

OF_SCORES = {
    "en": r"(?i)curve|chance|threshold|scor|probab|calibrat|\bROC\b",
    "ja": r"曲線|確率|閾値|スコア|較正|ROC",
}
OF_SAMPLING = r"be chance|four chances in five|80%の確率で判断"
OF_MEASURES = r"F1 score|would score|F1 スコア"


def two_rules():
    evaluation = IN_USE | {"baseline": "a", "targets": {"recall": {"min": 0.7}}}
    return answered(MANY, evaluation, a=yes_above(FAIR, 0.2), b=yes_above(STRONG, 0.2))


@pytest.mark.parametrize("language", OF_SCORES)
@pytest.mark.parametrize("spec", [two_rules, labels_among_classes])
def test_nothing_is_said_of_curves_or_chances(spec, language):
    report = build(spec() | {"language": language}, "html,md")
    hidden = re.findall(r'(?:alt|aria-label)="([^"]*)"', report.paths["html"].read_text())
    text = " ".join([html_text(report), *hidden, report.paths["md"].read_text(), report.conclusion])
    assert {"en": "Kappa", "ja": "カッパ係数"}[language] in text
    assert re.findall(OF_SCORES[language], re.sub(f"{OF_SAMPLING}|{OF_MEASURES}", "", text)) == []


def test_labels_are_drawn_as_a_point():
    flagged, positive = FAIR > 0.2, MANY == 1
    expected = pytest.approx((flagged[positive].mean(), positive[flagged].mean()))
    (chart,) = blocks(answered(MANY, rule=yes_above(FAIR, 0.2)), Chart)
    assert isinstance(chart, PointChart)
    assert [(across.value, up.value) for _, across, up in chart.points] == [expected]
    charts = blocks(answered(MANY, rule=yes_above(FAIR, 0.2), s=STRONG), CurveChart)
    assert {(s.style, s.line is None) for c in charts for s in c.series} == {(0, True), (1, False)}
    assert all(series.point for chart in charts for series in chart.series)


@pytest.mark.parametrize("times", [1, 3])
def test_a_long_label_wraps_in_the_matrix_and_the_table(times):
    spec = Path(case("long-label", kind="inputs"))
    label = "surface_defect_porosity_near_weld_toe"
    pl.read_csv("d.csv").with_columns(pl.col("y").replace(label, label * times)).write_csv("d.csv")
    spec.write_text(spec.read_text().replace(label, label * times))
    text = " ".join(pdf_pages(build(spec, "pdf")))
    for start, end, widest in (("Flagged Passed", "caught", 20), ("Recall Share", "0.69", 75)):
        lines = text.partition(start)[2].partition(end)[0].split()
        assert label * times in "".join(lines)
        assert max(map(len, lines)) <= widest

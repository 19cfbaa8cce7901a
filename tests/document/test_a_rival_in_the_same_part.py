"""Page one gives the other model's figure wherever the chosen one falls short."""

import polars as pl
import pytest
from support import ROOT, build, prose, ready


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "current catches {:.0%} there."), ("ja", "currentは{:.0%}です")],
)
def test_a_classifier(language, words):
    report = build(ready("quickstart", language=language))
    cut = report.results["evaluations"]["acceptance"]["models"]["current"]["threshold"]["value"]
    defects = pl.read_csv(ROOT / "samples" / "welds.csv").filter(line="C", finding="defect")
    assert words.format((defects["score_v1"] >= cut).mean()) in report.conclusion


def test_a_regression():
    homes = pl.read_csv(ROOT / "samples" / "homes.csv").filter(area="country")
    error = round((homes["current"] - homes["price"]).abs().mean(), -2)
    conclusion = build(ready("regression")).conclusion
    assert f"For current, the figure there is ${error:,.0f}." in conclusion
    assert "on area “country”" in conclusion


def test_a_lone_model_has_no_rival():
    spec = ready("quickstart")
    del spec["models"]["current"]
    conclusion = build(spec).conclusion
    assert "On line C" in conclusion and "% there" not in conclusion


def test_the_section_on_targets_says_where_one_is_missed():
    text = prose(ready("quickstart", sections=["targets"]))
    assert "but not everywhere" in text and "On line C, candidate catches only 74%" in text

"""The files themselves: what is on which page, and what they may not do."""

import base64
import io
import re

import pypdf
import pytest
from fontTools.ttLib import TTFont
from support import ROOT, binormal, build, html_text, pdf_pages, scored
from weasyprint import HTML

from evalreport.writers.pdf import OwnAssets, without_trailing_spaces

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def test_the_worked_cases_reach_the_pdf():
    text = " ".join(pdf_pages(build(ROOT / "reports" / "worked-cases.yaml", "pdf")))
    assert "balanced 100 100 0.90 0.50 0.64" in text
    assert "imbalanced 100 900 0.90 0.11 0.47" in text


def test_the_quickstart_is_marked_synthetic_on_every_page_and_its_html_stands_alone(caplog):
    report = build(ROOT / "reports" / "quickstart.yaml", "pdf,html")
    assert all("Synthetic data" in page for page in pdf_pages(report))
    assert pypdf.PdfReader(report.paths["pdf"]).outline
    assert [r for r in caplog.records if r.levelname != "INFO"] == []
    html = report.paths["html"].read_text()
    addresses = re.findall(r'(?:src=|href=|url\()"?([^")]*)', html)
    assert addresses
    assert [a for a in addresses if not a.startswith(("#", "data:"))] == []
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids))
    assert "W0001" not in html


def test_six_long_names_leave_the_summary_on_one_page():
    y, *scores = binormal(600, 0.04, 1, 1.4, 1.8, 2, 2.2, 2.6)
    names = [
        f"gradient_boosted_trees_with_engineered_features_2026_11_0{i}_final" for i in range(6)
    ]
    spec = scored(y, **dict(zip(names, scores, strict=True))) | {"title": "A long title " * 9}
    first, second, *_ = pdf_pages(build(spec, "pdf"))
    assert "KEEP IN MIND" in first
    assert "PR) curve" in first
    assert "CONTENTS" in second[:30]


def test_users_text_prints_as_typed():
    typed = ["<script>x</script>", "{{ 7*7 }}", "$5 to $10", "_base", '"a" & </style>', "不良品"]
    y, a, b = binormal(200, 0.3, 1, 2)
    spec = scored(
        [typed[5] if hit else typed[4] for hit in y],
        dataset={"positive": typed[5]},
        **{typed[2]: a, typed[3]: b},
    )
    report = build(spec | {"title": typed[0], "client": typed[1]}, "pdf,html")
    for text in (html_text(report), " ".join(pdf_pages(report))):
        assert [part for part in typed if part not in text] == []
    assert "<script>x" not in report.paths["html"].read_text()


def test_the_pdf_may_load_only_its_own_assets(tmp_path):
    (tmp_path / "private.txt").write_text("private")
    with pytest.raises(ValueError, match="protocol"):
        OwnAssets({}).fetch((tmp_path / "private.txt").as_uri())


def test_the_pages_font_holds_the_letters_that_the_styles_capitalise():
    spec = scored([0, 1, 0, 1], {"production": {"volume": 100}}, s=[0.1, 0.9, 0.6, 0.4])
    report = build(spec | {"sections": "use"}, "html")
    assert "What to expect in use" in html_text(report)
    for font in re.findall(r"data:font/woff;base64,([\w+/=]+)", report.paths["html"].read_text()):
        assert ord("X") in TTFont(io.BytesIO(base64.b64decode(font))).getBestCmap()


@pytest.mark.parametrize("ending", [" \n ", " <b>name</b> and more."])
def test_no_width_leaves_the_first_word_alone_on_its_line(ending):
    text = "Shading shows how much higher or lower the curve of" + ending
    page = "".join(f'<p style="width: {width}px">{text}</p>' for width in range(280, 520, 2))
    pdf = HTML(string=without_trailing_spaces(page)).write_pdf()
    read = "\n".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(pdf)).pages)
    assert read.count("Shading shows") == 120

import base64
import io

import pypdf
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support import build, cli, pdf_pages, png, write

from evalreport.writers.look import logo, styles

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3">\n{}</svg>'


@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("letter", (612, 792))])
def test_paper_footer_and_logo_reach_the_pages(paper, size):
    footer = '"; } <b>Confidential</b>'
    brand = {"logo": write("logo.png", png((9, 99, 9))), "accent": "teal", "footer": footer}
    report = build({"paper": paper, "brand": brand, "author": "An author"}, "pdf")
    reader = pypdf.PdfReader(report.paths["pdf"])
    assert tuple(map(round, reader.pages[0].mediabox.upper_right)) == size
    assert len(reader.pages[0].images) == 1
    assert reader.metadata.author == "An author"
    assert all(footer in page for page in pdf_pages(report))


@given(st.binary(min_size=3, max_size=3))
def test_text_is_legible_with_any_accent(channels):
    def luminance(colour):  # as WCAG 2 defines it
        parts = [c / 255 for c in bytes.fromhex(colour[1:])]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return sum(k * c for k, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    text = styles.palette("#" + channels.hex())["accent"]
    assert (luminance("#f4f6f8") + 0.05) / (luminance(text) + 0.05) >= 4.5


def test_a_logo_keeps_its_transparency_and_loses_its_bulk(tmp_path):
    Image.new("RGBA", (4000, 500), (1, 2, 3, 0)).save("logo.png")
    content = base64.b64decode(logo.as_data_url(tmp_path / "logo.png").partition(",")[2])
    image = Image.open(io.BytesIO(content))
    assert (image.size, image.getpixel((0, 0))[3]) == ((1400, 175), 0)


@pytest.mark.parametrize(
    ("line", "content", "said"),
    [
        ("logo: lgoo.svg", "", "spec.yaml, line 3 (brand.logo): lgoo.svg does not exist"),
        ("logo: spec.yaml", "", "Use a PNG, JPEG or SVG"),
        ("logo: logo.svg", SVG.format("<g>"), "logo.svg, line 2: this is not a whole SVG"),
        ("logo: logo.svg", SVG.format('<image href="spec.yaml"/>'), "line 2: the logo refers to"),
        ("logo: logo.svg", SVG.format("<style>@import 'a.css';</style>"), "refers to 'a.css'"),
        ("logo: logo.svg", "<svg/>", "xmlns"),
        ("accent: #0b6e4f", "", "line 3 (brand.accent): no value is given"),
        ("accent: 'red; } body { display: none'", "", "give a solid colour"),
        ("accent: '#00000000'", "", "give a solid colour"),
    ],
)
def test_a_bad_brand_exits_2_with_file_and_line(line, content, said):
    write("logo.svg", content)
    result = cli("validate", write("spec.yaml", f"title: T\nbrand:\n  {line}\n"))
    assert result.exit_code == 2
    assert said in result.stderr


def test_a_character_that_no_font_has_is_named():
    with pytest.warns(UserWarning, match=r"U\+1F9EA"):
        build({"title": "Trial \U0001f9ea", "sections": "summary"}, "html")

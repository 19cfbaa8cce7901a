"""The PDF as an archive: PDF/A-3a, tagged, linked and searchable, with its numbers attached."""

import base64
import shutil
import subprocess

import pypdf
import pytest
from PIL import Image
from situations import FOUND, SITUATIONS, WRONG, cats
from support import build, pdf_pages, png, write


def figures(element):
    element = element.get_object()
    if isinstance(element, list):
        return [found for kid in element for found in figures(kid)]
    if not isinstance(element, dict):
        return []
    return [element] * (element.get("/S") == "/Figure") + (
        figures(element["/K"]) if "/K" in element else []
    )


def test_the_pdf_is_tagged_linked_searchable_and_carries_its_results():
    report = build(SITUATIONS["clear winner"][0]() | {"language": "ja"}, "pdf")
    reader = pypdf.PdfReader(report.paths["pdf"])
    assert reader.attachments["results.json"] == [report.paths["json"].read_bytes()]
    assert reader.root_object["/Lang"] == "ja"
    pictures = figures(reader.root_object["/StructTreeRoot"])
    assert len(pictures) > 10
    assert all(picture.get("/Alt") for picture in pictures)
    links = {link.get_object()["/Dest"] for link in reader.pages[1]["/Annots"]}
    assert len(links) > 10
    assert links <= reader.named_destinations.keys()
    assert "評価指標の解説" in [entry.title for entry in reader.outline if isinstance(entry, dict)]
    assert "再現率（陽性のうち検出できた割合）" in pdf_pages(report)[0]  # a chart's own label


@pytest.mark.skipif(not shutil.which("verapdf"), reason="veraPDF is not installed")
def test_verapdf_passes_both_languages_with_photos_and_any_logo():
    Image.new("CMYK", (90, 30), (9, 99, 9, 0)).save("logo.jpg")
    encoded = base64.b64encode(png(99)).decode()
    picture = f'<image width="3" height="3" href="data:image/png;base64,{encoded}"/>'
    write("logo.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3">{picture}</svg>')
    for language, spec, logo in (
        ("en", cats(FOUND + WRONG), "logo.jpg"),
        ("ja", SITUATIONS["a hundred classes"][0](), "logo.svg"),
    ):
        look = {"language": language, "client": "髙﨑", "brand": {"logo": logo, "footer": "F"}}
        report = build(spec | look | {"notes": "*See* [this](https://example.com)."}, "pdf")
        report.paths["pdf"].rename(f"{language}.pdf")
    command = ["verapdf", "--flavour", "3a", "--format", "text", "-v", "en.pdf", "ja.pdf"]
    printed = subprocess.run(command, capture_output=True, text=True).stdout
    assert [line.split()[0] for line in printed.splitlines()] == ["PASS", "PASS"], printed

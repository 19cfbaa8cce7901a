"""report.html: one file that needs nothing else, and no network."""

import base64
import re

from markupsafe import Markup

from evalreport.writers import fonts
from evalreport.writers.document import Document

_CHART = re.compile(r'<img class="chart" src="(chart:(\d+))" alt="([^"]*)">')


def write(document: Document) -> bytes:
    def inline(match: re.Match[str]) -> str:
        # A browser gives SVG in an <img> none of the page's fonts. Inline, its ids must be unique.
        address, number, alt = match.groups()
        svg = re.sub(r'( id="|href="#|url\(#)', rf"\1c{number}-", document.charts[address])
        return svg.replace("<svg", f'<svg class="chart" role="img" aria-label="{alt}"', 1)

    def embedded(face: fonts.Face) -> str:
        content = fonts.as_woff(face, document.faces[face])
        return f"data:font/woff;base64,{base64.b64encode(content).decode()}"

    return document.page(Markup(_CHART.sub(inline, str(document.body))), embedded).encode()

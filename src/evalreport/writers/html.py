"""report.html: one file that needs nothing else, and no network."""

import base64

from markupsafe import Markup

from evalreport.writers.look import fonts
from evalreport.writers.manuscript import Manuscript
from evalreport.writers.markup import Renderer


def write(manuscript: Manuscript) -> bytes:
    renderer = Renderer(manuscript, _inline)
    body = renderer.body(manuscript.document.pages)
    urls = {face: _embedded(face, used) for face, used in renderer.faces(body).items()}
    return renderer.page(body, urls).encode()


def _inline(svg: str, alt: str) -> Markup:
    """A browser gives SVG in an <img> none of the page's fonts."""
    opening = Markup('<svg class="chart" role="img" aria-label="{}"').format(alt)
    return opening + Markup(svg.removeprefix("<svg"))


def _embedded(face: fonts.Face, characters: str) -> str:
    return f"data:font/woff;base64,{base64.b64encode(fonts.as_woff(face, characters)).decode()}"

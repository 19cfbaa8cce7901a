"""report.pdf, through WeasyPrint, which may load the document's own assets and nothing else."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from typing import Any

from markupsafe import Markup
from weasyprint import HTML
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from evalreport.render.document import Document

_FITS = ("", "tight", "tight small-curve", "tight no-curve")
"""Ever denser settings of the summary, tried in turn until it fits on page one."""


class OwnAssets(URLFetcher):  # type: ignore[misc]
    def __init__(self, assets: dict[str, tuple[str, bytes]]) -> None:
        super().__init__(allowed_protocols=["data"])
        self._assets = assets

    def fetch(self, url: str, headers: Any = None) -> Any:
        if url not in self._assets:
            return super().fetch(url, headers)
        kind, content = self._assets[url]
        return URLFetcherResponse(url, content, {"Content-Type": kind})


@contextmanager
def _failing_on_logged_errors() -> Iterator[None]:
    """WeasyPrint only logs a chart that it cannot draw, and would leave a hole in the page."""
    logger, errors = logging.getLogger("weasyprint"), BufferingHandler(10**6)
    errors.setLevel(logging.ERROR)
    logger.addHandler(errors)
    try:
        yield
        if errors.buffer:
            raise RuntimeError(f"The PDF would be incomplete: {errors.buffer[0].getMessage()}")
    finally:
        logger.removeHandler(errors)


def write(document: Document) -> bytes:
    assets = {address: ("image/svg+xml", svg.encode()) for address, svg in document.charts.items()}
    assets |= {f"font:{f.path.name}": ("font/sfnt", f.path.read_bytes()) for f in document.faces}
    fonts = FontConfiguration()

    def lay_out(body: Markup, fit: str) -> Any:
        page = document.page(body, lambda face: f"font:{face.path.name}", fit)
        return HTML(string=page, url_fetcher=OwnAssets(assets)).render(font_config=fonts)

    with _failing_on_logged_errors():
        summary = document.body.partition(Markup("<!-- end of page one -->"))[0]
        fit = next((fit for fit in _FITS if len(lay_out(summary, fit).pages) == 1), "runs-on")
        content: bytes = lay_out(document.body, fit).write_pdf()
    return content

"""report.pdf, through WeasyPrint, which may load the document's own assets and nothing else."""

import datetime
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from typing import Any

from markupsafe import Markup
from weasyprint import HTML, Attachment
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from evalreport.errors import InputError, Problem, quote
from evalreport.writers.document import Document
from evalreport.writers.sources import Sources

_FITS = ("", "tight", "tight small-curve", "tight no-curve")
"""Ever denser settings of the summary, tried in turn until it fits on page one."""
_SPACE_AT_THE_END = re.compile(r"[ \n]+(?=</(?:p|li|figcaption|div|t[dh]|h[123])>)")
_SPACE_BEFORE_A_TAG = re.compile(r"(?<=[^> \n])[ \n]+(?=<(?:span|b|strong|em|a|code)\b)")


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
def _failing_on_logged_errors(sources: Sources) -> Iterator[None]:
    """WeasyPrint only logs a picture that it cannot draw, and would leave a hole in the page."""
    logger, log = logging.getLogger("weasyprint"), BufferingHandler(10**6)
    logger.addHandler(log)
    try:
        with sources.blaming():
            yield
            for record in log.buffer:
                if record.levelno >= logging.ERROR or "Relative URI" in record.getMessage():
                    raise _incomplete(record, sources)
    finally:
        logger.removeHandler(log)


def _incomplete(record: logging.LogRecord, sources: Sources) -> Exception:
    for address in re.findall(r"[^\s'\"()]*\w[./][^\s'\"()]*[\w/]", record.getMessage()):
        if place := sources.place_of(address):
            cause = f"this refers to {quote(address)}, and a report loads no other file or address."
            return InputError(Problem(cause, "Embed it as a data: URL, with alt text.", place))
    return RuntimeError(f"The PDF would be incomplete: {record.getMessage()[:300]}")


def _unsmoothed(_: Any, pdf: Any) -> None:
    """PDF/A forbids asking the viewer to smooth a picture. CSS cannot say so inside an SVG."""
    for part in pdf.objects:
        if "Interpolate" in getattr(part, "extra", ()):
            part.extra["Interpolate"] = "false"


def without_trailing_spaces(markup: str) -> Markup:
    """Where text fits a line but its trailing space does not, WeasyPrint breaks after one word."""
    return Markup(_SPACE_BEFORE_A_TAG.sub("<span> </span>", _SPACE_AT_THE_END.sub("", markup)))


def write(document: Document, results: bytes, time: datetime.datetime) -> bytes:
    assets = {address: ("image/svg+xml", svg.encode()) for address, svg in document.charts.items()}
    assets |= {f"font:{f.path.name}": ("font/sfnt", f.path.read_bytes()) for f in document.faces}
    fonts, options = FontConfiguration(), {"pdf_variant": "pdf/a-3a"}

    def lay_out(body: Markup, fit: str) -> Any:
        page = document.page(
            without_trailing_spaces(body), lambda face: f"font:{face.path.name}", fit
        )
        return HTML(string=page, url_fetcher=OwnAssets(assets)).render(font_config=fonts, **options)

    def fitting() -> Iterator[str]:
        """A long note runs on to page two rather than push the curve off page one."""
        page_one = document.body.partition(Markup("<!-- end of page one -->"))
        findings, has_note, _ = page_one[0].partition(Markup("<!-- the author's note -->"))
        if not page_one[1]:
            return
        for fit in _FITS[: -1 if has_note else None]:
            if len(lay_out(page_one[0], fit).pages) == 1:
                yield fit
        for fit in _FITS if has_note else ():
            if len(lay_out(findings, fit).pages) == 1:
                yield f"{fit} runs-on"

    attachment = Attachment(
        string=results, name="results.json", created=time, modified=time, relationship="Data"
    )
    with _failing_on_logged_errors(document.templates.sources):
        laid_out = lay_out(document.body, next(fitting(), "runs-on"))
        content: bytes = laid_out.write_pdf(
            attachments=[attachment], finisher=_unsmoothed, **options
        )
    return content

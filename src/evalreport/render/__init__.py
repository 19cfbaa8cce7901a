"""Results in, HTML and PDF out. Nothing here computes a statistic, and no sentence lives here.

matplotlib and WeasyPrint take seconds to import, so they load only for a format that needs them.
"""

from collections.abc import Iterable, Mapping

from evalreport.errors import InputError, Problem, quote, suggest
from evalreport.render import markdown, view
from evalreport.render.templates import Templates
from evalreport.results.gallery import AnyGallery
from evalreport.results.shape import Results
from evalreport.spec.load import Plan

FILE_NAMES = {"pdf": "report.pdf", "html": "report.html", "md": "report.md", "json": "results.json"}


def choose_formats(asked: str | Iterable[str]) -> list[str]:
    """The formats to write. A missing Pango shows here, before any model has run."""
    names = {
        name.strip().lower() for name in (asked.split(",") if isinstance(asked, str) else asked)
    }
    for name in sorted(names - {"", *FILE_NAMES}):
        remedy = suggest(name, list(FILE_NAMES), "formats")
        raise InputError(Problem(f"this version has no format {quote(name)}.", remedy, "--format"))
    if "pdf" in names:
        from evalreport.render import pango

        pango.require()
    return [name for name in FILE_NAMES if name in names or name == "json"]


def has_pages(formats: list[str]) -> bool:
    return "pdf" in formats or "html" in formats


def render(
    formats: list[str], plan: Plan, results: Results, galleries: Mapping[str, AnyGallery | None]
) -> dict[str, bytes]:
    contents = {"json": (results.model_dump_json(indent=2) + "\n").encode()}
    if "md" in formats:
        contents["md"] = markdown.write(Templates(plan.spec.language), view.of(plan, results, {}))
    if not has_pages(formats):
        return contents
    from evalreport.render.document import compose

    document = compose(Templates(plan.spec.language), view.of(plan, results, galleries))
    if "html" in formats:
        from evalreport.render import html

        contents["html"] = html.write(document)
    if "pdf" in formats:
        from evalreport.render import pdf

        contents["pdf"] = pdf.write(document)
    return contents


def conclusion(plan: Plan, results: Results) -> str:
    return Templates(plan.spec.language).plain("conclusion.txt.j2", view.of(plan, results, {}))

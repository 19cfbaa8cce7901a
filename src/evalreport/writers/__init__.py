"""Results in, HTML and PDF out. Nothing here computes a statistic, and no sentence lives here.

matplotlib and WeasyPrint take seconds to import, so they load only for a format that needs them.
"""

from collections.abc import Iterable, Mapping

from evalreport.errors import InputError, Problem, quote, suggest
from evalreport.results.gallery import AnyGallery
from evalreport.results.run import Results
from evalreport.spec.load import Plan
from evalreport.writers import logo, markdown, view
from evalreport.writers.templates import Templates

FILE_NAMES = {"pdf": "report.pdf", "html": "report.html", "md": "report.md", "json": "results.json"}


class Renderer:
    """Made before any model runs, so that a bad logo or template, or no Pango, costs no hours."""

    def __init__(self, plan: Plan, formats: str | Iterable[str]) -> None:
        self.formats = _chosen(formats)
        self.has_pages = "pdf" in self.formats or "html" in self.formats
        self._plan = plan
        with plan.origins.under():
            self._templates = Templates(plan.spec.language, plan.spec.templates)
        with plan.origins.under("brand"):
            self._logo = plan.spec.brand.logo and logo.as_data_url(plan.spec.brand.logo)
        if "pdf" in self.formats:
            from evalreport.writers import pango

            pango.require()

    def render(
        self, results: Results, galleries: Mapping[str, AnyGallery | None]
    ) -> tuple[dict[str, bytes], str]:
        """Each format's content, and the conclusion as plain text."""
        context = view.of(self._plan, results, galleries) | {"logo": self._logo}
        contents = {"json": (results.model_dump_json(indent=2) + "\n").encode()}
        if "md" in self.formats:
            contents["md"] = markdown.write(self._templates, context)
        conclusion = self._templates.plain("conclusion.txt.j2", context)
        if not self.has_pages:
            return contents, conclusion
        from evalreport.writers.document import compose

        document = compose(self._templates, context)
        if "html" in self.formats:
            from evalreport.writers import html

            contents["html"] = html.write(document)
        if "pdf" in self.formats:
            from evalreport.writers import pdf

            contents["pdf"] = pdf.write(document, contents["json"], self._plan.time)
        return contents, conclusion


def _chosen(asked: str | Iterable[str]) -> list[str]:
    names = {
        name.strip().lower() for name in (asked.split(",") if isinstance(asked, str) else asked)
    }
    for name in sorted(names - {"", *FILE_NAMES}):
        remedy = suggest(name, list(FILE_NAMES), "formats")
        raise InputError(Problem(f"there is no format {quote(name)}.", remedy, "--format"))
    return [name for name in FILE_NAMES if name in names or name == "json"]

"""One pass through the templates, whose markup both the HTML page and the PDF are made from."""

import html
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from evalreport.writers import fonts, japanese
from evalreport.writers.charts import CHARTS, canvas
from evalreport.writers.templates import Templates
from evalreport.writers.view import Plain

_ADDED_LATER = "0123456789.,%/·•–−≥≤\xa0"
"""By the style sheets and the sliders."""


@dataclass(frozen=True)
class Document:
    templates: Templates
    context: Plain
    body: Markup
    """Charts stand in it as <img> tags whose addresses are the keys of `charts`."""
    charts: dict[str, str]
    faces: dict[fonts.Face, str]

    def page(
        self, body: Markup, font_url: Callable[[fonts.Face], str], fit: str | None = None
    ) -> str:
        """`fit` is how densely the PDF sets its summary; the HTML page has none."""
        faces = [
            {"family": f.family, "weight": f.weight, "style": f.style, "url": font_url(f)}
            for f in self.faces
        ]
        return self.templates.markup(
            "page.html.j2", {**self.context, "body": body, "faces": faces, "fit": fit}
        )


def compose(templates: Templates, context: Plain) -> Document:
    charts: dict[str, str] = {}

    def chart(name: str, alt: Markup, *args: Any, **options: Any) -> Markup:
        address = f"chart:{len(charts)}"
        charts[address] = canvas.draw(templates, CHARTS[name], *args, **options)
        return Markup('<img class="chart" src="{}" alt="{}">').format(address, alt.striptags())

    # Headings enter themselves in `outline` as they are written; the contents list reads it last.
    unplaced: list[str] = []
    templates.environment.globals |= {**context, "chart": chart, "outline": []}
    with canvas.house_style():
        body = templates.markup("document.html.j2", {"unplaced": unplaced})
    for name in dict.fromkeys(unplaced):
        message = f"The note on {name!r} is not printed, as that section has nothing to say."
        warnings.warn(message, stacklevel=1)
    if templates.language == "ja":
        body = Markup(japanese.in_phrases(str(body)))
    text = html.unescape(body + Markup("".join(charts.values()))) + _ADDED_LATER
    return Document(templates, context, body, charts, fonts.faces_for(text, "<em>" in body))

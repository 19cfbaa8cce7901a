"""Blocks as HTML, through a template for each kind. The page and the PDF are both made of it."""

import base64
import html
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from markupsafe import Markup

from evalreport.document.blocks import (
    Block,
    Blocks,
    Chapter,
    Contents,
    Group,
    Heading,
    Part,
)
from evalreport.document.charts import Chart
from evalreport.document.text import Text
from evalreport.writers import charts
from evalreport.writers.look import fonts, styles
from evalreport.writers.manuscript import Manuscript
from evalreport.writers.templates.sources import file_of_part
from evalreport.writers.text import japanese

_ADDED_LATER = "0123456789.,%/·•–−×≥≤\xa0"
"""By the style sheets and the sliders."""
_LONG_NUMBER = re.compile(r"\d\d,\d{3},\d{3}")


@dataclass(frozen=True)
class Entry:
    """A line of the contents."""

    id: str
    text: str
    is_chapter: bool
    needs_script: bool


class Renderer:
    """Renders blocks for one medium. `embed` turns a chart's SVG and description into a tag."""

    def __init__(self, manuscript: Manuscript, embed: Callable[[str, str], Markup]) -> None:
        self._manuscript, self._embed = manuscript, embed
        self._wording, self._templates = manuscript.wording, manuscript.templates
        self._outline: list[Entry] = []
        self._context: dict[str, object] = {
            **vars(manuscript.document.about),
            "colours": styles.palette(manuscript.accent),
            "logo": manuscript.logo,
            "t": self._wording,
            "show": self._show,
            "phrased": self._phrased,
            "plain": self._wording.plain,
            "note": self._note,
            "enter": self._enter,
            "entries": self._entries,
            "in_order": self._in_order,
            "model_style": styles.model_style,
            "printed_width": fonts.printed_width,
            "has_long_numbers": _LONG_NUMBER.search,
            "base64": lambda content: base64.b64encode(content).decode(),
            "new_id": lambda: f"control-{len(self._outline)}",
            "word_space": "" if self._templates.language == "ja" else " ",
        }

    def body(self, blocks: Blocks) -> Markup:
        # Headings enter the outline as they are rendered, so the contents are rendered last.
        self._outline.clear()
        order = sorted(range(len(blocks)), key=lambda index: _holds_contents(blocks[index]))
        rendered = {index: self._show(blocks[index]) for index in order}
        return Markup("\n").join(rendered[index] for index in range(len(blocks)))

    def faces(self, body: Markup) -> dict[fonts.Face, str]:
        """The typefaces that the page needs, each with its characters."""
        text = html.unescape(str(body) + "".join(self._manuscript.drawn.values()))
        return fonts.faces_for(text + _ADDED_LATER, italic="<em>" in body)

    def page(self, body: Markup, urls: dict[fonts.Face, str], fit: str | None = None) -> str:
        """`fit` is how densely the PDF sets its summary; the HTML page has none."""
        faces = [{**vars(face), "path": None, "url": url} for face, url in urls.items()]
        title = self._wording.plain(self._manuscript.document.title)
        own = {"body": Markup("<main>\n{}\n</main>").format(body), "faces": faces, "fit": fit}
        return self._templates.render("page.html.j2", {**self._context, **own, "name": title})

    def _show(self, content: Text | Block | Sequence[Block] | None) -> Markup:
        if content is None:
            return Markup()
        if isinstance(content, Text):
            return self._typeset(self._wording.markup(content))
        if isinstance(content, Part):
            return self._part(content)
        if isinstance(content, Chart):
            return self._chart(content)
        if isinstance(content, Block):
            name = re.sub(r"(?<=.)(?=[A-Z])", "_", type(content).__name__).lower()
            context = {**self._context, "block": content}
            return self._templates.render(f"blocks/{name}.html.j2", context).strip()
        return Markup("\n").join(map(self._show, content))

    def _phrased(self, content: Text | Block) -> Markup:
        """For short lines, which Japanese breaks only between phrases."""
        if isinstance(content, Block) or self._templates.language != "ja":
            return self._show(content)
        return self._typeset(japanese.in_phrases(self._wording.markup(content)))

    def _typeset(self, markup: str) -> Markup:
        return Markup(japanese.joined(markup) if self._templates.language == "ja" else markup)

    def _note(self, markdown: str) -> Markup:
        return self._typeset(self._manuscript.note(markdown))

    def _chart(self, chart: Chart) -> Markup:
        drawn = self._manuscript.drawn
        if id(chart) not in drawn:
            drawn[id(chart)] = charts.draw(
                chart, self._wording, self._templates.numbers, len(drawn)
            )
        return self._embed(drawn[id(chart)], self._wording.plain(chart.alt))

    def _in_order(self, entries: Sequence[tuple[Text, Text]]) -> Sequence[tuple[Text, Text]]:
        """Japanese terms have no order that their characters alone would give."""
        if self._templates.language == "ja":
            return entries
        return sorted(entries, key=lambda entry: self._wording.plain(entry[0]).lower()[:-1])

    def _enter(self, block: Chapter | Heading) -> str:
        """Adds a heading to the contents, and returns its id."""
        needs_script = isinstance(block, Heading) and block.needs_script
        text, is_chapter = self._wording.plain(block.text), isinstance(block, Chapter)
        self._outline.append(Entry(f"part-{len(self._outline)}", text, is_chapter, needs_script))
        return self._outline[-1].id

    def _entries(self) -> Iterator[Entry]:
        """Without the chapters that have no heading under them."""
        for entry, following in zip(self._outline, [*self._outline[1:], None], strict=False):
            if not entry.is_chapter or (following and not following.is_chapter):
                yield entry

    def _part(self, part: Part) -> Markup:
        """Through the user's template of its name, if there is one."""
        name, entered = file_of_part(part.name), len(self._outline)
        if name not in self._templates.sources.own:
            return self._show(part.blocks)
        about = {"e": part.e} if part.e else {}
        context = {**self._context, **about, "t": self._wording.about(**about)}
        context["part"] = partial(self._included, part)
        # An imported template, such as parts/headings.html.j2, sees only the shared names.
        self._templates.share(
            new_chapter=lambda *given: self._show(Chapter(*given)),
            new_heading=lambda *given: self._show(Heading(*given)),
        )

        def render(template: str) -> Markup:
            del self._outline[entered:]  # Those of an attempt that failed.
            return self._wording.tidied(self._templates.render_exactly(template, context))

        return self._templates.or_built_in(name, render)

    def _included(self, within: Part, name: str) -> Markup:
        """What `builtin/sections/<name>.html.j2` stands for in a user's template."""
        for part in _parts([within, *self._manuscript.document.pages]):
            if part.name == name and part.e in (within.e, None):
                return self._show(part.blocks)
        message = f"A template includes the section {name!r}, which is not in this report."
        warnings.warn(message, stacklevel=1)
        return Markup()


def _parts(blocks: Blocks) -> Iterator[Part]:
    for block in blocks:
        if isinstance(block, Part):
            yield block
        if isinstance(block, Part | Group):
            yield from _parts(block.blocks)


def _holds_contents(block: Block) -> bool:
    return isinstance(block, Part) and any(isinstance(inner, Contents) for inner in block.blocks)

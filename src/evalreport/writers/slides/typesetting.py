"""Text in a slide's shapes, and the room that it needs. PowerPoint fits text only as one types."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE
from pptx.oxml.xmlchemy import OxmlElement
from pptx.util import Length, Mm, Pt

from evalreport.document.text import Text
from evalreport.writers.look import styles
from evalreport.writers.manuscript import Manuscript
from evalreport.writers.text import widths
from evalreport.writers.text.runs import Run

_SPACE_BEFORE, _INDENT = 0.35, 1.1
"""In ems."""
_UNKNOWN_FONT = 1.15
"""The sender's typeface may be this much wider than the one that is measured."""
_CHANGE_OF_SCRIPT = re.compile(
    r"(?<=[!-\u2e7f])(?=[\u2e80-\uffef])|(?<=[\u2e80-\uffef])(?=[!-\u2e7f])"
)
_GAP = "t"
"""LibreOffice leaves a gap of about this width between Japanese and Latin text."""
_LANGUAGES = {"en": "en-GB", "ja": "ja-JP"}


@dataclass(frozen=True)
class Area:
    """A rectangle on a slide, in millimetres."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def of(cls, shape: Any) -> "Area":
        return cls(*(Length(n or 0).mm for n in (shape.left, shape.top, shape.width, shape.height)))

    def in_emu(self) -> tuple[Length, Length, Length, Length]:
        return Mm(self.left), Mm(self.top), Mm(self.width), Mm(self.height)

    def under(self, height: float) -> "Area":
        return replace(self, top=self.top + height, height=self.height - height)

    def less(self, height: float) -> "Area":
        return replace(self, height=self.height - height)


@dataclass(frozen=True)
class Line:
    """A paragraph on a slide."""

    text: Text
    role: Literal["plain", "title", "bullet", "heading", "footnote", "warning"] = "plain"


class Typesetter:
    """Sets text in the theme's fonts. On the sender's template it also keeps to its colours."""

    def __init__(self, manuscript: Manuscript) -> None:
        self._manuscript, self._language = manuscript, manuscript.document.about.language
        self._is_senders = manuscript.brand.powerpoint_template is not None
        self._slack = _UNKNOWN_FONT if self._is_senders else 1.02
        self._leading = 1.45 if self._language == "ja" else 1.25
        self._worded: dict[int, tuple[Text, list[Run]]] = {}

    def runs(self, text: Text) -> list[Run]:
        """Kept, as each text is measured at many sizes."""
        if id(text) not in self._worded:
            runs = self._manuscript.runs(text)
            spaced = [replace(r, text=f" | {r.text}") if "badge" in r.kinds else r for r in runs]
            self._worded[id(text)] = text, spaced
        return self._worded[id(text)][1]

    def plain(self, text: Text) -> str:
        return "".join(run.text for run in self.runs(text))

    def width(self, text: str, size: float) -> float:
        return widths.width(_CHANGE_OF_SCRIPT.sub(_GAP, text), size) * self._slack

    def wrapped_height(self, text: str, size: float, width: float) -> float:
        lines, room = _CHANGE_OF_SCRIPT.sub(_GAP, text).split("\n"), width / self._slack
        count = sum(len(list(widths.lines(line, size, room))) for line in lines)
        return count * size * self._leading * widths.MM_PER_POINT

    def height(self, lines: Sequence[Line], size: int, width: float) -> float:
        em = size * widths.MM_PER_POINT
        return sum(
            self.wrapped_height(plain, size, width - em * _INDENT * (line.role == "bullet"))
            + em * _SPACE_BEFORE
            for line in lines
            if (plain := self.plain(line.text))
        )

    def fit(self, shape: Any, lines: Sequence[Line], sizes: Sequence[int]) -> None:
        """Fills a placeholder where the layout put it, at the first size that fits."""
        area = Area.of(shape)
        fitting = (s for s in sizes if self.height(lines, s, area.width - 6) <= area.height)
        self._paragraphs(shape.text_frame, lines, next(fitting, sizes[-1]))

    def fill(self, shape: Any, lines: Sequence[Line], size: int) -> None:
        frame = shape.text_frame
        frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
        frame.vertical_anchor = MSO_ANCHOR.TOP
        self._paragraphs(frame, lines, size)

    def box(self, page: Any, area: Area, lines: Sequence[Line], size: int) -> None:
        if any(self.plain(line.text) for line in lines):
            self.fill(page.shapes.add_textbox(*area.in_emu()), lines, size)

    def notes(self, page: Any, lines: Sequence[Line]) -> None:
        if lines:
            said = dict.fromkeys(self.plain(line.text) for line in lines)
            page.notes_slide.notes_text_frame.text = "\n".join(said)

    def _paragraphs(self, frame: Any, lines: Sequence[Line], size: int) -> None:
        frame.word_wrap, frame.auto_size = True, MSO_AUTO_SIZE.NONE
        for number, line in enumerate(line for line in lines if self.plain(line.text)):
            paragraph = frame.add_paragraph() if number else frame.paragraphs[0]
            paragraph.line_spacing, paragraph.space_after = 1.0, Pt(0)
            paragraph.space_before = Pt(size * _SPACE_BEFORE if number else 0)
            _set_bullet(paragraph, Pt(size * _INDENT) if line.role == "bullet" else 0)
            for run in self.runs(line.text):
                look = replace(run, bold=run.bold or line.role == "heading")
                if line.role == "footnote":
                    look = replace(look, colour=styles.MUTED)
                self.add_run(paragraph, look, size, line.role)

    def add_run(self, paragraph: Any, run: Run, size: float, role: str = "plain") -> None:
        is_warning = role == "warning"
        for number, text in enumerate(run.text.split("\n")):
            if number:
                paragraph._p.add_br().get_or_add_rPr().set("sz", str(round(size * 100)))
            added = paragraph.add_run()
            added.text, font = text, added.font
            font.size, font.bold, font.italic = Pt(size), run.bold or None, run.italic or None
            font._rPr.set("lang", _LANGUAGES[self._language])
            if run.colour and (is_warning or not self._is_senders):
                font.color.rgb = RGBColor(*bytes.fromhex(run.colour[1:]))  # type: ignore[no-untyped-call]
            if is_warning:  # It must show on a dark background too.
                font._rPr.append(element("a:highlight", element("a:srgbClr", val="FFFFFF")))


def element(tag: str, *children: Any, **attributes: str) -> Any:
    """For what python-pptx has no setting."""
    made = OxmlElement(tag)
    made.attrib.update(attributes)
    made.extend(children)
    return made


def _set_bullet(paragraph: Any, indent: int) -> None:
    properties = paragraph._p.get_or_add_pPr()
    properties.set("marL", str(indent))
    properties.set("indent", str(-indent))
    if indent:
        properties.append(element("a:buFont", typeface="Arial"))
    properties.append(element("a:buChar", char="•") if indent else element("a:buNone"))

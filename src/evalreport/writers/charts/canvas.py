"""A figure measured in millimetres, in the house style, saved as SVG."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager

from evalreport.writers import fonts, styles
from evalreport.writers.templates import Templates

_MM = 1 / 25.4
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "evalreport",
    "text.parse_math": False,
    "font.family": [fonts.FAMILY, fonts.CJK_FAMILY],
    "font.size": 8,
    "text.color": styles.MUTED,
    "axes.edgecolor": styles.PASSED,
    "axes.labelcolor": styles.INK,
    "axes.labelpad": 3,
    "axes.linewidth": 0.6,
    "axes.axisbelow": True,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "grid.color": styles.GRID,
    "grid.linewidth": 0.5,
    **{f"{axis}tick.color": styles.MUTED for axis in "xy"},
    **{f"{axis}tick.major.size": 0 for axis in "xy"},
    **{f"{axis}tick.major.pad": 3.5 for axis in "xy"},
}


class Canvas:
    def __init__(self, templates: Templates) -> None:
        self.figure = Figure()
        self.numbers = templates.numbers
        self._wording = templates.wording

    def say(self, key: str, /, **values: Any) -> str:
        return self._wording(key, **values).striptags()

    def size(self, width: float, height: float) -> None:
        self.figure.set_size_inches(width * _MM, height * _MM)

    def axes(self, left: float, bottom: float, width: float, height: float) -> Axes:
        """Fixed margins draw in half the time of an automatic layout."""
        across, up = self.figure.get_size_inches() / _MM
        return self.figure.add_axes((left / across, bottom / up, width / across, height / up))


@contextmanager
def house_style() -> Iterator[None]:
    """matplotlib's settings and its list of fonts are global, so both are put back."""
    known = list(fontManager.ttflist)
    try:
        for face in (fonts.LATIN[0], fonts.CJK[0]):
            fontManager.addfont(face.path)
        with matplotlib.style.context(["default", _STYLE]):
            yield
    finally:
        fontManager.ttflist[:] = known


def draw(templates: Templates, chart: Callable[..., None], *args: Any, **options: Any) -> str:
    """Call inside `house_style`."""
    canvas = Canvas(templates)
    chart(canvas, *args, **options)
    buffer = io.StringIO()
    no_metadata = dict.fromkeys(("Date", "Creator", "Format", "Type"))
    canvas.figure.savefig(buffer, format="svg", transparent=True, metadata=no_metadata)
    svg = buffer.getvalue()
    svg = re.sub(r"(?<=\.\d\d)\d{4}\b", "", svg[svg.index("<svg") :])
    svg = _ungrouped(svg)
    # WeasyPrint takes the space in 'A', 'B' for part of the second font's name.
    return re.sub(r"\s+", " ", svg).replace("', '", "','")


def _ungrouped(svg: str) -> str:
    """Most elements are groups that only have a name, and WeasyPrint styles and draws each."""
    dropped: list[bool] = []

    def kept(tag: re.Match[str]) -> str:
        if tag[0] == "</g>":
            return "" if dropped.pop() else tag[0]
        only_named = bool(re.fullmatch(r'<g id="[^"]*"/?>', tag[0]))
        if not tag[0].endswith("/>"):
            dropped.append(only_named)
        return "" if only_named else tag[0]

    return re.sub(r"<g\b[^>]*>|</g>", kept, svg)

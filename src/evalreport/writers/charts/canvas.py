"""A figure measured in millimetres, in the house style, saved as SVG."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from xml.dom import minidom

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager

from evalreport.writers.look import fonts, styles
from evalreport.writers.text.numbers import Numbers
from evalreport.writers.text.wording import Wording

_MM = 1 / 25.4
_STYLE = {
    "svg.fonttype": "none",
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
    """An empty figure, and the means to label it."""

    def __init__(self, wording: Wording, numbers: Numbers) -> None:
        self.figure = Figure(frameon=False)
        self.numbers = numbers
        self.say = wording.plain

    def size(self, width: float, height: float) -> None:
        self.figure.set_size_inches(width * _MM, height * _MM)

    def axes(self, left: float, bottom: float, width: float, height: float) -> Axes:
        """Fixed margins draw in half the time of an automatic layout."""
        across, up = self.figure.get_size_inches() / _MM
        axes = self.figure.add_axes((left / across, bottom / up, width / across, height / up))
        axes.patch.set_visible(False)
        return axes

    def as_svg(self) -> str:
        buffer, no_metadata = io.BytesIO(), dict.fromkeys(("Date", "Creator", "Format", "Type"))
        self.figure.savefig(buffer, format="svg", transparent=True, metadata=no_metadata)
        root = minidom.parseString(buffer.getvalue()).documentElement
        assert root is not None
        # matplotlib wraps each mark in a group, whose only attribute is an id that every chart has.
        # A page's ids must be unique, and such groups are most of the nodes that the PDF must draw.
        for group in root.getElementsByTagName("g"):
            if group.hasAttribute("id"):
                group.removeAttribute("id")
            if not group.hasAttributes() and isinstance(
                parent := group.parentNode, minidom.Element
            ):
                for child in list(group.childNodes):
                    parent.insertBefore(child, group)
                parent.removeChild(group)
        # WeasyPrint takes the space in 'A', 'B' for part of the second font's name.
        return " ".join(root.toxml().split()).replace("', '", "','")


@contextmanager
def house_style(index: int) -> Iterator[None]:
    """matplotlib's settings and its list of fonts are global, so both are put back."""
    known = list(fontManager.ttflist)
    try:
        for face in (fonts.LATIN[0], fonts.CJK[0]):
            fontManager.addfont(face.path)
        with matplotlib.style.context(["default", _STYLE, {"svg.hashsalt": f"chart {index}"}]):
            yield
    finally:
        fontManager.ttflist[:] = known

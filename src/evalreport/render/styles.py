"""Colours, and the colour, dash and marker that each model keeps throughout a document."""

from typing import Any

INK = "#1b1f24"
MUTED = "#59636e"
RULE = "#d5dae0"
GRID = "#e9ecef"
ACCENT = "#17507e"
ALERT = "#a3410b"
PASSED = "#aab2bb"

# Okabe and Ito's colour-blind-safe set, less the yellow that is too pale for a line.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#b8609a", "#c78500", "#3d9fd6", "#333333")
# Dashes and markers carry the same information for a grey print. Dots are kept for chance.
_DASHES: tuple[list[float], ...] = (
    [],
    [4, 1.6],
    [6, 1.5, 1.2, 1.5],
    [2, 1.2],
    [9, 2],
    [4, 1.2, 1, 1.2, 1, 1.2],
)
_MARKERS = ("o", "s", "^", "D", "v")


def model_style(index: int) -> dict[str, Any]:
    """The three lists have lengths with no common factor, so a style repeats only after 210."""
    return {
        "colour": _COLOURS[index % len(_COLOURS)],
        "dashes": _DASHES[index % len(_DASHES)],
        "marker": _MARKERS[index % len(_MARKERS)],
    }

"""A report as lines of text that a reviewer can read in a diff, and the files that keep them."""

import difflib
import math
import os
import re
from contextlib import contextmanager
from unittest import mock

import numpy as np
from bs4 import BeautifulSoup, NavigableString
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.text import Text
from support import ROOT

from evalreport.measures import ON_REQUEST

FOLDER = ROOT / "tests" / "snapshots"
NUMBER = re.compile(r"(-?\d+(?:\.\d+)?(?:e[-+]\d+)?)")
GRID = "#e9ecef"
LINES = {"p", "div", "li", "tr", "figcaption", "figure", "section", "table", "label", "option"}
HEADINGS = {"h1": "# ", "h2": "## ", "h3": "### "}
MARKS = {"chosen", "weaker", "wrong", "met", "missed", "shade-1", "shade-2", "shade-3"}
"""Classes whose colour tells the reader something."""
ON_NO_PAGE = {"gains", "decision_curve", *(measure.name for measure in ON_REQUEST)}
"""Results that a report shows only if asked to. Other tests check them against references."""


def check(name, text, tolerance=0.0):
    """`tolerance` is for unrounded numbers, whose last digits depend on the processor."""
    path = FOLDER / name
    text = re.sub(r"[0-9a-f]{64}", "<hash>", text).rstrip() + "\n"
    kept = path.read_text() if path.exists() else ""
    if _alike(kept, text, tolerance):
        return
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return
    lines = difflib.unified_diff(kept.splitlines(), text.splitlines(), n=1, lineterm="")
    difference = "\n".join(list(lines)[2:60])
    raise AssertionError(f"{name} differs. If that is meant, set UPDATE_SNAPSHOTS=1.\n{difference}")


def _alike(kept, text, tolerance):
    if kept == text or not tolerance:
        return kept == text
    old, new = NUMBER.split(kept), NUMBER.split(text)
    return old[::2] == new[::2] and all(
        math.isclose(float(a), float(b), rel_tol=tolerance, abs_tol=1e-9)
        for a, b in zip(old[1::2], new[1::2], strict=True)
    )


def page(html):
    """One line for each paragraph or table row. A picture stands as its description."""
    text = _visible(BeautifulSoup(html, "html.parser").main)
    text = re.sub(r"(evalreport|Python|NumPy) \d+\.\d+\.\d+", r"\1 <version>", text)
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\n"))))


def _visible(node):
    if isinstance(node, NavigableString):
        return node.replace("\n", " ") if type(node) is NavigableString else ""
    classes = node.get("class", [])
    if node.name == "img":
        return f"\n[{node['alt']}]\n"
    if node.name == "svg":
        described = node.get("aria-label") or node.title.get_text()
        hidden = node.get("aria-hidden") or node.parent.get("aria-hidden")
        return "" if hidden else f"\n[{described}]\n"
    inner = "".join(map(_visible, node.children))
    inner += "".join(f" {{{mark}}}" for mark in classes if mark in MARKS)
    if node.name in ("td", "th"):
        return " " + inner.replace("\n", " ") + " |"
    if node.name in HEADINGS:
        return f"\n{HEADINGS[node.name]}{inner}\n"
    if node.name in LINES:
        return f"\n{inner}\n"
    apart = node.name in ("br", "small", "strong") or "badge" in classes
    return f" {inner} " if apart or (node.name, node.parent.name) == ("b", "td") else inner


def results(value, depth=0):
    """Indented keys, with each metric, set of counts and list of numbers on one line."""
    lines, indent = [], "  " * depth
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        if key in ON_NO_PAGE:
            continue
        if _is_flat(inner):
            lines.append(f"{indent}{key}: {_flat(inner)}")
        else:
            lines += [f"{indent}{key}:", results(inner, depth + 1)]
    return "\n".join(lines)


def _is_flat(value):
    if not isinstance(value, dict | list):
        return True
    parts = value.values() if isinstance(value, dict) else value
    return not any(isinstance(part, dict | list) for part in parts)


def _flat(value):
    if isinstance(value, dict):
        if list(value) == ["value", "se", "low", "high"]:
            return " ".join(map(_flat, value.values()))
        return "{" + ", ".join(f"{key}: {_flat(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return _series(value)
    return "-" if value is None else f"{value:.6g}" if isinstance(value, float) else str(value)


def _series(values):
    if len(values) <= 6 or isinstance(values[0], str):
        return "[" + ", ".join(map(_flat, values)) + "]"
    # Weighting by place makes the digest notice a change of order too.
    digest = np.nansum(np.array(values, float) * np.linspace(1, 2, len(values)))
    ends = f"{_flat(values[0])} .. {_flat(values[len(values) // 2])} .. {_flat(values[-1])}"
    return f"[{len(values)} values: {ends}, digest {digest:.6g}]"


@contextmanager
def drawn_charts():
    """A list that gains a description of each chart as matplotlib saves it."""
    described, save = [], Figure.savefig

    def recording(figure, *arguments, **options):
        save(figure, *arguments, **options)
        described.append("\n".join(["chart", *_drawn(figure)]))

    with mock.patch.object(Figure, "savefig", recording):
        yield described


def _drawn(figure):
    for axes in figure.axes:
        shown = [*axes.texts]
        for axis in (axes.xaxis, axes.yaxis):
            shown += [axis.label, *axis.get_ticklabels()] if axis.get_visible() else []
        words = [t for t in shown if isinstance(t, Text) and t.get_text()]
        for side, angle in (("across", 0), ("up", 90)):
            yield f"  {side}: {sorted({t.get_text() for t in words if t.get_rotation() == angle})}"
        for line in axes.lines:
            if (colour := to_hex(line.get_color())) != GRID:
                look = f"{colour} {line.get_drawstyle()} {line.get_marker()}"
                yield f"  line {look}: {_points(line.get_xydata())}"
        for collection in axes.collections:
            corners = [corner for path in collection.get_paths() for corner in path.vertices]
            yield f"  ranges: {_points(corners)}"
        for bars in axes.patches:
            top_left_corners = bars.get_path().vertices[3::5]
            yield f"  bars {to_hex(bars.get_facecolor())}: {_points(top_left_corners)}"
        for image in axes.images:
            yield f"  image rows: {_series(image.get_array().mean(axis=(1, 2)).tolist())}"


def _points(points):
    x, y = np.array(points, float).reshape(-1, 2).T.tolist()
    return f"x {_series(x)} y {_series(y)}"

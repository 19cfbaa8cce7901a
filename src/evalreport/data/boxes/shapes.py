"""The upright box around a rotated shape, which is what a detector is judged on."""

import math
from collections.abc import Sequence


def angle(written: object) -> float:
    """CVAT's attribute 'rotation', in degrees. A user's own attribute of that name may be text."""
    try:
        degrees = float(str(written))
    except ValueError:
        return 0
    return degrees if math.isfinite(degrees) else 0


def around_rectangle(box: Sequence[float], degrees: float) -> Sequence[float]:
    """`box` is x1, y1, x2, y2 before it is turned about its centre."""
    if not degrees:
        return box
    x1, y1, x2, y2 = box
    width, height = abs(x2 - x1), abs(y2 - y1)
    cos, sin = _cos_and_sin(degrees)
    reach = ((width * cos + height * sin) / 2, (width * sin + height * cos) / 2)
    return _about((x1 + x2) / 2, (y1 + y2) / 2, *reach)


def around_ellipse(x: float, y: float, rx: float, ry: float, degrees: float) -> Sequence[float]:
    cos, sin = _cos_and_sin(degrees)
    return _about(x, y, math.hypot(rx * cos, ry * sin), math.hypot(rx * sin, ry * cos))


def _cos_and_sin(degrees: float) -> tuple[float, float]:
    return abs(math.cos(math.radians(degrees))), abs(math.sin(math.radians(degrees)))


def _about(x: float, y: float, across: float, down: float) -> Sequence[float]:
    return (x - across, y - down, x + across, y + down)

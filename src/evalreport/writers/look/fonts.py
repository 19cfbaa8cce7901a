"""The document's typefaces. They come from Python packages, so no machine's fonts matter."""

import io
import warnings
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

import uharfbuzz
from fontTools.ttLib import TTFont

FAMILY = "Source Sans Pro"
CJK_FAMILY = "Noto Sans CJK JP"


@dataclass(frozen=True)
class Face:
    """One font file."""

    family: str
    weight: int
    path: Path
    style: str = "normal"


def _face(family: str, weight: int, package: str, name: str, style: str = "normal") -> Face:
    return Face(family, weight, Path(str(files(package).joinpath(name))), style)


LATIN = (
    _face(FAMILY, 400, "font_source_sans_pro", "files/SourceSansPro-Regular.ttf"),
    _face(FAMILY, 600, "font_source_sans_pro", "files/SourceSansPro-Semibold.ttf"),
)
ITALIC = _face(FAMILY, 400, "font_source_sans_pro", "files/SourceSansPro-It.ttf", "italic")
CJK = (
    _face(CJK_FAMILY, 400, "noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf"),
    _face(CJK_FAMILY, 600, "noto_cjk_sans_jp_bold", "NotoSansCJKjp-Bold.otf"),
)


@cache
def _characters(face: Face) -> frozenset[str]:
    with TTFont(face.path, lazy=True) as font:
        return frozenset(map(chr, font.getBestCmap()))


def faces_for(text: str, italic: bool) -> dict[Face, str]:
    """The faces that `text` needs, each with the characters that it will draw."""
    wanted = {c for c in set(text) if c.isprintable() or c == "\xa0"}
    latin = wanted & _characters(LATIN[0])
    # The styles set some text in capitals.
    drawn = latin | set("".join(latin).upper())
    faces = dict.fromkeys([*LATIN, ITALIC] if italic else LATIN, "".join(sorted(drawn)))
    if rest := wanted - latin:
        if cjk := rest & _characters(CJK[0]):
            faces |= dict.fromkeys(CJK, "".join(sorted(cjk)))
        if lacking := ", ".join(f"{c} (U+{ord(c):04X})" for c in sorted(rest - cjk)):
            warnings.warn(f"The report's fonts lack {lacking}; check how it prints.", stacklevel=1)
    return faces


def printed_width(text: str) -> int:
    """In Latin letters, of which a Japanese character is as wide as two."""
    return sum(2 if character > "\u2e80" else 1 for character in text)


def as_woff(face: Face, characters: str) -> bytes:
    """Only the glyphs in use, which keeps the HTML page small."""
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters)))
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    wanted.layout_feature_tag_set.set({int.from_bytes(t) for t in (b"kern", b"ccmp", b"mark")})
    subset = uharfbuzz.subset(uharfbuzz.Face(face.path.read_bytes()), wanted)
    buffer = io.BytesIO()
    with TTFont(io.BytesIO(subset.blob.data), recalcTimestamp=False) as font:
        font.flavor = "woff"
        font.save(buffer)
    return buffer.getvalue()

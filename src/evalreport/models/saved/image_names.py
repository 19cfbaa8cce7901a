"""Which of the dataset's images a file of detections means."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import NDArray

from evalreport.data.detection import UNUSED, DetectionData, Frame
from evalreport.data.images import picture_files
from evalreport.errors import InputError, Problem, others, quote
from evalreport.spec.models.saved_boxes import ImagesBy

Indices = NDArray[np.int64]
Place = Callable[[int], str]
_Index = dict[str, int | None]
"""An image's index by what it is called; None where several are called so."""


@dataclass(frozen=True)
class Images:
    """Each box's image. A number may be a COCO id or a file's name, hence the other reading."""

    indices: Indices
    otherwise: tuple[ImagesBy, Indices] | None = None


@dataclass(frozen=True)
class Finder:
    """Looks images up in a dataset, in the one way that the spec may have chosen."""

    scenes: DetectionData
    images_by: ImagesBy | None

    def find(self, written: pl.Series, place: Place, prefer_ids: bool = False) -> Images:
        distinct = written.unique(maintain_order=True).to_list()
        names = {text: self.by_name(text) for text in distinct}
        ids = {text: self.ids.get(text) for text in distinct}
        # 42 is 000042.jpg, once a tool has read it as a number.
        stems = {t: self._stems.get(t) if i is None else i for t, i in names.items()}
        ways: list[tuple[ImagesBy, _Index]] = [("name", names), ("id", ids), ("name", stems)]
        if prefer_ids:
            del ways[0]
        allowed = [way for way in ways if self.images_by in (None, way[0])]
        whole = [way for way in allowed if None not in way[1].values()]
        if not whole:
            by, nearest = min(allowed, key=lambda way: [*way[1].values()].count(None))
            unknown = [text for text, index in nearest.items() if index is None]
            raise self.unknown(unknown, place(written.eq(unknown[0]).arg_true()[0]), by)
        (by, chosen), *rest = whole
        for other, index in rest:
            if other != by and index != chosen:
                return Images(_each(written, chosen), (other, _each(written, index)))
        return Images(_each(written, chosen))

    def by_name(self, name: str) -> int | None:
        lookup, parts = self.scenes.lookup, name.replace("\\", "/").split("/")
        tails = ["/".join(parts[start:]) for start in range(len(parts))]
        forms = [form for tail in tails for form in (tail, picture_files.stem(tail))]
        return next((lookup[form] for form in forms if form in lookup), None)

    def unknown(self, written: list[str], place: str, by: ImagesBy) -> InputError:
        fault = "fits several images of" if written[0] in self.scenes.lookup else "is not in"
        cause = f"the image {quote(written[0])} {fault} the dataset{others(len(written))}."
        first = self.scenes.frames[0]
        example = first.number if by == "id" and first.number else first.id
        remedy = (
            f"Its images go by names like {quote(example)}. Check that the files belong together."
        )
        return InputError(Problem(cause, remedy, place))

    @cached_property
    def ids(self) -> _Index:
        return _unique((frame.number, index) for index, frame in self._frames if frame.number)

    @cached_property
    def _stems(self) -> _Index:
        digits = (
            (picture_files.stem(frame.id.rpartition("/")[2]).replace("_", ""), index)
            for index, frame in self._frames
        )
        return _unique((str(int(text)), index) for text, index in digits if text.isdecimal())

    @property
    def _frames(self) -> list[tuple[int, Frame]]:
        return [*enumerate(self.scenes.frames), *((UNUSED, f) for f in self.scenes.unused)]


def _unique(pairs: Iterable[tuple[str, int]]) -> _Index:
    found: _Index = {}
    for name, index in pairs:
        found[name] = None if name in found else index
    return found


def _each(written: pl.Series, index: _Index) -> Indices:
    return written.replace_strict(index, default=UNUSED, return_dtype=pl.Int64).to_numpy()

"""What each column of a table seems to be, from its name and its values."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import NDArray

from evalreport import limits
from evalreport.data import labels
from evalreport.data.tables.source import SourceTable, folded, is_plain
from evalreport.errors import InputError

_WORDS = {
    "truth": r"\b(labels?|y|target|truth|true|actual|outcome|class|finding|gt)\b|正解|ラベル|実績",
    "output": r"\b(pred|prob|score|logit|conf)|\b(p|y ?hat)\b|予測|確率|スコア",
    "id": r"^$|\b(id|index|idx|serial|key|no|row|unnamed)\b|番号",
    "other": r"\b(weight|fold|year|date|time|timestamp|age)\b",
    "split": r"^(split|set|subset|partition)$",
}
_ROUNDING = 0.011
"""How far from 1 two probabilities may add up to, once each is rounded to two decimals."""


@dataclass(frozen=True)
class Column:
    """One column of a table, with the clues to whether it holds labels, scores or ids."""

    name: str
    sheet: SourceTable

    def is_named(self, kind: str) -> bool:
        words = folded(re.sub(r"(?<=[a-z])(?=[A-Z\d])|[\W_]", " ", self.name))
        return bool(re.search(_WORDS[kind], words))

    @cached_property
    def text(self) -> pl.Series:
        return self.sheet.text(self.name, ())

    @cached_property
    def distinct(self) -> int:
        return self.text.drop_nulls().n_unique()

    @cached_property
    def counts(self) -> dict[str, int]:
        """Of each class. Empty unless the values could be classes."""
        present = self.text.drop_nulls()
        most_classes = min(limits.CLASSES, max(2, len(present) // 2))
        if not 1 < self.distinct <= most_classes:
            return {}
        codes, names = labels.categories(present)
        counts = dict(zip(names, np.bincount(codes).tolist(), strict=True))
        return counts if len(counts) > 1 and not self.has_fractions else {}

    @cached_property
    def numbers(self) -> NDArray[np.float64] | None:
        """A column that is numbers but for a few cells is refused, and not passed over."""
        try:
            return self.sheet.numbers(self.name, ())
        except InputError:
            start = self.text.drop_nulls().head(200)
            fractions = start.str.contains(r"^-?\d+[.,]\d+ ?%?$")
            mostly_fractions = fractions.sum() > 0.8 * len(start)
            if mostly_fractions and not self.is_named("other"):
                raise
            return None

    @cached_property
    def has_fractions(self) -> bool:
        return self.numbers is not None and bool((self.numbers % 1 > 0).any())

    @property
    def is_id(self) -> bool:
        if self.distinct < len(self.sheet) or self.has_fractions or self.is_named("output"):
            return False
        in_order = self.numbers is not None and bool((np.diff(self.numbers) == 1).all())
        return self.is_named("id") or in_order

    @property
    def may_be_scores(self) -> bool:
        unlike = self.is_id or self.is_named("id") or self.is_named("other")
        return self.distinct > 1 and self.numbers is not None and (self.is_output or not unlike)

    @property
    def is_output(self) -> bool:
        """Named like a model's output, or with the look of probabilities."""
        values = self.numbers
        if values is None or (self.distinct < 3 and not self.has_fractions):
            return False
        shares = self.has_fractions and np.nanmin(values) >= 0 and np.nanmax(values) <= 1
        return self.is_named("output") or (bool(shares) and not self.is_named("other"))

    def complements(self, other: "Column") -> bool:
        if self.numbers is None or other.numbers is None:
            return False
        return not (abs(self.numbers + other.numbers - 1) > _ROUNDING).any()

    def lean(self, rows: NDArray[np.bool_]) -> float:
        """From -1 to 1: how far `rows` rank above the others."""
        values = pl.Series(self.numbers).fill_nan(None)
        ranks = values.rank().to_numpy()
        own, rest = (ranks[side & ~np.isnan(ranks)] for side in (rows, ~rows))
        if not len(own) or not len(rest):
            return 0
        rank_biserial = 2 * (own.mean() - rest.mean()) / (len(own) + len(rest))
        return float(rank_biserial)


def usable(sheet: SourceTable) -> list[Column]:
    uses = Counter(sheet.headers)
    named = zip(sheet.headers, sheet.frame, strict=True)
    return [
        Column(name, sheet) for name, cells in named if name and uses[name] == 1 and is_plain(cells)
    ]

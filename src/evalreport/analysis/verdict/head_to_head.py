"""One pair of models, judged on one quantity."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from evalreport.analysis.conversion import as_metric
from evalreport.analysis.verdict.evidence import Referee
from evalreport.measures import MEASURES
from evalreport.results.model import ModelResult
from evalreport.results.verdict import Basis, HeadToHead, Move
from evalreport.stats import paired, significance
from evalreport.stats.intervals import Estimate
from evalreport.stats.significance import LEVEL

_SECOND_ROUTE = 0.01
"""The p that a further test needs once the first has not decided, as it is a second chance."""
NEGLIGIBLE = 0.02
"""A convention: a difference within this share of the mistakes is too small to matter."""


@dataclass(frozen=True)
class Gap:
    """A difference, `b` less `a`, in one quantity."""

    name: str
    estimate: Estimate
    more_is_better: bool
    mistakes: float
    """The smaller of the two models' mistakes of this kind, which is what a gap is set against."""

    @property
    def p(self) -> float:
        return paired.p_value(self.estimate)

    @property
    def favours_b(self) -> int:
        """1, or -1 if it favours `a`, or 0."""
        if abs(self.estimate.value) < 1e-9:
            return 0
        return 1 if (self.estimate.value > 0) == self.more_is_better else -1

    @property
    def is_negligible(self) -> bool:
        return max(-self.estimate.low, self.estimate.high) <= NEGLIGIBLE * self.mistakes


def every_pair(models: Mapping[str, ModelResult], referee: Referee | None) -> list[HeadToHead]:
    return [referee.compare(a, b) for a, b in combinations(models, 2)] if referee else []


def adjusted(pairs: Sequence[HeadToHead], winner: str | None) -> list[HeadToHead]:
    """Among many pairs some are won by luck, so a win must survive Holm's adjustment.

    The overall winner's need not. Having to beat every rival is already a stricter test.
    """
    clear = significance.significant([pair.p for pair in pairs])
    taken_back = {"outcome": "open", "winner": None, "move": None}
    return [
        pair if is_clear or pair.winner in (None, winner) else pair.model_copy(update=taken_back)
        for pair, is_clear in zip(pairs, clear, strict=True)
    ]


def gap_on(measure: str, a: ModelResult, b: ModelResult, found: Estimate | None) -> Gap | None:
    if found is None:
        return None
    about = MEASURES[measure]
    mistakes = min(about.shortfall(model.use.metrics[measure].known) for model in (a, b))
    return Gap(measure, found, about.better == "higher", mistakes)


def undecided(a: str, b: str, basis: Basis, gaps: list[Gap]) -> HeadToHead:
    """`gaps` are those to report. If all are negligible, the models are equivalent."""
    is_equivalent = bool(gaps) and all(gap.is_negligible for gap in gaps)
    return HeadToHead(
        a=a,
        b=b,
        basis=basis,
        differences={gap.name: as_metric(gap.estimate) for gap in gaps},
        outcome="equivalent" if is_equivalent else "open",
    )


def won(pair: HeadToHead, favours_b: int, p: float, **more: object) -> HeadToHead:
    winner = pair.b if favours_b > 0 else pair.a
    return pair.model_copy(update={"outcome": "won", "winner": winner, "p": p, **more})


def is_clear_gain(move: Move) -> bool:
    return move.difference.known < 0 and move.p < _SECOND_ROUTE


def won_by_moving(pair: HeadToHead, moves: Sequence[Move | None]) -> HeadToHead | None:
    """If just one model has clearly fewer false alarms once it is set to the other's recall."""
    ahead = [move for move in moves if move and is_clear_gain(move)]
    if len(ahead) != 1:
        return None
    (move,) = ahead
    return won(pair, 1 if move.model == pair.b else -1, move.p * LEVEL / _SECOND_ROUTE, move=move)


def on_one_gap(a: str, b: str, basis: Basis, gap: Gap | None) -> HeadToHead:
    pair = undecided(a, b, basis, [gap] if gap else [])
    if gap is None or pair.outcome == "equivalent":
        return pair
    if gap.p < LEVEL:
        return won(pair, gap.favours_b, gap.p)
    return pair.model_copy(update={"p": gap.p})

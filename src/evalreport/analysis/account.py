"""One model's decisions, and the ledger that prices them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from evalreport.analysis.threshold import LOWEST_COST, Decision
from evalreport.results.costs import Way
from evalreport.results.model import ModelResult
from evalreport.stats import policies
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.money import Decided, Ledger


@dataclass(frozen=True, eq=False)
class Account:
    """A model that has a threshold, in an evaluation that has `costs`."""

    model: ModelResult
    scored: BinaryScores
    decision: Decision
    ledger: Ledger
    is_bound: bool
    """The spec makes demands that the cheapest threshold could break."""
    options: list[Way]
    """The ways to do without a model that those demands allow."""

    def pays(self, decided: Decided, ledger: Ledger) -> bool:
        ways = (ledger.always(way == "everything") for way in self.options)
        return all(ledger.saving(decided, without).low > 0 for without in ways)

    @cached_property
    def decided(self) -> Decided:
        assert self.decision.cut is not None
        if (room := self.model.capacity) and self.model.is_cut:
            cut, worked = policies.cut_down(self.scored.sweep, room.share, self.ledger.prevalence)
            return [np.where(self.scored.scores >= cut, worked, 0.0)]
        flagged, held_out = self.scored.scores >= self.decision.cut, self.decision.held_out
        return [flagged] if held_out is None else [flagged, held_out]

    @cached_property
    def elsewhere(self) -> tuple[float, Decided] | None:
        """Another threshold to offer, and its decisions. A policy's own is never overruled."""
        model, scores = self.model, self.scored.scores
        if better := model.better_threshold:
            return better.value, [scores >= self.sign * better.value]
        if self.is_bound or model.capacity or model.threshold.policy != "fixed":
            return None
        if (threshold := self.cheapest(self.ledger)) is None:
            return None
        held_out = policies.cross_fit(self.ledger.staked(scores), LOWEST_COST)
        return threshold, [scores >= self.sign * threshold, held_out]

    def cheapest(self, ledger: Ledger) -> float | None:
        """The threshold that costs least on these rows, as it prints."""
        if not self.model.has_scores:
            return None
        sweep = ledger.staked(self.scored.scores).sweep_of(self.scored.order)
        cut = policies.pick(sweep, LOWEST_COST)
        return None if cut is None else self.sign * policies.printable(cut, sweep) + 0.0

    @property
    def sign(self) -> int:
        return 1 if self.model.direction == "higher" else -1

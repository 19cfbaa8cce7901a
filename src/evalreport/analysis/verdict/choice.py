"""The choice among all of an evaluation's models."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from evalreport.analysis.verdict import standing
from evalreport.analysis.verdict.evidence import TOO_FEW, Evidence
from evalreport.analysis.verdict.head_to_head import SECOND_ROUTE
from evalreport.measures import MEASURES
from evalreport.results.model import ModelResult
from evalreport.results.verdict import Basis, Conclusion, HeadToHead, Move
from evalreport.stats import significance

_WON_BECAUSE = {
    "targets_missed": "targets",
    "worse_than_allowed": "targets",
    "policy_unsatisfied": "policy",
    "no_better_than_guessing": "others_no_better_than_guessing",
}
"""The winner's `reason`, by what removed its best rival."""
_REJECTED_ON: dict[str, Basis] = {"targets_missed": "targets", "not_cheaper": "cost"}


def choose(
    models: Mapping[str, ModelResult], area: str, evidence: Evidence
) -> tuple[Conclusion, list[HeadToHead]]:
    field = Field(models, area, evidence)
    conclusion = field.conclusion().model_copy(update={"metric": area})
    return conclusion, field.adjusted(conclusion.model)


@dataclass(frozen=True)
class Field:
    """The models of one evaluation, and what is known of each pair."""

    models: Mapping[str, ModelResult]
    area: str
    evidence: Evidence

    def conclusion(self) -> Conclusion:
        ranked = sorted(self.models, key=self._promise, reverse=True)
        sound = [name for name in ranked if self._flaw(name) is None]
        if self.evidence.withheld:
            return self._undecided(self.evidence.withheld, ranked)
        fails_outright = {"targets_missed", "policy_unsatisfied"} >= set(map(self._flaw, ranked))
        if self.evidence.smallest_class < TOO_FEW and not fails_outright:
            return self._undecided("too_little_data", ranked)
        if not sound:
            return self._rejected(ranked)
        if len(ranked) == 1 and not self.models[ranked[0]].targets:
            return Conclusion(status="no_verdict", model=None, reason="one_model", contenders=sound)
        if overlooked := self._better_at_another_threshold(sound):
            return overlooked
        for name in sound:
            if all(self._beats(name, other) for other in ranked if other != name):
                return self._won(name, ranked)
        return self._open(ranked, sound)

    def adjusted(self, winner: str | None) -> list[HeadToHead]:
        """To rule a model out, a win must survive Holm's adjustment over all the pairs.

        The overall winner's need not. Having to beat every rival is already a stricter test.
        """
        pairs = self.evidence.pairs
        clear = significance.significant([pair.p for pair in pairs])
        return [
            pair if is_clear or pair.winner in (None, winner) else undecided(pair)
            for pair, is_clear in zip(pairs, clear, strict=True)
        ]

    def _flaw(self, name: str) -> str | None:
        return standing.flaw(self.models[name], self.evidence)

    def _promise(self, name: str) -> tuple[bool, int, bool, float]:
        model = self.models[name]
        wins = sum(pair.winner == name for pair in self.evidence.pairs)
        area = MEASURES[self.area].gain(model.use.metrics[self.area].value or 0)
        can_be_mended = model.better_threshold is not None and self._flaw(name) is not None
        return can_be_mended, wins, model.worst_status == "met", area

    def _pair(self, a: str, b: str) -> HeadToHead:
        return next(pair for pair in self.evidence.pairs if {pair.a, pair.b} == {a, b})

    def _beats(self, name: str, other: str) -> bool:
        if self._pair(name, other).winner == name:
            return True
        if self._flaw(other) is None:
            return False
        return standing.is_clearly_behind(self.models[other], self.models[name], self.evidence)

    def _ruled_out(self, contenders: Sequence[str]) -> dict[str, str]:
        others = [name for name in self.models if name not in contenders]
        return {name: self._flaw(name) or "behind" for name in others}

    def _undecided(
        self, reason: str, contenders: list[str], basis: Basis | None = None
    ) -> Conclusion:
        return Conclusion(
            status="cannot_tell",
            model=None,
            reason=reason,
            contenders=contenders,
            basis=basis,
            ruled_out=self._ruled_out(contenders),
        )

    def _rejected(self, ranked: list[str]) -> Conclusion:
        skilled = [name for name in ranked if name not in self.evidence.no_better_than_chance]
        contenders = skilled or ranked
        reasons = [self._flaw(name) or "" for name in contenders]
        reason = "targets_missed" if "targets_missed" in reasons else reasons[0]
        return Conclusion(
            status="rejected",
            model=None,
            reason=reason,
            contenders=contenders,
            basis=_REJECTED_ON.get(reason),
            ruled_out={name: self._flaw(name) or "" for name in ranked},
        )

    def _won(self, name: str, ranked: list[str]) -> Conclusion:
        model, rivals = self.models[name], [other for other in ranked if other != name]
        pairs = [self._pair(name, other) for other in rivals]
        # A rival that is out on targets needs no comparison. Any other was beaten in one.
        compared = [
            pair
            for pair in pairs
            if pair.winner == name and self._flaw(pair.rival_of(name)) in (None, "not_cheaper")
        ]
        basis: Basis | None = "targets"
        reason, move = "targets", None
        if compared:
            reason, basis = "leading_metric", compared[0].basis
            # A threshold that meets the targets stays, even if the win was shown at another.
            if not (model.targets and model.worst_status == "met"):
                move = next(filter(None, (needed_move(p, self.models) for p in compared)), None)
        elif rivals and not (model.targets and model.worst_status == "met"):
            reason = _WON_BECAUSE.get(self._flaw(rivals[0]) or "", "others_unusable")
        if not compared and not model.targets:
            pair = self._pair(name, rivals[0])
            basis = pair.basis if pair.winner == name else None
        return Conclusion(
            status="recommended" if model.is_confirmed else "provisional",
            model=name,
            reason=reason,
            contenders=[name],
            basis=basis,
            ruled_out=self._ruled_out([name]),
            move=move,
        )

    def _better_at_another_threshold(self, sound: list[str]) -> Conclusion | None:
        """A model is not recommended over a rival whose only fault is where its threshold sits."""
        for other, model in self.models.items():
            if self._flaw(other) not in standing.THRESHOLD_AT_FAULT:
                continue
            exceeded = [
                name for name, margin in model.no_worse.items() if margin.status == "missed"
            ]
            missed = [*model.targets_that_are("missed"), *exceeded]
            if any(MEASURES[measure].needs != "threshold" for measure in missed):
                continue
            if any(target.each for target in model.targets.values()) and not model.better_threshold:
                continue  # It may fail in one part at every threshold.
            if move := self._clear_move(other, sound[0]):
                conclusion = self._undecided("needs_threshold", [other, *sound])
                return conclusion.model_copy(update={"move": move})
        return None

    def _clear_move(self, name: str, rival: str) -> Move | None:
        move = self.evidence.referee.move(name, rival) if self.evidence.referee else None
        return move if move and move.difference.known < 0 and move.p < SECOND_ROUTE else None

    def _open(self, ranked: list[str], sound: list[str]) -> Conclusion:
        decided = [pair for pair in self.adjusted(None) if pair.winner in sound]
        beaten = {pair.rival_of(pair.winner or "") for pair in decided}
        leaders = [name for name in sound if name not in beaten] or sound
        contenders = list(leaders)
        if len(leaders) == 1:  # Then it is not clearly ahead of some that are otherwise out.
            contenders += [n for n in ranked if n != leaders[0] and not self._beats(leaders[0], n)]
        among = [pair for pair in self.evidence.pairs if {pair.a, pair.b} <= set(contenders)]
        outcomes = {pair.outcome for pair in among}
        reason = "no_clear_difference"
        if len(outcomes) == 1 and outcomes <= {"equivalent", "same_ranking", "trade", "split"}:
            reason = outcomes.pop()
        return self._undecided(reason, contenders, among[0].basis)


def needed_move(pair: HeadToHead, models: Mapping[str, ModelResult]) -> Move | None:
    """The threshold that the winner must change to. Against bare labels, its policy's stands."""
    if pair.move is None:
        return None
    follows_a_policy = models[pair.move.model].threshold.policy not in (None, "fixed")
    return None if follows_a_policy and not models[pair.move.rival].has_scores else pair.move


def undecided(pair: HeadToHead) -> HeadToHead:
    return pair.model_copy(update={"outcome": "open", "winner": None, "move": None})

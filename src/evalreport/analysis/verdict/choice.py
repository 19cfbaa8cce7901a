"""The choice among all of an evaluation's models."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from evalreport.analysis.verdict import head_to_head, standing
from evalreport.analysis.verdict.evidence import Evidence
from evalreport.measures import MEASURES
from evalreport.results.costs import PricedCost
from evalreport.results.model import ModelResult
from evalreport.results.verdict import NO_WINNER, Basis, Conclusion, HeadToHead, Move
from evalreport.stats.intervals import TOO_FEW

_WON_BECAUSE = {
    "targets_missed": "targets",
    "worse_than_allowed": "targets",
    "policy_unsatisfied": "policy",
    "no_better_than_guessing": "others_no_better_than_guessing",
}
"""The winner's `reason`, by what removed its best rival."""
_REJECTED_ON: dict[str, Basis] = {
    "targets_missed": "targets",
    "fairness_missed": "targets",
    "not_cheaper": "cost",
}


def choose(
    models: Mapping[str, ModelResult], area: str, evidence: Evidence
) -> tuple[Conclusion, list[HeadToHead]]:
    field = Field(models, area, evidence)
    conclusion = field.conclusion().model_copy(update={"metric": area})
    return conclusion, head_to_head.adjusted(evidence.pairs, conclusion.model)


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
        cost = self.models[sound[0]].cost_in_use
        saves = isinstance(cost, PricedCost) and (cost.saving.low or 0) > 0
        if len(ranked) == 1 and not saves and not self.models[ranked[0]].targets:
            return Conclusion(status="no_verdict", model=None, reason="one_model", contenders=sound)
        # A model is not recommended over a rival whose only fault is where its threshold sits.
        if move := self._better_at_another_threshold(sound[0]):
            overlooked = self._undecided("needs_threshold", [move.model, *sound])
            return overlooked.model_copy(update={"move": move})
        for name in sound:
            if all(self._beats(name, other) for other in ranked if other != name):
                return self._won(name, ranked)
        return self._open(ranked, sound)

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
        pair = self._pair(name, other)
        if pair.winner == name:
            return True
        if self._flaw(other) is None or standing.is_only_coarse(self.models[other], pair):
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
        # A model that misses a target is offered a threshold by the search for one.
        moves = filter(None, map(self._better_at_another_threshold, contenders))
        move = next((m for m in moves if self._flaw(m.model) != "targets_missed"), None)
        if move:
            contenders = list(dict.fromkeys([move.model, *contenders]))
        return Conclusion(
            status="rejected",
            model=None,
            reason=reason,
            contenders=contenders,
            basis=_REJECTED_ON.get(reason),
            ruled_out={name: self._flaw(name) or "" for name in ranked},
            move=move,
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
        if not compared and all(pair.winner == name and not pair.move for pair in pairs):
            compared = [p for p in pairs if self._flaw(p.rival_of(name)) == "fairness_missed"]
        basis: Basis | None = "targets"
        reason, move = "targets", None
        if compared:
            reason, basis = "leading_metric", compared[0].basis
            move = next(filter(None, (needed_move(pair, self.models) for pair in compared)), None)
        elif rivals and self._flaw(rivals[0]) == "fairness_missed":
            reason = "fairness"
        elif rivals and not (model.targets and model.worst_status == "met"):
            reason = _WON_BECAUSE.get(self._flaw(rivals[0]) or "", "others_unusable")
        if not (rivals or model.targets) and isinstance(model.cost, PricedCost):
            reason, basis = "leading_metric", "cost"  # Its rival is having no model.
        elif not compared and not model.targets:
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

    def _better_at_another_threshold(self, rival: str) -> Move | None:
        """A model that cannot be used at its own threshold, but beats `rival` at another."""
        for other, model in self.models.items():
            if other == rival or self._flaw(other) not in standing.THRESHOLD_AT_FAULT:
                continue
            missed = [*model.targets_that_are("missed"), *model.margins_that_are("missed")]
            if any(MEASURES[measure].needs != "threshold" for measure in missed):
                continue
            if any(target.each for target in model.targets.values()) and not model.better_threshold:
                continue  # It may fail in one part at every threshold.
            move = self.evidence.referee.move(other, rival) if self.evidence.referee else None
            if move and head_to_head.is_clear_gain(move):
                return move
        return None

    def _open(self, ranked: list[str], sound: list[str]) -> Conclusion:
        pairs = head_to_head.adjusted(self.evidence.pairs, None)
        decided = [pair for pair in pairs if pair.winner in sound]
        beaten = {pair.rival_of(pair.winner or "") for pair in decided}
        leaders = [name for name in sound if name not in beaten] or sound
        contenders = list(leaders)
        if len(leaders) == 1:  # Then it is not clearly ahead of some that are otherwise out.
            contenders += [n for n in ranked if n != leaders[0] and not self._beats(leaders[0], n)]
        among = [pair for pair in self.evidence.pairs if {pair.a, pair.b} <= set(contenders)]
        outcomes = {pair.outcome for pair in among}
        reason = "no_clear_difference"
        if len(outcomes) == 1 and outcomes <= set(NO_WINNER):
            reason = outcomes.pop()
        if any(pair.coarse for pair in among):
            reason = "cannot_be_tuned"
        return self._undecided(reason, contenders, among[0].basis)


def needed_move(pair: HeadToHead, models: Mapping[str, ModelResult]) -> Move | None:
    """The threshold that the winner must change to. Against bare labels, its policy's stands."""
    if pair.move is None:
        return None
    follows_a_policy = models[pair.move.model].threshold.policy not in (None, "fixed")
    return None if follows_a_policy and not models[pair.move.rival].has_scores else pair.move

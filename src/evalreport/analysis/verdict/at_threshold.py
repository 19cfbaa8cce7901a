"""Two models that each have a threshold, compared where they would be deployed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from evalreport.analysis import targets
from evalreport.analysis.conversion import as_metric
from evalreport.analysis.threshold import Decision
from evalreport.analysis.verdict import head_to_head
from evalreport.analysis.verdict.head_to_head import Gap
from evalreport.measures import MEASURES
from evalreport.results.model import ModelResult
from evalreport.results.verdict import Basis, HeadToHead, Move
from evalreport.stats import operating_points, paired, policies, stretch
from evalreport.stats.intervals import Estimate, between
from evalreport.stats.operating_points import Curve, Pinned, Point
from evalreport.stats.paired import Linear
from evalreport.stats.significance import LEVEL

_BASES: dict[str, Basis] = {
    "cost": "cost",
    "recall": "false_alarms",
    "fpr": "catches",
    "flag_rate": "catches",
    "precision": "catches",
    "best_f1": "f1",
}
"""What decides between two models that follow the same policy."""
_EITHER_MISTAKE = 0.04
"""The p that one kind of mistake needs. The other must not be worse, which halves the risk."""
_ABOVE_THE_CURVE = 0.1
"""The two-sided p at which a model is taken to be off its rival's curve, and not just along it."""
_BORNE_OUT = 0.06
"""The two-sided p that the curves near the thresholds need. Only the area's side can count."""


@dataclass(frozen=True)
class Entrant:
    """One model, with the rows that its results came from."""

    model: ModelResult
    curve: Curve
    decision: Decision

    @cached_property
    def deployed(self) -> Point | None:
        return None if self.decision.cut is None else self.curve.at(self.decision.cut)

    @cached_property
    def _cut_on_these_rows(self) -> float | None:
        """Equal models that were tuned on other rows differ by that luck, so they are reset."""
        if self.decision.rule and self.model.threshold.tuned_on:
            return policies.pick(self.curve.scored.sweep, self.decision.rule)
        return self.decision.cut

    @cached_property
    def pinned(self) -> Pinned | None:
        rule, cut = self.decision.rule, self._cut_on_these_rows
        return None if rule is None or cut is None else self.curve.pinned(rule, cut)

    @cached_property
    def optimised(self) -> list[Point]:
        """At the best threshold for these rows, and cross-fitted, which luck cannot flatter."""
        rule, cut, held_out = self.decision.rule, self._cut_on_these_rows, self.decision.held_out
        if cut is None:
            return []
        if rule is None:  # The model has a threshold of its own.
            return [self.curve.at(cut)] * 2
        if held_out is None:
            held_out = policies.cross_fit(self.curve.scored, rule)
        return [self.curve.at(cut), self.curve.deciding(held_out)]


@dataclass(frozen=True)
class ThresholdReferee:
    """The Referee of a task whose models flag what reaches a threshold."""

    entrants: Mapping[str, Entrant]
    area: str
    without_threshold: Callable[[str, str, str], Estimate | None]
    """The difference in a measure that needs none."""
    are_comparable: Callable[[str, str], bool] = lambda a, b: True
    """Whether two models' counts are of the same things."""

    def difference(self, a: str, b: str, measure: str) -> Estimate | None:
        if MEASURES[measure].needs != "threshold":
            return self.without_threshold(a, b, measure)
        first, second = self.entrants[a].deployed, self.entrants[b].deployed
        values = [point.measure(measure) if point else None for point in (first, second)]
        return paired.difference(values[0], values[1]) if values[0] and values[1] else None

    def move(self, name: str, rival: str) -> Move | None:
        own, theirs = self.entrants[name], self.entrants[rival].deployed
        if theirs is None or not own.model.has_scores or not self.are_comparable(name, rival):
            return None
        if (found := own.curve.moved_to(theirs)) is None:
            return None
        cut, point, gap = found
        sign = 1 if own.model.direction == "higher" else -1
        return Move(
            model=name,
            rival=rival,
            threshold=sign * policies.printable(cut, own.curve.scored.sweep) + 0.0,
            catches=round(point.catches.value, 6),
            false_alarms=round(point.false_alarms.value, 6),
            difference=as_metric(gap),
            p=paired.p_value(gap),
        )

    def compare(self, a: str, b: str) -> HeadToHead:
        first, second = self.entrants[a], self.entrants[b]
        basis, area = self._basis(first, second), self._area(first, second)
        if basis == "area" and first.model.has_scores != second.model.has_scores:
            pair = self._at_the_labels_recall(a, b)
        elif basis == "area":
            pair = self._by_area(a, b, area)
        elif basis == "both_mistakes":
            pair = self._by_both_mistakes(a, b, area)
        else:
            gap = _by_policy(first, second, basis)
            pair = head_to_head.on_one_gap(a, b, basis, gap)
            pair = self._or_by_area(pair, [gap] if gap else [], area)
            if pair.winner and self._is_badly_tuned(pair.winner, pair.rival_of(pair.winner)):
                pair = self._by_both_mistakes(a, b, None)
            elif basis == "cost":
                pair = self._unless_badly_set(pair)
        if (
            area
            and area.estimate.se == 0
            and not area.favours_b
            and self._rank_alike(first, second)
        ):
            return _alike(pair, first, second)
        return _alike(pair, first, second) if _give_the_same_labels(first, second) else pair

    def _unless_badly_set(self, pair: HeadToHead) -> HeadToHead:
        """A model that keeps its own threshold may be the cheaper one at another."""
        moves = [
            self.move(name, pair.rival_of(name))
            for name in (pair.a, pair.b)
            if name != pair.winner and self.entrants[name].model.threshold.policy != "cost"
        ]
        return head_to_head.won_by_moving(pair, moves) or pair

    def _is_badly_tuned(self, winner: str, loser: str) -> bool:
        """It wins once reset on these rows, but not at the threshold that it would be used at."""
        own, theirs = self.entrants[winner].model, self.entrants[loser].model
        if not own.threshold.tuned_on:
            return False
        if own.cost_in_use and theirs.cost_in_use:
            return own.cost_in_use.total.known > theirs.cost_in_use.total.known
        if own.threshold.policy == "best_f1":
            return (own.use.metrics["f1"].value or 0) < (theirs.use.metrics["f1"].value or 0)
        return targets.misses_its_policy(own)

    def _basis(self, a: Entrant, b: Entrant) -> Basis:
        if not (a.deployed and b.deployed and self.are_comparable(a.model.name, b.model.name)):
            return "area"
        if a.model.cost and b.model.cost:
            return "cost"
        if _says_only_yes_or_no(a) or _says_only_yes_or_no(b):
            return "both_mistakes"
        if a.decision.rule and a.decision.rule == b.decision.rule:
            return _BASES.get(a.decision.rule.name, "both_mistakes")
        # The default of 0.5 is nobody's choice, unless a target is judged there.
        is_judged_there = any(MEASURES[name].needs == "threshold" for name in a.model.targets)
        are_default = a.model.threshold.is_default and b.model.threshold.is_default
        return "area" if are_default and not is_judged_there else "both_mistakes"

    def _area(self, a: Entrant, b: Entrant) -> Gap | None:
        """An area understates a model that says only yes or no, so it has no say there."""
        if not (a.model.has_scores and b.model.has_scores):
            return None
        if _says_only_yes_or_no(a) != _says_only_yes_or_no(b):
            return None
        found = self.without_threshold(a.model.name, b.model.name, self.area)
        if _says_only_yes_or_no(a) and found and found.se:
            return None
        return head_to_head.gap_on(self.area, a.model, b.model, found)

    def _rank_alike(self, a: Entrant, b: Entrant) -> bool:
        """Two perfect rankings need not be the same one, but no threshold tells them apart."""
        first, second = a.curve.scored.corners, b.curve.scored.corners
        return first.tp.shape == second.tp.shape and bool((first.fp == second.fp).all())

    def _by_area(self, a: str, b: str, area: Gap | None) -> HeadToHead:
        """The winner may still do worse at the default threshold, and is then offered another."""
        pair = head_to_head.on_one_gap(a, b, "area", area)
        if pair.winner is None:
            return pair
        loser = pair.rival_of(pair.winner)
        own, theirs = self.entrants[pair.winner].deployed, self.entrants[loser].deployed
        if own is None or theirs is None:
            return pair
        catches_fewer = paired.difference(theirs.catches, own.catches).high < 0
        if catches_fewer or own.cost(1, 1).value > theirs.cost(1, 1).value:
            move = self.move(pair.winner, loser)
            if move is None or move.difference.known > 0:  # The curves cross where it matters.
                return self._by_both_mistakes(a, b, None)
            return pair.model_copy(update={"move": move})
        return pair

    def _at_the_labels_recall(self, a: str, b: str) -> HeadToHead:
        """Scores that have no threshold yet are set to catch as many as the labels do."""
        scoring, labels = (a, b) if self.entrants[a].model.has_scores else (b, a)
        move, theirs = self.move(scoring, labels), self.entrants[labels].deployed
        if move is None or theirs is None:
            return head_to_head.undecided(a, b, "area", [])
        lead = move.difference if scoring == b else move.difference.negated
        assert lead.ends is not None
        fewest = min(move.false_alarms, theirs.counts.fp)
        gap = Gap("false_alarms", between(lead.known, *lead.ends), False, fewest)
        pair = head_to_head.on_one_gap(a, b, "false_alarms", gap)
        return pair.model_copy(update={"move": move}) if pair.winner == scoring else pair

    def _or_by_area(self, pair: HeadToHead, gaps: list[Gap], area: Gap | None) -> HeadToHead:
        """Where the thresholds cannot tell, the area may, if the curves near them bear it out."""
        if pair.outcome != "open" or area is None or area.is_negligible or area.p >= LEVEL:
            return pair
        nearby = self._nearby(pair)
        if nearby is None or nearby.p >= _BORNE_OUT:
            return pair
        if any(gap.favours_b == -area.favours_b for gap in [*gaps, nearby]):
            return pair
        differences = pair.differences | {area.name: as_metric(area.estimate)}
        p = max(area.p, nearby.p * LEVEL / _BORNE_OUT)
        return head_to_head.won(pair, area.favours_b, p, basis="area", differences=differences)

    def _nearby(self, pair: HeadToHead) -> Gap | None:
        """The gap in false alarms along the stretch of the curves around the two thresholds."""
        a, b = self.entrants[pair.a], self.entrants[pair.b]
        assert a.deployed is not None and b.deployed is not None
        catches = (a.deployed.catches.value + b.deployed.catches.value) / 2
        found = stretch.gap(a.curve, b.curve, catches / a.curve.population.quoted_positives)
        return Gap("nearby", found, more_is_better=False, mistakes=0) if found else None

    def _by_both_mistakes(self, a: str, b: str, area: Gap | None) -> HeadToHead:
        first, second = self.entrants[a].deployed, self.entrants[b].deployed
        assert first is not None and second is not None
        catches = _catches(first, second, paired.difference(first.catches, second.catches))
        alarms = _alarms(first, second, paired.difference(first.false_alarms, second.false_alarms))
        pair = head_to_head.undecided(a, b, "both_mistakes", [catches, alarms])
        if pair.outcome == "equivalent":
            return pair
        gain, other = sorted((catches, alarms), key=lambda gap: (gap.is_negligible, gap.p))
        is_clear = gain.p < _EITHER_MISTAKE and not gain.is_negligible
        if is_clear and self._gives_nothing_up(pair, gain, other):
            return head_to_head.won(pair, gain.favours_b, gain.p * LEVEL / _EITHER_MISTAKE)
        if not is_clear:
            return self._or_by_area(pair, [catches, alarms], area)

        if moved := head_to_head.won_by_moving(pair, [self.move(a, b), self.move(b, a)]):
            return moved
        break_even = (
            abs(alarms.estimate.value / catches.estimate.value) if other.favours_b else None
        )
        return pair.model_copy(update={"outcome": "trade", "break_even": break_even})

    def _gives_nothing_up(self, pair: HeadToHead, gain: Gap, other: Gap) -> bool:
        """Whether a gain in one kind of mistake is more than a slide along one curve."""
        if other.favours_b != -gain.favours_b or other.is_negligible:
            return True
        leader = pair.b if gain.favours_b > 0 else pair.a
        measure = "recall" if other.name == "catches" else "fpr"
        margin = self.entrants[leader].model.no_worse.get(measure)
        if (
            margin
            and margin.status == "met"
            and not self.entrants[pair.rival_of(leader)].model.no_worse
        ):
            return True
        if other.p < LEVEL:
            return False
        if nearby := self._nearby(pair):
            return nearby.favours_b == gain.favours_b and nearby.p < _ABOVE_THE_CURVE
        move = self.move(leader, pair.rival_of(leader))
        return bool(move and move.difference.known < 0 and move.p < _ABOVE_THE_CURVE)


def _says_only_yes_or_no(entrant: Entrant) -> bool:
    if not entrant.model.has_scores:
        return True
    return entrant.curve.population.has_negatives and len(entrant.curve.scored.sweep.scores) == 2


def _give_the_same_labels(a: Entrant, b: Entrant) -> bool:
    if a.model.has_scores or b.model.has_scores:
        return False
    return bool((a.curve.scored.scores == b.curve.scored.scores).all())


def _catches(a: Point, b: Point, gap: Estimate) -> Gap:
    return Gap("catches", gap, more_is_better=True, mistakes=min(a.counts.fn, b.counts.fn))


def _alarms(a: Point, b: Point, gap: Estimate) -> Gap:
    return Gap("false_alarms", gap, more_is_better=False, mistakes=min(a.counts.fp, b.counts.fp))


def _by_policy(a: Entrant, b: Entrant, basis: Basis) -> Gap | None:
    if basis in ("false_alarms", "catches"):
        if not (a.pinned and b.pinned and a.deployed and b.deployed):
            return None
        gap = operating_points.pinned_difference(a.pinned, b.pinned)
        return (_alarms if basis == "false_alarms" else _catches)(a.deployed, b.deployed, gap)

    def optimised(point: Point) -> Linear | None:
        cost = a.model.cost
        return point.cost(cost.miss, cost.false_alarm) if cost else point.measure("f1")

    values = [(optimised(x), optimised(y)) for x, y in zip(a.optimised, b.optimised, strict=False)]
    defined = [(x, y) for x, y in values if x and y]
    if not defined:
        return None
    plain, *cross_fitted = (paired.difference(x, y) for x, y in defined)
    best = max if basis == "f1" else min
    reached = best(value.value for value in defined[0])
    mistakes = 1 - reached if basis == "f1" else reached
    return Gap(basis, plain.covering(*cross_fitted), basis == "f1", mistakes)


def _alike(pair: HeadToHead, a: Entrant, b: Entrant) -> HeadToHead:
    """Models that rank alike differ in nothing but their thresholds."""
    if not (a.deployed and b.deployed):
        outcome = "same_ranking" if a.deployed or b.deployed else "equivalent"
    else:
        outcome = "equivalent" if a.deployed.counts == b.deployed.counts else "same_ranking"
    return pair.model_copy(update={"outcome": outcome, "winner": None, "move": None, "p": 1.0})

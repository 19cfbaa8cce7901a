"""The referee for models that have a threshold. It picks what each pair is compared on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from evalreport.analysis.verdict import both_mistakes, by_policy, head_to_head
from evalreport.analysis.verdict.entrant import Entrant
from evalreport.analysis.verdict.head_to_head import Gap
from evalreport.measures import MEASURES
from evalreport.results.verdict import Basis, HeadToHead, Move
from evalreport.stats import paired
from evalreport.stats.intervals import Estimate, between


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
        if not self.are_comparable(name, rival):
            return None
        return self.entrants[name].moved_to(self.entrants[rival])

    def compare(self, a: str, b: str) -> HeadToHead:
        first, second = self.entrants[a], self.entrants[b]
        basis, area = self._basis(first, second), self._area(first, second)
        if basis == "area" and first.model.has_scores != second.model.has_scores:
            pair = _at_the_labels_recall(first, second)
        elif basis == "area":
            pair = self._by_area(first, second, area)
        elif basis == "both_mistakes":
            pair = both_mistakes.compare(first, second, area)
        else:
            pair = by_policy.compare(first, second, basis, area)
        is_same_area = area is not None and area.estimate.se == 0 and not area.favours_b
        if (is_same_area and _rank_alike(first, second)) or _give_the_same_labels(first, second):
            return _alike(pair, first, second)
        return pair

    def _basis(self, a: Entrant, b: Entrant) -> Basis:
        if not (a.deployed and b.deployed and self.are_comparable(a.name, b.name)):
            return "area"
        if a.model.cost and b.model.cost:
            return "cost"
        if a.fills_capacity and a.fills_capacity == b.fills_capacity:
            return "catches"
        if any(side.says_only_yes_or_no or side.model.is_cut for side in (a, b)):
            return "both_mistakes"
        if a.decision.rule and a.decision.rule == b.decision.rule:
            return by_policy.BASES.get(a.decision.rule.name, "both_mistakes")
        # The default of 0.5 is nobody's choice, unless a target is judged there.
        is_judged_there = any(MEASURES[name].needs == "threshold" for name in a.model.targets)
        are_default = a.model.threshold.is_default and b.model.threshold.is_default
        return "area" if are_default and not is_judged_there else "both_mistakes"

    def _area(self, a: Entrant, b: Entrant) -> Gap | None:
        """An area understates a model that says only yes or no, so it has no say there."""
        if not (a.model.has_scores and b.model.has_scores):
            return None
        if a.says_only_yes_or_no != b.says_only_yes_or_no:
            return None
        found = self.without_threshold(a.name, b.name, self.area)
        if a.says_only_yes_or_no and found and found.se:
            return None
        return head_to_head.gap_on(self.area, a.model, b.model, found)

    def _by_area(self, a: Entrant, b: Entrant, area: Gap | None) -> HeadToHead:
        """The winner may still do worse at the default threshold, and is then offered another."""
        pair = head_to_head.on_one_gap(a.name, b.name, "area", area)
        if pair.winner is None or not self.are_comparable(a.name, b.name):
            return pair
        winner, loser = (a, b) if pair.winner == a.name else (b, a)
        own, theirs = winner.deployed, loser.deployed
        if own is None or theirs is None:
            return pair
        catches_fewer = paired.difference(theirs.catches, own.catches).high < 0
        if catches_fewer or own.cost(1, 1).value > theirs.cost(1, 1).value:
            move = winner.moved_to(loser)
            if move is None or move.difference.known > 0:  # The curves cross where it matters.
                return both_mistakes.compare(a, b)
            return pair.model_copy(update={"move": move})
        return pair


def _at_the_labels_recall(a: Entrant, b: Entrant) -> HeadToHead:
    """Scores that have no threshold yet are set to catch as many as the labels do."""
    scoring, labels = (a, b) if a.model.has_scores else (b, a)
    move = scoring.moved_to(labels)
    if move is None or labels.deployed is None:
        return head_to_head.undecided(a.name, b.name, "area", [])
    lead = move.difference if scoring is b else move.difference.negated
    assert lead.ends is not None
    fewest = min(move.false_alarms, labels.deployed.counts.fp)
    gap = Gap("false_alarms", between(lead.known, *lead.ends), False, fewest)
    pair = head_to_head.on_one_gap(a.name, b.name, "false_alarms", gap)
    return pair.model_copy(update={"move": move}) if pair.winner == scoring.name else pair


def _rank_alike(a: Entrant, b: Entrant) -> bool:
    """Two perfect rankings need not be the same one, but no threshold tells them apart."""
    first, second = a.curve.scored.corners, b.curve.scored.corners
    return first.tp.shape == second.tp.shape and bool((first.fp == second.fp).all())


def _give_the_same_labels(a: Entrant, b: Entrant) -> bool:
    if a.model.has_scores or b.model.has_scores:
        return False
    return bool((a.curve.scored.scores == b.curve.scored.scores).all())


def _alike(pair: HeadToHead, a: Entrant, b: Entrant) -> HeadToHead:
    """Models that rank alike differ in nothing but their thresholds."""
    if not (a.deployed and b.deployed):
        outcome = "same_ranking" if a.deployed or b.deployed else "equivalent"
    else:
        outcome = "equivalent" if a.deployed.counts == b.deployed.counts else "same_ranking"
    return pair.model_copy(update={"outcome": outcome, "winner": None, "move": None, "p": 1.0})

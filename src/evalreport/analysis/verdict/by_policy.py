"""Two models that follow one policy, compared on what that policy leaves free."""

from dataclasses import replace

from evalreport.analysis import targets
from evalreport.analysis.verdict import both_mistakes, head_to_head, nearby
from evalreport.analysis.verdict.entrant import Entrant
from evalreport.analysis.verdict.head_to_head import Gap
from evalreport.results.model import ModelResult
from evalreport.results.verdict import Basis, Coarse, HeadToHead
from evalreport.stats import operating_points, paired
from evalreport.stats.intervals import TOO_FEW
from evalreport.stats.operating_points import Point
from evalreport.stats.paired import Linear

BASES: dict[str, Basis] = {
    "cost": "cost",
    "recall": "false_alarms",
    "fpr": "catches",
    "flag_rate": "catches",
    "false_alarms_per_image": "catches",
    "precision": "catches",
    "best_f1": "f1",
}
"""What decides between two models that follow the same policy."""
_FAR = 0.1
"""A convention: ties that change a count by less than this share are ordinary rounding."""


def compare(a: Entrant, b: Entrant, basis: Basis, area: Gap | None) -> HeadToHead:
    gap = _gap(a, b, basis)
    pair = head_to_head.on_one_gap(a.name, b.name, basis, gap)
    pair = nearby.or_by_area(pair, a, b, [gap] if gap else [], area)
    sides = [(a, b), (b, a)]
    if any(own.name == pair.winner and _is_badly_tuned(own.model, to.model) for own, to in sides):
        return both_mistakes.compare(a, b)
    if gap and gap.favours_b and pair.basis in ("catches", "false_alarms"):
        ahead, behind = (b, a) if gap.favours_b > 0 else (a, b)
        if coarse := _is_behind_only_by_its_ties(behind, ahead, gap):
            update = {"outcome": "open", "winner": None, "p": 1.0, "coarse": coarse}
            return pair.model_copy(update=update)
    if basis != "cost":
        return pair
    # A model that keeps its own threshold may be the cheaper one at another.
    moves = [
        own.moved_to(rival)
        for own, rival in sides
        if own.name != pair.winner and own.model.threshold.policy != "cost"
    ]
    return head_to_head.won_by_moving(pair, moves) or pair


def _gap(a: Entrant, b: Entrant, basis: Basis) -> Gap | None:
    if basis in ("false_alarms", "catches"):
        if not (a.pinned and b.pinned and a.deployed and b.deployed):
            return None
        gap = operating_points.pinned_difference(a.pinned, b.pinned)
        if basis == "false_alarms":
            return both_mistakes.in_alarms(a.deployed, b.deployed, gap)
        # A model that breaks the limit catches fewer within it than where it is deployed.
        found = both_mistakes.in_catches(a.deployed, b.deployed, gap)
        fewest = min(found.mistakes, a.pinned.count.value, b.pinned.count.value)
        return replace(found, mistakes=fewest)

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


def _is_behind_only_by_its_ties(model: Entrant, rival: Entrant, gap: Gap) -> Coarse | None:
    """With few distinct scores, the nearest threshold can leave most of an allowance unused."""
    assert model.pinned is not None and rival.pinned is not None
    count, could, theirs = model.pinned.count, model.if_ties_were_split, rival.pinned.count.value
    would_lead = could >= theirs if gap.more_is_better else could <= theirs
    is_far = abs(could - count.value) > max(_FAR * count.value, TOO_FEW * count.one_row)
    if not (would_lead and is_far):
        return None
    return Coarse(model=model.name, count=round(count.value, 6), if_split=round(could, 6))


def _is_badly_tuned(winner: ModelResult, loser: ModelResult) -> bool:
    """It wins once reset on these rows, but not at the threshold that it would be used at."""
    if not winner.threshold.tuned_on:
        return False
    if winner.cost_in_use and loser.cost_in_use:
        return winner.cost_in_use.total.known > loser.cost_in_use.total.known
    if winner.threshold.policy == "best_f1":
        return (winner.use.metrics["f1"].value or 0) < (loser.use.metrics["f1"].value or 0)
    return targets.misses_its_policy(winner)

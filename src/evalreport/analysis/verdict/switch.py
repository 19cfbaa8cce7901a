"""With a baseline: should we switch from it?"""

import math
from collections.abc import Mapping

from evalreport.analysis.verdict import head_to_head, standing
from evalreport.analysis.verdict.choice import needed_move
from evalreport.analysis.verdict.evidence import Evidence
from evalreport.measures import MEASURES
from evalreport.results.costs import PricedCost
from evalreport.results.model import ModelResult
from evalreport.results.verdict import NO_WINNER, Conclusion, HeadToHead, Switch
from evalreport.stats.clearance import ABOUT_FALSE_ALARMS, ABOUT_MISSES
from evalreport.stats.intervals import TOO_FEW

_FAR_MORE = 1.25
"""A convention: this many times the baseline's mistakes of one kind is not "no worse"."""


def answer(
    conclusion: Conclusion,
    pairs: list[HeadToHead],
    models: Mapping[str, ModelResult],
    evidence: Evidence,
    baseline: str,
) -> tuple[Conclusion, list[HeadToHead]]:
    def saying(switch: Switch, **changes: object) -> Conclusion:
        return conclusion.model_copy(update={"baseline": baseline, "switch": switch, **changes})

    if evidence.withheld or evidence.smallest_class < TOO_FEW or not evidence.pairs:
        return saying("cannot_tell"), pairs
    own = [pair for pair in evidence.pairs if baseline in (pair.a, pair.b)]
    against = {p.rival_of(baseline): p for p in head_to_head.adjusted(own, conclusion.model)}
    pairs = [against.get(p.rival_of(baseline), p) if baseline in (p.a, p.b) else p for p in pairs]
    answers = {
        name: _about(models[name], models[baseline], pair, evidence)
        for name, pair in against.items()
    }
    in_order = list(dict.fromkeys([*conclusion.contenders, *models]))
    worthy, possible = (
        [n for n in in_order if answers.get(n) == a] for a in ("yes", "cannot_tell")
    )

    if conclusion.model in worthy:
        return saying("yes"), pairs
    if conclusion.reason == "needs_threshold":
        return saying("cannot_tell"), pairs
    if worthy:
        leaders = [name for name in worthy if name in conclusion.contenders] or worthy
        return saying("yes", **_choosing(leaders, conclusion, models, against)), pairs
    if possible:
        contenders = [*possible, baseline]
        outcomes = {against[name].outcome for name in possible}
        is_settled = len(outcomes) == 1 and outcomes <= set(NO_WINNER)
        reason = outcomes.pop() if is_settled else "no_clear_difference"
        return saying(
            "cannot_tell",
            status="cannot_tell",
            model=None,
            reason="cannot_be_tuned" if any(against[n].coarse for n in possible) else reason,
            contenders=contenders,
            basis=against[possible[0]].basis,
            ruled_out={n: why for n, why in conclusion.ruled_out.items() if n not in contenders},
            move=None,
        ), pairs
    return saying("no"), pairs


def _about(
    model: ModelResult, baseline: ModelResult, pair: HeadToHead, evidence: Evidence
) -> Switch:
    if standing.is_only_coarse(model, pair) or standing.is_only_coarse(baseline, pair):
        return "cannot_tell"
    if flaw := standing.flaw(model, evidence):
        cost, is_behind = model.cost_in_use, pair.winner == baseline.name
        may_pay = flaw == "not_cheaper" and isinstance(cost, PricedCost) and cost.seems_to_pay
        return "cannot_tell" if may_pay and not is_behind and pair.outcome != "equivalent" else "no"
    if pair.winner == model.name:
        return "yes"
    if model.no_worse:
        holds = all(margin.status == "met" for margin in model.no_worse.values())
        pays = _pays_elsewhere(model, baseline, pair) or _errs_far_more(model, baseline, evidence)
        if holds and pays:
            return "no" if pair.winner == baseline.name else "cannot_tell"
        if holds:
            return "yes"
    if standing.flaw(baseline, evidence):
        return "yes" if standing.is_clearly_behind(baseline, model, evidence) else "cannot_tell"
    if model.no_worse:
        return "cannot_tell"
    is_no_gain = pair.winner == baseline.name or pair.outcome in ("equivalent", "same_ranking")
    return "no" if is_no_gain else "cannot_tell"


def _pays_elsewhere(model: ModelResult, baseline: ModelResult, pair: HeadToHead) -> bool:
    """Any model can keep a margin on one kind of mistake, by making far more of the other kind."""
    own, theirs = model.use.counts, baseline.use.counts
    if own is None or theirs is None:
        return False
    if not (pair.winner == baseline.name or pair.outcome == "trade"):
        return False
    at_threshold = {name for name in model.no_worse if MEASURES[name].needs == "threshold"}
    if not at_threshold or not at_threshold <= {*ABOUT_MISSES, *ABOUT_FALSE_ALARMS, "accuracy"}:
        return False
    # Accuracy guards a class only as far as it would if the classes were of one size.
    allowed = 2 * model.no_worse["accuracy"].margin if "accuracy" in at_threshold else 0

    def is_far_more(mistakes: float, before: float, rate: str) -> bool:
        now, then = (m.metrics[rate].value or 0 for m in (model, baseline))
        return mistakes > _FAR_MORE * before and abs(now - then) >= allowed

    if not at_threshold & ABOUT_MISSES and is_far_more(own.fn, theirs.fn, "recall"):
        return True
    return not at_threshold & ABOUT_FALSE_ALARMS and is_far_more(own.fp, theirs.fp, "fpr")


def _errs_far_more(model: ModelResult, baseline: ModelResult, evidence: Evidence) -> bool:
    """A margin on the bias, or on the usual error, leaves the large errors free to grow."""

    def growth(name: str) -> float:
        now, then = (m.metrics[name].value for m in (model, baseline))
        if now is None or then is None:
            return 1
        shortfall = MEASURES[name].shortfall
        return shortfall(now) / shortfall(then) if shortfall(then) else math.inf

    errors = [name for name in ("mae", "rmse") if name in model.metrics]
    if not errors:
        return False
    allowed = max([1, *(growth(n) for n in model.no_worse if not MEASURES[n].is_judged_by_size)])
    return any(
        growth(name) > _FAR_MORE * allowed
        and standing.clearly_leads(baseline, model, name, evidence)
        for name in errors
    )


def _choosing(
    worthy: list[str],
    conclusion: Conclusion,
    models: Mapping[str, ModelResult],
    against: Mapping[str, HeadToHead],
) -> dict[str, object]:
    """What changes in a conclusion that had not settled on a challenger worth switching to."""
    ruled_out = {name: why for name, why in conclusion.ruled_out.items() if name not in worthy}
    changes: dict[str, object] = {"contenders": worthy, "ruled_out": ruled_out}
    if len(worthy) > 1:
        reason = conclusion.reason if conclusion.status == "cannot_tell" else "no_clear_difference"
        return changes | {"status": "cannot_tell", "model": None, "reason": reason, "move": None}
    model, pair = models[worthy[0]], against[worthy[0]]
    wins = pair.winner == model.name
    if wins:
        reason = "leading_metric"
    elif ruled_out.get(pair.rival_of(model.name)) == "fairness_missed" and not model.no_worse:
        reason = "fairness"
    else:
        reason = "no_worse" if model.no_worse else "targets"
    return changes | {
        "status": "recommended" if model.is_confirmed else "provisional",
        "model": model.name,
        "reason": reason,
        "basis": pair.basis if wins else "targets",
        "move": needed_move(pair, models) if wins else None,
    }

"""What page one says of money, when the spec gives `costs`."""

from collections.abc import Iterator

from evalreport.document.finding import fairness
from evalreport.document.parts import cost_chart, money
from evalreport.document.text import Argument, Message, Styled, Text
from evalreport.document.view import EvaluationView
from evalreport.results.costs import Elsewhere, Explored, PricedCost, Way
from evalreport.results.model import ModelResult
from evalreport.results.numbers import Metric
from evalreport.results.verdict import WITHHELD, HeadToHead

_ADVISING = {
    "use": "use",
    "recommended.targets": "use",
    "recommended.at_threshold": "use",
    "recommended.leading_metric": "use",
    "recommended.others_unusable": "use",
    "recommended.moved": "use",
    "switch.yes": "switch",
    "switch.moved": "switch",
    "switch.to_one_of": "switch_to_one_of",
    "cannot_tell.two": "one_of",
    "cannot_tell.more": "one_of",
}
"""The headlines that become one about the saving, if there is shown to be one."""
_WITH_THE_AMOUNT = (
    *("provisional.one", "provisional.several", "switch.no_worse", "equivalent"),
    *("recommended.policy", "recommended.others_no_better_than_guessing"),
)
_OFFERING = ("needs_threshold", "mendable.one", "mendable.several")
_FLATTERED = 0.1
"""A convention: page one gives the cross-fitted saving too if it is lower by this share."""


def is_told(e: EvaluationView) -> bool:
    no_verdict = ("one_class", "too_little_data", *WITHHELD)
    return bool(money.priced(e)) and e.result.conclusion.reason not in no_verdict


def in_the_headline(e: EvaluationView, key: str, plain: Message) -> Message:
    """`plain` is the headline under `key` that an evaluation without costs would have."""
    if not is_told(e):
        return plain
    (model, cost), saving = money.subject(e), _as_advised(e)
    if key == "switch.no":
        return _keep(e) or plain
    if key in ("not_cheaper.one", "not_cheaper.several"):
        return _without_a_model(e) or plain
    if key == "switch.unsure":
        return _unless_no_model(e) or plain
    if key in _OFFERING:
        offer = _elsewhere(cost) if model is e.focus else None
        if offer and _sign(offer.saving) > 0:
            return _headline(e, "where_it_saves", offer.saving, decision=plain)
    if key not in (*_ADVISING, *_WITH_THE_AMOUNT):
        return plain
    is_advised = e.result.conclusion.model == model.name or e.result.conclusion.switch == "yes"
    if _sign(saving) < 0 and is_advised:
        return _headline(e, "though_dearer", saving.negated, decision=plain)
    if _sign(saving) <= 0 or not (cost.is_shown_to_pay or _moved(e, model)):
        return plain
    others = [name for name in e.result.conclusion.contenders if name != model.name]
    return _headline(e, _ADVISING.get(key, "and_saves"), saving, decision=plain, others=others)


def forgone(e: EvaluationView, decision: Text) -> Text:
    """A headline about the fairness limit, with the saving that the limit stands in the way of."""
    if not is_told(e):
        return decision
    model, cost = money.subject(e)
    if model.fairness_status != "missed" or _sign(cost.saving) <= 0 or not cost.is_shown_to_pay:
        return decision
    is_barred = model is fairness.barred(e) and e.result.conclusion.model is not None
    named = e.several and not is_barred
    return _headline(e, "forgone", cost.saving, decision=decision, named=named)


def each(e: EvaluationView) -> Iterator[Text]:
    """The finding's first sentences."""
    if not is_told(e):
        return
    (model, cost), saving = money.subject(e), _as_advised(e)
    there = _moved(e, model)
    if there or cost.against or (model.counts and model.counts.flags):
        yield against(e, model, saving, money.reference(e), there.threshold if there else None)
    if not there:
        yield from _flattery(e)
        yield from _beside_no_model(e, model, cost)
    if there or not (e.result.conclusion.move or model.better_threshold):
        yield from _if_off(e)
    yield from _other_thresholds(e)


def against(
    e: EvaluationView, model: ModelResult, saving: Metric, rival: Text, at: float | None = None
) -> Message:
    key = {1: "saves", 0: "unclear", -1: "costs_more"}[_sign(saving)]
    if key == "saves" and _is_heavy(e):
        key = "at_least"
    low, high = sorted(map(abs, saving.ends or ())) if _sign(saving) else _sizes(saving)
    return e.say(
        f"costs.finding.{key}",
        subject=e.say(f"costs.finding.{'here' if at is None else 'there'}", model=model, at=at),
        there=at is not None,
        rival=rival,
        low=money.amount(e, low),
        high=money.amount(e, high),
        period=money.period(e),
        estimate=money.amount(e, saving.known),
    )


def of_pair(e: EvaluationView, pair: HeadToHead, model: ModelResult) -> Iterator[Message]:
    """Unless the finding has opened with this very saving."""
    rival, (first, cost) = pair.rival_of(model.name), money.subject(e)
    if {model.name, rival} != {first.name, cost.against} and not pair.move:
        yield against(e, model, pair.lead_of(model.name, "cost").negated, Styled("name", rival))


def as_explored(e: EvaluationView) -> tuple[float | None, Explored | Elsewhere]:
    """The threshold that page one advises, and what other assumptions would bring there."""
    model = money.subject(e)[0]
    if there := _moved(e, model):
        return there.threshold, there
    return model.threshold.printed, cost_chart.explored(e)


def _sizes(saving: Metric) -> tuple[float, float]:
    return -(saving.low or 0), saving.high or 0


def _sign(saving: Metric) -> int:
    """0 unless the whole interval is on one side."""
    return 1 if (saving.low or 0) > 0 else -1 if (saving.high or 0) < 0 else 0


def _is_heavy(e: EvaluationView) -> bool:
    return money.subject(e)[1].dwarfing is not None


def _elsewhere(cost: PricedCost) -> Elsewhere | None:
    return cost.explored.elsewhere if cost.explored else None


def _moved(e: EvaluationView, model: ModelResult) -> Elsewhere | None:
    move, cost = e.result.conclusion.move, money.cost_of(model)
    return _elsewhere(cost) if cost and move and move.model == model.name else None


def _as_advised(e: EvaluationView) -> Metric:
    model, cost = money.subject(e)
    return (_moved(e, model) or cost).saving


def _about(e: EvaluationView, saving: Metric) -> Message:
    """With a long tail, only the lower limit can be relied on."""
    if _is_heavy(e):
        return e.say("costs.at_least", amount=money.amount(e, saving.low or 0))
    return e.say("costs.about", amount=money.amount(e, saving.known))


def _headline(e: EvaluationView, key: str, saving: Metric, /, **more: Argument) -> Message:
    model, cost = money.subject(e)
    there = _moved(e, model)
    facts: dict[str, Argument] = {
        "model": model,
        "at": there.threshold if there else model.threshold.printed,
        "moved": there is not None,
        "baseline": cost.against,
        "rival": money.reference(e),
        "saving": _about(e, saving),
        "period": money.period(e),
    }
    return e.say(f"costs.headline.{key}", **(facts | more))


def _keep(e: EvaluationView) -> Message | None:
    (model, cost), baseline = money.subject(e), money.baseline(e)
    there = _moved(e, baseline[0]) if baseline else None
    if baseline and there and _sign(there.gain) > 0:
        return _headline(e, "keep_and_move", there.gain, at=there.threshold)
    if (offer := _elsewhere(cost)) and offer.is_shown_to_pay and _sign(offer.saving) > 0:
        return _headline(e, "keep_unless_moved", offer.saving, at=offer.threshold)
    if _sign(cost.saving) < 0:
        return _headline(e, "keep", cost.saving.negated)
    flaw = e.result.conclusion.ruled_out.get(model.name)
    if _sign(cost.saving) > 0 and flaw in ("targets_missed", "worse_than_allowed"):
        return _headline(e, "keep_for_now", cost.saving)
    return None


def _without_a_model(e: EvaluationView) -> Message | None:
    """No model is shown to pay as it is set."""
    for model, own in sorted(money.priced(e), key=lambda pair: pair[0] is not money.subject(e)[0]):
        offer = _elsewhere(own)
        if offer and offer.is_shown_to_pay:
            is_baseline = model.name == e.result.conclusion.baseline
            if _sign(saving := offer.gain if is_baseline else offer.saving) > 0:
                return _headline(e, "try", saving, model=model, at=offer.threshold)
    if open_question := _unless_no_model(e):
        return open_question
    way, saving = _best_way(e)
    if way not in money.subject(e)[1].options or _sign(saving) <= 0:
        return None
    overs = (own.over(way) for _, own in money.priced(e))
    key = "beats_all" if all(_sign(over) < 0 for over in overs) else "unbeaten"
    return _headline(e, key, saving, way=e.say(f"costs.inline.{way}"))


def _unless_no_model(e: EvaluationView) -> Message | None:
    """It saves, and seems to beat having no model, but the data leaves that open."""
    cost, (_, alone) = money.subject(e)[1], _best_way(e)
    if _sign(cost.saving) <= 0 or cost.is_shown_to_pay or not cost.seems_to_pay:
        return None
    if _sign(alone) > 0 and e.result.conclusion.status == "rejected":
        return None  # The sure saving is that of having no model.
    return _headline(e, "unless", cost.saving, way=e.say(f"costs.inline.{_closest_way(cost)}"))


def _closest_way(cost: PricedCost) -> Way:
    return min(cost.options, key=lambda way: cost.over(way).low or 0)


def _best_way(e: EvaluationView) -> tuple[Way, Metric]:
    """The cheaper way to need no model, and what it saves against the reference."""
    cost, baseline = money.subject(e)[1], money.baseline(e)
    if (cost.flagging_everything or 0) < cost.flagging_nothing:
        return "everything", cost.everything_saves
    return "nothing", baseline[1].over_nothing.negated if baseline else Metric(value=0)


def _beside_no_model(e: EvaluationView, model: ModelResult, cost: PricedCost) -> Iterator[Message]:
    """Part of a saving may need no model at all."""
    way, saving = _best_way(e)
    words = e.say(f"costs.inline.{way}")
    if not cost.is_shown_to_pay:
        closest = _closest_way(cost)
        if cost.against or closest == "everything":
            yield against(e, model, cost.over(closest), e.say(f"costs.inline.{closest}"))
    elif _sign(saving) > 0:
        yield e.say(
            "costs.finding.without_a_model",
            way=words,
            saving=_about(e, saving),
            allowed=way in cost.options,
        )


def _flattery(e: EvaluationView) -> Iterator[Message]:
    (_, cost), baseline = money.subject(e), money.baseline(e)
    theirs = cost.flagging_nothing
    if baseline:
        theirs = baseline[1].cross_fitted or baseline[1].total.known
    unseen = theirs - (cost.cross_fitted or cost.total.known)
    if _sign(cost.saving) > 0 and unseen < (1 - _FLATTERED) * cost.saving.known:
        yield e.say("costs.finding.flattered", amount=money.amount(e, unseen))


def _other_thresholds(e: EvaluationView) -> Iterator[Message]:
    (model, cost), baseline = money.subject(e), money.baseline(e)
    offer = None if _moved(e, model) else _elsewhere(cost)
    if offer and (model.better_threshold or _sign(offer.gain) > 0):
        yield against(e, model, offer.saving, money.reference(e), offer.threshold)
    overtaken_by = cost_chart.explored(e).as_given.overtaken_by
    if overtaken_by and not _moved(e, model):
        yield e.say("costs.finding.overtaken", name=overtaken_by)
    if baseline is None:
        return
    kept, offer = baseline[0], _elsewhere(baseline[1])
    if offer and _sign(offer.gain) > 0 and not (_moved(e, kept) and e.result.conclusion.model):
        saving = _about(e, offer.gain)
        yield e.say("costs.finding.baseline_moved", model=kept, at=offer.threshold, saving=saving)
    elif kept.threshold.policy == "lowest_cost":
        yield e.say("costs.finding.baseline_tuned", model=kept)


def _if_off(e: EvaluationView) -> Iterator[Message]:
    explored, holds = as_explored(e)[1], ("saves", "overtaken")
    offer = cost_chart.explored(e).elsewhere
    saves = explored.as_given.outcome in holds
    turns = [s for s in explored.scenarios if (s.outcome in holds) != saves]
    cases: dict[str, list[Message]] = {}
    for s in turns:
        key = "needless" if s.outcome == "not_cheaper" else "fragile" if saves else "would_save"
        cases.setdefault(key, []).append(e.say(f"costs.if.{s.assumption}", half=s.factor < 1))
    if saves and not turns:
        yield e.say("costs.finding.robust")
    elif saves or not (offer and _sign(offer.gain) > 0):
        has_scores, rival = money.subject(e)[0].has_scores, money.reference(e)
        for key, found in cases.items():
            yield e.say(f"costs.finding.{key}", cases=found, has_scores=has_scores, rival=rival)

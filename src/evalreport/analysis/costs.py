"""What each model costs and saves at an evaluation's `costs`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from evalreport.analysis import cost_scenarios
from evalreport.analysis.account import Account
from evalreport.analysis.conversion import as_metric
from evalreport.analysis.threshold import Decision
from evalreport.measures import MEASURES
from evalreport.results.costs import PricedCost, Way
from evalreport.results.evaluation import Note
from evalreport.results.model import ModelResult
from evalreport.spec.settings import EvaluationSettings
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.confusion import FORMULAS, Confusion
from evalreport.stats.money import Ledger

M = TypeVar("M", bound=ModelResult)
_LIMITS = {"top", "flag_rate", "fpr", "precision"}
"""The policies that limit how much is flagged."""


def accounts(
    models: Mapping[str, ModelResult],
    scored: Mapping[str, BinaryScores],
    decisions: Mapping[str, Decision],
    ledger: Ledger,
    settings: EvaluationSettings,
) -> dict[str, Account]:
    """Of the models that have a threshold, for the volume in use if there is one."""
    if production := next(iter(models.values())).production:
        ledger = replace(ledger, volume=production.volume)
    demands = [*settings.targets, *settings.no_worse]
    is_bound = any(MEASURES[name].needs == "threshold" for name in demands)
    is_bound |= settings.fairness is not None
    options = list(_options(models, settings, ledger))
    return {
        name: Account(model, scored[name], decisions[name], ledger, is_bound, options)
        for name, model in models.items()
        if decisions[name].cut is not None
    }


def _options(
    models: Mapping[str, ModelResult], settings: EvaluationSettings, ledger: Ledger
) -> Iterator[Way]:
    """A team that can call 200 customers cannot flag them all, however little that would cost."""
    policies, (positives, negatives) = {m.threshold.policy for m in models.values()}, ledger.sizes
    ways: dict[Way, tuple[Confusion, set[str]]] = {
        "nothing": (Confusion(0, 0, positives, negatives), {"recall"}),
        "everything": (Confusion(positives, negatives, 0, 0), _LIMITS),
    }
    for way, (counts, against_it) in ways.items():
        values = {name: FORMULAS[name](counts) for name in settings.targets if name in FORMULAS}
        reached = (v is None or settings.targets[n].is_reached_by(v) for n, v in values.items())
        if all(reached) and not policies & against_it:
            yield way


def pays_without_skill(account: Account | None, baseline: str | None) -> bool:
    """A rule such as "every large order" can pay. Guessing cannot beat both options.

    Nor is a lack of skill any reason to leave the baseline for something dearer.
    """
    return account is not None and (len(account.options) == 2 or account.model.name == baseline)


def priced(
    models: Mapping[str, M], in_use: Mapping[str, Account], settings: EvaluationSettings
) -> dict[str, M]:
    """Each model's cost on the test rows and in production. Only the one in use is explored."""
    found = dict(models)
    for name, account in in_use.items():
        model = models[name]
        baseline = None if name == settings.baseline else in_use.get(settings.baseline or "")
        rivals = [other for other in in_use.values() if other not in (account, baseline)]
        cost = _cost(account, baseline, account.ledger, settings)
        explored = cost_scenarios.explored(account, baseline, rivals)
        changes: dict[str, object] = {"cost": cost.model_copy(update={"explored": explored})}
        if model.production:
            tested = replace(account.ledger, prevalence=None, volume=None)
            changes = {
                "cost": _cost(account, baseline, tested, settings),
                "production": model.production.model_copy(update=changes),
            }
        found[name] = model.model_copy(update=changes)
    return found


def notes(models: Mapping[str, ModelResult]) -> Iterator[Note]:
    costs = (model.cost_in_use for model in models.values())
    if amounts := [c.dwarfing for c in costs if isinstance(c, PricedCost) and c.dwarfing]:
        yield Note(code="dwarfing_amount", params={"amount": max(amounts)})


def _cost(
    account: Account, baseline: Account | None, ledger: Ledger, settings: EvaluationSettings
) -> PricedCost:
    assert settings.costs is not None
    nothing, everything = ledger.always(False), ledger.always(True)
    decided, reference = account.decided, baseline.decided if baseline else nothing
    prices = settings.costs.model_dump(exclude={"currency"})
    (positives, negatives), is_negative = ledger.sizes, ~ledger.sample.positive
    return PricedCost(
        currency=settings.costs.currency,
        per=settings.production.per if settings.production and ledger.volume else None,
        prices={name: price for name, price in prices.items() if price},
        miss=ledger.sum(ledger.miss) / positives,
        false_alarm=ledger.sum((ledger.flag + ledger.false_alarm) * is_negative) / negatives,
        total=as_metric(ledger.total(decided)),
        parts=ledger.parts(decided[0]),
        saving=as_metric(ledger.saving(decided, reference)),
        against=baseline.model.name if baseline else None,
        cross_fitted=ledger.cost(decided[1]) if decided[1:] else None,
        flagging_nothing=ledger.cost(nothing[0]),
        flagging_everything=ledger.cost(everything[0]),
        parts_of_nothing=ledger.parts(nothing[0]),
        parts_of_everything=ledger.parts(everything[0]),
        options=account.options,
        over_nothing=as_metric(ledger.saving(decided, nothing)),
        over_everything=as_metric(ledger.saving(decided, everything)),
        everything_saves=as_metric(ledger.saving(everything, reference)),
        dwarfing=ledger.dwarfing(decided, reference),
    )

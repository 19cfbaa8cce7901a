"""What each model costs and saves at an evaluation's `costs`, and would if they were wrong."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

import numpy as np

from evalreport.analysis.conversion import as_metric
from evalreport.analysis.threshold import LOWEST_COST, Decision
from evalreport.measures import MEASURES
from evalreport.results.costs import (
    CostCurve,
    Elsewhere,
    Outcome,
    Parts,
    PricedCost,
    Prices,
    Scenario,
)
from evalreport.results.evaluation import Note
from evalreport.results.model import ModelResult, Steps
from evalreport.spec.settings import EvaluationSettings
from evalreport.stats import policies
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.intervals import Estimate
from evalreport.stats.money import Decided, Ledger
from evalreport.stats.ranking import Flags, Floats

M = TypeVar("M", bound=ModelResult)
FACTORS = (0.5, 2)


@dataclass(frozen=True)
class Account:
    """One model's decisions, and the ledger that prices them."""

    model: ModelResult
    scored: BinaryScores
    decision: Decision
    ledger: Ledger

    @cached_property
    def decided(self) -> Decided:
        flagged, held_out = self._flagged(self.decision.cut), self.decision.held_out
        return flagged, flagged if held_out is None else held_out

    @cached_property
    def cheapest(self) -> tuple[float, Decided] | None:
        """The threshold that costs least on these rows, as it prints, and its decisions."""
        if not self.model.has_scores:
            return None
        staked = self.ledger.staked(self.scored.scores)
        if (cut := policies.pick(staked.sweep, LOWEST_COST)) is None:
            return None
        printed = self.sign * policies.printable(cut, self.scored.sweep) + 0.0
        return printed, (self._flagged(cut), policies.cross_fit(staked, LOWEST_COST))

    @cached_property
    def elsewhere(self) -> tuple[float, Decided] | None:
        """The threshold to offer. The cheapest could break a target, or a policy's limit."""
        model = self.model
        if better := model.better_threshold:
            flagged = self._flagged(self.sign * better.value)
            return better.value, (flagged, flagged)
        is_bound = any(MEASURES[name].needs == "threshold" for name in model.targets)
        return self.cheapest if model.threshold.policy == "fixed" and not is_bound else None

    @property
    def sign(self) -> int:
        return 1 if self.model.direction == "higher" else -1

    def _flagged(self, cut: float | None) -> Flags:
        assert cut is not None
        return self.scored.scores >= cut


def accounts(
    models: Mapping[str, ModelResult],
    scored: Mapping[str, BinaryScores],
    decisions: Mapping[str, Decision],
    ledger: Ledger,
) -> dict[str, Account]:
    """Of the models that have a threshold, for the volume in use if there is one."""
    if production := next(iter(models.values())).production:
        ledger = replace(ledger, volume=production.volume)
    return {
        name: Account(model, scored[name], decisions[name], ledger)
        for name, model in models.items()
        if decisions[name].cut is not None
    }


def priced(
    models: Mapping[str, M], in_use: Mapping[str, Account], settings: EvaluationSettings
) -> dict[str, M]:
    """Each model's cost on the test rows and in production. Only the one in use is explored."""
    found = dict(models)
    for name, account in in_use.items():
        model, cost = models[name], _explored(name, in_use, settings)
        changes: dict[str, object] = {"cost": cost}
        if model.production:
            tested = replace(account.ledger, prevalence=None, volume=None)
            changes = {
                "cost": _cost(account, _baseline(name, in_use, settings), tested, settings),
                "production": model.production.model_copy(update=changes),
            }
        found[name] = model.model_copy(update=changes)
    return found


def notes(models: Mapping[str, ModelResult]) -> Iterator[Note]:
    costs = (model.cost_in_use for model in models.values())
    if amounts := [c.dwarfing for c in costs if isinstance(c, PricedCost) and c.dwarfing]:
        yield Note(code="dwarfing_amount", params={"amount": max(amounts)})


def _baseline(
    name: str, in_use: Mapping[str, Account], settings: EvaluationSettings
) -> Account | None:
    return None if name == settings.baseline else in_use.get(settings.baseline or "")


def _reference(baseline: Account | None, ledger: Ledger) -> Decided:
    return baseline.decided if baseline else ledger.always(False)


def _cost(
    account: Account, baseline: Account | None, ledger: Ledger, settings: EvaluationSettings
) -> PricedCost:
    assert settings.costs is not None
    decided, reference = account.decided, _reference(baseline, ledger)
    nothing, everything = ledger.always(False), ledger.always(True)
    was_cross_fitted = account.decision.held_out is not None
    return PricedCost(
        currency=settings.costs.currency,
        prices=Prices(**settings.costs.model_dump(exclude={"currency"})),
        miss=_parts(ledger, nothing[0]).misses,
        false_alarm=_parts(ledger, everything[0]).false_alarms,
        total=as_metric(ledger.total(decided)),
        saving=as_metric(ledger.saving(decided, reference)),
        against=baseline.model.name if baseline else None,
        cross_fitted=ledger.sum(ledger.paid(decided[1])) if was_cross_fitted else None,
        flagging_nothing=ledger.sum(ledger.paid(nothing[0])),
        flagging_everything=ledger.sum(ledger.paid(everything[0])),
        over_nothing=as_metric(ledger.saving(decided, nothing)),
        over_everything=as_metric(ledger.saving(decided, everything)),
        dwarfing=ledger.dwarfing(decided, reference),
        parts=_parts(ledger, decided[0]),
    )


def _explored(name: str, in_use: Mapping[str, Account], settings: EvaluationSettings) -> PricedCost:
    account, baseline = in_use[name], _baseline(name, in_use, settings)
    ledger, steps = account.ledger, account.model.drawing.steps
    rivals = [other for other in in_use.values() if other is not account and other is not baseline]
    changes = {
        "elsewhere": _elsewhere(account, account.elsewhere, _reference(baseline, ledger)),
        "curve": _curve(account, steps) if steps else None,
        "scenarios": list(_scenarios(account, baseline, rivals)),
    }
    return _cost(account, baseline, ledger, settings).model_copy(update=changes)


def _elsewhere(
    account: Account, other: tuple[float, Decided] | None, reference: Decided
) -> Elsewhere | None:
    if other is None:
        return None
    (threshold, decided), ledger = other, account.ledger
    return Elsewhere(
        threshold=threshold,
        total=as_metric(ledger.total(decided)),
        saving=as_metric(ledger.saving(decided, reference)),
        gain=as_metric(ledger.saving(decided, account.decided)),
    )


def _scenarios(
    account: Account, baseline: Account | None, rivals: list[Account]
) -> Iterator[Scenario]:
    given, decided = account.ledger, account.decided
    reference = _reference(baseline, given)
    paid = [price for price in Prices.model_fields if getattr(given, price).any()]
    for price, factor in [(None, 1), *((price, factor) for price in paid for factor in FACTORS)]:
        ledger = given.scaled(price, factor) if price else given
        repriced, saving = replace(account, ledger=ledger), ledger.saving(decided, reference)
        outcome, overtaken_by = _outcome(ledger, decided, saving, rivals)
        yield Scenario(
            price=price,
            factor=factor,
            saving=as_metric(saving),
            outcome=outcome,
            overtaken_by=overtaken_by,
            cheapest=_elsewhere(repriced, repriced.cheapest, reference),
        )


def _outcome(
    ledger: Ledger, decided: Decided, saving: Estimate, rivals: list[Account]
) -> tuple[Outcome, str | None]:
    if saving.low <= 0:
        return "costs_more" if saving.high < 0 else "unclear", None
    if any(ledger.saving(decided, ledger.always(way)).low <= 0 for way in (False, True)):
        return "not_cheaper", None
    rival = min(rivals, key=lambda other: ledger.sum(ledger.paid(other.decided[0])), default=None)
    if rival and ledger.saving(decided, rival.decided).high < 0:
        return "overtaken", rival.model.name
    return "saves", None


def _parts(ledger: Ledger, flagged: Flags) -> Parts:
    sample, paid = ledger.sample, ledger.paid(flagged)

    def mean(amounts: Floats, rows: Flags) -> float:
        weights = None if sample.weights is None else sample.weights[rows]
        return float(np.average(amounts[rows], weights=weights))

    return Parts(
        misses=mean(paid * ~flagged, sample.positive),
        catches=mean(paid * flagged, sample.positive),
        false_alarms=mean(paid, ~sample.positive),
    )


def _curve(account: Account, steps: Steps) -> CostCurve:
    ledger, order, sample = account.ledger, account.scored.order, account.ledger.sample
    cuts = account.sign * np.array(steps.thresholds)
    flagged = np.searchsorted(-account.scored.scores[order], -cuts, side="right")

    def among_flagged(amounts: Floats, rows: Flags) -> Floats:
        """Summed over the flagged rows of one class, for each item of that class."""
        sums = np.append(0, np.cumsum(sample.weighted(amounts * rows)[order]))
        return np.asarray(sums[flagged] / sample.weighted(rows.astype(np.float64)).sum())

    all_missed = _parts(ledger, ledger.always(False)[0]).misses
    misses = np.maximum(all_missed - among_flagged(ledger.miss, sample.positive), 0)
    catches = among_flagged(ledger.flag, sample.positive)
    alarms = among_flagged(ledger.flag + ledger.false_alarm, ~sample.positive)
    positives, negatives = (ledger.sum(1.0 * rows) for rows in (sample.positive, ~sample.positive))
    return CostCurve(
        totals=(positives * (misses + catches) + negatives * alarms).tolist(),
        parts=[
            Parts(misses=missed, catches=caught, false_alarms=wrong)
            for missed, caught, wrong in zip(misses, catches, alarms, strict=True)
        ],
    )

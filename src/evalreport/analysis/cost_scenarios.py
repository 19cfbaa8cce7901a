"""What a model would save at other thresholds, or if an assumption were half or twice as large."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from evalreport.analysis.account import Account
from evalreport.analysis.conversion import as_metric
from evalreport.results.costs import Assumption, CostCurve, Elsewhere, Explored, Outcome, Scenario
from evalreport.stats.intervals import Estimate
from evalreport.stats.money import Decided, Ledger

FACTORS = (0.5, 2)


def explored(account: Account, baseline: Account | None, rivals: Sequence[Account]) -> Explored:
    given = account.ledger
    reference = baseline.decided if baseline else given.always(False)
    own: list[Scenario] = []
    moved: list[Scenario] = []
    for assumption, factor, ledger in _changed(given):
        cheapest = account.cheapest(ledger)
        for found, decided in ((own, account.decided), (moved, _moved(account))):
            if decided is None:
                continue
            saving = ledger.saving(decided, reference)
            outcome, overtaken_by = _outcome(account, decided, ledger, saving, rivals)
            scenario = Scenario(
                assumption=assumption,
                factor=factor,
                saving=as_metric(saving),
                outcome=outcome,
                overtaken_by=overtaken_by,
                cheapest=cheapest,
            )
            found.append(scenario)
    return Explored(
        as_given=own[0],
        scenarios=own[1:],
        curve=_curve(account, own),
        elsewhere=_elsewhere(account, moved),
    )


def _moved(account: Account) -> Decided | None:
    return account.elsewhere[1] if account.elsewhere else None


def _changed(given: Ledger) -> Iterator[tuple[Assumption, float, Ledger]]:
    """The first changes nothing."""
    yield "miss", 1, given
    for price in given.paid_prices:
        yield from ((price, factor, given.scaled(price, factor)) for factor in FACTORS)
    prevalence = given.sizes[0] / sum(given.sizes)
    for factor in FACTORS:
        if factor * prevalence < 1:
            yield "prevalence", factor, replace(given, prevalence=factor * prevalence)


def _outcome(
    account: Account, decided: Decided, ledger: Ledger, saving: Estimate, rivals: Sequence[Account]
) -> tuple[Outcome, str | None]:
    if saving.low <= 0:
        return "costs_more" if saving.high < 0 else "unclear", None
    if not account.pays(decided, ledger):
        return "not_cheaper", None
    rival = min(rivals, key=lambda other: ledger.cost(other.decided[0]), default=None)
    if rival and ledger.saving(decided, rival.decided).high < 0:
        return "overtaken", rival.model.name
    return "saves", None


def _elsewhere(account: Account, scenarios: list[Scenario]) -> Elsewhere | None:
    if account.elsewhere is None:
        return None
    (threshold, decided), ledger = account.elsewhere, account.ledger
    return Elsewhere(
        threshold=threshold,
        saving=scenarios[0].saving,
        as_given=scenarios[0],
        scenarios=scenarios[1:],
        gain=as_metric(ledger.saving(decided, account.decided)),
        is_shown_to_pay=account.pays(decided, ledger),
    )


def _curve(account: Account, scenarios: Sequence[Scenario]) -> CostCurve | None:
    """At the steps of the other sliders, and at every threshold that the report names."""
    if (steps := account.model.drawing.steps) is None:
        return None
    named = [scenario.cheapest for scenario in scenarios if scenario.cheapest is not None]
    thresholds = sorted({*steps.thresholds, *named}, reverse=account.sign > 0)
    ledger, order = account.ledger, account.scored.order
    cuts = account.sign * np.array(thresholds)
    flagged = np.searchsorted(-account.scored.scores[order], -cuts, side="right")
    parts = {}
    for price in ledger.paid_prices:
        sums = np.append(0, np.cumsum((ledger.price(price) * ledger.stands_for)[order]))
        parts[price] = (sums[-1] - sums[flagged] if price == "miss" else sums[flagged]).tolist()
    return CostCurve(thresholds=thresholds, parts=parts)

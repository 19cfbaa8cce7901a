"""Models compared at an evaluation's `costs`, at the very thresholds that they would be used at.

Areas and counts are blind to amounts, so neither has a say here.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from evalreport.analysis.account import Account
from evalreport.analysis.conversion import as_metric
from evalreport.analysis.verdict import head_to_head
from evalreport.analysis.verdict.evidence import Referee
from evalreport.analysis.verdict.head_to_head import Gap
from evalreport.results.verdict import HeadToHead, Move
from evalreport.stats import paired
from evalreport.stats.intervals import Estimate
from evalreport.stats.significance import LEVEL


@dataclass(frozen=True)
class MoneyReferee:
    """The Referee of an evaluation that has `costs`."""

    accounts: Mapping[str, Account]
    otherwise: Referee
    """For single measures, and for a model whose policy left it no threshold."""

    def difference(self, a: str, b: str, measure: str) -> Estimate | None:
        return self.otherwise.difference(a, b, measure)

    def compare(self, a: str, b: str) -> HeadToHead:
        if not {a, b} <= self.accounts.keys():
            return self.otherwise.compare(a, b)
        first, second = self.accounts[a], self.accounts[b]
        ledger = first.ledger
        least = min(ledger.cost(account.decided[0]) for account in (first, second))
        saving = ledger.saving(first.decided, second.decided)
        # A saving that is shown counts at any size, as 1% of a large bill is real money.
        scale = 0 if paired.p_value(saving) < LEVEL else least
        pair = head_to_head.on_one_gap(a, b, "cost", Gap("cost", saving, False, scale))
        # A model that keeps a threshold of its own may be the cheaper one at another.
        moves = [
            self.move(own, rival)
            for own, rival in ((a, b), (b, a))
            if own != pair.winner and self.accounts[own].model.threshold.policy == "fixed"
        ]
        if moved := head_to_head.won_by_moving(pair, moves):
            return moved
        if np.array_equal(first.decided[0], second.decided[0]):
            return pair.model_copy(update={"outcome": "equivalent", "winner": None, "p": 1.0})
        return pair

    def move(self, name: str, rival: str) -> Move | None:
        """At the threshold that it would be offered, against the rival at the better of its two."""
        own, other = self.accounts.get(name), self.accounts.get(rival)
        if own is None or other is None or own.elsewhere is None:
            return None
        (threshold, decided), ledger = own.elsewhere, own.ledger
        if not own.pays(decided, ledger):
            return None
        theirs = [other.decided, *([other.elsewhere[1]] if other.elsewhere else [])]
        gap = max((ledger.saving(each, decided) for each in theirs), key=lambda found: found.high)
        return Move(
            model=name,
            rival=rival,
            threshold=threshold,
            catches=round(ledger.sum(decided[0] * ledger.sample.positive), 6),
            false_alarms=round(ledger.sum(decided[0] * ~ledger.sample.positive), 6),
            difference=as_metric(gap),
            p=paired.p_value(gap),
        )

"""Two models compared at an evaluation's `costs`, at the very thresholds they would be used at.

Areas and counts are blind to amounts, so neither has a say here.
"""

from evalreport.analysis.conversion import as_metric
from evalreport.analysis.costs import Account
from evalreport.analysis.verdict import head_to_head
from evalreport.analysis.verdict.head_to_head import Gap
from evalreport.results.verdict import HeadToHead, Move
from evalreport.stats import paired


def compare(a: Account, b: Account) -> HeadToHead:
    ledger = a.ledger
    least = min(ledger.sum(ledger.paid(account.decided[0])) for account in (a, b))
    gap = Gap("cost", ledger.saving(a.decided, b.decided), more_is_better=False, mistakes=least)
    pair = head_to_head.on_one_gap(a.model.name, b.model.name, "cost", gap)
    moves = [move(own, rival) for own, rival in ((a, b), (b, a)) if own.model.name != pair.winner]
    return head_to_head.won_by_moving(pair, moves) or pair


def move(own: Account, rival: Account) -> Move | None:
    """At the threshold that it would be offered, against the cheaper of the rival's two."""
    if own.elsewhere is None:
        return None
    (threshold, decided), ledger = own.elsewhere, own.ledger
    theirs = [rival.decided, *([rival.elsewhere[1]] if rival.elsewhere else [])]
    gap = max((ledger.saving(other, decided) for other in theirs), key=lambda found: found.high)
    positive = ledger.sample.positive
    return Move(
        model=own.model.name,
        rival=rival.model.name,
        threshold=threshold,
        catches=round(ledger.sum(1.0 * (decided[0] & positive)), 6),
        false_alarms=round(ledger.sum(1.0 * (decided[0] & ~positive)), 6),
        difference=as_metric(gap),
        p=paired.p_value(gap),
    )

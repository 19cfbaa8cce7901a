"""ROC or PR: which curve should this reader look at first?"""

from evalreport.results.numbers import Curve
from evalreport.results.shape import Advice

RARE = 0.2
"""A convention, not a finding: a class is rare when it is this share of the items or less."""
AREAS = {"roc": "roc_auc", "pr": "average_precision"}
_ROUNDING = 1e-12


def advise(task: str, comparable: bool, prevalence: float | None, curve: str) -> Advice:
    """`comparable` says that there is something to find, and something to tell it from."""
    rule: tuple[Curve | None, str]
    if not comparable:
        rule = None, "one_class"
    elif prevalence is None:
        rule = "pr", "no_true_negatives" if task == "detection" else "multiclass"
    elif prevalence <= RARE + _ROUNDING:
        rule = "pr", "rare_positives"
    elif 1 - prevalence <= RARE + _ROUNDING:
        rule = "roc", "rare_negatives"
    else:
        rule = "roc", "balanced"
    by_rule = curve == "auto" or rule[1] in ("one_class", "no_true_negatives")
    lead, reason = rule if by_rule else (curve, "chosen")
    rare = prevalence if rule[1] == "rare_positives" else None
    return Advice(
        lead=lead,
        reason=reason,
        rule_lead=rule[0],
        rule_reason=rule[1],
        prevalence=prevalence,
        break_even_fpr=rare and rare / (1 - rare),
    )

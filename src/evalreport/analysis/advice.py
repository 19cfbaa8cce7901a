"""ROC or PR: which curve should this reader look at first?"""

from evalreport.results.shape import Advice, Curve

RARE = 0.2
"""A convention, not a finding: a class is rare when it is this share of the items or less."""
_ROUNDING = 1e-12


def advise(positives: float, negatives: float, curve: str) -> Advice:
    prevalence = positives / (positives + negatives)
    rule: tuple[Curve | None, str]
    if not (positives and negatives):
        rule = None, "one_class"
    elif prevalence <= RARE + _ROUNDING:
        rule = "pr", "rare_positives"
    elif 1 - prevalence <= RARE + _ROUNDING:
        rule = "roc", "rare_negatives"
    else:
        rule = "roc", "balanced"
    lead, reason = rule if curve == "auto" or rule[0] is None else (curve, "chosen")
    return Advice(
        lead=lead,
        reason=reason,
        rule_lead=rule[0],
        rule_reason=rule[1],
        prevalence=prevalence,
        break_even_fpr=positives / negatives if rule[1] == "rare_positives" else None,
    )

"""Which model should be used, at the threshold at which it would be deployed?

`standing` removes the models that cannot be used, `head_to_head` and `at_threshold` compare each
pair, `choice` picks among them, and `switch` answers for a baseline.
"""

from collections.abc import Mapping

from evalreport.analysis.advice import AREAS
from evalreport.analysis.verdict import choice, switch
from evalreport.analysis.verdict.evidence import Evidence
from evalreport.results.evaluation import Advice
from evalreport.results.model import ModelResult
from evalreport.results.verdict import Conclusion, HeadToHead
from evalreport.stats.intervals import TOO_FEW

__all__ = ["TOO_FEW", "Evidence", "conclude"]


def conclude(
    models: Mapping[str, ModelResult], advice: Advice, evidence: Evidence, baseline: str | None
) -> tuple[Conclusion, list[HeadToHead]]:
    """The conclusion, and the pairs as it judged them."""
    pairs: list[HeadToHead] = []
    if not advice.tells_classes_apart:
        conclusion = Conclusion(status="no_verdict", model=None, reason="one_class")
    else:
        first = next(iter(models.values()))
        leading = AREAS[advice.lead] if advice.lead else first.measure_of_labels
        conclusion, pairs = choice.choose(models, leading, evidence)
    if baseline is not None:
        conclusion, pairs = switch.answer(conclusion, pairs, models, evidence, baseline)
    if evidence.is_partial:
        conclusion = _never_outright(conclusion)
    return conclusion, pairs


def _never_outright(conclusion: Conclusion) -> Conclusion:
    status = "provisional" if conclusion.status == "recommended" else conclusion.status
    answer = "cannot_tell" if conclusion.switch == "yes" else conclusion.switch
    return conclusion.model_copy(update={"status": status, "switch": answer})

"""Is acting on a model worth more than flagging everything or nothing, at each risk threshold?"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

import numpy as np

from evalreport.analysis.conversion import as_metric
from evalreport.errors import InputError, Problem
from evalreport.results.evaluation import Note
from evalreport.results.numbers import Line
from evalreport.results.usefulness import Benefit
from evalreport.results.verdict import Conclusion
from evalreport.stats import net_benefit, paired
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.net_benefit import NetBenefit, Worth
from evalreport.tasks.binary.results import BinaryModel

_ENDS = (0.0001, 0.0002, 0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5)
_POINTS_DRAWN = 100


def usual_risks(prevalence: float) -> list[float]:
    """Round steps up to twice the prevalence or more, around which a model has most to add."""
    end = next((end for end in _ENDS if end >= 2 * prevalence), 1)
    return [round(end * step / 10, 6) for step in range(1, 11 if end < 1 else 10)]


def can_have_one(models: Mapping[str, BinaryModel]) -> list[str]:
    """Scores that are chances are flagged from the risk threshold up. Labels need no threshold."""
    names = [name for name, model in models.items() if model.probability or not model.has_scores]
    if not names:
        cause = "a decision curve needs scores that are chances, and no model's are from 0 to 1."
        remedy = "Give each item's predicted probability as its score, or remove this key."
        raise InputError(Problem(cause, remedy, key=("decision_curve",)))
    return names


def _cut(model: BinaryModel, risk: float) -> float:
    """On the scale of BinaryScores. With `direction: lower`, a score is the chance of negative."""
    if not model.has_scores:
        return 1
    return risk if model.direction == "higher" else round(risk - 1, 12)


def benefits(
    models: Sequence[BinaryModel],
    scored: Mapping[str, BinaryScores],
    risks: Sequence[float],
    prevalence: float | None,
    baseline: str | None,
) -> dict[str, list[Benefit]]:
    weigher = NetBenefit(scored[models[0].name].sample, prevalence)
    found: dict[str, list[Benefit]] = {model.name: [] for model in models}
    for risk in risks:
        worths = {m.name: weigher.of(scored[m.name].scores >= _cut(m, risk), risk) for m in models}
        for name, worth in worths.items():
            rival = worths.get(baseline) if baseline and name != baseline else None
            lead = as_metric(paired.difference(rival.paired, worth.paired)) if rival else None
            found[name].append(
                Benefit(
                    threshold=risk,
                    net_benefit=as_metric(worth.over_nothing),
                    flagging_everything=net_benefit.formula(risk, 1, 1, weigher.prevalence),
                    over_everything=as_metric(worth.over_everything),
                    status=status(worth),
                    over_baseline=lead,
                )
            )
    return found


def status(worth: Worth) -> Literal["better", "worse", "unclear"]:
    if min(worth.over_nothing.low, worth.over_everything.low) > 0:
        return "better"
    return "worse" if min(worth.over_nothing.high, worth.over_everything.high) < 0 else "unclear"


def line(
    model: BinaryModel, scored: BinaryScores, risks: Sequence[float], prevalence: float | None
) -> Line:
    """From 0 to the highest of `risks`, and through each of them."""
    s = scored.sweep
    prevalence = prevalence or s.positives / (s.positives + s.negatives)
    between = np.linspace(0, max(risks), _POINTS_DRAWN + 1).round(12).tolist()
    across, up = sorted({*between, *risks}), []
    for risk in across:
        counts = s.confusion(_cut(model, risk))
        rates = counts.tp / s.positives, counts.fp / s.negatives
        up.append(net_benefit.formula(risk, *rates, prevalence))
    return Line(x=across, y=up)


def notes(models: Mapping[str, BinaryModel], conclusion: Conclusion) -> Iterator[Note]:
    """About the models that page one leaves standing."""
    for name in conclusion.contenders[:2]:
        curve = models[name].benefits_in_use
        if worse := [point.threshold for point in curve if point.status == "worse"]:
            yield Note(code="net_harm", params={"model": name, "thresholds": worse})
        elif curve and all(point.status == "unclear" for point in curve):
            yield Note(code="no_net_benefit", params={"model": name})

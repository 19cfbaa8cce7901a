"""Is each target met, missed or still open, and how many more labels would settle an open one?"""

import math
from collections.abc import Mapping
from typing import TypeVar

from evalreport.errors import InputError, Problem, quote
from evalreport.measures import MEASURES
from evalreport.results.model import ModelResult, Target
from evalreport.results.numbers import Metric
from evalreport.spec import decision_settings

M = TypeVar("M", bound=ModelResult)
_HOPELESS = 1000
"""Needing this many times the data means that the value sits on the target."""


def judged(model: M, targets: Mapping[str, decision_settings.Target], rows: int) -> M:
    name = model.name
    for metric in targets:
        needs = MEASURES[metric].needs
        if needs == "probabilities" and not model.probability:
            cause = f"the scores of {quote(name)} are not probabilities, which {metric} needs."
            raise InputError(Problem(cause, "Remove this target.", key=("targets", metric)))
        if needs == "threshold" and not (model.threshold.policy or model.confusion):
            cause = f"this measure needs a threshold, and {quote(name)} has none."
            remedy = "Add 'threshold', with a number or a policy such as {recall: 0.95}."
            raise InputError(Problem(cause, remedy, key=("targets", metric)))
    metrics = model.use.metrics
    verdicts = {metric: _judge(metrics[metric], target, rows) for metric, target in targets.items()}
    return model.model_copy(update={"targets": verdicts})


def _judge(metric: Metric, target: decision_settings.Target, rows: int) -> Target:
    bound, goal = ("min", target.min) if target.min is not None else ("max", target.max or 0.0)
    status, more = "unclear", None
    if metric.value is not None and metric.low is not None and metric.high is not None:
        passes = [
            end >= goal if bound == "min" else end <= goal for end in (metric.low, metric.high)
        ]
        if all(passes) or not any(passes):
            status = "met" if all(passes) else "missed"
        else:
            more = _more_labels(
                metric.value, metric.low if goal < metric.value else metric.high, goal, rows
            )
    return Target(status=status, bound=bound, goal=goal, judged=metric, more_labels=more)


def _more_labels(value: float, limit: float, goal: float, rows: int) -> int | None:
    """On the arcsine scale a share's interval narrows as the root of the sample, even at 0 or 1."""

    def scale(share: float) -> float:
        return math.copysign(math.asin(math.sqrt(abs(share))), share)

    margin, gap = abs(scale(limit) - scale(value)), abs(scale(goal) - scale(value))
    if margin**2 >= _HOPELESS * gap**2:
        return None
    more = max(rows * ((margin / gap) ** 2 - 1), 1)
    step = 10 ** max(math.floor(math.log10(more)) - 1, 0)
    return int(math.ceil(more / step) * step)

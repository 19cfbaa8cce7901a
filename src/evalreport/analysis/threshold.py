"""Where is the line drawn, and what would a stricter or a looser one do?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from evalreport.results.model import Threshold
from evalreport.spec.decision_settings import Policy
from evalreport.spec.model_settings import ModelSettings
from evalreport.spec.settings import EvaluationSettings
from evalreport.stats import policies
from evalreport.stats.binary_scores import BinaryScores
from evalreport.stats.confusion_stats import Estimates
from evalreport.stats.policies import Rule
from evalreport.stats.ranking import Flags

DEFAULT = 0.5


@dataclass(frozen=True)
class Decision:
    """One model's threshold, as results.json gives it and as the arrays need it."""

    threshold: Threshold
    cut: float | None = None
    """The threshold on the scale where higher means positive."""
    held_out: Flags | None = None
    """Each row's cross-fitted decision, when a policy picked on these same rows."""


def decide(
    scored: BinaryScores,
    tuning: BinaryScores | None,
    model: ModelSettings,
    evaluation: EvaluationSettings,
    sign: int,
    has_default: bool,
) -> Decision:
    offers = {
        "model": model.threshold,
        "evaluation": evaluation.threshold,
        "default": DEFAULT if has_default else None,
    }
    source, asked = next(((s, t) for s, t in offers.items() if t is not None), (None, None))
    if asked is None:
        return Decision(Threshold())
    if isinstance(asked, float):
        fixed = Threshold(value=asked, printed=asked, policy="fixed", source=source, satisfied=True)
        return Decision(fixed, sign * asked)

    name, goal = ("best_f1", None)
    if isinstance(asked, Policy):
        ((name, goal),) = asked.model_dump(exclude_none=True).items()
    worth = goal["miss"] / goal["false_alarm"] if isinstance(goal, dict) else goal
    rule = Rule(name, worth or 0, evaluation.prevalence_in_use)
    source_rows = tuning or scored
    cut = policies.pick(source_rows.sweep, rule) if len(source_rows.scores) else None
    sweeps = [s.sweep for s in (scored, source_rows) if len(s.scores)]
    threshold = Threshold(
        value=None if cut is None else sign * cut + 0.0,
        printed=None if cut is None else sign * policies.printable(cut, *sweeps) + 0.0,
        policy=name,
        goal=goal,
        source=source,
        satisfied=cut is not None,
        tuned_on=evaluation.tune_on,
    )
    held_out = None if cut is None or tuning else policies.cross_fit(scored, rule)
    return Decision(threshold, cut, held_out)


def allowing_for(held_out: Estimates, own: Estimates) -> Estimates:
    """The folds' thresholds differ from the final one, so the interval also covers its figures."""
    widened: Estimates = {}
    for name, estimate in held_out.items():
        plain = own[name]
        widened[name] = estimate.covering(plain) if estimate and plain else estimate
    return widened


def alternatives(
    scored: BinaryScores, cut: float
) -> Iterator[tuple[Literal["stricter", "chosen", "looser"], float]]:
    """The nearest thresholds that halve the false alarms, and the misses that can be avoided."""
    s, now = scored.sweep, scored.sweep.confusion(cut)
    usable = np.isfinite(s.scores)
    stricter = s.scores[usable & (s.fp <= now.fp / 2) & (s.scores > cut)]
    if now.fp and len(stricter):
        yield "stricter", -_rounded_away(-float(stricter[-1]), -cut)
    yield "chosen", cut
    reachable = s.tp[usable].max(initial=0)
    if reachable > now.tp:
        yield "looser", _rounded_away(float(s.scores[s.tp >= (now.tp + reachable) / 2][0]), cut)


def _rounded_away(threshold: float, higher: float) -> float:
    return policies.shortest(threshold - (higher - threshold) / 10, threshold)

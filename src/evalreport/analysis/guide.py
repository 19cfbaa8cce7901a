"""The guide's numbers. Only its inputs are typed in; the ordinary metrics code does the rest."""

import math
from typing import Literal

import numpy as np

from evalreport.analysis.advice import RARE
from evalreport.analysis.conversion import as_counts, as_line, exact
from evalreport.results.guide import Case, Guide, Illustration, Setting
from evalreport.results.model import Balance
from evalreport.spec.settings import CaseSettings
from evalreport.stats import ranking
from evalreport.stats.confusion import Confusion

_FLAG_NOTHING = (Confusion(tp=0, fp=0, fn=10, tn=90), Confusion(tp=0, fp=0, fn=50, tn=50))
_POSITIVES = [0.94, 0.85, 0.68, 0.57, 0.33]
_NEGATIVES = [0.62, 0.43, 0.38, 0.17, 0.07]
_THRESHOLDS = (0.75, 0.5, 0.25)


def cases(settings: dict[str, CaseSettings]) -> dict[str, Case]:
    """Each case at its own mix of classes, and at that of every other."""
    matrices = {name: Confusion(**case.model_dump()) for name, case in settings.items()}
    prevalences = list(dict.fromkeys(c.positives / c.total for c in matrices.values()))
    return {name: _case(counts, prevalences, name) for name, counts in matrices.items()}


def guide(worked: dict[str, Case]) -> Guide:
    rates = [[c.metrics[name].value or 0 for name in ("recall", "fpr")] for c in worked.values()]
    return Guide(
        flag_nothing=[_case(counts, []) for counts in _FLAG_NOTHING],
        illustration=_illustration(),
        cases_share_rates=all(np.allclose(rates[0], other, rtol=1e-9, atol=0) for other in rates),
        rare=RARE,
    )


def _case(counts: Confusion, prevalences: list[float], name: str = "") -> Case:
    return Case(
        name=name,
        prevalence=counts.positives / counts.total,
        counts=as_counts(counts),
        metrics=exact(counts),
        balance=[
            Balance(prevalence=p, metrics=exact(counts.at_prevalence(p))) for p in prevalences
        ],
        lesson=_lesson(counts),
    )


def _lesson(c: Confusion) -> Literal["guesses_on_negatives", "roc_reveals", "pr_reveals", "plain"]:
    """Whether one pair of measures shows a weakness that the other hides."""
    fpr, recall = c.fp / c.negatives, c.tp / c.positives
    if fpr >= 0.4 and c.tp >= 1.5 * c.fp:
        return "guesses_on_negatives" if math.isclose(fpr, 0.5, abs_tol=0.02) else "roc_reveals"
    if fpr <= 0.2 and recall >= 0.7 and c.fp > c.tp:
        return "pr_reveals"
    return "plain"


def _illustration() -> Illustration:
    scores = np.array(_POSITIVES + _NEGATIVES)
    sweep = ranking.sweep(np.arange(len(scores)) < len(_POSITIVES), scores)
    matrices = {threshold: sweep.confusion(threshold) for threshold in _THRESHOLDS}
    return Illustration(
        positives=_POSITIVES,
        negatives=_NEGATIVES,
        settings=[
            Setting(threshold=threshold, counts=as_counts(counts), metrics=exact(counts))
            for threshold, counts in matrices.items()
        ],
        roc=as_line(ranking.roc_curve(sweep)),
        pr=as_line(ranking.pr_curve(sweep)),
    )

"""`also_on`: an evaluation run again on further datasets, with every threshold held still."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from evalreport.analysis import overlap, sites
from evalreport.analysis.evaluation_input import EvaluationInput
from evalreport.errors import InputError, quote
from evalreport.results.evaluation import Evaluation
from evalreport.spec.load import Job
from evalreport.spec.settings import Spec

Evaluate = Callable[[Spec, Job], Evaluation]
Given = Callable[[Job, str], EvaluationInput[Any, Any]]
"""A job's ground truth and predictions on one of its datasets."""


def evaluated(spec: Spec, job: Job, evaluate: Evaluate, given: Given) -> Evaluation:
    """On the job's own dataset, and then on any further ones."""
    own = evaluate(spec, job)

    def at(thresholds: sites.Thresholds, on: Job) -> Evaluation:
        try:
            return evaluate(*_frozen(spec, on, own, thresholds))
        except InputError as error:
            where = f"on {quote(on.dataset)}, "
            raise InputError(*(replace(p, cause=where + p.cause) for p in error.problems)) from None

    as_set, offers = sites.as_set(own), sites.as_offered(own)
    if not (as_set and job.elsewhere):
        return own
    others = {other.dataset: at(as_set, other) for other in job.elsewhere}
    found = {name: sites.judged(name, own, others) for name in as_set}
    if offers:
        moved = {other.dataset: at(as_set | offers, other) for other in job.elsewhere}
        at_home = at(as_set | offers, job.on(job.dataset))
        for name in found.keys() & offers:
            for place, site in sites.judged(name, at_home, moved).items():
                offered = site.model_copy(update={"own": at_home.models[name].tracked})
                found[name][place] = found[name][place].model_copy(update={"offered": offered})
    models = {
        name: model.model_copy(update={"also_on": found.get(name, {})})
        for name, model in own.models.items()
    }
    seen = [given(job, name) for name in (job.dataset, job.settings.tune_on) if name]
    datasets = {}
    for other in job.elsewhere:
        shared = max(overlap.of_any(given(other, other.dataset), first) for first in seen)
        datasets[other.dataset] = sites.described(own, others[other.dataset], shared)
    return own.model_copy(update={"models": models, "also_on": datasets})


def _frozen(
    spec: Spec, job: Job, own: Evaluation, thresholds: sites.Thresholds
) -> tuple[Spec, Job]:
    """As if the spec had given each model its threshold as a number."""
    models = {n: spec.models[n].model_copy(update={"threshold": t}) for n, t in thresholds.items()}
    changes: dict[str, object] = {
        "protocol": own.protocol,
        "prevalences": [],
        "decision_curve": False,
    }
    if job.settings.baseline not in models or len(models) < 2:
        changes |= {"baseline": None, "no_worse": {}}
    frozen = replace(job, models=list(models), settings=job.settings.model_copy(update=changes))
    return spec.model_copy(update={"models": models}), frozen

"""Datasets in which no label is final yet. The stages run without them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from evalreport.analysis import cautions, pending, rows, slices
from evalreport.analysis.fairness import groups
from evalreport.data import Truth
from evalreport.data.classification import ClassificationData
from evalreport.data.tables import units
from evalreport.errors import InputError, Key, Problem, Problems, quote
from evalreport.results.evaluation import Evaluation, Note
from evalreport.spec.load import Job, Plan
from evalreport.spec.models.saved_scores import SavedAnswers


def waiting(datasets: Mapping[str, Truth]) -> dict[str, ClassificationData]:
    return {
        name: truth
        for name, truth in datasets.items()
        if isinstance(truth, ClassificationData) and truth.maturity and not len(truth)
    }


def usable(datasets: Mapping[str, Truth]) -> dict[str, Truth]:
    empty = waiting(datasets)
    return {name: truth for name, truth in datasets.items() if name not in empty}


def without(plan: Plan, datasets: Mapping[str, Truth]) -> Plan:
    """The part of the plan that can be evaluated."""
    empty = waiting(datasets)
    return replace(plan, jobs=[_on(job, empty) for job in plan.jobs if job.dataset not in empty])


def _on(job: Job, empty: Collection[str]) -> Job:
    further = [name for name in job.settings.also_on if name not in empty]
    if further == job.settings.also_on:
        return job
    return replace(job, settings=job.settings.model_copy(update={"also_on": further}))


def check(plan: Plan, datasets: Mapping[str, Truth]) -> None:
    """A misspelt column is refused today, and not months later when the labels arrive."""
    empty, problems = waiting(datasets), Problems()
    for job in plan.jobs:
        if (truth := empty.get(job.dataset)) is not None and truth.sheet is not None:
            for key, column in _columns(plan, job, truth):
                with problems.gathering():
                    truth.sheet.cells(column, key)
        elif job.settings.tune_on in empty:
            cause = f"{quote(job.settings.tune_on)} has no label that is final yet."
            key = ("evaluations", job.name, "tune_on")
            raise InputError(Problem(cause, "Tune on an older dataset.", key=key))
    problems.raise_any()


def _columns(plan: Plan, job: Job, truth: ClassificationData) -> Iterator[tuple[Key, str]]:
    for name in job.models:
        model = plan.spec.models[name]
        column = getattr(model, "column", None)
        if isinstance(model, SavedAnswers) and column and not model.path:
            yield ("models", name, "column"), column
    for column, key in slices.columns(job.settings, truth).items():
        yield ("evaluations", job.name, *key), column
    for column in groups.columns(job.settings):
        yield ("evaluations", job.name, "fairness"), column
    for column in job.settings.costs.columns if job.settings.costs else ():
        yield ("evaluations", job.name, "costs"), column
    for column in units.columns(job.settings.aggregate):
        yield ("evaluations", job.name, "aggregate"), column


def added(
    judged: Mapping[str, Evaluation], plan: Plan, datasets: Mapping[str, Truth]
) -> dict[str, Evaluation]:
    """Every evaluation of the plan, in its order."""
    described = {
        name: rows.describe_pending(plan.spec, name, truth)
        for name, truth in waiting(datasets).items()
    }
    found = {}
    for job in plan.jobs:
        if job.dataset in described:
            found[job.name] = pending.evaluation(described[job.dataset])
        else:
            untested = [
                Note(code="pending_elsewhere", params={"dataset": name, "count": own.pending})
                for name, own in described.items()
                if name in job.settings.also_on
            ]
            notes = cautions.with_suspicions(judged[job.name].notes, untested)
            found[job.name] = pending.said_once(
                judged[job.name].model_copy(update={"notes": notes})
            )
    return found

"""`--fail-on`: which of the statuses that a scheduled job watches for have occurred?"""

import warnings
from collections.abc import Iterator

from evalreport.errors import InputError, Problem, quote, suggest
from evalreport.results.evaluation import Evaluation
from evalreport.results.fairness import each
from evalreport.results.model import ModelResult
from evalreport.results.numbers import Metric
from evalreport.results.run import Results
from evalreport.results.sites import Site
from evalreport.spec.load import Plan
from evalreport.spec.typed_names import TypedNames

STATUSES = ("missed", "unclear", "worse")
_UNUSABLE = {
    "no_better_than_guessing": "it is not shown to do better than guessing",
    "flags_nothing": "it flags nothing",
    "flags_everything": "it flags everything",
    "not_cheaper": "it is not shown to cost less than having no model",
}


def watched(text: str, plan: Plan, has_history: bool) -> set[str]:
    statuses = {word.strip().lower() for word in text.split(",")} - {""}
    if unknown := sorted(statuses - set(STATUSES)):
        remedy = suggest(unknown[0], STATUSES, "statuses")
        raise InputError(Problem(f"unknown status {quote(unknown[0])}.", remedy, "--fail-on"))
    if "worse" in statuses and not has_history:
        warnings.warn("--fail-on worse cannot fire: this run has no history.", stacklevel=1)
    has_demands = any(
        job.settings.targets or job.settings.no_worse or job.settings.fairness for job in plan.jobs
    )
    if statuses - {"worse"} and not has_demands:
        warnings.warn(
            "The spec has no targets, so --fail-on unclear cannot fire, and missed fires only "
            "for an unsatisfied policy, or for a model that cannot be used.",
            stacklevel=1,
        )
    return statuses


def raised(results: Results, statuses: set[str], typed: TypedNames) -> Iterator[str]:
    """A line for the job's log about each."""
    for evaluation, e in results.evaluations.items():
        for name, model in e.models.items():
            for status, what in _occurred(e, name, model, typed):
                if status in statuses:
                    yield f"{status}: {evaluation}, {name}: {what}"
            for dataset, site in model.also_on.items():
                for status, what in _elsewhere(e, site, typed):
                    if status in statuses:
                        yield f"{status}: {evaluation}, {name}, on {dataset}: {what}"


def _occurred(
    e: Evaluation, name: str, model: ModelResult, typed: TypedNames
) -> Iterator[tuple[str, str]]:
    flaw = e.conclusion.ruled_out.get(name)
    if model.threshold.satisfied is False:
        (policy,) = typed.shown([typed.of(str(model.threshold.policy))])
        yield "missed", f"no threshold satisfies the policy {policy}"
    elif flaw in _UNUSABLE:
        yield "missed", _UNUSABLE[flaw]
    yield from _demands(e, model, typed)
    yield from _fairness(e, model, typed)
    alarms = typed.shown(name for name, change in model.change.items() if change.alarm)
    for measure, change in model.change.items():
        if measure in alarms and e.history:
            moved = f"from {change.before:.4g} in {e.history.previous} to {change.now:.4g}"
            yield "worse", f"{typed.of(measure)} went {moved}"


def _elsewhere(e: Evaluation, site: Site, typed: TypedNames) -> Iterator[tuple[str, str]]:
    yield from _demands(e, site, typed)
    for way in site.cost.dearer_than if site.cost else ():
        yield "missed", f"it costs more than flagging {way}"
    for fall in site.falls:
        target = site.targets.get(fall.measure)
        if fall.rules_out and not (target and target.status == "missed"):
            before = f"{_printed(fall.own)} on {e.dataset.name}"
            yield "missed", f"{typed.of(fall.measure)} is {_printed(fall.here)}, against {before}"


def _demands(
    e: Evaluation, model: ModelResult | Site, typed: TypedNames
) -> Iterator[tuple[str, str]]:
    for key, target in model.targets.items():
        measure = typed.of(key)
        against = f"against a target of {target.bound} {target.goal:g}"
        failing = [
            f"{measure} is {_printed(part.judged)} where {column} is {quote(value)}, {against}"
            for column, parts in target.each.items()
            for value, part in parts.items()
            if part.status == target.status != target.overall
        ]
        for what in failing or [f"{measure} is {_printed(target.judged)}, {against}"]:
            yield target.status, what
    for measure, margin in model.no_worse.items():
        gap = f"differs from {e.conclusion.baseline} by {_printed(margin.difference)}"
        yield margin.status, f"{typed.of(measure)} {gap}, against a margin of {margin.margin:g}"


def _fairness(e: Evaluation, model: ModelResult, typed: TypedNames) -> Iterator[tuple[str, str]]:
    for (column, value, measure), parity in each(model.fairness):
        assert e.fairness is not None
        rates = f"{_printed(parity.rate)} where {column} is {quote(value)}"
        others = f"{_printed(parity.reference_rate)} for {quote(e.fairness.by[column].reference)}"
        limit = f"against a fairness limit of min_ratio {e.fairness.min_ratio:g}"
        yield parity.status, f"{typed.of(measure)} is {rates} and {others}, {limit}"


def _printed(metric: Metric) -> str:
    if metric.at_least is not None:
        return f"at least {metric.at_least:.4g}"
    return "undefined" if metric.value is None else format(metric.value, ".4g")

"""`--fail-on`: which of the statuses that a scheduled job watches for have occurred?"""

import warnings
from collections.abc import Iterator
from typing import Any

from evalreport.errors import InputError, Problem, quote, suggest
from evalreport.spec.load import Plan

STATUSES = ("missed", "unclear", "worse")


def watched(text: str, plan: Plan, has_history: bool) -> set[str]:
    statuses = {word.strip().lower() for word in text.split(",")} - {""}
    for word in sorted(statuses - set(STATUSES)):
        raise InputError(
            Problem(
                f"unknown status {quote(word)}.", suggest(word, STATUSES, "statuses"), "--fail-on"
            )
        )
    if "worse" in statuses and not has_history:
        warnings.warn("--fail-on worse cannot fire: this run has no history.", stacklevel=1)
    if statuses - {"worse"} and not any(job.settings.targets for job in plan.jobs):
        warnings.warn(
            "--fail-on missed and unclear cannot fire: the spec has no targets.", stacklevel=1
        )
    return statuses


def raised(results: dict[str, Any], statuses: set[str]) -> Iterator[str]:
    """A line for the job's log about each."""
    for evaluation, e in results["evaluations"].items():
        for name, model in e["models"].items():
            for metric, target in model["targets"].items():
                if target["status"] in statuses:
                    value = target["judged"]["value"]
                    yield (
                        f"{target['status']}: {evaluation}, {name}: {metric} is "
                        f"{'undefined' if value is None else format(value, '.4g')}, "
                        f"against a target of {target['bound']} {target['goal']:g}"
                    )
            for metric, change in model["change"].items():
                if change["alarm"] and "worse" in statuses:
                    yield (
                        f"worse: {evaluation}, {name}: {metric} went from {change['before']:.4g} "
                        f"in {e['history']['previous']} to {change['now']:.4g}"
                    )

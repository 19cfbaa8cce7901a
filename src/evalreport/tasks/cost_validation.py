"""Do `costs` and the policies fit together, and can every amount be read?"""

from collections.abc import Iterator, Mapping

from evalreport.analysis import amounts
from evalreport.data import Truth
from evalreport.data.classification import ClassificationData
from evalreport.data.tables.source import folded
from evalreport.errors import Key, Problem, quote
from evalreport.spec.decision_settings import Policy, Threshold
from evalreport.spec.load import Job
from evalreport.spec.settings import Spec


def _policies(spec: Spec, job: Job) -> dict[Key, Threshold | None]:
    own: dict[Key, Threshold | None]
    own = {("models", name, "threshold"): spec.models[name].threshold for name in job.models}
    return {**own, ("evaluations", job.name, "threshold"): job.settings.threshold}


def problems(spec: Spec, job: Job, takes_costs: bool) -> Iterator[Problem]:
    has_costs = job.settings.costs is not None
    for key, policy in _policies(spec, job).items():
        if policy == "lowest_cost" and not has_costs:
            remedy = "Use a policy such as {cost: {miss: 10, false_alarm: 1}}."
            if takes_costs:
                remedy = "Add them, such as 'costs: {currency: USD, miss: 200, flag: 60}'."
            yield Problem(f"{quote(job.name)} has no 'costs' to make lowest.", remedy, key=key)
        elif isinstance(policy, Policy) and policy.cost and has_costs and takes_costs:
            cause = f"{quote(job.name)} has 'costs', and this policy gives other prices."
            yield Problem(cause, "Write 'threshold: lowest_cost' instead.", key=key)
    priced = set(map(folded, job.settings.costs.columns if job.settings.costs else ()))
    for column in job.settings.aggregate.sum if job.settings.aggregate else ():
        if folded(column) not in priced:
            cause = f"no cost comes from {quote(column)}, and only costs are added up."
            key = ("evaluations", job.name, "aggregate", "sum")
            yield Problem(cause, "Name it under 'costs', or remove it.", key=key)


def columns(spec: Spec, job: Job, dataset: str) -> list[str]:
    """Those that the evaluation reads from a dataset. Only `lowest_cost` needs a tuning set's."""
    costs = job.settings.costs
    is_judged = dataset in (job.dataset, *job.settings.also_on)
    is_read = is_judged or (dataset == job.settings.tune_on and tunes(spec, job))
    return costs.columns if costs and is_read else []


def tunes(spec: Spec, job: Job) -> bool:
    """Scores that are given no threshold, and are no probabilities, get the cheapest too."""
    given = _policies(spec, job).values()
    may_default = job.settings.threshold is None and list(given).count(None) > 1
    return job.settings.costs is not None and ("lowest_cost" in given or may_default)


def check_amounts(spec: Spec, job: Job, datasets: Mapping[str, Truth]) -> None:
    for name, truth in datasets.items():
        if job.settings.costs and columns(spec, job, name):
            assert isinstance(truth, ClassificationData)
            amounts.read(truth, job.settings.costs, ("evaluations", job.name, "costs"))

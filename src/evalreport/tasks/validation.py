"""Do an evaluation's settings make sense for its dataset? Asked before any model runs."""

from collections import Counter
from collections.abc import Iterator, Mapping

from evalreport.analysis import slices
from evalreport.data import Truth
from evalreport.data.classification import ClassificationData
from evalreport.data.labels import canonical
from evalreport.errors import InputError, Problem, quote, suggest
from evalreport.spec.decision_settings import Policy
from evalreport.spec.load import Job
from evalreport.spec.look_settings import Names
from evalreport.spec.settings import Spec

BOX_METRICS = ("average_precision", "recall", "precision", "f1")
_NOT_FOR = {
    "binary": ("protocol", "iou"),
    "multiclass": ("protocol", "iou", "threshold", "tune_on", "production", "prevalences"),
    "detection": ("prevalences", "slices"),
}
_TASKS = {
    "binary": "has two classes and no boxes",
    "multiclass": "has several classes, of which a model picks the top-scoring one",
    "detection": "is a detection dataset, which has boxes and no true negatives",
}


def check(spec: Spec, job: Job, datasets: Mapping[str, Truth]) -> None:
    """Keys are given from the top of the spec."""
    truth = datasets[job.dataset]
    because = f"{quote(job.dataset)} {_TASKS[truth.task]}"
    problems = [
        Problem(f"{quote(what)} does not apply: {because}.", remedy, key=key)
        for what, key, remedy in _misfits(spec, job, truth)
    ]
    problems += _tuning(spec, job, truth, datasets)
    problems += _names(spec.datasets[job.dataset].names, job.dataset, truth)
    if problems:
        raise InputError(*problems)
    if isinstance(truth, ClassificationData):
        for column in job.settings.slices:
            slices.read(truth, column, ("evaluations", job.name, "slices"))


def _misfits(spec: Spec, job: Job, truth: Truth) -> Iterator[tuple[str, tuple[str, ...], str]]:
    settings, here = job.settings, ("evaluations", job.name)
    for key in _NOT_FOR[truth.task]:
        if key in settings.model_fields_set and getattr(settings, key) is not None:
            yield key, (*here, key), "Remove it."
    thresholds = {("models", name, "threshold"): spec.models[name].threshold for name in job.models}
    if truth.task == "multiclass":
        yield from (("threshold", k, "Remove it.") for k, t in thresholds.items() if t is not None)
    if truth.task != "detection":
        return
    if settings.curve == "roc":
        yield "roc", (*here, "curve"), "Remove it; a detector has only a PR curve."
    if settings.production and settings.production.prevalence:
        yield "prevalence", (*here, "production", "prevalence"), "Give only 'volume', in images."
    for name in settings.targets:
        if name not in BOX_METRICS:
            yield name, (*here, "targets", name), f"Set targets on {', '.join(BOX_METRICS)}."
    for place, threshold in {**thresholds, (*here, "threshold"): settings.threshold}.items():
        for rule in ("fpr", "flag_rate"):
            if isinstance(threshold, Policy) and getattr(threshold, rule) is not None:
                yield rule, place, "Use recall, precision, cost or best_f1."


def _tuning(spec: Spec, job: Job, truth: Truth, datasets: Mapping[str, Truth]) -> Iterator[Problem]:
    name, key = job.settings.tune_on, ("evaluations", job.name, "tune_on")
    if name is None or name not in datasets or truth.task == "multiclass":
        return
    own = [spec.models[model].threshold for model in job.models]
    used = [job.settings.threshold if threshold is None else threshold for threshold in own]
    if not any(isinstance(threshold, Policy | str) for threshold in used):
        remedy = "Add a policy such as 'threshold: {recall: 0.95}', or remove it."
        yield Problem("no model has a threshold policy to tune.", remedy, key=key)
    elif name == job.dataset:
        remedy = "Name another dataset, or remove it to get cross-fitted figures."
        yield Problem("this is the dataset that the models are judged on.", remedy, key=key)
    elif _sought(datasets[name]) != _sought(truth):
        cause = f"{quote(name)} and {quote(job.dataset)} do not look for the same classes."
        yield Problem(cause, "Give both the same 'positive' or 'classes'.", key=key)


def _sought(truth: Truth) -> set[str]:
    if isinstance(truth, ClassificationData):
        label = canonical(truth.classes.positive or "")
        return {"label", "1" if label == "true" else label}
    return {canonical(truth.names[label]) for label in truth.evaluated}


def _names(names: Names, dataset: str, truth: Truth) -> Iterator[Problem]:
    key = ("datasets", dataset, "names")
    for side in ("positive", "negative"):
        if getattr(names, side) and truth.task != "binary":
            cause = f"{quote(side)} does not apply: {quote(dataset)} {_TASKS[truth.task]}."
            yield Problem(cause, "Name the classes under 'classes'.", key=(*key, side))
    labels = truth.classes.labels if isinstance(truth, ClassificationData) else truth.names
    printed = {canonical(label): label for label in labels}
    for label, name in names.classes.items():
        if canonical(label) in printed:
            printed[canonical(label)] = name
        elif isinstance(truth, ClassificationData) and truth.task == "binary" and len(labels) < 2:
            continue  # This period's data happens to hold one class only.
        else:
            remedy = suggest(label, labels, "classes")
            yield Problem(
                f"there is no class {quote(label)}.", remedy, key=(*key, "classes", label)
            )
    for name, count in Counter(printed.values()).items():
        if count > 1:
            cause = f"{count} classes would be called {quote(name)}."
            yield Problem(cause, "Give each its own name.", key=(*key, "classes"))

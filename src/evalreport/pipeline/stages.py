"""The work behind each line of `build`: every dataset, model and evaluation of a plan, in turn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

from evalreport import data, models
from evalreport.analysis import cautions, guide, provenance, same_items, slices, units
from evalreport.analysis.evaluation_input import EvaluationInput
from evalreport.analysis.fairness import groups
from evalreport.data import download
from evalreport.data.classification import ItemData
from evalreport.data.tables.units import columns as columns_of_units
from evalreport.document import from_plan
from evalreport.document.compose import Document, whole_document
from evalreport.errors import InputError, Problem, Problems
from evalreport.inference.runner import Runtime
from evalreport.inference.workers import Wanted
from evalreport.models.predictions import Predictions, Prepared
from evalreport.pipeline import also_on, image_level, late_labels, site_datasets, timing
from evalreport.progress import Progress, step
from evalreport.results import history
from evalreport.results.evaluation import Evaluation, Note
from evalreport.results.run import Results
from evalreport.spec.load import Job, Plan
from evalreport.spec.settings import Spec
from evalreport.spec.unit_settings import Aggregate
from evalreport.tasks import cost_validation, validation
from evalreport.tasks.registry import task_of

Pair = tuple[str, str]
"""The names of a dataset and of a model that runs on it."""


@dataclass(frozen=True)
class Inputs:
    """The datasets as read, and the models checked and ready to run on them."""

    datasets: dict[str, data.Truth]
    models: dict[Pair, Prepared]
    limit: int | None


def pending_downloads(plan: Plan) -> dict[str, download.Archive]:
    used = {name: plan.spec.datasets[name] for job in plan.jobs for name in job.datasets}
    return {
        name: archive
        for name, settings in used.items()
        if (archive := data.archive_needed(settings))
    }


def fetch(plan: Plan, progress: Progress) -> None:
    # Asked afresh each time, because two datasets may share one folder.
    for name in pending_downloads(plan):
        if archive := pending_downloads(plan).get(name):
            with plan.origins.under("datasets", name):
                download.fetch(archive, plan.spec.datasets[name].path, progress)


def read(plan: Plan, limit: int | None = None) -> Inputs:
    """Read every dataset that is on disk and check every model, before any model runs."""
    problems, inputs, pending = Problems(), Inputs({}, {}, limit), pending_downloads(plan)
    for name in dict.fromkeys(d for job in plan.jobs for d in job.datasets if d not in pending):
        settings = site_datasets.settings_of(name, plan, inputs.datasets)
        with problems.gathering(), plan.origins.under("datasets", name), step(f"Reading {name}"):
            truth = data.read(name, settings, plan.frames, plan.spec.date)
            inputs.datasets[name] = data.sample(truth, limit, next(iter(_units(plan, name)), None))
    inputs.datasets.update(site_datasets.sharing_ids(plan, inputs.datasets))
    with problems.gathering(), plan.origins.under():
        late_labels.check(plan, inputs.datasets)
    plan, usable = late_labels.without(plan, inputs.datasets), late_labels.usable(inputs.datasets)
    pairs = (pair for job in plan.jobs for on in [job, *job.elsewhere] for pair in _pairs(plan, on))
    for dataset, name in dict.fromkeys(pair for pair in pairs if pair[0] in usable):
        with problems.gathering(), plan.origins.under("models", name), step(f"Checking {name}"):
            truth = inputs.datasets[dataset]
            inputs.models[dataset, name] = models.prepare(plan.spec.models[name], truth, dataset)
    for job in plan.jobs:
        if job.dataset in inputs.datasets:
            with problems.gathering():
                with plan.origins.under("evaluations", job.name):
                    datasets = units.datasets(job, image_level.datasets(job, usable))
                with plan.origins.under():
                    validation.check(plan.spec, job, datasets)
    problems.raise_any()
    validation.warn_of_idle_keys(plan, inputs.datasets)
    # The models have taken their columns, and a table's text is most of a build's memory.
    for name, truth in inputs.datasets.items():
        if isinstance(truth, ItemData) and truth.sheet:
            sliced = [
                c
                for own in plan.jobs
                for job in [own, *own.elsewhere]
                if job.dataset == name
                for c in [*slices.columns(job.settings, truth), *groups.columns(job.settings)]
            ]
            sliced += [c for j in plan.jobs for c in cost_validation.columns(plan.spec, j, name)]
            sliced += [c for j in plan.jobs if j.dataset == name for c in j.settings.copied_columns]
            sliced += [c for own in _units(plan, name) for c in columns_of_units(own)]
            inputs.datasets[name] = replace(truth, sheet=truth.sheet.only(sliced))
    return inputs


def _units(plan: Plan, dataset: str) -> list[Aggregate]:
    return [
        j.settings.aggregate for j in plan.jobs if j.settings.aggregate and dataset in j.datasets
    ]


def recall(plan: Plan, folder: Path | None, out: Path) -> list[history.Run] | None:
    """The earlier runs, read before any model is, so that a damaged file costs no inference."""
    if folder is None:
        return None
    with plan.origins.under():
        if folder.resolve() == out.resolve():
            cause = "the history and the report cannot share a folder."
            raise InputError(Problem(cause, "Name another for one of them.", key=("history",)))
        return history.earlier(folder, plan.period, [job.name for job in plan.jobs])


def predict(
    plan: Plan, inputs: Inputs, cache: Path, progress: Progress, wanted: Wanted | None = None
) -> dict[Pair, Predictions]:
    predictions, reported = {}, {job.dataset for job in plan.jobs}
    reported |= {site.dataset for job in plan.jobs for site in job.elsewhere}
    names = [name for _, name in inputs.models]
    names_a_gpu = any(":" in getattr(plan.spec.models[name], "device", "") for name in names)
    with (wanted or Wanted()).opened(progress, share_gpus=not names_a_gpu) as workers:
        # One model on all its datasets and then the next, so that workers load each only once.
        for dataset, name in sorted(inputs.models, key=lambda pair: names.index(pair[1])):
            run, settings = inputs.models[dataset, name], plan.spec.models[name]
            runtime = Runtime(cache, progress, name, workers)
            with plan.origins.under("models", name):
                if dataset in reported:
                    predictions[dataset, name] = timing.predicted(run, settings, runtime)
                else:  # Nobody reads a model's speed on the tuning set.
                    predictions[dataset, name] = run(runtime)
    return {pair: predictions[pair] for pair in inputs.models}


def _pairs(plan: Plan, job: Job) -> Iterator[Pair]:
    """Labels have no threshold to tune, so the tuning set need not hold them."""
    yield from product([job.dataset], job.models)
    if job.settings.tune_on:
        yield from product([job.settings.tune_on], validation.with_scores(plan.spec, job))


def _input(
    plan: Plan, job: Job, dataset: str, inputs: Inputs, predictions: dict[Pair, Predictions]
) -> EvaluationInput[data.Truth, Predictions]:
    own = {name: predictions[on, name] for on, name in _pairs(plan, job) if on == dataset}
    given = EvaluationInput(inputs.datasets[dataset], own)
    return units.combined(image_level.recast(plan, job, given, predictions), job.settings.aggregate)


def _suspicions(plan: Plan, job: Job, predictions: dict[Pair, Predictions]) -> Iterator[Note]:
    """Misread tuning data gives a wrong threshold, so it counts too."""
    for dataset, model in _pairs(plan, job):
        for found in predictions[dataset, model].suspicions:
            about = {"model": model, "dataset": dataset, "reason": found.reason}
            yield Note(code=cautions.SUSPECT, params={**about, **found.facts})


def analyse(plan: Plan, inputs: Inputs, predictions: dict[Pair, Predictions]) -> Results:
    def given(job: Job, dataset: str) -> EvaluationInput[data.Truth, Predictions]:
        return _input(plan, job, dataset, inputs, predictions)

    def evaluate(spec: Spec, job: Job) -> Evaluation:
        test, tune_on = given(job, job.dataset), job.settings.tune_on
        tuning = given(job, tune_on) if tune_on else None
        evaluation: Evaluation = task_of(test.truth).evaluate(spec, job, test, tuning)
        notes = cautions.with_suspicions(evaluation.notes, _suspicions(plan, job, predictions))
        return evaluation.model_copy(update={"notes": notes})

    evaluations = {}
    for job in late_labels.without(plan, inputs.datasets).jobs:
        with plan.origins.under("evaluations", job.name), step(f"Evaluating {job.name}"):
            evaluations[job.name] = also_on.evaluated(plan.spec, job, evaluate, given)
    sources = [s for read in inputs.datasets.values() for s in read.sources]
    sources += [s for predicted in predictions.values() for s in predicted.sources]
    cases = guide.cases(plan.spec.cases)
    return Results(
        period=plan.period,
        provenance=provenance.provenance(plan, sources, inputs.limit),
        cases=cases,
        guide=guide.guide(cases),
        evaluations=late_labels.added(evaluations, plan, inputs.datasets),
    )


def decisions(
    plan: Plan, inputs: Inputs, predictions: dict[Pair, Predictions], results: Results
) -> dict[str, same_items.Decisions]:
    """Each item's decision, by evaluation. Only the history keeps these."""
    found = {}
    for job in late_labels.without(plan, inputs.datasets).jobs:
        test = _input(plan, job, job.dataset, inputs, predictions)
        if own := same_items.decisions(test.truth, test.predictions, results.evaluations[job.name]):
            found[job.name] = own
    return found


def compose(
    plan: Plan,
    inputs: Inputs,
    predictions: dict[Pair, Predictions],
    results: Results,
    with_pages: bool,
) -> Document:
    presented, earlier_tasks = [], []
    for job in late_labels.without(plan, inputs.datasets).jobs:
        test = _input(plan, job, job.dataset, inputs, predictions)
        task = task_of(test.truth)
        e = from_plan.of_evaluation(plan, job, results, task.measures, again=task in earlier_tasks)
        presented.append(task.present(e, plan.spec, job, test))
        earlier_tasks.append(task)
    report = from_plan.of_report(plan, results, presented)
    return whole_document(report, presented, with_pages)

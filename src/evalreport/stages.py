"""The work behind each line of `build`: every dataset, model and evaluation of a plan, in turn."""

from dataclasses import dataclass
from pathlib import Path

from evalreport import datasets, models
from evalreport.analysis import binary, examples, guide, provenance
from evalreport.datasets import download
from evalreport.datasets.examples import Examples
from evalreport.errors import Problems
from evalreport.models.predictions import Prepared, Runtime, Scores
from evalreport.progress import Progress
from evalreport.results.gallery import Gallery
from evalreport.results.shape import Results
from evalreport.spec.load import Plan

Pair = tuple[str, str]
"""The names of a dataset and of a model that runs on it."""


@dataclass(frozen=True)
class Inputs:
    datasets: dict[str, Examples]
    models: dict[Pair, Prepared]


def pending_downloads(plan: Plan) -> dict[str, download.Archive]:
    used = {job.dataset: plan.spec.datasets[job.dataset] for job in plan.jobs}
    return {
        name: archive
        for name, settings in used.items()
        if settings.type in datasets.ARCHIVES
        and (archive := datasets.ARCHIVES[settings.type](settings))
    }


def fetch(plan: Plan, progress: Progress) -> None:
    # Asked afresh each time, because two datasets may share one folder.
    for name in pending_downloads(plan):
        if archive := pending_downloads(plan).get(name):
            with plan.origins.under("datasets", name):
                download.fetch(archive, plan.spec.datasets[name].path, progress)


def read(plan: Plan) -> Inputs:
    """Read every dataset that is on disk and check every model, before any model runs."""
    problems, inputs, pending = Problems(), Inputs({}, {}), pending_downloads(plan)
    for name in dict.fromkeys(job.dataset for job in plan.jobs if job.dataset not in pending):
        settings = plan.spec.datasets[name]
        with problems.gathering(), plan.origins.under("datasets", name):
            inputs.datasets[name] = datasets.READERS[settings.type](settings)
    for dataset, name in dict.fromkeys((job.dataset, m) for job in plan.jobs for m in job.models):
        if dataset in inputs.datasets:
            model = plan.spec.models[name]
            with problems.gathering(), plan.origins.under("models", name):
                prepare = models.KINDS[model.type]
                inputs.models[dataset, name] = prepare(model, inputs.datasets[dataset], dataset)
    problems.raise_any()
    return inputs


def predict(plan: Plan, inputs: Inputs, cache: Path, progress: Progress) -> dict[Pair, Scores]:
    predictions = {}
    for (dataset, name), run in inputs.models.items():
        with plan.origins.under("models", name):
            predictions[dataset, name] = run(Runtime(cache, progress, name))
    return predictions


def analyse(plan: Plan, inputs: Inputs, predictions: dict[Pair, Scores]) -> Results:
    evaluations = {}
    for job in plan.jobs:
        scores = {name: predictions[job.dataset, name] for name in job.models}
        with plan.origins.under("datasets", job.dataset):
            evaluations[job.name] = binary.evaluate(
                plan.spec, job, inputs.datasets[job.dataset], scores
            )
    sources = [s for read in inputs.datasets.values() for s in read.sources]
    sources += [s for predicted in predictions.values() for s in predicted.sources]
    cases, time = guide.cases(plan.spec.cases), provenance.build_time()
    return Results(
        period=time.date().isoformat(),
        provenance=provenance.provenance(plan, sources, time),
        cases=cases,
        guide=guide.guide(cases),
        evaluations=evaluations,
    )


def illustrate(
    plan: Plan, inputs: Inputs, predictions: dict[Pair, Scores], results: Results
) -> dict[str, Gallery]:
    """Example images for each evaluation that has any, as its first model saw them."""
    galleries = {}
    for job in plan.jobs:
        model = job.models[0]
        gallery = examples.choose(
            inputs.datasets[job.dataset],
            model,
            predictions[job.dataset, model],
            results.evaluations[job.name].models[model].threshold.value,
            job.settings.examples,
        )
        if gallery:
            galleries[job.name] = gallery
    return galleries

"""From a plan and its results to the views that the document is built from."""

from collections.abc import Collection

from evalreport.data.labels import canonical
from evalreport.document.view import EvaluationView, Nouns, ReportView
from evalreport.results.run import Results
from evalreport.spec.load import Job, Plan


def of_evaluation(
    plan: Plan, job: Job, results: Results, measures: Collection[str], again: bool
) -> EvaluationView:
    """`measures` are those that its task has."""
    spec, result = plan.spec, results.evaluations[job.name]
    names = spec.datasets[job.dataset].names
    models = dict.fromkeys(name for other in plan.jobs for name in other.models)
    listed = spec.sections if "sections" in spec.model_fields_set else []
    commentary = {section: note for section, note in job.settings.notes.items() if note}
    return EvaluationView(
        name=job.name,
        result=result,
        models=list(result.models.values()),
        names=Nouns(
            many=names.items,
            item=names.item,
            positive=names.positive,
            negative=names.negative,
            counter=names.counter,
            classes={canonical(label): name for label, name in names.classes.items()},
        ),
        styles={name: index for index, name in enumerate(models)},
        chosen_metrics=[name for name in job.metrics or () if name in measures],
        commentary=commentary,
        sections=spec.sections,
        asked_for={*listed, *commentary, *spec.notes},
        again=again,
        rare=results.guide.rare,
    )


def of_report(plan: Plan, results: Results, evaluations: list[EvaluationView]) -> ReportView:
    spec = plan.spec
    return ReportView(
        title=spec.title,
        client=spec.client,
        author=spec.author,
        date=spec.date.isoformat() if spec.date else results.provenance.time[:10],
        shown_period=spec.period,
        language=spec.language,
        paper=spec.paper,
        footer=spec.brand.footer,
        sections=spec.sections,
        evaluations=evaluations,
        cases=results.cases,
        guide=results.guide,
        provenance=results.provenance,
        commentary={section: note for section, note in spec.notes.items() if note},
    )

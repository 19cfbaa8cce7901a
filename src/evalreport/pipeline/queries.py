"""The `sql` datasets. Each query runs once, so that all who read it see the same rows."""

from dataclasses import replace
from functools import partial

from evalreport.data.tables import sql_text
from evalreport.data.tables.source import SourceTable, folded
from evalreport.errors import InputError, Problem, SetupError, quote
from evalreport.progress import step
from evalreport.spec.dataset_settings import SqlSettings
from evalreport.spec.load import Job, Plan
from evalreport.spec.models.saved_scores import SavedAnswers


def answered(plan: Plan) -> Plan:
    """With each result among the plan's frames."""
    for job in plan.jobs:
        _refuse_nameless_mistakes(plan, job)
    frames = dict(plan.frames)
    results: dict[object, SourceTable] = {}
    for name in dict.fromkeys(name for job in plan.jobs for name in job.datasets):
        if isinstance(settings := plan.spec.datasets[name], SqlSettings):
            with plan.origins.under("datasets", name), step(f"Querying {name}"):
                if settings.origin not in results:
                    results[settings.origin] = _result(settings, name, plan.period)
                frames[name] = results[settings.origin]
                sql_text.check(settings, frames[name], partial(_is_judged, plan, settings))
    return replace(plan, frames=frames)


def _refuse_nameless_mistakes(plan: Plan, job: Job) -> None:
    """A file's row can be looked up by its number, but a query's result is gone after the build."""
    own, asked = plan.spec.datasets[job.dataset], job.settings.mistakes
    if isinstance(own, SqlSettings) and asked and not (asked.columns or own.id or own.image):
        with plan.origins.under("evaluations", job.name):
            cause = f"nothing in the list would say which items of {quote(job.dataset)} are meant."
            remedy = "List the columns that describe them under 'columns'"
            remedy += "." if own.count else ", or give the dataset an 'id'."
            raise InputError(Problem(cause, remedy, key=("mistakes",)))


def _is_judged(plan: Plan, settings: SqlSettings, column: str) -> bool:
    """Whether it holds the truth or a model's answers."""
    saved = [own.model_dump() for own in plan.spec.models.values() if isinstance(own, SavedAnswers)]
    named = [*settings.label]
    for own in saved:
        if own.get("prefix") and folded(column).startswith(folded(own["prefix"])):
            return True
        named += [own["column"], *own.get("columns", {}).values()]
    return folded(column) in map(folded, filter(None, named))


def _result(settings: SqlSettings, name: str, period: str) -> SourceTable:
    try:
        from evalreport.data.tables import databases
    except ImportError as error:
        raise SetupError(
            f"The dataset {name!r} needs the 'sql' extra ({error}).\n"
            "  In the evalreport folder, run: pip install '.[sql]'"
        ) from None
    return databases.read(settings, name, period)

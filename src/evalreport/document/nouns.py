"""What to call the units of `aggregate`, and the rows that they are made of."""

import re
import warnings
from dataclasses import replace

from evalreport.document.view import EvaluationView
from evalreport.spec.load import Job, Plan
from evalreport.spec.look_settings import Names

_KINDS = (
    ("patient 患者 名", "subject 被験者 名", "participant 参加者 名", "case 症例 例"),
    ("customer 顧客 名", "client 顧客 名", "user ユーザー 名", "applicant 申込者 名"),
    ("account アカウント 件",),
    ("lot ロット 件", "batch バッチ 件"),
    ("part 部品 個",),
    ("device 機器 台", "machine 機械 台"),
)
"""Words that a column of units often goes by: in English, in Japanese, and the counter. Those in
one group may stand for each other."""
_PEOPLE = ("people", "person", "persons", "人")


def for_units(plan: Plan, job: Job) -> tuple[Names, str | None]:
    """The names with the units as their items, and the user's word for the rows, if any.

    The dataset's own word is used only where it is sure to be true: 32 patients must never be
    called 32 recordings.
    """
    given, settings = plan.spec.datasets[job.dataset].names, job.settings.aggregate
    if settings is None:
        return given, None
    stem, word = _stem(settings.by), given.items or given.item
    is_the_units = word is not None and _means(word, stem)
    rows = None if is_the_units else given.items
    if settings.names:
        is_the_same = (settings.names.items or "").lower() == (rows or "").lower()
        return given.model_copy(update=dict(settings.names)), None if is_the_same else rows
    if is_the_units:
        return given, None
    has_plain_use = any(o.dataset == job.dataset and not o.settings.aggregate for o in plan.jobs)
    if word and not has_plain_use:
        place = plan.origins.place(("evaluations", job.name, "aggregate"))
        cause = f"{word!r} may mean the rows or the units, so the report uses neither."
        remedy = "Name the units under 'aggregate', as in 'names: {items: patients}'."
        warnings.warn(f"{place}: {cause} {remedy}", stacklevel=1)
    item, counter = _usual(stem, plan.spec.language)
    names = given.model_copy(update={"items": None, "item": item, "counter": counter})
    return names, rows if has_plain_use else None


def for_rows(plan: Plan, job: Job) -> Names:
    """For a report that counts rows before any unit is formed."""
    given = plan.spec.datasets[job.dataset].names
    if job.settings.aggregate is None:
        return given
    word = for_units(plan, job)[1] or ("rows" if plan.spec.language == "en" else None)
    return given.model_copy(update={"items": word, "item": None, "counter": None})


def _stem(column: str) -> str:
    return re.sub(r"[ _.#-]*(id|no|number|code|番号|コード)?$", "", column.lower())


def _means(word: str, stem: str) -> bool:
    alike = {stem}
    for index, kind in enumerate(_KINDS):
        words = {own for entry in kind for own in entry.split()[:2]}
        if stem in words:
            alike = {*words, *(_PEOPLE if index < 2 else ())}
    return any(word.lower() in (own, f"{own}s", f"{own}es") for own in alike)


def _usual(stem: str, language: str) -> tuple[str | None, str | None]:
    for english, japanese, counter in (entry.split() for kind in _KINDS for entry in kind):
        if stem in (english, japanese):
            return (japanese, counter) if language == "ja" else (english, None)
    return None, None


def of_rows(e: EvaluationView) -> EvaluationView:
    """For the messages that count what was read or left out, which is always rows."""
    if e.result.dataset.aggregate is None:
        return e
    dataset = e.result.dataset.model_copy(update={"unit": "row"})
    names = replace(e.names, many=e.names.rows, item=None, counter=None)
    return replace(e, names=names, result=e.result.model_copy(update={"dataset": dataset}))

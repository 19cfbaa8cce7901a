"""Results as the templates see them: plain dicts and lists, so a template can only read."""

import base64
import math
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from evalreport.measures import STANDARD
from evalreport.results.evaluation import Evaluation
from evalreport.results.gallery import AnyGallery
from evalreport.results.run import Results
from evalreport.spec.load import Job, Plan
from evalreport.spec.look_settings import Names
from evalreport.writers import commentary, styles
from evalreport.writers.renaming import renamed

Plain = dict[str, Any]


_ALL_METRICS = {
    "binary": tuple(m.name for m in STANDARD),
    "multiclass": ("accuracy", "roc_auc", "average_precision", "recall", "precision", "f1"),
    "detection": ("average_precision", "recall", "precision", "f1"),
}


def of(plan: Plan, results: Results, galleries: Mapping[str, AnyGallery | None]) -> Plain:
    spec, plain = plan.spec, results.model_dump(mode="json", exclude={"evaluations"})
    order = list(dict.fromkeys(name for job in plan.jobs for name in job.models))
    evaluations = [
        _evaluation(
            job,
            spec.datasets[job.dataset].names,
            results.evaluations[job.name],
            order,
            galleries.get(job.name),
        )
        for job in plan.jobs
    ]
    return {
        "title": spec.title,
        "client": spec.client,
        "author": spec.author,
        "date": spec.date.isoformat() if spec.date else results.provenance.time[:10],
        "shown_period": spec.period,
        "language": spec.language,
        "evaluations": evaluations,
        "cases": _named(plain["cases"]),
        "guide": plain["guide"],
        "provenance": plain["provenance"],
        "paper": spec.paper,
        "footer": spec.brand.footer,
        "colours": styles.palette(spec.brand.accent),
        "sections": spec.sections,
        "sections_chosen": "sections" in spec.model_fields_set,
        "commentary": commentary.as_markup(spec.notes),
    }


def _evaluation(
    job: Job, names: Names, evaluation: Evaluation, order: list[str], gallery: AnyGallery | None
) -> Plain:
    e = evaluation.model_dump(mode="json") | {"gallery": gallery and _gallery(gallery)}
    e = renamed(e, names.classes)
    named = {}
    for name, model in evaluation.models.items():
        own = e["models"][name]
        named[name] = own | {
            "name": name,
            "style": styles.model_style(order.index(name)),
            "use": _in_use(
                own, {key: metric.model_dump() for key, metric in model.use.metrics.items()}
            ),
        }
    contenders = [named[name] for name in evaluation.conclusion.contenders] or [*named.values()]
    applicable = _ALL_METRICS[evaluation.task]
    chosen = [m for m in job.metrics or () if m in applicable or evaluation.task == "multiclass"]
    e |= {
        "name": job.name,
        "models": list(named.values()),
        "named": named,
        "contenders": contenders,
        "focus": contenders[0],
        "production": contenders[0]["production"],
        "area": evaluation.conclusion.metric,
        "averaged": len(evaluation.dataset.classes) > 1,
        "chosen_metrics": chosen,
        "all_metrics": chosen or list(applicable),
        "noted": {note["code"]: note["params"] for note in e["notes"]},
        "names": {"many": names.items, **names.model_dump(exclude={"items"})},
        "commentary": commentary.as_markup(job.settings.notes),
    }
    return e | {"mixes": _mixes(e)}


def _in_use(model: Plain, metrics: Plain) -> Plain:
    """The figures that page one quotes, with the curve that goes with them."""
    source = model["production"] or model["cross_fitted"] or model
    drawing = model["drawing"]
    return {
        "counts": source["counts"],
        "ranges": source.get("ranges"),
        "metrics": metrics,
        "drawing": drawing | {"pr": drawing["pr_in_production"] or drawing["pr"]},
    }


def _named(entries: dict[str, Plain]) -> list[Plain]:
    return [{"name": name, **entry} for name, entry in entries.items()]


def _mixes(e: Plain) -> list[Plain]:
    """Every model at each share of positives, the tested and the expected too, commonest first."""
    models = e["models"]
    if not models[0]["balance"]:
        return []
    mixes = [{"prevalence": e["prevalence"], "kind": "tested", "models": models}]
    if (in_use := e["advice"]["prevalence"]) != e["prevalence"]:
        mixes.append(
            {"prevalence": in_use, "kind": "in_use", "models": list(map(_as_tested_in_use, models))}
        )
    for i, row in enumerate(models[0]["balance"]):
        # A column at 50.2% beside one at 50% would show the same picture twice.
        if not any(
            math.isclose(row["prevalence"], mix["prevalence"], rel_tol=0.02) for mix in mixes
        ):
            moved = [
                m
                | {
                    "metrics": m["balance"][i]["metrics"],
                    "drawing": m["drawing"] | {"pr": m["drawing"]["pr_by_balance"][i]},
                }
                for m in models
            ]
            mixes.append({"prevalence": row["prevalence"], "kind": None, "models": moved})
    return sorted(mixes, key=lambda mix: -mix["prevalence"])


def _as_tested_in_use(model: Plain) -> Plain:
    """Not cross-fitted, so that recall stays the same from one mix to the next."""
    chosen: Plain = next(
        (row for row in model["alternatives"] if row["kind"] == "chosen"), {"metrics": {}}
    )
    at_threshold = {name: m for name, m in chosen["metrics"].items() if m["value"] is not None}
    return model | {
        "metrics": model["use"]["metrics"] | at_threshold,
        "drawing": model["use"]["drawing"],
    }


def _gallery(gallery: AnyGallery) -> Plain:
    def plain(fields: list[tuple[str, Any]]) -> Plain:
        return {k: base64.b64encode(v).decode() if isinstance(v, bytes) else v for k, v in fields}

    return asdict(gallery, dict_factory=plain)

"""Results as the templates see them: plain dicts and lists, so a template can only read."""

import base64
import math
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from evalreport.render import styles
from evalreport.results.gallery import Gallery
from evalreport.results.shape import Results
from evalreport.spec.load import Plan
from evalreport.spec.settings import METRICS

Plain = dict[str, Any]


def of(plan: Plan, results: Results, galleries: Mapping[str, Gallery]) -> Plain:
    plain, spec = results.model_dump(mode="json"), plan.spec
    order = list(dict.fromkeys(name for job in plan.jobs for name in job.models))
    evaluations = _named(plain["evaluations"])
    for job, e in zip(plan.jobs, evaluations, strict=True):
        e["models"] = _named(e["models"])
        for model in e["models"]:
            model["style"] = styles.model_style(order.index(model["name"]))
        e["chosen_metrics"] = job.metrics
        e["all_metrics"] = job.metrics or list(METRICS)
        e["noted"] = {note["code"]: note["params"] for note in e["notes"]}
        e["mixes"] = _mixes(e)
        e["gallery"] = _gallery(galleries[job.name]) if job.name in galleries else None
    return {
        "title": spec.title,
        "client": spec.client,
        "author": spec.author,
        "date": spec.date.isoformat() if spec.date else results.provenance.time[:10],
        "language": spec.language,
        "evaluations": evaluations,
        "cases": _named(plain["cases"]),
        "guide": plain["guide"],
        "provenance": plain["provenance"],
        "colours": {
            "ink": styles.INK,
            "muted": styles.MUTED,
            "rule": styles.RULE,
            "accent": styles.ACCENT,
        },
    }


def _named(entries: dict[str, Plain]) -> list[Plain]:
    return [{"name": name, **entry} for name, entry in entries.items()]


def _mixes(e: Plain) -> list[Plain]:
    """Every model at each share of positives, the test set's own included, commonest first."""

    def mix(prevalence: float, tested: bool, models: list[Plain]) -> Plain:
        return {"prevalence": prevalence, "tested": tested, "models": models}

    mixes = [
        mix(
            row["prevalence"],
            math.isclose(row["prevalence"], e["prevalence"]),
            [
                m
                | {
                    "metrics": m["balance"][i]["metrics"],
                    "drawing": m["drawing"] | {"pr": m["drawing"]["pr_by_balance"][i]},
                }
                for m in e["models"]
            ],
        )
        for i, row in enumerate(e["models"][0]["balance"])
    ]
    # A column at 50.2% beside one at 50% would show the same picture twice.
    if mixes and not any(
        math.isclose(m["prevalence"], e["prevalence"], rel_tol=0.02) for m in mixes
    ):
        mixes.append(mix(e["prevalence"], True, e["models"]))
    return sorted(mixes, key=lambda m: -m["prevalence"])


def _gallery(gallery: Gallery) -> Plain:
    def plain(fields: list[tuple[str, Any]]) -> Plain:
        return {k: base64.b64encode(v).decode() if isinstance(v, bytes) else v for k, v in fields}

    return asdict(gallery, dict_factory=plain)

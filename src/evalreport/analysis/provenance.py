"""What would someone need in order to get these numbers again?"""

import datetime
import os
import platform
from collections.abc import Iterable
from importlib.metadata import version

from evalreport.datasets.examples import Source
from evalreport.errors import InputError, Problem, quote
from evalreport.results.shape import Input, Provenance
from evalreport.spec.load import Plan

_PACKAGES = ("evalreport", "numpy", "polars")


def build_time() -> datetime.datetime:
    """Now, unless SOURCE_DATE_EPOCH fixes the time for a repeatable build."""
    fixed = os.environ.get("SOURCE_DATE_EPOCH")
    if not fixed:
        return datetime.datetime.now().astimezone().replace(microsecond=0)
    try:
        return datetime.datetime.fromtimestamp(int(fixed), datetime.UTC)
    except (ValueError, OverflowError, OSError):
        remedy = "Give whole seconds since 1970, or unset it."
        raise InputError(
            Problem(f"{quote(fixed)} is not a time.", remedy, "SOURCE_DATE_EPOCH")
        ) from None


def provenance(
    plan: Plan, sources: Iterable[Source], time: datetime.datetime, limit: int | None
) -> Provenance:
    used = {name: plan.spec.models[name] for job in plan.jobs for name in job.models}
    return Provenance(
        time=time.isoformat(),
        versions={name: version(name) for name in _PACKAGES}
        | {"python": platform.python_version()},
        inputs=[Input(name=s.name, sha256=s.sha256) for s in dict.fromkeys(sources)],
        seeds={name: model.seed for name, model in used.items() if hasattr(model, "seed")},
        limit=limit,
    )

"""What would someone need in order to get these numbers again?"""

import platform
from collections.abc import Iterable
from importlib.metadata import version

from evalreport import data
from evalreport.data.classification import Source
from evalreport.results.run import Input, Provenance
from evalreport.spec.load import Plan
from evalreport.stats import box_precision, policies

_PACKAGES = ("evalreport", "numpy", "polars", "pillow", "jinja2", "matplotlib", "weasyprint")


def provenance(plan: Plan, sources: Iterable[Source], limit: int | None) -> Provenance:
    used = {name: plan.spec.models[name] for job in plan.jobs for name in job.models}
    return Provenance(
        time=plan.time.isoformat(),
        versions={name: version(name) for name in _PACKAGES}
        | {"python": platform.python_version()},
        inputs=[Input(name=s.name, sha256=s.sha256) for s in dict.fromkeys(sources)],
        seeds={name: model.seed for name, model in used.items() if hasattr(model, "seed")},
        method_seeds={
            "resampling": box_precision.SEED,
            "folds": policies.SEED,
            "trial": data.SEED,
        },
        limit=limit,
    )

"""The stages of a build, in order."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from evalreport import files, render, stages
from evalreport.progress import Progress, silent
from evalreport.spec.load import Plan, SpecSource, load

PathLike = str | os.PathLike[str]


@dataclass(frozen=True)
class Report:
    results: dict[str, Any]
    """What results.json holds."""
    paths: dict[str, Path]
    """The files written, by format."""
    conclusion: str
    """Page one's finding, as plain text."""


def build(
    spec: SpecSource,
    *,
    out: PathLike | None = None,
    formats: str | Iterable[str] = ("pdf", "html"),
    cache: PathLike | None = None,
    limit: int | None = None,
) -> Report:
    """Build the report that `spec`, a YAML file or a dict of the same keys, describes.

    Raises InputError for a mistake in the spec or the data, and SetupError when the machine lacks
    something. Either way, what `out` held before is left as it was.
    """
    return run(load(spec), out, formats, cache, limit, silent)


def run(
    plan: Plan,
    out: PathLike | None,
    formats: str | Iterable[str],
    cache: PathLike | None,
    limit: int | None,
    progress: Progress,
) -> Report:
    chosen = render.choose_formats(formats)
    stages.fetch(plan, progress)
    inputs = stages.read(plan, limit)
    predictions = stages.predict(
        plan, inputs, Path(cache or user_cache_path("evalreport")), progress
    )
    results = stages.analyse(plan, inputs, predictions)
    galleries = stages.illustrate(plan, inputs, predictions, results) if chosen != ["json"] else {}
    contents = render.render(chosen, plan, results, galleries)
    conclusion = render.conclusion(plan, results)

    folder = Path(out or Path("build", plan.name))
    paths = {name: folder / render.FILE_NAMES[name] for name in chosen}
    files.write_together({paths[name]: contents[name] for name in chosen})
    return Report(results.model_dump(mode="json"), paths, conclusion)

"""What each command of `report` takes and does."""

import json
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from evalreport import files, progress
from evalreport.cli import alarms, streams
from evalreport.data import buckets
from evalreport.errors import InputError, SetupError, display, is_out_of_memory
from evalreport.inference.workers import Wanted
from evalreport.pipeline import stages
from evalreport.pipeline.build import Options, at_hand, cache_at, run
from evalreport.results.run import Results
from evalreport.spec.load import load
from evalreport.spec.settings import Spec
from evalreport.writers.formats import FORMATS, Writer, with_a_template

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

SpecArgument = Annotated[Path, typer.Argument(metavar="SPEC", help="The YAML spec.")]
SetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="KEY=VALUE",
        help="Override a spec value by dotted path; an empty value removes the key. Repeatable.",
    ),
]


_NO_MEMORY = "The machine or its GPU ran out of memory. Free some, or evaluate less at a time."


@contextmanager
def _reporting_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if is_out_of_memory(error):
            messages, code = [_NO_MEMORY], 1
        elif isinstance(error, InputError):
            messages, code = list(map(str, error.problems)), 2
        elif isinstance(error, SetupError):
            messages, code = [str(error)], 1
        else:
            raise
        for message in messages:
            streams.err(f"error: {message}")
        raise typer.Exit(code) from None


def _tell(*lines: str) -> None:
    """Of work that is done, and whose exit code stands whether or not anyone is listening."""
    try:
        streams.out("\n".join(lines))
    except SetupError as error:
        streams.err(f"warning: {error} {lines[-1]}")


def _show_version(asked: bool) -> None:
    if asked:
        with _reporting_errors():
            streams.out(f"evalreport {version('evalreport')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Turn a YAML spec of datasets and models into an evaluation report."""


@app.command()
def build(
    spec: SpecArgument,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where to write.  [default: build/<the spec's name>]"),
    ] = None,
    formats: Annotated[
        str,
        typer.Option(
            "--format",
            metavar="LIST",
            help=f"Any of {', '.join(FORMATS)}. results.json is always written.",
        ),
    ] = "pdf,html",
    assignments: SetOption = None,
    cache: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="Where trained models and predictions are kept.  [default: your cache folder]",
        ),
    ] = None,
    limit: Annotated[
        int | None,
        typer.Option(metavar="N", help="A trial on a seeded sample of N items, marked as such."),
    ] = None,
    history: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", help="Compare with the earlier runs kept there, then add this one."
        ),
    ] = None,
    fail_on: Annotated[
        str,
        typer.Option(
            metavar="LIST", help="Write the report, then exit 3 on any of missed,unclear,worse."
        ),
    ] = "",
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Run the models in N processes on this machine.")
    ] = None,
    cluster: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Run the models on a running Dask cluster."),
    ] = None,
) -> None:
    """Write report.pdf, report.html and results.json."""
    with _reporting_errors():
        shown = progress.bar if sys.stderr.isatty() else progress.lines
        options = Options(out, formats, cache, limit, history, Wanted(workers, cluster))
        plan = load(spec, assignments or ())
        statuses = alarms.watched(fail_on, plan, options.history_of(plan) is not None)
        report = run(plan, options, shown)
    _tell(report.conclusion, "", *(f"Wrote {display(path)}" for path in report.paths.values()))
    if statuses and (
        raised := list(alarms.raised(Results.model_validate(report.results), statuses, plan.typed))
    ):
        streams.err("\n".join(raised))
        raise typer.Exit(3)


@app.command()
def init(
    data: Annotated[
        Path,
        typer.Argument(
            metavar="DATA", help="A table, a folder of images, or a VOC, COCO or YOLO dataset."
        ),
    ],
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the spec there, unless that file exists."),
    ] = None,
) -> None:
    """Print a first spec for your data, with what was guessed."""
    from evalreport.cli import starter

    with _reporting_errors():
        files.require_local(data, "DATA")
        draft = starter.guess(data)
        spec = draft.text(out.parent if out else Path()).encode()
        if out:
            files.write_new(out, spec)
        else:
            streams.out(spec, end_line=False)
    if out:
        then = f"Next: report build {shlex.quote(display(out))}"
        _tell(*draft.remarks(), "", f"Wrote {display(out)}. {then}")
    elif not sys.stdout.isatty():  # Else the spec's comments have just said the same.
        streams.err("\n".join(draft.remarks()))


@app.command()
def validate(spec: SpecArgument, assignments: SetOption = None) -> None:
    """Check the spec, its files and their columns, without running a model."""
    with _reporting_errors():
        plan = load(spec, assignments or ())
        Writer(plan, with_a_template(plan))
        stages.recall(plan, plan.spec.history, Path("build", plan.name))
        with buckets.viewing(cache_at(None), progress.silent) as view:
            stages.read(at_hand(plan, view))
    unchecked = [
        f"The dataset {name!r} was not checked: a build will download {archive.url}"
        for name, archive in stages.pending_downloads(plan).items()
    ]
    _tell(*unchecked, f"{display(spec)} is valid.")


@app.command()
def schema() -> None:
    """Print the spec's JSON Schema, for editors."""
    with _reporting_errors():
        streams.out(json.dumps(Spec.model_json_schema(), indent=2))

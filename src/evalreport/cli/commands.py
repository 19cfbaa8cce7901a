"""The `report` command: arguments in, progress and an exit code out."""

import gc
import json
import shlex
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from evalreport import files, progress
from evalreport.cli import alarms
from evalreport.errors import InputError, SetupError, display
from evalreport.pipeline import stages
from evalreport.pipeline.build import Options, run
from evalreport.results.run import Results
from evalreport.spec.load import load
from evalreport.spec.settings import Spec
from evalreport.writers.formats import Writer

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


@contextmanager
def _reporting_errors() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        for problem in error.problems:
            typer.echo(f"error: {problem}", err=True)
        raise typer.Exit(2) from None
    except SetupError as error:
        typer.echo(f"error: {error}", err=True)
        raise typer.Exit(1) from None


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"evalreport {version('evalreport')}")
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
            help="Any of pdf,html,md,json. results.json is always written.",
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
) -> None:
    """Write report.pdf, report.html and results.json."""
    with _reporting_errors():
        shown = progress.bar if sys.stderr.isatty() else progress.lines
        plan, options = load(spec, assignments or ()), Options(out, formats, cache, limit, history)
        statuses = alarms.watched(fail_on, plan, options.history_of(plan) is not None)
        report = run(plan, options, shown)
    typer.echo(report.conclusion + "\n")
    for path in report.paths.values():
        typer.echo(f"Wrote {display(path)}")
    if statuses and (
        raised := list(alarms.raised(Results.model_validate(report.results), statuses))
    ):
        typer.echo("\n".join(raised), err=True)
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
        draft = starter.guess(data)
        spec = draft.text(out.parent if out else Path()).encode()
        if out:
            files.write_new(out, spec)
    if not out:
        typer.echo(spec, nl=False)
    if out or not sys.stdout.isatty():  # Else the spec's comments have just said the same.
        typer.echo("\n".join(draft.remarks()), err=not out)
    if out:
        typer.echo(f"\nWrote {display(out)}. Next: report build {shlex.quote(display(out))}")


@app.command()
def validate(spec: SpecArgument, assignments: SetOption = None) -> None:
    """Check the spec, its files and their columns, without running a model."""
    with _reporting_errors():
        plan = load(spec, assignments or ())
        Writer(plan, "json")
        stages.recall(plan, plan.spec.history, Path("build", plan.name))
        stages.read(plan)
    for name, archive in stages.pending_downloads(plan).items():
        typer.echo(f"The dataset {name!r} was not checked: a build will download {archive.url}")
    typer.echo(f"{display(spec)} is valid.")


@app.command()
def schema() -> None:
    """Print the spec's JSON Schema, for editors."""
    typer.echo(json.dumps(Spec.model_json_schema(), indent=2))


def main() -> None:
    # Layout makes millions of objects that all live to the end; sweeping them often is wasted.
    gc.set_threshold(1_000_000)
    warnings.formatwarning = lambda message, *_, **__: f"warning: {message}\n"
    # Under cron the terminal may be ASCII, and a finished build must not fail on a curly quote.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        app(prog_name="report")
    finally:
        gc.freeze()  # Or the interpreter would sweep them all once more as it exits.

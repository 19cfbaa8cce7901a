"""The `report` command: arguments in, progress and an exit code out."""

import gc
import warnings


def main() -> None:
    # Imports and layout make millions of objects that live to the end; sweeping them is wasted.
    gc.set_threshold(1_000_000)
    from evalreport.cli import commands, streams

    warnings.formatwarning = lambda message, *_, **__: f"warning: {message}\n"
    streams.prepare()
    try:
        commands.app(prog_name="report")
    finally:
        streams.finish()
        gc.freeze()  # Or the interpreter would sweep them all once more as it exits.

"""The `report` command: arguments in, progress and an exit code out."""

from evalreport.cli.commands import main

__all__ = ["main"]

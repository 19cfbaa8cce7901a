"""What each of the searches for models gives."""

from dataclasses import dataclass, field
from typing import Any

from evalreport.cli.starter.table.columns import Column


@dataclass(frozen=True)
class Proposal:
    """One model of the first spec."""

    name: str
    """Empty if the table gives it none that would read well."""
    settings: dict[str, Any]
    reason: str
    columns: list[Column] = field(default_factory=list)

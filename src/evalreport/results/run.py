"""Format 1 of results.json. Users' scripts read these names: add to them, never change them."""

from typing import Literal

from pydantic import SerializeAsAny

from evalreport.results.evaluation import Evaluation
from evalreport.results.guide import Case, Guide
from evalreport.results.numbers import Shape


class Input(Shape):
    """A file that was read, by its name and a hash of its content."""

    name: str
    sha256: str


class Provenance(Shape):
    """What someone would need in order to get the same numbers again."""

    time: str
    versions: dict[str, str]
    inputs: list[Input]
    seeds: dict[str, int]
    method_seeds: dict[str, int]
    limit: int | None
    """The size of the sample, in a trial."""


class Results(Shape):
    """The whole of results.json."""

    format: Literal[1] = 1
    period: str
    provenance: Provenance
    cases: dict[str, Case]
    guide: Guide
    evaluations: dict[str, SerializeAsAny[Evaluation]]

"""What every writer is given."""

import datetime
from dataclasses import dataclass, field
from functools import cached_property

from evalreport.document.compose import Document
from evalreport.results.run import Results
from evalreport.writers.templates.environment import Templates
from evalreport.writers.text.wording import Wording


@dataclass(frozen=True)
class Manuscript:
    """The document, with the means to word it and the sender's look."""

    document: Document
    results: Results
    templates: Templates
    logo: str | None
    """As a data URL."""
    accent: str
    time: datetime.datetime
    drawn: dict[int, str] = field(default_factory=dict)
    """The SVG of each chart by its id(), so that two formats draw it once."""

    @cached_property
    def wording(self) -> Wording:
        return Wording(self.templates, vars(self.document.about))

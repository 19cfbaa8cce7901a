"""results.json: every number in the document."""

from evalreport.writers.manuscript import Manuscript


def write(manuscript: Manuscript) -> bytes:
    return (manuscript.results.model_dump_json(indent=2) + "\n").encode()

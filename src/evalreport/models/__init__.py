"""A dataset in, predictions out: read from files or inferred. One module a kind."""

from collections.abc import Callable
from typing import Any

from evalreport.datasets.examples import Examples
from evalreport.models import mlp, scores
from evalreport.models.predictions import Prepared

KINDS: dict[str, Callable[[Any, Examples, str], Prepared]] = {
    "scores": scores.prepare,
    "mlp": mlp.prepare,
}
"""Each takes the model's settings, the dataset and its name, and checks all that it cheaply can."""

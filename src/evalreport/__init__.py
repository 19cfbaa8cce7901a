"""Model evaluation reports from a YAML spec. The names in `__all__` are the whole public API."""

from evalreport.errors import InputError, SetupError
from evalreport.pipeline.build import build

__all__ = ["InputError", "SetupError", "build"]

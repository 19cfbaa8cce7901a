"""Model evaluation reports from a YAML spec. The names in `__all__` are the whole public API."""

from evalreport.build import build
from evalreport.errors import InputError, SetupError

__all__ = ["InputError", "SetupError", "build"]

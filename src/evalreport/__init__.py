"""Model evaluation reports from a YAML spec. The names in `__all__` are the whole public API."""

from typing import TYPE_CHECKING

from evalreport.errors import InputError, SetupError

__all__ = ["InputError", "SetupError", "build"]

if TYPE_CHECKING:
    from evalreport.pipeline.build import build
else:

    def __getattr__(name: str) -> object:
        """The pipeline loads on first use, so that the command can tune Python beforehand."""
        if name != "build":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from evalreport.pipeline.build import build

        return build

    def __dir__() -> list[str]:
        return [*globals(), "build"]

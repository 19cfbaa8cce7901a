"""Compiled templates, kept between builds as Python keeps its own bytecode."""

from contextlib import suppress
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket
from platformdirs import user_cache_path

_COMPILED_IN = ("templates.py", "numbers.py")
"""The settings and the filters. Jinja2 applies a filter to a constant as it compiles."""


class Compiled(jinja2.FileSystemBytecodeCache):
    """Only saves time, so a file that cannot be read or written is passed over."""

    def __init__(self, language: str) -> None:
        super().__init__(str(user_cache_path("evalreport") / "templates" / language))
        code = "".join(Path(__file__).with_name(name).read_text("utf-8") for name in _COMPILED_IN)
        self._compiler = super().get_source_checksum(jinja2.__version__ + code)

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(self._compiler + source)

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):
            Path(self.directory).mkdir(mode=0o700, parents=True, exist_ok=True)
            super().dump_bytecode(bucket)

"""Keys that results.json holds only when the spec asked for what they report."""

from typing import ClassVar

from pydantic import SerializerFunctionWrapHandler, model_serializer

from evalreport.results.numbers import Shape


class WithOptionalKeys(Shape):
    """A shape that leaves out each key in `only_if_asked` while it is empty."""

    only_if_asked: ClassVar[tuple[str, ...]] = ()

    @model_serializer(mode="wrap")
    def _without_unasked(self, dump: SerializerFunctionWrapHandler) -> dict[str, object]:
        unasked = [key for key in self.only_if_asked if getattr(self, key) in (None, {}, [])]
        return {key: value for key, value in dump(self).items() if key not in unasked}

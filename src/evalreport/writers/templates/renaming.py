"""Makes the built-in messages call each measure what the spec calls it.

Messages are written with the usual words, such as "recall". Only their own running text is changed,
before anything is filled in, so a model named recall and a user's templates stay as they are. To
keep a usual word, a message writes it as an expression: {{ 'recall' }}.
"""

import re
from collections.abc import Iterator

from jinja2 import Environment
from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, Token, TokenStream

from evalreport.spec.typed_names import TypedNames
from evalreport.writers.templates.sources import MESSAGE, Sources


class Renaming(Extension):
    """Swaps words as Jinja2 reads a message. The words are in each language's `names.yaml`."""

    def __init__(self, environment: Environment, sources: Sources, typed: TypedNames) -> None:
        super().__init__(environment)
        self._sources = sources
        self._swaps = {
            self._word(f"usual.{measure}"): self._word(f"typed.{alias}")
            for measure, alias in typed.aliases.items()
        }
        # Average precision is another measure, with no other name.
        usual = f"(?<!{self._word('average')})(?:{'|'.join(self._swaps)})"
        self._usual = re.compile(usual, re.IGNORECASE)

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        name = stream.name or ""
        is_ours = MESSAGE in name and name not in self._sources.own
        for token in stream:
            if is_ours and token.type == TOKEN_DATA:
                yield token._replace(value=self._usual.sub(self._swapped, token.value))
            else:
                yield token

    def _swapped(self, found: re.Match[str]) -> str:
        word = self._swaps[found[0].lower()]
        return word[0].upper() + word[1:] if found[0][0].isupper() else word

    def _word(self, key: str) -> str:
        return self._sources.built_in_text(f"{MESSAGE}names.{key}")

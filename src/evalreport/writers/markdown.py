"""report.md: the conclusion, short enough for a chat message or a CI job's page."""

import re
from collections.abc import Iterator

from evalreport.document.blocks import (
    Block,
    Bullets,
    Chapter,
    Commentary,
    Heading,
    Paragraph,
    Subheading,
)
from evalreport.writers import commentary
from evalreport.writers.manuscript import Manuscript
from evalreport.writers.text.wording import Wording

_SPECIAL = re.compile(
    r"[\\`*\[\]<>|~$#&]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|(?<=^\d)[.)]|(?<=\w):(?=//)"
)
_FORMS = {Chapter: "# {}", Heading: "## {}", Subheading: "**{}**", Paragraph: "{}"}


def write(manuscript: Manuscript) -> bytes:
    blocks = manuscript.document.digest
    paragraphs = [text for block in blocks for text in _written(block, manuscript.wording) if text]
    return ("\n\n".join(paragraphs) + "\n").encode()


def _written(block: Block, wording: Wording) -> Iterator[str]:
    if isinstance(block, Commentary):
        for remark in block.remarks:
            for inner in commentary.as_blocks(remark.markdown):
                yield from _written(inner, wording)
    elif isinstance(block, Bullets):
        yield "\n".join(f"- {_escaped(wording.plain(item))}" for item in block.items)
    else:
        assert isinstance(block, Chapter | Heading | Subheading | Paragraph)
        yield _FORMS[type(block)].format(_escaped(wording.plain(block.text)))


def _escaped(text: str) -> str:
    """So that the user's words stay words."""
    return _SPECIAL.sub(r"\\\g<0>", text)

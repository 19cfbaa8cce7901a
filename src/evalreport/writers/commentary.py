"""The author's notes, read as Markdown that holds no HTML of theirs and loads nothing."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from markupsafe import Markup

from evalreport.document.blocks import Block, Bullets, Paragraph, Subheading

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

_BETWEEN_WIDE = re.compile(r"(?<=[\u3000-\u9fff\uff00-\uffef])\n(?=[\u3000-\u9fff\uff00-\uffef])")


def as_markup(markdown: str) -> Markup:
    reader = _reader()
    tokens = reader.parse(_joined(markdown))
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = "h3"  # A note's headings must not outrank the section's own.
    return Markup(reader.renderer.render(tokens, reader.options, {}))


def as_blocks(markdown: str) -> Iterator[Block]:
    """Its headings, paragraphs and lists, as plain text."""
    from markdown_it.tree import SyntaxTreeNode

    for node in SyntaxTreeNode(_reader().parse(_joined(markdown))).children:
        if node.type == "heading":
            yield Subheading(_text(node))
        elif node.type.endswith("_list"):
            yield Bullets(list(map(_text, node.children)))
        else:
            yield Paragraph(_text(node))


def _text(node: "SyntaxTreeNode") -> str:
    if node.children:
        within_a_line = node.type == "inline" or not node.block
        return ("" if within_a_line else " ").join(map(_text, node.children))
    return " " if node.type.endswith("break") else node.content


def _joined(markdown: str) -> str:
    """Japanese lines join with no space."""
    return _BETWEEN_WIDE.sub("", markdown)


def _reader() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    reader = MarkdownIt("js-default").disable("image")
    reader.validateLink = _is_safe_link  # type: ignore[method-assign]
    return reader


def _is_safe_link(url: str) -> bool:
    return url.lower().startswith(("http://", "https://", "mailto:"))

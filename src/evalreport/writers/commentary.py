"""The author's notes, from Markdown to markup that holds no HTML of theirs and loads nothing."""

import re
from collections.abc import Mapping

from markupsafe import Markup

from evalreport.spec.look_settings import Section

_BETWEEN_WIDE = re.compile(r"(?<=[\u3000-\u9fff\uff00-\uffef])\n(?=[\u3000-\u9fff\uff00-\uffef])")


def as_markup(notes: Mapping[Section, str]) -> dict[str, Markup]:
    if not notes:
        return {}
    from markdown_it import MarkdownIt

    reader = MarkdownIt("js-default").disable("image")
    reader.validateLink = lambda url: url.lower().startswith(("http://", "https://", "mailto:"))  # type: ignore[method-assign]
    return {
        # A note's headings must not outrank the section's own. Japanese lines join with no space.
        section: Markup(
            _BETWEEN_WIDE.sub("", re.sub(r"(</?h)\d>", r"\g<1>3>", reader.render(text)))
        )
        for section, text in notes.items()
        if text
    }

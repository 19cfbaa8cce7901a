"""report.md: the conclusion, short enough for a chat message or a CI job's page."""

import re

from markupsafe import Markup

from evalreport.writers.templates import Templates
from evalreport.writers.view import Plain

_FORMS = {"h1": "# {}\n\n", "h2": "## {}\n\n", "h3": "**{}**\n\n", "p": "{}\n\n", "li": "- {}\n"}
_SPECIAL = re.compile(
    r"[\\`*\[\]<>|~$#&]|(?<![^\W_])_|_(?![^\W_])|^[-+=]|(?<=^\d)[.)]|(?<=\w):(?=//)"
)


def write(templates: Templates, context: Plain) -> bytes:
    """The template writes HTML blocks; their text is escaped here, so users' words stay words."""
    markup = templates.markup("summary.md.j2", context)
    parts: list[str] = []
    for tag, inner in re.findall(r"<(h[123]|p|li)>(.*?)</\1>", markup, re.DOTALL):
        if text := Markup(inner).striptags():
            if tag != "li" and parts and parts[-1].startswith("- "):
                parts.append("\n")
            parts.append(_FORMS[tag].format(_SPECIAL.sub(r"\\\g<0>", text)))
    return ("".join(parts).rstrip() + "\n").encode()

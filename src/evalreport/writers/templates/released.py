"""What a user's `templates` folder may name because an earlier release had it."""

from evalreport.spec.look_settings import SECTIONS

PARTS = (
    *SECTIONS,
    *("title", "findings", "box_threshold", "box_curves", "class_examples", "scenes"),
    *(f"guide/{name}" for name in "accuracy matrix measures thresholds cases rule".split()),
    *(f"appendix/{n}" for n in "tables calibration inputs methods provenance glossary".split()),
)
"""Every name that a Part can have. Each may be replaced by `sections/<name>.html.j2`."""

_FILES_OF_PARTS = """
    breakdowns changes commentary comparisons figures finding headings key_figures policy tables
    whiskers
""".split()
RETIRED_FILES = {
    "conclusion.txt.j2",
    "document.html.j2",
    "summary.md.j2",
    *(f"parts/{name}.html.j2" for name in _FILES_OF_PARTS),
}
"""A user's file of one of these names is passed over with a warning."""

RETIRED_MESSAGES: set[str] = set()
"""Likewise a user's message with one of these keys."""

RETIRED_VARIABLES = set(
    """
    absent again c chart commentary detection has_chapters kinds m mistakes model outline p pair
    precision rare sections_chosen side since
    """.split()
)
"""Names that some template was once given. Any other unknown name is a mistake, and an error."""

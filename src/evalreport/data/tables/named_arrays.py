"""Which of a file's named arrays are the columns of its table."""

from collections import Counter
from collections.abc import Mapping, Sequence

from evalreport.data.tables.source import folded


def misfits(lengths: Mapping[str, int], wanted: Sequence[str]) -> dict[str, str]:
    """The arrays of another length, such as a list of class names, each with that reason."""
    asked = [name for want in wanted for name in lengths if folded(name) == folded(want)]
    uses = Counter(lengths.values())
    usual = sorted(lengths, key=lambda name: (-uses[lengths[name]], -lengths[name]))
    leading = next(iter(asked + usual), "")
    return {
        name: f"It has {length:,} values, and {leading!r} has {lengths[leading]:,}. "
        "Save one value for each item."
        for name, length in lengths.items()
        if length != lengths[leading]
    }

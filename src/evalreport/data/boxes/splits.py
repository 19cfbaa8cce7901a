"""Which of a dataset's splits is evaluated. Tools spell their names in many ways."""

from collections.abc import Collection
from pathlib import Path

from evalreport.data.images import picture_files
from evalreport.errors import InputError, Problem, display, listing, quote, suggest

_HELD_OUT = ("val", "valid", "validation", "test", "testing")
"""In order of preference."""
_TRAINING = ("train", "training", "trainval")


def _plain(name: str) -> str:
    """val2017 and Val are both val."""
    return name.casefold().rstrip("0123456789")


def is_training(name: str) -> bool:
    return _plain(name) in _TRAINING


def is_usual(name: str) -> bool:
    return _plain(name) in _HELD_OUT + _TRAINING


def usual(names: Collection[str]) -> str | None:
    """The one to evaluate, unless that is unclear. A training split only if there is no other."""
    for kind in _HELD_OUT:
        if kind in names:
            return kind
        if found := [name for name in names if _plain(name) == kind]:
            return found[0] if len(found) == 1 else None
    found = [name for name in names if not is_training(name)] or list(names)
    return found[0] if len(found) == 1 else None


def choose(wanted: str | None, names: Collection[str], holder: Path, noun: str = "split") -> str:
    chosen = wanted or usual(names)
    if chosen is None and names:
        cause = f"{display(holder)} has several {noun}s: {listing(names)}."
        raise InputError(Problem(cause, "Name the one to evaluate with 'split'.", key=("split",)))
    if chosen is None or chosen not in names:
        cause = f"{display(holder)} has no {noun} {quote(chosen or 'val')}."
        raise InputError(Problem(cause, suggest(chosen, list(names), "splits"), key=("split",)))
    return chosen


def folders(parent: Path, wanted: str | None) -> list[str]:
    """The subfolders, if they are splits and not, say, one for each camera."""
    names = sorted(
        entry.name
        for entry in parent.glob("*")
        if entry.is_dir() and not picture_files.is_hidden(entry.name)
    )
    return names if wanted in names or any(map(is_usual, names)) else []

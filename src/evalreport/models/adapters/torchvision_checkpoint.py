"""Finding a detector's weights in whatever a training script saved, without running its code."""

import re
import warnings
import zipfile
from collections import OrderedDict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch

from evalreport.errors import InputError, Problem, display, listing, quote

State = dict[str, torch.Tensor]

_SAVE_AGAIN = "Save the weights with torch.save(model.state_dict(), path)."
_USUAL_PLACES = ("model", "state_dict", "model_state_dict")
_USUAL_EXTRAS = [
    "argparse.Namespace",
    "numpy.dtype",
    "numpy.ndarray",
    "numpy.core.multiarray.scalar",
    "numpy.core.multiarray._reconstruct",
    "numpy._core.multiarray.scalar",
    "numpy._core.multiarray._reconstruct",
]
"""For the format before zip archives, of which torch cannot list the contents."""


class _Ignored:
    """Stands in for whatever lies beside the weights: a NumPy number, a path, the arguments."""

    def __init__(self, *arguments: object) -> None:
        pass

    def __setstate__(self, state: object) -> None:
        pass


class _Mapping:
    """Stands in for a defaultdict, an EasyDict and their like. torch fills only its own kinds."""

    def __new__(cls, *arguments: object) -> Any:
        return OrderedDict()


def read(file: Path, prefix: str | None) -> State:
    """The weights, under the names that the architecture itself gives them."""
    tensors = dict(_tensors(_unpickled(file)))
    start = _choose(_detectors(tensors), prefix, file)
    state = {key.removeprefix(start): tensors[key] for key in tensors if key.startswith(start)}
    for key, value in state.items():
        if not value.isfinite().all():
            cause = f"{display(file)} holds NaN or infinity in {key}."
            remedy = "The training may have diverged; use an earlier checkpoint."
            raise InputError(Problem(cause, remedy, key=("weights",)))
    return state


def _unpickled(file: Path) -> object:
    try:
        foreign = _USUAL_EXTRAS
        if zipfile.is_zipfile(file):
            foreign = torch.serialization.get_unsafe_globals_in_checkpoint(file)
        with torch.serialization.safe_globals([(_stand_in(name), name) for name in foreign]):
            return torch.load(file, map_location="cpu", weights_only=True)
    except MemoryError:
        raise
    except Exception:  # A damaged or foreign file can raise nearly anything.
        cause = f"{display(file)} is damaged, or holds code as well as weights."
        raise InputError(Problem(cause, _SAVE_AGAIN, key=("weights",))) from None


def _stand_in(name: str) -> Any:
    if name == "collections.deque":  # torch appends only to a list.
        return lambda *arguments: []
    return _Mapping if name.lower().endswith("dict") else _Ignored


def _tensors(saved: object, path: tuple[str, ...] = ()) -> Iterator[tuple[str, torch.Tensor]]:
    """Every tensor in nested dicts and lists, named by the keys that lead to it."""
    if isinstance(saved, torch.Tensor):
        # torch.compile adds this part, also in the middle of a name.
        yield ".".join(path).replace("_orig_mod.", ""), saved
    elif isinstance(saved, dict | list | tuple):
        for key, value in saved.items() if isinstance(saved, dict) else enumerate(saved):
            yield from _tensors(value, (*path, str(key)))


def _detectors(tensors: State) -> list[str]:
    """The prefixes that have both a backbone and a detector's head under them."""

    def before(part: str) -> set[str]:
        return {key[: found.start()] for key in tensors for found in re.finditer(rf"{part}\.", key)}

    return sorted(before("backbone") & (before("rpn") | before("head")))


def _choose(starts: list[str], prefix: str | None, file: Path) -> str:
    if not starts:
        cause = f"{display(file)} holds no state_dict of a torchvision detector."
        raise InputError(Problem(cause, _SAVE_AGAIN, key=("weights",)))
    by_name = {start.removesuffix("."): start for start in starts}
    names = listing(list(by_name))
    if prefix is not None:
        start = by_name.get(prefix.removesuffix("."))
        if start is None:
            cause = f"{display(file)} has no detector under {quote(prefix)}."
            remedy = f"Choose from {names}." if starts[1:] else "It holds only one; remove the key."
            raise InputError(Problem(cause, remedy, key=("weights_prefix",)))
        return start
    if len(starts) == 1:
        return starts[0]

    cause = f"{display(file)} holds {len(starts)} detectors, under {names}."
    usual = [start for start in starts if start.partition(".")[0] in _USUAL_PLACES]
    if len(usual) != 1:
        remedy = "Set 'weights_prefix' to the one to evaluate."
        raise InputError(Problem(cause, remedy, key=("weights",)))
    used = quote(usual[0].removesuffix("."))
    warnings.warn(f"{cause} {used} is used; set 'weights_prefix' to choose.", stacklevel=1)
    return usual[0]

"""An evaluation with its classes under the names that the spec gives them."""

from collections.abc import Mapping
from typing import Any

from evalreport.data.labels import canonical

_HOLD_CLASSES = {"positive", "negative", "left_out", "classes", "truth", "predicted"}


def renamed(e: dict[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    """`e` is plain data, as in results.json, with its gallery."""
    if not names:
        return e
    known = {canonical(label): name for label, name in names.items()}

    def new(value: Any) -> Any:
        if isinstance(value, dict):
            return {new(label): inner for label, inner in value.items()}
        if isinstance(value, list):
            return list(map(new, value))
        return known.get(canonical(value), value) if isinstance(value, str) else value

    def rename(holder: dict[str, Any], keys: set[str] = _HOLD_CLASSES) -> None:
        holder.update({key: new(holder[key]) for key in keys & holder.keys()})

    gallery = e["gallery"] or {}
    holders = [e["dataset"], gallery, *(note["params"] for note in e["notes"])]
    for model in e["models"].values():
        holders += [model, *model["most_confused"]]
    holders += [example for shown in gallery.get("classes", {}).values() for example in shown]
    for holder in holders:
        rename(holder)
    for scenes in gallery.get("scenes", {}).values():
        for scene in scenes:
            rename(scene, {"name"})
    return e

"""What names a YOLO dataset's classes and splits: data.yaml, obj.names or classes.txt."""

import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from typing_extensions import TypedDict

from evalreport import files, text_files
from evalreport.data.boxes import splits, yolo_paths
from evalreport.data.boxes.checked_json import read_checked
from evalreport.data.detection import require_names
from evalreport.errors import InputError, Problem, display, listing, quote
from evalreport.spec import document

_USUAL = ("data.y*ml", "dataset.y*ml", "*.names")
_CLASS_LISTS = ("classes.txt", "_darknet.labels")
_NOT_SPLITS = ("path", "names", "download")


@dataclass(frozen=True)
class Index:
    """A dataset's classes, and where its images are said to be."""

    file: Path
    root: Path
    numbering: dict[str, str]
    split: str | None
    entries: list[str]
    """The split's folders and lists of images, as written."""
    training: list[str]
    """The same for the training split."""
    keypoint_values: int = 0
    is_from_roboflow: bool = False


def candidates(path: Path) -> list[Path]:
    """The files at `path` that may be an index, the likeliest first."""
    if path.is_file():
        is_index = path.suffix in (".yaml", ".yml", ".names") or path.name in _CLASS_LISTS
        return [path] if is_index else []
    if usual := [file for pattern in _USUAL for file in sorted(path.glob(pattern))]:
        return usual[:1]
    if named := [file for file in sorted(path.glob("*.y*ml")) if _names_classes(file)]:
        return named
    for place in ("", "labels/", "labels/*/", "*/", "*/labels/"):
        found = sorted(file for name in _CLASS_LISTS for file in path.glob(place + name))
        if found := [f for f in found if "*" not in place or _split_folder(f, path)]:
            return found[:1]
    return []


def read(path: Path, wanted: str | None) -> Index:
    if not path.exists():
        raise files.missing(path)
    found = [path] if path.is_file() else candidates(path)
    if len(found) != 1:
        cause = f"{display(path)} holds no data.yaml, obj.names or classes.txt."
        if found:
            cause = f"{display(path)} holds several datasets: {listing(f.name for f in found)}."
        raise InputError(Problem(cause, "Name the file that lists the classes.", key=("path",)))
    (file,) = found
    if file.suffix == ".names":
        return _darknet(file, wanted)
    if file.name not in _CLASS_LISTS:
        return _data_yaml(file, wanted)
    root = (file.parent if path.is_file() else path).absolute()
    is_inside = root.name == "labels" and (root.parent / "images").is_dir()
    return _folders(file, root.parent if is_inside else root, wanted)


def _names_classes(file: Path) -> bool:
    return bool(re.search(r"^(names|nc) *:", text_files.read(file), re.MULTILINE))


def _split_folder(file: Path, root: Path) -> bool:
    return any(map(splits.is_usual, file.relative_to(root).parent.parts))


def _chosen(
    places: dict[str, list[str]], wanted: str | None, file: Path
) -> tuple[str, list[str], list[str]]:
    """The split's name, its entries, and those of the training split."""
    split = splits.choose(wanted, places, file)
    training = [entry for name in places if splits.is_training(name) for entry in places[name]]
    return split, places[split], training


def _data_yaml(file: Path, wanted: str | None) -> Index:
    parsed = document.read(file)
    if parsed.problems:
        raise InputError(*parsed.problems)
    content: dict[str, Any] = parsed.data if isinstance(parsed.data, dict) else {}
    names = content.get("names")
    if names is None and re.fullmatch(r"\d{1,4}", str(content.get("nc"))):
        names = [f"class_{number}" for number in range(int(content["nc"]))]
    if not isinstance(names, list | dict):
        raise InputError(Problem("there is no list of 'names'.", "Add it.", display(file)))
    pairs = names.items() if isinstance(names, dict) else enumerate(names)
    numbering = {str(number): str(name or "").strip() for number, name in pairs}
    require_names(numbering, file)

    places = {}
    for key, written in content.items():
        entries = list(map(str, written if isinstance(written, list) else [written]))
        # CVAT makes a key of each subset's name, whatever it is.
        is_split = splits.is_usual(key) or key == wanted or str(written).endswith(".txt")
        if written and is_split and key not in _NOT_SPLITS:
            places[key] = [yolo_paths.joined(str(content.get("path") or "."), e) for e in entries]
    chosen = _chosen(places, wanted, file)
    keypoints = _keypoint_values(content.get("kpt_shape"), file)
    return Index(file, file.parent, numbering, *chosen, keypoints, "roboflow" in content)


def _keypoint_values(shape: Any, file: Path) -> int:
    if shape is None:
        return 0
    if not isinstance(shape, list) or len(shape) != 2 or not all(str(n).isdecimal() for n in shape):
        cause = f"'kpt_shape' is {quote(shape)}."
        raise InputError(Problem(cause, "Give two whole numbers, as in [17, 3].", display(file)))
    return math.prod(map(int, shape))


def _darknet(file: Path, wanted: str | None) -> Index:
    root = file.parent
    places = {folder.name[4:-5]: [folder.name] for folder in sorted(root.glob("obj_*_data"))}
    for listed in sorted(root.glob("*.txt")):
        if listed.stem in (*places, wanted) or splits.is_usual(listed.stem):
            places[listed.stem] = [listed.name]
    if not places:
        return _folders(file, root, wanted)
    return Index(file, root, _class_list(file), *_chosen(places, wanted, file))


def _folders(file: Path, root: Path, wanted: str | None) -> Index:
    """Nothing lists the images, so the folders say what the splits are."""
    parent = "images" if (root / "images").is_dir() or (root / "labels").is_dir() else "."
    names = splits.folders(root / parent, wanted)
    names = names or splits.folders(yolo_paths.label_folder(root / parent), wanted)
    if not names and not wanted:
        training = [parent] if splits.is_training(root.resolve().name) else []
        return Index(file, root, _class_list(file), None, [parent], training)
    split, entries, training = _chosen({name: [f"{parent}/{name}"] for name in names}, wanted, root)
    # labelImg writes a list into each folder of labels, and their orders can differ.
    folder = root / entries[0]
    own = (yolo_paths.label_folder(folder) / file.name, folder / "labels" / file.name)
    file = next((place for place in own if place.is_file()), file)
    return Index(file, root, _class_list(file), split, entries, training)


class _Category(TypedDict):
    """A class and its number."""

    id: int
    name: str


class _Notes(TypedDict):
    """Label Studio's notes.json. Its classes.txt is out of order if labels have own numbers."""

    categories: list[_Category]


def _class_list(file: Path) -> dict[str, str]:
    names = [line.strip() for line in text_files.read(file).rstrip().splitlines()]
    if "" in names:
        cause = "there is a blank line among the classes, which may or may not take a number."
        raise InputError(Problem(cause, "Remove it, or give it a name.", display(file)))
    notes = file.with_name("notes.json")
    if notes.is_file() and "Label Studio" in text_files.read(notes):
        categories = read_checked(notes, _Notes, "Export the annotations again.")["categories"]
        if [category["name"].strip() for category in categories] == names:
            return {str(c["id"]): name for c, name in zip(categories, names, strict=True)}
    return {str(number): name for number, name in enumerate(names)}

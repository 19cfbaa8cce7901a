"""From the paths that a YOLO dataset writes to the images and label files on this machine."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from evalreport import text_files
from evalreport.data.boxes import splits
from evalreport.data.boxes.yolo_lines import NOT_LABELS
from evalreport.data.images import picture_files
from evalreport.errors import InputError, Problem, display, quote


def joined(base: str, entry: str) -> str:
    """`base` is the YAML's 'path', which an absolute entry overrides."""
    return entry if _is_absolute(entry) or base in (".", "./") else f"{base}/{entry}"


def label_folder(folder: Path) -> Path:
    parts = list(folder.parts)
    if "images" in parts:
        innermost = max(i for i, part in enumerate(parts) if part == "images")
        parts[innermost] = "labels"
    return Path(*parts) if Path(*parts).is_dir() else folder


def labels_for(image: Path) -> Path:
    return label_folder(image.parent) / f"{image.stem}.txt"


@dataclass
class Finder:
    """Follows the entries of one index file, and notes what it had to assume."""

    index: Path
    root: Path
    is_from_roboflow: bool
    moved: dict[str, Path] = field(default_factory=dict)
    """Paths that lead nowhere, and what was found beside the index in their place."""
    is_renamed: bool = False
    """Whether one of them names another folder than `root`, and so perhaps another dataset."""
    orphans: set[Path] = field(default_factory=set)
    """Label files without an image."""
    is_by_labels: bool = False
    """Whether a folder held no images, so that only its label files show which there are."""

    def images(self, entry: str) -> list[Path]:
        """The images that one entry of a split stands for, whether or not they are on disk."""
        path = self._entry(entry)
        if path.is_file():
            return [self._line(path, line) for line in _lines(path)]
        found = [path / name for name in picture_files.find(path)] if path.is_dir() else []
        folder = label_folder(path)
        labels = set(label_files(folder))
        if not found:
            self.is_by_labels = True
            return [(path / file.relative_to(folder)).with_suffix(".jpg") for file in labels]
        self.orphans |= labels - set(map(labels_for, found))
        return found

    def among(self, images: list[Path], entry: str) -> set[Path]:
        """Which of `images` another entry stands for too. It may be huge, or not here at all."""
        path = self._found(self.root, entry)
        if path is None:
            return set()
        if not path.is_file():
            return {image for image in images if image.is_relative_to(path)}
        names = {image.name for image in images}
        lines = [line for line in _lines(path) if _parts(line)[-1] in names]
        return {self._line(path, line) for line in lines} & set(images)

    def _entry(self, entry: str) -> Path:
        path = self._found(self.root, entry)
        if path is None:
            cause = f"the split is said to be at {quote(entry)}, where there is nothing."
            remedy = (
                "Correct that, or the key 'path'. Relative paths start from this file's folder."
            )
            raise InputError(Problem(cause, remedy, display(self.index)))
        return path

    def _line(self, listed: Path, line: str) -> Path:
        """An image that is nowhere, and has no labels, still counts as one without objects."""
        for folder in (listed.parent, self.root):
            if _is_there(path := _normal(folder, _parts(line))):
                return path
        return self._found(listed.parent, line) or self._found(self.root, line) or path

    def _found(self, folder: Path, written: str) -> Path | None:
        parts = _parts(written)
        path = _normal(folder, parts)
        if parts[:1] == ("..",) and _is_there(inside := _normal(folder, parts[1:])):
            # Roboflow writes ../valid/images for a folder that lies beside the file.
            if self.is_from_roboflow or not _is_there(path) or inside == path:
                return inside
            cause = f"{quote(written)} could mean {display(path)} or {display(inside)}."
            remedy = "Give the full path, or remove the '../' to mean the second."
            raise InputError(Problem(cause, remedy, display(self.index)))
        if _is_there(path):
            return path
        # Exports name paths as they were on the exporting machine, so leading folders are shed.
        for start in range(1, len(parts) - _kept(parts) + 1):
            if _is_there(path := _normal(folder, parts[start:])):
                self._note(written, parts[:start], path)
                return path
        return None

    def _note(self, written: str, shed: tuple[str, ...], found: Path) -> None:
        # Darknet and CVAT put data/ before every path.
        if set(shed) <= {"..", "data"}:
            return
        is_renamed = shed[-1] != self.root.resolve().name
        if is_renamed or _is_absolute(written):
            self.moved[written] = found
            self.is_renamed |= is_renamed


def _is_absolute(written: str) -> bool:
    return bool(re.match(r"[/\\]|[A-Za-z]:[/\\]", written))


def _parts(written: str) -> tuple[str, ...]:
    return PurePosixPath(written.replace("\\", "/")).parts


def _normal(folder: Path, parts: tuple[str, ...]) -> Path:
    """Links are kept, since the labels are found from the images' path as it is written."""
    start = folder.resolve() if ".." in parts else folder
    return Path(os.path.normpath(start.absolute().joinpath(*parts)))


def _kept(parts: tuple[str, ...]) -> int:
    """How many last parts say which split this is: valid/images must never become images."""
    is_image = bool(parts) and Path(parts[-1]).suffix.lower() in picture_files.SUFFIXES
    last_folders = parts[-3:-1] if is_image else parts[-2:]
    for place, name in enumerate(last_folders):
        if splits.is_usual(name):
            return len(last_folders) - place + int(is_image)
    return 1


def _is_there(path: Path) -> bool:
    """Labels will do, as saved boxes need no images."""
    is_image = path.suffix.lower() in picture_files.SUFFIXES
    return path.exists() or (labels_for(path) if is_image else label_folder(path)).exists()


def _lines(path: Path) -> list[str]:
    return [line.strip() for line in text_files.read(path).splitlines() if _parts(line.strip())]


def label_files(folder: Path) -> list[Path]:
    return [
        file
        for file in folder.rglob("*.txt")
        if file.name not in NOT_LABELS and not file.name.startswith("README")
        if not any(map(picture_files.is_hidden, file.relative_to(folder).parts))
    ]

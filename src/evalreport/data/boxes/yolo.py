"""`yolo`: a data.yaml with images/ and labels/ folders, or a Darknet folder with obj.names."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from evalreport import files, text_files
from evalreport.data.boxes.yolo_lines import NOT_LABELS, read_lines
from evalreport.data.classification import Source
from evalreport.data.detection import Annotation, DetectionData, Frame, assemble, locate_images
from evalreport.data.images import picture_files
from evalreport.errors import InputError, Problem, display, quote, suggest
from evalreport.spec import document
from evalreport.spec.dataset_settings import YoloSettings

_SPLITS = ("val", "valid", "test", "train")


def read(settings: YoloSettings) -> DetectionData:
    index = _index_file(settings.path)
    root = index.parent
    with files.reading(root):
        numbering, splits = _darknet(index) if index.suffix == ".names" else _data_yaml(index)
        split = settings.split or next((name for name in _SPLITS if name in splits), "val")
        if split not in splits:
            cause = f"{display(index)} has no split {quote(split)}."
            raise InputError(Problem(cause, suggest(split, list(splits), "splits"), key=("split",)))
        listed = sorted({image for entry in splits[split] for image in _images(root, entry)})
    ids = [_id(image, root) for image in listed]
    paths = locate_images(settings.image_dir, ids) if settings.image_dir else listed
    in_pixels = all(path.is_file() for path in paths)
    if settings.image_dir and not in_pixels:
        absent = next(i for i, path in zip(ids, paths, strict=True) if not path.is_file())
        cause = f"{display(settings.image_dir)} has no image for {quote(absent)}."
        raise InputError(Problem(cause, "Name the folder that holds them all.", key=("image_dir",)))

    frames, annotations, digests = [], [], []
    for i, (image_id, image, path) in enumerate(zip(ids, listed, paths, strict=True)):
        size = picture_files.size(path) if in_pixels else (1, 1)
        frames.append(Frame(image_id, path, size))
        # An image without a label file holds no objects.
        labels = _labels_for(image)
        if labels.is_file():
            digests.append(files.sha256(labels))
            for line, number, box in read_lines(labels, size, scored=False):
                if str(number) not in numbering:
                    cause = f"the class {number} is not among the {len(numbering)} in {index.name}."
                    place = f"{display(labels)}, line {line}"
                    raise InputError(Problem(cause, "Classes are numbered from 0.", place))
                annotations.append(Annotation(i, numbering[str(number)], box))
    if listed and not digests:
        cause = f"no image has a label file, such as {display(_labels_for(listed[0]))}."
        raise InputError(Problem(cause, "Put them there, or beside the images.", key=("path",)))
    source = Source(f"{root.resolve().name}/*.txt", files.combined(digests))
    scenes = assemble(settings, frames, annotations, [*numbering.values()], source)
    return replace(scenes, numbering=numbering, split=split, in_pixels=in_pixels)


def index_files(folder: Path) -> list[Path]:
    patterns = ("data.y*ml", "dataset.y*ml", "*.names")
    return [file for pattern in patterns for file in sorted(folder.glob(pattern))]


def _index_file(path: Path) -> Path:
    if path.is_file():
        return path
    if not path.exists():
        raise files.missing(path)
    if found := index_files(path):
        return found[0]
    cause = f"{display(path)} holds no data.yaml or obj.names."
    raise InputError(Problem(cause, "Name that file, or its folder.", key=("path",)))


def _lines(path: Path) -> list[str]:
    lines = text_files.read(path).splitlines()
    return [line.strip() for line in lines if line.strip()]


def _darknet(index: Path) -> tuple[dict[str, str], dict[str, list[str]]]:
    splits = {
        name: [entry]
        for name in _SPLITS
        for entry in (f"obj_{name}_data", f"{name}.txt")
        if (index.parent / entry).exists()
    }
    return {str(i): name for i, name in enumerate(_lines(index))}, splits


def _data_yaml(index: Path) -> tuple[dict[str, str], dict[str, list[str]]]:
    content: Any = document.read(index).data
    names = content.get("names") if isinstance(content, dict) else None
    if not isinstance(names, list | dict):
        raise InputError(Problem("there is no list of 'names'.", "Add it.", display(index)))
    pairs = names.items() if isinstance(names, dict) else enumerate(names)
    base = content.get("path") or "."
    splits = {}
    for name in _SPLITS:
        if written := content.get(name):
            entries = written if isinstance(written, list) else [written]
            splits[name] = [f"{base}/{entry}" for entry in entries]
    return {str(number): str(name).strip() for number, name in pairs}, splits


def _rooted(root: Path, written: str) -> Path | None:
    """Exports name paths as they were on the exporting machine, so leading folders are shed."""
    parts = Path(written.replace("\\", "/")).parts
    for start in range(len(parts)):
        path = root.joinpath(*parts[start:])
        is_image = path.suffix.lower() in picture_files.SUFFIXES
        if path.exists() or (_labels_for(path) if is_image else _label_folder(path)).exists():
            return path
    return None


def _images(root: Path, entry: str) -> list[Path]:
    """The images that one entry of a split stands for, whether or not they are on disk."""
    path = _rooted(root, entry)
    if path is None:
        raise files.missing(root / entry)
    if path.is_file():
        return [
            _rooted(path.parent, line) or _rooted(root, line) or root / line
            for line in _lines(path)
        ]
    if path.is_dir() and (found := picture_files.find(path)):
        return [path / name for name in found]
    folder = _label_folder(path)
    return [
        (path / file.relative_to(folder)).with_suffix(".jpg")
        for file in folder.rglob("*.txt")
        if file.name not in NOT_LABELS and not picture_files.is_hidden(file.name)
    ]


def _label_folder(folder: Path) -> Path:
    parts = list(folder.parts)
    if "images" in parts:
        innermost = max(i for i, part in enumerate(parts) if part == "images")
        parts[innermost] = "labels"
    return Path(*parts) if Path(*parts).is_dir() else folder


def _labels_for(image: Path) -> Path:
    return _label_folder(image.parent) / f"{image.stem}.txt"


def _id(image: Path, root: Path) -> str:
    return (image.relative_to(root) if image.is_relative_to(root) else image).as_posix()

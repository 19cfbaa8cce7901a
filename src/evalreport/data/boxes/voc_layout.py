"""Where a VOC dataset keeps its XML files and images, and which of them make up the split."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from evalreport import files, text_files
from evalreport.data.boxes import cvat, splits
from evalreport.data.detection import Remark
from evalreport.data.images import picture_files
from evalreport.errors import InputError, Problem, display, listing, quote
from evalreport.spec.dataset_settings import VocSettings

_DOWNLOADED = "VOC2012"
_ROOTS = ("", "VOC*/", "VOCdevkit/*/", "VOC*/VOCdevkit/*/")


@dataclass(frozen=True)
class Layout:
    """The files of one split."""

    root: Path
    annotations: Path
    images: Path
    split: str | None
    ids: list[str]
    """Each image's path under `annotations`, without a suffix."""
    files: dict[str, Path]
    """The XML file of each id that has one, also outside the split."""
    is_listed: bool = False
    remarks: dict[Remark, int] = field(default_factory=dict)

    @property
    def is_from_cvat(self) -> bool:
        return self.split == "default" or _has_label_map(self.root)


def xml_files(folder: Path) -> dict[str, Path]:
    found = {}
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if not picture_files.is_hidden(name)]
        prefix = "".join(f"{part}/" for part in Path(parent).relative_to(folder).parts)
        for name in names:
            if name.lower().endswith(".xml") and not picture_files.is_hidden(name):
                found[prefix + name[: -len(".xml")]] = Path(parent, name)
    return dict(sorted(found.items()))


def annotation_folders(path: Path, download: object = False) -> list[Path]:
    """Those of the dataset at `path`, or of the datasets in a VOCdevkit there."""
    found = [
        folder
        for root in _ROOTS
        for folder in sorted(path.glob(f"{root}[Aa]nnotations"))
        if not picture_files.is_hidden(folder.parent.name) or folder.parent == path
        if any(folder.rglob("*.[xX][mM][lL]"))
    ]
    if own := [folder for folder in found if folder.parent == path]:
        return own[:1]
    if download is True:
        # Another year's data is not what was asked for. A mirror may hold any year.
        found = [f for f in found if not re.fullmatch(r"VOC20(0\d|1[01])", f.parent.name)]
    downloaded = [folder for folder in found if folder.parent.name == _DOWNLOADED]
    return downloaded[:1] if download and downloaded else found


def find(settings: VocSettings) -> Layout:
    folder = _annotation_folder(settings)
    root = folder.parent if folder.name.lower() == "annotations" else folder
    beside = (root / "JPEGImages", root / "images", root / "Images")
    images = settings.image_dir or next((place for place in beside if place.is_dir()), folder)
    lists = {path.stem: path for path in sorted((root / "ImageSets" / "Main").glob("*.txt"))}
    if lists:
        return _listed(root, folder, images, lists, settings.split)

    present, split = xml_files(folder), None
    holding = {image_id.partition("/")[0] for image_id in present if "/" in image_id}
    loose = {image_id: file for image_id, file in present.items() if "/" not in image_id}
    names = [name for name in splits.folders(folder, settings.split) if name in holding]
    remarks: dict[Remark, int] = {}
    if settings.split or (names and not loose):
        split = splits.choose(settings.split, names, folder)
        folder, present = folder / split, xml_files(folder / split)
        images = images / split if (images / split).is_dir() else images
    elif loose and (names or folder != root):
        # Subfolders beside the annotations proper are copies or other splits.
        remarks["files_left_out"] = len(present) - len(loose)
        present = loose
    if splits.is_training(split or root.resolve().name):
        remarks["training_images"] = len(present)
    return Layout(root, folder, images, split, list(present), present, remarks=remarks)


def _annotation_folder(settings: VocSettings) -> Path:
    path = settings.path
    found = annotation_folders(path, settings.download)
    present = [] if found or path.is_file() else list(xml_files(path).values())
    if path.suffix.lower() == ".xml" or present == [path / cvat.FILE]:
        cause = f"{display(path)} is one XML file, and VOC has a folder with one for each image."
        remedy = "For CVAT's own XML, use 'type: cvat', or export it as COCO, VOC or YOLO."
        raise InputError(Problem(cause, remedy, key=("type",)))
    # Datasets further down have their own lists and images, and must not be run together.
    deeper = {p for file in present for p in file.parents if p.name.lower() == "annotations"}
    found = found or sorted(folder for folder in deeper if path in folder.parents)
    if len(found) > 1:
        names = (folder.parent.relative_to(path).as_posix() for folder in found)
        cause = f"{display(path)} holds several datasets: {listing(names)}."
        raise InputError(Problem(cause, "Name one of their folders.", key=("path",)))
    if found or present:
        return found[0] if found else path
    if not path.exists() and path.parent.is_dir() and not path.name.upper().startswith("VOC"):
        raise files.missing(path)
    cause = f"{display(path)} holds no Annotations folder and no XML files."
    remedy = "Name the folder that holds them or, for VOC2012 itself, add 'download: true'."
    raise InputError(Problem(cause, remedy, key=("path",)))


def _has_label_map(root: Path) -> bool:
    """CVAT and its library Datumaro write this file."""
    return (root / "labelmap.txt").is_file()


def _listed(
    root: Path, folder: Path, images: Path, lists: dict[str, Path], wanted: str | None
) -> Layout:
    # Lists such as person_val cover one class of a split.
    endings = tuple(f"_{name}" for name in (*lists, "train", "trainval", "val", "test"))
    whole = [name for name in lists if not name.endswith(endings)] or list(lists)
    split = wanted or next((name for name in ("val", "test") if name in lists), None)
    if split is None or split not in lists:
        split = splits.choose(split, whole, root / "ImageSets" / "Main", "list")
    present, ids = xml_files(folder), {}
    for number, line, image_id in _lines(lists[split], present):
        # Datumaro lists an image without boxes, but writes no file for it.
        if image_id is None and not _has_label_map(root):
            cause = f"the image {quote(line)} has no file in {folder.name}."
            place = f"{display(lists[split])}, line {number}"
            raise InputError(Problem(cause, "Add the file, or remove the line.", place))
        ids[image_id or line] = number
    # trainval holds val by definition, so it says nothing of what a model was trained on.
    training = [name for name in whole if splits.is_training(name) and name != "trainval"]
    trained = {image_id for name in training for *_, image_id in _lines(lists[name], present)}
    is_training = splits.is_training(split.rpartition("_")[2])
    remarks: dict[Remark, int] = {
        "training_images": len(ids if is_training else ids.keys() & trained)
    }
    return Layout(root, folder, images, split, list(ids), present, True, remarks)


def _lines(path: Path, present: dict[str, Path]) -> list[tuple[int, str, str | None]]:
    """Each line's number and text, and the id that it stands for if there is a file for it."""
    found = []
    for number, text in enumerate(text_files.read(path).splitlines(), 1):
        if line := text.strip().replace("\\", "/"):
            # A class's list has a second column, and some tools write the file's name.
            forms = (line, picture_files.stem(line), re.sub(r"\s+(-1|0|1)$", "", line))
            found.append((number, line, next((form for form in forms if form in present), None)))
    return found

"""A first spec for a VOC, COCO, CVAT or YOLO dataset."""

import re
from itertools import islice
from pathlib import Path
from typing import Any

from evalreport import data, text_files
from evalreport.cli.starter.draft import UNNAMED, Blank, Draft, Guess, Offer
from evalreport.data.boxes import coco as coco_format
from evalreport.data.boxes import cvat as cvat_format
from evalreport.data.boxes import splits, voc_layout, yolo_index, yolo_paths
from evalreport.data.detection import DetectionData
from evalreport.data.images import picture_files
from evalreport.errors import InputError, Problem, display, listing, quote
from evalreport.spec.dataset_settings import (
    CocoSettings,
    CvatSettings,
    VocSettings,
    YoloSettings,
)

_IMAGE_DIR = Blank("the folder of images, which were not found.")
_DETECTORS = {
    "faster-rcnn": Guess(
        {"type": "torchvision", "name": "fasterrcnn_resnet50_fpn"},
        "The model is Faster R-CNN as trained on COCO's everyday objects, as a baseline. It needs "
        "the vision extra and a 160 MB download, and is slow without a GPU: try --limit 20.",
    ),
    "yours": Offer({"type": "detections", "path": "boxes.csv"}, "your own model's saved boxes"),
}
_SAVED = {
    UNNAMED: {"type": "detections", "path": Blank("a model's saved boxes, as there are no images.")}
}


def voc(path: Path) -> Draft | None:
    if not voc_layout.annotation_folders(path):
        return None
    return _draft(VocSettings(type="voc", path=path))


def loose_voc(path: Path) -> Draft | None:
    """XML files beside their images. Other formats come first, as they may have been converted."""
    if path.is_file() and _root_of(path) == "annotation":
        cause = f"{display(path)} holds the VOC annotations of one image."
        raise InputError(Problem(cause, "Name the folder that holds them all."))
    if not any(_root_of(file) == "annotation" for file in voc_layout.xml_files(path).values()):
        return None
    return _draft(VocSettings(type="voc", path=path))


def cvat(path: Path) -> Draft | None:
    near = sorted(path.glob("*.xml")) if path.is_dir() else [path]
    found = {file.stem: file for file in near if _root_of(file) == cvat_format.ROOT}
    if not found:
        return None
    if (split := splits.usual(found)) is None:
        raise _several(path, list(found.values()))
    return _draft(CvatSettings(type="cvat", path=found[split]))


def yolo(path: Path) -> Draft | None:
    found = yolo_index.candidates(path)
    if not found and len(lists := list(path.glob("*/classes.txt"))) == 1:
        # labelImg saves the labels in any folder that its user chooses.
        found, path = lists, lists[0].parent
    # Class folders for a classifier may come with a classes.txt too.
    if not found or (path.is_dir() and found[0].suffix == ".txt" and not has_yolo_labels(path)):
        return None
    return _draft(YoloSettings(type="yolo", path=path))


def has_yolo_labels(folder: Path) -> bool:
    if any(folder.glob("labels/**/*.txt")) or any(folder.glob("*/labels/*.txt")):
        return True
    filled = (file for file in yolo_paths.label_files(folder) if file.stat().st_size)
    return any(re.match(rb"\W*\d+( +[\d.e-]+){4}", _start_of(file)) for file in islice(filled, 20))


def coco(path: Path) -> Draft | None:
    near = [path]
    if path.is_dir():
        folders = [path, path / "annotations", *(path / n for n in splits.folders(path, None))]
        near = [file for folder in folders for file in folder.glob("*.json")]
    found = sorted(file for file in near if file.suffix.lower() == ".json" and _is_coco(file))
    if not found:
        return None
    # COCO's own folder and Datumaro's also hold files for keypoints, captions and backgrounds.
    found = [file for file in found if file.name.startswith("instances_")] or found
    split = splits.usual([coco_format.split_of(file) for file in found]) or ""
    chosen = [file for file in found if coco_format.split_of(file) == split]
    if len(found) > 1 and (len(chosen) != 1 or not splits.is_usual(split)):
        raise _several(path, found)
    (file,) = chosen
    settings = CocoSettings(type="coco", path=file)
    names = {_name(frame.id) for frame in coco_format.read(settings).frames}
    bases = (file.parent, file.parent / "..")
    places = [base / name for base in bases for name in (split, f"images/{split}", "images")]
    if splits.is_usual(file.absolute().parent.name):
        places.insert(0, file.parent)
    folder = next((place for place in [*places, file.parent] if _holds(place, names)), None)
    draft = _draft(settings.model_copy(update={"image_dir": folder}))
    if len(found) > 1:
        reason = f"Took the split {quote(split)}, of the {len(found)} annotation files."
        draft.dataset["type"] = Guess("coco", reason)
    return draft


def _several(folder: Path, found: list[Path]) -> InputError:
    held = listing(file.relative_to(folder).as_posix() for file in found)
    cause = f"{display(folder)} holds several annotation files: {held}."
    return InputError(Problem(cause, "Name the one to evaluate on."))


def _root_of(file: Path) -> str | None:
    """The first element of an XML file."""
    if file.suffix.lower() != ".xml" or not file.is_file():
        return None
    first = re.search(rb"<(\w+)", _start_of(file))
    return first[1].decode() if first else None


def _start_of(file: Path) -> bytes:
    """Enough to tell its kind by, also in UTF-16."""
    with file.open("rb") as opened:
        return opened.read(4096).replace(b"\0", b"")


def _is_coco(file: Path) -> bool:
    text = text_files.read(file)
    if re.search(r'"(rectangle|polygon)labels"\s*:\s*\[', text) and '"original_width"' in text:
        cause = f"{display(file)} holds boxes in Label Studio's own format."
        raise InputError(Problem(cause, "Export them as COCO, Pascal VOC or YOLO."))
    return all(re.search(rf'"{key}"\s*:\s*\[', text) for key in ("images", "categories"))


def _name(image: str) -> str:
    return picture_files.stem(image.rpartition("/")[2])


def _holds(folder: Path, names: set[str]) -> bool:
    return folder.is_dir() and names <= set(map(_name, picture_files.find(folder)))


def _draft(settings: VocSettings | CocoSettings | CvatSettings | YoloSettings) -> Draft:
    dataset: dict[str, Any] = {"type": settings.type, "path": settings.path}
    if settings.image_dir:
        dataset["image_dir"] = settings.image_dir
    evaluation = {"threshold": Offer({"precision": 0.9}, "or a number; by default 0.5")}
    try:
        scenes = data.read("", settings, {})
    except InputError as error:
        problem = error.problems[0]
        if problem.key not in (("split",), ("orientation",)):
            raise
        wanted = "the split to evaluate" if problem.key == ("split",) else "upright or stored"
        dataset[str(problem.key[0])] = Blank(f"{wanted}, as {problem.cause}")
        return Draft(dataset, _DETECTORS, evaluation)
    assert isinstance(scenes, DetectionData)

    models: dict[str, Any] = _DETECTORS
    if not scenes.on_disk.all():
        if settings.type in ("voc", "cvat"):
            models = _SAVED
        else:
            dataset["image_dir"] = _IMAGE_DIR
    if scenes.split:
        reason = f"Took the split {quote(scenes.split)}, of {len(scenes):,} images."
        if trained := scenes.remarks.get("training_images"):
            reason += f" The dataset lists {trained:,} of them for training."
        dataset["split"] = Guess(scenes.split, reason)
    reason = f"only these; by default all {len(scenes.names)} are to be found"
    dataset["classes"] = Offer(scenes.names[:2], reason)
    return Draft(dataset, models, evaluation)

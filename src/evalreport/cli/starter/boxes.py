"""A first spec for a VOC, COCO or YOLO dataset."""

import re
from pathlib import Path
from typing import Any

from evalreport import text_files
from evalreport.cli.starter.draft import UNNAMED, Blank, Draft, Guess, Offer
from evalreport.data.boxes import coco as coco_format
from evalreport.data.boxes import voc as voc_format
from evalreport.data.boxes import yolo as yolo_format
from evalreport.data.detection import DetectionData
from evalreport.data.images import picture_files
from evalreport.errors import InputError, Problem, display, listing, quote
from evalreport.spec.dataset_settings import CocoSettings, VocSettings, YoloSettings

_IMAGE_DIR = Blank("the folder of images, which were not found.")
_DETECTORS = {
    "faster-rcnn": Guess(
        {"type": "torchvision", "name": "fasterrcnn_resnet50_fpn"},
        "The model is Faster R-CNN as trained on COCO's everyday objects, as a baseline. It needs "
        "the vision extra and a 160 MB download, and is slow without a GPU: try --limit 20.",
    ),
    "yours": Offer({"type": "detections", "path": "boxes.csv"}, "your own model's saved boxes"),
}


def voc(path: Path) -> Draft | None:
    if not any(any(root.glob("Annotations/*.xml")) for root in voc_format.roots(path)):
        return None
    scenes = voc_format.read(VocSettings(type="voc", path=path))
    saved = {"type": "detections", "path": Blank("a model's saved boxes, as there are no images.")}
    models = _DETECTORS if scenes.on_disk.all() else {UNNAMED: saved}
    return _draft({"type": "voc", "path": path}, scenes, models)


def yolo(path: Path) -> Draft | None:
    if not (path.suffix in (".yaml", ".yml", ".names") or yolo_format.index_files(path)):
        return None
    scenes = yolo_format.read(YoloSettings(type="yolo", path=path))
    lacking = {} if scenes.on_disk.all() else {"image_dir": _IMAGE_DIR}
    return _draft({"type": "yolo", "path": path, **lacking}, scenes, _DETECTORS)


def coco(path: Path) -> Draft | None:
    near = [*path.glob("*.json"), *path.glob("annotations/*.json")] if path.is_dir() else [path]
    found = sorted(file for file in near if file.suffix.lower() == ".json" and _is_coco(file))
    if not found:
        return None
    if len(found) > 1:
        cause = f"{display(path)} holds several annotation files: {listing(f.name for f in found)}."
        raise InputError(Problem(cause, "Name the one to evaluate on."))
    (file,) = found
    scenes = coco_format.read(CocoSettings(type="coco", path=file))
    names = {picture_files.stem(frame.id.rpartition("/")[2]) for frame in scenes.frames}
    split = file.stem.rpartition("_")[2]
    above = file.parent / ".."
    places = [base / name for base in (file.parent, above) for name in (split, "images")]
    folder = next((place for place in [*places, file.parent] if _holds(place, names)), _IMAGE_DIR)
    return _draft({"type": "coco", "path": file, "image_dir": folder}, scenes, _DETECTORS)


def _is_coco(file: Path) -> bool:
    text = text_files.read(file)
    return all(re.search(rf'"{key}"\s*:\s*\[', text) for key in ("images", "categories"))


def _holds(folder: Path, names: set[str]) -> bool:
    present = picture_files.find(folder) if folder.is_dir() else []
    return names <= {picture_files.stem(name.rpartition("/")[2]) for name in present}


def _draft(dataset: dict[str, Any], scenes: DetectionData, models: dict[str, Any]) -> Draft:
    if scenes.split:
        reason = f"Took the split {quote(scenes.split)}, of {len(scenes):,} images."
        dataset["split"] = Guess(scenes.split, reason)
    reason = f"only these; by default all {len(scenes.names)} are to be found"
    dataset["classes"] = Offer(scenes.names[:2], reason)
    threshold = Offer({"precision": 0.9}, "or a number; by default 0.5")
    return Draft(dataset, models, {"threshold": threshold})

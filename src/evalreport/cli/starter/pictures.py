"""A first spec for labelled images: class folders, or CIFAR-10's own files."""

from collections import Counter
from pathlib import Path
from typing import Any

from evalreport.cli.starter import boxes, positives
from evalreport.cli.starter.draft import CLASSIFIER_OFFERS, UNNAMED, Blank, Draft, Guess, Offer
from evalreport.data import labels
from evalreport.data.images import cifar10 as batches
from evalreport.data.images import image_folders, picture_files
from evalreport.errors import InputError, Problem, display, listing

_MODELS = {
    "mlp": Guess(
        {"type": "mlp"},
        "The model is a small network that the first build trains on the training images, as a "
        "baseline. It needs the vision extra.",
    ),
    "yours": Offer({"type": "python", "function": "model.py:predict"}, "your own model"),
}


def cifar10(path: Path) -> Draft | None:
    if not batches.test_batch(path):
        return None
    dataset = {"type": "cifar10", "path": path, "positive": Offer("airplane", "for two classes")}
    return Draft(dataset | {"negative": Offer("automobile", "")}, _MODELS)


def folders(path: Path) -> Draft | None:
    if not path.is_dir() or not any("/" in name for name in picture_files.find(path)):
        return None
    if boxes.has_yolo_labels(path):
        cause = f"{display(path)} holds YOLO labels, but nothing that names their classes."
        raise InputError(Problem(cause, "Add a data.yaml, or a classes.txt with one name a line."))
    test, train = image_folders.splits(path)
    tested, trained = Counter(test.labels), set(map(labels.canonical, train.labels))
    known = {name: n for name, n in tested.items() if labels.canonical(name) in trained}
    can_train = len(known) > 1
    counts = known if can_train else tested
    if len(counts) < 2:
        cause = f"{display(path)} has only the class {listing(counts)}."
        raise InputError(Problem(cause, "Give each class a folder of its own."))

    dataset: dict[str, Any] = {"type": "images", "path": path}
    one_sided = set(map(labels.canonical, tested)) ^ trained if trained else set()
    if len(counts) == 2 or one_sided:
        dataset["positive"] = positive = positives.choose(counts)
        if one_sided:
            reason = f"Left out what is not in both train and test: {listing(sorted(one_sided))}."
            others = [name for name in counts if name != positive.value]
            dataset["negative"] = Guess(others, reason if can_train else "The other classes.")
    saved: dict[str, Any] = {
        "type": "scores",
        "path": Blank("a table of scores with the images' names in a column 'id'."),
    }
    if "positive" in dataset:
        saved["column"] = "score"
    models = _MODELS if can_train else {UNNAMED: saved, "yours": _MODELS["yours"]}
    return Draft(dataset, models, CLASSIFIER_OFFERS if "positive" in dataset else {})

"""How often the check for misread predictions speaks, when it should and when it should not.

It runs on every real model in the test data, then on seeded samples of them: as they are, made
worse on purpose, and misread on purpose. Usage: misread.py [RUNS]
"""

import os
import shutil
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import polars as pl

from evalreport import InputError
from evalreport.models.class_names import Found
from evalreport.models.plausibility import boxes, placement
from evalreport.pipeline import stages
from evalreport.progress import silent
from evalreport.spec.load import load

DATA = Path(os.environ.get("EVALREPORT_TEST_DATA", Path(__file__).parents[3] / "shared" / "data"))
BOTH = ["logistic", "forest"]
TABLES = {
    "asah.csv": ("outcome", "Poor", ["s100b", "ndka", "wfns"]),
    "mammography-scores.csv": ("finding", "calcification", ["logistic", "boosted"]),
    "telco-churn.csv": ("Churn", "Yes", BOTH),
    "heart-sites.csv": ("disease", "1", BOTH),
    "parkinsons-recordings.csv": ("status", "1", BOTH),
}


def predicted(dataset, model):
    plan = load({"datasets": {"d": dataset}, "models": {"m": model}})
    inputs = stages.read(plan)
    return inputs.datasets["d"], stages.predict(plan, inputs, Path("cache"), silent)["d", "m"]


def outcome(check, *arguments):
    try:
        suspicions = check(*arguments).suspicions
    except InputError:
        return "refused"
    return f"caution ({suspicions[0].reason})" if suspicions else "silent"


def of_a_spec(dataset, model):
    return predicted(dataset, model)[1]


def unpacked(name):
    if not Path(name).exists():
        shutil.unpack_archive(DATA / f"{name}.tar.xz", name)
    return Path(name)


def table(path, label, positive=None):
    sides = {"positive": positive} if positive else {}
    return {"type": "table", "path": path, "label": label, **sides}


def voc2007(detector):
    results = {"type": "detections", "path": unpacked(f"voc2007-test-{detector}") / detector}
    return {"type": "voc", "path": unpacked("voc2007-test-annotations")}, results


def real_models():
    for detector in ("yolov2-epoch150", "yolov2-epoch260", "tiny-yolo"):
        yield voc2007(detector)
    root = unpacked("voc-slice") / "voc-slice"
    for file in ("detections.csv", "detr-person-detections.csv"):
        for keys in ({}, {"classes": "person"}, {"classes": "person", "select": "with_classes"}):
            yield {"type": "voc", "path": root, **keys}, {"type": "detections", "path": root / file}
    results = {"type": "detections", "path": DATA / "coco-100-synthetic-detections.json"}
    for keys in ({}, {"classes": "person"}):
        yield {"type": "coco", "path": DATA / "coco-100-truth.json", **keys}, results
    for file, (label, positive, columns) in TABLES.items():
        for column in columns:
            yield table(DATA / file, label, positive), {"type": "scores", "column": column}
    tiles = table(next(unpacked("magnetic-tiles").rglob("test.csv")), "kind", "good")
    for column in ("nearest", "probe"):
        model = {"type": "scores", "column": column, "direction": "lower"}
        yield tiles | {"negative": "*"}, model
    songs = pl.read_csv(DATA / "music-emotions.csv")
    for column in songs.columns[2:]:
        songs.with_columns(y=pl.col("tags").str.contains(column.split("_")[1])).write_csv("t.csv")
        yield table("t.csv", "y"), {"type": "scores", "column": column}
    yield table(DATA / "telco-churn.csv", "Churn", "Yes"), {"type": "labels", "column": "rule"}
    yield table(DATA / "cifar10-cnn-scores.parquet", "label"), {"type": "scores"}
    tweets = table(DATA / "tweet-sentiment-labels.csv", "sentiment")
    yield tweets, {"type": "labels", "column": "predicted"}


def corners(change):
    def changed(found, scenes, random):
        sizes = np.tile(placement.image_sizes(found, scenes), 2)
        moved = change(found.values[:, 1:], sizes, random)
        return replace(found, values=np.column_stack([found.values[:, 0], moved]))

    return changed


def numbers(change):
    def changed(found, scenes, random):
        own = change(found.names.cast(pl.Int64).to_numpy(), random)
        return replace(found, names=pl.Series(own).cast(pl.String))

    return changed


def only(choose):
    def changed(found, scenes, random):
        kept = choose(found, scenes, random)
        names = found.names.filter(kept)
        return replace(found, image=found.image[kept], names=names, values=found.values[kept])

    return changed


def extent(b):
    return b[:, 2:] - b[:, :2]


def one_class(found, random):
    return (found.names == str(random.integers(20))).to_numpy()


DETECTORS = {
    "as it is": only(lambda f, s, r: f.image >= 0),
    "cut at 0.5": only(lambda f, s, r: f.values[:, 0] >= 0.5),
    "cut at 0.8": only(lambda f, s, r: f.values[:, 0] >= 0.8),
    "bad: all displaced": corners(lambda b, s, r: b + np.tile(extent(b) * r.normal(0, 0.4, 2), 2)),
    "bad: random places": corners(
        lambda b, s, r: np.sort(r.random((len(b), 2, 2)), axis=1).reshape(-1, 4) * s
    ),
    "bad: random classes": numbers(lambda n, r: r.integers(20, size=len(n))),
    "bad: one class": numbers(lambda n, r: np.full(len(n), r.integers(20))),
    "bad: few boxes": only(
        lambda f, s, r: (f.values[:, 0] >= 0.3) & (r.random(len(f.image)) < 0.2)
    ),
    "one class, cut at 0.5": only(lambda f, s, r: (f.values[:, 0] >= 0.5) & one_class(f, r)),
    "misread: classes from 1": numbers(lambda n, r: n + 1),
    "misread: classes in another order": numbers(lambda n, r: r.permutation(20)[n]),
    "misread: width and height": corners(lambda b, s, r: np.hstack([b[:, :2], extent(b)])),
    "misread: fractions": corners(lambda b, s, r: b / s),
    "misread: y first": corners(lambda b, s, r: b[:, [1, 0, 3, 2]]),
    "misread: resized to 640": corners(lambda b, s, r: b / s * 640),
    "misread: half the images": only(lambda f, s, r: f.image < len(s) / 2),
}


def some_images(scenes, whole, count, random):
    chosen = random.permutation(len(scenes)) < count
    rows = chosen[whole.image]
    found = Found(
        (np.cumsum(chosen) - 1)[whole.image[rows]],
        pl.Series(whole.label[rows]).cast(pl.String),
        np.column_stack([whole.score[rows], whole.boxes[rows]]),
        numbering={str(number): name for number, name in enumerate(scenes.names)},
    )
    return found, scenes.sampled(chosen)


def sampled_detectors(runs):
    scenes, whole = predicted(*voc2007("tiny-yolo"))
    for count in (20, 500):
        tally = {name: Counter() for name in DETECTORS}
        for seed in range(runs):
            random = np.random.default_rng(seed)
            found, some = some_images(scenes, whole, count, random)
            for name, change in DETECTORS.items():
                tally[name][outcome(boxes.checked, change(found, some, random), {}, some)] += 1
        for name, counts in tally.items():
            print(f"{count} images, {name}: {dict(counts)}", flush=True)


def sampled_classes(runs):
    """Noise on a network's scores makes it confuse classes that are alike."""
    whole = pl.read_parquet(DATA / "cifar10-cnn-scores.parquet")
    names, counts = np.array(whole.columns[1:]), {}
    for seed in range(runs):
        rows, random = whole.sample(200, seed=seed), np.random.default_rng(seed)
        odds = np.log(rows.drop("label").to_numpy() + 1e-9)
        answers = {
            "bad: noisy": names[(odds + random.normal(0, 6, odds.shape)).argmax(axis=1)],
            "bad: favours some": names[(odds + random.normal(0, 5, 10)).argmax(axis=1)],
            "misread: classes in another order": random.permutation(names)[odds.argmax(axis=1)],
        }
        for name, picks in answers.items():
            rows.select("label", pick=pl.Series(picks)).write_csv("t.csv")
            found = outcome(
                of_a_spec, table("t.csv", "label"), {"type": "labels", "column": "pick"}
            )
            counts.setdefault(name, Counter())[found] += 1
    for name, own in counts.items():
        print(f"200 rows of CIFAR-10, {name}: {dict(own)}")


def confidence(chance):
    return np.maximum(chance, 1 - chance)


CLASSIFIERS = {
    "as it is": lambda p, r: {"score": p, "label": p >= 0.5},
    "bad: shuffled": lambda p, r: {"score": r.permutation(p), "label": p >= 0.5},
    "bad: ratings at random": lambda p, r: {"score": r.integers(1, 6, len(p))},
    "misread: confidence and label": lambda p, r: {"score": confidence(p), "label": p >= 0.5},
    "misread: confidence alone": lambda p, r: {"score": confidence(p)},
}


def sampled_classifiers(runs):
    for file in ("telco-churn.csv", "parkinsons-recordings.csv"):
        label, positive, _ = TABLES[file]
        whole = pl.read_csv(DATA / file)
        for name, change in CLASSIFIERS.items():
            counts = Counter()
            for seed in range(runs):
                rows = whole.sample(100, seed=seed)
                columns = change(rows["logistic"].to_numpy(), np.random.default_rng(seed))
                rows.hstack(pl.DataFrame(columns)).write_csv("t.csv")
                model = {"type": "scores", "column": "score"}
                counts[outcome(of_a_spec, table("t.csv", label, positive), model)] += 1
            print(f"100 rows of {file}, {name}: {dict(counts)}", flush=True)


if __name__ == "__main__":
    DATA, runs = DATA.resolve(), int(sys.argv[1]) if len(sys.argv) > 1 else 100
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        print("real models:", dict(Counter(outcome(of_a_spec, *pair) for pair in real_models())))
        sampled_detectors(runs)
        sampled_classifiers(runs)
        sampled_classes(runs)

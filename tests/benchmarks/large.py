"""The memory and time of jobs with many classes, boxes, columns or slices. The data is made up.

    python tests/benchmarks/large.py [classes] [boxes] [columns] [slices]

Needs the `benchmark` extra. Each file is made in a process of its own, since a child's peak memory
starts from its parent's.
"""

import json
from pathlib import Path

from speed import build, compare, each_in_a_scratch_folder, run

MAKE_CLASSES = """
import sys, numpy as np, polars as pl
rows, classes, random = int(sys.argv[1]), int(sys.argv[2]), np.random.default_rng(0)
y = random.integers(classes, size=rows)
odds = np.exp(2 * random.standard_normal((rows, classes), np.float32))
odds[np.arange(rows), y] *= 2 * classes
table = pl.DataFrame(odds / odds.sum(axis=1, keepdims=True), [f"c{k}" for k in range(classes)])
table.with_columns(
    y="c" + pl.Series(y).cast(str), site="s" + pl.Series(random.integers(100, size=rows)).cast(str)
).write_parquet("classes.parquet")
"""
AS_CSV = """
import polars as pl
pl.read_parquet("classes.parquet").write_csv("classes.csv", float_precision=5)
"""
SCIKIT_LEARN = """
import json, numpy as np, polars as pl
from sklearn.metrics import average_precision_score, roc_auc_score
table, areas = pl.read_parquet("classes.parquet"), []
for name in table["y"].unique():
    y, scores = (table["y"] == name).to_numpy(), table[name].to_numpy()
    areas.append((roc_auc_score(y, scores), average_precision_score(y, scores)))
json.dump(np.mean(areas, axis=0).tolist(), open("theirs.json", "w"))
"""
# As on COCO: 80 classes, 7 objects and 100 boxes an image. Each object has two boxes near it.
MAKE_BOXES = """
import json, numpy as np, polars as pl
images, classes, random = 50_000, 80, np.random.default_rng(0)

def anywhere(each):
    count = images * each
    box = np.hstack([random.uniform(0, 400, (count, 2)), random.uniform(10, 200, (count, 2))])
    return np.arange(count) // each + 1, random.integers(classes, size=count) + 1, box

def entries(image, label, box):
    return pl.DataFrame({"image_id": image, "category_id": label, "bbox": box.round(2)})

image, label, box = anywhere(7)
objects = entries(image, label, box).with_columns(area=box[:, 2] * box[:, 3], iscrowd=0)
ids = range(1, images + 1)
json.dump({
    "images": [
        {"id": i, "file_name": f"{i}.jpg", "width": 640, "height": 640} for i in ids
    ],
    "categories": [{"id": k, "name": f"c{k}"} for k in range(1, classes + 1)],
    "annotations": objects.with_row_index("id", 1).to_dicts(),
}, open("truth.json", "w"))
near = [entries(image, label, box + random.normal(0, s, box.shape) * box[:, [2, 3, 2, 3]])
        for s in (0.05, 0.15)]
scores = [random.beta(a, 3, images * each) for a, each in ((6, 7), (2, 7), (0.5, 86))]
found = pl.concat([*near, entries(*anywhere(86))]).with_columns(score=np.hstack(scores).round(5))
found.sort("image_id", maintain_order=True).write_json("boxes.json")
"""
MAKE_COLUMNS = """
import numpy as np, polars as pl
rows, random = 100_000, np.random.default_rng(0)
y = (random.random(rows) < 0.05).astype(np.int8)
score = 1 / (1 + np.exp(3 - 2 * y - random.normal(size=rows)))
unused = pl.DataFrame(random.normal(size=(rows, 500)).round(4))
unused.with_columns(y=y, score=score).write_csv("wide.csv")
"""


def table(path, model, **evaluation):
    return {
        "datasets": {"d": {"type": "table", "path": path, "label": "y", "synthetic": True}},
        "models": {"m": {"type": "scores", **model}},
        "evaluations": {"d": {"dataset": "d", "models": ["m"], **evaluation}},
    }


def alone(title, spec, path):
    seconds, peak, processor = build(spec, True)
    size = Path(path).stat().st_size / 2**20
    times = f"{seconds:.1f} s, {processor:.1f} s of processor time"
    print(f"{title}: our peak {peak:.0f} MiB, from a file of {size:.0f} MiB ({times})", flush=True)


def classes():
    run("-c", MAKE_CLASSES, "50000", "1000")
    title = "50,000 rows of 1,000 classes to JSON, against scikit-learn's two areas for each class"
    spec = table("classes.parquet", {})
    compare(title, lambda: run("-c", SCIKIT_LEARN), lambda: build(spec, True))
    results = json.loads(Path("build/spec/results.json").read_text())
    ours = results["evaluations"]["d"]["models"]["m"]["metrics"]
    theirs = json.loads(Path("theirs.json").read_text())
    for name, value in zip(("roc_auc", "average_precision"), theirs, strict=True):
        assert abs(ours[name]["value"] - value) < 1e-9
    run("-c", AS_CSV)
    alone("The same as CSV, with five decimals", table("classes.csv", {}), "classes.csv")


def boxes():
    run("-c", MAKE_BOXES)
    spec = {
        "datasets": {"d": {"type": "coco", "path": "truth.json", "synthetic": True}},
        "models": {"m": {"type": "detections", "path": "boxes.json"}},
    }
    alone("50,000 images with 5,000,000 boxes as COCO JSON", spec, "boxes.json")


def columns():
    run("-c", MAKE_COLUMNS)
    alone(
        "100,000 rows with 500 unused columns", table("wide.csv", {"column": "score"}), "wide.csv"
    )


def slices():
    run("-c", MAKE_CLASSES, "50000", "100")
    whole, sliced = table("classes.parquet", {}), table("classes.parquet", {}, slices=["site"])
    title = "50,000 rows of 100 classes, sliced by 100 values against unsliced"
    compare(title, lambda: build(whole, True), lambda: build(sliced, True))


if __name__ == "__main__":
    each_in_a_scratch_folder(classes, boxes, columns, slices)

"""How often a detector's 95% intervals hold the truth, and equal detectors are called different.

    python tests/benchmarks/detection_coverage.py [runs]

Images differ in difficulty, so their objects are found or missed together. The truth is taken
from 100,000 images.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache

import numpy as np
from design_coverage import holds

from evalreport.analysis.evaluation_input import EvaluationInput
from evalreport.data.detection import DetectionData, Frame, Objects
from evalreport.models.predictions import Detections
from evalreport.spec.load import load
from evalreport.tasks.detection import evaluation as detection

RUNS = int(sys.argv[1]) if len(sys.argv) > 1 else 500
SAVED = {"type": "detections", "path": "unused"}
PLAN = load(
    {"datasets": {"d": {"type": "voc", "path": "unused"}}, "models": {"a": SAVED, "b": SAVED}}
)
FORMULAS = ("average_precision", "recall", "precision")
RECALLS = (0.5, 0.6, 0.7, 0.8, 0.85)
"""The detector reaches a recall of 0.89."""


def evaluate(random, images, classes):
    ease = random.normal(0, 0.7, images)
    image = np.repeat(np.arange(images), random.poisson(random.gamma(2, 1, images)))
    label = random.integers(classes, size=len(image))
    boxes = np.arange(len(image))[:, None] * 20.0 + [0, 0, 10, 10]
    no = np.zeros(len(image), bool)
    objects = Objects(image, label, boxes, no, no, np.full(len(image), 100.0))
    every = list(range(classes))
    scenes = DetectionData(
        [Frame("", None, None)] * images, objects, list(map(str, every)), every, []
    )

    def detector():
        logit = 1 + ease[image] + random.normal(size=len(image))
        found = logit > -0.5
        wrong = np.repeat(np.arange(images), random.poisson(3 * np.exp(-ease / 2)))
        logits = np.append(logit[found], random.normal(-1, 1, len(wrong)))
        return Detections(
            np.append(image[found], wrong),
            np.append(label[found], random.integers(classes, size=len(wrong))),
            1 / (1 + np.exp(-logits)),
            np.vstack([boxes[found], np.tile([-9.0, -9, -1, -1], (len(wrong), 1))]),
            every,
            {},
            0.0,
        )

    evidence = EvaluationInput(scenes, {"a": detector(), "b": detector()})
    return detection.evaluate(PLAN.spec, PLAN.jobs[0], evidence, None)


@cache
def truth():
    model = evaluate(np.random.default_rng(0), 100_000, 1).models["a"]
    curve = np.interp(RECALLS, model.drawing.pr.x, model.drawing.pr.y)
    return [model.metrics[name].value for name in FORMULAS], curve


def simulate(setting):
    random, rows = np.random.default_rng(setting), []
    for _ in range(RUNS):
        e = evaluate(random, *setting)
        found = [e.models["a"].metrics[name] for name in FORMULAS]
        covered = [m.low <= true <= m.high for m, true in zip(found, truth()[0], strict=True)]
        band = e.models["a"].drawing.bands.get("pr")
        held = [holds(band, *point) for point in zip(RECALLS, truth()[1], strict=True)]
        rows.append([*covered, bool(e.comparisons[0].winner), *held])
    return [*setting, *(f"{100 * share:.1f}" for share in np.nanmean(rows, axis=0))]


if __name__ == "__main__":
    print(
        "images | classes | covered: AP | recall | precision | called different | band at", *RECALLS
    )
    with ProcessPoolExecutor() as pool:
        for line in pool.map(
            simulate, [(40, 1), (200, 1), (1000, 1), (100, 10), (1000, 10), (100, 40)]
        ):
            print(*line, sep=" | ", flush=True)

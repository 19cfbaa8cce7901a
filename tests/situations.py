"""Awkward evaluations, each with what its report must say. A function writes one's files."""

import numpy as np
from boxes import box_spec, coco_dataset, coco_results, thing, voc_dataset, voc_results
from support import binormal, many_classes, scored

Y, GOOD = binormal(400, 0.1, 2)
MANY, WEAK, FAIR, TWIN, STRONG = binormal(4000, 0.1, 1, 2, 2, 3, seed=1)
IN_USE = {"production": {"prevalence": 0.005, "volume": 10_000}}
CATS = [thing(i, "cat", 1, 1, 50, 50) for i in range(40)]
FOUND = [cat | {"score": 1 - cat["image"] / 50} for cat in CATS[:30]]
WRONG = [thing(i, "cat", 200, 200, 250, 250, score=0.7 - i / 50) for i in range(20)]


def wants(name, **bound):
    return {"targets": {name: bound}}


def cats(found, evaluation=None, truth=CATS, **more):
    models = {
        name: voc_results(boxes, ["cat"], name) for name, boxes in {"m": found, **more}.items()
    }
    return box_spec(
        voc_dataset(range(40), truth, pictures=True) | {"classes": "cat"}, evaluation, **models
    )


SITUATIONS = {
    "perfect": (
        lambda: scored(Y, IN_USE, s=Y * 0.8 + GOOD / 10),
        ["ranks every positive ahead", "with anything from no false alarms to"],
    ),
    "constant": (
        lambda: scored(Y, IN_USE, s=[0.3] * 400),
        ["does not show that s does better", "the same score", "flags nothing"],
    ),
    "inverted": (
        lambda: scored(Y, s=1 - GOOD),
        ["s does worse than guessing", "the wrong way round"],
    ),
    "yes or no": (
        lambda: scored(MANY, rule=(FAIR > 0.2) * 1, s=STRONG),
        ["only two different scores", "equal number of flags"],
    ),
    "two yes or no": (
        lambda: scored(MANY, a=(FAIR > 0.2) * 1, b=(TWIN > 0.4) * 1),
        ["No fair test separates"],
    ),
    "no positives": (
        lambda: scored([0] * 4, IN_USE | wants("recall", min=0.9), s=[0.1, 0.2, 0.6, 0.3]),
        ["has no positive items", "1 false alarm ("],
    ),
    "no negatives": (
        lambda: scored([1] * 3, {"threshold": "best_f1"}, a=[0.1, 0.7, 0.6], b=[1, 2, 3]),
        ["has only positive items"],
    ),
    "one positive": (
        lambda: scored(
            [1, 0, 0, 0],
            {"threshold": {"recall": 0.9}},
            a=[0.9, 0.6, 0.2, 0.4],
            b=[0.5, 0.6, 0.2, 0.4],
        ),
        ["too little data to choose"],
    ),
    "five rows": (
        lambda: scored([1, 0, 0, 1, 0], s=[0.9, 0.6, 0.2, 0.4, 0.1]),
        ["too little data to judge", "only 2 positive items", "1 miss and 1 false alarm"],
    ),
    "not probabilities": (lambda: scored(Y, IN_USE, s=GOOD * 40 - 3), ["No threshold is set"]),
    "rare negatives": (
        lambda: scored(1 - Y, s=1 - GOOD),
        ["Read the ROC curve first", "as the positive class"],
    ),
    "chosen curve": (
        lambda: scored(Y, {"curve": "roc"}, s=GOOD),
        ["usual rule would pick the PR curve"],
    ),
    "clear winner": (
        lambda: scored(MANY, IN_USE, a=FAIR, b=STRONG),
        [
            "b is the better of the two models",
            "expect b to catch",
            "Take 10,000 items in use. With 9,950",
            "turns round: expect more false alarms than misses from b",
        ],
    ),
    "tie": (
        lambda: scored(MANY, a=FAIR, b=TWIN, c=WEAK),
        ["cannot tell whether", "c is ruled out", "leads c, but its lead over the rest"],
    ),
    "cross-fitted in use": (
        lambda: scored(Y, IN_USE | {"threshold": "best_f1"}, s=GOOD),
        ["0.5% positives (in use)", "picked without it"],
    ),
    "identical": (lambda: scored(Y, a=GOOD, b=GOOD), ["do exactly alike"]),
    "missed target": (
        lambda: scored(MANY, IN_USE | wants("precision", min=0.9), s=FAIR),
        [
            "s is not ready at a threshold of 0.5: it misses the target for precision",
            "will be false alarms",
        ],
    ),
    "all miss": (
        lambda: scored(MANY, wants("recall", min=0.95), a=FAIR, b=STRONG),
        ["Neither model meets the target"],
    ),
    "unclear target": (
        lambda: scored(Y, wants("roc_auc", min=0.89), s=GOOD),
        ["cannot yet confirm that s meets the target for ROC AUC", "might settle it"],
    ),
    "targets overrule": (
        lambda: scored(MANY, wants("fpr", max=0.01), a=WEAK, b=FAIR),
        ["Use a at a threshold of 0.5", "targets come first"],
    ),
    "unsatisfied": (
        lambda: scored(
            Y, {"threshold": {"precision": 0.99}} | wants("recall", min=0.5), s=GOOD > 0.1
        ),
        ["No threshold lets s be right on 99% of its flags"],
    ),
    "cost, weights, groups and slices": (
        lambda: scored(
            MANY,
            {
                "threshold": {"cost": {"miss": 20, "false_alarm": 1}},
                "slices": ["part"],
                "production": {"volume": 500},
            },
            {"weight": "w", "group": "g"},
            {
                "w": 1.5 + np.arange(4000) % 3,
                "g": np.arange(4000) // 8,
                "part": ["x", "y", "z", None] * 1000,
            },
            a=FAIR,
            b=STRONG,
        ),
        ["where a miss costs 20", "500 groups", "(blank)", "No part of the data is clearly worse"],
    ),
    "three classes": (
        lambda: (
            many_classes(600, 3, 1, 2)[0]
            | {"evaluations": {"d": {"slices": "w", "curve": "roc"} | wants("accuracy", min=0.8)}}
        ),
        ["Use m1: it meets the target", "One ROC curve for each class"],
    ),
    "a hundred classes": (
        lambda: many_classes(2000, 100, 2.5)[0],
        ["the 18 weakest classes", "numbered as in the appendix"],
    ),
    "no mistakes among classes": (lambda: many_classes(60, 3, 9)[0], ["makes no mistakes"]),
    "detector in use": (
        lambda: cats(
            FOUND + WRONG,
            {"production": {"volume": 1000}, "threshold": {"recall": 0.6}}
            | wants("precision", min=0.4),
        ),
        ["Use m at a threshold of 0.54", "assumes 1,000 objects per 1,000 images"],
    ),
    "detectors cut differently": (
        lambda: cats(FOUND + WRONG, n=FOUND[:9]),
        ["n has no box that scores under 0.84"],
    ),
    "no detections": (lambda: cats([]), ["finds none of the 40", "reported no boxes at all"]),
    "no objects": (
        lambda: cats(WRONG, truth=[]),
        ["hold no “cat” objects to find", "raises 10 false alarms"],
    ),
    "coco, scores past 1": (
        lambda: box_spec(
            coco_dataset(range(40), CATS, ["cat", "dog"]),
            m=coco_results([d | {"score": 9 * d["score"]} for d in FOUND], ["cat"]),
        ),
        ["No threshold is set", "no object of “dog”", "mean over ten overlaps"],
    ),
}

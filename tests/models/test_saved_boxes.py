"""Detections as other tools save them, and the check that they were read as meant."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
import yaml
from boxes import SIZE, box_spec, coco_dataset, slice_folder, thing, voc_dataset, voc_results
from support import build, case, cli, evaluate, png, prose, refusal, values, write

from evalreport.pipeline import stages
from evalreport.progress import silent
from evalreport.spec.load import load

NAMES = ["bolt", "nut", "washer"]


def objects(images=20, each=3, seed=0, names=NAMES):
    """Objects side by side, so that none overlaps another."""
    random, found = np.random.default_rng(seed), []
    for image in range(1, images + 1):
        for place in range(each):
            x, y, width, height = random.integers([0, 0, 30, 30], [60, 200, 70, 100]).tolist()
            x += 130 * place
            found.append(thing(image, str(random.choice(names)), x, y, x + width, y + height))
    return found


def detected(truth, seed=1):
    random = np.random.default_rng(seed)
    return [o | {"score": round(random.uniform(0.55, 0.99), 4)} for o in truth]


TRUTH = objects()
BOXES = detected(TRUTH)


def coco(truth=TRUTH, images=20, names=NAMES):
    return coco_dataset(range(1, images + 1), truth, names)


def fractions(box):
    x1, y1, x2, y2 = np.array(box) / np.tile(SIZE, 2)
    return [(x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1]


def yolo_files(folder, boxes, after_the_class):
    for image in {box["image"] for box in boxes}:
        own = [b for b in boxes if b["image"] == image]
        lines = [[NAMES.index(b["class"]), *after_the_class(b, i)] for i, b in enumerate(own)]
        write(f"{folder}/{image}.txt", "".join(" ".join(f"{v:g}" for v in n) + "\n" for n in lines))
    return {"type": "detections", "path": folder, "format": "yolo"}


def yolo(truth=TRUTH, names=NAMES, **data):
    picture = png((9, 9, 9), SIZE)
    for image in range(1, 21):
        write(f"y/images/val/{image}.png", picture)
    keypoints = [0.5] * int(np.prod(data.get("kpt_shape", 0)))
    yolo_files("y/labels/val", truth, lambda box, _: fractions(box["box"]) + keypoints)
    return {
        "type": "yolo",
        "path": write("y/data.yaml", {"names": names, "val": "images/val"} | data),
    }


def results(boxes=BOXES, first=1, names=NAMES, more=lambda box: {}):
    entries = [
        {
            "image_id": b["image"],
            "category_id": names.index(b["class"]) + first,
            "bbox": [*b["box"][:2], b["box"][2] - b["box"][0], b["box"][3] - b["box"][1]],
            "score": b["score"],
        }
        | more(b)
        for b in boxes
    ]
    return {"type": "detections", "path": str(write("results.json", entries))}


def table(boxes=BOXES, as_written=list):
    rows = [[f"{b['image']}.jpg", b["class"], b["score"], *as_written(b["box"])] for b in boxes]
    lines = ["image,class,score,x1,y1,x2,y2", *(",".join(map(str, row)) for row in rows)]
    return {"type": "detections", "path": str(write("boxes.csv", "\n".join(lines) + "\n"))}


def predictions(spec):
    """Without the statistics, which most of these tests do not need."""
    plan = load(spec)
    (found,) = stages.predict(plan, stages.read(plan), Path("cache"), silent).values()
    return found


def reasons(dataset, model):
    return [s.reason for s in predictions(box_spec(dataset, m=model)).suspicions]


def assert_read_as(dataset, model, boxes=BOXES):
    plan = load(box_spec(dataset, m=model))
    (scenes,) = stages.read(plan).datasets.values()
    found = predictions(box_spec(dataset, m=model))
    images = [int(Path(scenes.frames[i].id).stem) for i in found.image]
    names = [scenes.names[label] for label in found.label]
    corners = found.boxes.round(1).tolist()
    read = zip(images, names, found.score.tolist(), corners, strict=True)
    assert sorted(read) == sorted((b["image"], b["class"], b["score"], b["box"]) for b in boxes)
    assert found.suspicions == []


def remedy(spec):
    """The keys that the refusal says to set."""
    keys = re.findall(r"'(\w+: [^']+)'", refusal(spec).partition("\n  Set ")[2])
    assert keys
    return yaml.safe_load("\n".join(keys))


def outcome(spec):
    e = evaluate(spec)
    (model,) = e["models"].values()
    notes = [note["params"] for note in e["notes"] if note["code"] == "suspect_predictions"]
    return model["counts"]["tp"], round(values(model)["average_precision"], 4), notes


def with_keys(spec, keys):
    content = yaml.safe_load(Path(spec).read_text())
    content["models"]["model"] |= keys
    return content


@pytest.mark.parametrize(
    ("name", "found", "precision"),
    [
        ("class-map-hint-is-wrong", 33, 0.6913),
        ("detections-in-a-coco-dataset-file", 34, 0.7209),
        ("numeric-file-names-taken-as-ids", 34, 0.7209),
    ],
)
def test_cases_that_the_files_settle(name, found, precision):
    assert outcome(case(name, "inputs")) == (found, precision, [])


def test_a_segmentation_models_outlines():
    assert outcome(case("yolo-seg-predictions", "inputs"))[1:] == (1, [])


@pytest.mark.parametrize(
    ("name", "cause", "found", "precision"),
    [
        ("class-numbers-off-by-one-yolo", "nothing names the class number 3", 33, 0.6913),
        # pycocotools gives 0.7184 for these corners, and 0.7209 once they are whole pixels.
        ("fractions-in-a-box-table", "fractions of the image's size", 34, 0.7184),
        ("yolo-score-in-second-place", "the score and then the box", 33, 0.6944),
    ],
)
def test_cases_that_the_remedy_settles(name, cause, found, precision):
    spec = case(name, "inputs")
    done = cli("validate", spec)
    assert (done.exit_code, cause in done.stderr) == (2, True)
    assert outcome(with_keys(spec, remedy(spec))) == (found, precision, [])


def test_lines_without_scores_name_the_flag():
    message = refusal(case("yolo-saved-without-scores", "inputs"))
    assert "every line has a class and a shape but no score" in message
    assert "save_conf=True" in message


@pytest.mark.parametrize(
    ("language", "said"),
    [("en", "no box at all for 30 of the 40 images"), ("ja", "40枚のうち30枚には、検出枠が1件も")],
)
def test_a_file_for_part_of_the_images_is_doubted_on_page_one(language, said):
    spec = with_keys(case("detections-for-part-of-the-images", "inputs"), {})
    report = build(spec | {"language": language}, "md")
    assert said in report.paths["md"].read_text()
    evaluation = report.results["evaluations"]["test"]
    assert evaluation["notes"][0]["code"] == "suspect_predictions"
    assert round(values(evaluation["models"]["model"])["average_precision"], 4) == 0.1849


def test_the_doubt_stays_on_a_page_one_that_many_evaluations_share():
    spec = with_keys(case("detections-for-part-of-the-images", "inputs"), {})
    spec |= {"evaluations": {name: {"dataset": "test"} for name in "abc"}}
    text = prose(spec | {"sections": ["summary", "matching"]})
    assert text.count("may have been misread") == 6  # On page one, and in each chapter.


def test_misread_tuning_data_is_doubted():
    Path(coco()["path"]).rename("val.json")
    Path(table(BOXES * 2)["path"]).rename("v.csv")
    Path(table()["path"]).rename("d.csv")
    model = {"type": "detections", "path": "{dataset}.csv"}
    spec = box_spec(coco(), {"dataset": "d", "tune_on": "v", "threshold": "best_f1"}, m=model)
    spec["datasets"]["v"] = {"type": "coco", "path": "val.json"}
    assert "for “v”, on which its threshold was tuned" in build(spec, "md").paths["md"].read_text()


def ultralytics(box):
    return {"file_name": f"{box['image']}.png"}


def test_both_numberings_of_ultralytics():
    dataset = yolo()
    assert_read_as(dataset, results(first=0))
    assert_read_as(dataset, results(first=1))
    middle = [box for box in BOXES if box["class"] == "nut"]
    assert_read_as(dataset, results(middle, more=ultralytics), middle)
    for first in (0, 1):
        assert "from 0 or from 1" in refusal(box_spec(dataset, m=results(middle, first)))


EIGHTY = ["bolt", *(f"other {i}" for i in range(79))]


def test_ultralytics_writes_cocos_own_ids_for_coco():
    names = ["bolt", *EIGHTY[1:11], "nut", *EIGHTY[12:79], "washer"]
    dataset = yolo(names=names)
    for path in Path("y/labels/val").iterdir():
        path.write_text(
            re.sub(r"(?m)^[12] ", lambda n: {"1 ": "11 ", "2 ": "79 "}[n[0]], path.read_text())
        )
    ids = {"bolt": 1, "nut": 13, "washer": 90}
    assert_read_as(dataset, results(more=lambda box: {"category_id": ids[box["class"]]}))


def of_eighty_classes(truth):
    others = objects(seed=5, names=EIGHTY[1:])
    return detected(truth + others)


@pytest.mark.parametrize("first", [0, 1])
def test_eighty_classes_against_labels_for_one(first):
    truth = [o | {"class": "bolt"} for o in TRUTH]
    model = results(of_eighty_classes(truth), first, EIGHTY)
    pairs = [(yolo(truth, ["bolt"]), {}), (coco(truth), {"output_classes": {first: "bolt"}})]
    if first:
        pairs.append((coco_dataset(range(1, 21), truth, ["bolt"]), {}))
    for dataset, keys in pairs:
        found = predictions(box_spec(dataset, m=model | keys))
        assert (len(found.score), sum(found.foreign.values()), found.suspicions) == (60, 60, [])


def test_one_class_may_be_named_alone():
    washers = [box for box in BOXES if box["class"] == "washer"]
    assert_read_as(coco(), results() | {"output_classes": {3: "washer"}}, washers)


def test_a_model_of_other_classes_is_not_paired_with_the_dataset():
    model = results(detected(objects(seed=5, names=EIGHTY[:9])), names=EIGHTY)
    message = refusal(box_spec(yolo(), m=model))
    assert "Give 'output_classes' the name of each number" in message
    assert reasons(coco(), model) == ["unknown_numbers"]


def test_objects_found_under_numbers_in_no_known_order():
    names = [*EIGHTY[1:20], "washer", "other", "bolt", "nut"]
    message = refusal(box_spec(coco(), m=results(names=names)))
    assert "Give 'output_classes' the name of each number" in message
    assert "Set" not in message


@pytest.mark.parametrize("keys", [{}, {"output_classes": ["nut", "washer", "bolt"]}])
def test_other_numberings_are_named(keys):
    dataset, model = coco(), results(first=0) | keys
    assert_read_as(dataset, model | remedy(box_spec(dataset, m=model)))


def test_a_numbering_with_gaps_against_one_without():
    """As COCO's 80 classes and its 91 ids agree on the first few, so that much is found."""
    dataset = coco(names=["bolt", "gap", "nut", "washer"])
    content = json.loads(Path("truth.json").read_text())
    del content["categories"][1]
    write("truth.json", content)
    assert_read_as(dataset, results() | remedy(box_spec(dataset, m=results())))


def test_classes_in_an_unknown_order_are_doubted():
    assert reasons(coco(), results(names=["nut", "bolt", "washer"])) == ["mixed_up_boxes"]
    names = EIGHTY[:15]  # With few objects of each.
    truth = objects(names=names)
    model = results(detected(truth), names=names[::-1])
    assert reasons(coco(truth, names=names), model) == ["mixed_up_boxes"]


LAYOUTS = {
    "xywh": lambda b: [b[0], b[1], b[2] - b[0], b[3] - b[1]],
    "yxyx": lambda b: [b[1], b[0], b[3], b[2]],
    "centre in fractions": fractions,
}


@pytest.mark.parametrize("as_written", LAYOUTS.values(), ids=LAYOUTS)
def test_other_layouts_are_named(as_written):
    dataset, model = coco(), table(as_written=as_written)
    assert_read_as(dataset, model | remedy(box_spec(dataset, m=model)))


def test_corners_in_a_coco_file():
    dataset, model = coco(), results(more=lambda box: {"bbox": box["box"]})
    assert remedy(box_spec(dataset, m=model)) == {"box_format": "xyxy"}


def test_a_running_detector_is_checked_too():
    boxes = [[b["class"], b["score"], *LAYOUTS["xywh"](b["box"])] for b in BOXES[:3]]
    write("m.py", f"def detect(images):\n    return [{boxes} for _ in images]\n")
    truth = [o | {"image": image} for o in TRUTH[:3] for image in range(1, 21)]
    spec = box_spec(yolo(truth), m={"type": "python", "function": "m.py:detect"})
    assert "Read as left, top, width, height, they lie on 60." in refusal(spec)


ODD_BOXES = {
    "outside": lambda b: [5000 + v for v in b],
    "inverted": lambda b: b[2:] + b[:2],
    "tiny": lambda b: [b[0], b[1], b[0] + 0.5, b[1] + 0.5],
    "resized": lambda b: (np.array(b) * 640 / np.tile(SIZE, 2)).tolist(),
}


@pytest.mark.parametrize("reason", ODD_BOXES)
def test_boxes_that_no_key_rescues_are_doubted(reason):
    assert reasons(coco(), table(as_written=ODD_BOXES[reason])) == [reason]


def test_images_without_boxes_and_repeated_boxes_are_doubted():
    assert reasons(coco(), table([b for b in BOXES if b["image"] % 2])) == ["images_without_boxes"]
    assert reasons(coco(), table(BOXES * 2)) == ["repeated_boxes"]
    truth = objects(images=100, each=1)
    assert reasons(coco(truth, 100), table(detected(truth)[:85])) == ["images_without_boxes"]


@pytest.mark.parametrize(("images", "doubted"), [(40, True), (8, False)])
def test_an_empty_result_file_is_doubted_unless_its_class_is_rare(images, doubted):
    truth = objects(images)
    model = voc_results([b for b in detected(truth) if b["class"] != "nut"], NAMES)
    said = build(box_spec(voc_dataset(range(1, images + 1), truth), m=model)).results
    notes = [n["params"] for n in said["evaluations"]["d"]["notes"] if "reason" in n["params"]]
    nuts = sum(o["class"] == "nut" for o in truth)
    found = [(note["reason"], note["truth"], note["count"]) for note in notes]
    assert found == [("class_without_boxes", "nut", nuts)] * doubted


def outline(box, index=0):
    x1, y1, x2, y2 = np.array(box["box"]) / np.tile(SIZE, 2)
    return [x1, y1, *[x2, y1] * (1 + index), x2, y2, x1, y2]


def pose(box, numbers):
    return fractions(box["box"]) + [*fractions(box["box"])[:2], 0.9][:numbers] * 17


LINES = {
    "boxes": lambda b, i: [*fractions(b["box"]), b["score"]],
    "tracked boxes": lambda b, i: [*fractions(b["box"]), b["score"], i + 1],
    "outlines": lambda b, i: [*outline(b, i), b["score"]],
    "tracked outlines": lambda b, i: [*outline(b, i), b["score"], i + 1],
    "rotated boxes": lambda b, i: [*outline(b), b["score"]],
}
UNSCORED = {
    "tracked boxes": lambda b, i: [*fractions(b["box"]), i + 1],
    "outlines": outline,
    "tracked outlines": lambda b, i: [*outline(b, i), i + 1],
}


@pytest.mark.parametrize("line", LINES.values(), ids=LINES)
def test_yolo_lines_of_each_task(line):
    assert_read_as(yolo(), yolo_files("p", BOXES, line))


@pytest.mark.parametrize("line", UNSCORED.values(), ids=UNSCORED)
def test_no_other_number_is_taken_for_the_score(line):
    assert "save_conf=True" in refusal(box_spec(yolo(), m=yolo_files("p", BOXES, line)))


@pytest.mark.parametrize("numbers", [2, 3])
def test_keypoints_are_never_taken_for_an_outline(numbers):
    dataset, shape = yolo(), {"kpt_shape": [17, numbers]}
    model = yolo_files("p", BOXES, lambda b, _: [*pose(b, numbers), b["score"]])
    unscored = yolo_files("q", BOXES, lambda b, _: pose(b, numbers))
    for files in (model, unscored):
        assert "'kpt_shape'" in refusal(box_spec(dataset, m=files))
    assert "save_conf=True" in refusal(box_spec(dataset, m=unscored | shape))
    assert_read_as(dataset, model | shape)
    assert_read_as(yolo(**shape), model)


def test_keypoints_that_span_their_box_are_no_outline_either():
    truth = [thing(i, "nut", 80, 60, 320, 240 + i) for i in range(1, 21)]
    line = lambda b, _: [*fractions(b["box"]), *outline(b), b["score"]]  # noqa: E731
    model = yolo_files("p", detected(truth), line)
    assert "'kpt_shape'" in refusal(box_spec(yolo(truth), m=model))


def test_the_json_of_each_ultralytics_task():
    def of_any_task(box):
        x1, y1, x2, y2 = box["box"]
        poly = [x1, y1 + 5, x1 + 5, y2, x2, y2 - 5, x2 - 5, y1]
        mask = {"size": [300, 400], "counts": "PPYo1"}
        return ultralytics(box) | {"keypoints": [x1, y1, 0.9], "segmentation": mask, "poly": poly}

    dataset, model = yolo(), results(more=of_any_task)
    assert_read_as(dataset, model)
    entries = json.loads(Path("results.json").read_text())
    write("results.json", [{k: v for k, v in e.items() if k != "bbox"} for e in entries])
    assert_read_as(dataset, model)
    write("results.json", [{k: e[k] for k in e if k not in ("bbox", "poly")} for e in entries])
    assert "entry 1: bbox is missing." in refusal(box_spec(dataset, m=model))


def test_the_folder_of_a_run():
    dataset, model = yolo(), yolo_files("runs/predict/labels", BOXES, LINES["boxes"])
    assert_read_as(dataset, model | {"path": "runs/predict"})
    yolo_files("runs/predict2/labels", BOXES, LINES["boxes"])
    assert "Name the folder of one run." in refusal(box_spec(dataset, m=model | {"path": "runs"}))


def test_yolo_lines_in_pixels():
    dataset, model = yolo(), yolo_files("p", BOXES, lambda b, _: [b["score"], *b["box"]])
    assert "'box_units: pixels'" in refusal(box_spec(dataset, m=model))
    model |= {"box_units": "pixels"}
    assert_read_as(dataset, model | remedy(box_spec(dataset, m=model)))


def with_ids(dataset, change):
    content = json.loads(Path("truth.json").read_text())
    for image in content["images"]:
        image |= {"id": change(image["id"]), "file_name": image["file_name"].zfill(8)}
    for entry in content["annotations"]:
        entry["image_id"] = change(entry["image_id"])
    write("truth.json", content)
    return dataset


def test_file_names_written_as_numbers():
    dataset = with_ids(coco(), lambda number: 21 - number)
    assert_read_as(dataset, results() | remedy(box_spec(dataset, m=results())))
    assert_read_as(with_ids(coco(), lambda number: number - 1), results())


def test_a_name_that_the_dataset_lacks_beside_an_id_that_it_has():
    dataset, model = coco(), results(more=lambda box: {"file_name": f"x{box['image']}.jpg"})
    assert "but none named 'x1.jpg'" in refusal(box_spec(dataset, m=model))
    assert_read_as(dataset, model | {"images_by": "id"})


def test_a_whole_coco_file_has_its_own_ids():
    model = results(first=0, names=NAMES[::-1], more=lambda box: {"image_id": 21 - box["image"]})
    content = {
        "images": [{"id": 21 - i, "file_name": f"data/{i}.jpg"} for i in range(1, 21)],
        "categories": [{"id": i, "name": name} for i, name in enumerate(NAMES[::-1])],
        "annotations": json.loads(Path("results.json").read_text()),
    }
    write("results.json", content)
    assert_read_as(coco(), model)
    assert_read_as(yolo(), model)
    message = refusal(box_spec(coco(), m=model | {"path": "truth.json"}))
    assert "annotations[0].score is missing" in message


def test_every_box_is_accounted_for():
    dataset = coco() | {"classes": "bolt", "select": "with_classes"}
    with_bolts = {o["image"] for o in TRUTH if o["class"] == "bolt"}
    elsewhere = 60 - 3 * len(with_bolts)
    unwanted = 60 - elsewhere - sum(o["class"] == "bolt" for o in TRUTH)
    text = prose(box_spec(dataset, m=table()) | {"sections": ["appendix"]})
    assert f"{elsewhere} boxes on images that are not evaluated were left out." in text
    assert f"{unwanted} boxes of classes that are not evaluated were left out." in text


def anywhere(random, box):
    x, y = random.integers([0, 0], [330, 220]).tolist()
    return box | {"box": [x, y, x + 60, y + 70]}


BAD_MODELS = {
    "random places": anywhere,
    "random classes": lambda random, box: box | {"class": str(random.choice(NAMES))},
    "one class": lambda random, box: box | {"class": "nut"},
    "finds few": lambda random, box: box if random.random() < 0.15 else None,
    "loose": lambda random, b: (
        b | {"box": (b["box"] + np.tile(random.normal(0, 20, 2), 2)).tolist()}
    ),
}


@pytest.mark.parametrize("spoil", BAD_MODELS.values(), ids=BAD_MODELS)
@pytest.mark.parametrize(("images", "each"), [(8, 3), (40, 3), (100, 1)])
def test_a_model_that_is_merely_bad_is_not_doubted(spoil, images, each):
    for seed in range(3):
        random, truth = np.random.default_rng(seed), objects(images, each, seed)
        boxes = [bad for box in detected(truth) if (bad := spoil(random, box))]
        assert reasons(coco(truth, images), results(boxes)) == []


def test_real_detectors_are_not_doubted(unpacked, data):
    root = slice_folder(unpacked)
    pairs = [
        (unpacked("voc2007-test-annotations"), unpacked("voc2007-test-yolov2-epoch150")),
        (root, root / "detections.csv"),
        (root, root / "detr-person-detections.csv"),
    ]
    for truth, path in pairs:
        if path.is_dir():
            path = next(path.rglob("*.txt")).parent
        assert reasons({"type": "voc", "path": truth}, {"type": "detections", "path": path}) == []
    model = {"type": "detections", "path": data / "coco-100-synthetic-detections.json"}
    assert reasons({"type": "coco", "path": data / "coco-100-truth.json"}, model) == []

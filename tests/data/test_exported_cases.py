"""Whole exports of labelling tools, from `init` and from a spec to the report's figures."""

from pathlib import Path
from typing import get_args

import pytest
import yaml
from boxes import box_spec
from exports import coco_json, photo, truth, voc_xml, yolo_pair
from support import blocks, case, cli, evaluate, inside, prose, refusal, values, write

from evalreport.data.detection import Remark
from evalreport.document.tables import Table
from evalreport.document.text import Message
from evalreport.pipeline import stages


def spec_of(name, **evaluation):
    spec = yaml.safe_load(Path(case(name, "inputs")).read_text())
    return spec | {"evaluations": {"e": evaluation}} if evaluation else spec


def model_of(e):
    (model,) = e["models"].values()
    return model


def remarks(e):
    return {n["params"]["kind"]: n["params"]["count"] for n in e["notes"] if "kind" in n["params"]}


@pytest.mark.parametrize(
    "name",
    """coco-label-studio-exif coco-roboflow-root voc-cvat-nested voc-cvat-zero-based
    yolo-cvat-subsets yolo-pose-17 yolo-pose-2d""".split(),
)
def test_a_perfect_model_is_perfect(name):
    e = evaluate(spec_of(name))
    assert e["images"] == 12
    assert values(model_of(e))["average_precision"] == pytest.approx(1)


def test_roboflows_root_category_is_no_class():
    e = evaluate(spec_of("coco-roboflow-root"))
    assert e["dataset"]["classes"] == ["cat", "dog"]
    assert "empty_classes" not in [note["code"] for note in e["notes"]]


def test_the_validation_key_is_the_split():
    e = evaluate(spec_of("yolo-validation-key"))
    assert (e["images"], e["dataset"]["split"], remarks(e)) == (12, "validation", {})


@pytest.mark.parametrize(
    ("name", "found", "by_pycocotools"),
    [
        ("cvat-xml", 34, 0.7209),
        ("negative-box-height", 34, 0.7209),
        ("yolo-with-classes-txt", 33, 0.6913),
        ("voc-xml-beside-images", 33, None),
    ],
)
def test_the_trays(name, found, by_pycocotools):
    spec = spec_of(name, threshold=0)
    if name == "cvat-xml":
        assert "use 'type: cvat', or export it as COCO, VOC or YOLO" in refusal(spec)
        spec["datasets"]["test"]["type"] = "cvat"
    e = evaluate(spec)
    assert (model_of(e)["counts"]["tp"], e["positives"]) == (found, 36)
    assert remarks(e) == ({"reordered": 12} if name == "negative-box-height" else {})
    if by_pycocotools:
        assert values(model_of(e))["average_precision"] == pytest.approx(by_pycocotools, abs=5e-5)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_remark_reaches_the_page_with_its_count(language, monkeypatch):
    counts = {remark: 7001 + i for i, remark in enumerate(get_args(Remark))}
    read = stages.read

    def with_remarks(*arguments):
        inputs = read(*arguments)
        inputs.datasets["d"].remarks.update(counts)
        return inputs

    monkeypatch.setattr(stages, "read", with_remarks)
    text = prose(spec_of("coco-roboflow-root") | {"language": language, "sections": ["summary"]})
    assert all(f"{count:,}" in text for count in counts.values())
    if language == "en":
        assert "The dataset lists 7,002 of its test images for training." in text


def test_a_crowded_first_page_still_says_that_the_test_set_is_for_training():
    spec = spec_of("yolo-pose-2d") | {"evaluations": {name: {} for name in "abc"}}
    (overview,) = [table for table in blocks(spec, Table) if table.look == "overview"]
    for row in overview.bodies[0]:
        assert "training_images" in [m.arguments.get("kind") for m in inside(row, Message)]


def drafted(path):
    result = cli("init", path)
    assert result.exit_code == 0, result.stderr
    (dataset,) = yaml.safe_load(result.stdout)["datasets"].values()
    return dataset


@pytest.mark.parametrize(
    ("name", "path", "expected"),
    [
        ("coco-label-studio-exif", ".", {"type": "coco", "image_dir": "images"}),
        ("cvat-xml", "annotations.xml", {"type": "cvat"}),
        ("cvat-xml", ".", {"type": "cvat"}),
        ("voc-cvat-nested", "voc", {"type": "voc", "split": "default"}),
        ("voc-xml-beside-images", "export", {"type": "voc"}),
        ("yolo-cvat-subsets", "ds", {"type": "yolo", "split": "Validation"}),
        ("yolo-pose-17", "ds", {"type": "yolo", "split": "val"}),
        ("yolo-validation-key", "ds/data.yaml", {"type": "yolo", "split": "validation"}),
        ("yolo-with-classes-txt", "export", {"type": "yolo"}),
    ],
)
def test_init_knows_the_export(name, path, expected):
    case(name, "inputs")
    dataset = drafted(path)
    del dataset["path"]
    assert dataset == expected


def test_init_takes_roboflows_validation_folder_in_every_format():
    for split in ("train", "valid", "test"):
        for kind in ("coco", "voc", "darknet"):
            photo(f"{kind}/{split}/{split}1.jpg")
        coco_json(f"coco/{split}/_annotations.coco.json", {f"{split}1.jpg": (1, 1, 9, 9)})
        voc_xml(f"voc/{split}/{split}1.xml", writer="Roboflow")
        write(f"darknet/{split}/{split}1.txt", "0 0.5 0.5 0.5 0.5")
        write(f"darknet/{split}/_darknet.labels", "cat")
    file = "coco/valid/_annotations.coco.json"
    assert drafted("coco") == {"type": "coco", "path": file, "image_dir": "coco/valid"}
    assert drafted("voc") == {"type": "voc", "path": "voc", "split": "valid"}
    assert drafted("darknet") == {"type": "yolo", "path": "darknet", "split": "valid"}


def test_init_finds_the_images_of_a_cvat_subset_in_coco_format():
    for subset in ("Train", "Validation"):
        photo(f"c/images/{subset}/a.jpg")
        coco_json(f"c/annotations/instances_{subset}.json", {"a.jpg": (1, 1, 9, 9)})
        coco_json(f"c/annotations/person_keypoints_{subset}.json", {"a.jpg": (1, 1, 9, 9)})
    dataset = drafted("c")
    assert dataset["path"] == "c/annotations/instances_Validation.json"
    assert dataset["image_dir"] == "c/images/Validation"


def test_init_takes_the_held_out_file_of_cvat_xml():
    box = '<box label="cat" xtl="1" ytl="1" xbr="9" ybr="9"/>'
    for subset in ("Train", "Validation"):
        photo(f"c/images/{subset}.jpg")
        content = f'<annotations><image name="{subset}.jpg">{box}</image></annotations>'
        write(f"c/{subset}.xml", content)
    assert drafted("c") == {"type": "cvat", "path": "c/Validation.xml", "split": "Validation"}
    assert truth("cvat", "c/Train.xml").remarks == {"training_images": 1}


def test_init_finds_labels_that_were_saved_apart_from_the_images():
    photo("y/photos/a.jpg")
    write("y/saved/a.txt", "0 0.5 0.5 0.5 0.5")
    write("y/saved/classes.txt", "cat")
    assert drafted("y") == {"type": "yolo", "path": "y/saved", "image_dir": None}


def test_init_leaves_an_unclear_split_open():
    for subset in ("north", "south"):
        yolo_pair(f"y/images/{subset}", subset)
        write(f"y/{subset}.txt", f"data/images/{subset}/{subset}.jpg")
    write("y/data.yaml", {"north": "north.txt", "south": "south.txt", "names": ["cat"]})
    dataset = drafted("y")
    assert dataset["split"] is None
    assert "split" in refusal(box_spec(dataset, m={"type": "detections", "path": "x"}))


def test_init_never_takes_a_detection_export_for_class_folders():
    for split in ("train", "val"):
        yolo_pair(f"y/images/{split}", split)
    assert "nothing that names their classes" in cli("init", "y").stderr
    for camera in ("north", "south"):
        photo(f"v/{camera}/a.jpg")
        voc_xml(f"v/{camera}/a.xml")
    assert drafted("v")["type"] == "voc"
    task = {"result": [{"original_width": 9, "value": {"rectanglelabels": ["cat"]}}]}
    assert "Export them as COCO" in cli("init", write("t.json", [{"annotations": [task]}])).stderr


def test_class_folders_with_a_list_of_classes_are_still_class_folders():
    for name in ("cat", "dog"):
        photo(f"p/{name}/a.jpg")
    write("p/classes.txt", "cat\ndog\n")
    assert drafted("p")["type"] == "images"

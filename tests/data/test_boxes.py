"""VOC, COCO and YOLO datasets, and the files of detections that go with them."""

import json
import shutil
from pathlib import Path

import polars as pl
import pytest
from boxes import (
    box_spec,
    coco_dataset,
    coco_results,
    slice_folder,
    thing,
    voc_dataset,
    voc_results,
)
from support import evaluate, png, refusal, values, write

CAT = thing("a", "cat", 11, 11, 110, 110)
HEADER = "image,class,score,x1,y1,x2,y2\n"


def table(rows="a,cat,0.9,10,10,110,110\n", **settings):
    return {"type": "detections", "path": str(write("boxes.csv", HEADER + rows)), **settings}


def precision(spec):
    return values(evaluate(spec)["models"]["m"])["average_precision"]


def test_voc2012_val_persons(unpacked):
    dataset = {
        "type": "voc",
        "path": unpacked("voc2012-val-annotations"),
        "classes": ["person"],
        "select": "with_classes",
    }
    counted = evaluate(box_spec(dataset | {"difficult": "count"}, m=table("")))
    assert (counted["images"], counted["positives"]) == (2232, 5110)
    assert {"selected_images", "difficult_counted", "no_detections"} <= {
        n["code"] for n in counted["notes"]
    }
    assert evaluate(box_spec(dataset, m=table("")))["positives"] == 5110 - 738


def test_the_slice_reads_alike_in_all_its_formats(unpacked):
    root = slice_folder(unpacked)
    model = {"type": "detections", "path": root / "detections.csv"}
    voc, images = {"type": "voc", "path": root}, root / "VOCdevkit/VOC2012/JPEGImages"
    assert precision(box_spec(voc | {"classes": "person"}, m=model)) == pytest.approx(
        0.3706, abs=5e-5
    )
    others = [
        voc | {"difficult": "count"},
        {"type": "coco", "path": root / "other-formats/coco_format_v1/instances_default.json"},
        {"type": "coco", "path": root / "other-formats/coco_format_v2/instances_v2.json"},
        {"type": "yolo", "path": root / "other-formats/yolo_format", "image_dir": images},
    ]
    results = [evaluate(box_spec(dataset, {"protocol": "voc12"}, m=model)) for dataset in others]
    assert {(e["images"], e["positives"]) for e in results} == {(100, 273)}
    # The exports put a box's corner a pixel away from VOC's, which moves a few overlaps.
    means = [values(e["models"]["m"])["average_precision"] for e in results]
    assert means == pytest.approx([means[0]] * 4, abs=0.01)


PART = """<part><name>head</name>
<bndbox><xmin>1</xmin><ymin>1</ymin><xmax>2</xmax><ymax>2</ymax></bndbox></part>"""
DECLARED = '<?xml version="1.0" encoding="{}"?>'
XML_AS_SAVED = {
    "parts": lambda x: x.replace("<name>", PART + "<name>").encode(),
    "no difficult": lambda x: x.replace("<difficult>0</difficult>", "").encode(),
    "empty difficult": lambda x: x.replace(">0</difficult>", "></difficult>").encode(),
    "fractions and spaces": lambda x: (
        x.replace(">11<", "> 11.0 <").replace(">cat<", ">\n Cat <").encode()
    ),
    "byte-order mark and CRLF": lambda x: x.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": lambda x: x.encode("utf-16"),
    "utf-16 that declares utf-8": lambda x: (DECLARED.format("utf-8") + x).encode("utf-16"),
    "Shift-JIS": lambda x: (DECLARED.format("Shift_JIS") + x + "<!-- 猫 -->").encode("cp932"),
}


@pytest.mark.parametrize("change", XML_AS_SAVED.values(), ids=XML_AS_SAVED)
def test_voc_xml_as_tools_save_it(change):
    dataset, file = voc_dataset(["a"], [CAT]), Path("voc/Annotations/a.xml")
    write(file, change(file.read_text()))
    assert precision(box_spec(dataset, {"iou": 1}, m=table())) == 1


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("</annotation>", "", "not valid XML"),
        (">11<", ">eleven<", "<xmin> of a 'cat' is 'eleven'"),
        ("<name>cat</name>", "", "an object has no <name>"),
    ],
)
def test_broken_xml_is_named(old, new, expected):
    dataset, file = voc_dataset(["a"], [CAT]), Path("voc/Annotations/a.xml")
    write(file, file.read_text().replace(old, new))
    message = refusal(box_spec(dataset, m=table()))
    assert "a.xml" in message
    assert expected in message


def test_mistakes_in_a_voc_datasets_settings():
    dataset = voc_dataset(["a"], [CAT])
    assert "Did you mean 'cat'?" in refusal(box_spec(dataset | {"classes": "cats"}, m=table()))
    assert "no list 'test'" in refusal(box_spec(dataset | {"split": "test"}, m=table()))
    assert "cannot run on 'd'" in refusal(box_spec(dataset, m={"type": "mlp"}))
    model = {"type": "torchvision", "name": "ssd300_vgg16"}
    assert "needs images, and 1 of the 1" in refusal(box_spec(dataset, m=model))


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda text: text[:-9], "truth.json, line 1"),
        (lambda text: text.replace('"bbox"', '"box"'), "annotations[0].bbox is missing"),
        (lambda text: text.replace('"image_id": 1', '"image_id": 9'), "has the image_id 9"),
        (lambda text: "[]", "truth.json: the content"),
    ],
)
def test_broken_coco_json_is_named(change, expected):
    dataset = coco_dataset([1], [CAT | {"image": 1}], ["cat"])
    write("truth.json", change(Path("truth.json").read_text()))
    assert expected in refusal(box_spec(dataset, m=table("")))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_coco_json_saved_on_windows(encoding):
    cat = CAT | {"image": 1}
    spec = box_spec(
        coco_dataset([1], [cat], ["cat"]), m=coco_results([cat | {"score": 1}], ["cat"])
    )
    for name in ("truth.json", "results.json"):
        write(name, json.dumps(json.loads(Path(name).read_text()), indent=1), encoding)
    assert precision(spec) == 1


def yolo(images="images/val", labels="labels/val", **data):
    write(f"y/{images}/a.png", png((1, 2, 3), (200, 100)))
    write(f"y/{images}/empty.png", png((1, 2, 3)))
    write(f"y/{labels}/a.txt", "1 0.5 0.5 0.5 0.5\r\n\r\n")
    write("y/data.yaml", {"names": ["no", "cat"], "val": images} | data)
    return {"type": "yolo", "path": "y/data.yaml"}


@pytest.mark.parametrize(
    "layout",
    [
        {},
        {"path": "/home/someone/datasets/y", "names": {0: "no", 1: "cat"}},
        {"images": "valid/images", "labels": "valid/labels", "val": "../valid/images"},
    ],
)
def test_yolo_layouts(layout):
    e = evaluate(box_spec(yolo(**layout), m=table("a.png,cat,0.9,50,25,150,75\n")))
    assert (e["images"], values(e["models"]["m"])["average_precision"]) == (2, 1)


def test_yolo_labels_and_predictions_need_no_images():
    dataset = yolo()
    write("p/a.txt", "1 0.5 0.5 0.5 0.5 0.9\n")
    spec = box_spec(dataset, m={"type": "detections", "path": "p", "format": "yolo"})
    assert precision(spec) == 1
    shutil.rmtree("y/images")
    assert precision(spec) == 1
    assert "image_dir" in refusal(box_spec(dataset, m=table()))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("1 0.5 0.5 0.5", "is not 'class cx cy w h'"),
        ("7 .5 .5 .5 .5", "the class 7"),
        ("1 50 50 9 9", "in pixels"),
    ],
)
def test_a_bad_yolo_line_is_named(line, expected):
    dataset = yolo()
    write("y/labels/val/a.txt", f"\n{line}\n")
    message = refusal(box_spec(dataset, m=table("")))
    assert "a.txt, line 2" in message
    assert expected in message


def test_every_format_of_detections_gives_the_same_box():
    dataset = voc_dataset(["000007"], [thing("000007", "aeroplane", 101, 76, 300, 225)])
    write("p/000007.txt", "0 0.5 0.5 0.5 0.5 0.9\n")
    row = ["000007.jpg", "airplane", 0.9, 100, 75, 300, 225]
    pl.DataFrame([row], HEADER.strip().split(","), orient="row").write_parquet("b.parquet")
    models = [
        voc_results([thing("000007", "aeroplane", 101, 76, 300, 225, score=0.9)], ["aeroplane"]),
        coco_results([thing(7, "x", 100, 75, 300, 225, score=0.9)], ["x"])
        | {"class_map": {1: "aeroplane"}},
        {"type": "detections", "path": "p", "format": "yolo", "output_classes": ["aeroplane"]},
        {"type": "detections", "path": "b.parquet"},
        table("7,Aeroplane,0.9,100,75,300,225\n"),
    ]
    assert [precision(box_spec(dataset, {"iou": 1}, m=model)) for model in models] == [1] * 5


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("a,cat,0.9,1,1,2,2\nz,cat,0.9,1,1,2,2\n", "boxes.csv, line 3: the image 'z' is not in"),
        ("a,cat,high,1,1,2,2\n", "line 2: 'score' is 'high'"),
        ("a,cat,0.9,1,1,2,\n", "line 2: this row has no value in 'y2'"),
        ("a,feline,0.9,1,1,2,2\n", "Say which is which in 'class_map'"),
    ],
)
def test_bad_detections_are_named(rows, expected):
    assert expected in refusal(box_spec(voc_dataset(["a"], [CAT]), m=table(rows)))


def test_boxes_of_an_unknown_class_are_counted_in_a_note():
    e = evaluate(
        box_spec(voc_dataset(["a"], [CAT]), m=table("a,cat,0.9,10,10,110,110\na,kat,0.9,1,1,2,2\n"))
    )
    assert {
        "code": "foreign_classes",
        "params": {"model": "m", "classes": ["kat"], "count": 1},
    } in e["notes"]

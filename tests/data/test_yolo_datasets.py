"""Which images and boxes a YOLO dataset stands for."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from exports import ids, photo, truth, yolo_pair
from support import write

from evalreport import InputError

pytestmark = pytest.mark.filterwarnings("error")
BOX = [50, 25, 150, 75]


def dataset(folder="y", **keys):
    return str(write(f"{folder}/data.yaml", {"names": ["cat"], **keys}))


def stems(scenes):
    return [Path(name).stem for name in ids(scenes)]


@pytest.mark.parametrize("key", ["val", "valid", "validation", "Validation", "test", "Test"])
def test_a_held_out_split_wins_over_training(key):
    yolo_pair("y/images/train", "seen")
    yolo_pair("y/images/other", "unseen")
    scenes = truth("yolo", dataset(train="images/train", **{key: "images/other"}))
    assert (scenes.split, stems(scenes), scenes.remarks) == (key, ["unseen"], {})


@pytest.mark.parametrize(
    ("keys", "count"),
    [
        ({"train": "images/a"}, 2),
        ({"train": "images/a", "val": None}, 2),
        ({"train": "images/a", "val": "./images/a/"}, 2),
        ({"train": "images", "val": "images/a"}, 2),
        ({"train": "one.txt", "val": "images/a"}, 1),
        ({"train": "/not/here", "val": "images/a"}, None),
    ],
)
def test_images_that_are_listed_for_training_are_counted(keys, count):
    yolo_pair("y/images/a", "one")
    yolo_pair("y/images/a", "two")
    write("y/one.txt", "./images/a/one.jpg\n./images/b/two.jpg\n")
    assert truth("yolo", dataset(**keys)).remarks.get("training_images") == count


@pytest.mark.parametrize(
    "keys",
    [
        {"val": "{}/images/val"},
        {"val": ["{}/images/val"], "path": "."},
        {"val": "{}/images/val", "path": "/somewhere/else"},
        {"val": "images/val", "path": "{}"},
        {"val": "images/val", "path": "../real"},
        {"val": "val.txt"},
    ],
)
def test_a_path_that_exists_wins_over_the_dataset_beside_the_file(keys):
    yolo_pair("real/images/val", "meant")
    yolo_pair("y/images/val", "beside")
    real = Path("real").absolute()
    write("y/val.txt", f"{real}/images/val/meant.jpg\n")
    file = Path(dataset(**keys))
    write(file, file.read_text().replace("{}", str(real)))
    assert ids(truth("yolo", "y")) == ["images/val/meant.jpg"]


@pytest.mark.parametrize(
    ("path", "remarks"),
    [("/content/y", {}), ("C:\\data\\y", {}), ("/mnt/site-b", {"moved": 1}), ("b", {"moved": 1})],
)
def test_a_dataset_that_has_moved_is_never_read_in_silence(path, remarks):
    yolo_pair("y/images/val", "a")
    with pytest.warns(UserWarning, match="does not exist, so y/images/val was read in its place"):
        assert truth("yolo", dataset(path=path, val="images/val")).remarks == remarks


def test_ultralytics_own_files_name_their_folder():
    yolo_pair("coco8/images/val", "a")
    write("coco8/coco8.yaml", {"path": "../datasets/coco8", "val": "images/val", "nc": 1})
    scenes = truth("yolo", "coco8")
    assert (stems(scenes), scenes.names, scenes.remarks) == (["a"], ["class_0"], {})
    shutil.copy("coco8/coco8.yaml", "coco8/other.yaml")
    with pytest.raises(InputError, match="holds several datasets"):
        truth("yolo", "coco8")


def test_a_missing_split_is_not_replaced_by_the_folder_of_all_images():
    yolo_pair("y/images", "a")
    with pytest.raises(InputError, match="said to be at 'valid/images', where there is nothing"):
        truth("yolo", dataset(val="valid/images"))


def test_roboflows_step_up_never_leads_to_a_neighbour():
    yolo_pair("y/valid/images", "own")
    yolo_pair("valid/images", "neighbour")
    assert stems(truth("yolo", dataset(val="../valid/images", roboflow={"version": 1}))) == ["own"]
    with pytest.raises(InputError, match="could mean valid/images or y/valid/images"):
        truth("yolo", dataset(val="../valid/images"))


def test_class_names_stay_as_typed_and_none_may_be_blank():
    yolo_pair("y/images/val", "a")
    write("y/data.yaml", "val: images/val\nnames: [no, 010, 0, 1.50]\n")
    assert truth("yolo", "y").names == ["no", "010", "0", "1.50"]
    write("y/data.yaml", "val: images/val\nnames:\n  0:\n  1: nut\n")
    with pytest.raises(InputError, match="the class 0 has no name"):
        truth("yolo", "y")


def test_a_repeated_key_is_refused():
    write("y/data.yaml", "names: [cat]\nval: a\nval: b\n")
    with pytest.raises(InputError, match="line 3"):
        truth("yolo", "y")


def test_cvats_darknet_export_with_subsets_and_subfolders():
    write("y/obj.names", "cat\n")
    for subset in ("Train", "Validation"):
        names = [f"obj_{subset}_data/{camera}/f0" for camera in ("cam1", "cam2")]
        write(f"y/{subset}.txt", "".join(f"data/{name}.png\n" for name in names))
        for name in names:
            write(f"y/{name}.txt", "0 0.5 0.5 0.5 0.5\n")
    scenes = truth("yolo", "y")
    assert (ids(scenes), scenes.remarks) == ([f"{name}.png" for name in names], {})
    assert truth("yolo", "y", split="Train").remarks == {"training_images": 2}


@pytest.mark.parametrize(
    ("images", "classes", "path"),
    [
        ("y/images", "y/classes.txt", "y"),
        ("y/images", "y/classes.txt", "y/classes.txt"),
        ("y/images", "y/labels/classes.txt", "y"),
        ("y/images", "y/labels/classes.txt", "y/labels"),
        ("y", "y/classes.txt", "y"),
        ("y", "y/obj.names", "y"),
        ("y/images/val", "y/classes.txt", "y"),
        ("y/images/val", "y/labels/val/classes.txt", "y"),
        ("y/val/images", "y/val/labels/classes.txt", "y"),
        ("y/val/images", "y/classes.txt", "y"),
    ],
)
def test_a_list_of_classes_in_place_of_a_yaml(images, classes, path):
    def put(folder, name):
        photo(f"{folder}/{name}.jpg")
        write(f"{folder.replace('images', 'labels')}/{name}.txt", "1 0.5 0.5 0.5 0.5")

    put(images, "a")
    if "val" in images:
        put(images.replace("val", "train"), "b")
        write(classes.replace("val", "train"), "cat\ndog\n")
    write(classes, "dog\r\ncat\r\n\r\n")
    scenes = truth("yolo", path)
    assert (stems(scenes), scenes.remarks) == (["a"], {})
    assert (scenes.names[scenes.objects.label[0]], *scenes.objects.boxes[0]) == ("cat", *BOX)


def test_label_studios_own_class_numbers_win_over_the_order_of_its_list():
    yolo_pair("y/images", "a", "0 0.5 0.5 0.5 0.5")
    write("y/classes.txt", "dog\ncat\n")
    categories = [{"id": 1, "name": "dog"}, {"id": 0, "name": "cat"}]
    write("y/notes.json", {"categories": categories, "info": {"contributor": "Label Studio"}})
    scenes = truth("yolo", "y")
    assert scenes.names[scenes.objects.label[0]] == "cat"


@pytest.mark.parametrize("classes", ["cat\n\ndog\nfox\n", "cat\n\ndog\n", "\ncat\ndog\n"])
def test_a_blank_line_among_the_classes_is_refused(classes):
    yolo_pair("y/images", "a")
    write("y/classes.txt", classes)
    with pytest.raises(InputError, match="blank line"):
        truth("yolo", "y")


@pytest.mark.parametrize(
    ("line", "shape"),
    [
        ("0 .5 .5 .5 .5 .3 .3 .6 .6", [2, 2]),
        ("0 .5 .5 .5 .5 .3 .3 1 .6 .6 0", [2, 3]),
        ("0 .5 .5 .5 .5 .3 .3 2 0 0 0", None),
        ("0 .5 .5 .5 .5 .3 .3 2", None),
        ("0 .5 .5 .5 .5 .1 .1 1 .9 .9 0", None),
        ("0 .5 .5 .5 .5", [17, 3]),
        ("0 .5 .5 .5 .5 12", None),
        ("0 .25 .25 .75 .3 .5 .75", None),
        ("0 .25 .25 .75 .3 .5 .75 3", None),
        ("0 .25 .5 .5 .25 .75 .5 .5 .75", None),
        ("0 .5 .5 -.5 .5", None),
    ],
)
def test_every_kind_of_label_gives_its_box(line, shape):
    yolo_pair("y/images/val", "a", line)
    scenes = truth("yolo", dataset(val="images/val", kpt_shape=shape))
    assert scenes.objects.boxes.tolist() == [BOX]


def test_one_outline_that_ends_like_keypoints_is_still_an_outline():
    lines = "\n".join(f"0 .25 .25 .75 .3 .5 .75 {track}" for track in (2, 3, 4))
    yolo_pair("y/images/val", "a", lines)
    assert truth("yolo", dataset(val="images/val")).objects.boxes.tolist() == [BOX] * 3


def test_outlines_give_their_extremes():
    outlines = [np.random.default_rng(n).random((3 + n, 2)).round(6) for n in range(40)]
    yolo_pair("y/images/val", "a", "\n".join("0 " + " ".join(map(str, o.flat)) for o in outlines))
    expected = [np.array([o.min(axis=0), o.max(axis=0)]) * (200, 100) for o in outlines]
    boxes = truth("yolo", dataset(val="images/val")).objects.boxes
    assert boxes == pytest.approx(np.reshape(expected, (-1, 4)))


@pytest.mark.parametrize(
    ("line", "shape", "expected"),
    [
        ("0 .5 .5 .5 .5 .9", None, "labels, not predictions"),
        ("0 .5 .5 .5 .5 .3 .3 .9", None, "give 'kpt_shape'"),
        ("0 .5 .5 .5 .5 .3 .3", [2, 2], "and 4 numbers for keypoints"),
        ("0 .5 .5 .5 .5", 17, "two whole numbers"),
    ],
)
def test_a_line_of_no_known_kind_is_refused(line, shape, expected):
    yolo_pair("y/images/val", "a", line)
    with pytest.raises(InputError, match=expected):
        truth("yolo", dataset(val="images/val", kpt_shape=shape))


def test_nothing_is_left_out_uncounted():
    yolo_pair("y/images/val", "a", "0 .5 .5 .5 .5\n0 0.5 0.5 0.5 0.5")
    write("y/labels/val/lost.txt", "0 .5 .5 .5 .5")
    photo("y/images/val/bare.jpg")
    scenes = truth("yolo", dataset(val="images/val"))
    assert scenes.remarks == {"files_left_out": 1, "no_label_file": 1, "repeated": 1}
    assert (len(scenes), len(scenes.objects.boxes)) == (2, 1)


def test_images_kept_apart_without_a_label_file_are_counted():
    for name in ("a", "for-training", "bare"):
        photo(f"photos/{name}.jpg")
    write("y/labels/val/a.txt", "0 .5 .5 .5 .5")
    write("y/labels/train/for-training.txt", "0 .5 .5 .5 .5")
    scenes = truth("yolo", dataset(val="images/val"), image_dir="photos")
    assert (stems(scenes), scenes.remarks) == (["a"], {"images_left_out": 1})
    assert scenes.lookup["bare"] == -1


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif"])
def test_fractions_refer_to_the_upright_photo(suffix):
    photo(f"y/images/val/a.{suffix}", (100, 200), orientation=6)
    write("y/labels/val/a.txt", "0 .5 .5 .5 .5")
    scenes = truth("yolo", dataset(val="images/val"))
    assert (scenes.objects.boxes.tolist(), scenes.pictures.open(0).size) == ([BOX], (200, 100))

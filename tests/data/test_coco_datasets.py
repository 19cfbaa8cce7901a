"""COCO files as labelling tools write them, and boxes on rotated photos."""

import pytest
from boxes import box_spec
from exports import coco_json, photo, truth, voc_xml
from support import evaluate, values, write

from evalreport import InputError

pytestmark = pytest.mark.filterwarnings("error")
ANYWHERE, LOW, FAR_RIGHT = (10, 10, 20, 20), (10, 150, 20, 40), (150, 10, 40, 20)
"""On a photo stored 200 wide and 100 high, LOW fits only upright and FAR_RIGHT only as stored."""
LABEL_STUDIO = {"info": {"contributor": "Label Studio"}}


def rotated(boxes, size=(200, 100), settings=None, **more):
    names = [f"{i}.jpg" for i in range(len(boxes))]
    for name in names:
        photo(f"images/{name}", orientation=6)
    file = coco_json("c.json", dict(zip(names, boxes, strict=True)), size, **more)
    return truth("coco", file, image_dir="images", **(settings or {}))


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({"boxes": [ANYWHERE], **LABEL_STUDIO}, (100, 200)),
        ({"boxes": [ANYWHERE], "size": (100, 200)}, (100, 200)),
        ({"boxes": [ANYWHERE], "size": (None, None)}, (100, 200)),
        ({"boxes": [ANYWHERE, LOW]}, (100, 200)),
        ({"boxes": [ANYWHERE, FAR_RIGHT]}, (200, 100)),
        ({"boxes": [ANYWHERE], "settings": {"orientation": "upright"}}, (100, 200)),
        ({"boxes": [ANYWHERE], "settings": {"orientation": "stored"}, **LABEL_STUDIO}, (200, 100)),
    ],
)
def test_the_picture_is_the_one_that_the_boxes_were_drawn_on(given, expected):
    scenes = rotated(**given)
    assert (scenes.frames[0].size, scenes.pictures.open(0).size) == (expected, expected)
    assert scenes.remarks == {}


def test_an_unclear_orientation_names_the_key():
    with pytest.warns(UserWarning, match="'orientation: upright'"):
        scenes = rotated([ANYWHERE])
    assert (scenes.pictures.open(0).size, scenes.remarks) == ((200, 100), {"rotated": 1})
    with pytest.raises(InputError, match="'orientation: upright'"):
        rotated([LOW, FAR_RIGHT])


def test_an_upside_down_photo_follows_the_others():
    for name, orientation in (("a", 3), ("b", 6)):
        photo(f"v/{name}.png", orientation=orientation)
    voc_xml("v/a.xml")
    for size, box, corner in (((200, 100), (150, 1, 190, 9), 255), ((100, 200), (1, 1, 9, 9), 0)):
        voc_xml("v/b.xml", box, size=size)
        assert truth("voc", "v").pictures.open(0).getpixel((0, 0))[0] == corner


def test_label_studios_sizes_are_turned_without_the_photos_too():
    file = coco_json("c.json", {"a.jpg": LOW, "b.jpg": FAR_RIGHT}, **LABEL_STUDIO)
    assert [frame.size for frame in truth("coco", file).frames] == [(100, 200), (200, 100)]


@pytest.mark.parametrize("settings", [{}, {"image_dir": "images"}])
def test_label_studios_outlines_on_a_rotated_photo_match_its_rectangles(settings):
    photo("images/a.jpg", orientation=6)
    entry = {"image_id": 0, "category_id": 0}
    annotations = [
        entry | {"bbox": [10, 40, 20, 60], "segmentation": []},
        entry | {"bbox": [20, 20, 40, 30], "segmentation": [[20, 20, 60, 20, 20, 50]]},
    ]
    file = coco_json("c.json", {"images/a.jpg": ANYWHERE}, annotations=annotations, **LABEL_STUDIO)
    scenes = truth("coco", file, **settings)
    assert scenes.objects.boxes.tolist() == [[10, 40, 30, 100]] * 2
    assert (scenes.frames[0].size, scenes.on_disk.any()) == ((100, 200), bool(settings))


def test_label_studios_keypoints_are_no_objects():
    categories = [
        {"id": 0, "name": "cat"},
        {"id": 1, "name": "default", "supercategory": "default"},
    ]
    annotations = [
        {"image_id": 0, "category_id": 0, "bbox": ANYWHERE},
        {"image_id": 0, "category_id": 1, "bbox": [12, 12, 0, 0], "keypoints": [12, 12, 2]},
    ]
    more = {"categories": categories, "annotations": annotations, **LABEL_STUDIO}
    scenes = truth("coco", coco_json("c.json", {"a.jpg": ANYWHERE}, **more))
    assert (scenes.names, len(scenes.objects.boxes)) == (["cat"], 1)
    assert scenes.remarks == {"shapes_left_out": 1}


def test_an_image_that_two_people_labelled_is_refused():
    images = [{"id": i, "file_name": "a.jpg"} for i in range(2)]
    with pytest.raises(InputError, match="once for each person"):
        truth("coco", coco_json("c.json", {"a.jpg": ANYWHERE}, images=images, **LABEL_STUDIO))


def test_outputs_for_one_orientation_are_never_reused_for_the_other():
    photo("images/a.png", orientation=6)
    write("m.py", "def f(images):\n    return [[('cat', 1, *i.getbbox())] for i in images]\n")
    for orientation, box in (("stored", (0, 0, 16, 16)), ("upright", (84, 0, 16, 16))):
        dataset = {"type": "coco", "path": coco_json("c.json", {"a.png": box})}
        dataset |= {"image_dir": "images", "orientation": orientation}
        e = evaluate(box_spec(dataset, m={"type": "python", "function": "m.py:f"}))
        assert values(e["models"]["m"])["average_precision"] == pytest.approx(1)


def test_resized_images_and_boxes_beyond_their_images_are_counted():
    photo("images/a.jpg", (100, 50))
    file = coco_json("c.json", {"upload/7/a.jpg": ANYWHERE})
    assert truth("coco", file, image_dir="images").remarks == {"other_size": 1}
    corners_for_sizes = {"a.jpg": (150, 60, 190, 90), "b.jpg": (10, 10, 30, 30)}
    assert truth("coco", coco_json("c.json", corners_for_sizes)).remarks == {"boxes_outside": 1}


@pytest.mark.parametrize(
    ("path", "count"),
    [
        ("train/_annotations.coco.json", 1),
        ("instances_train2017.json", 1),
        ("train/instances_val.json", None),
        ("valid/_annotations.coco.json", None),
    ],
)
def test_a_training_file_is_known_by_its_name(path, count):
    scenes = truth("coco", coco_json(path, {"a.jpg": ANYWHERE}))
    assert scenes.remarks.get("training_images") == count


def test_roboflows_root_is_dropped_only_if_no_box_has_it():
    categories = [
        {"id": 0, "name": "pets", "supercategory": "none"},
        {"id": 1, "name": "cat", "supercategory": "pets"},
    ]
    file = coco_json("c.json", {"a.jpg": ANYWHERE}, categories=categories)
    assert truth("coco", file).names == ["pets", "cat"]


def test_a_category_without_a_name_is_refused():
    file = coco_json("c.json", {"a.jpg": ANYWHERE}, categories=[{"id": 0, "name": " "}])
    with pytest.raises(InputError, match="the class 0 has no name"):
        truth("coco", file)


def test_a_category_number_with_two_names_is_refused():
    categories = [{"id": 0, "name": "cat"}, {"id": 0, "name": "dog"}]
    with pytest.raises(InputError, match="2 categories have the id '0'"):
        truth("coco", coco_json("c.json", {"a.jpg": ANYWHERE}, categories=categories))


@pytest.mark.parametrize(("turn", "box"), [(90, [40, 20, 60, 80]), ("left", [20, 40, 80, 60])])
def test_cvats_rotation(turn, box):
    entry = {"image_id": 0, "category_id": 0, "bbox": [20, 40, 60, 20]}
    annotations = [entry | {"attributes": {"rotation": turn}}]
    file = coco_json("c.json", {"a.jpg": ANYWHERE}, annotations=annotations)
    assert truth("coco", file).objects.boxes[0] == pytest.approx(box)

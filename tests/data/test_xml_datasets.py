"""VOC files as labelling tools arrange them, and CVAT's own XML."""

from pathlib import Path

import numpy as np
import pytest
from exports import ids, photo, truth, voc_xml
from matplotlib.patches import Ellipse, Rectangle
from support import write

from evalreport import InputError
from evalreport.data.boxes import shapes, voc
from evalreport.spec.dataset_settings import VocSettings

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize(
    ("xml", "image"),
    [
        ("v/a.xml", "v/a.JPG"),
        ("v/a.XML", "v/a.png"),
        ("v/cam1/a.xml", "v/cam1/a.jpg"),
        ("v/Annotations/a.xml", "v/images/a.jpg"),
        ("v/annotations/a.xml", "v/images/a.jpg"),
        ("v/Annotations/cam1/a.xml", "v/JPEGImages/cam1/a.jpg"),
        ("v/Annotations/val/a.xml", "v/images/val/a.jpg"),
        ("v/export/Annotations/a.xml", "v/export/JPEGImages/a.jpg"),
        ("v/valid/a_jpg.rf.0f3c.xml", "v/valid/a_jpg.rf.0f3c.jpg"),
    ],
)
def test_each_file_finds_its_image(xml, image):
    voc_xml(xml)
    photo(image)
    scenes = truth("voc", "v")
    assert ([frame.path.resolve() for frame in scenes.frames], scenes.remarks) == (
        [Path(image).resolve()],
        {},
    )


def test_an_image_is_never_borrowed_from_another_folder():
    voc_xml("v/Annotations/cam1/f0.xml")
    voc_xml("v/Annotations/cam2/f0.xml")
    photo("pictures/cam2/f0.jpg")
    assert truth("voc", "v", image_dir="pictures").on_disk.tolist() == [False, True]


def test_split_folders_are_never_run_together():
    for split in ("train", "valid", "test"):
        voc_xml(f"v/{split}/{split}1.xml")
        photo(f"v/{split}/{split}1.jpg")
    scenes = truth("voc", "v")
    assert (scenes.split, ids(scenes), scenes.remarks) == ("valid", ["valid1"], {})
    assert ids(truth("voc", "v", split="test")) == ["test1"]
    assert truth("voc", "v/train").remarks == {"training_images": 1}
    for split in ("train", "test"):
        voc_xml(f"w/{split}/annotations/a.xml")
    with pytest.raises(InputError, match="several datasets: 'test', 'train'"):
        truth("voc", "w")


def test_cvats_subsets_and_images_without_boxes():
    voc_xml("v/Annotations/cam 1/a.xml", writer="CVAT")
    voc_xml("v/Annotations/b.xml", writer="CVAT")
    write("v/labelmap.txt", "cat:0,0,0::\n")
    lists = {"Train": "b\n", "hold_out": "cam 1/a\nempty\n", "cat_hold_out": "cam 1/a 1\n"}
    for name, content in lists.items():
        write(f"v/ImageSets/Main/{name}.txt", content)
    scenes = truth("voc", "v")
    assert (scenes.split, ids(scenes)) == ("hold_out", ["cam 1/a", "empty"])
    assert scenes.remarks == {"no_label_file": 1}
    write("v/ImageSets/Main/Train.txt", "b\ncam 1/a\n")
    assert truth("voc", "v").remarks["training_images"] == 1
    assert truth("voc", "v", split="Train").remarks == {"training_images": 2}


def test_images_and_files_that_are_left_out_are_counted():
    voc_xml("v/Annotations/a.xml")
    voc_xml("v/Annotations/backup/a.xml")
    photo("v/images/a.jpg")
    photo("v/images/skipped.jpg")
    scenes = truth("voc", "v")
    assert (ids(scenes), scenes.remarks) == (["a"], {"images_left_out": 1, "files_left_out": 1})
    assert scenes.lookup["skipped"] == -1


@pytest.mark.parametrize(
    ("writer", "shift"),
    [("VOC", 1), ("Roboflow", 1), (None, 1), ("labelImg", 0), ("CVAT", 0), ("Label Studio", 0)],
)
def test_corners_count_as_their_writer_does(writer, shift):
    voc_xml("v/a.xml", (10, 20, 50, 60), writer)
    assert truth("voc", "v").objects.boxes.tolist() == [[10 - shift, 20 - shift, 50, 60]]
    assert truth("voc", "v", first_pixel=1 - shift).objects.boxes[0, 0] == 9 + shift


def test_corners_of_an_unknown_writer():
    voc_xml("v/a.xml", (0, 20, 50, 60))
    assert truth("voc", "v").objects.boxes.tolist() == [[0, 20, 50, 60]]
    voc_xml("v/a.xml", (10.5, 20, 50, 60))
    with pytest.warns(UserWarning, match="'first_pixel'"):
        assert truth("voc", "v").objects.boxes.tolist() == [[9.5, 19, 50, 60]]


def test_swapped_corners_and_cvats_rotation():
    voc_xml("v/a.xml", (50, 60, 11, 21))
    scenes = truth("voc", "v")
    assert (scenes.objects.boxes.tolist(), scenes.remarks) == ([[10, 20, 50, 60]], {"reordered": 1})
    turn = "<attributes><attribute><name>rotation</name><value>90</value></attribute></attributes>"
    voc_xml("v/a.xml", (20, 40, 80, 60), "CVAT", inside=turn)
    assert truth("voc", "v").objects.boxes[0] == pytest.approx([40, 20, 60, 80])


@pytest.mark.parametrize(
    ("path", "present", "is_needed"),
    [
        ("d", ["d/VOCdevkit/VOC2012"], False),
        ("d/VOCdevkit", ["d/VOCdevkit/VOC2012"], False),
        ("d/VOCdevkit/VOC2012", ["d/VOCdevkit/VOC2012"], False),
        ("d", ["d/VOCdevkit/VOC2007", "d/VOCdevkit/VOC2012"], False),
        ("d", ["d/VOCtrainval_11-May-2012/VOCdevkit/VOC2012"], False),
        ("d", ["d/VOCdevkit/VOC2007"], True),
        ("d", ["d/.download/content/VOCdevkit/VOC2012"], True),
        ("d", [], True),
    ],
)
def test_an_existing_devkit_is_not_downloaded_again(path, present, is_needed):
    Path("d/VOCdevkit/VOC2012/Annotations").mkdir(parents=True)
    for root in present:
        voc_xml(f"{root}/Annotations/{root[-4:]}.xml")
    settings = VocSettings(type="voc", path=path, download=True)
    assert (voc.archive_needed(settings) is not None) == is_needed
    if not is_needed:
        assert ids(voc.read(settings)) == ["2012"]


def cvat(images, meta=""):
    write("c/annotations.xml", f"<annotations><meta>{meta}</meta>{images}</annotations>")
    return truth("cvat", "c")


def image(content, name="a.jpg", more=""):
    return f'<image id="0" name="{name}" width="200" height="100" {more}>{content}</image>'


BOX = '<box label="cat" xtl="40.00" ytl="20.00" xbr="60.00" ybr="80.00"/>'


@pytest.mark.parametrize(
    "shape",
    [
        BOX,
        '<box label="cat" xtl="20" ytl="40" xbr="80" ybr="60" rotation="90.00"/>',
        '<polygon label="cat" points="40.00,30.00;50.00,20.00;60.00,80.00"/>',
        '<ellipse label="cat" cx="50" cy="50" rx="30" ry="10" rotation="270"/>',
        '<mask label="cat" rle="0, 1200" left="40" top="20" width="20" height="60"/>',
    ],
)
def test_cvats_shapes_give_their_boxes(shape):
    assert cvat(image(shape)).objects.boxes[0] == pytest.approx([40, 20, 60, 80])


def test_grouped_outlines_are_one_object():
    top = '<polygon label="cat" group_id="1" points="40,20;60,20;50,30"/>'
    bottom = '<polygon label="cat" group_id="1" points="45,70;55,70;50,80"/>'
    box = BOX.replace("<box", '<box group_id="1"')
    for group, count in ((top + bottom, 1), (top + box, 1), (box + box, 2)):
        assert cvat(image(group)).objects.boxes.tolist() == [[40, 20, 60, 80]] * count
    assert len(cvat(image(top + bottom.replace("cat", "dog"))).objects.boxes) == 2


def test_rotated_shapes_against_matplotlib():
    for x, y, width, height, degrees in np.random.default_rng(0).uniform(5, 360, (30, 5)):
        box = Rectangle((x, y), width, height, angle=degrees, rotation_point="center")
        around = shapes.around_rectangle((x, y, x + width, y + height), degrees)
        assert around == pytest.approx(box.get_extents().extents)
        ellipse = Ellipse((x, y), 2 * width, 2 * height, angle=degrees)
        around = shapes.around_ellipse(x, y, width, height, degrees)
        assert around == pytest.approx(ellipse.get_extents().extents, abs=0.01)


def test_a_cvat_project():
    kinds = {"dog": "rectangle", "cat": "any", "lane": "any", "pose": "skeleton"}
    labels = "".join(f"<label><name>{n}</name><type>{t}</type></label>" for n, t in kinds.items())
    others = '<polyline label="lane" points="1,1;2,2"/><tag label="night"/>'
    images = [
        image(BOX, more='subset="Train"'),
        image(BOX + others, more='subset="Validation"'),
        image("", "cam/empty.jpg", 'subset="Validation"'),
    ]
    for name in ("Train/a", "Validation/a", "Validation/cam/empty"):
        photo(f"c/images/{name}.jpg")
    scenes = cvat("".join(images), f"<project><labels>{labels}</labels></project>")
    assert (scenes.split, ids(scenes)) == ("Validation", ["a.jpg", "cam/empty.jpg"])
    assert (scenes.names, scenes.remarks) == (["dog", "cat"], {"shapes_left_out": 2})
    assert scenes.on_disk.all()
    assert scenes.frames[0].path.parent.name == "Validation"


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('<track label="cat"/>', "CVAT for images"),
        (image(BOX) * 2, "2 images have the name 'a.jpg'"),
        (image(BOX.replace("40.00", "40,00")), "a <box> of the image 'a.jpg'"),
        (image(BOX.replace("cat", "")), "lacks its label"),
        (image(BOX, more='subset="x"') + image(BOX, more='subset="y"'), "subsets: 'x', 'y'"),
        ("", "lists no images"),
    ],
)
def test_cvat_xml_that_cannot_be_read_is_refused(content, expected):
    with pytest.raises(InputError, match=expected):
        cvat(content)

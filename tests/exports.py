"""Pieces of the files that labelling tools export, and a way to read them as ground truth."""

import io

from boxes import box_spec
from PIL import ExifTags, Image
from support import write

from evalreport import data
from evalreport.spec.load import load

WRITERS = {
    "VOC": "<source><database>The VOC2007 Database</database></source>",
    "Roboflow": "<source><database>roboflow.com</database></source>",
    "labelImg": r"<path>C:\photos\a.jpg</path><source><database>Unknown</database></source>",
    "CVAT": "<source><database>Unknown</database><annotation>Unknown</annotation></source>",
    "Label Studio": "<owner><flickrid>NULL</flickrid><name>Label Studio</name></owner>",
    None: "",
}


def truth(kind, path, **settings):
    spec = box_spec({"type": kind, "path": path, **settings}, m={"type": "detections", "path": "x"})
    return data.read("d", load(spec).spec.datasets["d"], {})


def ids(scenes):
    return [frame.id for frame in scenes.frames]


def photo(path, size=(200, 100), orientation=None):
    """`size` is as stored. The stored picture has a white patch in its top left corner."""
    image, exif, buffer = Image.new("RGB", size), Image.Exif(), io.BytesIO()
    image.paste("white", (0, 0, 16, 16))
    if orientation:
        exif[ExifTags.Base.Orientation] = orientation
    image.save(buffer, Image.registered_extensions()[path[path.rindex(".") :].lower()], exif=exif)
    write(path, buffer.getvalue())


def voc_xml(path, box=(10, 20, 50, 60), writer=None, size=(200, 100), inside=""):
    corners = "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>".format(*box)
    stated = "<size><width>{}</width><height>{}</height></size>".format(*size)
    thing = f"<object><name>cat</name><bndbox>{corners}</bndbox>{inside}</object>"
    write(path, f"<annotation>{WRITERS[writer]}{stated}{thing}</annotation>")


def coco_json(path, boxes, size=(200, 100), **more):
    """`boxes` gives each image's name and its one box, as x, y, width, height."""
    content = {
        "images": [
            {"id": i, "file_name": name, "width": size[0], "height": size[1]}
            for i, name in enumerate(boxes)
        ],
        "categories": [{"id": 0, "name": "cat"}],
        "annotations": [
            {"image_id": i, "category_id": 0, "bbox": list(box)}
            for i, box in enumerate(boxes.values())
        ],
    }
    return str(write(path, content | more))


def yolo_pair(images, name, line="0 0.5 0.5 0.5 0.5"):
    photo(f"{images}/{name}.jpg")
    write(f"{'labels'.join(images.rsplit('images', 1))}/{name}.txt", line + "\n")

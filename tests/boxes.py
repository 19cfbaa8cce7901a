"""Small detection datasets, written in each format from one list of objects."""

from support import png, write

XML = """<object><name>{}</name><difficult>{}</difficult>
<bndbox><xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax></bndbox></object>"""
SIZE = (400, 300)


def voc_dataset(images, truth, pictures=False, root="voc"):
    """Boxes are as VOC writes them: 1-based and inclusive."""
    for number, image in enumerate(images):
        own = [o for o in truth if o["image"] == image]
        objects = "".join(
            XML.format(o["class"], int(o.get("difficult", 0)), *o["box"]) for o in own
        )
        size = "<size><width>{}</width><height>{}</height></size>".format(*SIZE)
        write(f"{root}/Annotations/{image}.xml", f"<annotation>{size}{objects}</annotation>")
        if pictures:
            write(f"{root}/JPEGImages/{image}.png", png((number, 99, 99), SIZE, seed=number))
    write(f"{root}/ImageSets/Main/val.txt", "".join(f"{image}\n" for image in images))
    return {"type": "voc", "path": root}


def voc_results(detections, classes, root="results"):
    for name in classes:
        own = [d for d in detections if d["class"] == name]
        lines = [" ".join(map(str, [d["image"], d["score"], *d["box"]])) + "\n" for d in own]
        write(f"{root}/comp4_det_val_{name}.txt", "".join(lines))
    return {"type": "detections", "path": root}


def as_coco(entry, classes):
    x1, y1, x2, y2 = entry["box"]
    category = classes.index(entry["class"]) + 1
    return {"image_id": entry["image"], "category_id": category, "bbox": [x1, y1, x2 - x1, y2 - y1]}


def coco_dataset(images, truth, classes):
    annotations = [
        as_coco(o, classes) | {"id": o.get("id", i + 1), "iscrowd": int(o.get("crowd", 0))}
        for i, o in enumerate(truth)
    ]
    content = {
        "images": [
            {"id": i, "file_name": f"{i}.jpg", "width": SIZE[0], "height": SIZE[1]} for i in images
        ],
        "categories": [{"id": i + 1, "name": name} for i, name in enumerate(classes)],
        "annotations": [a | {"area": a["bbox"][2] * a["bbox"][3]} for a in annotations],
    }
    return {"type": "coco", "path": str(write("truth.json", content))}


def coco_results(detections, classes):
    results = [as_coco(d, classes) | {"score": d["score"]} for d in detections]
    return {"type": "detections", "path": str(write("results.json", results))}


def box_spec(dataset, evaluation=None, **models):
    return {"datasets": {"d": dataset}, "models": models, "evaluations": {"d": evaluation or {}}}


def thing(image, name, *box, **more):
    return {"image": image, "class": name, "box": list(box), **more}


def slice_folder(unpacked):
    return unpacked("voc-slice") / "voc-slice"

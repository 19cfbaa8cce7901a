"""`voc`: a folder with Annotations/, and usually ImageSets/Main/ and JPEGImages/."""

import hashlib
import math
import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

from evalreport import files, text_files
from evalreport.data.classification import Source
from evalreport.data.detection import Annotation, DetectionData, Frame, assemble, locate_images
from evalreport.data.download import Archive
from evalreport.data.images import picture_files
from evalreport.data.labels import canonical
from evalreport.errors import InputError, Problem, display, listing, quote, suggest
from evalreport.spec.dataset_settings import VocSettings
from evalreport.spec.fields import known_encoding

OFFICIAL = Archive(
    "https://thor.robots.ox.ac.uk/pascal/VOC/voc2012/VOCtrainval_11-May-2012.tar",
    "6cd6e144f989b92b3379bac3b3de84fd",
    "md5",
)
_CORNERS = ("xmin", "ymin", "xmax", "ymax")
_FLAGS = {"": False, "0": False, "false": False, "unspecified": False, "1": True, "true": True}
_MEND = "Correct the file, or export the annotations again."


def archive_needed(settings: VocSettings) -> Archive | None:
    if not settings.download or roots(settings.path):
        return None
    return OFFICIAL.or_mirror(settings.download)


def read(settings: VocSettings) -> DetectionData:
    root = _root(settings.path)
    with files.reading(root):
        present = sorted(
            path.stem
            for path in (root / "Annotations").glob("*.xml")
            if not picture_files.is_hidden(path.name)
        )
        split, ids = _listed(root, settings.split, present)
        images = root / "JPEGImages"
        paths = locate_images(images, ids) if images.is_dir() else [images / i for i in ids]
        frames, annotations, digest = [], [], hashlib.sha256()
        for index, (image_id, image) in enumerate(zip(ids, paths, strict=True)):
            file = root / "Annotations" / f"{image_id}.xml"
            content = file.read_bytes()
            digest.update(content)
            tree = _parse(content, file)
            frames.append(Frame(image_id, image, _size(tree)))
            # Only an object's own children: its <part> elements have names and boxes too.
            annotations += [_object(index, element, file) for element in tree.findall("object")]
    if settings.difficult == "count":
        annotations = [a._replace(difficult=False) for a in annotations]
    names = sorted(dict.fromkeys(a.name for a in annotations), key=canonical)
    source = Source(f"{root.resolve().name}/Annotations", digest.hexdigest())
    scenes = assemble(settings, frames, annotations, names or settings.classes or [], source)
    outside = [Frame(image_id, None, None) for image_id in sorted(set(present) - set(ids))]
    return replace(scenes, split=split, unused=scenes.unused + outside)


def roots(path: Path) -> list[Path]:
    patterns = ("Annotations", "VOC*/Annotations", "VOCdevkit/*/Annotations")
    return [found.parent for pattern in patterns for found in sorted(path.glob(pattern))]


def _root(path: Path) -> Path:
    found = roots(path)
    if len(found) == 1 or path in found:
        return found[0]
    if found:
        cause = f"{display(path)} holds several datasets: {listing(r.name for r in found)}."
        raise InputError(Problem(cause, "Name one of their folders.", key=("path",)))
    cause = f"{display(path)} holds no Annotations folder."
    remedy = "Name the folder that a VOC archive was unpacked in, or add 'download: true'."
    raise InputError(Problem(cause, remedy, key=("path",)))


def _listed(root: Path, split: str | None, present: list[str]) -> tuple[str | None, list[str]]:
    lists = {path.stem: path for path in sorted((root / "ImageSets" / "Main").glob("*.txt"))}
    whole = [name for name in lists if "_" not in name] or list(lists)
    if split is None and not lists:
        return None, present
    split = split or _usual_split(list(lists), whole)
    if split not in lists:
        cause = f"{display(root / 'ImageSets' / 'Main')} has no list {quote(split)}."
        raise InputError(Problem(cause, suggest(split, whole, "splits"), key=("split",)))
    known, ids = set(present), []
    lines = text_files.read(lists[split]).splitlines()
    for number, line in enumerate(map(str.strip, lines), 1):
        if line:
            # A class's list has a second column, and some tools write the file's name.
            forms = (line, picture_files.stem(line), line.rsplit(maxsplit=1)[0])
            found = next((form for form in forms if form in known), None)
            if found is None:
                cause = f"the image {quote(line)} has no file in Annotations."
                place = f"{display(lists[split])}, line {number}"
                raise InputError(Problem(cause, "Add the file, or remove the line.", place))
            ids.append(found)
    return split, list(dict.fromkeys(ids))


def _usual_split(lists: list[str], whole: list[str]) -> str:
    """`whole` are the lists that cover a split, rather than one class of it."""
    for name in ("val", "test"):
        if name in lists:
            return name
    return whole[0] if len(whole) == 1 else "val"


def _parse(content: bytes, file: Path) -> ElementTree.Element:
    # An editor saves in its own encoding and leaves a declaration of UTF-8 or UTF-16 as it was.
    declared = re.match(rb"""<\?xml[^>]*encoding=["'](?!(?i:utf))([\w-]+)""", content)
    try:
        encoding = known_encoding(declared[1].decode()) if declared else None
        tree = ElementTree.fromstring(text_files.read(file, encoding).lstrip())
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise InputError(
            Problem(f"this is not valid XML: {error}.", _MEND, display(file))
        ) from None
    if tree.tag != "annotation":
        cause = f"this is not a VOC annotation: it starts with <{tree.tag}>."
        raise InputError(Problem(cause, _MEND, display(file)))
    return tree


def _number(text: str | None) -> float:
    try:
        return float(text or "")
    except ValueError:
        return math.nan


def _size(tree: ElementTree.Element) -> tuple[float, float] | None:
    width, height = (_number(tree.findtext(f"size/{side}")) for side in ("width", "height"))
    return (width, height) if width > 0 and height > 0 else None


def _object(image: int, element: ElementTree.Element, file: Path) -> Annotation:
    def fault(cause: str) -> InputError:
        return InputError(Problem(cause, _MEND, display(file)))

    name, box = element.findtext("name", "").strip(), element.find("bndbox")
    if not name or box is None:
        raise fault(f"an object has no {'<bndbox>' if name else '<name>'}.")
    x1, y1, x2, y2 = corners = [_number(box.findtext(corner)) for corner in _CORNERS]
    for corner, value in zip(_CORNERS, corners, strict=True):
        if not math.isfinite(value):
            raise fault(
                f"<{corner}> of a {quote(name)} is {quote(box.findtext(corner, ''))}, not a number."
            )
    difficult = element.findtext("difficult", "").strip().lower()
    if difficult not in _FLAGS:
        raise fault(f"<difficult> of a {quote(name)} is {quote(difficult)}, not 0 or 1.")
    # VOC counts pixels from 1 and includes both ends.
    return Annotation(image, name, (x1 - 1, y1 - 1, x2, y2), _FLAGS[difficult])

"""The keys of a detector whose boxes are already in files."""

from typing import Literal

from evalreport.spec.fields import SpecPath, TableFile
from evalreport.spec.models.shared import ClassNames, DetectorSettings


class DetectionsSettings(TableFile, DetectorSettings):
    """Boxes that a detector has already given."""

    type: Literal["detections"]
    path: SpecPath
    """A folder of VOC or YOLO result files, COCO results JSON, or a table."""
    format: Literal["voc", "coco", "yolo", "table"] | None = None
    """By default a folder is voc, a .json file coco, and any other file a table."""
    output_classes: ClassNames = {}
    """The name of each class number in the files, if the dataset does not number them alike."""

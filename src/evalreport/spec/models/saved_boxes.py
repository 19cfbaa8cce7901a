"""The keys of a detector whose boxes are already in files."""

from typing import Literal

from pydantic import PositiveInt

from evalreport.spec.fields import SpecPath, TableFile
from evalreport.spec.models.shared import ClassNames, DetectorSettings

BoxFormat = Literal["xyxy", "xywh", "cxcywh", "yxyx"]
BoxUnits = Literal["pixels", "fractions"]
ScorePosition = Literal["last", "second"]
ImagesBy = Literal["name", "id"]


class DetectionsSettings(TableFile, DetectorSettings):
    """Boxes that a detector has already given."""

    type: Literal["detections"]
    path: SpecPath
    """A folder of VOC or YOLO result files, COCO results JSON, or a table."""
    format: Literal["voc", "coco", "yolo", "table"] | None = None
    """By default a folder is voc, a .json file coco, and any other file a table."""
    output_classes: ClassNames = {}
    """The name of each class number in the files, if the dataset does not number them alike."""
    box_format: BoxFormat | None = None
    """What a box's four numbers are. By default xywh for coco, cxcywh for yolo, otherwise xyxy."""
    box_units: BoxUnits | None = None
    """By default fractions of the image's size for yolo, and otherwise pixels."""
    images_by: ImagesBy | None = None
    """Whether the files give an image's file name or its COCO id, where a number could be both."""
    score_position: ScorePosition | None = None
    """For yolo: where the score stands in a line. By default it is last."""
    kpt_shape: tuple[PositiveInt, PositiveInt] | None = None
    """For a yolo pose model: its keypoints, and the numbers for each. By default the dataset's."""

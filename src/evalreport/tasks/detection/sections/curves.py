"""The PR curve, and how far each detector's reaches."""

from evalreport.document.blocks import Block, Caption, Figure, Heading, Paragraph, Part, Section
from evalreport.document.parts import curves, estimates
from evalreport.document.parts.layout import beside, those
from evalreport.document.tables import Row, Table, column, number, number_column, row_head
from evalreport.document.text import Number, Text, sentences
from evalreport.tasks.detection.results import DetectionModel
from evalreport.tasks.detection.sections import DetectionView


def section(e: DetectionView) -> list[Block]:
    model = next((model for model in e.best_first if model.drawing.pr), None)
    if model is None:
        return []
    reach = "all" if model.pooled.metrics["max_recall"].value == 1 else "short"
    words = [
        Paragraph(e.say(f"boxes.reach.{reach}", model=model)),
        Caption(sentences(e.say("boxes.caption"), curves.marks(e, "pr"))),
    ]
    blocks = those(
        Heading(e.say("curves.heading.no_true_negatives"), e.say("curves.topic")),
        None if e.again else Paragraph(e.say("curves.why.no_true_negatives")),
        Figure([beside([curves.chart_in_use(e, "pr", 72)], words)]),
        _table(e, [other for other in e.models if other.drawing.pr]),
        Paragraph(e.say("boxes.cut"), "footnote"),
    )
    return [Part("box_curves", [Section(blocks)], e)]


def _table(e: DetectionView, models: list[DetectionModel]) -> Table:
    head = [
        column(e.say("document.model")),
        number_column(e.say("boxes.column.cut")),
        number_column(e.say("boxes.column.reach")),
        number_column(estimates.measure_name(e, "average_precision")),
    ]
    rows = []
    for model in models:
        cells = [
            row_head(curves.key(e, model)),
            number(_cut(e, model)),
            number(estimates.ranged(model.pooled.metrics["max_recall"])),
            number(estimates.ranged(model.metrics["average_precision"])),
        ]
        rows.append(Row(cells))
    return Table([Row(head)], [rows], whole=len(models) <= 4)


def _cut(e: DetectionView, model: DetectionModel) -> Text:
    """A model that was run here has a known cut. Saved boxes show only their lowest score."""
    cut = model.details.get("min_score")
    if isinstance(cut, int | float):
        return Number(cut, "exact")
    return e.say("boxes.lowest", score=model.lowest_score)

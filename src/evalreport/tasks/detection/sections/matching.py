"""What counts as found, missed and falsely flagged."""

from evalreport.document.blocks import Block, Caption, Figure, Heading, Paragraph, Section
from evalreport.document.drawings import OverlapSketch
from evalreport.document.parts.layout import thirds
from evalreport.document.text import sentences
from evalreport.tasks.detection.sections import DetectionView

_DEPARTURES = ("selected_images", "difficult_counted", "other_overlap", "trial")


def section(e: DetectionView) -> list[Block]:
    departures = [e.say(f"matching.departure.{code}") for code in _DEPARTURES if code in e.noted]
    rule = sentences(
        e.say("matching.rule"),
        e.say("matching.set_aside") if e.dataset.set_aside else None,
        e.say(f"matching.protocol.{e.result.protocol}", departures=departures),
    )
    blocks = [Heading(e.say("matching.heading"), e.say("matching.topic")), Paragraph(rule)]
    return [Section(blocks if e.again else [*blocks, _sketches(e)])]


def _sketches(e: DetectionView) -> Figure:
    # A box that is shifted by s widths overlaps the object by (1 - s) / (1 + s).
    just_enough = (1 - e.result.iou) / (1 + e.result.iou)
    shifts = {"tp": just_enough / 3, "fp": (1 + 2 * just_enough) / 3, "fn": None}
    stacks = []
    for outcome, shift in shifts.items():
        text = e.say(f"matching.sketch.{outcome}")
        stacks.append([OverlapSketch(text, shift, outcome == "tp"), Paragraph(text, "question")])
    return Figure([thirds(stacks), Caption(e.say("matching.caption"))])

"""The appendix, for the reader who is looking for a reason to distrust the report."""

from collections.abc import Sequence

from evalreport.document.blocks import Block, Chapter, Group, Part
from evalreport.document.parts import commentary
from evalreport.document.parts.layout import those
from evalreport.document.presentation import Presentation
from evalreport.document.sections.appendix import figures, inputs, methods
from evalreport.document.text import say
from evalreport.document.view import ReportView


def chapter(report: ReportView, presented: Sequence[Presentation]) -> list[Block]:
    parts = those(
        commentary.on("appendix", report),
        Part("appendix/tables", figures.tables(report, presented)),
        Part("appendix/calibration", figures.calibration(report, presented)),
        Part("appendix/inputs", inputs.data_and_models(report, presented)),
        Part("appendix/methods", [methods.methods(report, presented)]),
        Part("appendix/provenance", [inputs.provenance(report)]),
        Part("appendix/glossary", [methods.glossary(presented)]),
    )
    return [Chapter(say("appendix.title")), Group(parts, "appendix")]

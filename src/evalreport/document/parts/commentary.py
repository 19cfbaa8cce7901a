"""The author's notes."""

from evalreport.document.blocks import Commentary, Remark
from evalreport.document.text import say
from evalreport.document.view import ReportView
from evalreport.spec.look_settings import Section


def of(*notes: str | None) -> Commentary | None:
    return _boxed([Remark(note) for note in notes if note])


def on(name: Section, report: ReportView) -> Commentary | None:
    """For a section that is printed once, however many evaluations there are."""
    remarks = [Remark(report.commentary[name])] if name in report.commentary else []
    for e in report.evaluations:
        if name in e.commentary:
            remarks.append(Remark(e.commentary[name], e.name if report.several else None))
    return _boxed(remarks)


def _boxed(remarks: list[Remark]) -> Commentary | None:
    return Commentary(say("document.comment"), remarks) if remarks else None

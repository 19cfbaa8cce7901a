"""A task needs one folder, one line in the registry, and its wording. Here is the least one."""

import subprocess
import sys
from types import SimpleNamespace

import pptx
import pytest
from support import build, html_text, scored, write

from evalreport.analysis import rows
from evalreport.analysis.advice import ONE_CLASS, advise
from evalreport.analysis.conversion import as_metrics
from evalreport.data.classification import ClassificationData
from evalreport.document.blocks import Heading, Section
from evalreport.document.presentation import Appendix, PageOne, Presentation
from evalreport.results.evaluation import Evaluation
from evalreport.results.model import ModelResult
from evalreport.results.verdict import Conclusion
from evalreport.tasks import registry


class MeanModel(ModelResult):
    mean_score: float


class Means:
    description = "only has its scores averaged"
    keys = measures = ()

    def accepts(self, truth):
        return True

    def problems(self, spec, job, truth):
        return ()

    def misfits(self, spec, job):
        return ()

    def evaluate(self, spec, job, test, tuning):
        _, sample = rows.usable(test.truth, test.predictions)
        models = {
            name: MeanModel(
                **rows.about_model(spec, name, scores),
                counts=None,
                metrics=as_metrics({}),
                mean_score=scores.values.mean(),
            )
            for name, scores in test.predictions.items()
        }
        return Evaluation(
            task="means",
            dataset=rows.describe(spec, job.dataset, test.truth, test.predictions, sample),
            advice=advise(ONE_CLASS, "auto"),
            conclusion=Conclusion(status="no_verdict", model=None, reason="one_model"),
            notes=[],
            comparisons=[],
            models=models,
        )

    def present(self, e, spec, job, test):
        finding, rows = e.say("summary.headline.area", model=e.focus), e.say("slices.rows")
        return Presentation(
            e,
            PageOne(rows, None, finding, finding, measures=[]),
            {"threshold": lambda: [Section([Heading(finding)])]},
            Appendix(measures=[], rows=rows, methods=[]),
        )


def test_a_task_that_is_only_in_the_registry_reaches_every_format(monkeypatch):
    monkeypatch.setitem(sys.modules, "means", SimpleNamespace(TASK=Means()))
    monkeypatch.setattr(registry, "TASKS", {"means": ClassificationData})
    wording = 'summary: {headline: {area: "The mean is {{ model.mean_score | measure }}"}}'
    write("own/wording/en/tasks/means.yaml", wording)
    report = build(scored([0, 1], s=[0.2, 0.6]) | {"templates": "own"}, "html,md,pptx,xlsx")
    assert report.results["evaluations"]["d"]["models"]["s"]["mean_score"] == pytest.approx(0.4)
    title = pptx.Presentation(report.paths["pptx"]).slides[1].shapes.title.text
    for text in (html_text(report), report.paths["md"].read_text(), report.conclusion, title):
        assert "The mean is 0.40" in text


def test_a_build_imports_no_task_reader_or_model_that_it_does_not_use():
    write("spec.yaml", scored([0, 1], s=[0.2, 0.6]))
    script = (
        "import evalreport, sys; evalreport.build('spec.yaml', formats='md'); print(*sys.modules)"
    )
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert [name for name in registry.TASKS if name in imported] == ["evalreport.tasks.binary"]
    unused = (
        "evalreport.models.adapters",
        "evalreport.data.boxes.",
        "evalreport.data.images.cifar",
    )
    assert [name for name in imported if name.startswith(unused)] == []

"""The manual's guides: every spec in them builds, and page one says what they quote."""

import re
import runpy
import shutil
from pathlib import Path

import pytest
import yaml
from support import ROOT, build, cli, png, save_colour_model, write

from evalreport.spec.settings import Spec

GUIDES = """
    getting-started baseline business-case gains fairness clinical-validation sites units
    decision-curve inspection gallery detection-acceptance false-alarms-per-image
    regression multilabel
""".split()
SPEC_OR_QUOTE = re.compile(r"^```yaml\n(.*?)^```|((?:^> [^\n]*\n)+)", re.DOTALL | re.MULTILINE)


def amended(spec, example):
    """An example may be a whole spec, some of its top-level keys, or keys of its evaluation."""
    if {"datasets", "models"} <= example.keys():
        return example
    if example.keys() <= Spec.model_fields.keys():
        return spec | example
    ((name, evaluation),) = spec["evaluations"].items()
    return spec | {"evaluations": {name: evaluation | example}}


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("name", GUIDES)
def test_a_guides_specs_build_and_say_what_it_quotes(name):
    page = (ROOT / "docs" / f"{name}.md").read_text()
    shutil.copytree(ROOT / "samples", ".", dirs_exist_ok=True)
    if "make_tiles.py" in page:
        runpy.run_path("make_tiles.py")
    spec = {}
    for example, quote in SPEC_OR_QUOTE.findall(page):
        if example:
            spec = amended(spec, yaml.safe_load(example))
            summary = build(spec, "md").paths["md"].read_text()
        else:
            assert " ".join(quote.replace("> ", " ").split()) in summary.replace("\\", "")
    assert spec


def first_example(name, language):
    page = (ROOT / "docs" / f"{name}.md").read_text()
    return re.search(rf"```{language}\n(.*?)```", page, re.DOTALL)[1]


def test_the_office_guides_command_writes_every_format():
    for folder in ("reports", "samples"):
        shutil.copytree(ROOT / folder, folder)
    assert cli(*first_example("office", "sh").split()[1:]).exit_code == 0
    out = Path("build/quickstart")
    assert {path.suffix for path in out.glob("report.*")} == {".pdf", ".docx", ".pptx", ".xlsx"}
    assert {path.name for path in out.glob("figures/01-*")} == {"01-summary.svg", "01-summary.png"}


def test_the_timing_guides_spec_builds():
    pytest.importorskip("onnxruntime")
    save_colour_model("full.onnx", 4)
    save_colour_model("int8.onnx", 3)
    for name, colour in {"good": (60, 200, 60), "defect": (200, 60, 60)}.items():
        for i in range(200):
            write(f"parts/{name}/{i}.png", png(colour, (8, 8), seed=i))
    report = build(write("spec.yaml", first_example("timing", "yaml")))
    # Only what holds on a machine of any speed is checked.
    (evaluation,) = report.results["evaluations"].values()
    smaller = evaluation["models"]["int8"]
    assert [margin["status"] for margin in smaller["no_worse"].values()] == ["met", "met"]
    assert smaller["targets"]["latency_ms"]["goal"] == 50
    assert smaller["latency_ms"]["against_baseline"]["speedup"] > 0


@pytest.mark.parametrize(
    "script", sorted((ROOT / "samples").glob("make_*.py")), ids=lambda p: p.stem
)
def test_the_samples_are_what_their_scripts_write(script):
    runpy.run_path(shutil.copy(script, "."))
    written = [path for path in Path().rglob("*") if path.is_file() and path.suffix != ".py"]
    assert written
    for path in written:
        if path.parts[0] != "tiles":  # Pictures are drawn on request, and not kept.
            assert path.read_bytes() == (ROOT / "samples" / path).read_bytes()

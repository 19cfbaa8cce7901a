"""Ways to build small inputs and to read what comes out. Every test runs in a scratch folder."""

import dataclasses
import io
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import polars as pl
import pypdf
import pytest
import yaml
from markupsafe import Markup
from PIL import Image
from typer.testing import CliRunner

import evalreport
from evalreport.cli.commands import app
from evalreport.document.text import Facts
from evalreport.pipeline import site_datasets, stages
from evalreport.progress import silent
from evalreport.spec.load import load

ROOT = Path(__file__).parents[1]


def cases(name):
    loaded = json.loads((ROOT / "tests" / "cases" / f"{name}.json").read_text())
    return [pytest.param(case, id=case["name"]) for case in loaded]


def case(name, kind="verdicts"):
    """Copies a folder of tests/cases here, and returns its spec."""
    shutil.copytree(ROOT / "tests" / "cases" / kind / name, ".", dirs_exist_ok=True)
    return "spec.yaml"


def ready(name, **more):
    """A spec of reports/, which then builds from any folder."""
    spec = yaml.safe_load((ROOT / "reports" / f"{name}.yaml").read_text())
    for dataset in spec["datasets"].values():
        dataset["path"] = str(ROOT / "reports" / dataset["path"])
    return spec | more


def write(name, content, encoding="utf-8"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, dict | list):
        content = (
            json.dumps(content)
            if path.suffix == ".json"
            else yaml.safe_dump(content, sort_keys=False)
        )
    path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
    return path


def table_spec(path="t.csv", models=("s",), evaluation=None, **dataset):
    """One dataset `d` with the label column `y`, and a model for each score column."""
    return {
        "datasets": {"d": {"type": "table", "path": str(path), "label": "y", **dataset}},
        "models": {name: {"type": "scores", "column": name} for name in models},
        "evaluations": {"d": evaluation or {}},
    }


def scored(y, evaluation=None, dataset=None, extra=None, **scores):
    """Write the columns to t.csv and return its spec. `extra` holds columns that are not scores."""
    pl.DataFrame({"y": y, **scores, **(extra or {})}, strict=False).write_csv("t.csv")
    return table_spec(models=scores, evaluation=evaluation, **(dataset or {}))


def binormal(rows, prevalence, *separations, seed=0):
    """Labels, and for each separation a model's probabilities."""
    random = np.random.default_rng(seed)
    y = (random.random(rows) < prevalence).astype(int)
    odds = np.log(prevalence / (1 - prevalence))
    logits = [d * (d * y + random.normal(size=rows) - d / 2) + odds for d in separations]
    return y, *(1 / (1 + np.exp(-logit)) for logit in logits)


def build(spec, formats="json", **options):
    return evalreport.build(spec, out="out", formats=formats, **{"cache": "cache", **options})


def evaluate(spec, **options):
    """The results of the spec's only evaluation."""
    (evaluation,) = build(spec, **options).results["evaluations"].values()
    return evaluation


def blocks(spec, kind):
    """Everything of one class in the spec's document, before any of it is worded."""
    plan = site_datasets.spelt_out(load(spec))
    inputs = stages.read(plan)
    predictions = stages.predict(plan, inputs, Path("cache"), silent)
    results = stages.analyse(plan, inputs, predictions)
    return list(inside(stages.compose(plan, inputs, predictions, results, True).pages, kind))


def inside(holder, kind):
    if isinstance(holder, kind):
        yield holder
    elif isinstance(holder, list | tuple):
        for item in holder:
            yield from inside(item, kind)
    elif dataclasses.is_dataclass(holder) and not isinstance(holder, Facts):
        yield from inside(list(vars(holder).values()), kind)


def values(holder):
    return {name: metric["value"] for name, metric in holder["metrics"].items()}


def refusal(spec, **options):
    with pytest.raises(evalreport.InputError) as caught:
        build(spec, **options)
    return str(caught.value)


def cli(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def imported_by(*arguments):
    """The top-level packages that a run of the command imports, in a process of its own."""
    command = [sys.executable, "-X", "importtime", "-m", "evalreport", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-2000:]
    return set(re.findall(r"^import time:.*\| +(\w+)", done.stderr, re.MULTILINE))


def html_text(report):
    body = report.paths["html"].read_text().partition("<body")[2].partition("<script>")[0]
    body = re.sub(r"<style.*?</style>", "", body)
    return Markup(
        "<body" + re.sub(r"</(td|th|strong|div|title|option)>", r" \g<0>", body)
    ).striptags()


def prose(spec):
    """Everything that the document says, as one line."""
    return html_text(build(spec, "html"))


def pdf_pages(report):
    pages = pypdf.PdfReader(report.paths["pdf"]).pages
    return [" ".join(page.extract_text().split()) for page in pages]


def png(colour, size=(32, 32), seed=0):
    noise = np.random.default_rng(seed).integers(-30, 30, (size[1], size[0], 3))
    buffer = io.BytesIO()
    Image.fromarray(np.clip(noise + colour, 0, 255).astype(np.uint8)).save(buffer, "PNG")
    return buffer.getvalue()


def colour_folders(root="pictures", train=12, test=5):
    """Red and blue squares in train/ and test/, and a spec that trains an mlp on them."""
    for split, count in (("train", train), ("test", test)):
        for name, colour in (("red", (200, 60, 60)), ("blue", (60, 60, 200))):
            for i in range(count):
                write(f"{root}/{split}/{name}/{name}{i}.png", png(colour, seed=i + count))
    return {
        "datasets": {"d": {"type": "images", "path": root, "positive": "red"}},
        "models": {"m": {"type": "mlp", "hidden": [4], "epochs": 5}},
    }


def save_colour_model(path, gain, **saving):
    """An ONNX graph whose logits are a picture's mean green and mean red, times `gain`."""
    onnx = pytest.importorskip("onnx")
    make = onnx.helper
    graph = make.make_graph(
        [
            make.make_node("ReduceMean", ["pixels"], ["means"], axes=(2, 3), keepdims=0),
            make.make_node("MatMul", ["means", "weights"], ["logits"]),
        ],
        "colours",
        [make.make_tensor_value_info("pixels", onnx.TensorProto.FLOAT, ("n", 3, 8, 8))],
        [make.make_empty_tensor_value_info("logits")],
        [onnx.numpy_helper.from_array(gain * np.float32([[0, 1], [1, 0], [0, 0]]), "weights")],
    )
    model = make.make_model(graph, opset_imports=[make.make_opsetid("", 13)], ir_version=8)
    onnx.save(model, path, **saving)


def many_classes(rows, classes, *separations, seed=0, **dataset):
    """A spec with a model a separation, the true classes, and each model's probabilities."""
    random = np.random.default_rng(seed)
    y = random.permutation(rows) % classes
    columns = {"y": [f"class {k}" for k in y], "w": 1 + np.arange(rows) % 3}
    models, scores = {}, []
    for i, separation in enumerate(separations):
        odds = np.exp(
            separation * (random.normal(size=(rows, classes)) + separation * np.eye(classes)[y])
        )
        scores.append(odds / odds.sum(axis=1, keepdims=True))
        named = {f"class {k}": f"m{i} class {k}" for k in range(classes)}
        columns |= dict(zip(named.values(), scores[-1].T, strict=True))
        models[f"m{i}"] = {"type": "scores", "columns": named}
    pl.DataFrame(columns).write_csv("t.csv")
    return table_spec(**dataset) | {"models": models}, y, scores

import json

import jsonschema
import pytest
import yaml
from support import ROOT, cli, evaluate, refusal, scored, write

from evalreport.spec.load import load

GOOD = """\
datasets:
  d: {type: table, path: t.csv, label: y}
models:
  m: {type: scores, column: s}
"""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (GOOD + "titel: x\n", ["line 5", "unknown key 'titel'", "Did you mean 'title'?"]),
        (GOOD.replace("label", "lable"), ["line 2", "'lable'", "Did you mean 'label'?"]),
        (GOOD + "models: {}\n", ["line 5", "'models' is repeated", "first on line 3"]),
        (GOOD.replace("table", "tabel"), ["line 2", "Did you mean 'table'?"]),
        (GOOD.replace("type: scores, ", ""), ["line 4", "'type' is missing"]),
        (GOOD.replace(", label: y", ""), ["line 2", "'label' is missing"]),
        (GOOD + "evaluations:\n  e: {threshold: best}\n", ["line 6", "{recall: 0.95}"]),
        (GOOD + "evaluations:\n  e: {threshold: {recal: 1}}\n", ["Did you mean 'recall'?"]),
        (GOOD + "evaluations:\n  e: {threshold: {recall: 95}}\n", ["write 5% as 0.05"]),
        (GOOD + "evaluations:\n  e: {threshold: {recall: 1, fpr: 0}}\n", ["give one rule"]),
        (GOOD + "evaluations:\n  e: {production: {prevalence: 0.5%}}\n", ["write 5% as 0.05"]),
        (GOOD + "evaluations:\n  e: {targets: {recal: {min: 1}}}\n", ["Did you mean 'recall'?"]),
        (GOOD + "evaluations:\n  e: {targets: {recall: {mim: 1}}}\n", ["Did you mean 'min'?"]),
        (GOOD + "evaluations:\n  e: {targets: {recall: 0.9}}\n", ["line 6", "{min: 0.9}"]),
        (GOOD + "metrics: [roc_au]\n", ["line 5", "Did you mean 'roc_auc'?"]),
        (GOOD + "evaluations:\n  e: {models: [n]}\n", ["line 6", "no model is named 'n'"]),
        (GOOD + "evaluations:\n  e: {prevalences: [10]}\n", ["line 6", "'10'", "less than 1"]),
        (GOOD + "evaluations:\n  e: {threshold: nan}\n", ["line 6", "'nan'"]),
        (GOOD + "brand: {acent: red}\n", ["line 5", "Did you mean 'accent'?"]),
        (GOOD + "date: 01/02/2026\n", ["line 5", "year-month-day"]),
        (GOOD.replace("  d:", "\td:"), ["line 2", "Use spaces, not tabs"]),
        (GOOD.split("models")[0], ["datasets but no models"]),
        ("", ["the spec is empty"]),
        ("a: &a [*a]\n", ["limit of 20 levels"]),
    ],
)
def test_a_mistake_gets_its_line_cause_and_remedy(text, expected):
    message = refusal(write("spec.yaml", text))
    assert [part for part in ["spec.yaml", *expected] if part not in message] == []


def test_all_mistakes_show_at_once():
    text = GOOD.replace("label", "lable") + "titel: x\nevaluations:\n  e: {dataset: x}\n"
    assert refusal(write("spec.yaml", text)).count("spec.yaml, line") == 3


@pytest.mark.parametrize("label", ["no", "010", "2008_000123", "10:20", "1e-3"])
def test_scalars_stay_text_until_the_schema_types_them(label):
    write("t.csv", f"y,s\n{label},0.9\nother,0.1\n")
    text = GOOD.replace("label: y", f"label: y, positive: {label}")
    assert evaluate(write("spec.yaml", text))["dataset"]["positive"] == label


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_spec_saved_on_windows(encoding):
    path = write("spec.yaml", (GOOD + "title: Café\n").replace("\n", "\r\n"), encoding)
    assert load(path).spec.title == "Café"


def test_paths_start_from_the_spec_but_from_the_working_directory_in_set(tmp_path):
    path = write("specs/spec.yaml", GOOD)
    assert load(path).spec.datasets["d"].path.resolve() == tmp_path / "specs" / "t.csv"
    assert load(path, ["datasets.d.path=u.csv"]).spec.datasets["d"].path == tmp_path / "u.csv"


def test_set_replaces_adds_and_removes():
    path = write("spec.yaml", GOOD.replace("  m:", "  v1.2:") + "client: A\n")
    changes = ["title=Week 5: #2", "client=", "models.v1.2.threshold=0.3", "metrics=[tpr, f1]"]
    spec = load(path, changes).spec
    assert (spec.title, spec.client, spec.metrics) == ("Week 5: #2", None, ["recall", "f1"])
    assert spec.models["v1.2"].threshold == 0.3


def test_a_mistake_in_set_is_blamed_on_it():
    result = cli("validate", write("spec.yaml", GOOD), "--set", "models.m.colum=s")
    assert result.exit_code == 2
    assert "--set models.m.colum=s" in result.stderr


def test_validate_checks_files_and_columns():
    spec = scored([0, 1], s=[0.1, 0.9])
    assert cli("validate", write("spec.yaml", spec)).exit_code == 0
    spec["models"]["s"]["column"] = "t"
    assert "no column 't'" in cli("validate", write("spec.yaml", spec)).stderr


@pytest.mark.parametrize("path", sorted((ROOT / "reports").glob("*.yaml")), ids=lambda p: p.stem)
def test_the_ready_specs_load_and_fit_the_schema(path):
    schema = json.loads(cli("schema").stdout)
    jsonschema.validate(yaml.safe_load(path.read_text()), schema)
    assert load(path).spec.title
    assert not jsonschema.Draft202012Validator(schema).is_valid({"titel": "x"})

import builtins
from pathlib import Path

import pytest
from support import ROOT, cli, imported_by, scored, write

from evalreport.writers import pango

QUICKSTART = ROOT / "reports" / "quickstart.yaml"


def test_a_build_prints_its_conclusion_and_paths():
    result = cli("build", QUICKSTART, "--format", "json")
    assert result.exit_code == 0
    assert "candidate" in result.stdout
    assert result.stdout.endswith("Wrote build/quickstart/results.json\n")
    assert [path.name for path in Path("build/quickstart").glob("[!.]*")] == ["results.json"]


def test_bad_input_exits_2_and_leaves_the_previous_output():
    spec = write("spec.yaml", scored([0, 1], s=[0.1, 0.9]))
    cli("build", spec, "--format", "html", "--out", "o")
    before = {path: path.read_bytes() for path in Path("o").iterdir()}
    write("t.csv", "y,s\n0,low\n")
    result = cli("build", spec, "--format", "html", "--out", "o")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("error: t.csv, line 2")
    assert {path: path.read_bytes() for path in Path("o").iterdir()} == before


@pytest.mark.parametrize(
    ("arguments", "code", "expected"),
    [
        (["nothing.yaml"], 2, "nothing.yaml does not exist"),
        ([QUICKSTART, "--format", "pfd"], 2, "Did you mean 'pdf'?"),
        ([QUICKSTART, "--set", "title"], 2, "not KEY=VALUE"),
        ([QUICKSTART, "--format", "json", "--out", "file/o"], 1, "Cannot write"),
    ],
)
def test_mistakes_on_the_command_line(arguments, code, expected):
    write("file", "")
    result = cli("build", *arguments)
    assert result.exit_code == code
    assert expected in result.stderr


@pytest.mark.parametrize("arguments", [["--help"], ["build", QUICKSTART, "--format", "json"]])
def test_help_and_a_json_build_import_nothing_heavy(arguments):
    imported = imported_by(*arguments)
    assert "typer" in imported
    assert not imported & {"matplotlib", "weasyprint", "torch"}


@pytest.mark.parametrize(
    ("system", "release", "line"),
    [
        ("Linux", {"ID": "ubuntu", "ID_LIKE": "debian"}, "apt-get install libpango-1.0-0"),
        ("Linux", {"ID": "rocky", "ID_LIKE": "rhel fedora"}, "dnf install pango"),
        ("Darwin", {"ID": ""}, "brew install pango && export DYLD_FALLBACK_LIBRARY_PATH="),
    ],
)
def test_a_missing_pango_gives_this_systems_install_line(monkeypatch, system, release, line):
    real = builtins.__import__

    def without_pango(name, *args, **options):
        if name == "weasyprint":
            raise OSError("cannot load library 'libpango-1.0-0'")
        return real(name, *args, **options)

    monkeypatch.setattr(builtins, "__import__", without_pango)
    monkeypatch.setattr(pango.platform, "system", lambda: system)
    monkeypatch.setattr(pango.platform, "freedesktop_os_release", lambda: release)
    result = cli("build", QUICKSTART)
    assert result.exit_code == 1
    assert line in result.stderr

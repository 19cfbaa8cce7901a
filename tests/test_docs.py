"""The manual and the architecture that it describes, checked against the code."""

import datetime
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from support import ROOT, cli, evaluate, write

LAYERS = [
    "spec",
    "datasets",
    "models",
    "metrics",
    "results",
    "analysis",
    "render",
    "stages",
    "build",
    "cli",
]


def test_every_key_of_the_spec_is_in_the_manual():
    schema = json.loads(cli("schema").stdout)
    keys = {
        key for part in [schema, *schema["$defs"].values()] for key in part.get("properties", ())
    }
    manual = "".join(path.read_text() for path in (ROOT / "docs").glob("*.md"))
    assert keys - set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", manual)))) == set()


def test_the_readmes_spec_builds():
    shutil.copy(ROOT / "samples" / "welds.csv", ".")
    (spec,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    assert evaluate(write("spec.yaml", spec))["conclusion"]["model"] == "candidate"


def test_imports_run_one_way():
    package, backwards = ROOT / "src" / "evalreport", []
    for path in package.rglob("*.py"):
        own = path.relative_to(package).parts[0].removesuffix(".py")
        lines = " ".join(re.findall(r"from evalreport(?:\.(\w+)| import (?:.*))", path.read_text()))
        later = LAYERS[LAYERS.index(own) + 1 :] if own in LAYERS else []
        backwards += [(path.name, name) for name in lines.split() if name in later]
    assert backwards == []


def test_the_scheduling_pages_spec_and_crontab_line_work():
    page = (ROOT / "docs" / "scheduling.md").read_text()
    write("weekly.yaml", re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)[0])
    today = datetime.date.today()
    week = f"{today - datetime.timedelta(7):%G-W%V}"
    write(
        f"exports/{week}/a.csv", f"finding,score,inspected\ndefect,0.9,{today}\nsound,0.1,{today}\n"
    )
    Path(".venv").symlink_to(sys.prefix)
    command = re.findall(r"cd /srv/welds && (.*)", page)[0].replace("\\%", "%")
    assert subprocess.run(command, shell=True).returncode == 0
    assert Path("history", f"{week}.json").is_file()

"""The package as a user gets it: outside the checkout, and without torch."""

import shutil
import subprocess
import sys
from pathlib import Path

from support import ROOT


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout


def test_a_wheel_and_a_git_url_each_build_a_pdf(tmp_path):
    for name in ("src", "templates"):
        shutil.copytree(ROOT / name, f"source/{name}", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, "source")
    git = ["git", "-C", "source", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run(*git, *command)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "wheels", "./source")
    run(sys.executable, "-m", "venv", "env")
    pip = ["env/bin/python", "-m", "pip"]
    sources = {
        "wheel": next(Path("wheels").iterdir()),
        "git": f"git+{(tmp_path / 'source').as_uri()}",
    }
    for name, source in sources.items():
        run(*pip, "install", "--no-compile", source)
        assert "torch" not in run(*pip, "list")
        run("env/bin/report", "build", ROOT / "reports" / "worked-cases.yaml", "--out", name)
        assert Path(name, "report.pdf").read_bytes().startswith(b"%PDF")
        run(*pip, "uninstall", "--yes", "evalreport")

"""The package as a user gets it: outside the checkout, without torch, on the system's Python."""

import hashlib
import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

from support import ROOT, write


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout


def system_python():
    """Debian 12's is 3.11.2, which lacks some of what later releases of 3.11 have."""
    fit = "import ensurepip, sys; assert sys.version_info >= (3, 11)"
    if (
        os.environ.get("CI")
        or subprocess.run(f"/usr/bin/python3 -c '{fit}'", shell=True).returncode == 0
    ):
        return "/usr/bin/python3"
    return sys.executable


def build_from_a_download():
    """Two made-up CIFAR-10 images, an airplane and an automobile, from a local server."""
    write("made/cifar-10-batches-bin/test_batch.bin", bytes(3073) + b"\1" * 3073)
    archive = Path(shutil.make_archive("served/cifar", "gztar", "made"))
    write("scores.csv", "id,score\n0,0.9\n1,0.2\n")
    handler = partial(SimpleHTTPRequestHandler, directory=archive.parent)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        mirror = {
            "url": f"http://127.0.0.1:{server.server_port}/{archive.name}",
            "sha256": hashlib.sha256(archive.read_bytes()).hexdigest(),
        }
        dataset = {"type": "cifar10", "path": "cifar", "positive": "airplane", "download": mirror}
        model = {"type": "scores", "path": "scores.csv", "column": "score"}
        spec = write("download.yaml", {"datasets": {"d": dataset}, "models": {"m": model}})
        try:
            return run("env", "no_proxy=127.0.0.1", "env/bin/report", "build", spec, "--format=md")
        finally:
            server.shutdown()


def test_a_wheel_and_a_git_url_each_build_a_pdf(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    for name in ("src", "templates"):
        shutil.copytree(ROOT / name, f"source/{name}", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, "source")
    git = ["git", "-C", "source", "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run(*git, *command)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "wheels", "./source")
    run(system_python(), "-m", "venv", "env")
    pip = ["env/bin/python", "-m", "pip"]
    sources = {
        "quickstart": next(Path("wheels").iterdir()),
        "worked-cases": f"git+{(tmp_path / 'source').as_uri()}",
    }
    for name, source in sources.items():
        run(*pip, "install", "--no-compile", source)
        assert "torch" not in run(*pip, "list")
        run("env/bin/report", "build", ROOT / "reports" / f"{name}.yaml", "--out", name)
        assert Path(name, "report.pdf").read_bytes().startswith(b"%PDF")
        if name == "quickstart":
            assert "report.md" in build_from_a_download()
        run(*pip, "uninstall", "--yes", "evalreport")

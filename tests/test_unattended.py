"""Builds with nobody watching: no environment, no room, several at once, killed, and repeated."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support import binormal, build, cli, scored, write

from evalreport import files

COMMAND = [sys.executable, "-m", "evalreport", "build", "spec.yaml"]


def spec(period="1"):
    y, s = binormal(300, 0.2, 2)
    return scored(y, {"threshold": "best_f1"}, s=s) | {"period": period, "history": "h"}


def contents(*folders):
    return {
        p: p.read_bytes()
        for folder in folders
        for p in Path(folder).iterdir()
        if "lock" not in p.name
    }


def test_under_cron_the_same_inputs_give_the_same_bytes():
    build(spec("0"))
    write("spec.yaml", spec())
    runs = [
        subprocess.Popen(
            [*COMMAND, "--out", out],
            env={"SOURCE_DATE_EPOCH": "1767225600"},
            stdin=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        )
        for out in ("a", "deeper/b")
    ]
    assert [(run.communicate()[1], run.returncode) for run in runs] == [(b"", 0)] * 2
    for name in ("report.pdf", "report.html", "results.json"):
        assert Path("a", name).read_bytes() == Path("deeper/b", name).read_bytes(), name
    assert str(Path.cwd()) not in Path("a/results.json").read_text() + Path("h/1.json").read_text()


def test_eight_builds_at_once_lose_no_run():
    write("spec.yaml", spec())
    runs = [
        subprocess.Popen([*COMMAND, "--format", "md", "--set", f"period={n}"]) for n in range(8)
    ]
    assert [run.wait() for run in runs] == [0] * 8
    assert [json.loads(Path(f"h/{n}.json").read_text())["period"] for n in range(8)] == list(
        "01234567"
    )
    last = json.loads(Path("build/spec/results.json").read_text())["period"]
    assert f"Period {last} " in Path("build/spec/report.md").read_text()


@pytest.mark.parametrize("written", range(3))
def test_a_full_disk_gives_one_line_and_leaves_everything_as_it_was(monkeypatch, written):
    build(spec("1"), "md")
    before, room = contents("out", "h"), iter(range(written))

    def fsync(descriptor):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(files.os, "fsync", fsync)
    result = cli("build", write("spec.yaml", spec("2")), "--format", "md", "--out", "out")
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert "No space left on device" in result.stderr
    assert contents("out", "h") == before


KILLED_AT = """
import os, sys
from evalreport.cli import main
steps = iter(range(int(sys.argv.pop())))
def dying(real):
    return lambda *args: os.kill(os.getpid(), 9) if next(steps, None) is None else real(*args)
os.fsync, os.replace = dying(os.fsync), dying(os.replace)
main()
"""


@pytest.mark.parametrize("step", range(6))
def test_a_kill_at_each_step_of_writing_leaves_whole_files_and_no_run_without_a_report(step):
    build(spec("1"), "md")
    write("spec.yaml", spec("2"))
    command = [
        sys.executable,
        "-c",
        KILLED_AT,
        "build",
        "spec.yaml",
        "--format",
        "md",
        "--out",
        "out",
    ]
    assert subprocess.run([*command, str(step)]).returncode == -9
    assert json.loads(Path("out/results.json").read_text())["period"] == ("2" if step == 5 else "1")
    assert [path.name for path in Path("h").glob("[!.]*")] == ["1.json"]
    build(spec("2"), "md")
    assert sorted(path.name for path in contents("out", "h")) == [
        "1.json",
        "2.json",
        "report.md",
        "results.json",
    ]

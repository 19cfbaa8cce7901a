"""Input past a stated limit is refused before it costs anything: each is tried under a cap."""

import resource
import struct
import subprocess
import sys
import zlib

import polars as pl
import pytest
import xlsxwriter
from support import ROOT, colour_folders, png, scored, table_spec, write

from evalreport import limits

MEMORY, CPU_SECONDS = 2 * 2**30, 30


def long_spec():
    return "# padding\n" * 200_000


def deep_spec():
    return "title: " + "[" * 100_000 + "]" * 100_000


def multiplying_aliases():
    levels = (f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]" for i in range(12))
    return "\n".join(["a0: &a0 x", *levels])


def many_models():
    return table_spec(models=[f"s{i}" for i in range(limits.NAMED + 1)])


def many_rows():
    write("t.csv", "y,s\n" + "1,1\n" * (limits.ROWS + 1))
    return table_spec()


def many_rows_packed_small():
    rows = pl.repeat(True, 2 * limits.ROWS)
    pl.LazyFrame().select(y=rows, s=rows).sink_parquet("t.parquet")
    return table_spec("t.parquet")


def large_file():
    with write("t.csv", "y,s\n").open("ab") as file:
        file.truncate(limits.FILE_BYTES + 1)
    return table_spec()


def far_cell():
    with xlsxwriter.Workbook("t.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["y", "s"])
        sheet.write("XFD1048576", "x")
    return table_spec("t.xlsx")


def many_classes():
    spec = scored(range(200_000), s=[0.5] * 200_000)
    return spec | {"models": {"m": {"type": "scores"}}}


def many_slices():
    rows = range(200_000)
    return scored([i % 2 for i in rows], {"slices": ["part"]}, extra={"part": rows}, s=rows)


def vast_image():
    spec, picture = colour_folders(), png((0, 0, 0))
    header = b"IHDR" + struct.pack(">II", 60_000, 60_000) + picture[24:29]
    stated = picture[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture[33:]
    write("pictures/test/red/vast.png", stated)
    write("m.py", "def f(images): return [0.5] * len(images)")
    return spec | {"models": {"m": {"type": "python", "function": "m.py:f"}}}


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (long_spec, limits.SPEC_BYTES),
        (deep_spec, limits.SPEC_DEPTH),
        (multiplying_aliases, limits.SPEC_VALUES),
        (many_models, limits.NAMED),
        (many_rows, limits.ROWS),
        (many_rows_packed_small, limits.ROWS),
        (large_file, limits.FILE_BYTES),
        (far_cell, limits.SHEET_CELLS),
        (many_classes, limits.CLASSES),
        (many_slices, limits.SLICE_VALUES),
        (vast_image, limits.PIXELS),
    ],
)
def test_past_a_limit_the_refusal_states_it(make, limit, monkeypatch):
    # Every thread reserves memory, which would make the cap depend on the machine's cores.
    for pool in ("POLARS_MAX_THREADS", "OPENBLAS_NUM_THREADS"):
        monkeypatch.setenv(pool, "2")
    command = [sys.executable, "-m", "evalreport", "build", write("spec.yaml", make())]
    options = ["--format", "json", "--cache", "cache"]
    done = subprocess.run(command + options, capture_output=True, text=True, preexec_fn=capped)
    assert done.returncode == 2, done.stderr[-1000:]
    assert f" {limit:,}" in done.stderr
    assert len(done.stderr) < 1000


def test_the_manual_states_every_limit():
    page = (ROOT / "docs" / "limits.md").read_text()
    stated = {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}
    assert [name for name, value in stated.items() if f" {value} " not in page] == []

import os
import tarfile
from pathlib import Path

import pytest
from hypothesis import settings
from support import ROOT

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

DATA = Path(os.environ.get("EVALREPORT_TEST_DATA", ROOT.parent / "shared" / "data")).resolve()


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)


@pytest.fixture(scope="session")
def data():
    if not DATA.is_dir():
        pytest.skip(f"no real data at {DATA}; set EVALREPORT_TEST_DATA")
    return DATA


@pytest.fixture(scope="session")
def unpacked(data, tmp_path_factory):
    """unpacked("voc-slice") is a folder with that archive's content. Tests must not change it."""
    root = tmp_path_factory.mktemp("unpacked")

    def unpack(name):
        if not (root / name).exists():
            with tarfile.open(data / f"{name}.tar.xz") as tar:
                tar.extractall(root / name, filter="data")
        return root / name

    return unpack


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    # veraPDF alone may be absent: only conda-forge packages it.
    if (
        report.skipped
        and os.environ.get("CI")
        and DATA.is_dir()
        and "veraPDF" not in str(report.longrepr)
    ):
        report.outcome, report.longrepr = "failed", f"Nothing may skip in CI: {report.longrepr}"
    return report

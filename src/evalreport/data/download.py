"""Fetching a dataset's archive, checking it, and unpacking it whole or not at all."""

import hashlib
import http.client
import tarfile
import tempfile
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from evalreport.errors import InputError, Problem, SetupError, display
from evalreport.progress import Progress
from evalreport.spec.dataset_settings import Mirror

_TIMEOUT_SECONDS = 60
_CHUNK_BYTES = 256 * 1024


@dataclass(frozen=True)
class Archive:
    """Where a dataset's tar file is, and the checksum that it must have."""

    url: str
    checksum: str
    algorithm: str = "sha256"

    def or_mirror(self, download: bool | Mirror) -> "Archive":
        return Archive(download.url, download.sha256) if isinstance(download, Mirror) else self


def fetch(archive: Archive, folder: Path, progress: Progress) -> None:
    by_hand = f"Download it another way and unpack it in {display(folder)}."
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder, prefix=".download-") as scratch:
            packed, unpacked = Path(scratch, "archive"), Path(scratch, "content")
            found = _save(archive, packed, progress)
            if found != archive.checksum.lower():
                cause = f"{archive.url} has the checksum {found}, not {archive.checksum}."
                remedy = f"Nothing was kept. Try again. Or: {by_hand}"
                raise InputError(Problem(cause, remedy, key=("download",)))
            unpacked.mkdir()
            with tarfile.open(packed) as tar:
                tar.extractall(unpacked, filter="data")
            for entry in unpacked.iterdir():
                entry.rename(folder / entry.name)
    except tarfile.TarError:
        cause = f"{archive.url} is not a tar archive of plain files."
        raise InputError(Problem(cause, by_hand, key=("download",))) from None
    except (OSError, http.client.HTTPException) as error:
        raise SetupError(f"Cannot download {archive.url}: {error}.\n  {by_hand}") from None


def _save(archive: Archive, path: Path, progress: Progress) -> str:
    digest = hashlib.new(archive.algorithm, usedforsecurity=False)
    with (
        urllib.request.urlopen(archive.url, timeout=_TIMEOUT_SECONDS) as response,
        progress(f"Downloading {archive.url.rpartition('/')[2]}", response.length) as advance,
        path.open("wb") as file,
    ):
        while chunk := response.read(_CHUNK_BYTES):
            digest.update(chunk)
            file.write(chunk)
            advance(len(chunk))
        if response.length:
            raise OSError(f"the connection closed {response.length:,} bytes early")
    return digest.hexdigest()

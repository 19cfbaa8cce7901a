"""Fetching a dataset's archive, checking it, and unpacking it whole or not at all."""

import hashlib
import shutil
import tarfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from evalreport.errors import InputError, Problem, SetupError, display
from evalreport.progress import Progress
from evalreport.spec.dataset_settings import Mirror

_SCRATCH = ".download-"
"""Starts the name of everything that a download keeps in the folder while it works."""


@dataclass(frozen=True)
class Archive:
    """Where a dataset's tar file is, and the checksum that it must have."""

    url: str
    checksum: str
    algorithm: str = "sha256"

    def or_mirror(self, download: bool | Mirror) -> "Archive":
        return Archive(download.url, download.sha256) if isinstance(download, Mirror) else self

    def checksum_of(self, path: Path) -> str:
        digest = hashlib.new(self.algorithm, usedforsecurity=False)
        with path.open("rb") as file:
            return hashlib.file_digest(file, lambda: digest).hexdigest()


def fetch(archive: Archive, folder: Path, progress: Progress) -> None:
    """What arrived of a broken transfer stays in `folder`, and the next call goes on from there."""
    by_hand = f"Download it another way and unpack it in {display(folder)}."
    checksum = archive.checksum.lower()
    lock, packed, unpacked = (folder / f"{_SCRATCH}{end}" for end in ("lock", checksum, "content"))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(lock):
            try:
                _clear(folder, keep=(lock, packed))
                if (found := _complete(archive, packed, progress)) != checksum:
                    packed.unlink()
                    cause = f"{archive.url} has the checksum {found}, not {archive.checksum}."
                    remedy = f"Nothing was kept. Try again. Or: {by_hand}"
                    raise InputError(Problem(cause, remedy, key=("download",)))
                _unpack(packed, unpacked)
                # The spec may name the very folder that the archive holds, such as VOCdevkit.
                own = unpacked / folder.resolve().name
                _merge(own if list(unpacked.iterdir()) == [own] else unpacked, folder)
                packed.unlink()
            finally:
                _clear(folder, keep=(packed,))
    except tarfile.TarError:
        packed.unlink(missing_ok=True)
        cause = f"{archive.url} is not a tar archive of plain files."
        raise InputError(Problem(cause, by_hand, key=("download",))) from None
    except OSError as error:
        again = "Build again to go on from where it stopped. Or: " if packed.is_file() else ""
        raise SetupError(f"Cannot download {archive.url}: {error}.\n  {again}{by_hand}") from None


def _complete(archive: Archive, packed: Path, progress: Progress) -> str:
    """Fetch what `packed` still lacks, and give its checksum."""
    from evalreport.data import transfer

    if packed.exists() and (found := archive.checksum_of(packed)) == archive.checksum.lower():
        return found
    transfer.resume(archive.url, packed, progress)
    return archive.checksum_of(packed)


def _clear(folder: Path, keep: tuple[Path, ...]) -> None:
    for leftover in sorted(set(folder.glob(f"{_SCRATCH}*")).difference(keep)):
        with suppress(OSError):
            if leftover.is_dir():
                shutil.rmtree(leftover)
            else:
                leftover.unlink()


def _unpack(packed: Path, folder: Path) -> None:
    """Only contents are copied, so no link, device or permission comes out of an archive.

    tarfile's own filter for that is missing before Python 3.11.4, and Debian 12 has 3.11.2.
    """
    folder.mkdir()
    root = folder.resolve()
    with tarfile.open(packed) as tar:
        for member in tar:
            path = (root / member.name).resolve()
            if not path.is_relative_to(root):
                raise tarfile.ExtractError(member.name)
            if member.isdir():
                path.mkdir(parents=True, exist_ok=True)
                continue
            content = None
            with suppress(KeyError):  # A link to something that the archive does not hold.
                content = tar.extractfile(member)
            if content is None:
                raise tarfile.ExtractError(member.name)
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as file:
                shutil.copyfileobj(content, file)


def _merge(source: Path, folder: Path) -> None:
    """Move in whatever `folder` lacks, a whole folder at a time where possible."""
    for entry in source.iterdir():
        target = folder / entry.name
        if not target.exists():
            entry.rename(target)
        elif entry.is_dir():
            _merge(entry, target)

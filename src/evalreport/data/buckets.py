"""Object storage, through fsspec. What a build needs is fetched into a folder of its own.

Readers then see ordinary files, and nothing later touches the network. A picture starts as an empty
file under its name, and is fetched once a reader knows that it is to be evaluated.
"""

import os
import re
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property
from glob import has_magic
from pathlib import Path
from typing import Any

from evalreport import files, limits
from evalreport.data.images import picture_files
from evalreport.data.tables import exports
from evalreport.errors import VIEW, SetupError, display
from evalreport.progress import Progress

ANSWER_SECONDS = 20
_AT_ONCE = 10
"""As many connections as the S3 client keeps."""
_STALE_SECONDS = 7 * 24 * 3600
_ADDRESS = re.compile(f"({'|'.join(files.STORES)})://")


@dataclass(frozen=True)
class _Object:
    """One object, as its store describes it."""

    key: str
    """With the bucket."""
    size: int
    version: str

    @classmethod
    def of(cls, info: dict[str, Any]) -> "_Object":
        return cls(info["name"], info["size"], info.get("ETag") or info["etag"])


@dataclass
class View:
    """The objects that one build has asked for, laid out as <root>/<scheme>/<bucket>/<key>."""

    cache: Path
    progress: Progress
    _stores: dict[str, Any] = field(default_factory=dict)
    _listed: dict[Path, _Object] = field(default_factory=dict)
    _stand_ins: set[Path] = field(default_factory=set)
    _fetched: set[Path] = field(default_factory=set)

    @cached_property
    def root(self) -> Path:
        with _writing(self.cache):
            self.cache.mkdir(parents=True, exist_ok=True)
            for left in self.cache.glob(f"{VIEW}*"):  # by a build that was killed
                with suppress(FileNotFoundError):
                    if left.stat().st_mtime < time.time() - _STALE_SECONDS:
                        shutil.rmtree(left, ignore_errors=True)
            return Path(tempfile.mkdtemp(prefix=VIEW, dir=self.cache)).resolve()

    @property
    def is_used(self) -> bool:
        return "root" in vars(self)

    def local(self, path: Path) -> Path:
        """Where an address will be, once it is fetched. Any other path stays as it is."""
        scheme = files.scheme(path)
        return self.root.joinpath(scheme, *_inside(path.parts[1:])) if scheme else path

    def holds(self, path: Path) -> bool:
        return (
            self.is_used
            and len(path.parts) > len(self.root.parts) + 1
            and self.root in path.parents
        )

    def fetch_file(self, path: Path) -> bool:
        """Or every file that it matches. True if it is a folder instead.

        These are not kept, since a table is often large, private, and new at the next build.
        """
        if path in self._fetched:
            return False
        with self._asking(path) as (store, key):
            found = []
            with suppress(FileNotFoundError):
                found = [store.info(key)]
            if found and found[0]["type"] == "directory":
                path.mkdir(parents=True, exist_ok=True)
                return True
            if not found and has_magic(key):
                with suppress(FileNotFoundError):
                    found = store.glob(key, detail=True).values()
        matches = self._note(path, found)
        for match in matches:
            size, remedy = self._listed[match].size, "Check that it is the right file."
            limits.check(size, limits.FILE_BYTES, "this has {} bytes", remedy, display(match))
        self._fetch(display(path), matches, self._copy)
        if matches != [path]:
            self._each(f"Checking {display(path)}", exports.roots(matches), self._mark)
        return False

    def _mark(self, folder: Path) -> None:
        """Gives a stand-in to each sign of how an export went, which few patterns would match."""
        for marker in (folder / name for name in exports.MARKERS):
            # The credentials may reach only the partition that was asked for.
            with self._asking(marker) as (store, key), suppress(FileNotFoundError, PermissionError):
                if store.info(key)["type"] == "directory":
                    marker.mkdir(exist_ok=True)
                else:
                    marker.touch()

    def fetch_folder(self, folder: Path, is_read: Callable[[Path], bool], pictures: bool) -> None:
        """Fetches the files under it that are read, and gives its pictures their stand-ins."""
        with (
            self._asking(folder) as (store, key),
            self.progress(f"Listing {display(folder)}", None),
        ):
            found = []
            with suppress(FileNotFoundError):
                found = store.find(key, detail=True).values()
        paths = self._note(folder, found)
        with _writing(self.root):
            # Readers tell a layout by its folders, even by those with nothing to read.
            for parent in {path.parent for path in paths}:
                parent.mkdir(parents=True, exist_ok=True)
            for path in paths if pictures else ():
                is_new = path not in self._stand_ins and path not in self._fetched
                if is_new and path.suffix.lower() in picture_files.SUFFIXES:
                    path.touch(exist_ok=False)
                    self._stand_ins.add(path)
        self._fetch(display(folder), filter(is_read, paths), self._keep)

    def fetch_pictures(self, paths: Iterable[Path]) -> None:
        """Those that do not exist are passed over, for their reader to report."""
        own = [path for path in map(_normal, paths) if self.holds(path)]
        unlisted = sorted({path.parent for path in own if path not in self._listed})
        self._each("Listing pictures", list(filter(self.holds, unlisted)), self._list)
        self._fetch("pictures", (path for path in own if path in self._listed), self._keep)

    def _list(self, folder: Path) -> None:
        with self._asking(folder) as (store, key), suppress(FileNotFoundError):
            self._note(folder, store.ls(key, detail=True))

    def _note(self, near: Path, found: Iterable[dict[str, Any]]) -> list[Path]:
        """Without the empty objects that mark a folder, and keys that no file could be named."""
        scheme, paths = near.relative_to(self.root).parts[0], []
        for info in found:
            parts = re.split(r"[/\\]", info["name"])
            if info["type"] == "file" and parts[-1] and ".." not in parts:
                paths.append(self.root.joinpath(scheme, *parts))
                self._listed[paths[-1]] = _Object.of(info)
        return paths

    def _fetch(self, what: str, paths: Iterable[Path], place: Callable[[Path], None]) -> None:
        wanted = [path for path in dict.fromkeys(paths) if path not in self._fetched]
        with _writing(self.root):
            for parent in {path.parent for path in wanted}:
                parent.mkdir(parents=True, exist_ok=True)
            for path in self._stand_ins.intersection(wanted):
                path.unlink()
            self._each(f"Fetching {what}", wanted, place)
        self._fetched.update(wanted)

    def _copy(self, path: Path) -> None:
        """With its time, from which `mature_after` knows how old a table's labels are."""
        key = self._listed[path].key
        with self._asking(path) as (store, _):
            store.get_file(key, str(path))
            saved = store.modified(key).timestamp()
        os.utime(path, (saved, saved))

    def _keep(self, path: Path) -> None:
        """Through the cache, where each version of an object has a file of its own."""
        own = self._listed[path]
        name = files.combined([own.key, own.version])
        kept = self.cache / name[:2] / name
        if not kept.is_file() or kept.stat().st_size != own.size:
            kept.parent.mkdir(exist_ok=True)
            with self._asking(path) as (store, _):
                store.get_file(own.key, str(self.root / name))
            (self.root / name).replace(kept)
        path.hardlink_to(kept)

    def _each(self, task: str, paths: list[Path], do: Callable[[Path], None]) -> None:
        if not paths:
            return
        with self.progress(task, len(paths)) as advance, ThreadPoolExecutor(_AT_ONCE) as pool:
            # The first goes alone, so that a store that fails does so once.
            for part in [paths[:1], *(paths[i : i + 1000] for i in range(1, len(paths), 1000))]:
                for _ in pool.map(do, part):
                    advance(1)

    @contextmanager
    def _asking(self, path: Path) -> Iterator[tuple[Any, str]]:
        """The store that holds `path`, and its key there."""
        scheme, *parts = path.relative_to(self.root).parts
        key = "/".join(parts)
        try:
            if scheme not in self._stores:
                self._stores[scheme] = _reached(scheme, key)
            yield self._stores[scheme], key
        except (SetupError, MemoryError):
            raise
        except Exception as error:  # Each store's library has errors of its own.
            raise _failure(error, display(path)) from None


def _reached(scheme: str, key: str) -> Any:
    try:
        import fsspec

        # Each build looks afresh, also when one process makes several.
        store = fsspec.filesystem(scheme, skip_instance_cache=True, use_listings_cache=False)
    except ImportError:
        raise SetupError(
            f"An address that starts with {scheme}:// needs another package.\n"
            f"  In the evalreport folder, run: pip install {files.STORES[scheme]}"
        ) from None
    # The library's own retries would take minutes to give up on a store that is not there.
    with suppress(FileNotFoundError):
        store.info(key, timeout=ANSWER_SECONDS)
    return store


def _failure(error: Exception, address: str) -> SetupError:
    reason = str(error).strip().partition("\n")[0].rstrip(".") or "it does not answer"
    if isinstance(error, PermissionError) and not error.filename:
        reason += ". Check the credentials, and that they may list and read this bucket"
    return SetupError(f"Cannot fetch {address}: {reason}.")


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        failed = Path(error.filename2 or error.filename or folder)
        raise SetupError(f"Cannot keep {display(failed)} in the cache: {error.strerror}.") from None


def _inside(parts: tuple[str, ...]) -> list[str]:
    """No address leads out of the view."""
    return list(Path(os.path.normpath(Path("/", *parts))).parts[1:])


def _normal(path: Path) -> Path:
    return Path(os.path.normpath(path)) if ".." in path.parts else path


_view: ContextVar[View] = ContextVar("view")


@contextmanager
def viewing(cache: Path, progress: Progress) -> Iterator[View]:
    """The functions below work within this, and do nothing to a local path."""
    view = View(cache / "objects", progress)
    token = _view.set(view)
    try:
        yield view
    finally:
        _view.reset(token)
        if view.is_used:
            shutil.rmtree(view.root, ignore_errors=True)


def named(folder: Path, name: str) -> Path:
    """For a table's cell, which holds a path from `folder` or a whole address."""
    view = _view.get(None)
    return view.local(Path(name)) if view and _ADDRESS.match(name) else folder / name


def list_pictures(folder: Path) -> None:
    if (view := _view.get(None)) and view.holds(folder):
        view.fetch_folder(folder, lambda _: False, pictures=True)


def fetch_pictures(paths: Iterable[Path]) -> None:
    if (view := _view.get(None)) and view.is_used:
        view.fetch_pictures(paths)

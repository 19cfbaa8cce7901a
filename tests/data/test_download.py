"""Downloads from a local server that fails in the ways that real ones do."""

import hashlib
import io
import random
import socket
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import tenacity
from support import write

from evalreport import InputError, SetupError
from evalreport.data import download, transfer
from evalreport.progress import lines, silent

PICTURE = random.Random(0).randbytes(400_000)
FILES = {"VOCdevkit/VOC2012/JPEGImages/a.jpg": PICTURE, "VOCdevkit/VOC2012/Annotations/a.xml": b"<"}


def packed(*extra):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as tar:
        for name, content in FILES.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
        for name, kind, target in extra:
            member = tarfile.TarInfo(name)
            member.type, member.linkname = kind, target
            tar.addfile(member)
    return buffer.getvalue()


class Handler(BaseHTTPRequestHandler):
    """A request takes the next fault: a status, or a "cut" or "silence" after 50,000 bytes."""

    def do_GET(self):
        server, body = self.server, self.server.body
        start = int(self.headers.get("Range", "0").strip("bytes=-")) if server.resumes else 0
        server.starts.append(start)
        fault = server.faults.pop(0) if server.faults else None
        if isinstance(fault, int):
            return self.send_error(fault)
        if start >= len(body):
            self.send_response(416)
            self.send_header("Content-Range", f"bytes */{len(body)}")
        elif start:
            self.send_response(206)
            self.send_header("Content-Range", f"bytes {start}-{len(body) - 1}/{len(body)}")
        else:
            self.send_response(200)
        self.send_header("Content-Length", len(body[start:]))
        self.end_headers()
        with suppress(ConnectionError):  # The client asks for the rest instead.
            self.wfile.write(body[start:][: 50_000 if fault else None])
            if fault == "silence":
                self.rfile.read()

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(transfer, "_WAIT", tenacity.wait_none())
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.faults, server.starts, server.resumes = packed(), [], [], True
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def archive(server):
    url = f"http://127.0.0.1:{server.server_port}/voc.tar"
    return download.Archive(url, hashlib.sha256(server.body).hexdigest())


def fetch(server, folder="d", progress=silent):
    download.fetch(archive(server), Path(folder), progress)


def held():
    return {str(p.relative_to("d")): p.read_bytes() for p in Path("d").rglob("*") if p.is_file()}


def test_a_broken_transfer_goes_on_from_where_it_stopped(server, capsys):
    server.faults = ["cut", 503, "cut", "cut"]
    fetch(server, progress=lines)
    assert held() == FILES
    first, second = filter(None, server.starts)
    assert 30_000 < first < second - 30_000
    shown = capsys.readouterr().err.splitlines()
    assert (len(set(shown)), shown[-1]) == (len(shown), "Downloading voc.tar: 100%")


def test_a_server_that_cannot_resume_is_asked_for_the_whole_file(server):
    server.faults, server.resumes = ["cut", "cut"], False
    fetch(server)
    assert held() == FILES


def test_a_server_that_falls_silent_is_asked_again(server, monkeypatch):
    monkeypatch.setattr(transfer, "_TIMEOUT_SECONDS", 0.5)
    server.faults = ["silence"]
    fetch(server)
    assert held() == FILES
    assert max(server.starts) > 30_000


def test_a_kept_part_of_some_other_file_is_thrown_away(server):
    write(f"d/.download-{archive(server).checksum}", b"other")
    with pytest.raises(InputError, match="Nothing was kept"):
        fetch(server)
    fetch(server)
    assert held() == FILES


def test_the_next_build_resumes_what_one_gave_up(server):
    server.faults = ["cut"] * 11  # Each try after the first asks for the size, then for the rest.
    with pytest.raises(SetupError, match=r"(?s)kept closing early.*Build again"):
        fetch(server)
    fetch(server)
    assert held() == FILES
    assert server.starts[-1] > 250_000


def test_a_missing_file_is_not_asked_for_again(server):
    server.faults = [404]
    with pytest.raises(SetupError, match="the server answered 404 Not Found"):
        fetch(server)
    assert (server.starts, held()) == ([0], {})


def test_a_refused_connection_is_said_in_a_few_words(server):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}/voc.tar"
        with pytest.raises(SetupError, match=r"voc.tar: Connection refused\.\n"):
            download.fetch(download.Archive(url, "0"), Path("d"), silent)


@pytest.mark.parametrize(("kept", "requests"), [("part", 2), ("all", 0), ("too much", 1)])
def test_what_a_killed_run_left_is_used_or_cleared(server, kept, requests):
    content = {"part": server.body[:1000], "all": server.body, "too much": server.body + b"!"}
    write(f"d/.download-{archive(server).checksum}", content[kept])
    for name in ("content/VOCdevkit/VOC2012/half.xml", "x1y2/archive", "lock", "0" * 64):
        write(f"d/.download-{name}", b"")
    fetch(server)
    assert (held(), len(server.starts)) == (FILES, requests)
    assert [path.name for path in Path("d").iterdir()] == ["VOCdevkit"]


@pytest.mark.parametrize("folder", ["d", "d/VOCdevkit"])
def test_a_devkit_that_is_there_is_added_to_and_loses_nothing(server, folder):
    own = {"VOCdevkit/VOC2007/a.xml": b"old", "VOCdevkit/VOC2012/Annotations/a.xml": b"mended"}
    for name, content in own.items():
        write(f"d/{name}", content)
    fetch(server, folder)
    assert held() == FILES | own


def test_two_builds_at_once_both_get_the_dataset(server):
    with ThreadPoolExecutor() as pool:
        list(pool.map(fetch, [server, server]))
    assert held() == FILES


@pytest.mark.parametrize(
    "member",
    [
        ("../../outside", tarfile.REGTYPE, ""),
        ("link", tarfile.SYMTYPE, "../../outside"),
        ("pipe", tarfile.FIFOTYPE, ""),
    ],
)
def test_nothing_but_plain_files_comes_out_and_only_into_the_folder(server, member):
    server.body = packed(member)
    with pytest.raises(InputError, match="not a tar archive of plain files"):
        fetch(server)
    assert list(Path().rglob("*")) == [Path("d")]


def test_a_file_that_tar_stored_as_a_link_is_copied(server):
    server.body = packed(("b.jpg", tarfile.LNKTYPE, next(iter(FILES))))
    fetch(server)
    assert held() == FILES | {"b.jpg": PICTURE}

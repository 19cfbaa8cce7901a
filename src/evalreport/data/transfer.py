"""One file over HTTP, resumed and retried. It is imported only when something is downloaded."""

import io
import ssl
from contextlib import ExitStack
from pathlib import Path

import requests
import smart_open.http
import tenacity
import urllib3

from evalreport.progress import Advance, Progress

_TIMEOUT_SECONDS = 60
_TRIES = 6
_WAIT = tenacity.wait_exponential(multiplier=0.25)
_BLOCK_BYTES = 2**14
_BROKEN = (requests.RequestException, urllib3.exceptions.HTTPError)
"""requests raises its errors until the body starts, and urllib3 from then on."""


def resume(url: str, path: Path, progress: Progress) -> None:
    """Add the rest of the file to `path`. Raises OSError, with the reason in a few words."""
    with requests.Session() as session, ExitStack() as stack:
        # The system's certificates, which include a company's own.
        session.verify = ssl.get_default_verify_paths().cafile or True
        meter = _Meter(f"Downloading {url.rpartition('/')[2]}", progress, stack)
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(_may_pass),
            stop=tenacity.stop_after_attempt(_TRIES),
            wait=_WAIT,
            reraise=True,
        )
        try:
            retrying(_try_once, session, url, path, meter)
        except _BROKEN as error:
            raise OSError(_reason(error)) from None


class _Meter:
    """Shows progress of all the tries, from the first block on, as only then is the size known."""

    def __init__(self, description: str, progress: Progress, stack: ExitStack) -> None:
        self._description, self._progress, self._stack = description, progress, stack
        self._advance: Advance | None = None
        self._done = 0

    def reach(self, done: int, total: int) -> None:
        if self._advance is None:
            task = self._progress(self._description, total if total > 0 else None)
            self._advance = self._stack.enter_context(task)
        if done > self._done:
            self._advance(done - self._done)
            self._done = done


def _try_once(session: requests.Session, url: str, path: Path, meter: _Meter) -> None:
    source = smart_open.http.SeekableBufferedInputBase(
        url, "rb", buffer_size=_BLOCK_BYTES, session=session, timeout=_TIMEOUT_SECONDS
    )
    with source, path.open("ab") as file:
        try:
            if kept := file.tell():
                file.truncate(source.seek(kept))
        except io.UnsupportedOperation:
            file.truncate(0)
            raise requests.ConnectionError("the server cannot resume the transfer") from None
        while block := source.read(_BLOCK_BYTES):
            file.write(block)
            meter.reach(source.tell(), source.content_length)


def _may_pass(error: BaseException) -> bool:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return error.response.status_code >= 500 or error.response.status_code in (408, 429)
    return isinstance(error, _BROKEN)


def _reason(error: BaseException) -> str:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code} {error.response.reason}"
    if isinstance(error, urllib3.exceptions.ProtocolError):
        return "the connection kept closing early"
    while error.__context__ and (error.__cause__ or not error.__suppress_context__):
        error = error.__context__
    return str(getattr(error, "strerror", None) or error)

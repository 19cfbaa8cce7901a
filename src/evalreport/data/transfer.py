"""One file over HTTP, resumed and retried. It is imported only when something is downloaded."""

import ssl
from contextlib import ExitStack
from pathlib import Path

import requests
import resumable
import tenacity

from evalreport.progress import Advance, Progress

_TIMEOUT_SECONDS = 60
_TRIES = 6
_WAIT = tenacity.wait_exponential(multiplier=0.25)


def resume(url: str, path: Path, progress: Progress) -> None:
    """Add the rest of the file to `path`. Raises OSError, with the reason in a few words."""
    with ExitStack() as stack:
        meter = _Meter(f"Downloading {url.rpartition('/')[2]}", progress, stack)
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception(_may_pass),
            stop=tenacity.stop_after_attempt(_TRIES),
            wait=_WAIT,
            reraise=True,
        )
        try:
            retrying(_try_once, url, path, meter)
        except requests.RequestException as error:
            raise OSError(_reason(error)) from None
        meter.reach(meter.total)


class _Meter:
    """Shows progress from the first block on, as only then is the size known."""

    def __init__(self, description: str, progress: Progress, stack: ExitStack) -> None:
        self._description, self._progress, self._stack = description, progress, stack
        self._advance: Advance | None = None
        self._done = self.total = 0

    def block(self, index: int, size: int, total: int) -> None:
        if self._advance is None:
            self.total = max(total, 0)
            task = self._progress(self._description, self.total or None)
            self._advance = self._stack.enter_context(task)
        self.reach(index * size)

    def reach(self, done: int) -> None:
        if self._advance and done > self._done:
            self._advance(done - self._done)
            self._done = done


def _try_once(url: str, path: Path, meter: _Meter) -> None:
    try:
        resumable.urlretrieve(
            url,
            path,
            meter.block,
            headers={"Accept-Encoding": "identity"},
            timeout=_TIMEOUT_SECONDS,
            # The system's certificates, which include a company's own.
            verify=ssl.get_default_verify_paths().cafile or True,
        )
    except resumable.DownloadError as error:
        if isinstance(error.args[0], requests.HTTPError):
            raise error.args[0] from None
        # The server has no such range, so what is kept is not the start of its file.
        path.unlink(missing_ok=True)
        raise requests.ConnectionError("the server cannot resume the transfer") from None


def _may_pass(error: BaseException) -> bool:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return error.response.status_code >= 500 or error.response.status_code in (408, 429)
    return isinstance(error, requests.RequestException)


def _reason(error: requests.RequestException) -> str:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code} {error.response.reason}"
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return "the connection kept closing early"
    first: BaseException = error
    while first.__context__ and not (first.__suppress_context__ and not first.__cause__):
        first = first.__context__
    return str(getattr(first, "strerror", None) or first)

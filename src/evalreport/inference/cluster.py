"""Runs models on a Dask cluster. Dask places the tasks, and repeats those of a worker that dies.

The build reads the items and saves the outputs, so workers need neither its disk nor its cache.
"""

import asyncio
import pickle
import queue
import time
import uuid
import warnings
from collections import deque
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from distributed import Client, KilledWorker, Security, rpc

from evalreport.errors import SetupError
from evalreport.inference import shipping, worker
from evalreport.inference.batches import Items
from evalreport.inference.runner import Model, Predicted
from evalreport.inference.worker import Assignment, Reply
from evalreport.progress import Progress

CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 15
NO_WORKER_SECONDS = 300
"""Once a run has begun, the cluster gets this long to replace its last worker."""
SILENT_SECONDS = 300
"""A scheduler that is still connected, but takes longer to answer, is taken to have frozen."""
MOST_DEATHS = 3
_KEPT = "What was finished is in the cache, and the next build goes on from there."
_NOTICE_SECONDS = 2
"""How long the scheduler is given to notice that a worker which did not answer has died."""
_TASK_SECONDS, _TASK_BYTES = 2, 16 * 2**20
"""A task grows to about this, so that Dask's own cost is small and a lost task is too."""
_TASKS_A_WORKER = 3
"""One to run, one that has already arrived, and one whose reply is on its way back."""


def connected(scheduler: Any) -> Any:
    """A client of a local cluster, or of the scheduler at an address."""
    if isinstance(scheduler, str):
        with ThreadPoolExecutor(1) as pool:  # A notebook's own thread already runs a loop.
            pool.submit(asyncio.run, _require_scheduler(scheduler)).result()
    # Dask's table of every difference in version gives way to one line on those that count.
    with warnings.catch_warnings(action="ignore"):
        return Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)


async def _require_scheduler(address: str) -> None:
    """A Client would wait for ever on a port that takes the call and says nothing."""
    try:
        keys = Security().get_connection_args("client")
        async with rpc(address, connection_args=keys, timeout=CONNECT_SECONDS) as peer:
            answer = await asyncio.wait_for(peer.identity(), CONNECT_SECONDS + 1)
        if answer["type"] == "Scheduler":
            return
        reason = f"that is a {answer['type'].lower()}'s address"
    except Exception as error:  # Whatever answers there instead can cause any.
        reason = str(error.__cause__ or error).strip().partition("\n")[0].rpartition(">: ")[2]
    reason = reason.rstrip(".") or "it does not answer"
    raise SetupError(f"Cannot reach a Dask scheduler at {address}: {reason}.")


@dataclass
class _Current:
    """The model that the workers hold."""

    assignment: Assignment
    files: list[Path]
    packages: list[str]
    versions: dict[str, tuple[str, str]]
    """The version that each package must have, and who has it."""
    workers: set[str] = field(default_factory=set)
    card: str = ""
    batch_size: int = 1


@dataclass
class Cluster:
    """The `Workers` of a connected Dask client."""

    client: Any
    address: str | None
    """None for the build's own workers, which share its disk and its packages."""
    progress: Progress
    _current: _Current | None = None
    _warned: set[str] = field(default_factory=set)

    def card(self, model: Model, name: str) -> str:
        return self._loaded(model, name).card

    def predicted(
        self, model: Model, name: str, items: Items, todo: list[int]
    ) -> Iterator[Predicted]:
        return self._predicted(self._loaded(model, name), items, todo)

    def release(self) -> None:
        """Frees the workers' memory and disk. If this fails, the next build does it."""
        if self.address and self._current and self.client.status == "running":
            with suppress(OSError, CancelledError):
                self._drop_models()

    def _predicted(self, current: _Current, items: Items, todo: list[int]) -> Iterator[Predicted]:
        """The batches are those of one process, so the outputs are the same too."""
        batches = items.batches(todo, current.batch_size)
        left, per_task = -(-len(todo) // current.batch_size), 1
        tasks = _Tasks(self.client)
        with self._reporting(current):
            while left or tasks.running:
                workers = max(len(current.workers), 1)
                while left and len(tasks.running) < _TASKS_A_WORKER * workers:
                    count = min(per_task, max(left // workers, 1))
                    work = partial(worker.run, current.assignment.key, list(islice(batches, count)))
                    tasks.submit(_Task(pickle.dumps(work), count))
                    left -= count
                task, reply = self._next(tasks, current)
                yield from reply.predicted
                self._pass_on(reply)
                fullness = max(reply.seconds / _TASK_SECONDS, len(task.work) / _TASK_BYTES, 0.5)
                per_task = max(int(task.batches / fullness), 1)

    def _loaded(self, model: Model, name: str) -> _Current:
        """A model that runs on one dataset after another stays loaded."""
        pickled = pickle.dumps(Model(model.load, model.files))
        if self._current and self._current.assignment.model == pickled:
            return self._current
        key, folder = f"{self.client.id}-{uuid.uuid4().hex[:8]}", self.address and str(Path.cwd())
        sent = shipping.paths(model) if self.address else []
        packages = shipping.packages(model, sent)
        own = worker.versions(packages)
        versions = {package: (version, "this build") for package, version in own.items()}
        assignment = Assignment(key, name, pickled, folder)
        current = self._current = _Current(assignment, sent, packages, versions)
        with self._reporting(current):
            self._wait_for_a_worker(FIRST_WORKER_SECONDS)
            self._drop_models()
            self._admit(current)
            tasks, load = _Tasks(self.client), pickle.dumps(partial(worker.run, key, []))
            count = max(len(current.workers), 1)
            with self.progress(f"Loading {name} on the workers", count) as advance:
                for _ in range(count):
                    tasks.submit(_Task(load, 0))
                while tasks.running:
                    _, reply = self._next(tasks, current)
                    self._pass_on(reply)
                    current.card, current.batch_size = reply.card, reply.batch_size
                    advance(1)
        return current

    def _next(self, tasks: "_Tasks", current: _Current) -> tuple["_Task", Reply]:
        """A worker that has joined since is first given the model, and the task is run again."""
        while True:
            try:
                task, reply = tasks.finished()
            except (queue.Empty, TimeoutError):
                self._wait_for_a_worker(NO_WORKER_SECONDS)
                continue
            except (KilledWorker, CancelledError):
                raise
            except Exception:  # Only a worker that cannot unpack a task raises, and this says why.
                self._admit(current)
                raise
            if reply.is_assigned:
                return task, reply
            self._admit(current)
            # Dask counts the deaths that a task causes, but to it this one is new each time.
            if len(task.returned_by - current.workers) >= MOST_DEATHS:
                raise self._crashed(current)
            tasks.submit(replace(task, returned_by=task.returned_by | {reply.worker}))

    def _pass_on(self, reply: Reply) -> None:
        for message in reply.warnings:
            if message not in self._warned:
                self._warned.add(message)
                warnings.warn(message, stacklevel=1)
        if reply.error:
            raise reply.error

    def _admit(self, current: _Current) -> None:
        """Checks the workers that are new, and gives them the model's files and then the model."""
        key = current.assignment.key
        holds = self._on(self._ask(self.client.nthreads), worker.holds, key)
        new = {address for address in holds if not holds[address]}
        if self.address and new:
            _compare(self._on(new, worker.versions, current.packages), current)
            size = sum(path.stat().st_size for path in current.files)
            sending = f"Sending {current.assignment.name} to the workers"
            with self.progress(sending, size) as advance:
                for path, offset, content in shipping.pieces(current.files):
                    new = set(self._on(new, worker.store, key, path, offset, content))
                    advance(len(content))
        admitted = self._on(new, worker.assign, current.assignment)
        current.workers = {address for address in holds if holds[address]} | set(admitted)

    def _on(self, workers: Collection[str], call: Callable[..., Any], *args: Any) -> dict[str, Any]:
        """Each worker's answer, without those that have died meanwhile."""
        if not workers:
            return {}
        answers = self._ask(
            self.client.run, call, *args, workers=sorted(workers), on_error="return"
        )
        failed = {at: error for at, error in answers.items() if isinstance(error, Exception)}
        if any(isinstance(error, OSError) for error in failed.values()):
            time.sleep(_NOTICE_SECONDS)
        for address in sorted(failed.keys() & self._ask(self.client.nthreads) if failed else ()):
            raise SetupError(
                f"The worker {address} cannot run evalreport: {failed[address]}.\n"
                "  It needs the same version installed, and room for the model's files."
            )
        return {at: answer for at, answer in answers.items() if at not in failed}

    def _drop_models(self) -> None:
        """This build's, and those of any build that has gone."""
        clients = self._ask(
            self.client.run_on_scheduler, lambda dask_scheduler: list(dask_scheduler.clients)
        )
        others = [client for client in clients if client != self.client.id]
        self._ask(self.client.run, worker.keep_only, others, on_error="return")

    def _ask(self, method: Callable[..., Any], *args: Any, **options: Any) -> Any:
        """Calls a method of the client, which by itself would wait for ever."""
        return method(*args, **options, callback_timeout=SILENT_SECONDS)

    def _wait_for_a_worker(self, seconds: float) -> None:
        """One that Dask has paused, for want of memory, will not do."""
        deadline = time.monotonic() + seconds
        while self.client.status == "running":
            about = self._ask(self.client.sync, self.client.scheduler.identity, n_workers=-1)
            workers = about["workers"].values()
            if any(own["status"] == "running" for own in workers):
                return
            if time.monotonic() > deadline:
                remedy = "Raise their --memory-limit." if workers else "Start one: dask worker."
                raise SetupError(
                    f"{self._name} has had no running worker for {seconds} s. {remedy}"
                )
            time.sleep(0.2)
        raise CancelledError

    @property
    def _name(self) -> str:
        return f"The cluster at {self.address}" if self.address else "The local cluster"

    def _crashed(self, current: _Current) -> SetupError:
        return SetupError(
            f"The model {current.assignment.name!r} has crashed one worker after another, "
            f"perhaps for want of memory.\n  {_KEPT}"
        )

    @contextmanager
    def _reporting(self, current: _Current) -> Iterator[None]:
        try:
            yield
        except KilledWorker:
            raise self._crashed(current) from None
        except Exception as error:
            if isinstance(error, CancelledError | OSError) or self.client.status != "running":
                self._current = None  # So that `release` does not wait on it too.
                raise SetupError(f"{self._name} has stopped answering.\n  {_KEPT}") from None
            raise


@dataclass(frozen=True)
class _Task:
    """A pickled call of `worker.run`, and how many batches it holds."""

    work: bytes
    batches: int
    returned_by: frozenset[str] = frozenset()
    """The workers that got it before they had the model."""


class _Tasks:
    """The tasks that the cluster has been given, and that have not been collected."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self._done: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._collected: deque[tuple[Any, Reply]] = deque()
        self.running: dict[Any, _Task] = {}

    def submit(self, task: _Task) -> None:
        # Dask sends a lambda's code and not its name, so the scheduler needs no evalreport.
        # No worker is named: if that one died, the task would not pass to one that joins later.
        key = f"evalreport-{uuid.uuid4().hex}"
        future = self._client.submit(lambda work: pickle.loads(work)(), task.work, key=key)
        self.running[future] = task
        future.add_done_callback(self._done.put)

    def finished(self) -> tuple[_Task, Reply]:
        """Raises queue.Empty or TimeoutError if there is none yet."""
        if not self._collected:
            # All that are done, in one request: a request for each would keep the workers waiting.
            futures = [self._done.get(timeout=1)]
            futures += [self._done.get() for _ in range(self._done.qsize())]
            gather = partial(self._client.gather, futures, asynchronous=True)
            try:
                replies = self._client.sync(gather, callback_timeout=10)
            except TimeoutError:  # A worker died before its reply was collected.
                for future in futures:
                    self._done.put(future)
                raise
            self._collected.extend(zip(futures, replies, strict=True))
        future, reply = self._collected.popleft()
        return self.running.pop(future), reply


def _compare(found: dict[str, dict[str, str]], current: _Current) -> None:
    """A package that the build lacks must still be the same on all the workers."""
    for address, versions in sorted(found.items()):
        for package, version in versions.items():
            wanted, owner = current.versions.setdefault(package, (version, f"the worker {address}"))
            if version != wanted:
                raise SetupError(
                    f"The worker {address} has {package} {version}, and {owner} has {wanted}. "
                    "Install the same version on both."
                )

"""One solve on many machines. The engine lists the tasks, and Dask schedules and retries them."""

import asyncio
import time
from contextlib import closing
from functools import lru_cache
from threading import Lock
from typing import Any, NamedTuple, Protocol
from uuid import uuid4

from . import _native
from ._results import Undecided


class Client(Protocol):
    """What is used of a `dask.distributed.Client`, so that Dask need not be installed."""

    def submit(self, func: Any, /, *args: Any, key: str, priority: int) -> Any: ...
    def cancel(self, futures: Any, /) -> Any: ...


class Job(NamedTuple):
    """What a worker needs to join a solve. The limits are those of one task."""

    request: str
    folder: str
    threads: int
    memory: str | None
    #: Tells this run from an earlier one in the same folder.
    name: str

    def open(self, *, leads: bool) -> _native.Shared:
        limits = _native.Limits(self.threads, self.memory, None)
        return _native.Shared(self.request, self.folder, limits, leads)


def solve(
    client: Client,
    request: str,
    folder: str,
    threads: int,
    memory: str | None,
    seconds: float | None,
) -> tuple[str, str | None]:
    """Runs the tasks that the folder lacks."""
    job, started = Job(request, folder, threads, memory, uuid4().hex), time.monotonic()
    with closing(job.open(leads=True)) as shared:
        tasks = shared.tasks()
        runs: dict[int, Any] = {}
        users: list[list[Any]] = [[] for _ in tasks]
        # Taking the tasks in the engine's order keeps the fewest strips on the disk.
        for task in shared.remaining():
            needs = tasks[task][0]
            waits = [runs[need] for need in needs if need in runs]
            key = f"sieve-{job.name}-{task}"
            runs[task] = client.submit(_run, job, task, waits, key=key, priority=-task)
            for used in (*needs, task):
                users[used].append(runs[task])
        discards = [
            client.submit(_discard, job, task, waits, key=f"discard-{job.name}-{task}", priority=1)
            for task, waits in enumerate(users)
            if waits
        ]
        # An earlier run may have been stopped before it could discard these.
        for task, waits in enumerate(users):
            if not waits:
                shared.discard(task)
        futures = [*runs.values(), *discards]
        try:
            for future in futures:
                spent = time.monotonic() - started
                future.result(None if seconds is None else max(seconds - spent, 0.001))
        except asyncio.TimeoutError:
            reason = "The time ran out. The finished tasks are saved: call again to go on."
            raise Undecided(reason, []) from None
        finally:
            client.cancel(futures)
        return shared.answer()


def _run(job: Job, task: int, _waits: object) -> None:
    _join(job).run(task)


def _discard(job: Job, task: int, _waits: object) -> None:
    _join(job).discard(task)


_JOINING = Lock()


def _join(job: Job) -> _native.Shared:
    """Planning can take seconds, so the threads of a worker do it once between them."""
    with _JOINING:
        return _joined(job)


@lru_cache(maxsize=1)
def _joined(job: Job) -> _native.Shared:
    return job.open(leads=False)

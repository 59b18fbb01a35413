"""Handing jobs to workers, and replacing the workers that are lost.

Jobs stop by themselves at the cap with their best result; killing a worker is the backstop.
"""

import asyncio
import gc
import logging
import os
import pickle
from collections import Counter, deque
from collections.abc import Callable, Coroutine
from contextlib import nullcontext, suppress
from time import monotonic
from typing import Any, NamedTuple, Self, TypeVar

from bot.keyed_locks import KeyedLocks
from bot.workers.worker import Worker, WorkerDiedError

log = logging.getLogger(__name__)
T = TypeVar("T")

QUICK_JOBS_WAITING = 256
LONG_JOBS_WAITING_A_WORKER = 4
_JOBS_SENT_TOGETHER = 8
_SECONDS_PAST_THE_CAP = 2
_STARTED_FIRST = 2
_SECONDS_TO_START = 180
_SECONDS_BEFORE_A_NOTICE = 4
_SECONDS_TO_LOAD = 1.5  # as a rule, when there is nothing to compile


class WorkersBusyError(Exception):
    """The queue is full."""


class TooManyJobsError(Exception):
    """The job waited too long behind others from the same person."""


class WorkerLostError(Exception):
    """The worker died, got stuck, or was shut down."""


class _Job(NamedTuple):
    pickled: bytes
    is_long: bool
    outcome: asyncio.Future[Any]

    def succeed(self, result: object) -> None:
        if not self.outcome.done():
            self.outcome.set_result(result)

    def fail(self, error: Exception) -> None:
        if not self.outcome.done():
            self.outcome.set_exception(error)


class Workers:
    def __init__(self, count: int, time_cap: float, warm_up: Callable[[], None]) -> None:
        self.time_cap = time_cap
        self.stuck_after = time_cap + _SECONDS_PAST_THE_CAP  # seconds
        self._count = count
        self._warm_up = warm_up
        self._workers: set[Worker] = set()
        self._serving = 0  # workers that take jobs, as opposed to those still starting
        self._queue: asyncio.Queue[_Job] = asyncio.Queue()
        self._first_ready = asyncio.Event()
        self._tasks: set[asyncio.Task[object]] = set()
        self._admitted: Counter[bool] = Counter()
        self._owners = KeyedLocks()
        self._long_jobs = asyncio.Semaphore(max(count - 1, 1))  # They leave one worker free.
        self._started = self._closed = False
        self._loaded_by = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self) -> None:
        if not self._started and not self._closed:
            self._started, self._loaded_by = True, monotonic() + _SECONDS_TO_LOAD
            self._in_background(self._start_all())

    async def ready_soon(self) -> bool:
        """Wait a few seconds for the first worker, and return whether it is ready.

        It takes longer than that only when it has to compile the solver.
        """
        return await self._ready_within(_SECONDS_BEFORE_A_NOTICE)

    async def are_late(self) -> bool:
        """Return whether no worker is ready by the time that one usually is."""
        self.start()
        return not await self._ready_within(self._loaded_by - monotonic())

    async def run(self, job: Callable[[], T], *, owner: str, long: bool = False) -> T:
        """Run a picklable job in a worker, and return its result.

        A `long` job may take the whole time cap, so fewer of those may wait. One owner's jobs run
        one at a time, which leaves the other workers to other people.
        """
        if not await self._ready_within(_SECONDS_TO_START):
            raise WorkerLostError
        turn = self._owners.of(owner)
        try:
            async with asyncio.timeout(self.time_cap * 1.5 + 1):
                await turn.acquire()
        except TimeoutError:
            raise TooManyJobsError from None
        try:
            return await self._run_if_admitted(job, long)
        finally:
            turn.release()

    def close(self) -> None:
        """Stop every worker. Jobs that are running or waiting fail with WorkerLostError."""
        self._closed = True
        for task in self._tasks:
            task.cancel()
        for worker in list(self._workers):
            self._kill(worker)
        self._first_ready.set()
        self._fail_queued_jobs()

    async def _ready_within(self, seconds: float) -> bool:
        if not self._first_ready.is_set():
            self.start()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._first_ready.wait(), seconds)
        return self._first_ready.is_set()

    async def _run_if_admitted(self, job: Callable[[], T], long: bool) -> T:
        waiting = LONG_JOBS_WAITING_A_WORKER * self._count if long else QUICK_JOBS_WAITING
        if self._admitted[long] >= waiting + self._count:
            raise WorkersBusyError
        self._admitted[long] += 1
        try:
            async with self._long_jobs if long else nullcontext():
                return await self._run(job, long)
        finally:
            self._admitted[long] -= 1

    async def _run(self, call: Callable[[], T], long: bool) -> T:
        if self._closed:
            raise WorkerLostError
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.put_nowait(_Job(pickle.dumps(call), long, outcome))
        return await outcome

    async def _serve(self, worker: Worker) -> None:
        """Keep a worker supplied with jobs, and replace it once it is lost."""
        self._serving += 1
        trouble = None
        while not trouble:
            jobs = await self._next_jobs()
            try:
                trouble = await self._carry_out(worker, jobs)
            except asyncio.CancelledError:
                for job in jobs:
                    job.fail(WorkerLostError())
                raise
            for job in jobs:  # A lost worker never began these.
                self._queue.put_nowait(job)
        self._serving -= 1
        self._kill(worker)
        log.warning("A worker %s; starting another", trouble)
        await self._start_one()

    async def _next_jobs(self) -> deque[_Job]:
        """Take one worker's share of the waiting jobs. None is put behind a long one.

        Sent one at a time, each would wait for a pass of the event loop. Under load, a pass takes
        many times as long as a job.
        """
        jobs = [await self._queue.get()]
        share = min(1 + self._queue.qsize() // self._serving, _JOBS_SENT_TOGETHER)
        while len(jobs) < share and not jobs[-1].is_long:
            jobs.append(self._queue.get_nowait())
        return deque(job for job in jobs if not job.outcome.cancelled())

    async def _carry_out(self, worker: Worker, jobs: deque[_Job]) -> str | None:
        """Settle and remove each job in turn. Return what is wrong with the worker, if anything."""
        if not worker.is_alive():
            return "died while idle"
        await worker.send(job.pickled for job in jobs)
        while jobs:
            try:
                result = await worker.next_result(self.stuck_after)
            except (WorkerDiedError, TimeoutError) as error:
                jobs.popleft().fail(WorkerLostError())
                return "got stuck" if isinstance(error, TimeoutError) else "died"
            except Exception as error:
                jobs.popleft().fail(error)
            else:
                jobs.popleft().succeed(result)
        return None

    def _fail_queued_jobs(self) -> None:
        while not self._queue.empty():
            self._queue.get_nowait().fail(WorkerLostError())

    async def _start_all(self) -> None:
        # The first workers may have to fill the cache of compiled code, which the others only load.
        together = min(self._count, os.cpu_count() or 1, _STARTED_FIRST)
        first = [self._in_background(self._new_worker()) for _ in range(together)]
        loaded, _ = await asyncio.wait(
            first, timeout=_SECONDS_BEFORE_A_NOTICE, return_when=asyncio.FIRST_COMPLETED
        )
        if not loaded:
            log.info("Compiling the solver. This happens once and takes up to 30 seconds")
        # A worker that has compiled holds 50 MB more than it needs, so it is replaced.
        then = self._make_available if loaded else self._kill
        for worker in asyncio.as_completed(first):
            then(await worker)
        await asyncio.gather(
            *(self._start_one() for _ in range(self._count - together * bool(loaded)))
        )
        log.info("Workers ready: %d", self._count)

    async def _start_one(self) -> None:
        self._make_available(await self._new_worker())

    async def _new_worker(self) -> Worker:
        delay = 1
        while True:
            try:
                return await self._try_to_start()
            except Exception as error:
                log.error("A worker failed to start (%r); trying again in %d s", error, delay)
                if not self._serving:
                    self._fail_queued_jobs()
                await asyncio.sleep(delay)
                delay = min(delay * 2, 60)

    async def _try_to_start(self) -> Worker:
        self._workers.add(worker := Worker())
        try:
            await worker.run(self._warm_up, _SECONDS_TO_START)
            # A full collection would stall a job for 0.1 s.
            await worker.run(gc.freeze, _SECONDS_TO_START)
        except Exception:
            self._kill(worker)
            raise
        return worker

    def _make_available(self, worker: Worker) -> None:
        self._in_background(self._serve(worker))
        self._first_ready.set()

    def _kill(self, worker: Worker) -> None:
        if worker in self._workers:
            self._workers.remove(worker)
            worker.kill()

    def _in_background(self, work: Coroutine[None, None, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

"""Real worker processes, which die, get stuck and run out."""

import asyncio
import importlib
import multiprocessing
import os
import signal
import threading
import time
from functools import partial

import psutil
import pytest

from bot.workers import pool as module
from bot.workers.pool import TooManyJobsError, WorkerLostError, Workers, WorkersBusyError


def sleeping(seconds):
    return partial(time.sleep, seconds)


@pytest.fixture
async def pool(monkeypatch):
    monkeypatch.setattr(module, "_SECONDS_PAST_THE_CAP", 1)
    with Workers(2, time_cap=0.1, warm_up=os.getpid) as pool:
        while len(set(await asyncio.gather(*(pool.run(os.getpid, owner=o) for o in "ab")))) < 2:
            await asyncio.sleep(0.01)
        yield pool


async def pids(pool):
    return {await pool.run(os.getpid, owner="anyone") for _ in range(4)}


@pytest.mark.parametrize("job", [partial(os._exit, 1), sleeping(600)], ids=["dies", "stuck"])
async def test_a_lost_worker_costs_its_one_job_and_is_replaced(pool, job):
    before = await pids(pool)

    lost, other = await asyncio.gather(
        pool.run(job, owner="Ana"), pool.run(sleeping(0.2), owner="Bob"), return_exceptions=True
    )

    assert isinstance(lost, WorkerLostError)
    assert other is None
    async with asyncio.timeout(30):
        while len(after := await pids(pool)) < 2:
            await asyncio.sleep(0.02)
    assert len(before & after) == 1
    assert not any(map(psutil.pid_exists, before - after))


@pytest.mark.parametrize("job", [partial(os._exit, 1), sleeping(600)], ids=["dies", "stuck"])
async def test_the_jobs_that_were_sent_with_a_lost_one_are_still_done(pool, job):
    jobs = [partial(abs, -number) for number in range(20)]
    jobs[2], jobs[4] = job, partial(int, "x")

    outcomes = await asyncio.gather(
        *(pool.run(each, owner=str(n)) for n, each in enumerate(jobs)), return_exceptions=True
    )

    assert [type(outcomes.pop(n)) for n in (4, 2)] == [ValueError, WorkerLostError]
    assert outcomes == [0, 1, 3, *range(5, 20)]


async def test_a_busy_event_loop_does_not_keep_the_workers_waiting(pool):
    jobs = [asyncio.create_task(pool.run(os.getpid, owner=str(n))) for n in range(64)]
    passes = 0

    while not all(job.done() for job in jobs):
        time.sleep(0.03)  # The requests of a busy bot take this long.
        await asyncio.sleep(0)
        passes += 1

    assert passes < len(jobs)


async def test_no_job_waits_behind_a_long_one(pool):
    long = asyncio.create_task(pool.run(sleeping(600), owner="Eve", long=True))

    await asyncio.gather(*(pool.run(os.getpid, owner=str(n)) for n in range(20)))

    assert not long.done()
    long.cancel()


async def test_slow_imports_do_not_count_against_a_job(tmp_path, monkeypatch):
    (tmp_path / "slow_to_import.py").write_text(
        "import multiprocessing, time\n"
        "time.sleep(1.3 if multiprocessing.parent_process() else 0)\n"
        "def job(): return 'done'\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(module, "_SECONDS_PAST_THE_CAP", 1)

    with Workers(1, time_cap=0.1, warm_up=os.getpid) as pool:
        assert await pool.run(importlib.import_module("slow_to_import").job, owner="Ana") == "done"


async def test_workers_killed_while_idle_cost_no_job(pool):
    before = await pids(pool)
    for pid in before:
        os.kill(pid, signal.SIGKILL)
    while any(map(psutil.pid_exists, before)):
        await asyncio.sleep(0.01)

    assert await pool.run(os.getpid, owner="Ana") not in before


async def test_a_job_that_raises_keeps_its_worker(pool):
    before = await pids(pool)

    with pytest.raises(ValueError, match="invalid literal"):
        await pool.run(partial(int, "x"), owner="Ana")

    assert await pids(pool) == before


async def test_a_full_queue_refuses_before_any_job_ends_and_still_takes_quick_ones(pool):
    jobs = [
        asyncio.create_task(pool.run(sleeping(0.1), owner=str(n), long=True)) for n in range(11)
    ]

    (first,), _ = await asyncio.wait(jobs, return_when=asyncio.FIRST_COMPLETED)

    assert isinstance(first.exception(), WorkersBusyError)
    assert await pool.run(os.getpid, owner="quick")
    assert await asyncio.gather(*jobs[:10]) == [None] * 10


async def test_one_person_never_holds_more_than_one_worker(pool):
    flood = [
        asyncio.create_task(pool.run(sleeping(0.7), owner="Eve", long=True)) for _ in range(20)
    ]
    await asyncio.sleep(0)

    await pool.run(os.getpid, owner="Ana")

    assert not any(job.done() for job in flood)
    outcomes = await asyncio.gather(*flood, return_exceptions=True)
    assert sum(isinstance(each, TooManyJobsError) for each in outcomes) >= 18


async def test_a_slow_start_is_announced_and_counts_against_no_job(monkeypatch, caplog):
    caplog.set_level("INFO", logger="bot")
    monkeypatch.setattr(module, "_SECONDS_BEFORE_A_NOTICE", 0.01)
    monkeypatch.setattr(module, "_SECONDS_PAST_THE_CAP", 0.5)
    with Workers(1, time_cap=0.01, warm_up=sleeping(0.6)) as pool:
        assert not await pool.ready_soon()
        assert await pool.run(os.getpid, owner="Ana")

    assert "Compiling the solver" in caplog.text


async def test_long_jobs_leave_a_worker_to_quick_ones(pool):
    jobs = [asyncio.create_task(pool.run(sleeping(0.7), owner=str(n), long=True)) for n in range(3)]
    await asyncio.sleep(0)
    await pool.run(os.getpid, owner="Ana")
    assert not any(job.done() for job in jobs)
    await asyncio.gather(*jobs)


@pytest.mark.parametrize("is_ready", [False, True], ids=["starting", "ready"])
async def test_closing_leaves_no_process_or_thread_to_race_with_the_exit(is_ready):
    threads, children = set(threading.enumerate()), set(multiprocessing.active_children())

    with Workers(2, time_cap=1, warm_up=os.getpid if is_ready else sleeping(5)) as pool:
        pool.start()
        while set(multiprocessing.active_children()) <= children:
            await asyncio.sleep(0)
        if is_ready:
            await pool.run(os.getpid, owner="Ana")

    assert set(multiprocessing.active_children()) <= children
    assert [each for each in set(threading.enumerate()) - threads if not each.daemon] == []


async def test_closing_fails_the_jobs_that_run_and_those_that_wait(pool):
    jobs = [asyncio.create_task(pool.run(sleeping(60), owner=str(n))) for n in range(4)]
    await asyncio.sleep(0.1)

    pool.close()

    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    assert [type(each) for each in outcomes] == [WorkerLostError] * 4


async def test_a_job_that_nobody_waits_for_any_more_costs_no_worker(pool):
    before = await pids(pool)
    jobs = [asyncio.create_task(pool.run(sleeping(0.2), owner=str(n))) for n in range(4)]
    await asyncio.sleep(0.1)

    for job in jobs:
        job.cancel()

    assert await pool.run(os.getpid, owner="Ana") in before


async def test_a_job_fails_if_no_worker_can_start_again(tmp_path):
    with Workers(1, time_cap=1, warm_up=partial(os.mkdir, tmp_path / "only once")) as pool:
        for job in (partial(os._exit, 1), os.getpid):
            with pytest.raises(WorkerLostError):
                await pool.run(job, owner="Ana")


async def test_a_worker_is_replaced_though_the_first_try_to_spawn_one_fails(monkeypatch):
    def refuse_once():
        monkeypatch.setattr(module, "Worker", real)
        raise OSError("Too many open files")

    real = module.Worker
    with Workers(1, time_cap=1, warm_up=os.getpid) as pool:
        await pool.run(os.getpid, owner="Ana")
        monkeypatch.setattr(module, "Worker", refuse_once)
        with pytest.raises(WorkerLostError):
            await pool.run(partial(os._exit, 1), owner="Ana")

        assert await asyncio.wait_for(pool.run(os.getpid, owner="Ana"), 60)


async def test_a_job_and_a_result_larger_than_the_socket_s_buffer_come_whole(pool):
    sent = os.urandom(3_000_000)

    assert await pool.run(partial(bytes, sent), owner="Ana") == sent

"""Work that starts after a delay can be called off before it starts, or also while it runs."""

import asyncio

import pytest

from bot.platforms.delayed import Delayed


@pytest.mark.parametrize("call_off", [Delayed.cancel, Delayed.cancel_unless_begun])
async def test_work_that_is_called_off_in_time_never_begins(call_off):
    done = asyncio.Queue()

    call_off(Delayed(0.001, lambda: done.put("called off")))
    Delayed(0.002, lambda: done.put("kept"))

    assert await done.get() == "kept"


@pytest.mark.parametrize(
    ("call_off", "is_cancelled"), [(Delayed.cancel, True), (Delayed.cancel_unless_begun, False)]
)
async def test_only_cancel_stops_work_that_has_begun(call_off, is_cancelled):
    begun, may_end = asyncio.Queue(), asyncio.Event()

    async def work():
        await begun.put(asyncio.current_task())
        await may_end.wait()

    delayed = Delayed(0, work)
    task = await begun.get()
    call_off(delayed)
    may_end.set()
    await asyncio.wait([task])

    assert task.cancelled() is is_cancelled

"""Waiting for a lock within a time limit."""

import asyncio

from bot.keyed_locks import acquire_within


async def test_a_free_lock_is_acquired_and_a_held_one_is_given_up():
    lock = asyncio.Lock()

    assert await acquire_within(lock, 0)
    assert not await acquire_within(lock, 0)


async def test_the_limit_holds_while_a_lock_passes_to_the_next_in_its_queue():
    lock = asyncio.Lock()
    await lock.acquire()
    next_in_the_queue = asyncio.create_task(lock.acquire())
    await asyncio.sleep(0)

    lock.release()
    async with asyncio.timeout(5):  # A failure would otherwise hang.
        assert not await acquire_within(lock, 0)
    assert await next_in_the_queue

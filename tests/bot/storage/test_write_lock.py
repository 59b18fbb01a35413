"""The order in which writers get their turn, and giving up on it."""

import asyncio

import pytest

from bot.storage.write_lock import WriteLock


async def queue_up(lock, entered, waits):
    async def write(number, waits):
        await lock.acquire()
        entered.append(number)
        if waits:
            await asyncio.sleep(0)
            assert entered[-1] == number
        lock.release()

    tasks = [asyncio.create_task(write(*each)) for each in enumerate(waits)]
    await asyncio.sleep(0)
    return tasks


async def test_a_queue_of_brief_writers_is_done_in_one_pass_of_the_loop():
    lock, entered = WriteLock(), []
    await lock.acquire()
    await queue_up(lock, entered, [False] * 5)
    assert entered == []

    lock.release()
    await asyncio.sleep(0)

    assert entered == [0, 1, 2, 3, 4]


async def test_writers_that_wait_while_they_hold_it_are_alone_and_keep_their_order():
    lock, entered = WriteLock(), []
    await lock.acquire()
    tasks = await queue_up(lock, entered, [True, False, True, True, False])

    lock.release()
    await asyncio.gather(*tasks)

    assert entered == [0, 1, 2, 3, 4]


async def test_a_newcomer_does_not_overtake_those_who_have_just_been_woken():
    lock, entered = WriteLock(), []
    await lock.acquire()
    await queue_up(lock, entered, [True, False])

    lock.release()
    await lock.acquire(5)

    assert entered == [0, 1]


async def test_the_queue_goes_on_when_its_first_is_cancelled_as_it_is_woken():
    lock, entered = WriteLock(), []
    await lock.acquire()
    first, second = await queue_up(lock, entered, [False, False])

    lock.release()
    first.cancel()
    await asyncio.wait_for(second, 5)

    assert entered == [1]


async def test_a_writer_gives_up_on_a_lock_that_stays_held():
    lock = WriteLock()
    await lock.acquire(0)

    with pytest.raises(TimeoutError):
        await lock.acquire(0)

"""A chat's rate limiter is kept for as long as it matters, and no longer."""

import asyncio

import pytest

from bot.platforms.telegram.rate_limit import Priority, RateLimiters, Timer

PRIVATE_CHAT, GROUP = 1, -1


@pytest.mark.parametrize(
    ("chat", "pause", "seconds_later", "is_kept"),
    [
        (PRIVATE_CHAT, 0, 15, False),
        (PRIVATE_CHAT, 300, 299, True),
        (GROUP, 0, 60, True),
        (GROUP, 0, 61, False),
    ],
)
async def test_a_chat_is_forgotten_once_nothing_limits_it(chat, pause, seconds_later, is_kept):
    now = 0
    limiters = RateLimiters(Timer(lambda: now))
    limiter = limiters.of(chat)
    with limiter.place(Priority.REPLY, lambda: None) as place:
        await limiter.run(place, lambda: asyncio.sleep(0))
    limiter.pause(pause)

    now = seconds_later

    assert (limiters.of(chat) is limiter) == is_kept

"""The time that Telegram's rates are counted in, shared by the bot and the stand-in."""

import asyncio

import bot
from bot.platforms.telegram.rate_limit import Timer

# Where a task waits for nothing but time, its turn in a chat, another task, an update or a job.
_PARKING = {
    "ChatRateLimiter.wait_for",
    "_Window.take",
    "stay_connected",
    "Telegram._greet",
    "Workers._serve",
}


async def until_parked():
    calm = 0
    while calm < 2:
        await asyncio.sleep(0.001)
        calm = 0 if any(map(_is_working, asyncio.all_tasks())) else calm + 1


def _is_working(task):
    step, calls = task.get_coro(), []
    while hasattr(step, "cr_code"):
        calls.append(step.cr_code)
        step = step.cr_await
    names = [call.co_qualname for call in calls]
    is_the_bots = calls and calls[0].co_filename.startswith(bot.__path__[0])
    queueing = names[-3:-2] == ["_OverallLimit.run"] and names[-1] == "Lock.acquire"
    delegating = names[-1:] in (["TelegramExchange.send"], ["Outbox.send"])
    return is_the_bots and _PARKING.isdisjoint(names) and not (queueing or delegating)


class Stopwatch:
    """It follows the world's clock. A wait is skipped, unless a test wants to see it."""

    def __init__(self, clock):
        self._clock, self._skipped, self._sleepers = clock, 0, []
        self.skips = True
        self.timer = Timer(self, self._sleep)

    def __call__(self):
        return self._clock().timestamp() % 10**9 + self._skipped

    def skip(self, seconds):
        self._skipped += seconds

    async def _sleep(self, seconds):
        until, woken = self() + seconds + 0.001, asyncio.Event()
        if not self.skips:
            self._sleepers.append((until, woken))
            await woken.wait()
        await asyncio.sleep(0)
        self.skip(max(until - self(), 0) if self.skips else 0)

    def wake(self):
        """End the waits whose time is up."""
        for until, woken in self._sleepers:
            if self.skips or until <= self():
                woken.set()
        self._sleepers = [each for each in self._sleepers if not each[1].is_set()]

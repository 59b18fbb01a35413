"""Scheduled jobs that fail."""

from bot.chat.features import ScheduledJob
from bot.chat.scheduler import Scheduler
from bot.identity import Chat
from bot.platforms.terminal.service import Terminal


async def test_a_job_that_keeps_failing_backs_off_and_holds_up_no_other(terminal_world, caplog):
    world, runs = terminal_world, []
    platform = Terminal(world.core.inbox, "Ana", "family", None)
    chat = Chat("terminal", "group/family")

    async def fail(_post):
        runs.append("failed")
        raise ValueError

    async def succeed(_post):
        runs.append("done")

    async def find(_services, _platform):
        return [ScheduledJob(chat, "broken", fail), ScheduledJob(chat, "sound", succeed)]

    scheduler = Scheduler(world.core.services, platform, find)
    for _ in range(600):
        await scheduler.start_what_is_due()
        await scheduler.finish()
        world.clock.advance(seconds=1)

    assert runs.count("done") == 600
    assert 3 < runs.count("failed") < 10
    caplog.clear()

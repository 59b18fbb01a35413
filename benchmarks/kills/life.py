"""One life of the bot. Lives are forked from a process that has imported this, to start quickly."""

import os
import sys

from bot import app, cli
from bot.platforms.telegram import rate_limit, service  # noqa: F401
from solvers.compte import judge

# Under Telegram's rates, most kills would find the bot waiting.
rate_limit.OVERALL = rate_limit.Rate(100_000, 1)
rate_limit.IN_PRIVATE = rate_limit.IN_A_GROUP = (rate_limit.Rate(100, 1),)
app.features()

judge(3, [1, 2], "one plus two")


def live(folder: str, settings: dict[str, str]) -> None:
    os.setsid()
    os.chdir(folder)
    os.environ.update(settings)
    os.dup2(os.open("log", os.O_WRONLY | os.O_APPEND | os.O_CREAT), sys.stderr.fileno())
    sys.argv[1:] = ["run"]
    cli.main()

"""The bot on a real database and real workers, with people who talk to it as users do.

A test reads like a transcript, and the same one runs on each platform:

    ana = world.person("Ana")
    seen = await ana.say("/potions")
    seen = await ana.press("Hint")
"""

import re
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from random import Random

from bot import app
from bot.config import Config
from bot.games.compte.puzzle import Puzzle as Numbers
from bot.games.potions.puzzle import Puzzle as Potions
from solvers.compte.rules import Draw
from tests.support.database import DirectSql, create_if_missing

WEDNESDAY_NOON = datetime(2027, 3, 10, 12, tzinfo=UTC)
PRIVATE = None  # in place of a group's name


class Clock:
    def __init__(self, now=WEDNESDAY_NOON):
        self.now = now

    def __call__(self):
        return self.now

    def advance(self, **duration):
        self.now += timedelta(**duration)


@dataclass
class Message:
    text: str
    where: str | None  # the group's name, or PRIVATE
    hidden: bool = False  # in a group, but shown to one person
    buttons: dict = field(default_factory=dict)
    file: bytes | None = None
    raw: object = None

    def __post_init__(self):
        self.text = self.text.replace("\N{NO-BREAK SPACE}", " ")

    @property
    def is_public(self):
        return self.where is not PRIVATE and not self.hidden

    def button(self, label):
        """The one with exactly that label, else the first whose label contains it."""
        near = (value for name, value in self.buttons.items() if label in name)
        return self.buttons.get(label) or next(near, None)


class Seen(list):
    """The messages that an action brought. `"text" in seen` searches them all."""

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return repr(self.text)

    @property
    def text(self):
        return "\n".join(message.text for message in self)

    @property
    def public(self):
        return Seen(message for message in self if message.is_public)

    @property
    def private(self):
        return Seen(message for message in self if not message.is_public)

    @property
    def labels(self):
        return [label for message in self for label in message.buttons]

    @property
    def draw(self):
        target, tiles = re.search(r"^(\d+) ← ([\d ]+)$", self.text, re.MULTILINE).groups()
        return Draw(int(target), tuple(map(int, tiles.split())))


@dataclass
class Person:
    stage: "Stage"
    name: str
    group: str | None
    admin: bool
    language: str
    account: object = None
    history: list = field(default_factory=list)

    async def say(self, text, where="usual"):
        where = self.group if where == "usual" else where
        return self._saw(await self.stage.say(self, text, where))

    async def press(self, label, on=None):
        """The latest such button that this person has seen, or the one among the given messages."""
        message = next(each for each in reversed(on or self.history) if each.button(label))
        return self._saw(await self.stage.press(self, message, message.button(label)))

    async def tap(self, *labels):
        for label in labels:
            seen = await self.press(label)
        return seen

    async def fill_in(self, label, text, on=None):
        """Press a button that asks for text, and give it."""
        await self.press(label, on)
        return self._saw(await self.stage.fill_in(self, text))

    def _saw(self, messages):
        self.history += messages
        return Seen(messages)


class Stage:
    """One platform's side of the world."""

    def __init__(self, world):
        self.world = world

    def person(self, name, group="family", *, admin=False, language="en"):
        return Person(self, name, group, admin, language)


class World:
    def __init__(self, folder, workers, *stages):
        self.settings = Config(_env_file=None, puzzlebot_database=folder / "puzzlebot.db")
        self.workers, self.clock, self.random = workers, Clock(), Random(1)
        self.stages = [stage(self) for stage in stages]
        self.stage = self.stages[0]
        self.person, self._sql = self.stage.person, DirectSql()

    async def __aenter__(self):
        self._outside = AsyncExitStack()
        for stage in self.stages:
            await self._outside.enter_async_context(stage.outside())
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()
        await self._outside.aclose()

    async def start(self):
        await create_if_missing(self.settings.puzzlebot_database)
        self._running = AsyncExitStack()
        self.core = await self._running.enter_async_context(
            app.open_core(self.settings, self.workers, now=self.clock, random=self.random)
        )
        for stage in self.stages:
            await self._running.enter_async_context(stage.connected(self.core))

    async def stop(self):
        self._sql.close()
        await self._running.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def wait(self, **duration):
        """Let time pass, and return what the bot then posts by itself."""
        self.clock.advance(**duration)
        return Seen([message for stage in self.stages for message in await stage.run_due_jobs()])

    def sql(self, statement, *values):
        return self._sql.run(self.settings.puzzlebot_database, statement, values)

    def daily(self, game, day=None):
        day = str(day or self.clock().date())
        ((stored,),) = self.sql("SELECT puzzle FROM dailies WHERE day = ? AND game = ?", day, game)
        return (Potions if game == "potions" else Numbers).from_json(stored)

    def set_daily(self, puzzle, day=None):
        day = str(day or self.clock().date())
        game = "compte" if isinstance(puzzle, Numbers) else "potions"
        self.sql("INSERT OR REPLACE INTO dailies VALUES (?, ?, ?)", day, game, puzzle.to_json())


def written(solution):
    return "; ".join(map(str, solution.steps)) or str(solution.value)

"""The rules on a real database and real workers, with no chat in front of them.

ana = realm.person("Ana")
play = await ana.do(dailies.open_attempt, "potions", realm.today)
result = await ana.answer(play, (3, 7))
"""

import sqlite3
from contextlib import AsyncExitStack, closing, contextmanager
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import partial
from random import Random

import pytest

from bot.domain import dailies, duels, hints, membership, notifications, plays
from bot.domain.actor import Actor, FrontEnd
from bot.domain.errors import RefusedError
from bot.domain.game import PuzzleOrder
from bot.domain.league import daily_post, leaderboard
from bot.domain.rounds import finish, running, start
from bot.domain.services import Services
from bot.games.compte import dealing, solving
from bot.games.compte.game import COMPTE
from bot.games.compte.moves import WriteSteps
from bot.games.compte.puzzle import method_from_json
from bot.games.potions.game import POTIONS
from bot.games.potions.moves import Guess
from bot.identity import Chat, User
from bot.storage.chats import ChatRecord
from bot.storage.database_file import open_database
from solvers.compte import judge
from solvers.compte.presets import Options
from solvers.compte.rules import TELEVISION, Draw
from tests.support import puzzles
from tests.support.database import DirectSql, create_if_missing

PLATFORMS = ("here", "there")
RIGHT = puzzles.POTIONS.answer
KNOWN = {"compte": puzzles.NUMBERS.to_json(), "potions": puzzles.POTIONS.to_json()}
each_game = pytest.mark.parametrize("game", [COMPTE, POTIONS], ids=lambda game: game.name)


@contextmanager
def refused(reason):
    with pytest.raises(RefusedError) as caught:
        yield caught
    assert caught.value.reason is reason


def known(game=COMPTE):
    """An order for the puzzle of `puzzles`. Formatting ignores the job's other arguments."""
    options = "tv easy" if game is COMPTE else "easy 7"
    return PuzzleOrder(partial("{0}".format, KNOWN[game.name]), options)


def own(target, *tiles, preset="tv"):
    return dealing.order_own(Draw(target, tiles), Options(preset))


def best_move(play):
    puzzle = play.state.puzzle
    if play.game is COMPTE:
        return WriteSteps(puzzle.best.steps, puzzle.best.value)
    return Guess(*puzzle.answer)


def points_of(rows):
    return [(row.name, row.points) for row in rows]


def values_of(entries):
    return {each.name: method_from_json(each.method).value for each in entries}


@dataclass
class Member(FrontEnd):
    admin: bool

    async def is_admin(self):
        return self.admin


@dataclass
class Person:
    realm: "Realm"
    user: User
    group: str | None
    admin: bool = False
    channel: str = ""

    def at(self, group, channel=""):
        return replace(self, group=group, channel=channel)

    @property
    def in_private(self):
        return self.at(None)

    @property
    def chat(self):
        return Chat(self.user.platform, self.group) if self.group else self.user.private_chat

    async def actor(self, **fields):
        usual = {"account": self.user, "sent_at": self.realm.now, "language": "en"}
        actor = Actor(
            self.realm.services,
            Member(self.admin),
            ChatRecord(self.chat),
            channel=self.channel,
            **usual | fields,
        )
        await actor.load()
        return actor

    async def do(self, operation, *arguments, **options):
        """Make one request."""
        actor = await self.actor()
        result = await operation(actor, *arguments, **options)
        await membership.note_group(actor)
        return result

    async def move(self, play, *moves):
        for move in moves:
            result = await self.do(plays.move, play.record, move)
        return result

    async def answer(self, play, *answers):
        """Hand in methods, or pairs of bottles."""
        return await self.move(play, *(_move_for(play, each) for each in answers))

    async def solve(self, play):
        return await self.move(play, best_move(play))

    async def hint(self, play):
        """Take a hint whose price is known."""
        play = await self.do(plays.find, play.record.id)
        return await self.do(hints.ask, play, play.state.progress.hints)

    async def ask_the_solver(self, draw=puzzles.NUMBERS.draw, rules=TELEVISION):
        return await self.do(solving.best, draw, rules, 2)

    async def daily(self, name="compte"):
        return await self.do(dailies.open_attempt, name, (await self.actor()).today)

    async def score(self, *answers, name="compte"):
        """Answer today's daily."""
        return await self.answer(await self.daily(name), *answers)

    async def table(self, period=None):
        return dict(points_of(each.total for each in await self.do(leaderboard.table, period)))

    async def start_round(self, game=COMPTE, order=None, seconds=60, **options):
        round_ = await self.do(start.start, game, order or known(game), seconds, **options)
        await start.start_clock(self.realm.services, round_)
        return round_

    async def enter(self, round_):
        return await self.do(plays.open_play, await self.do(running.entry, round_.id))

    async def answer_round(self, round_, *answers):
        return await self.answer(await self.enter(round_), *answers)

    async def challenge(self, game=COMPTE, seconds=60):
        return (await self.do(duels.challenge, game, known(game), seconds)).code

    async def play_duel(self, code, *answers):
        """Answer from the first puzzle on, and move on from the last one answered."""
        for number, answer in enumerate(answers, start=1):
            await self.answer(await self.do(duels.open_puzzle, code, number), answer)
        return await self.do(duels.open_puzzle, code, len(answers) + 1)


def _move_for(play, answer):
    if play.game is POTIONS:
        return Guess(*answer)
    puzzle = play.state.puzzle
    verdict = judge(*puzzle.draw, answer, rules=puzzle.rules)
    assert verdict.value is not None, verdict.fault
    return WriteSteps(verdict.steps, verdict.value)


@dataclass
class Happenings:
    """What the scheduler found to do."""

    results: list = field(default_factory=list)  # of rounds
    dealt: list = field(default_factory=list)  # rounds
    timed_out: list = field(default_factory=list)  # the standings of duels
    posts: list = field(default_factory=list)
    news: list = field(default_factory=list)  # each with the chat that it is for


NOTHING = Happenings()


class Realm:
    def __init__(self, path, workers):
        self.path, self.workers, self.random = path, workers, Random(1)
        self.now = datetime(2027, 3, 10, 12, tzinfo=UTC)  # a Wednesday
        self._running, self._sql = AsyncExitStack(), DirectSql()

    async def start(self):
        await create_if_missing(self.path)
        db = await self._running.enter_async_context(open_database(self.path))
        games = {game.name: game for game in (COMPTE, POTIONS)}
        self.services = Services(
            db, self.workers, lambda: self.now, self.random, games, "en", "UTC", None
        )

    async def stop(self):
        self._sql.close()
        await self._running.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    def person(self, name, group="family", *, admin=False, platform=PLATFORMS[0]):
        return Person(self, User(platform, name.lower(), name), group, admin)

    def people(self, *names, **options):
        return [self.person(name, **options) for name in names]

    @property
    def today(self):
        return self.now.date()

    def advance(self, **duration):
        self.now += timedelta(**duration)

    def sql(self, statement, *values):
        return self._sql.run(self.path, statement, values)

    def dump(self):
        with closing(sqlite3.connect(self.path)) as db:
            return list(db.iterdump())

    def set_dailies(self, days=1):
        """Make the known puzzles the dailies, from today on."""
        for ahead in range(days):
            day = str(self.today + timedelta(ahead))
            for game, puzzle in KNOWN.items():
                self.sql("INSERT OR REPLACE INTO dailies VALUES (?, ?, ?)", day, game, puzzle)

    async def wait(self, **duration):
        """Let time pass, and do all that a scheduler would then do, but for its warnings."""
        self.advance(**duration)
        services, found = self.services, Happenings()
        for platform in PLATFORMS:
            for round_ in await running.due(services, "reveal", platform):
                found.results.append(await finish.finish_round(services, round_.id))
            for round_ in await running.due(services, "card", platform):
                found.dealt.append(await start.deal_next(services, round_))
                await start.start_clock(services, round_)
            for code, account in await duels.due(services, platform):
                found.timed_out += filter(None, [await duels.time_is_up(services, code, account)])
            for chat in await daily_post.due(services, platform):
                found.posts += filter(None, [await daily_post.take(services, chat)])
        for platform in PLATFORMS:
            for number, chat in await notifications.due(services, platform):
                news = (await notifications.take(services, number)).news
                found.news += [(chat, news)] * (not isinstance(news, notifications.TimeRunningOut))
        return found

    async def result(self, **duration):
        """Let time pass, and return the result of the one round that ends."""
        (result,) = (await self.wait(**duration)).results
        return result

"""What people do, and for each of their moves the query that finds it on record."""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from tests.support.bot_api import BotApi, Posted
from tests.support.process import user
from tests.support.puzzles import LONGER, SHORTEST, SIX_AWAY, TWO_AWAY

FAMILY, CLASS = -1, -2
_POINTS = {SIX_AWAY: 5, TWO_AWAY: 7, LONGER: 10, SHORTEST: 12}
_SECONDS_OF_PATIENCE, _TRIES = 3, 4

_SCORED = """SELECT 1 FROM results JOIN accounts USING (player) JOIN chats USING (league_id)
             WHERE accounts.key = 'telegram:{}' AND chats.key = 'telegram:{}' AND points >= {}"""
_HANDED_IN = """SELECT 1 FROM plays JOIN accounts USING (player)
                WHERE key = 'telegram:{}' AND round_id NOTNULL AND method NOTNULL"""
_THE_SAME = """SELECT 1 FROM {table} WHERE key IN ('telegram:{}', 'telegram:{}')
               GROUP BY {column} HAVING count(*) = 2"""


@dataclass
class Move:
    kind: str
    update: object  # the message, or the id of the press
    on_record: str  # It gives a row.
    is_acknowledged: Callable[[], bool]


class People:
    """Each script has people of its own, who wait for a reply only if they need it to go on."""

    def __init__(self, api: BotApi, random: Random) -> None:
        self._api, self._random = api, random
        self._numbers = itertools.count(10)
        self._seen: defaultdict[int, list[Posted]] = defaultdict(list)
        api.on_event = lambda posted: self._seen[posted.chat].append(posted)
        self.setbacks: Counter[str] = Counter()
        self.moves: list[Move] = []
        self.deserved: dict[int, int] = {}  # points in the family's league

    async def set_homework(self) -> None:
        await self._api.type(user(1), CLASS, "/compte round 7d 136 10 5 4 2 7")
        await self._api.until(lambda: self._found(CLASS, "No answer yet"))

    async def answer_the_daily(self) -> None:
        player = self._newcomer()
        for method in sorted(self._random.sample(list(_POINTS), 2), key=_POINTS.__getitem__):
            await self._score(player, FAMILY, method)
            self.deserved[player] = _POINTS[method]

    async def answer_the_round(self) -> None:
        player = self._newcomer()
        sent = await self._api.type(user(player), CLASS, "/answer 10x7x2 - 5")
        self._note("round answer", sent, _HANDED_IN.format(player), player, "Sealed")

    async def link_accounts(self) -> None:
        first, second = self._newcomer(), self._newcomer()
        await self._score(second, -second, LONGER)
        if press := await self._link("/link", first, second):
            query = _THE_SAME.format(first, second, table="accounts", column="player")
            self._note("link of accounts", press, query, second, "now one player")

    async def link_chats(self) -> None:
        first, second = self._newcomer(), self._newcomer()
        self._api.admins |= {(-first, first), (-second, second)}
        await self._score(second, -second, LONGER)
        if press := await self._link("/settings link", -first, -second):
            query = _THE_SAME.format(-first, -second, table="chats", column="league_id")
            self._note("link of chats", press, query, -second, "now shares a league")

    def is_held(self, update: object) -> bool:
        """Whether Telegram would deliver it again."""
        held = (each.get("message") or each["callback_query"]["id"] for each in self._api.updates)
        return update in held

    async def _score(self, player: int, chat: int, method: str) -> None:
        sent = await self._api.type(user(player), chat, f"/answer {method}")
        query = _SCORED.format(player, chat, _POINTS[method])
        self._note("daily answer", sent, query, player, f"Your score: {_POINTS[method]} ")

    async def _link(self, command: str, issuing: int, joining: int) -> str | None:
        """Each chat is its person's private one, or their group. Return the press that confirms."""
        for _ in range(_TRIES):
            if issued := await self._ask(issuing, command, abs(issuing), command):
                code = next(line for line in issued.text.splitlines() if line.startswith(command))
                if asked := await self._ask(joining, code, joining, "Join the|your account"):
                    yes = asked.buttons[0]["callback_data"]
                    return await self._api.press(user(abs(joining)), asked, yes)
            self.setbacks["links begun again, for want of a good code or of its question"] += 1
        last = self._found(joining, "")
        self.setbacks[f"links given up, after “{last and last.text}”"] += 1
        return None

    async def _ask(self, chat: int, text: str, reply_in: int, reply: str) -> Posted | None:
        self._seen[reply_in][:] = [m for m in self._seen[reply_in] if not re.search(reply, m.text)]
        sent = await self._api.type(user(abs(chat)), chat, text)
        await self._api.until(lambda: not self.is_held(sent), seconds=None)
        with suppress(TimeoutError):
            await self._api.until(lambda: self._found(reply_in, reply), _SECONDS_OF_PATIENCE)
        return self._found(reply_in, reply)

    def _note(self, kind: str, update: object, query: str, chat: int, words: str) -> None:
        self.moves.append(Move(kind, update, query, lambda: bool(self._found(chat, words))))

    def _found(self, chat: int, pattern: str) -> Posted | None:
        return next((m for m in reversed(self._seen[chat]) if re.search(pattern, m.text)), None)

    def _newcomer(self) -> int:
        number = next(self._numbers)
        self._api.started.add(number)
        return number

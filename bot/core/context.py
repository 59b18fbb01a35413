"""All that a command knows about the request it is answering."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import TYPE_CHECKING, TypeVar
from zoneinfo import ZoneInfo

from bot.chat.errors import UserError
from bot.chat.messages import Privacy, Reply, Request, User
from bot.chat.protocols import Exchange, Stake
from bot.chat.translator import Translator
from bot.core.questions import Question
from bot.core.services import Services
from bot.storage import players, receipts
from bot.storage.chats import ChatRecord
from bot.storage.database import Session

if TYPE_CHECKING:
    from bot.core.router import Router

T = TypeVar("T")


class AlreadyHandledError(Exception):
    """Another copy of this message has had its effect."""


@dataclass
class Context:
    services: Services
    request: Request
    exchange: Exchange
    chat: ChatRecord
    say: Translator
    sent_at: datetime
    # A user's requests run in order up to their first wait for a worker or the network.
    end_turn: Callable[[], Awaitable[None]]
    router: "Router"
    request_is_a_spoiler: bool = False  # It is then deleted from the group before any reply.
    stake: Stake = Stake.MOVE
    known_player: int = players.NOBODY
    has_mail: bool = False
    has_receipt: bool = False
    question: Question | None = None  # the one that this request may answer

    @property
    def user(self) -> User:
        if self.request.user is None:
            raise UserError("error-anonymous")
        return self.request.user

    @property
    def player(self) -> int:
        """Like `user`, it refuses someone who writes anonymously."""
        return self.known_player if self.user else players.NOBODY

    @property
    def asker(self) -> str:
        """The account, or the chat as a whole for someone who writes anonymously."""
        return (self.request.user or self.request.chat).key

    @property
    def in_group(self) -> bool:
        """Whether others are reading. On a visit they are, though there is no league."""
        return self.request.visiting or not self.request.chat.private

    @property
    def zone(self) -> ZoneInfo:
        return self.services.zone(self.chat.timezone)

    @property
    def today(self) -> date:
        return self.sent_at.astimezone(self.zone).date()

    @property
    def db(self) -> Session:
        return self.services.db.read

    @property
    def is_in_a_public_channel(self) -> bool:
        channels = self.chat.house_rules.channels
        return not channels or self.request.channel in channels

    @asynccontextmanager
    async def saving(self, *, brief: bool = False) -> AsyncIterator[Session]:
        """Open a transaction that also records that this message has had its effect."""
        delivery_id = None if self.has_receipt else self.request.delivery_id
        async with self.services.db.writing(brief=brief) as transaction:
            if delivery_id and not await receipts.add(transaction, delivery_id, self.sent_at):
                raise AlreadyHandledError
            yield transaction
        self.has_receipt = True

    @asynccontextmanager
    async def writing(
        self, *, brief: bool = False, repeatable: bool = False
    ) -> AsyncIterator[Session]:
        """Open a transaction in which the player exists. A repeatable one leaves no receipt."""
        user, begin = self.user, self.services.db.writing if repeatable else self.saving
        async with begin(brief=brief) as transaction:
            self.known_player = await players.remember(transaction, user)
            yield transaction

    def default_options(self, game: str) -> str:
        return self.chat.defaults.get(game, "")

    def understands(self, command: str, keyword: str) -> bool:
        return self.router.understands(command, keyword)

    async def run(self, sends: str) -> None:
        """Go on as if a button had sent this."""
        route = self.router.route(replace(self.request, text=sends, pressed=True))
        assert route, "a press always has an answer"
        await route.run(self)

    async def send(self, reply: Reply, until_sent: Stake = Stake.NOTHING) -> None:
        """A move is saved before its reply, so as a rule nothing is at stake any longer."""
        reply = replace(reply, privacy=self._allowed(reply.privacy))
        self.services.questions.note(self.request, reply, self.services.now())
        await self._step_aside(until_sent)
        if self.request_is_a_spoiler:
            await self.exchange.delete_request()
        await self.exchange.send(reply, self.say)

    async def take_time(self, privacy: Privacy, meanwhile: Stake) -> None:
        """Let others go on during slow work, for a reply that will have this privacy."""
        await self._step_aside(meanwhile)
        await self.exchange.working(self._allowed(privacy))

    async def compute(
        self,
        job: Callable[[], T],
        privacy: Privacy = Privacy.AS_ASKED,
        *,
        long: bool = False,
        saves_nothing: bool = False,
    ) -> T:
        """Run a job in a worker."""
        await self.take_time(privacy, Stake.NOTHING if saves_nothing else Stake.REPLY)
        workers = self.services.workers
        if not await workers.ready_soon():
            notice = Reply([self.say("notice-warming-up")], privacy=Privacy.DISCREET)
            await self.send(notice, self.stake)
        return await workers.run(job, owner=self.asker, long=long)

    def _allowed(self, privacy: Privacy) -> Privacy:
        """Return the privacy that a reply gets where admins have not allowed public play."""
        is_kept_out = privacy is Privacy.AS_ASKED and not self.is_in_a_public_channel
        return Privacy.PRIVATE if is_kept_out else privacy

    async def _step_aside(self, stake: Stake) -> None:
        self.stake = stake
        self.exchange.at_stake(stake)
        await self.end_turn()

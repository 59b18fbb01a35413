"""All that a command knows about the request that it is answering."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.batching import next_stage
from bot.chat.errors import UserError
from bot.chat.game import ChatGame
from bot.chat.messages import Privacy, Reply, Request
from bot.chat.protocols import AtRisk, Exchange
from bot.chat.questions import Questions
from bot.domain.actor import Actor, FrontEnd
from bot.domain.modes.base import Play
from bot.domain.services import Services
from bot.keyed_locks import KeyedLocks
from bot.storage.chats import ChatRecord
from bot.text.languages import language_of
from bot.text.translator import Translator

PlayHandler = Callable[["Context", Play], Awaitable[None]]


@dataclass(frozen=True)
class ChatServices:
    """What all of the chat's commands and scheduled jobs share."""

    domain: Services
    games: Mapping[str, ChatGame]
    help_pages: Mapping[str, Sequence[str]]  # by command, those that follow its first
    after_play: Mapping[str, PlayHandler]  # by mode, what is said once a play is over
    privacy_url: str  # empty if the host has none
    web_url: str = ""  # the web board's address, or empty if it is off
    turns: KeyedLocks = field(default_factory=KeyedLocks)  # of users, until their move is saved
    questions: Questions = field(default_factory=Questions)
    languages_of_strangers: dict[str, str] = field(default_factory=dict)  # by account
    cards_being_sent: set[int] = field(default_factory=set)  # by round, so none is posted twice


class Context(FrontEnd):
    def __init__(
        self,
        services: ChatServices,
        request: Request,
        exchange: Exchange,
        end_turn: Callable[[], None],
    ) -> None:
        """A user's requests run in order, each until it calls `end_turn` at its first long wait."""
        domain = services.domain
        self.services, self.request, self.exchange = services, request, exchange
        self.actor = Actor(
            domain,
            self,
            ChatRecord(request.chat),
            request.user,
            request.sent_at or domain.now(),
            language_of(request.locale) or domain.default_language,
            request.channel,
            request.visiting,
            request.delivery_id,
        )
        self.request_is_a_spoiler = False  # It is then deleted from the group.
        self.at_risk = AtRisk.MOVE
        self.done_saving = asyncio.Event()  # It is set once there is a reply to send.
        self._end_turn = end_turn
        self._expected = Privacy.AS_ASKED, AtRisk.REPLY
        self._is_admin: bool | None = None

    @property
    def say(self) -> Translator:
        return Translator(self.actor.language)

    @property
    def in_group(self) -> bool:
        return self.actor.in_group

    def game(self, name: str) -> ChatGame:
        """Return the game that a play or a button names."""
        if name not in self.services.games:
            raise UserError("error-stale-button")
        return self.services.games[name]

    def expect(self, privacy: Privacy, *, saves_nothing: bool = False) -> None:
        """Say who will see the reply, which a platform must know if slow work comes first."""
        self._expected = privacy, AtRisk.NOTHING if saves_nothing else AtRisk.REPLY

    def expect_a_secret(self) -> None:
        self._expected = Privacy.PRIVATE, self._expected[1]

    async def send(self, reply: Reply, until_sent: AtRisk = AtRisk.NOTHING) -> None:
        """Send a reply. A move is saved before it, so as a rule nothing is at risk any longer."""
        self.done_saving.set()
        await self._deliver(reply, until_sent)

    async def is_admin(self) -> bool:
        if self._is_admin is None:  # Asking may cost a request to the platform.
            self._is_admin = await self.exchange.is_admin()
        return self._is_admin

    async def is_moderator(self) -> bool:
        return self.request.from_a_moderator or await self.is_admin()

    async def before_slow_work(self, *, needs_a_worker: bool) -> None:
        privacy, at_risk = self._expected
        self._let_others_go_on(at_risk)
        await self.exchange.working(self._allowed(privacy))
        if needs_a_worker and not await self.services.domain.workers.ready_soon():
            await self._deliver(
                Reply([self.say("notice-warming-up")], privacy=Privacy.DISCREET), at_risk
            )

    async def _deliver(self, reply: Reply, until_sent: AtRisk) -> None:
        if (privacy := self._allowed(reply.privacy)) is not reply.privacy:
            reply = replace(reply, privacy=privacy)
        self.services.questions.note(self.request, reply, self.services.domain.now())
        self._let_others_go_on(until_sent)
        if self.request_is_a_spoiler:
            await self.exchange.delete_request()
        await next_stage()
        await self.exchange.send(reply, self.say)

    def _allowed(self, privacy: Privacy) -> Privacy:
        """Return the privacy that a reply gets where admins have not allowed public play."""
        is_kept_out = privacy is Privacy.AS_ASKED and not self.actor.is_in_a_public_channel
        return Privacy.PRIVATE if is_kept_out else privacy

    def _let_others_go_on(self, at_risk: AtRisk) -> None:
        self.at_risk = at_risk
        self.exchange.note_risk(at_risk)
        self._end_turn()

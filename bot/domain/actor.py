"""Who is acting, where and when."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import date, datetime
from typing import TypeVar
from zoneinfo import ZoneInfo

from bot.domain.errors import AlreadyHandledError, Reason, RefusedError
from bot.domain.services import Services
from bot.identity import User
from bot.storage import chats, players, receipts
from bot.storage.chats import ChatRecord
from bot.storage.session import Session, StorageError

T = TypeVar("T")


class FrontEnd:
    """What the rules need from whoever brings a request. These defaults suit a plain member."""

    # Whether others must not read the request. Its receipt keeps this for a second delivery.
    request_is_a_spoiler = False

    async def is_admin(self) -> bool:
        """Return whether the user is an admin of the group that they are acting in."""
        return False

    async def is_moderator(self) -> bool:
        """Return whether the user may moderate that group, as its admins always may."""
        return await self.is_admin()

    def expect_a_secret(self) -> None:
        """Note that the result will be for the user's eyes alone."""

    async def before_slow_work(self, *, needs_a_worker: bool) -> None:
        """Let other requests go on, and show that this one is being worked on."""


@dataclass
class Actor:
    """One user in one chat, for one request. Call `load` before the first operation."""

    services: Services
    front_end: FrontEnd
    chat: ChatRecord
    account: User | None  # None for someone who writes as the group or as a channel
    sent_at: datetime  # Clocks judge a move by this, not by when it is handled.
    language: str
    channel: str = ""
    is_visiting: bool = False  # Others are reading, though `chat` is the user's private one.
    request_id: str | None = None  # the same for each delivery of a request
    known_player: int = players.NOBODY
    has_notifications: bool = False
    has_chosen_a_language: bool = False
    seen_here_at: datetime = players.NEVER
    nickname_here: str = ""  # as it is stored
    _has_receipt: bool = False

    async def load(self) -> None:
        """Read the chat's settings and the player, choose the language, and follow a rename."""
        user, chat = self.account, self.chat.chat
        self.chat = await chats.find(self.db, chat)
        profile = await players.profile(self.db, user, chat.key) if user else players.Profile()
        self.known_player, self.has_notifications = profile.player, profile.has_notifications
        self.seen_here_at, self.nickname_here = profile.seen_here_at, profile.nickname_here
        chosen, apps = self.chat.language or profile.language, user and user.language
        guessed = profile.written_language or apps or profile.last_language
        self.language, self.has_chosen_a_language = chosen or guessed or self.language, bool(chosen)
        if user and profile.player and not profile.describes(user):
            with suppress(StorageError):
                async with self.services.db.writing() as db:
                    await players.remember(db, user)

    def close(self) -> None:
        """Break the reference cycle with the front end, so that the request is freed at once.

        Otherwise the garbage collector takes a tenth of the bot's time.
        """
        self.front_end = FrontEnd()

    @property
    def user(self) -> User:
        """Return the account, or refuse someone who acts anonymously."""
        if self.account is None:
            raise RefusedError(Reason.ANONYMOUS)
        return self.account

    @property
    def player(self) -> int:
        """Return the player's number, or refuse someone who acts anonymously."""
        return self.known_player if self.user else players.NOBODY

    @property
    def key(self) -> str:
        """Return the account's key, or the chat's for someone who acts anonymously."""
        return (self.account or self.chat.chat).key

    @property
    def in_group(self) -> bool:
        """Return whether others are reading. On a visit they are, though there is no league."""
        return self.is_visiting or not self.chat.chat.private

    @property
    def is_in_a_public_channel(self) -> bool:
        """Return whether the group's admins allow public play in this channel."""
        channels = self.chat.house_rules.channels
        return not channels or self.channel in channels

    @property
    def zone(self) -> ZoneInfo:
        return self.services.zone(self.chat.timezone)

    @property
    def today(self) -> date:
        return self.sent_at.astimezone(self.zone).date()

    @property
    def db(self) -> Session:
        return self.services.db.read

    async def bulk_db(self) -> Session:
        """Return a session for reads so long that other requests must not wait behind them."""
        await self.front_end.before_slow_work(needs_a_worker=False)
        return self.services.db.bulk

    async def compute(
        self, job: Callable[[], T], *, is_slow: bool = False, stopgap: Callable[[], T] | None = None
    ) -> T:
        """Run a job in a worker process.

        While the workers compile the solver, as at a first start, a thread runs the stopgap.
        """
        await self.front_end.before_slow_work(needs_a_worker=not stopgap)
        if stopgap and await self.services.workers.are_late():
            return await asyncio.to_thread(stopgap)
        return await self.services.workers.run(job, owner=self.key, long=is_slow)

    def transaction(self, *, brief: bool = False) -> AbstractAsyncContextManager[Session]:
        """Open a transaction that also records that this request has had its effect."""
        return self._transaction(None, brief=brief, repeatable=False)

    def player_transaction(
        self, *, brief: bool = False, repeatable: bool = False
    ) -> AbstractAsyncContextManager[Session]:
        """Open a transaction in which the player exists. A repeatable one leaves no receipt."""
        return self._transaction(self.user, brief=brief, repeatable=repeatable)

    @asynccontextmanager
    async def _transaction(
        self, user: User | None, *, brief: bool, repeatable: bool
    ) -> AsyncIterator[Session]:
        request_id = None if self._has_receipt or repeatable else self.request_id
        known = self.known_player
        try:
            async with self.services.db.writing(brief=brief) as db:
                now, spoiler = self.services.now(), self.front_end.request_is_a_spoiler
                if request_id and not await receipts.add(db, request_id, now, is_a_spoiler=spoiler):
                    raise AlreadyHandledError
                if user:
                    self.known_player = await players.remember(db, user)
                yield db
        except BaseException:
            self.known_player = known  # A player who was created in it is gone with it.
            raise
        self._has_receipt |= not repeatable

"""The connection to Telegram: updates in, scheduled posts out.

The polling loop is ours, not the library's Updater, because rounds and recaps must know when
every waiting message has been read, and a move is confirmed only once it is on record.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import telegram
from telegram import BotCommand, Update
from telegram.error import ChatMigrated, InvalidToken, NetworkError, RetryAfter, TelegramError

from bot.chat.messages import ARRIVAL, MenuEntry, Reply, Request
from bot.chat.protocols import Checkup, Inbox, Stake, TokenRejectedError
from bot.identity import Chat
from bot.platforms.telegram import rights, updates
from bot.platforms.telegram.allowance import Rank, Timer
from bot.platforms.telegram.backlog import BATCH, Backlog
from bot.platforms.telegram.courier import Destination
from bot.platforms.telegram.events import Message, Press, Room
from bot.platforms.telegram.exchange import Connection, TelegramExchange
from bot.platforms.telegram.inline import InlineMode
from bot.platforms.telegram.letters import Letter
from bot.platforms.telegram.outbox import Outbox
from bot.platforms.telegram.transport import Transport, seconds_to_wait
from bot.text.languages import FALLBACK, LANGUAGES
from bot.text.translator import Translator

log = logging.getLogger(__name__)

_POLL_SECONDS = 2  # also the longest that the end of a round waits for the last answers
_SECONDS_BETWEEN_POLLS = 0.02  # under load, lets one request bring several updates
_UPDATES_IN_FLIGHT = 2000
_WANTED = (*updates.WANTED, Update.MY_CHAT_MEMBER, Update.INLINE_QUERY)
_SECONDS_BEFORE_ANOTHER_TRY = (1, 2, 4, 8, 15, 30, 60, 60, 60, 60)
_INLINE_MODE_IS_OFF = (
    "inline mode is off, and all else works. To solve and share in any chat, "
    "send /setinline to @BotFather (docs/telegram.md)."
)


class Telegram:
    name = updates.NAME

    def __init__(self, token: str, api_url: str, timer: Timer | None = None) -> None:
        root = f"{api_url.rstrip('/')}/bot"
        # Polling has its own connection, so that sends which hang cannot starve it.
        self._api, self._polling = Transport(root + token), Transport(root + token)
        self._bot = telegram.Bot(token, root, request=self._api, get_updates_request=self._polling)
        self._timer = timer or Timer()
        self._outbox = Outbox(self._api, self._timer)
        self._inline = InlineMode(self._bot)
        self._inbox: Inbox | None = None
        self._backlog = Backlog()
        self._menu_is_set = False
        self._caught_up = asyncio.Event()
        self._in_flight: set[asyncio.Task[None]] = set()
        self._changes_in_order = asyncio.Lock()

    async def listen(self, inbox: Inbox) -> None:
        self._inbox = inbox
        with _naming_a_rejected_token():
            await self._bot.initialize()
            await self._bot.delete_webhook()  # Polling is refused while one is set.
            self._menu_is_set = self._menu_is_set or await self._set_menu(inbox.menu)
            log.info("Telegram: connected as @%s", self._bot.username)
            await self._poll(inbox)
            while True:
                try:
                    await self._poll(inbox)
                except NetworkError:  # One failure among good polls is not yet an outage.
                    await self._poll(inbox)

    async def check(self, menu: Sequence[MenuEntry]) -> Checkup:
        with _naming_a_rejected_token():
            await self._bot.initialize()
        notes = [] if self._bot.bot.supports_inline_queries else [_INLINE_MODE_IS_OFF]
        return Checkup(f"https://t.me/{self._bot.username}?startgroup=true", notes)

    def reaches(self, chat: Chat) -> bool:
        return chat.platform == self.name

    async def has_left(self, chat: Chat, account: str) -> bool:
        """A large group hides who leaves it, so it is also asked."""
        return await rights.has_left(self._api, int(chat.address), int(account.partition(":")[2]))

    async def catch_up(self) -> None:
        await self._caught_up.wait()

    async def post(self, chat: Chat, channel: str, reply: Reply) -> str | None:
        to = Destination(int(chat.address), int(channel or 0) or None)
        letter = Letter(to, reply, Rank.URGENT, scheduled=True)
        if reply.edits:  # No clock depends on it.
            letter = Letter(
                to._replace(editing=int(reply.edits)), reply, Rank.REPLY, scheduled=True
            )
        try:
            await self._outbox.send(letter)
        except ChatMigrated as migration:
            assert self._inbox, "posts follow catch_up"
            moved = Chat(self.name, str(migration.new_chat_id))
            await self._inbox.chat_moved(chat, moved)
            return None if reply.edits else await self.post(moved, "", reply)
        return str(letter.sent_as) if letter.sent_as else None

    async def finish(self) -> None:
        if self._in_flight:
            await asyncio.wait(self._in_flight)

    async def close(self) -> None:
        for task in self._in_flight:
            task.cancel()
        await asyncio.gather(self._api.shutdown(), self._polling.shutdown())

    async def _set_menu(self, entries: Sequence[MenuEntry]) -> bool:
        """Every name is in every menu, those of the reader's language first."""
        entries = [entry for entry in entries if not entry.on_messages]
        for language in LANGUAGES:
            say = Translator(language)
            own = [entry for entry in entries if language in entry.languages]
            ordered = [*own, *(entry for entry in entries if entry not in own)]
            menu = [BotCommand(entry.typed, say.text(entry.key)) for entry in ordered]
            try:
                await self._bot.set_my_commands(
                    menu, language_code=None if language == FALLBACK else language[:2]
                )
            except TelegramError as error:
                log.warning("Telegram kept its previous menu of commands: %s", error)
                return False
        return True

    async def _poll(self, inbox: Inbox) -> None:
        while len(self._in_flight) > _UPDATES_IN_FLIGHT:
            await asyncio.wait(self._in_flight, return_when=asyncio.FIRST_COMPLETED)
        offset = await self._backlog.next_offset()
        try:
            batch = await self._polling.call(
                "getUpdates",
                offset=offset,
                limit=BATCH,
                timeout=_POLL_SECONDS,
                allowed_updates=_WANTED,
            )
        except RetryAfter as error:
            await asyncio.sleep(seconds_to_wait(error))
            return
        self._backlog.confirmed(offset)
        for update in batch:
            if (update_id := update["update_id"]) not in self._backlog:
                self._backlog.add(update_id)
                try:
                    await self._receive(inbox, update_id, update)
                except Exception as error:  # Its message may quote what somebody wrote.
                    log.warning("Telegram: skipped an unreadable update (%s)", type(error).__name__)
                    self._backlog.set_stake(update_id, Stake.NOTHING)
        await asyncio.sleep(0)  # Lets each new task take its place in its user's queue.
        if len(batch) < BATCH:
            self._caught_up.set()
            self._caught_up = asyncio.Event()
        await asyncio.sleep(_SECONDS_BETWEEN_POLLS)

    async def _receive(self, inbox: Inbox, update_id: int, update: dict[str, Any]) -> None:
        if change := update.get(Update.MY_CHAT_MEMBER):
            chat = updates.chat_of(Room.model_validate(change["chat"]))
            present = rights.is_in_the_chat(change["new_chat_member"])
            await self._record(update_id, partial(inbox.set_present, chat, present))
            if present and not (chat.private or rights.is_in_the_chat(change["old_chat_member"])):
                arrival = Request(chat, None, ARRIVAL, locale=change["from"].get("language_code"))
                self._start(self._insist(0, partial(self._answer, inbox, 0, arrival, None)))
            return
        if query := update.get(Update.INLINE_QUERY):
            self._backlog.set_stake(update_id, Stake.NOTHING)  # It expires before any restart ends.
            self._start(self._inline.answer(inbox, query["id"], updates.inline_request_of(query)))
            return
        event = updates.event_of(update)
        if isinstance(event, Message) and (addresses := updates.move_of(event)):
            await self._record(update_id, partial(inbox.chat_moved, *addresses))
        elif isinstance(event, Message) and (leaver := updates.leaver_of(event)):
            chat = updates.chat_of(event.chat)
            await self._record(update_id, partial(inbox.member_left, chat, leaver.key))
        elif isinstance(event, Press) and event.inline_message_id:
            self._backlog.set_stake(update_id, Stake.NOTHING)
            self._start(self._inline.lead_to_the_private_chat(event.id))
        elif event and (request := updates.request_of(event, self._bot.bot)):
            answer = partial(self._answer, inbox, update_id, request, event)
            self._start(self._insist(update_id, answer))
        else:
            self._backlog.set_stake(update_id, Stake.NOTHING)

    async def _record(self, update_id: int, change: Callable[[], Awaitable[bool]]) -> None:
        """A change to a chat is saved before the messages behind it, unless it cannot be yet."""

        async def later() -> None:
            async with self._changes_in_order:
                await self._insist(update_id, change)

        if self._changes_in_order.locked() or not await change():
            self._start(later())
            await asyncio.sleep(0)
        else:
            self._backlog.set_stake(update_id, Stake.NOTHING)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)

    async def _insist(self, update_id: int, attempt: Callable[[], Awaitable[bool]]) -> None:
        """An update stays with Telegram until it is dealt with, or has held others up too long."""
        try:
            for seconds in _SECONDS_BEFORE_ANOTHER_TRY:
                if await attempt():
                    break
                await self._timer.sleep(seconds)
            else:
                log.error("Telegram: gave up on an update that could be neither saved nor answered")
        except Exception:
            log.exception("Telegram: an update failed")
        self._backlog.set_stake(update_id, Stake.NOTHING)

    async def _answer(
        self, inbox: Inbox, update_id: int, request: Request, event: Message | Press | None
    ) -> bool:
        connection = Connection(self._bot, self._api, self._outbox)
        on_stake = partial(self._backlog.set_stake, update_id)
        exchange = TelegramExchange(connection, request, event, on_stake)
        if dealt_with := await inbox.handle(request, exchange):
            on_stake(Stake.NOTHING)
            await exchange.finish()
        return dealt_with


@contextmanager
def _naming_a_rejected_token() -> Iterator[None]:
    try:
        yield
    except InvalidToken:
        # The library's own message holds the token.
        raise TokenRejectedError(
            "Telegram rejected TELEGRAM_TOKEN. Ask @BotFather for it again with /token and put it "
            "in .env. If TELEGRAM_API_URL is set, check that too."
        ) from None

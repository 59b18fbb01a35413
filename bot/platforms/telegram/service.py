"""The connection to Telegram: updates in, scheduled posts out.

The polling loop is ours, not the library's Updater, because rounds and recaps must know when
every waiting message has been read, and a move is confirmed only once it is on record.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

import telegram
from telegram import BotCommand, Update
from telegram.constants import ChatType
from telegram.error import ChatMigrated, InvalidToken, NetworkError, TelegramError

from bot.chat.messages import MenuEntry, Reply, Request
from bot.chat.protocols import Checkup, Inbox, TokenRejectedError
from bot.identity import Chat
from bot.keyed_locks import KeyedLocks
from bot.platforms.telegram import permissions, updates
from bot.platforms.telegram.exchange import Clients, TelegramExchange
from bot.platforms.telegram.inline import InlineMode
from bot.platforms.telegram.mini_app import MiniApp
from bot.platforms.telegram.outbox import Outbox
from bot.platforms.telegram.pending_message import PendingMessage
from bot.platforms.telegram.polling import Poller
from bot.platforms.telegram.rate_limit import Priority, Timer
from bot.platforms.telegram.send import Destination
from bot.platforms.telegram.transport import Transport
from bot.platforms.telegram.unconfirmed import UnconfirmedUpdates
from bot.platforms.telegram.update_models import Message, Press, TelegramChat
from bot.text.languages import FALLBACK, LANGUAGES
from bot.text.translator import Translator

log = logging.getLogger(__name__)

_UPDATES_IN_FLIGHT = 2000
_SECONDS_BEFORE_A_GREETING = 2
_NO_UPDATE = 0  # in place of an id, for a request that never holds the offset
_WANTED = (*updates.WANTED, Update.MY_CHAT_MEMBER, Update.INLINE_QUERY)
_SECONDS_BEFORE_ANOTHER_TRY = (1, 2, 4, 8, 15, 30, 60, 60, 60, 60)
_INLINE_MODE_IS_OFF = (
    "inline mode is off, and all else works. To solve and share in any chat, "
    "send /setinline to @BotFather (docs/telegram.md)."
)


class Telegram:
    name = updates.NAME

    def __init__(
        self,
        token: str,
        api_url: str,
        timer: Timer | None = None,
        *,
        web_url: str = "",
        language: str = FALLBACK,
    ) -> None:
        root = f"{api_url.rstrip('/')}/bot"
        # Polling has its own connection, so that sends which hang cannot starve it.
        self._api, self._polling = Transport(root + token), Transport(root + token)
        self._bot = telegram.Bot(token, root, request=self._api, get_updates_request=self._polling)
        self._timer = timer or Timer()
        self._mini_app = None
        if web_url.startswith("https://"):  # Telegram opens no other address as an app.
            label = Translator(language).text("web-menu-button")
            self._mini_app = MiniApp(self._bot, web_url, label)
        self._outbox = Outbox(self._api, self._timer, self._mini_app)
        self._inline = InlineMode(self._bot)
        self._inbox: Inbox | None = None
        self._unconfirmed = UnconfirmedUpdates()
        self._poller = Poller(self._polling, self._unconfirmed, _WANTED)
        self._menu_is_set = False
        self._in_flight: set[asyncio.Task[None]] = set()
        self._working: set[asyncio.Task[None]] = set()  # those that no rate limit has delayed
        # A chat's messages wait for the changes that came before them.
        self._chat_order = KeyedLocks()
        self._retries_in_order = asyncio.Lock()
        self._upgraded: deque[Chat] = deque(maxlen=100)  # the latest groups to become supergroups

    async def listen(self, inbox: Inbox) -> None:
        self._inbox = inbox
        with _explaining_a_rejected_token():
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
        with _explaining_a_rejected_token():
            await self._bot.initialize()
        notes = [] if self._bot.bot.supports_inline_queries else [_INLINE_MODE_IS_OFF]
        notes += [self._mini_app.advice()] if self._mini_app else []
        return Checkup(f"https://t.me/{self._bot.username}?startgroup=true", notes)

    def reaches(self, chat: Chat) -> bool:
        return chat.platform == self.name

    def has_few_messages(self, chat: Chat) -> bool:
        return not chat.private

    async def has_left(self, chat: Chat, account: str) -> bool:
        """Ask Telegram whether this member has left, since a large group does not announce it."""
        user_id, bot_id = int(account.partition(":")[2]), self._bot.id
        return await permissions.has_left(self._api, int(chat.address), user_id, bot_id)

    async def catch_up(self) -> None:
        await self._poller.catch_up()
        await self._chat_order.settled()

    async def post(self, chat: Chat, channel: str, reply: Reply) -> str | None:
        to = Destination(int(chat.address), int(channel or 0) or None)
        pending = PendingMessage(to, reply, Priority.URGENT, scheduled=True)
        if edited := reply.edits:
            if pending.takes_several_messages:  # Its picture went before it, on its own.
                reply = replace(reply, attachment=None)
            pending = PendingMessage(
                to._replace(editing=int(edited)), reply, Priority.REPLY, scheduled=True
            )
        try:
            await self._outbox.send(pending)
        except ChatMigrated as migration:
            assert self._inbox, "posts follow catch_up"
            moved = Chat(self.name, str(migration.new_chat_id))
            await self._inbox.chat_moved(chat, moved)
            return None if reply.edits else await self.post(moved, "", reply)
        return str(pending.sent_as) if pending.sent_as else None

    async def finish(self) -> None:
        if self._in_flight:
            await asyncio.wait(self._in_flight)

    async def close(self) -> None:
        for task in self._in_flight:
            task.cancel()
        await asyncio.gather(self._api.shutdown(), self._polling.shutdown())

    async def _set_menu(self, entries: Sequence[MenuEntry]) -> bool:
        """Publish the menu of commands in each language, and return whether that worked."""
        if self._mini_app:
            await self._mini_app.set_menu_button()
        for language in LANGUAGES:
            say = Translator(language)
            listed = (each for each in entries if each.names and not each.is_for_moderators)
            menu = [BotCommand(each.names[language], say.text(each.key)) for each in listed]
            try:
                await self._bot.set_my_commands(
                    menu, language_code=None if language == FALLBACK else language[:2]
                )
            except TelegramError as error:
                log.warning("Telegram kept its previous menu of commands: %s", error)
                return False
        return True

    async def _poll(self, inbox: Inbox) -> None:
        while len(self._working) > _UPDATES_IN_FLIGHT:  # noqa: ASYNC110 (it shrinks in two ways)
            await asyncio.sleep(0.05)
        await self._poller.poll(partial(self._receive, inbox))

    def _receive(self, inbox: Inbox, update_id: int, update: dict[str, Any]) -> None:
        """Start the tasks that handle an update. The polling never waits for them."""
        try:
            if change := update.get(Update.MY_CHAT_MEMBER):
                self._receive_membership(inbox, update_id, change)
            elif query := update.get(Update.INLINE_QUERY):
                request = updates.inline_request_of(query)
                self._unconfirmed.release(update_id)  # It expires before any restart ends.
                self._start(self._inline.answer(inbox, query["id"], request))
            else:
                self._receive_event(inbox, update_id, updates.event_of(update))
        except Exception as error:  # Its message may quote what somebody wrote.
            log.warning("Telegram: skipped an unreadable update (%s)", type(error).__name__)
            self._unconfirmed.release(update_id)

    def _receive_membership(self, inbox: Inbox, update_id: int, change: dict[str, Any]) -> None:
        room = TelegramChat.model_validate(change["chat"])
        if room.type == ChatType.CHANNEL:  # Its subscribers cannot write, so nobody can play there.
            self._unconfirmed.release(update_id)
            return
        chat = updates.chat_of(room)
        present = permissions.is_in_the_chat(change["new_chat_member"])
        while not present and chat in self._upgraded:  # Its next arrival is a real one.
            self._upgraded.remove(chat)
        self._start(self._save_change(update_id, partial(inbox.set_present, chat, present), chat))
        if present and not (chat.private or permissions.is_in_the_chat(change["old_chat_member"])):
            arrival = updates.arrival_of(chat, update_id, change)
            self._start(self._greet(inbox, arrival))

    def _receive_event(self, inbox: Inbox, update_id: int, event: Message | Press | None) -> None:
        if isinstance(event, Message) and (addresses := updates.migration_of(event)):
            self._upgraded.append(addresses[1])
            self._start(
                self._save_change(update_id, partial(inbox.chat_moved, *addresses), *addresses)
            )
        elif isinstance(event, Message) and (leaver := updates.leaver_of(event)):
            chat = updates.chat_of(event.chat)
            self._start(
                self._save_change(update_id, partial(inbox.member_left, chat, leaver.key), chat)
            )
        elif isinstance(event, Press) and event.inline_message_id:
            self._unconfirmed.release(update_id)
            self._start(self._inline.lead_to_the_private_chat(event.id))
        elif event and (request := updates.request_of(event, self._bot.bot)):
            self._start(self._answer(inbox, update_id, request, event))
        else:
            self._unconfirmed.release(update_id)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        for tasks in (self._in_flight, self._working):
            tasks.add(task)
            task.add_done_callback(tasks.discard)

    async def _save_change(
        self, update_id: int, change: Callable[[], Awaitable[bool]], *chats: Chat
    ) -> None:
        """Save a change to these chats. Their later messages wait for the first try only."""
        async with AsyncExitStack() as turns:
            for chat in chats:
                await turns.enter_async_context(self._chat_order.of(chat.key))
            with suppress(Exception):  # The next try logs it.
                if not self._retries_in_order.locked() and await change():
                    self._unconfirmed.release(update_id)
                    return
        async with self._retries_in_order:
            await self._retry_until_done(update_id, change)

    async def _greet(self, inbox: Inbox, arrival: Request) -> None:
        """Greet a group that has added the bot, unless it is an old one at a new address.

        Becoming a supergroup looks like an arrival, and the message that says so may come after it.
        """
        await self._timer.sleep(_SECONDS_BEFORE_A_GREETING)
        if arrival.chat not in self._upgraded:
            await self._answer(inbox, _NO_UPDATE, arrival, None)

    async def _answer(
        self, inbox: Inbox, update_id: int, request: Request, event: Message | Press | None
    ) -> None:
        clients = Clients(self._bot, self._api, self._outbox)
        on_risk, task = partial(self._unconfirmed.set_at_risk, update_id), asyncio.current_task()

        def on_delay() -> None:
            self._unconfirmed.release_unless_unsaved(update_id)
            self._working.discard(task)

        async def attempt() -> bool:
            exchange = TelegramExchange(clients, request, event, on_risk, on_delay)
            if dealt_with := await inbox.handle(request, exchange):
                self._unconfirmed.release(update_id)
                await exchange.finish()
            return dealt_with

        await self._chat_order.wait_for(request.chat.key)
        await self._retry_until_done(update_id, attempt)

    async def _retry_until_done(
        self, update_id: int, attempt: Callable[[], Awaitable[bool]]
    ) -> None:
        """Call `attempt` until it succeeds or five minutes pass, and then release the update."""
        try:
            for seconds in _SECONDS_BEFORE_ANOTHER_TRY:
                if await attempt():
                    break
                await self._timer.sleep(seconds)
            else:
                log.error("Telegram: gave up on an update that could be neither saved nor answered")
        except Exception:
            log.exception("Telegram: an update failed")
        self._unconfirmed.release(update_id)


@contextmanager
def _explaining_a_rejected_token() -> Iterator[None]:
    try:
        yield
    except InvalidToken:
        # The library's own message holds the token.
        raise TokenRejectedError(
            "Telegram rejected TELEGRAM_TOKEN. Ask @BotFather for it again with /token and put it "
            "in .env. If TELEGRAM_API_URL is set, check that too."
        ) from None

"""The connection to Telegram: updates in, scheduled posts out.

The polling loop is ours, not the library's Updater, because rounds and recaps must know when
every waiting message has been read, and an update is confirmed only once it is on record.
"""

import asyncio
import logging
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress

import telegram
from telegram import BotCommand, CallbackQuery, ChatMember, ChatMemberUpdated, Message, Update
from telegram.error import BadRequest, ChatMigrated, InvalidToken, RetryAfter
from telegram.ext import AIORateLimiter, ExtBot

from bot.chat.messages import Chat, Reply, Request
from bot.chat.protocols import Inbox, TokenRejectedError
from bot.chat.translation import LANGUAGES, Translator
from bot.platforms.telegram import incoming
from bot.platforms.telegram.exchange import TelegramExchange
from bot.platforms.telegram.outbox import Destination, Outbox, seconds_to_wait
from bot.platforms.telegram.transport import Transport

log = logging.getLogger(__name__)

_POLL_SECONDS = 2  # also the longest that the end of a round waits for the last answers
_SECONDS_BETWEEN_POLLS = 0.02  # under load, lets one request bring several updates
_BATCH = 100
_UPDATES_IN_FLIGHT = 2000
_WANTED = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
_ABSENT = (ChatMember.LEFT, ChatMember.BANNED)


def rate_limiter() -> AIORateLimiter | None:
    # A burst of 3 and then 27 a second never makes more than Telegram's 30 in any one second.
    # Its own retries are left off, since they pause every chat for one chat's 429.
    return AIORateLimiter(overall_max_rate=3, overall_time_period=1 / 9)


class Telegram:
    name = incoming.NAME

    def __init__(self, token: str, api_url: str) -> None:
        base_url = f"{api_url.rstrip('/')}/bot"
        self._transport = http = Transport()
        # Only messages count toward Telegram's rates, so only they queue in the limiter.
        self._bot = telegram.Bot(token, base_url, request=http, get_updates_request=http)
        self._limited_bot = ExtBot(
            token, base_url, request=http, get_updates_request=http, rate_limiter=rate_limiter()
        )
        self._outbox = Outbox(self._limited_bot)
        self._inbox: Inbox | None = None
        self._offset: int | None = None
        self._caught_up = asyncio.Event()
        self._in_flight: set[asyncio.Task[None]] = set()

    async def listen(self, inbox: Inbox) -> None:
        self._inbox = inbox
        with _naming_a_rejected_token():
            await self._bot.initialize()
            await self._bot.delete_webhook()  # Polling is refused while one is set.
            await self._register_commands(inbox)
            log.info("Telegram: connected as @%s", self._bot.username)
            while True:
                await self._poll(inbox)

    async def invite_link(self) -> str:
        with _naming_a_rejected_token():
            await self._bot.initialize()
        return f"https://t.me/{self._bot.username}?startgroup=true"

    def reaches(self, chat: Chat) -> bool:
        return chat.platform == self.name

    async def catch_up(self) -> None:
        await self._caught_up.wait()

    async def post(self, chat: Chat, channel: str, reply: Reply) -> None:
        to = Destination(int(chat.address), int(channel or 0) or None, retry=False)
        try:
            await self._outbox.send(to, reply)
        except ChatMigrated as moved:
            assert self._inbox, "posts follow catch_up"
            await self._inbox.chat_moved(chat, Chat(self.name, str(moved.new_chat_id)))
            await self._outbox.send(Destination(moved.new_chat_id, retry=False), reply)

    async def finish(self) -> None:
        if self._in_flight:
            await asyncio.wait(self._in_flight)

    async def close(self) -> None:
        for task in self._in_flight:
            task.cancel()
        await self._transport.shutdown()

    async def _register_commands(self, inbox: Inbox) -> None:
        """Every name is in both menus, those of the reader's language first."""
        for language in LANGUAGES:
            say = Translator(language)
            own = {(language == "fr" and french) or name: name for name, french in inbox.menu}
            every = {each: entry.name for entry in inbox.menu for each in entry if each}
            menu = [
                BotCommand(each, say.text(f"command-{name}"))
                for each, name in (own | every).items()
            ]
            try:
                await self._bot.set_my_commands(
                    menu, language_code=None if language == "en" else language
                )
            except (RetryAfter, BadRequest) as error:
                log.warning("Telegram kept its previous menu of commands: %s", error)

    async def _poll(self, inbox: Inbox) -> None:
        while len(self._in_flight) > _UPDATES_IN_FLIGHT:
            await asyncio.wait(self._in_flight, return_when=asyncio.FIRST_COMPLETED)
        try:
            updates = await self._bot.get_updates(
                self._offset, _BATCH, _POLL_SECONDS, allowed_updates=_WANTED
            )
        except RetryAfter as error:
            await asyncio.sleep(seconds_to_wait(error))
            return
        # That request confirmed the offset. Kept longer, it would hide ids that restart lower.
        self._offset = None
        for update in updates:
            await self._receive(inbox, update)
            self._offset = update.update_id + 1
        await asyncio.sleep(0)  # Lets each new task take its place in its user's queue.
        if len(updates) < _BATCH:
            self._caught_up.set()
            self._caught_up = asyncio.Event()
        await asyncio.sleep(_SECONDS_BETWEEN_POLLS)
        with suppress(TimeoutError):
            async with asyncio.timeout(0.5):
                await inbox.settled()

    async def _receive(self, inbox: Inbox, update: Update) -> None:
        if message := update.message:
            here = incoming.chat_of(message.chat)
            if message.migrate_to_chat_id:
                await inbox.chat_moved(here, Chat(self.name, str(message.migrate_to_chat_id)))
            elif message.migrate_from_chat_id:
                await inbox.chat_moved(Chat(self.name, str(message.migrate_from_chat_id)), here)
            elif request := incoming.from_message(message, self._bot.bot):
                self._start(self._answer(inbox, request, message))
        elif press := update.callback_query:
            if request := incoming.from_press(press):
                self._start(self._answer(inbox, request, press))
        elif change := update.my_chat_member:
            await inbox.set_present(incoming.chat_of(change.chat), _is_present(change))

    def _start(self, answering: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(answering)
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)

    async def _answer(self, inbox: Inbox, request: Request, event: Message | CallbackQuery) -> None:
        exchange = TelegramExchange(self._bot, self._outbox, request, event)
        await inbox.handle(request, exchange)
        await exchange.finish()


def _is_present(change: ChatMemberUpdated) -> bool:
    return change.new_chat_member.status not in _ABSENT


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

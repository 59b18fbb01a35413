"""Runs each request's command, and turns every failure into a reply."""

import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, suppress

from bot.chat.errors import UserError
from bot.chat.messages import Button, Chat, Privacy, Reply, Request
from bot.chat.protocols import ChatClosedError, Exchange, NotDeliveredError
from bot.chat.translation import Translator, language_of
from bot.core.context import Context
from bot.core.features import Feature
from bot.core.flood import FloodGuard
from bot.core.router import Route, Router
from bot.core.services import Services
from bot.storage import chats, players, receipts
from bot.storage.chats import ChatRecord
from bot.storage.database import Session, StorageError
from bot.workers.pool import TooManyJobsError, WorkerLostError, WorkersBusyError

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(
        self, services: Services, features: Sequence[Feature], flood_guard: FloodGuard | None
    ) -> None:
        self._services = services
        self._router = Router(features)
        self._flood_guard = flood_guard
        self.menu = self._router.menu

    async def handle(self, request: Request, exchange: Exchange) -> None:
        route = self._router.route(request)
        if route is None:
            return
        started = time.perf_counter()
        async with AsyncExitStack() as turn:
            context = Context(
                self._services,
                request,
                exchange,
                ChatRecord(request.chat),
                Translator(language_of(request.locale) or self._services.default_language),
                request.sent_at or self._services.now(),
                end_turn=turn.aclose,
            )
            await turn.enter_async_context(self._services.turns.of(context.asker))
            try:
                outcome = await self._answer(route, context)
            except Exception as error:
                log.warning("%s %s: reply not delivered (%r)", request.chat.key, route.name, error)
                return
        milliseconds = (time.perf_counter() - started) * 1000
        log.info("%s %s: %s, %.0f ms", request.chat.key, route.name, outcome, milliseconds)

    async def settled(self) -> None:
        await self._services.turns.settled()

    async def chat_moved(self, old: Chat, new: Chat) -> None:
        await self.settled()
        await self._note(f"{old.key} is now {new.key}", lambda db: chats.move(db, old, new))

    async def set_present(self, chat: Chat, present: bool) -> None:
        event = f"{chat.key} {'added' if present else 'removed'} the bot"
        await self._note(event, lambda db: chats.set_present(db, chat, present))

    async def _note(self, event: str, write: Callable[[Session], Awaitable[None]]) -> None:
        """A failure must not hold up the messages behind it. The next post learns the same."""
        try:
            async with self._services.db.writing() as db:
                await write(db)
            log.info("%s", event)
        except StorageError as error:
            log.error("%s, which was not saved: %s", event, error)

    async def _answer(self, route: Route, context: Context) -> str:
        """Return the outcome, for the log."""
        delivery_id = context.request.delivery_id
        if self._flood_guard and not self._flood_guard.admits(context.asker):
            return await self._slow_down(context)
        try:
            if delivery_id and await receipts.exists(context.db, delivery_id):
                return "already handled"
            await self._recognise(context)
            await route.run(context)
            outcome = "ok"
        except UserError as error:
            outcome = await _refuse(context, error)
        except TooManyJobsError:
            return await self._slow_down(context)
        except (NotDeliveredError, ChatClosedError):
            raise
        except Exception as error:
            return await _refuse(context, _explain(error))
        if delivery_id:
            # Commands are safe to repeat; the receipt spares the chat a second reply.
            with suppress(StorageError):
                async with self._services.db.writing() as db:
                    await receipts.add(db, delivery_id, self._services.now())
        return outcome

    async def _recognise(self, context: Context) -> None:
        """Load the chat's settings, choose the language, and follow a change of name."""
        user = context.request.user
        context.chat = await chats.find(context.db, context.request.chat)
        name, own_language = await players.profile(context.db, user) if user else (None, None)
        context.say = Translator(context.chat.language or own_language or context.say.language)
        if user and name not in (None, user.name):
            with suppress(StorageError):
                async with self._services.db.writing() as db:
                    await players.remember(db, user)

    async def _slow_down(self, context: Context) -> str:
        if self._flood_guard and not self._flood_guard.should_warn(context.asker):
            return "dropped, flooding"
        await self._recognise(context)
        return await _refuse(context, UserError("error-slow-down"))


def _explain(error: Exception) -> UserError:
    match error:
        case WorkersBusyError():
            return UserError("error-busy")
        case WorkerLostError():
            return UserError("error-worker-lost")
        case StorageError():
            log.error("Database: %s", error)
            return UserError("error-not-saved")
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    return UserError("error-unexpected", reference=reference)


async def _refuse(context: Context, error: UserError) -> str:
    say = context.say
    offers = [Button(say.text(label), sends) for label, sends in error.offers.items()]
    lines = say.lines(error.key, **error.arguments)
    await context.send(Reply(lines, [offers] if offers else (), privacy=Privacy.DISCREET))
    return error.key

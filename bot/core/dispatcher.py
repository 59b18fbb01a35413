"""Runs each request's command, and turns every failure into a reply."""

import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import AsyncExitStack, suppress

from bot.chat.errors import UserError
from bot.chat.languages import language_of
from bot.chat.messages import Button, Chat, Privacy, Reply, Request
from bot.chat.protocols import (
    ChatClosedError,
    Exchange,
    NotDeliveredError,
    OutcomeUnknownError,
    Stake,
)
from bot.chat.translator import Translator
from bot.core import postman
from bot.core.context import AlreadyHandledError, Context
from bot.core.features import Feature
from bot.core.flood import FloodGuard
from bot.core.router import Route, Router
from bot.core.services import Services
from bot.storage import chats, members, players, receipts, sightings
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
        self._refusals = {kind: word for each in features for kind, word in each.refusals.items()}
        self.menu = self._router.menu

    async def handle(self, request: Request, exchange: Exchange) -> bool:
        route = self._router.route(request)
        if route is None:
            return True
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
                router=self._router,
            )
            await turn.enter_async_context(self._services.turns.of(context.asker))
            try:
                outcome = await self._answer(route, context)
                await _note_the_group(context)
                if context.has_mail:
                    await postman.hand_over(context)
            except Exception as error:
                log.warning("%s %s: reply not delivered (%r)", request.chat.key, route.name, error)
                may_pass = isinstance(error, NotDeliveredError)
                worth_repeating = may_pass and context.stake is Stake.REPLY
                return not (context.stake is Stake.MOVE or worth_repeating)
        milliseconds = (time.perf_counter() - started) * 1000
        log.info("%s %s: %s, %.0f ms", request.chat.key, route.name, outcome, milliseconds)
        return True

    async def chat_moved(self, old: Chat, new: Chat) -> bool:
        await self._services.turns.settled()
        return await self._note(f"{old.key} is now {new.key}", lambda db: chats.move(db, old, new))

    async def set_present(self, chat: Chat, present: bool) -> bool:
        event, now = f"{chat.key} {'added' if present else 'removed'} the bot", self._services.now()

        async def write(db: Session) -> None:
            await chats.set_present(db, chat, present, now)
            if not present:
                await receipts.remove(db, chat.key)  # That of its welcome.

        return await self._note(event, write)

    async def member_left(self, chat: Chat, account: str) -> bool:
        await self._services.turns.settled()
        return await self._note(
            f"someone left {chat.key}", lambda db: members.depart(db, chat, account)
        )

    async def set_groups(self, platform: str, groups: Collection[Chat]) -> bool:
        event, now = f"{platform} listed the bot's groups", self._services.now()
        return await self._note(event, lambda db: chats.set_groups(db, platform, groups, now))

    async def _note(self, event: str, write: Callable[[Session], Awaitable[None]]) -> bool:
        try:
            async with self._services.db.writing() as db:
                await write(db)
        except StorageError as error:
            log.error("%s, which was not saved: %s", event, error)
            return False
        log.info("%s", event)
        return True

    async def _answer(self, route: Route, context: Context) -> str:
        """Return the outcome, for the log."""
        delivery_id = context.request.delivery_id
        if self._flood_guard and not self._flood_guard.admits(context.asker):
            return await self._slow_down(context)
        try:
            was_answered = delivery_id and await receipts.was_answered(context.db, delivery_id)
            if was_answered:
                return "already handled"
            await self._recognise(context)
            await (_say_that_it_counted(context) if was_answered is False else _run(route, context))
            outcome = "ok"
        except AlreadyHandledError:
            return "already handled"
        except UserError as error:
            outcome = await _refuse(context, error)
        except TooManyJobsError:
            return await self._slow_down(context)
        except (NotDeliveredError, ChatClosedError, OutcomeUnknownError):
            raise
        except Exception as error:
            if word := self._refusals.get(type(error)):
                return await _refuse(context, word(error))
            unsaved = isinstance(error, StorageError)
            return await _refuse(context, _explain(error), Stake.MOVE if unsaved else Stake.REPLY)
        if delivery_id:
            await self._keep_a_receipt(context, delivery_id, outcome)
        return outcome

    async def _keep_a_receipt(self, context: Context, delivery_id: str, outcome: str) -> None:
        """Record that the message has its reply, which spares the chat a second one."""
        message_id = context.request.message_id
        with suppress(StorageError):
            async with self._services.db.writing(brief=True) as db:
                await receipts.mark_answered(db, delivery_id, self._services.now())
                if message_id and context.stake is Stake.NOTHING:
                    await receipts.remove(db, message_id)
                elif message_id and outcome != "error-edited":
                    await receipts.add(db, message_id, self._services.now())

    async def _recognise(self, context: Context) -> None:
        """Load the chat's settings, choose the language, and follow a change of name."""
        user = context.request.user
        context.chat = await chats.find(context.db, context.request.chat)
        profile = await players.profile(context.db, user) if user else players.Profile()
        context.known_player, context.has_mail = profile.player, profile.has_mail
        chosen, clients = context.chat.language or profile.language, user and user.language
        context.say = Translator(chosen or clients or profile.last_language or context.say.language)
        removed_at = None if context.request.visiting else context.chat.removed_at
        if removed_at and removed_at < context.sent_at:
            await self.set_present(context.request.chat, True)  # Added back while we were away.
        if user and profile.player and not profile.describes(user):
            with suppress(StorageError):
                async with self._services.db.writing() as db:
                    await players.remember(db, user)

    async def _slow_down(self, context: Context) -> str:
        if self._flood_guard and not self._flood_guard.should_warn(context.asker):
            return "dropped, flooding"
        await self._recognise(context)
        return await _refuse(context, UserError("error-slow-down"))


async def _note_the_group(context: Context) -> None:
    """So that what a player sends in private can be for that group's round."""
    chat, now = context.request.chat, context.services.now()
    if chat.private or not context.known_player:
        return
    with suppress(StorageError):
        if await sightings.is_news(context.db, chat, context.asker, now):
            async with context.services.db.writing(brief=True) as db:
                await sightings.note(db, chat, context.asker, now)


async def _run(route: Route, context: Context) -> None:
    await _refuse_a_second_try(context)
    context.question = context.services.questions.take(context.request, context.sent_at)
    await route.run(context)


async def _say_that_it_counted(context: Context) -> None:
    say = context.say
    buttons = [[Button(say.text("button-resume"), "hello")]]
    await context.send(Reply([say("notice-counted")], buttons, privacy=Privacy.DISCREET))


async def _refuse_a_second_try(context: Context) -> None:
    """Only a message that was refused has a receipt under its own id, and may be edited."""
    request = context.request
    if request.edited and not await receipts.exists(context.db, request.message_id or ""):
        raise UserError("error-edited")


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


async def _refuse(context: Context, error: UserError, stake: Stake = Stake.REPLY) -> str:
    say = context.say
    offers = [Button(say.text(label), sends) for label, sends in error.offers.items()]
    lines = [*error.preface, *say.lines(error.key, **error.arguments)]
    asks = "button-meant" in error.offers
    reply = Reply(lines, [offers] if offers else (), privacy=Privacy.DISCREET, asks=asks)
    await context.send(reply, stake)
    return error.key

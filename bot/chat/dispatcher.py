"""Runs each request's command once, and turns every failure into a reply."""

import logging
import secrets
import time
from collections.abc import Awaitable, Collection, Sequence
from contextlib import ExitStack, suppress

from bot.batching import BatchesByKind
from bot.chat import command_menu, notifications, redelivery, refusals
from bot.chat.context import ChatServices, Context
from bot.chat.errors import UserError
from bot.chat.features import Feature
from bot.chat.flood_guard import FloodGuard
from bot.chat.free_text import language
from bot.chat.messages import Button, Privacy, Reply, Request
from bot.chat.protocols import (
    AtRisk,
    ChatClosedError,
    Exchange,
    NotDeliveredError,
    OutcomeUnknownError,
)
from bot.chat.router import Route, Router
from bot.domain import membership
from bot.domain.errors import AlreadyHandledError, RefusedError
from bot.identity import Chat
from bot.storage.session import StorageError
from bot.workers.pool import TooManyJobsError, WorkerLostError, WorkersBusyError

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(
        self, services: ChatServices, features: Sequence[Feature], flood_guard: FloodGuard | None
    ) -> None:
        self._services, self._domain = services, services.domain
        self._router = Router(features)
        self._flood_guard, self._batches = flood_guard, BatchesByKind()
        self._in_progress: set[Context] = set()
        self._errors = {kind: word for each in features for kind, word in each.errors.items()}
        self.menu = command_menu.entries(features, list(services.games.values()))

    async def handle(self, request: Request, exchange: Exchange) -> bool:
        route = self._router.route(request)
        if route is None:
            return True
        started = time.perf_counter()
        with ExitStack() as turn:
            context = Context(self._services, request, exchange, turn.close)
            lock = self._services.turns.of(context.actor.key)
            self._in_progress.add(context)
            try:
                await lock.acquire()
                turn.callback(lock.release)
                outcome = await self._answer(route, context)
                with suppress(StorageError):
                    await membership.note_group(context.actor)
                if context.actor.has_notifications:
                    await notifications.deliver_waiting(context)
            except Exception as error:
                log.warning("%s %s: reply not delivered (%r)", request.chat.key, route.name, error)
                may_pass = isinstance(error, NotDeliveredError)
                worth_repeating = may_pass and context.at_risk is AtRisk.REPLY
                return not (context.at_risk is AtRisk.MOVE or worth_repeating)
            finally:
                self._in_progress.remove(context)
                context.done_saving.set()
                context.actor.close()
        milliseconds = (time.perf_counter() - started) * 1000
        log.info("%s %s: %s, %.0f ms", request.chat.key, route.name, outcome, milliseconds)
        return True

    async def chat_moved(self, old: Chat, new: Chat) -> bool:
        await self._services.turns.settled()
        event = f"{old.key} is now {new.key}"
        return await _record(event, membership.move_chat(self._domain, old, new))

    async def set_present(self, chat: Chat, present: bool) -> bool:
        await self._wait_for_saves(chat)
        return await self._record_presence(chat, present)

    async def member_left(self, chat: Chat, account: str) -> bool:
        await self._wait_for_saves(chat)
        await self._services.turns.wait_for(account)  # They may have answered in private.
        event = f"someone left {chat.key}"
        return await _record(event, membership.member_left(self._domain, chat, account))

    async def set_groups(self, platform: str, groups: Collection[Chat]) -> bool:
        event = f"{platform} listed the bot's groups"
        return await _record(event, membership.set_bots_groups(self._domain, platform, groups))

    async def _wait_for_saves(self, chat: Chat) -> None:
        """Wait for this chat's earlier requests, which would otherwise undo a change to it."""
        for context in [each for each in self._in_progress if each.request.chat == chat]:
            await context.done_saving.wait()

    async def _record_presence(self, chat: Chat, present: bool) -> bool:
        event = f"{chat.key} {'added' if present else 'removed'} the bot"
        return await _record(event, membership.set_bot_present(self._domain, chat, present))

    async def _answer(self, route: Route, context: Context) -> str:
        """Send the reply or the refusal, and return the outcome for the log."""
        if self._flood_guard and not self._flood_guard.admits(context.actor.key):
            return await self._slow_down(context)
        try:
            await self._run(route, context)
            outcome = "ok"
        except AlreadyHandledError:
            return "already handled"
        except RefusedError as error:
            outcome = await _refuse(context, refusals.explain(context, error))
        except UserError as error:
            outcome = await _refuse(context, error)
        except TooManyJobsError:
            return await self._slow_down(context)
        except (NotDeliveredError, ChatClosedError, OutcomeUnknownError):
            raise
        except Exception as error:
            at_risk = AtRisk.MOVE if isinstance(error, StorageError) else AtRisk.REPLY
            return await _refuse(context, self._errors.get(type(error), _explain)(error), at_risk)
        with suppress(StorageError):
            await redelivery.mark_answered(context, may_be_edited=outcome != "error-edited")
        return outcome

    async def _run(self, route: Route, context: Context) -> None:
        actor, request = context.actor, context.request
        was_reply_lost = await redelivery.was_reply_lost(context)
        await actor.load()
        removed_at = None if request.visiting else actor.chat.removed_at
        if removed_at and removed_at < actor.sent_at:
            await self._record_presence(request.chat, True)  # It came back while we were away.
        if was_reply_lost:
            await redelivery.say_that_it_counted(context)
            return
        await redelivery.refuse_late_edit(context)
        await language.follow(context)
        if question := self._services.questions.take(request, actor.sent_at):
            route = self._router.route_reply(request, question) or route
        await self._batches.wait(route.name, request.chat.key)
        await route.run(context)

    async def _slow_down(self, context: Context) -> str:
        if self._flood_guard and not self._flood_guard.should_warn(context.actor.key):
            return "dropped, flooding"
        await context.actor.load()
        return await _refuse(context, UserError("error-slow-down"))


async def _record(event: str, write: Awaitable[None]) -> bool:
    try:
        await write
    except StorageError as error:
        log.error("%s, which was not saved: %s", event, error)
        return False
    log.info("%s", event)
    return True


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


async def _refuse(context: Context, error: UserError, at_risk: AtRisk = AtRisk.REPLY) -> str:
    say = context.say
    offers = [Button(say.text(label), sends) for label, sends in error.offers.items()]
    lines = [*error.preface, *say.lines(error.key, **error.arguments)]
    asks = "button-meant" in error.offers
    rows = [*error.choices, offers] if offers else error.choices
    reply = Reply(lines, rows, privacy=Privacy.DISCREET, asks=asks)
    await context.send(reply, at_risk)
    return error.key

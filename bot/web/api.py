"""The JSON API: signing in, reading a screen, running an action and making moves.

A session's token comes in the Authorization header. A frame in Telegram's web client cannot rely
on cookies, and without them no other site can make a request in the player's name.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel, ConfigDict, validate_call

from bot.domain import web_addresses, web_sessions
from bot.domain.errors import RefusedError
from bot.text.languages import FALLBACK, language_of
from bot.text.translator import Translator
from bot.web import moves, refusals, telegram_sign_in, wire
from bot.web.context import Context, WebServices
from bot.web.features import Feature
from bot.web.refusals import WebError
from bot.web.views import Json
from bot.web.wire import json_response, token_of

log = logging.getLogger(__name__)

_HANDLED_AT_ONCE = 16  # The rest wait here, so that the chat never queues behind many to write.
_checked = validate_call(config=ConfigDict(arbitrary_types_allowed=True))


class _SignIn(BaseModel):
    link: str = ""
    telegram: str = ""


class Api:
    def __init__(self, services: WebServices, features: Sequence[Feature]) -> None:
        self._services, self._domain = services, services.domain
        self._screens = {name: _checked(run) for e in features for name, run in e.screens.items()}
        self._actions = {name: _checked(run) for e in features for name, run in e.actions.items()}
        self._room = asyncio.Semaphore(_HANDLED_AT_ONCE)
        self._rate_limit = wire.RateLimit()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/messages", self._messages),
            web.post("/api/session", self._sign_in),
            web.delete("/api/session", self._sign_out),
            web.get(f"/api/screens/{{name:{web_addresses.SCREEN_NAME}}}", self._screen),
            web.post("/api/actions/{name}", self._action),
            web.post("/api/plays/{id:[0-9]{1,18}}/moves", self._moves),
        ]

    @web.middleware
    async def explain_failures(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except Exception as error:
            say = Translator(request.get(wire.LANGUAGE) or self._language_of(request))
            refusal = refusals.explain(say, error)
            return json_response(refusal.as_json(say), refusal.status)

    async def _messages(self, request: web.Request) -> web.Response:
        """Send the page's own sentences, in the language asked for or else in the browser's."""
        language = language_of(request.query.get("language")) or self._language_of(request)
        return wire.messages_response(language, "ui-")

    async def _sign_in(self, request: web.Request) -> web.Response:
        body, token = _SignIn.model_validate_json(await request.read()), None
        if not body.telegram:
            token = await web_sessions.use_link(self._domain, body.link)
        elif user := telegram_sign_in.user_of(
            body.telegram, self._services.telegram_token, self._domain.now()
        ):
            await self._rate_limit.count(user.key)
            token = await web_sessions.sign_in(self._domain, user)
        session = await web_sessions.find(self._domain, token) if token else None
        if session is None:
            code = "web-telegram-refused" if body.telegram else "web-link-expired"
            raise WebError(HTTPStatus.UNAUTHORIZED, code)
        log.info("%s web: signed in", session.chat.key)
        return json_response({"token": token, "account": session.user.key})

    async def _sign_out(self, request: web.Request) -> web.Response:
        async with self._context(request):
            await web_sessions.sign_out(self._domain, token_of(request))
        return json_response({})

    async def _screen(self, request: web.Request) -> web.Response:
        kind, _, argument = request.match_info["name"].partition("-")
        async with self._context(request) as context:
            if kind not in self._screens:
                raise web.HTTPNotFound
            screen = await self._screens[kind](context, *filter(None, [argument]))
            return json_response(_with_screen(context, screen))

    async def _action(self, request: web.Request) -> web.Response:
        async with self._context(request) as context:
            if (name := request.match_info["name"]) not in self._actions:
                raise web.HTTPNotFound
            body = wire.Action.model_validate_json(await request.read())
            context.actor.request_id = moves.receipt_of(body.id)
            screen = await self._actions[name](context, **body.arguments)
            return json_response(_with_screen(context, screen))

    async def _moves(self, request: web.Request) -> web.Response:
        """Make some moves in order. A refusal comes with the play as it then stands."""
        async with self._context(request) as context:
            sent = wire.Moves.model_validate_json(await request.read()).moves
            await self._rate_limit.count(context.actor.key, len(sent) - 1)
            screen, error = await moves.make(context, int(request.match_info["id"]), sent)
            if isinstance(error, RefusedError):
                error = refusals.explain(context.say, error)
            if error:
                body = error.as_json(context.say) | _with_screen(context, screen)
                return json_response(body, error.status)
            return json_response(_with_screen(context, screen))

    @asynccontextmanager
    async def _context(self, request: web.Request) -> AsyncIterator[Context]:
        """Check the session, and wait for its user's turn."""
        await request.read()  # Clocks judge a request by when all of it had arrived.
        session = await web_sessions.find(self._domain, token_of(request))
        if session is None:
            raise WebError(HTTPStatus.UNAUTHORIZED, "web-signed-out")
        await self._rate_limit.count(session.user.key)
        language = self._language_of(request)
        if session.user.platform == "terminal" and self._domain.default_language != FALLBACK:
            language = self._domain.default_language  # This user is the host, who chose it.
        async with AsyncExitStack() as turn:
            context = Context(self._services, session, language, turn.aclose)
            with closing(context.actor) as actor:
                await turn.enter_async_context(self._services.turns.of(session.user.key))
                await turn.enter_async_context(self._room)
                await actor.load()
                request[wire.LANGUAGE] = actor.language
                yield context

    def _language_of(self, request: web.Request) -> str:
        return wire.language_of_browser(request, self._domain.default_language)


def _with_screen(context: Context, screen: Json) -> Json:
    return wire.with_screen(screen, context.actor.language, context.services.domain.now())

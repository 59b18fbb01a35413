"""Requests to the Bot API over aiohttp, with what each failure proves.

python-telegram-bot's own transport, httpx, took a third of the bot's time, and its pool slows down
as requests queue, so a busy minute could snowball.
"""

import json
from functools import cache
from http import HTTPStatus
from typing import Any
from urllib.request import getproxies

import aiohttp
from aiohttp.connector import Connection
from pydantic_core import to_json
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
)
from telegram.request import BaseRequest, RequestData
from yarl import URL

from bot.batching import next_stage
from bot.chat.messages import Attachment

Body = aiohttp.FormData | aiohttp.BytesPayload

_FORM = "application/x-www-form-urlencoded"
_CONNECTIONS = 100
_TIMEOUT = aiohttp.ClientTimeout(connect=10, sock_read=20, total=90)
# With nothing to upload, one timer for the whole request is enough, and costs less.
_TIMEOUT_WITHOUT_A_FILE = aiohttp.ClientTimeout(connect=10, total=20)
_parsed = cache(URL)  # There is one for each method.
_ERRORS = {400: BadRequest, 401: InvalidToken, 403: Forbidden}


class NoAnswerError(NetworkError):
    """No answer came, but the request may have reached Telegram.

    After any other error, the request had no effect.
    """


class ServerError(NoAnswerError):
    """Telegram answered with a 5xx status. The request probably had no effect, but may have."""


class Transport(BaseRequest):
    def __init__(self, base_url: str) -> None:
        self._base_url = base_url
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float | None:
        return _TIMEOUT.sock_read

    async def initialize(self) -> None:
        """Do nothing, since the session opens with the first request."""

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        *_timeouts: object,
        **_named_timeouts: object,
    ) -> tuple[int, bytes]:
        form = aiohttp.FormData(request_data.json_parameters if request_data else {})
        files = request_data.multipart_data if request_data else {}
        for field, (name, content, kind) in files.items():
            form.add_field(field, content, filename=name, content_type=kind)
        status, body, _ = await self._post(url, form)
        return status, body

    async def call(self, method: str, **fields: object) -> Any:  # noqa: ANN401
        """Call a method of the Bot API, and return its result as plain JSON.

        Frequent calls use this instead of the library, whose objects cost more than the request,
        and which drops a whole result if one field is missing.
        """
        await next_stage()
        status, _, answer = await self._post(f"{self._base_url}/{method}", _form(fields))
        if answer["ok"]:
            return answer["result"]
        details = answer.get("parameters", {})
        if seconds := details.get("retry_after"):
            raise RetryAfter(seconds)
        if address := details.get("migrate_to_chat_id"):
            raise ChatMigrated(address)
        raise _ERRORS.get(status, NetworkError)(answer.get("description", f"Error {status}"))

    async def _post(self, url: str, form: Body) -> tuple[int, bytes, dict[str, Any]]:
        """Post a request, and return the status, the body and the parsed answer.

        Raise if the answer did not come from Telegram itself, such as a proxy's error page.
        """
        self._session = self._session or aiohttp.ClientSession(
            connector=_Connector(limit=_CONNECTIONS),
            cookie_jar=aiohttp.DummyCookieJar(),
            # Looking for a proxy costs a trip to a thread at every request.
            trust_env=bool(getproxies()),
        )
        timeout = _TIMEOUT if isinstance(form, aiohttp.FormData) else _TIMEOUT_WITHOUT_A_FILE
        try:
            async with self._session.post(_parsed(url), data=form, timeout=timeout) as response:
                status, body = response.status, await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise NoAnswerError(type(error).__name__) from None
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            timed_out = status == HTTPStatus.GATEWAY_TIMEOUT
            raise (NoAnswerError if timed_out else ServerError)(f"Error {status}")
        if not (answer := _telegrams_answer(body)):
            failure = NetworkError if status >= HTTPStatus.BAD_REQUEST else NoAnswerError
            raise failure(f"A page with status {status} that is not Telegram's")
        if status == HTTPStatus.NOT_FOUND and not url.endswith("/getMe"):
            raise NetworkError("Not Found")  # Only at login does it mean a malformed token.
        return status, body, answer


class _Connector(aiohttp.TCPConnector):
    """A connector that reports a failure to connect as proof that nothing was sent.

    This includes a proxy that fails to make its tunnel.
    """

    async def connect(self, *arguments: Any, **options: Any) -> Connection:  # noqa: ANN401
        try:
            return await super().connect(*arguments, **options)
        except (aiohttp.ClientError, OSError) as error:
            raise NetworkError(f"Cannot connect: {type(error).__name__}") from None


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait if isinstance(wait, int | float) else wait.total_seconds()


def _form(fields: dict[str, object]) -> Body:
    files = {name: value for name, value in fields.items() if isinstance(value, Attachment)}
    texts = {
        name: value if isinstance(value, str) else to_json(value).decode()
        for name, value in fields.items()
        if value is not None and name not in files
    }
    if not files:  # yarl escapes a form in C, and aiohttp in Python.
        query = URL.build(query=texts).raw_query_string
        return aiohttp.BytesPayload(query.encode(), content_type=_FORM)
    form = aiohttp.FormData(texts)
    for name, file in files.items():
        form.add_field(name, file.content, filename=file.name)
    return form


def _telegrams_answer(body: bytes) -> dict[str, Any] | None:
    try:
        answer = json.loads(body)
    except ValueError:
        return None
    return answer if isinstance(answer, dict) and "ok" in answer else None

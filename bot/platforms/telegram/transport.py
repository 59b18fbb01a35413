"""python-telegram-bot's requests, over aiohttp.

The library's own transport, httpx, took a third of the bot's time, and its pool slows down as
requests queue, so a busy minute could snowball.
"""

from http import HTTPStatus
from urllib.request import getproxies

import aiohttp
from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData

_CONNECTIONS = 32
_TIMEOUT = aiohttp.ClientTimeout(sock_connect=10, sock_read=20, total=90)


class OutcomeUnknownError(NetworkError):
    """The request may have reached Telegram. After any other error, it had no effect."""


class Transport(BaseRequest):
    def __init__(self) -> None:
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float | None:
        return _TIMEOUT.sock_read

    async def initialize(self) -> None:
        """The session opens with the first request."""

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
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=_CONNECTIONS),
            timeout=_TIMEOUT,
            # Looking for a proxy costs a trip to a thread at every request.
            trust_env=bool(getproxies()),
        )
        try:
            async with self._session.request(method, url, data=_form(request_data)) as response:
                status, body = response.status, await response.read()
        except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError) as error:
            raise NetworkError(f"Cannot connect: {type(error).__name__}") from error
        except (aiohttp.ClientError, TimeoutError) as error:
            raise OutcomeUnknownError(type(error).__name__) from error
        if status == HTTPStatus.GATEWAY_TIMEOUT:
            raise OutcomeUnknownError("Gateway Timeout")
        return status, body


def _form(data: RequestData | None) -> aiohttp.FormData:
    form = aiohttp.FormData(data.json_parameters if data else {})
    for field, (name, content, kind) in (data.multipart_data if data else {}).items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form

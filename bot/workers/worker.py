"""One worker process, as the event loop sees it.

ProcessPoolExecutor would pass each job through two threads, which costs more than most jobs do.
"""

import asyncio
import multiprocessing
import pickle
import socket
from collections.abc import Callable, Iterable

from bot.workers import child

_SECONDS_TO_IMPORT = 60


class WorkerDiedError(Exception):
    """The process ended before it had answered."""


class Worker(asyncio.Protocol):
    """A process that runs the jobs that it is sent, one after another."""

    def __init__(self) -> None:
        self._socket, theirs = socket.socketpair()
        spawn = multiprocessing.get_context("spawn")
        self._process = spawn.Process(target=child.serve, args=(theirs,))
        with theirs:
            self._process.start()
        self._transport: asyncio.Transport | None = None
        self._received = bytearray()
        self._messages: asyncio.Queue[bytes | None] = asyncio.Queue()  # None once it has died

    async def send(self, pickled_jobs: Iterable[bytes]) -> None:
        if self._transport is None:
            loop = asyncio.get_running_loop()
            self._transport, _ = await loop.create_connection(lambda: self, sock=self._socket)
        if not self._transport.is_closing():
            self._transport.write(b"".join(map(child.framed, pickled_jobs)))

    async def next_result(self, seconds: float) -> object:
        """Return the result of the next job, or raise what it raised, or TimeoutError.

        The time to import its code does not count. If it did, a slow computer would lose worker
        after worker to the same imports.
        """
        message = await self._next_message(seconds)
        while message == child.IMPORTING:
            await self._next_message(seconds + _SECONDS_TO_IMPORT)
            message = await self._next_message(seconds)
        result, error = pickle.loads(message)
        if error:
            raise error
        return result

    async def run(self, job: Callable[[], object], seconds: float) -> object:
        await self.send([pickle.dumps(job)])
        return await self.next_result(seconds)

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def kill(self) -> None:
        self._process.kill()
        self._process.join()

    def data_received(self, data: bytes) -> None:
        received, start = self._received, child.HEADER.size
        received += data
        while len(received) > start:
            end = start + child.HEADER.unpack_from(received)[0]
            if len(received) < end:
                break
            self._messages.put_nowait(bytes(received[start:end]))
            del received[:end]

    def connection_lost(self, _error: Exception | None) -> None:
        self.kill()
        self._messages.put_nowait(None)

    async def _next_message(self, seconds: float) -> bytes:
        async with asyncio.timeout(seconds if self._messages.empty() else None):
            message = await self._messages.get()
        if message is None:
            raise WorkerDiedError
        return message

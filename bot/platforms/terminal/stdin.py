"""Reading standard input without blocking the loop."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator
from concurrent.futures import Future
from typing import TextIO


async def typed_lines() -> AsyncIterator[str]:
    """Yield the lines typed at a prompt that has editing and history.

    What the bot posts meanwhile appears above the prompt.
    """
    # Imported here, since a server never shows a prompt.
    from prompt_toolkit import PromptSession
    from prompt_toolkit.patch_stdout import patch_stdout

    session: PromptSession[str] = PromptSession("> ")
    while True:
        try:
            with patch_stdout(raw=True):
                line = await session.prompt_async()
        except (EOFError, KeyboardInterrupt):
            return
        yield line


async def piped_lines() -> AsyncIterator[str]:
    """Yield the lines of standard input when it is a pipe or a file."""
    # A daemon thread reads from a file object of its own. Python would wait for a pool's thread
    # at exit, and it aborts if a thread still holds sys.stdin.
    pipe = open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False)  # noqa: ASYNC230, SIM115
    while True:
        line: Future[str] = Future()
        line.set_running_or_notify_cancel()
        threading.Thread(target=_read_into, args=[pipe, line], daemon=True).start()
        if not (text := await asyncio.wrap_future(line)):
            return
        yield text


def _read_into(pipe: TextIO, line: Future[str]) -> None:
    try:
        line.set_result(pipe.readline())
    except OSError:
        line.set_result("")

"""Taking the requests that arrive together through each stage of their work together.

A processor runs code much faster if it has just run it, because of its caches. One whole request
is too much code for them, so a busy bot does better to load every player, then run every command,
then send every reply.
"""

import asyncio


async def next_stage() -> None:
    """Let the other requests finish their present stage. All of them keep their order."""
    await asyncio.sleep(0)

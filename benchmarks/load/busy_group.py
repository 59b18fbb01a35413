"""Measure how long other chats wait while one group has used up its rate limit.

One group gets its 16 replies of the minute, and then mistypes a command, whose refusal must wait.
Meanwhile a stranger asks for help in private, and someone answers a round in another group.
"""

import asyncio
import time
from tempfile import TemporaryDirectory

from tests.support.bot_api import BotApi, Posted
from tests.support.process import serving, user

_BUSY, _PLAYING = -1, -2
_STRANGER, _HOST, _PLAYER = 101, 102, 103
_REPLIES_A_MINUTE = 16
_ROUND_SECONDS = 20


async def _reply(api: BotApi, chat: int, words: str = "") -> Posted:
    """Wait for a message to this chat that contains these words."""
    found = await api.until(
        lambda: [each for each in api.events if each.chat == chat and words in each.text], 120
    )
    return found[0]


async def measure(api: BotApi) -> None:
    for number in range(1, _REPLIES_A_MINUTE + 1):
        await api.type(user(number), _BUSY, f"/compte {100 + number} 100 {number} 50")
    await api.until(lambda: len(api.events) == _REPLIES_A_MINUTE)
    await api.type(user(_HOST), _PLAYING, f"/compte round {_ROUND_SECONDS}s 136 10 5 4 2 7")
    card = await _reply(api, _PLAYING)
    await api.type(user(1), _BUSY, "/potoins@test_puzzle_bot")
    await asyncio.sleep(1)

    api.started.add(_PLAYER)
    sent_at = time.monotonic()
    await api.type(user(_STRANGER), _STRANGER, "/help")
    await api.type(user(_PLAYER), _PLAYING, "/answer 10x7x2 - 4")
    helped = await _reply(api, _STRANGER)
    result = await _reply(api, _PLAYING, "Time’s up")

    print(f"The stranger's /help waited {helped.at - sent_at:.2f} s")
    print(f"The result came {result.at - card.at - _ROUND_SECONDS:.2f} s after the round's end")
    print("The answer", "counted" if f"Player {_PLAYER}" in result.text else "was missed")


async def main() -> None:
    with TemporaryDirectory() as folder:
        settings = {"PUZZLEBOT_DATABASE": f"{folder}/busy.db", "PUZZLEBOT_LANGUAGE": "en"}
        async with BotApi() as api, serving(api, folder, **settings) as bot:
            await bot.logs("Workers ready")
            await bot.logs("connected")
            await measure(api)


if __name__ == "__main__":
    asyncio.run(main())

"""Which dailies a chat has, and each date's puzzles."""

from collections.abc import Awaitable, Callable
from datetime import date
from functools import partial

from bot.domain.game import Challenge
from bot.domain.services import Services
from bot.storage import dailies, members, players
from bot.storage.chats import ChatRecord

Compute = Callable[[Callable[[], str]], Awaitable[str]]


def is_picked(challenge: Challenge, picked: str | None) -> bool:
    """Return whether a league has this daily, given the names that it has picked, if any."""
    return challenge.name in picked.split() if picked else challenge.is_usual


async def of_chat(services: Services, chat: ChatRecord) -> list[Challenge]:
    """Return a chat's dailies. A private chat that has picked none has its player's leagues'."""
    db, picks = services.db.read, [chat.dailies]
    if chat.chat.private and not chat.dailies:
        player = await players.of_account(db, chat.chat.key)
        picks = [each.dailies for each in await members.memberships(db, player)] or picks
    every = services.challenges.values()
    return [challenge for challenge in every if any(is_picked(challenge, each) for each in picks)]


async def puzzle_of(services: Services, compute: Compute, challenge: Challenge, day: date) -> str:
    """Return the date's puzzle, which is chosen now if nobody has needed it before."""
    if stored := await dailies.find(services.db.read, day, challenge.name):
        return stored
    invented = await compute(partial(challenge.invent, services.fork_random(), day))
    async with services.db.writing() as db:
        return await dailies.propose(db, day, challenge.name, invented)


async def puzzles_of(
    services: Services, compute: Compute, chat: ChatRecord, day: date
) -> dict[Challenge, str]:
    picked = await of_chat(services, chat)
    return {each: await puzzle_of(services, compute, each, day) for each in picked}

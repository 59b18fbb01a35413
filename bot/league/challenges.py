"""The dailies that the games offer, and each date's puzzles."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from datetime import date
from functools import partial
from typing import NamedTuple

from bot.chat.buttons import in_rows
from bot.chat.messages import Button, Rows
from bot.core.services import Services
from bot.play.game import AnyGame, Challenge
from bot.storage import dailies, members, players
from bot.storage.chats import ChatRecord
from bot.storage.session import Session
from bot.text.styles import BLANK, Line, bold
from bot.text.translator import Translator
from bot.text.vocabulary import Vocabulary

NAMES = Vocabulary("games", "challenges")
Compute = Callable[[Callable[[], str]], Awaitable[str]]


class Offer(NamedTuple):
    game: AnyGame
    challenge: Challenge

    def title(self, say: Translator) -> str:
        return say.text(f"{self.challenge.name}-title")


Offers = Mapping[str, Offer]


def offered_by(games: Iterable[AnyGame]) -> Offers:
    every = [Offer(game, each) for game in games for each in game.challenges]
    return {
        each.challenge.name: each
        for each in sorted(every, key=lambda offer: not offer.challenge.is_usual)
    }


def is_picked(challenge: Challenge, picked: str | None) -> bool:
    return challenge.name in picked.split() if picked else challenge.is_usual


async def of_chat(db: Session, offers: Offers, chat: ChatRecord) -> Offers:
    """A private chat that has picked none has those of its player's leagues."""
    picks = [chat.dailies]
    if chat.chat.private and not chat.dailies:
        player = await players.of_account(db, chat.chat.key)
        picks = [each.dailies for each in await members.memberships(db, player)] or picks
    return {
        name: offer
        for name, offer in offers.items()
        if any(is_picked(offer.challenge, each) for each in picks)
    }


async def puzzle_of(services: Services, compute: Compute, challenge: Challenge, day: date) -> str:
    """The date's puzzle, chosen now if nobody has needed it before."""
    if stored := await dailies.find(services.db.read, day, challenge.name):
        return stored
    invented = await compute(partial(challenge.invent, services.fork_random(), day))
    async with services.db.writing() as db:
        return await dailies.propose(db, day, challenge.name, invented)


async def of_the_day(
    services: Services, compute: Compute, offers: Offers, say: Translator, day: date
) -> tuple[list[Line], Rows]:
    """A date's puzzles as a whole chat may see them, and their Play buttons."""
    lines, buttons = [say("daily-heading", day=say.day(day))], []
    for name, offer in offers.items():
        puzzle = offer.game.load(await puzzle_of(services, compute, offer.challenge, day))
        lines += [BLANK, bold(offer.title(say)), *offer.game.preview(say, puzzle)]
        buttons.append(
            Button(say.text("button-play", title=offer.title(say)), f"daily {name} {day}")
        )
    return lines, in_rows(buttons, 2)

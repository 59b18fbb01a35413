"""When a missed puzzle comes back."""

from datetime import datetime, timedelta

from bot.core.context import Context
from bot.play.game import AnyGame
from bot.play.mode import Play
from bot.play.referee import Referee
from bot.storage import reviews
from bot.storage.plays import PlayRecord
from bot.storage.reviews import Miss
from bot.storage.session import Session

_DAYS = (1, 3, 7)


def interval(misses: int) -> timedelta:
    """The wait after that many misses of one puzzle."""
    return timedelta(days=_DAYS[min(max(misses, 1), len(_DAYS)) - 1])


async def bring_back(db: Session, play: PlayRecord, now: datetime) -> None:
    count = await reviews.misses(db, play) + 1
    await reviews.schedule(db, play, count, now + interval(count))


async def assume(db: Session, play: PlayRecord, now: datetime) -> None:
    """Nothing is told when a play runs out of time, so it is a miss until it is solved."""
    await reviews.schedule(db, play, 1, now + interval(1))


async def still_open(referee: Referee, context: Context) -> list[Play]:
    return [
        play
        for play in await referee.recent(context)
        if await referee.is_open(context, context.db, play)
    ]


async def out_of_play(referee: Referee, context: Context, game: AnyGame) -> list[Miss]:
    """The asker's misses, soonest due first, but for those that anyone may still score on."""
    found = await reviews.of(context.db, context.player, game.name)
    if not found:
        return []
    scoring = {p.record.id for p in await still_open(referee, context) if p.mode.terms.scored}
    secrets = await secrets_of(referee, context, game)
    return [
        miss
        for miss in found
        if miss.play not in scoring and not gives_away(game, miss.puzzle, secrets)
    ]


async def count_due(referee: Referee, context: Context, game: AnyGame) -> int:
    return sum(miss.due_at <= context.sent_at for miss in await out_of_play(referee, context, game))


async def secrets_of(referee: Referee, context: Context, game: AnyGame) -> list[str]:
    """Unlike the solver's lock, it spares nobody who has finished."""
    return [
        secret.puzzle
        for mode in referee.modes.values()
        if mode.terms.scored
        for secret in await mode.secrets(context, game)
    ]


def gives_away(game: AnyGame, puzzle: str, secrets: list[str]) -> bool:
    return puzzle in secrets or any(
        game.gives_away(game.load(puzzle), game.load(secret)) for secret in secrets
    )

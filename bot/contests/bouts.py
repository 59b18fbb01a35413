"""The duel mode: one of a duel's puzzles, against a clock that starts when it is opened."""

from collections.abc import Sequence

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.text import Line, shortened
from bot.contests import lengths, scorecards
from bot.contests.entries import Contest
from bot.contests.scorecards import PUZZLES
from bot.core import postman
from bot.core.context import Context
from bot.core.services import Services
from bot.play.game import AnyGame
from bot.play.mode import Play, Secret
from bot.storage import duels, mail, plays
from bot.storage.database import Session
from bot.storage.duels import Duel, Duellist
from bot.storage.mail import Mail
from bot.storage.plays import PlayRecord


class InDuel(Contest):
    name = "duel"
    may_be_skipped = True

    async def secrets(self, context: Context, game: AnyGame) -> list[Secret]:
        return [
            Secret(puzzle, UserError("lock-duel"))
            for duel in await duels.unfinished(context.db, context.known_player)
            for number, puzzle in enumerate(duel.puzzles, start=1)
            if duel.game == game.name and not scorecards.is_public(duel, number)
        ]

    async def count(self, context: Context, db: Session, play: Play) -> None:
        code, number = place_of(play.record)
        duel = await duels.find(db, code) if play.cannot_improve else None
        duellist = duel and duel.seat_of(play.record.player)
        if duel and duellist and duellist.opened == number:
            play.record.finished = True
            await ring_the_bell(db, play.game, duel, duellist)
            await settle(context.services, db, play.game, duel)

    async def wrap_up(self, context: Context, play: Play) -> None:
        code, number = place_of(play.record)
        duel = await duels.find(context.db, code)
        if duel and (duellist := duel.seat_of(play.record.player)):
            if duel.ended:
                await postman.hand_over(context)
            elif duellist.done or scorecards.is_public(duel, number):
                await show(context, play.game, duel, duellist)

    def too_late(self, context: Context, record: PlayRecord) -> UserError:
        return UserError("duel-too-late").offering(*_next(record))

    def heading(self, context: Context, play: Play) -> Line:
        return context.say("duel-heading", number=place_of(play.record)[1], total=PUZZLES)

    async def label(self, context: Context, play: Play) -> str:
        duel = await duels.find(context.db, place_of(play.record)[0])
        rivals = [e.name for e in duel.duellists if e.player != play.record.player] if duel else []
        return " · ".join([await super().label(context, play), *map(shortened, rivals)])

    async def standing(self, context: Context, play: Play) -> Sequence[Line]:
        return [context.say("duel-sealed")]

    async def notice(self, context: Context, play: Play) -> Sequence[Line]:
        say, record = context.say, play.record
        duel = await duels.find(context.db, place_of(record)[0])
        if not (duel and record.closes_at):
            return []
        rivals = [each.name for each in duel.duellists if each.player != record.player]
        left = (record.closes_at - context.services.now()).total_seconds()
        clock = [say("duel-clock", **lengths.roughly(left))] * (left > 0 and not record.finished)
        return [say("duel-against", name=shortened(name)) for name in rivals] + clock

    async def following(self, context: Context, play: Play) -> Sequence[Button]:
        code, number = place_of(play.record)
        if not (play.record.method or play.record.finished):
            return [Button(context.say.text("button-duel-pass"), f"duel-pass {code} {number}")]
        is_over = play.record.finished and number == PUZZLES
        label, sends = _next(play.record)
        return [] if is_over else [Button(context.say.text(label), sends)]


def place_of(record: PlayRecord) -> tuple[str, int]:
    code, number = record.occasion.split()
    return code, int(number)


def _next(record: PlayRecord) -> tuple[str, str]:
    code, number = place_of(record)
    return (
        "button-duel-next" if number < PUZZLES else "button-duel-finish",
        f"bout {code} {number + 1}",
    )


async def ring_the_bell(db: Session, game: AnyGame, duel: Duel, duellist: Duellist) -> None:
    """Close the puzzle that they have open, if any. The duel is left to save."""
    record = await plays.on_occasion(db, duellist.player, duel.occasion(duellist.opened))
    if record and duellist.bell_at:
        Play(record, game, InDuel()).ring_the_bell()
        record.finished = True
        await plays.save(db, record)
    duellist.bell_at, duellist.done = None, duellist.done or duellist.opened == PUZZLES


async def settle(services: Services, db: Session, game: AnyGame, duel: Duel) -> None:
    """Save a duel, and end it if its week is over or there is nothing left to play."""
    now = services.now()
    is_played = duel.taken and all(each.done for each in duel.duellists)
    if not duel.ended and (is_played or duel.ends_at <= now):
        duel.ended = True
        for each in duel.duellists:
            await ring_the_bell(db, game, duel, each)
            each.done = True
        totals = await scorecards.totals(db, game, duel)
        for each in duel.duellists:
            if rival := duel.rival_of(each):
                won = totals[each.seat] > totals[rival.seat]
                await duels.add_to_rivalry(db, each.player, rival.player, won=won)
        for each in duel.duellists:
            lines, buttons = await scorecards.result(db, game, duel, each)
            rival = duel.rival_of(each)
            await mail.leave(
                db, Mail(each.account, lines, buttons, rival.player if rival else None), now, now
            )
    await duels.save(db, duel)


async def show(context: Context, game: AnyGame, duel: Duel, duellist: Duellist) -> None:
    """Where the duel stands for one of its players."""
    duellist.language = context.say.language
    view = scorecards.result if duel.ended else scorecards.so_far
    lines, buttons = await view(context.db, game, duel, duellist)
    await context.send(Reply(lines, buttons, privacy=Privacy.PRIVATE, reopen=f"duel {duel.code}"))

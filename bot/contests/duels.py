"""Issuing a challenge, taking it up, and going from one of its puzzles to the next."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from functools import partial
from random import Random

from bot.chat.codes import new_code, read_code
from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.protocols import ChatClosedError, NotDeliveredError, Platform
from bot.chat.text import BLANK, shortened
from bot.chat.translator import Translator
from bot.contests import agenda, bouts, lengths, readings, scorecards
from bot.contests.bouts import InDuel
from bot.contests.scorecards import PUZZLES
from bot.core import postman
from bot.core.context import Context
from bot.core.features import Due, Post
from bot.core.services import Services
from bot.play import manners
from bot.play.game import AnyGame, Order
from bot.play.referee import Referee
from bot.storage import chats, duels, mail, members, plays
from bot.storage.database import Session
from bot.storage.duels import Duel, Duellist
from bot.storage.mail import Mail
from bot.storage.plays import PlayRecord

_WEEK = timedelta(days=7)
_MOST_AT_ONCE = 10


async def typed(referee: Referee, game: AnyGame, context: Context, text: str) -> None:
    if code := read_code(text):
        await take_up(referee, context, code)
        return
    has_others = bool(await duels.unfinished(context.db, context.player))
    if has_others and not (text or context.in_group):
        await agenda.show(referee, game, context)
        return
    await manners.require_may_start(context)
    seconds, count, lone, options = lengths.read(text)
    if count is not None:
        raise UserError("duel-length", total=PUZZLES)
    if lone is not None and seconds is None and lone >= lengths.SECONDS[0]:
        seconds = lone
    elif lone is not None:
        options = f"{options} {lone}"
    readings.require_no_stray_number(game, options)
    order = referee.order(context, game, options, may_be_impossible=True)
    if order.own:
        raise UserError("contest-own-puzzle", game=game.name)
    seconds = lengths.checked(game.usual_seconds if seconds is None else seconds)
    duel = await _dealt(context, game, order, seconds, Privacy.PUBLIC)
    async with context.writing() as db:
        duel.duellists.append(_seated(context, 0))
        await duels.save(db, duel)
    await context.send(_challenge(context, game, duel, has_others))


async def _dealt(
    context: Context, game: AnyGame, order: Order, seconds: int, privacy: Privacy
) -> Duel:
    if len(await duels.unfinished(context.db, context.player)) >= _MOST_AT_ONCE:
        error = UserError("duel-too-many", limit=_MOST_AT_ONCE)
        raise error.offering("button-my-duels", f"duels {game.name}")
    services = context.services
    job = partial(_several, order.make, services.fork_random(), services.workers.time_cap)
    puzzles = await context.compute(job, privacy, long=order.long)
    return Duel(new_code(), game.name, order.words, seconds, puzzles, services.now() + _WEEK)


def _several(make: Callable[[Random, float], str], random: Random, time_cap: float) -> list[str]:
    return [make(random, time_cap / PUZZLES) for _ in range(PUZZLES)]


def _seated(context: Context, seat: int) -> Duellist:
    user = context.user
    return Duellist(
        seat, user.key, context.say.language, not context.in_group, context.player, user.name
    )


def _challenge(context: Context, game: AnyGame, duel: Duel, has_others: bool) -> Reply:
    say = context.say
    lines = [
        say("duel-challenge", name=shortened(context.user.name)),
        scorecards.terms(say, game, duel),
        BLANK,
        *scorecards.line_to_send(say, duel),
    ]
    buttons = [Button(say.text("button-duel-puzzle", number=1), f"bout {duel.code} 1")]
    if context.in_group:
        buttons.append(Button(say.text("button-take-up"), f"duel {duel.code}"))
    mine = [[Button(say.text("button-my-duels"), f"duels {game.name}")]] * has_others
    return Reply(lines, [buttons, *mine], privacy=Privacy.PUBLIC)


def _taken_up(context: Context, game: AnyGame, duel: Duel) -> Reply:
    """What a group's challenge becomes, so that it stops inviting everyone else."""
    say = context.say
    lines = [scorecards.title(say, duel), scorecards.terms(say, game, duel)]
    buttons = [
        Button(say.text("button-duel-puzzle", number=1), f"bout {duel.code} 1"),
        Button(say.text("button-new-duel"), f"/{game.name} duel {duel.seconds}s"),
    ]
    return Reply(lines, [buttons], privacy=Privacy.PUBLIC, replaces=True)


async def _open_to(context: Context, db: Session, code: str) -> Duel:
    """The duel, if the asker is in it or may take it up."""
    duel = await duels.find(db, code)
    if duel is None:
        raise UserError("duel-unknown").offering("button-puzzles", "/start")
    if duel.seat_of(context.player):
        return duel
    if duel.taken or duel.invited not in (None, context.player):
        error = UserError("duel-taken", game=duel.game)
    elif duel.ended or duel.ends_at <= context.services.now():
        error = UserError("duel-lapsed")
    elif await members.is_excluded(db, context.chat.league_id, context.player):
        raise UserError("excluded-here")
    else:
        return duel
    # Telegram can show a notice to the presser alone only if it has no button.
    raise error if context.in_group else error.offering("button-duel", f"/{duel.game} duel")


def _entered(context: Context, duel: Duel) -> Duellist:
    """The asker's place in a duel, which is the free one if they have none."""
    if duellist := duel.seat_of(context.player):
        duellist.account, duellist.language = context.user.key, context.say.language
        duellist.in_private = not context.in_group
        return duellist
    duel.taken, duel.ends_at = True, context.services.now() + _WEEK
    duel.duellists.append(_seated(context, 1))
    return duel.duellists[-1]


async def take_up(referee: Referee, context: Context, code: str) -> None:
    """For one of its players, it shows where the duel stands."""
    async with context.writing() as db:
        duel = await _open_to(context, db, code)
        was_taken = duel.taken
        duellist = _entered(context, duel)
        await _catch_up(context, db, referee.games[duel.game], duel, duellist)
    is_on_the_challenge = context.in_group and context.request.pressed and not duel.follows
    is_news = is_on_the_challenge and duel.taken and not was_taken
    # A press is answered once. Where that is the only way to their private chat, it goes to that.
    if is_news and context.exchange.can_whisper:
        await context.send(_taken_up(context, referee.games[duel.game], duel))
    await _show(referee, context, duel, duellist)
    if is_news and not context.exchange.can_whisper:
        await context.send(_taken_up(context, referee.games[duel.game], duel))


async def _catch_up(
    context: Context, db: Session, game: AnyGame, duel: Duel, duellist: Duellist
) -> None:
    if duellist.bell_at and duellist.bell_at <= context.sent_at:
        await bouts.ring_the_bell(db, game, duel, duellist)
    await bouts.settle(context.services, db, game, duel)


async def _show(referee: Referee, context: Context, duel: Duel, duellist: Duellist) -> None:
    """The result of a duel that has just ended is in the mail."""
    is_in_the_mail = duel.ended and await mail.waiting_for(context.db, context.player)
    if is_in_the_mail and context.exchange.can_whisper:
        await postman.hand_over(context)
    else:
        await bouts.show(context, referee.games[duel.game], duel, duellist)


async def open_puzzle(referee: Referee, context: Context, code: str, number: int) -> None:
    """Only the number after the last one opened moves a player on, so a second press does not."""
    if not context.exchange.can_whisper:  # The clock waits until they are where they can see it.
        await _open_to(context, context.db, code)
        line = context.say("duel-in-private")
        await context.send(Reply([line], privacy=Privacy.PRIVATE, reopen=f"bout {code} {number}"))
        return
    async with context.writing() as db:
        duel = await _open_to(context, db, code)
        duellist = _entered(context, duel)
        game = referee.games[duel.game]
        await _catch_up(context, db, game, duel, duellist)
        if number == duellist.opened + 1 and not duellist.done:
            await bouts.ring_the_bell(db, game, duel, duellist)
            await _open_the_next(context, db, duel, duellist)
            await bouts.settle(context.services, db, game, duel)
        record = await plays.on_occasion(db, duellist.player, duel.occasion(duellist.opened))
    if record and duellist.bell_at:
        await referee.open(context, record)
    else:
        await _show(referee, context, duel, duellist)


async def _open_the_next(context: Context, db: Session, duel: Duel, duellist: Duellist) -> None:
    if duellist.done:
        return
    puzzle, duellist.opened = duel.puzzles[duellist.opened], duellist.opened + 1
    duellist.bell_at = min(context.services.now() + timedelta(seconds=duel.seconds), duel.ends_at)
    occasion = duel.occasion(duellist.opened)
    record = PlayRecord(duel.game, InDuel.name, puzzle, occasion, closes_at=duellist.bell_at)
    await plays.enter(db, duellist.player, record)


async def _own(context: Context, db: Session, code: str) -> tuple[Duel, Duellist]:
    duel = await duels.find(db, code)
    if not (duel and (duellist := duel.seat_of(context.player))):
        raise UserError("play-not-yours")
    return duel, duellist


async def pass_on(referee: Referee, context: Context, code: str, number: int) -> None:
    """A slip of the thumb must not cost a puzzle."""
    say, (_, duellist) = context.say, await _own(context, context.db, code)
    if number != duellist.opened or not duellist.bell_at or duellist.bell_at <= context.sent_at:
        await take_up(referee, context, code)
        return
    buttons = [
        Button(say.text("button-duel-pass-yes"), f"bout {code} {number + 1}"),
        Button(say.text("button-keep"), f"bout {code} {number}"),
    ]
    await context.send(
        Reply([say("duel-pass-sure")], [buttons], privacy=Privacy.PRIVATE, asks=True)
    )


async def forfeit(referee: Referee, context: Context, code: str, sure: bool = False) -> None:
    say = context.say
    async with context.writing() as db:
        duel, duellist = await _own(context, db, code)
        if sure:
            await bouts.ring_the_bell(db, referee.games[duel.game], duel, duellist)
            duellist.done = True
            await bouts.settle(context.services, db, referee.games[duel.game], duel)
    if duellist.done:
        await _show(referee, context, duel, duellist)
        return
    buttons = [
        Button(say.text("button-forfeit"), f"forfeit {code} yes"),
        Button(say.text("button-cancel"), f"duel {code}"),
    ]
    await context.send(
        Reply([say("duel-forfeit-sure")], [buttons], privacy=Privacy.PRIVATE, asks=True)
    )


async def again(referee: Referee, context: Context, code: str) -> None:
    """Whoever presses second takes up the challenge of whoever pressed first."""
    last = await duels.find(context.db, code)
    duellist = last and last.seat_of(context.player)
    if not (last and last.ended and duellist and (rival := last.rival_of(duellist))):
        raise UserError("duel-unknown").offering("button-puzzles", "/start")
    if not (duel := await duels.rematch_of(context.db, code)):
        game = referee.games[last.game]
        dealt = await _dealt(
            context, game, game.order(last.options, True), last.seconds, Privacy.PRIVATE
        )
        async with context.writing() as db:
            if not (duel := await duels.rematch_of(db, code)):
                duel = replace(
                    dealt, follows=code, invited=rival.player, duellists=[_seated(context, 0)]
                )
                await duels.save(db, duel)
                await _invite(context, db, duel, rival)
    await take_up(referee, context, duel.code)


async def _invite(context: Context, db: Session, duel: Duel, rival: Duellist) -> None:
    say, now = Translator(rival.language), context.services.now()
    line = say("duel-rematch-offered", name=shortened(context.user.name))
    button = Button(say.text("button-take-up"), f"duel {duel.code}")
    await mail.leave(db, Mail(rival.account, [line], [[button]], context.player), now, now)


async def due(referee: Referee, services: Services, platform: Platform) -> list[Due]:
    return [
        Due(
            chats.private_chat_of(account),
            "duel",
            partial(_time_is_up, referee, services, code, account),
        )
        for code, account in await duels.due(services.db.read, platform.name, services.now())
    ]


async def _time_is_up(
    referee: Referee, services: Services, code: str, account: str, post: Post
) -> None:
    """Someone who plays in a server is not written to for each puzzle: their buttons lead on."""
    async with services.db.writing() as db:
        duel = await duels.find(db, code)
        duellist = duel and next((each for each in duel.duellists if each.account == account), None)
        if not (duel and duellist):
            return
        game, was_playing = referee.games[duel.game], not duellist.done
        if rings := duellist.bell_at is not None and duellist.bell_at <= services.now():
            await bouts.ring_the_bell(db, game, duel, duellist)
        await bouts.settle(services, db, game, duel)
        if duel.ended or not (rings and was_playing and duellist.in_private):
            return
        lines, buttons = await scorecards.so_far(db, game, duel, duellist)
    time_is_up = Translator(duellist.language)("round-time-is-up")
    with suppress(NotDeliveredError, ChatClosedError):
        await post(
            "",
            Reply([time_is_up, *lines], buttons, privacy=Privacy.PRIVATE),
            "end of a duel's puzzle",
        )

"""`/<game> sheet`: a PDF for the chat, and its key for the asker alone."""

from collections.abc import Sequence
from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Attachment, Button, Privacy, Reply
from bot.core.context import Context
from bot.core.features import Action, Feature, Keyword
from bot.play.game import AnyGame
from bot.play.paper import Dealt, OutOfTimeError
from bot.play.referee import Referee
from bot.worksheets import orders, picker
from bot.worksheets.files import Part, printed
from bot.worksheets.tickets import Ticket, reference_of

# Of the time cap. The rest is a margin for when the sheet is dealt again, for its key.
SHARE_FOR_DEALING = 0.8
_TRIES_TO_AVOID_THE_LOCK = 6


def feature(referee: Referee) -> Feature:
    return Feature(
        actions=[
            Action("sheet", partial(_pick, referee)),
            Action("key", partial(_key, referee), linkable=True),
        ],
        keywords=[
            Keyword(name, "sheet", partial(_sheet, referee, game), "button-sheet")
            for name, game in referee.games.items()
        ],
    )


async def _sheet(referee: Referee, game: AnyGame, context: Context, text: str) -> None:
    order = orders.read(game, text, context.default_options(game.name))
    if order.count is None and context.request.pressed:
        await context.send(picker.screen(context.say, game, order.words, replaces=False))
        return
    count = order.count or game.printing.usual_count
    ticket, series = await _deal_anew(referee, context, game, count, order.words)
    sheet = await _print(context, ticket, series, Part.SHEET, Privacy.AS_ASKED)
    say, reference = context.say, reference_of(series)
    buttons = [
        Button(say.text("button-sheet-key"), ticket.action(reference)),
        Button(say.text("button-another-sheet"), f"/{game.name} sheet {order.words}".strip()),
    ]
    lines = say.lines("sheet-ready", game=game.name, count=count, reference=reference)
    name = say.text("sheet-file", game=game.name, reference=reference)
    await context.send(Reply(lines, [buttons], Attachment(f"{name}.pdf", sheet)))
    await _send_key(context, ticket, series)


async def _pick(referee: Referee, context: Context, name: str, words: str = "") -> None:
    game = referee.game_named(name)
    tidied = orders.read(game, words).words
    await context.send(picker.screen(context.say, game, tidied, replaces=True))


async def _key(
    referee: Referee,
    context: Context,
    name: str,
    count: int,
    code: str,
    reference: str,
    shorthand: str = "",
) -> None:
    game = referee.game_named(name)
    ticket = Ticket.presented(game, count, code, shorthand, context.user.key)
    if ticket is None or not 1 <= count <= orders.MOST_PUZZLES:
        raise UserError("sheet-key-not-yours")
    try:
        series = await _deal(context, ticket, context.services.workers.time_cap, Privacy.PRIVATE)
    except OutOfTimeError:
        again = ticket.action(reference)
        raise UserError("sheet-key-too-slow").offering("button-sheet-key", again) from None
    if reference_of(series) != reference:
        raise UserError("sheet-key-lost").offering("button-another-sheet", f"/{name} sheet")
    await _clearance(referee, context, game, series)
    await _send_key(context, ticket, series)


async def _deal_anew(
    referee: Referee, context: Context, game: AnyGame, count: int, words: str
) -> tuple[Ticket, list[Dealt]]:
    """A sheet may be passed round, so it avoids even a secret that its asker has finished."""
    seconds = context.services.workers.time_cap * SHARE_FOR_DEALING
    for _ in range(_TRIES_TO_AVOID_THE_LOCK):
        ticket = Ticket.issued(game, count, words, context.user.key, context.services.random)
        try:
            series = await _deal(context, ticket, seconds, Privacy.AS_ASKED)
        except OutOfTimeError as error:
            raise _too_slow(ticket, error.dealt) from None
        try:
            if await _clearance(referee, context, game, series) is Privacy.AS_ASKED:
                return ticket, series
        except UserError:
            continue
    raise UserError("sheet-locked")


async def _deal(context: Context, ticket: Ticket, seconds: float, privacy: Privacy) -> list[Dealt]:
    job = partial(ticket.game.printing.deal, ticket.words, ticket.count, ticket.random(), seconds)
    return await context.compute(job, privacy, long=True, saves_nothing=True)


async def _clearance(
    referee: Referee, context: Context, game: AnyGame, series: Sequence[Dealt]
) -> Privacy:
    puzzles = [game.load(each.puzzle) for each in series]
    return await referee.clearance(
        context, game, lambda secret: any(game.gives_away(each, secret) for each in puzzles)
    )


async def _print(
    context: Context, ticket: Ticket, series: Sequence[Dealt], part: Part, privacy: Privacy
) -> bytes:
    job = partial(printed, ticket.game.printing, context.say, ticket.words, series, part)
    return await context.compute(job, privacy, long=True, saves_nothing=True)


async def _send_key(context: Context, ticket: Ticket, series: Sequence[Dealt]) -> None:
    say, reference = context.say, reference_of(series)
    pdf = await _print(context, ticket, series, Part.KEY, Privacy.PRIVATE)
    name = say.text("sheet-key-file", game=ticket.game.name, reference=reference)
    await context.send(
        Reply(
            [say("sheet-key-ready", reference=reference)],
            attachment=Attachment(f"{name}.pdf", pdf),
            privacy=Privacy.PRIVATE,
            reopen=ticket.action(reference),
        )
    )


def _too_slow(ticket: Ticket, dealt: int) -> UserError:
    fewer = dealt * 2 // 3  # Some puzzles take much longer than others.
    error = UserError("sheet-too-slow", count=ticket.count, fewer=fewer)
    sends = f"/{ticket.game.name} sheet {fewer} {ticket.words}".strip()
    return error.offering("button-shorter-sheet", sends) if fewer else error

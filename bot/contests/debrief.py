"""Looking back at a contest that is over: everyone's answers, and the whole solution."""

from bot.chat.errors import UserError
from bot.chat.messages import Privacy, Reply
from bot.contests import results, reveal, scorecards
from bot.core.context import Context
from bot.play.game import AnyGame
from bot.play.referee import Referee
from bot.storage import duels, plays, rounds
from bot.storage.duels import Duel
from bot.storage.plays import PlayRecord
from bot.storage.rounds import Round


async def everyone(
    referee: Referee, context: Context, round_id: int, page: int | None = None
) -> None:
    round_ = await _ended(context, round_id)
    found = await reveal.results_of(context.db, referee.games[round_.game], round_)
    await context.send(results.page(context.say, found, page))


async def of_round(referee: Referee, context: Context, round_id: int) -> None:
    round_ = await _ended(context, round_id)
    played = await plays.in_round(context.db, round_id)
    own = next((each for each in played if each.player == context.known_player), None)
    await _show(context, referee.games[round_.game], round_.puzzle, own, Privacy.DISCREET)


async def side_by_side(referee: Referee, context: Context, code: str) -> None:
    duel = await _ended_duel(context, code)
    lines, buttons = await scorecards.side_by_side(
        context.db, context.say, referee.games[duel.game], duel
    )
    await context.send(Reply(lines, buttons, privacy=Privacy.PRIVATE))


async def of_duel(referee: Referee, context: Context, code: str, number: int) -> None:
    duel = await _ended_duel(context, code)
    if not 0 < number <= len(duel.puzzles):
        raise UserError("error-stale-button")
    own = await plays.on_occasion(context.db, context.player, duel.occasion(number))
    await _show(context, referee.games[duel.game], duel.puzzles[number - 1], own, Privacy.PRIVATE)


async def _ended_duel(context: Context, code: str) -> Duel:
    duel = await duels.find(context.db, code)
    if not (duel and duel.ended and duel.seat_of(context.player)):
        raise UserError("duel-unknown").offering("button-puzzles", "/start")
    return duel


async def _ended(context: Context, round_id: int) -> Round:
    round_ = await rounds.find(context.db, round_id)
    if not (round_ and round_.ended and round_.puzzle and round_.chat == context.request.chat):
        raise UserError("round-forgotten")
    return round_


async def _show(
    context: Context,
    game: AnyGame,
    stored: str,
    own: PlayRecord | None,
    privacy: Privacy,
) -> None:
    say, puzzle = context.say, game.load(stored)
    after = game.debrief(say, puzzle, own.method if own else None)
    lines = [*game.label(say, puzzle), *game.solution(say, puzzle), *after.lines]
    await context.send(Reply(lines, [row for row in after.buttons if row], privacy=privacy))

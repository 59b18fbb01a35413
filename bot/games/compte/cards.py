"""A draw as it is handed to a player, and its solution when they ask for it."""

import asyncio
from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Attachment, Button, Privacy, Reply
from bot.chat.text import BLANK, Line
from bot.chat.translation import Translator
from bot.core.context import Context
from bot.games.compte import lock, pictures, puzzle
from bot.games.compte.puzzle import Puzzle
from bot.games.compte.sheet import MOST_POINTS, Sheet
from bot.games.compte.solving import may_take_long
from bot.games.compte.wording import draw_line, solution_lines, step_lines
from bot.league import attempts, ending, hints
from bot.storage.plays import Play
from solvers import compte
from solvers.compte.rules import Draw
from solvers.levels import Level


async def practise(context: Context, level: Level, large: int | None) -> None:
    job = partial(puzzle.graded, context.services.fork_random(), level, large)
    await _start(context, await context.compute(job))


async def practise_own(context: Context, draw: Draw) -> None:
    privacy = await lock.clearance(context, draw.tiles, draw.target)
    job = partial(compte.solve, *draw, time_limit=context.services.workers.time_cap)
    best = await context.compute(job, privacy, long=may_take_long(draw.tiles))
    await lock.clearance(context, draw.tiles, draw.target, [best])
    await _start(context, Puzzle(draw, best))


async def _start(context: Context, dealt: Puzzle) -> None:
    async with context.writing() as db:
        sheet = await Sheet.start(context, db, dealt.to_json())
    await show(context, sheet.play)


async def privacy_for(context: Context, sheet: Sheet) -> Privacy:
    """A practice draw that copies a daily or a round is under the same lock."""
    if not sheet.play.is_practice:
        return Privacy.PRIVATE
    return await lock.clearance(
        context, sheet.puzzle.draw.tiles, sheet.puzzle.draw.target, [sheet.puzzle.best]
    )


async def picture_of(draw: Draw) -> Attachment:
    return Attachment("draw.png", await asyncio.to_thread(pictures.draw_card, draw))


async def show(context: Context, play: Play) -> None:
    say, sheet = context.say, Sheet(play)
    lines = [sheet.heading(context), draw_line(sheet.puzzle.draw)]
    if answer := sheet.best_answer:
        lines += [BLANK, say("compte-your-best"), *step_lines(say, answer)]
    if play.day and (play.finished or answer):
        lines.append(say("daily-ended" if play.finished else "daily-points", points=play.points))
    solution = ending.solution_button(context, sheet)
    buttons = [[solution]]
    if not play.finished:
        lines += [*hints.last_hint(context, sheet), BLANK]
        lines += say.lines("compte-how-to-score" if play.day else "compte-how-to-answer")
        buttons = [ways_to_answer(say, f"board {play.id}", f"form {play.id}")]
        if play.round_id is None:
            buttons.append([hints.hint_button(context, sheet), solution])
    privacy, picture = await privacy_for(context, sheet), await picture_of(sheet.puzzle.draw)
    await context.send(Reply(lines, buttons, picture, privacy, reopen=attempts.reopening(play)))
    if play.day and play.finished:
        await context.send(ending.share_card(context, play, sheet.title(say), MOST_POINTS))


def ways_to_answer(say: Translator, board: str, form: str) -> list[Button]:
    return [Button(say.text("button-board"), board), Button(say.text("button-form"), form)]


def next_draw_button(say: Translator, after: Puzzle) -> Button:
    large = "" if after.large is None else f" {after.large}L"
    return Button(say.text("button-next-draw"), f"/compte play {after.level or 'medium'}{large}")


async def reveal(context: Context, play_id: int, confirmed: bool = False) -> None:
    """Show the solution, which ends the play."""
    say = context.say
    sheet = await Sheet.owned(context, context.db, play_id)
    play, title = sheet.play, sheet.title(say)
    if play.round_id:
        raise UserError("round-no-hints")
    if play.day and not (play.finished or confirmed):
        await context.send(ending.giving_up_warning(context, sheet))
        return
    privacy = await privacy_for(context, sheet)
    just_ended = await ending.end(context, sheet)
    draw = sheet.puzzle.draw
    lines: list[Line] = [sheet.heading(context), draw_line(draw)]
    lines += solution_lines(say, draw, sheet.puzzle.best)
    buttons = [[next_draw_button(say, sheet.puzzle)]]
    await context.send(Reply(lines, buttons, privacy=privacy, reopen=attempts.reopening(play)))
    if play.day and just_ended:
        await context.send(ending.share_card(context, sheet.play, title, MOST_POINTS))

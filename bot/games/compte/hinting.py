"""Hints by degrees, from the player's own board: how many tiles, a number to aim for, a step."""

from dataclasses import replace
from functools import partial

from bot.chat.errors import UserError
from bot.chat.messages import Reply
from bot.chat.text import Line, plain
from bot.chat.translation import Translator
from bot.core.context import Context
from bot.games.compte import cards
from bot.games.compte.sheet import Sheet
from bot.games.compte.solving import may_take_long
from bot.league import hints
from solvers.compte.board import Advice, advise

_HOW_MANY_TILES, _A_NUMBER_TO_AIM_FOR = 0, 1


async def hint(context: Context, play_id: int, pressed_at: int | None) -> None:
    say = context.say
    seen = await Sheet.still_open(context, context.db, play_id)
    if seen.play.round_id:
        raise UserError("round-no-hints")
    privacy = await cards.privacy_for(context, seen)
    draw, best, moves = seen.puzzle.draw, seen.puzzle.best, seen.progress.moves
    advice = Advice(0, best)
    if moves:
        job = partial(advise, draw, best, moves, context.services.workers.time_cap)
        advice = await context.compute(job, privacy, long=may_take_long(draw.tiles))

    async with context.writing() as db:
        sheet = await Sheet.still_open(context, db, play_id)
        if sheet.progress.moves != moves:
            raise UserError("hint-board-changed")
        if _nothing_to_add(sheet, advice):
            lines = [sheet.heading(context), *_position(say, sheet, advice)]
            lines += [plain(str(step)) for step in advice.rest.steps]
            reply = Reply([*lines, say("compte-hint-no-more", value=advice.rest.value)])
        elif warning := hints.hold_back(context, sheet, pressed_at):
            reply = warning
        else:
            lines = [*_position(say, sheet, advice), *_next_degree(say, sheet, advice)]
            reply = hints.give(context, sheet, lines)
        await sheet.save(context, db)
    await context.send(replace(reply, privacy=privacy))


def _steps_hinted(sheet: Sheet, advice: Advice) -> int:
    progress = sheet.progress
    same_board = progress.hinted_after == progress.moves[: advice.moves_kept]
    return progress.steps_hinted if same_board else 0


def _nothing_to_add(sheet: Sheet, advice: Advice) -> bool:
    """Such a reply is free: every step has been told, or the board already holds the number."""
    return _steps_hinted(sheet, advice) >= len(advice.rest.steps)


def _position(say: Translator, sheet: Sheet, advice: Advice) -> list[Line]:
    goal, to_undo = advice.rest.value, len(sheet.progress.moves) - advice.moves_kept
    lines = [] if goal == sheet.puzzle.draw.target else [say("compte-hint-best-is", value=goal)]
    if to_undo:
        lines.append(say("compte-hint-undo", value=goal, steps=to_undo))
    elif sheet.progress.moves:
        lines.append(say("compte-hint-on-track", value=goal))
    return lines


def _next_degree(say: Translator, sheet: Sheet, advice: Advice) -> list[Line]:
    progress, (*earlier, last) = sheet.progress, advice.rest.steps
    if progress.hints == _HOW_MANY_TILES:
        where = "board" if advice.moves_kept else "draw"
        return [say("compte-hint-tiles", count=len(earlier) + 2, where=where)]
    if progress.hints == _A_NUMBER_TO_AIM_FOR and earlier:
        aim = max({step.result for step in earlier} & {last.left, last.right})
        return [say("compte-hint-aim", value=aim)]
    progress.steps_hinted = _steps_hinted(sheet, advice) + 1
    progress.hinted_after = progress.moves[: advice.moves_kept]
    return [say("compte-hint-step"), plain(str(advice.rest.steps[progress.steps_hinted - 1]))]

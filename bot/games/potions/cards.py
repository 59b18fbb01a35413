"""A riddle as it is handed to a player, and its whole reasoning when they ask for it."""

import asyncio

from bot.chat.messages import Attachment, Button, Reply
from bot.chat.text import BLANK, Line, plain
from bot.chat.translation import Translator
from bot.core.context import Context
from bot.games.potions import picture, wording
from bot.games.potions.puzzle import Puzzle
from bot.games.potions.sheet import MOST_POINTS, POINTS_BY_GUESS, Sheet
from bot.league import attempts, ending, hints
from bot.storage.plays import Play
from solvers import potions


async def shelf_picture(sheet: Sheet) -> Attachment:
    png = await asyncio.to_thread(picture.shelf, sheet.puzzle.riddle, sheet.progress.marks)
    return Attachment("shelf.png", png)


def marks_lines(say: Translator, sheet: Sheet) -> list[Line]:
    marks = wording.marks(say, sheet.progress.marks)
    return [say("potions-your-marks"), *marks] if marks else []


def ways_to_play(context: Context, sheet: Sheet) -> list[Button]:
    say, play_id = context.say, sheet.play.id
    return [
        Button(say.text("button-marks"), f"shelf {play_id} marks"),
        Button(say.text("button-answer"), f"shelf {play_id} forward"),
    ]


def new_riddle_button(say: Translator, after: Puzzle) -> Button:
    sends = f"/potions new {after.level or 'easy'} {after.riddle.bottles}"
    return Button(say.text("button-new-riddle"), sends)


async def show(context: Context, play: Play) -> None:
    say, sheet = context.say, Sheet(play)
    lines = [sheet.heading(context), *wording.statement(say, sheet.puzzle.riddle)]
    if notes := marks_lines(say, sheet) + (hints.last_hint(context, sheet) if play.day else []):
        lines += [BLANK, *notes]
    solution = ending.solution_button(context, sheet)
    buttons = [ways_to_play(context, sheet), [hints.hint_button(context, sheet), solution]]
    if play.finished:
        buttons = [[solution]]
        lines += [say("daily-ended", points=play.points)] if play.day else []
    else:
        lines.append(say("potions-how-to-answer"))
        lines += [guesses_left(say, sheet)] if play.day else []
    if play.is_practice:
        buttons.append([new_riddle_button(say, sheet.puzzle)])
    privacy, reopen = attempts.privacy_of(play), attempts.reopening(play)
    await context.send(Reply(lines, buttons, await shelf_picture(sheet), privacy, reopen=reopen))
    if play.day and play.finished:
        await context.send(ending.share_card(context, play, sheet.title(say), MOST_POINTS))


def guesses_left(say: Translator, sheet: Sheet) -> Line:
    remaining = POINTS_BY_GUESS[len(sheet.progress.guesses) :]
    worth = hints.after_hints(remaining[0], sheet)
    return say("potions-guesses-left", count=len(remaining), points=worth)


async def reveal(context: Context, play_id: int, confirmed: bool = False) -> None:
    """Show the reasoning and then the answer, which ends the play."""
    say = context.say
    sheet = await Sheet.owned(context, context.db, play_id)
    if sheet.play.day and not (sheet.play.finished or confirmed):
        await context.send(ending.giving_up_warning(context, sheet))
        return
    just_ended = await ending.end(context, sheet)
    play, puzzle = sheet.play, sheet.puzzle
    lines = [sheet.heading(context)]
    for number, deduction in enumerate(potions.explain(puzzle.riddle), start=1):
        reason = wording.conclusion(say, puzzle.riddle, deduction)
        lines += [BLANK, say("potions-step", number=number) + plain(" ") + reason]
    forward, back = puzzle.answer
    lines += [BLANK, shelf_line(say, puzzle), say("potions-answer", forward=forward, back=back)]
    buttons = [[new_riddle_button(say, puzzle)]]
    privacy, reopen = attempts.privacy_of(play), attempts.reopening(play)
    await context.send(Reply(lines, buttons, privacy=privacy, reopen=reopen))
    if play.day and just_ended:
        await context.send(ending.share_card(context, play, sheet.title(say), MOST_POINTS))


def shelf_line(say: Translator, puzzle: Puzzle) -> Line:
    bottles = (
        f"{bottle} {wording.content_name(say, content).lower()}"
        for bottle, content in enumerate(puzzle.solution, start=1)
    )
    return plain(" · ".join(bottles))

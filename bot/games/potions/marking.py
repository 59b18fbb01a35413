"""The player's own marks, typed or tapped, and the shelf on which they also tap out an answer.

Each button says what the shelf should become, not how to change it, so a double tap is harmless.
"""

from typing import Literal

from bot.chat.buttons import in_rows
from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply, Rows
from bot.chat.text import Line
from bot.chat.words import fold, whole_number
from bot.core.context import Context
from bot.games.potions import cards, wording
from bot.games.potions.picture import SYMBOLS
from bot.games.potions.reading import read_mark
from bot.games.potions.sheet import Sheet, in_progress
from bot.league import attempts, hints
from solvers.potions.shelf import CONTENTS, Content, Fact

# Choosing a bottle to mark, marking it; choosing the forward bottle, then the back one.
Screen = Literal["marks", "bottle", "forward", "back"]

_CLEAR = {"clear", "erase", "none", "effacer", "efface", "rien"}


async def typed(context: Context, text: str) -> None:
    async with context.writing() as db:
        sheet = await in_progress(context, db)
        context.request_is_a_spoiler = bool(text) and not sheet.play.is_practice
        words = fold(text).split()
        if _CLEAR.intersection(words):
            for bottle in [
                n for n in map(whole_number, words) if n
            ] or sheet.puzzle.riddle.stock.shelf:
                sheet.progress.unmark(bottle)
        elif text:
            for fact in read_mark(text, sheet.puzzle.riddle.bottles):
                sheet.progress.mark(fact)
        await sheet.save(context, db)
    if not text:
        await context.send(await _view(context, sheet, "marks", 0, replaces=False))
        return
    say, play = context.say, sheet.play
    lines = [sheet.heading(context), *(cards.marks_lines(say, sheet) or [say("potions-no-marks")])]
    buttons = [[*cards.ways_to_play(context, sheet), hints.hint_button(context, sheet)]]
    picture, privacy = await cards.shelf_picture(sheet), attempts.privacy_of(play)
    await context.send(Reply(lines, buttons, picture, privacy, reopen=attempts.reopening(play)))


async def open_shelf(
    context: Context, play_id: int, screen: Literal["marks", "forward"], with_clues: bool = False
) -> None:
    """A link from a group asks for the clues too, since they were left behind."""
    async with context.writing() as db:
        sheet = await Sheet.still_open(context, db, play_id)
        await sheet.save(context, db)
    if with_clues:
        clues = wording.statement(context.say, sheet.puzzle.riddle)
        await context.send(Reply(clues, privacy=Privacy.PRIVATE))
    await context.send(await _view(context, sheet, screen, 0, replaces=False))


async def go_to(context: Context, play_id: int, screen: Screen, bottle: int = 0) -> None:
    sheet = await Sheet.still_open(context, context.db, play_id)
    await context.send(await _view(context, sheet, screen, bottle, replaces=True))


async def set_mark(
    context: Context, play_id: int, bottle: int, content: Content | None = None, holds: bool = True
) -> None:
    """With no content, clear the bottle."""
    async with context.writing() as db:
        sheet = await Sheet.still_open(context, db, play_id)
        if bottle not in sheet.puzzle.riddle.stock.shelf:
            raise UserError("error-stale-button")
        if content:
            sheet.progress.mark(Fact(bottle, content, holds))
        else:
            sheet.progress.unmark(bottle)
        await sheet.save(context, db)
    await context.send(await _view(context, sheet, "marks", 0, replaces=True))


async def _view(
    context: Context, sheet: Sheet, screen: Screen, bottle: int, *, replaces: bool
) -> Reply:
    say = context.say
    lines: list[Line] = [sheet.heading(context), *cards.marks_lines(say, sheet)]
    return Reply(
        [*lines, say("potions-screen", screen=screen, bottle=bottle)],
        _buttons(context, sheet, screen, bottle),
        await cards.shelf_picture(sheet),
        Privacy.PRIVATE,
        replaces=replaces,
        reopen=f"shelf {sheet.play.id} {'forward' if screen == 'forward' else 'marks'} yes",
    )


def _buttons(context: Context, sheet: Sheet, screen: Screen, bottle: int) -> Rows:
    say, play_id = context.say, sheet.play.id

    def bottles(sends: str, but: int = 0) -> Rows:
        shelf = sheet.puzzle.riddle.stock.shelf
        return in_rows([Button(str(each), f"{sends} {each}") for each in shelf if each != but])

    def mark(content: Content, holds: bool) -> Button:
        name = wording.content_name(say, content)
        label = f"{SYMBOLS[content]} {name}" if holds else say.text("button-not", content=content)
        return Button(label, f"mark {play_id} {bottle} {content} {holds:d}")

    back = Button(say.text("button-back"), f"screen {play_id} marks")
    answer = Button(say.text("button-answer"), f"screen {play_id} forward")
    match screen:
        case "marks":
            return [
                *bottles(f"screen {play_id} bottle"),
                [answer, hints.hint_button(context, sheet)],
            ]
        case "bottle":
            clear = Button(say.text("button-clear"), f"mark {play_id} {bottle}")
            return [*([mark(each, True), mark(each, False)] for each in CONTENTS), [clear, back]]
        case "forward":
            return [*bottles(f"screen {play_id} back"), [back]]
        case "back":
            return [*bottles(f"guess {play_id} {bottle}", but=bottle), [back]]

"""Hints that start from what the player knows: first where to look, then what follows and why."""

from bot.chat.messages import Button, Reply
from bot.chat.text import Line
from bot.chat.translation import Translator
from bot.core.context import Context
from bot.games.potions import wording
from bot.games.potions.sheet import Sheet, in_progress
from bot.league import attempts, hints
from solvers.potions import Deduction
from solvers.potions.reasoning import next_deduction
from solvers.potions.shelf import Fact


async def typed(context: Context) -> None:
    async with context.writing() as db:
        sheet = await in_progress(context, db)
        reply = _hint(context, sheet, pressed_at=None)
        await sheet.save(context, db)
    await context.send(reply)


async def pressed(context: Context, play_id: int, pressed_at: int) -> None:
    async with context.writing() as db:
        sheet = await Sheet.still_open(context, db, play_id)
        reply = _hint(context, sheet, pressed_at)
        await sheet.save(context, db)
    await context.send(reply)


def _hint(context: Context, sheet: Sheet, pressed_at: int | None) -> Reply:
    say, progress = context.say, sheet.progress
    # In a daily, being told which marks are wrong would be a way to fish for the answer.
    marks = [] if sheet.play.day else progress.marks
    if wrong := next((mark for mark in marks if not mark.true_of(sheet.puzzle.solution)), None):
        return hints.give(context, sheet, [_correct(say, sheet, wrong)])
    deduction = next_deduction(sheet.puzzle.riddle, [*progress.told, *marks])
    if deduction is None:
        answer = Button(say.text("button-answer"), f"shelf {sheet.play.id} forward")
        return Reply(
            [sheet.heading(context), say("potions-all-known"), *_known(say, sheet)],
            [[answer]],
            privacy=attempts.privacy_of(sheet.play),
            reopen=attempts.reopening(sheet.play),
        )
    return hints.hold_back(context, sheet, pressed_at) or hints.give(
        context, sheet, [_teach(say, sheet, deduction)]
    )


def _correct(say: Translator, sheet: Sheet, wrong: Fact) -> Line:
    sheet.progress.marks.remove(wrong)
    return say("potions-wrong-mark", mark=wording.fact(say, wrong))


def _teach(say: Translator, sheet: Sheet, deduction: Deduction) -> Line:
    progress, riddle = sheet.progress, sheet.puzzle.riddle
    # Where the player has been sent to look once, sending them again would teach nothing.
    place = f"{deduction.bottle}:{','.join(map(str, deduction.clues))}"
    if place not in progress.nudges:
        progress.nudges.append(place)
        return wording.nudge(say, riddle, deduction)
    for fact in deduction.facts:
        progress.told.append(fact)
        progress.mark(fact)
    return wording.conclusion(say, riddle, deduction)


def _known(say: Translator, sheet: Sheet) -> list[Line]:
    known = sheet.progress.told if sheet.play.day else sheet.progress.told + sheet.progress.marks
    return wording.marks(say, known)

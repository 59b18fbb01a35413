"""Naming the two bottles. A wrong guess is told only that it is wrong."""

import re
from datetime import timedelta

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.core.context import Context
from bot.games.potions import cards
from bot.games.potions.puzzle import NAME, classic
from bot.games.potions.reading import read_guess
from bot.games.potions.sheet import MOST_POINTS, POINTS_BY_GUESS, Sheet, unfinished
from bot.league import attempts, ending, hints
from bot.storage import dailies, plays
from bot.storage.database import Session

Guess = tuple[int, int]

_NOTHING_BUT_A_GUESS = re.compile(
    r"(?i)(?:(?:forward|back|avancer|reculer)?[ ,]*\b\d\d?\b[ ,]*){2}"
)
_TOLD_IT_IS_LATE = timedelta(hours=1)


async def typed(context: Context, text: str) -> None:
    if context.request.overheard and not _NOTHING_BUT_A_GUESS.fullmatch(text):
        return
    async with context.writing() as db:
        opened = await _daily_just_left(context, db, text) or await unfinished(context, db)
        sheet = opened or await Sheet.start(context, db, classic())
        # It falls to the classic, but may be the answer to a daily that was never opened.
        astray = not opened and bool(await dailies.find(db, context.today, NAME))
        context.request_is_a_spoiler = astray or not sheet.play.is_practice
        guess = read_guess(text, sheet.puzzle.riddle.bottles)
        is_new = await _record(context, db, sheet, guess)
    if astray and guess != sheet.puzzle.answer:
        await _point_to_the_daily(context, sheet, guess)
    else:
        await _announce(context, sheet, guess, is_new)


async def _point_to_the_daily(context: Context, sheet: Sheet, guess: Guess) -> None:
    say, daily = context.say, f"daily {NAME} {context.today}"
    wrong, note = (
        say("potions-wrong", forward=guess[0], back=guess[1]),
        say("potions-not-the-daily"),
    )
    buttons = [Button(say.text("button-play", title=say.text("potions-title")), daily)]
    lines = [sheet.heading(context), wrong, note]
    await context.send(Reply(lines, [buttons], privacy=Privacy.PRIVATE, reopen=daily, aside=note))


async def tapped(context: Context, play_id: int, forward: int, back: int) -> None:
    async with context.writing() as db:
        sheet = await Sheet.owned(context, db, play_id)
        guess = read_guess(f"{forward} {back}", sheet.puzzle.riddle.bottles)
        is_new = await _record(context, db, sheet, guess)
    await _announce(context, sheet, guess, is_new)


async def _daily_just_left(context: Context, db: Session, text: str) -> Sheet | None:
    """A daily that has ended, if the guess is plainly meant for it and not for the classic."""
    play = await plays.current(db, context.player, NAME)
    if not play or not play.closes_at or context.sent_at > play.closes_at + _TOLD_IT_IS_LATE:
        return None
    sheet = Sheet(play)
    if not play.finished:
        return sheet
    try:
        guess = read_guess(text, sheet.puzzle.riddle.bottles)
    except UserError:
        return None
    return sheet if guess in sheet.progress.guesses else None


async def _record(context: Context, db: Session, sheet: Sheet, guess: Guess) -> bool:
    """Return False for a repeated guess, which is free."""
    play, guesses = sheet.play, sheet.progress.guesses
    if guess in guesses:
        return False
    await attempts.require_open(context, db, play)
    play.finished = guess == sheet.puzzle.answer
    if play.day and play.finished:
        play.points = hints.after_hints(POINTS_BY_GUESS[len(guesses)], sheet)
    guesses.append(guess)
    if play.day and len(guesses) == len(POINTS_BY_GUESS):
        play.finished = True
    await sheet.save(context, db)
    return True


async def _announce(context: Context, sheet: Sheet, guess: Guess, is_new: bool) -> None:
    say, play = context.say, sheet.play
    right, (forward, back) = guess == sheet.puzzle.answer, guess
    verdict = say("potions-right" if right else "potions-wrong", forward=forward, back=back)
    lines = [sheet.heading(context), verdict]
    if play.day:
        lines += [] if is_new else [say("potions-repeated")]
        ended = play.finished
        lines.append(
            say("daily-ended", points=play.points) if ended else cards.guesses_left(say, sheet)
        )
    if play.finished:
        reasoning = Button(say.text("button-reasoning"), f"{NAME}-solution {play.id}")
        buttons = [reasoning, cards.new_riddle_button(say, sheet.puzzle)]
    else:
        buttons = [*cards.ways_to_play(context, sheet), hints.hint_button(context, sheet)]
    await context.send(
        Reply(
            lines,
            [buttons],
            privacy=attempts.privacy_of(play),
            reopen=attempts.reopening(play),
            aside=say("answer-counted"),
        )
    )
    if play.day and play.finished and is_new:
        await context.send(ending.share_card(context, play, sheet.title(say), MOST_POINTS))

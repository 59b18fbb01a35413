"""The price of hints in a daily, in any game: a point each, and the player is told first."""

from bot.chat.messages import Button, Reply
from bot.chat.text import Line, plain, unstyled
from bot.core.context import Context
from bot.league.attempts import privacy_of, reopening
from bot.league.sheets import BaseSheet


def after_hints(points: int, sheet: BaseSheet) -> int:
    return max(points - sheet.progress.hints, 1) if points else 0


def hint_button(context: Context, sheet: BaseSheet) -> Button:
    """It carries the count of hints so far, which is how a double tap is recognised."""
    label = context.say.text("button-hint-costs" if sheet.play.day else "button-hint")
    return Button(label, f"{sheet.game}-hint {sheet.play.id} {sheet.progress.hints}")


def hold_back(context: Context, sheet: BaseSheet, pressed_at: int | None) -> Reply | None:
    """What to say in place of a hint that the player has not agreed to pay for.

    `pressed_at` is the count on the button, whose label gave the price; None if the player typed.
    """
    progress, message = sheet.progress, context.request.delivery_id
    warned = progress.warned_by not in (None, message)
    agreed = warned if pressed_at is None else pressed_at == progress.hints
    if agreed or not sheet.play.day:
        return None
    if pressed_at is not None:
        return _reply(context, sheet, last_hint(context, sheet))
    progress.warned_by = message or ""
    return _reply(context, sheet, context.say.lines("daily-hint-costs", game=sheet.game))


def give(context: Context, sheet: BaseSheet, hint: list[Line]) -> Reply:
    """Count the hint, and return it as a reply."""
    progress = sheet.progress
    progress.hints += 1
    progress.warned_by = None
    progress.last_hint = unstyled(hint)
    return _reply(context, sheet, [context.say("hint-number", number=progress.hints), *hint])


def last_hint(context: Context, sheet: BaseSheet) -> list[Line]:
    """A hint that was paid for can always be read again."""
    progress = sheet.progress
    title = context.say("hint-number", number=progress.hints)
    return [title, *map(plain, progress.last_hint.splitlines())] if progress.hints else []


def _reply(context: Context, sheet: BaseSheet, lines: list[Line]) -> Reply:
    return Reply(
        [sheet.heading(context), *lines],
        [[hint_button(context, sheet), sheet.carry_on(context.say)]],
        privacy=privacy_of(sheet.play),
        reopen=reopening(sheet.play),
    )

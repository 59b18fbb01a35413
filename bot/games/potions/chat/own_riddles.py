"""Taking a player's own riddle, in words or as a code, and ordering it to be played."""

from functools import partial

from bot.chat.errors import UserError
from bot.chat.game import TypedOrder
from bot.chat.messages import fits_a_button
from bot.domain.actor import Actor
from bot.games.potions import dealing
from bot.games.potions.chat import riddle_drafts, riddle_questions, riddle_reports
from bot.games.potions.chat.riddle_drafts import Draft
from bot.games.potions.puzzle import NAME, Puzzle
from bot.games.potions.reader.passages import Status
from bot.text.styles import BLANK, shortened
from bot.text.translator import Translator
from solvers.potions.search import fewest_that_clash, fitting
from solvers.potions.share_codes import to_code

_FEWEST_WORDS = 6  # Short of that, a text with no clue in it is more likely a mistyped option.


def brought(text: str) -> Draft | None:
    """Take a riddle or its code. Return None for a text that was not meant as one."""
    reading = Draft(text).reading
    has_clues = reading.riddle.clues or any(each.clues for each in reading.passages)
    speaks_of_a_shelf = any(
        each.statements or each.status is Status.UNCLEAR for each in reading.passages
    )
    is_meant = has_clues or (speaks_of_a_shelf and len(text.split()) >= _FEWEST_WORDS)
    return Draft(text) if is_meant else None


def required(text: str) -> Draft:
    if found := brought(text):
        return found
    error = UserError("potions-unread", sentence=shortened(text, riddle_questions.LONGEST_QUOTE))
    raise error.offering("button-own-riddle", f"/{NAME} own")


def order(draft: Draft) -> TypedOrder:
    riddle = draft.reading.riddle
    return TypedOrder(
        dealing.order_own(riddle, draft.level),
        own_puzzle=Puzzle(riddle, (), draft.level),
        check=partial(require_playable, draft),
    )


async def require_clear(draft: Draft, actor: Actor) -> None:
    """Raise the next question about a riddle, if there is one, once the riddle is stored."""
    say, reading = Translator(actor.language), draft.reading
    if reading.question:
        raise riddle_questions.question(say, await riddle_drafts.saved(actor, draft))
    if not reading.riddle.clues:
        choices = riddle_reports.ways_to_change(say, draft)
        raise UserError("reader-no-clues").with_choices(choices)


async def require_playable(draft: Draft, actor: Actor, contest: str = "") -> None:
    """Raise unless a riddle is clear and has one solution. `contest` is the command it came in."""
    is_in_a_command = contest.startswith("/") and draft.text in contest
    purpose = " ".join(contest.replace(draft.text, " ").split()) if is_in_a_command else "play"
    await require_clear(draft._replace(purpose=purpose), actor)
    say, riddle = Translator(actor.language), draft.reading.riddle
    count = fitting(riddle.stock, riddle.clues).bit_count()
    if count == 1:
        return
    opening = [*riddle_reports.understood(say, draft.reading), BLANK]
    if count:
        error = UserError("potions-unplayable").after(
            [*opening, say("potions-several", count=count)]
        )
        if fits_a_button(details := f"/{NAME} solve {to_code(riddle, None)}"):
            error.offering("button-own-details", details)
    else:
        clash = fewest_that_clash(riddle)
        error = UserError("potions-clash", count=len(clash), clues=say.listing(clash)).after(
            opening
        )
    raise error.with_choices(riddle_reports.ways_to_change(say, draft))

"""A number beside a typed puzzle, which may be its length or one of its own."""

from typing import NamedTuple

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.text import code
from bot.contests import lengths
from bot.core.context import Context
from bot.core.router import KEYWORDS
from bot.play.game import AnyGame

_UNREADABLE = 2  # as odd as a puzzle gets


class Reading(NamedTuple):
    seconds: int | None
    options: str


def of(game: AnyGame, options: str) -> list[Reading]:
    """Those worth considering. The text as it stands comes last, unless it is far the oddest."""
    whole = _oddities(game, options)
    parted = {
        Reading(number, rest): _oddities(game, rest)
        for left, number in lengths.outer_numbers(options).items()
        if number in lengths.SECONDS
        for rest in [left if lengths.read(left).lone is None else lengths.read(left).options]
    }
    least = min(parted.values(), default=_UNREADABLE)
    if least > whole or least == _UNREADABLE or not whole:
        return [Reading(None, options)]
    better = [reading for reading, oddities in parted.items() if oddities == least]
    drops_a_number = len(options.split()) < 3
    return better if whole - least > 1 and not drops_a_number else [*better, Reading(None, options)]


def _oddities(game: AnyGame, options: str) -> int:
    try:
        return game.order(options, True).oddities
    except UserError:
        return _UNREADABLE


def require_no_stray_number(game: AnyGame, options: str) -> None:
    """Several numbers are a puzzle, or else one of them would be dropped."""
    if (numbers := lengths.outer_numbers(options)) and not game.order(options, True).own:
        raise UserError("contest-stray-number", number=list(numbers.values())[-1])


async def ask(context: Context, game: AnyGame, readings: list[Reading], usual: int) -> None:
    say, lines, rows = context.say, [context.say("round-which-reading")], []
    keyword = KEYWORDS.shown("round", say.language)
    for seconds, options in readings:
        command = f"/{game.name} {keyword} {seconds or usual}s {options}"
        label = say.text("button-reading-length", seconds=seconds) if seconds else None
        button = Button(label or say.text("button-reading-whole"), command)
        lines.append(code(command))
        rows += [[button]] * button.fits
    await context.send(Reply(lines, rows, privacy=Privacy.DISCREET))

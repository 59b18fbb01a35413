"""The list of a date's puzzles, with the previews that a whole chat may see."""

from collections.abc import Mapping
from datetime import date

from bot.chat.buttons import in_rows
from bot.chat.game import ChatGame
from bot.chat.messages import Rows
from bot.chat.modes.daily import play_button, title
from bot.domain.game import Challenge
from bot.text.styles import BLANK, Line, bold
from bot.text.translator import Translator


def listing(
    say: Translator, games: Mapping[str, ChatGame], day: date, puzzles: Mapping[Challenge, str]
) -> tuple[list[Line], Rows]:
    lines = [say("daily-heading", day=say.day(day))]
    for challenge, stored in puzzles.items():
        game = games[challenge.game]
        preview = game.views.preview(say, game.rules.load(stored))
        lines += [BLANK, bold(title(say, challenge.name)), *preview]
    return lines, in_rows([play_button(say, each.name, day) for each in puzzles], 2)

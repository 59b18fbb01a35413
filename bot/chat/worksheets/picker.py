"""Choosing a sheet by buttons. Each button carries the whole choice that it leads to."""

from bot.chat.buttons import ticked
from bot.chat.game import ChatGame
from bot.chat.messages import Button, Privacy, Reply
from bot.text.translator import Translator


def screen(say: Translator, game: ChatGame, words: str, *, replaces: bool) -> Reply:
    choices = [
        [
            Button(
                ticked(each.label, each.words == words),
                f"sheet {game.name} {each.words}".strip(),
            )
            for each in row
        ]
        for row in game.printing.choices(say, words)
    ]
    counts = [
        Button(f"🖨️ {count}", f"/{game.name} sheet {count} {words}".strip())
        for count in game.printing.counts
    ]
    lines = [*say.lines("sheet-picker", game=game.name), *game.printing.summary(say, words)]
    return Reply(lines, [*choices, counts], privacy=Privacy.DISCREET, replaces=replaces)

"""What a chat is shown while a round is running."""

import asyncio
from datetime import datetime

from bot.chat.messages import Button, Privacy, Reply
from bot.contests import lengths
from bot.play.game import AnyGame
from bot.storage.rounds import Round
from bot.text.styles import Line
from bot.text.translator import Translator


async def card(game: AnyGame, round_: Round) -> Reply:
    """A long round's buttons are under its tally, which follows."""
    say = Translator(round_.language)
    poster = game.poster(say, game.load(round_.puzzle))
    lines = [_heading(say, round_), *poster.lines, say("round-card-sealed")]
    picture = await asyncio.to_thread(poster.picture) if poster.picture else None
    rows = [] if round_.is_long else buttons(say, game, round_)
    return Reply(lines, rows, picture, Privacy.PUBLIC, urgent=True)


def tally(game: AnyGame, round_: Round, answers: int, ends: str) -> Reply:
    say = Translator(round_.language)
    lines = say.lines("round-tally", count=answers, ends=ends)
    return Reply(lines, buttons(say, game, round_), privacy=Privacy.PUBLIC, urgent=True)


def instant(say: Translator, moment: datetime) -> str:
    return say.text("round-instant", day=say.day(moment.date()), time=f"{moment:%H:%M} {moment:%Z}")


def buttons(say: Translator, game: AnyGame, round_: Round) -> list[list[Button]]:
    ways = [
        Button(say.text(label), f"join {round_.id} {way}") for way, label in game.ways_in.items()
    ]
    return [ways, [Button(say.text("button-stop"), f"stop {round_.id}")]]


def _heading(say: Translator, round_: Round) -> Line:
    length = lengths.in_words(say, round_.seconds)
    if not round_.planned:
        return say("round-heading", length=length)
    if round_.number > round_.planned:
        return say("match-tie-break", length=length)
    return say("match-heading", number=round_.number, planned=round_.planned, length=length)

"""The private part of /stats: what a player has solved, their ratings, and what to work on."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from bot.chat.messages import Attachment, Button, Reply
from bot.core.context import Context
from bot.play.game import AnyGame
from bot.play.mode import Play
from bot.play.referee import Referee
from bot.storage import history, ratings
from bot.storage.history import Summary, Tally
from bot.storage.ratings import RatingRecord
from bot.text.styles import BLANK, Line
from bot.text.translator import Translator
from bot.training import chart, misses
from bot.training.history import KINDS
from solvers.levels import LEVELS

ENOUGH_OF_A_TECHNIQUE = 5
K = TypeVar("K")


async def of_the_asker(referee: Referee, context: Context) -> Reply:
    say, lines, buttons, curves = context.say, list[Line](), [], []
    untold = [
        play.record.id for play in await misses.still_open(referee, context) if _is_untold(play)
    ]
    for game in referee.games.values():
        title = say.text(game.course.title)
        results = await history.summary(context.db, context.player, game.name, but=untold)
        row = [Button(say.text("button-train-at", game=title), f"/{game.name} train")]
        if due := await misses.count_due(referee, context, game):
            row.append(Button(say.text("button-review-due", count=due), f"/{game.name} review"))
        buttons.append(row)
        if not results.kinds:
            continue
        rated = await ratings.latest(context.db, context.player, game.name)
        extremes = _strongest_and_weakest(game, results.techniques)
        lines += [BLANK, *_solved(say, game, title, results), _rating(say, rated)]
        lines += _techniques(say, game, extremes)
        for technique, _ in extremes[1:]:
            name = game.course.technique_name(say, technique)
            drill = f"/{game.name} train {technique}"
            buttons.append([Button(say.text("button-drill", technique=name), drill)])
        if rated:
            curves.append(chart.Curve(title, rated))
    if not curves:
        return Reply(lines, buttons)
    picture = await asyncio.to_thread(chart.draw, say, context.zone, curves)
    return Reply(lines, buttons, Attachment("rating.png", picture))


def _is_untold(play: Play) -> bool:
    """An open play for points is not yet a miss, and a sealed one must not be told at all."""
    terms = play.mode.terms
    return terms.sealed or (terms.scored and not play.game.course.is_solved(play.state))


def _solved(say: Translator, game: AnyGame, title: str, results: Summary) -> list[Line]:
    kinds, levels, sizes, _ = results

    def parts(tallies: dict[K, Tally], order: Iterable[K], name: Callable[[K], str]) -> str:
        return " · ".join(
            say.text("record-part", name=name(key), tally=str(tallies[key]))
            for key in order
            if key in tallies
        )

    solved, tried = map(sum, zip(*kinds.values(), strict=True))
    lines = [
        say("record-heading", game=title, solved=solved, tried=tried),
        say("record-by-kind", parts=parts(kinds, KINDS, lambda k: say.text("record-kind", kind=k))),
    ]
    if levels:
        by_level = parts(levels, LEVELS, lambda level: say.text("level", level=level))
        lines.append(say("record-by-level", parts=by_level))
    if sizes:
        lines.append(say(game.course.sizes, parts=parts(sizes, sorted(sizes), str)))
    return lines


def _rating(say: Translator, rated: Sequence[RatingRecord]) -> Line:
    if not rated:
        return say("record-unrated")
    puzzles, _, value, deviation = rated[-1]
    return say("record-rating", rating=round(value), deviation=round(deviation), puzzles=puzzles)


def _strongest_and_weakest(game: AnyGame, tallies: dict[str, Tally]) -> list[tuple[str, Tally]]:
    """Both, or nothing."""
    known = [
        (technique, tally)
        for technique, tally in tallies.items()
        if tally.tried >= ENOUGH_OF_A_TECHNIQUE and technique in game.course.techniques
    ]
    if len(known) < 2:
        return []
    weakest, *_, strongest = sorted(known, key=lambda each: _likely_share(each[1]))
    (_, best), (_, worst) = strongest, weakest
    differ = best.solved / best.tried > worst.solved / worst.tried
    return [strongest, weakest] if differ else []


def _likely_share(tally: Tally) -> float:
    """Laplace's rule, so that five out of five does not outrank forty-nine out of fifty."""
    return (tally.solved + 1) / (tally.tried + 2)


def _techniques(say: Translator, game: AnyGame, extremes: list[tuple[str, Tally]]) -> list[Line]:
    if not extremes:
        return [say("record-too-few", enough=ENOUGH_OF_A_TECHNIQUE)]
    keys = ("record-strongest", "record-weakest")
    return [
        say(key, technique=game.course.technique_name(say, technique), tally=str(tally))
        for key, (technique, tally) in zip(keys, extremes, strict=True)
    ]

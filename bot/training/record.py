"""The private part of /stats: what a player has solved, their ratings, and what to work on."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from bot.chat.messages import Attachment, Button, Reply
from bot.chat.text import BLANK, Line
from bot.chat.translator import Translator
from bot.core.context import Context
from bot.play.game import AnyGame
from bot.play.referee import Referee
from bot.storage import history, ratings
from bot.storage.history import Result
from bot.storage.ratings import RatingRecord
from bot.training import chart, misses
from bot.training.history import KINDS
from solvers.levels import LEVELS

ENOUGH_OF_A_TECHNIQUE = 5
K = TypeVar("K")


class Tally(NamedTuple):
    solved: int
    tried: int

    @property
    def likely_share(self) -> float:
        """Laplace's rule, so that five out of five does not outrank forty-nine out of fifty."""
        return (self.solved + 1) / (self.tried + 2)

    def __str__(self) -> str:
        return f"{self.solved}/{self.tried}"


async def of_the_asker(referee: Referee, context: Context) -> Reply:
    say, lines, buttons, curves = context.say, list[Line](), [], []
    still_open = {p.record.id: p.mode.terms for p in await misses.still_open(referee, context)}

    def is_known(result: Result) -> bool:
        """An open play for points is not yet a miss, and a sealed one must not be told at all."""
        terms = still_open.get(result.play)
        return terms is None or not terms.scored or (result.solved and not terms.sealed)

    for game in referee.games.values():
        title = say.text(f"{game.name}-course-title")
        results = list(filter(is_known, await history.of(context.db, context.player, game.name)))
        row = [Button(say.text("button-train-at", game=title), f"/{game.name} train")]
        if due := await misses.count_due(referee, context, game):
            row.append(Button(say.text("button-review-due", count=due), f"/{game.name} review"))
        buttons.append(row)
        if not results:
            continue
        rated = await ratings.latest(context.db, context.player, game.name)
        extremes = _strongest_and_weakest(game, results)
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


def _tallies(outcomes: Iterable[tuple[K | None, bool]]) -> dict[K, Tally]:
    grouped: dict[K, list[bool]] = {}
    for key, solved in outcomes:
        if key is not None:
            grouped.setdefault(key, []).append(solved)
    return {key: Tally(sum(each), len(each)) for key, each in grouped.items()}


def _solved(say: Translator, game: AnyGame, title: str, results: Sequence[Result]) -> list[Line]:
    kinds = _tallies((each.kind, each.solved) for each in results)
    levels = _tallies((each.level, each.solved) for each in results)
    sizes = _tallies((each.size, each.solved) for each in results)

    def parts(tallies: dict[K, Tally], order: Iterable[K], name: Callable[[K], str]) -> str:
        return " · ".join(
            say.text("record-part", name=name(key), tally=str(tallies[key]))
            for key in order
            if key in tallies
        )

    solved = sum(each.solved for each in results)
    lines = [
        say("record-heading", game=title, solved=solved, tried=len(results)),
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


def _strongest_and_weakest(game: AnyGame, results: Sequence[Result]) -> list[tuple[str, Tally]]:
    """Both, or nothing. A review is left out, since its solution may be remembered."""
    tallies = _tallies((each.technique, each.unaided) for each in results if each.kind != "review")
    known = [
        (technique, tally)
        for technique, tally in tallies.items()
        if tally.tried >= ENOUGH_OF_A_TECHNIQUE and technique in game.course.techniques
    ]
    if len(known) < 2:
        return []
    weakest, *_, strongest = sorted(known, key=lambda each: each[1].likely_share)
    (_, best), (_, worst) = strongest, weakest
    differ = best.solved / best.tried > worst.solved / worst.tried
    return [strongest, weakest] if differ else []


def _techniques(say: Translator, game: AnyGame, extremes: list[tuple[str, Tally]]) -> list[Line]:
    if not extremes:
        return [say("record-too-few", enough=ENOUGH_OF_A_TECHNIQUE)]
    return [
        say(key, technique=game.course.technique_name(say, technique), tally=str(tally))
        for key, (technique, tally) in zip(
            ("record-strongest", "record-weakest"), extremes, strict=True
        )
    ]

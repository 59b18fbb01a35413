"""Ordering a draw, and the worker jobs that deal one: for practice, a contest or a daily."""

from dataclasses import replace
from datetime import date
from functools import partial
from random import Random

from bot.domain.game import PuzzleOrder
from bot.games.compte import stored_options
from bot.games.compte.puzzle import Puzzle, may_take_long
from solvers.compte import solve
from solvers.compte.contestants import television_chance
from solvers.compte.generation import deal
from solvers.compte.presets import Options
from solvers.compte.rules import Draw
from solvers.compte.spoilers import gives_away
from solvers.levels import Level

# No daily is like one of these, since its lock would refuse an example from the docs or /help.
EXAMPLES = (Draw(963, (25, 5, 4, 3, 3, 1)), Draw(952, (100, 75, 50, 25, 6, 3)))
SMALL_EXAMPLES = (Draw(24, (3, 3, 8, 8)), Draw(42, (3, 5, 7, 11, 16)), Draw(36, (2, 4, 5, 10)))

# Small games have so few draws that one day's solution could solve the next. Three dates can be
# open at once, across time zones.
_DAYS_APART = 3

# The daily's level and its number of large tiles, from Monday to Sunday.
WEEK: tuple[tuple[Level, int], ...] = (
    ("easy", 1),
    ("easy", 2),
    ("medium", 1),
    ("medium", 2),
    ("medium", 3),
    ("hard", 2),
    ("hard", 3),
)


def order(options: Options, *, for_a_contest: bool = False) -> PuzzleOrder:
    """Order a new draw with these options."""
    options = _with_a_level(options, for_a_contest)
    words = stored_options.to_text(options)
    is_slow = may_take_long(options.tile_count)
    return PuzzleOrder(partial(_dealt, options, words), words, is_slow=is_slow)


def order_own(draw: Draw, options: Options) -> PuzzleOrder:
    """Order a player's own draw, under the rules of these options."""
    words = stored_options.to_text(options)
    is_slow = may_take_long(len(draw.tiles))
    return PuzzleOrder(partial(_own, draw, options, words), words, is_own=True, is_slow=is_slow)


def contest_order(options: str) -> PuzzleOrder:
    return order(stored_options.from_text(options), for_a_contest=True)


def order_like(puzzle: Puzzle) -> PuzzleOrder:
    return order(stored_options.from_text(puzzle.options))


def _with_a_level(options: Options, for_a_contest: bool) -> Options:
    """Choose a level if none is given. A contest is as on television, so it may be impossible."""
    if options.level or options.random:
        return options
    if for_a_contest and options.preset == "tv" and not options.has_needs:
        return replace(options, random=True)
    try:
        return replace(options, level="easy" if options.preset == "junior" else "medium")
    except ValueError:  # It has too many tiles to be graded.
        return options


def solved(draw: Draw, options: Options, words: str, time_cap: float | None) -> Puzzle:
    """Return a draw with its best method. `words` are the options as they are stored."""
    rules = options.rules_in_force
    best = solve(*draw, time_cap, rules=rules)
    return Puzzle(draw, best, options.level, options.large, rules, options.preset, words)


def to_play(draw: Draw, options: Options, words: str, time_cap: float | None) -> Puzzle:
    """Return a solved draw with the contestants' chance, so that showing it needs no worker."""
    chance = television_chance(draw, options.rules_in_force)
    return solved(draw, options, words, time_cap)._replace(chance=chance and round(chance, 3))


def _dealt(options: Options, words: str, random: Random, time_cap: float | None = None) -> str:
    puzzle = to_play(deal(random, options), options, words, time_cap)
    return puzzle._replace(is_dealt=True).to_json()


def _own(draw: Draw, options: Options, words: str, _random: Random, time_cap: float) -> str:
    return to_play(draw, options, words, time_cap).to_json()


def daily(random: Random, day: date) -> str:
    """Deal a day's television draw, and return it as it is stored."""
    level, large = WEEK[day.weekday()]
    while True:
        stored = _dealt(Options(level=level, large=large), "", random)
        draw = Puzzle.from_json(stored).draw
        if not any(gives_away(tiles, target, draw) for target, tiles in EXAMPLES):
            return stored


def small_daily(preset: str, random: Random, day: date) -> str:
    """Deal a day's draw of a small game, such as the 24 game, and return it as it is stored."""
    options = Options(preset, level=WEEK[day.weekday()][0])
    while True:
        stored = _dealt(options, stored_options.to_text(options), random)
        target, tiles = Puzzle.from_json(stored).draw
        # Days take turns at targets, or at hands where the target is always the same.
        mark = target if len(options.targets) > 1 else sum(tiles)
        is_todays = mark % _DAYS_APART == day.toordinal() % _DAYS_APART
        if is_todays and (target, tuple(sorted(tiles))) not in SMALL_EXAMPLES:
            return stored

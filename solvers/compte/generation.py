"""Generates draws: one of a level, one near a difficulty, or a series from easy to hard.

Each picks from a stream of candidates that ends after a fixed amount of work. So a seed always
gives the same draw, and options that nothing fits are refused instead of tried for ever.
"""

import math
import random
import time
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice, repeat, zip_longest
from typing import NamedTuple

from solvers.compte import needs
from solvers.compte.player_model.costs import cached_difficulty
from solvers.compte.presets import PRESETS, Options
from solvers.compte.python_search import any_method
from solvers.compte.reachable_targets import reachable_among
from solvers.compte.rules import (
    TILES_IN_A_DRAW,
    Conflict,
    Draw,
    Rules,
    RulesError,
    check_time_limit,
)
from solvers.compte.search import solve
from solvers.levels import LEVELS, Level

MAX_SERIES = 60
# How many sets of tiles to try, at most. Beyond six tiles each costs several times more.
MAX_TILE_SETS = 1_000
MAX_TILE_SETS_IF_MANY_TILES = 120
# How many draws to try in all where an operation or a table is needed, as few may fit.
MAX_TRIES_FOR_A_NEED = 15_000
# The share of the sets to spend on a sample, where more would be better but is not needed.
SHARE_FOR_SAMPLE = 0.06
NEAR_ENOUGH = 0.25
# The rest of a time limit is for the draw being rated at the deadline, and for the caller.
SHARE_FOR_SEARCH = 0.7

_AS_ON_TELEVISION = Options(random=True)


class RatedDraw(NamedTuple):
    difficulty: float
    draw: Draw


def deal(rng: random.Random, options: Options = _AS_ON_TELEVISION) -> Draw:
    """Return a draw, solvable unless the options say `random`. Raise RulesError if none fits."""
    for draw in _candidates(rng, options):
        if options.level is None or grade(draw, options) == options.level:
            return draw
    raise _no_such_draw()


def deal_near(rng: random.Random, options: Options, wanted: float) -> RatedDraw:
    """Return a solvable draw of about this difficulty, whatever level the options ask for."""
    options.check_gradable()
    tried = []
    for draw in islice(_candidates(rng, replace(options, random=False)), _sample_size(options)):
        tried.append(rated := _rate(draw, options))
        if abs(rated.difficulty - wanted) <= NEAR_ENOUGH:
            break
    if not tried:
        raise _no_such_draw()
    return min(tried, key=lambda rated: abs(rated.difficulty - wanted))


def deal_series(
    rng: random.Random, options: Options, count: int, time_limit: float | None = None
) -> list[RatedDraw]:
    """Return different draws from easy to hard. Without a level, about a third are of each.

    Where too few of a level turn up in time, the nearest of the others make up the count.
    """
    if not 1 <= count <= MAX_SERIES:
        passed = MAX_SERIES if count > MAX_SERIES else 1
        raise RulesError(Conflict.DRAW_COUNT, f"there must be 1 to {MAX_SERIES} draws", passed)
    options.check_gradable()
    deadline = time.monotonic() + check_time_limit(time_limit) * SHARE_FOR_SEARCH
    levels = [options.level] if options.level else LEVELS
    by_level: dict[Level | None, list[RatedDraw]] = defaultdict(list)
    for found, draw in enumerate(_candidates(rng, options), start=1):
        rated = _rate(draw, options)
        by_level[None if options.random else level_of(rated.difficulty, options)].append(rated)
        smallest = min(len(by_level[level]) for level in levels)
        is_enough = found >= count if options.random else smallest * len(levels) >= count
        if is_enough or time.monotonic() >= deadline:
            break
    series = sorted(islice(_best_first(by_level, options), count))
    if not series:
        raise _no_such_draw()
    if len(series) < count:
        message = f"only {len(series)} different draws were found for these options"
        raise RulesError(Conflict.TOO_FEW_DRAWS, message, len(series))
    return series


def grade(draw: Draw, options: Options = _AS_ON_TELEVISION) -> Level | None:
    """Return the level of a draw among those that the options deal, or None if impossible."""
    return level_of(_rate(draw, options).difficulty, options)


def level_of(rating: float, options: Options) -> Level | None:
    """Return the level of a difficulty under these options, or None if it is `inf`."""
    return None if rating == math.inf else LEVELS[bisect_right(_level_bounds(options), rating)]


def _level_bounds(options: Options) -> tuple[float, float]:
    """Return the difficulties at which medium and hard begin. Large tiles do not count."""
    preset = PRESETS[options.preset]
    varied = (options.rules_in_force, options.tile_count, options.targets)
    if varied == (preset.rules, preset.tiles, preset.targets) and not options.has_needs:
        return preset.levels
    rules, tiles, targets = varied
    return _thirds_of_a_sample(
        replace(
            options,
            rules=rules,
            tiles=tiles,
            max_target=targets[-1],
            level=None,
            large=None,
            random=False,
        )
    )


@lru_cache(maxsize=256)
def _thirds_of_a_sample(options: Options) -> tuple[float, float]:
    """Return the two difficulties that cut a fixed sample of these options' draws into thirds."""
    sample = islice(_candidates(random.Random(0), options), _sample_size(options))
    ratings = sorted(_rate(draw, options).difficulty for draw in sample)
    if not ratings:
        return PRESETS[options.preset].levels
    return ratings[len(ratings) // 3], ratings[2 * len(ratings) // 3]


def _best_first(
    by_level: dict[Level | None, list[RatedDraw]], options: Options
) -> Iterable[RatedDraw]:
    """Order draws by nearness to the wanted level or, with none, take each level in turn."""
    if options.level is None:
        return filter(None, chain.from_iterable(zip_longest(*by_level.values())))
    bounds, place = (-math.inf, *_level_bounds(options), math.inf), LEVELS.index(options.level)
    low, high = bounds[place], bounds[place + 1]
    others = [
        rated for level, draws in by_level.items() if level != options.level for rated in draws
    ]
    others.sort(key=lambda rated: max(low - rated.difficulty, rated.difficulty - high))
    return by_level[options.level] + others


def _candidates(rng: random.Random, options: Options) -> Iterator[Draw]:
    """Yield different draws that fit all of the options but the level."""
    source, seen = PRESETS[options.preset].source, set()
    exhausted: set[tuple[int, ...]] = set()
    # Each set of tiles, and each target, takes one of these. Without a need they never run out.
    tries = iter(range(MAX_TRIES_FOR_A_NEED)) if options.has_needs else repeat(0)
    for _ in range(_max_tile_sets(options)):
        tiles = tuple(sorted(source.take(rng, options.tile_count, options.large), reverse=True))
        if tiles in exhausted or not needs.may_be_met(tiles, options):
            continue
        if next(tries, None) is None:
            return
        targets = zip(_targets(rng, tiles, options), tries, strict=False)
        draws = (Draw(target, tiles) for target, _ in targets)
        if draw := next((d for d in draws if d not in seen and _is_playable(d, options)), None):
            seen.add(draw)
            yield draw
        else:
            exhausted.add(tiles)


def _targets(rng: random.Random, tiles: tuple[int, ...], options: Options) -> Iterator[int]:
    """Yield the targets worth trying with these tiles, in random order."""
    targets, rules = options.targets, options.rules_in_force
    if options.random or len(targets) == 1:
        yield rng.choice(targets)
    elif rules.every_tile and len(tiles) > TILES_IN_A_DRAW:
        # Listing all that so many tiles make is slow, so take where one method happens to land.
        if (method := any_method(rng.choice(targets), tiles, rules)) and method.value in targets:
            yield method.value
    else:
        yield from _reachable_targets(rng, tiles, options)


def _reachable_targets(
    rng: random.Random, tiles: tuple[int, ...], options: Options
) -> Iterator[int]:
    targets, rules = options.targets, options.rules_in_force
    # Whole numbers make nearly all the targets that fractions do, in a hundredth of the time.
    reach = reachable_among(targets, tiles, rules=replace(rules, fractions=False))
    by_size, ruled_out = defaultdict(list), needs.targets_with_a_way_round(tiles, options)
    fewest_steps = _fewest_steps(options)
    for target, size in reach.pairs():
        if size > fewest_steps and target not in ruled_out:
            by_size[size].append(target)
    # Each length of method is as likely, or the easiest and hardest draws would seldom come up.
    # A hard draw is sought only where it is likeliest, among the longest.
    sizes = rng.sample(list(by_size), len(by_size))
    for size in sorted(sizes, reverse=True) if options.level == "hard" else sizes:
        while alike := by_size[size]:
            yield alike.pop(rng.randrange(len(alike)))


def _is_playable(draw: Draw, options: Options) -> bool:
    """Return whether a draw has a method and, unless random, an exact one that fits the preset."""
    rules, ceiling = options.rules_in_force, PRESETS[options.preset].ceiling
    if options.random and not rules.every_tile:
        return True
    try:
        best = solve(*draw, 0 if options.random else None, rules=_without_points(rules))
    except RulesError:
        return False
    highest = max(ceiling, options.targets[-1]) if ceiling else math.inf
    return options.random or (
        best.value == draw.target
        and len(best.steps) >= _fewest_steps(options)
        and all(step.result <= highest for step in best.steps)
        and needs.are_met(draw, best, options)
    )


def _without_points(rules: Rules) -> Rules:
    """Return the same rules without points, so that the best method is the shortest."""
    return Rules(rules.operators, rules.every_tile, rules.fractions)


def _fewest_steps(options: Options) -> int:
    return min(PRESETS[options.preset].fewest_steps, options.tile_count - 1)


def _rate(draw: Draw, options: Options) -> RatedDraw:
    return RatedDraw(cached_difficulty(draw, options.rules_in_force), draw)


def _max_tile_sets(options: Options) -> int:
    return MAX_TILE_SETS if options.tile_count <= TILES_IN_A_DRAW else MAX_TILE_SETS_IF_MANY_TILES


def _sample_size(options: Options) -> int:
    return round(_max_tile_sets(options) * SHARE_FOR_SAMPLE)


def _no_such_draw() -> RulesError:
    return RulesError(Conflict.NO_SUCH_DRAW, "no draw was found that fits these options")

"""Draws for training: how hard one is, dealing to a difficulty, and when one counts as solved."""

import time
from dataclasses import replace
from functools import lru_cache
from random import Random

from bot.chat.errors import UserError
from bot.chat.text import shortened
from bot.chat.translator import Translator
from bot.games.compte import options
from bot.games.compte.progress import State, best_answer
from bot.games.compte.puzzle import Puzzle, solved
from bot.play.course import Course, Exercise, Traits, Wish
from solvers.compte import difficulty
from solvers.compte.generation import RatedDraw, deal, deal_near, level_of
from solvers.compte.presets import Options
from solvers.compte.rules import LARGE_TILES, TILES_IN_A_DRAW
from solvers.compte.techniques import Technique, technique_of

_RATING_AT_ZERO, _RATING_A_UNIT = 500, 100
_TOO_EASY_FOR_SIX_TILES = 3.0
_DRILLS_COMPARED = 3
_SHARE_FOR_A_CHOICE, _SHARE_FOR_A_SEARCH = 0.2, 0.7  # of the time cap
# Where to look for the techniques that few draws of the television call for.
_RICH_IN = {
    Technique.SUM: Options(large=3, max_target=220),
    Technique.NEAR: Options(large=1),
    Technique.OVERSHOOT: Options(large=4),
}


def _options(text: str) -> str:
    asked = options.read(text)
    if asked.rest:
        raise UserError("training-bad-option", typed=shortened(asked.rest), game="compte")
    choices = {
        name: each for name, each in asked.choices.items() if name not in ("level", "random")
    }
    chosen = options.Asked(choices, "").options()
    if chosen.tile_count > TILES_IN_A_DRAW:
        raise UserError("training-too-many-tiles", limit=TILES_IN_A_DRAW)
    return options.written(chosen) if choices else ""


def _deal(wish: Wish, random: Random, time_cap: float) -> Exercise | None:
    wanted = (wish.difficulty - _RATING_AT_ZERO) / _RATING_A_UNIT
    chosen = options.read(wish.options).options()
    if wish.technique:
        found = _calling_for(Technique(wish.technique), chosen, wanted, random, time_cap)
        if found is None:
            return None
    else:
        if wanted < _TOO_EASY_FOR_SIX_TILES and not wish.options:
            chosen = Options("junior")
        found = deal_near(random, chosen, wanted)
    graded = replace(chosen, level=level_of(found.difficulty, chosen))
    puzzle = solved(found.draw, graded, options.written(graded), time_cap)._replace(is_dealt=True)
    return Exercise(puzzle.to_json(), _RATING_AT_ZERO + _RATING_A_UNIT * found.difficulty)


def _calling_for(
    technique: Technique, chosen: Options, wanted: float, random: Random, time_cap: float
) -> RatedDraw | None:
    """The nearest in difficulty of a few draws. Of a rare technique, the first will do."""
    started, rules, found = time.monotonic(), chosen.rules_in_force, list[RatedDraw]()
    source = _RICH_IN.get(technique, chosen) if chosen == Options() else chosen
    while len(found) < _DRILLS_COMPARED:
        share = _SHARE_FOR_A_CHOICE if found else _SHARE_FOR_A_SEARCH
        if time.monotonic() - started >= time_cap * share:
            break
        draw = deal(random, source)
        if technique_of(draw, rules) == technique:
            found.append(RatedDraw(difficulty(*draw, rules=rules), draw))
    return min(found, key=lambda each: abs(each.difficulty - wanted), default=None)


def _is_solved(state: State) -> bool:
    """Where the target cannot be made, as close as can be. A longer method is as good."""
    puzzle, answer = state.puzzle, best_answer(state)
    return answer is not None and puzzle.merit(answer)[0] <= puzzle.merit(puzzle.best)[0]


def _traits(puzzle: Puzzle) -> Traits:
    tiles = puzzle.draw.tiles
    is_standard = puzzle.preset == "tv" and len(tiles) == TILES_IN_A_DRAW
    return Traits(puzzle.level, sum(tile in LARGE_TILES for tile in tiles) if is_standard else None)


@lru_cache(maxsize=16)  # Everyone plays the same daily.
def _assess(stored: str, time_cap: float) -> Traits:
    puzzle = Puzzle.from_json(stored)
    draw, rules, traits = puzzle.draw, puzzle.rules, _traits(puzzle)
    if len(draw.tiles) > TILES_IN_A_DRAW or puzzle.best.value != draw.target:
        return traits
    level = traits.level or level_of(
        difficulty(*draw, time_cap / 2, rules=rules), Options(puzzle.preset)
    )
    technique = technique_of(draw, rules)
    return Traits(level, traits.size, None if technique is Technique.SEARCH else technique.value)


def _technique_name(say: Translator, technique: str) -> str:
    return say.text("technique-name", technique=technique)


COURSE = Course(
    title="compte-course-title",
    options=_options,
    deal=_deal,
    is_solved=_is_solved,
    # A result that falls short may be only a step, and tells nothing that the player did not know.
    has_slipped=lambda _: False,
    what_counts="training-counts-for-a-draw",
    traits=_traits,
    assess=_assess,
    sizes="record-by-large-tiles",
    techniques=[each.value for each in Technique if each is not Technique.SEARCH],
    technique_name=_technique_name,
)

"""Riddles for training: how hard one is, dealing to a difficulty, and what counts as a slip."""

import time
from functools import lru_cache
from math import log2
from random import Random

from bot.chat.errors import UserError
from bot.chat.text import shortened
from bot.chat.translator import Translator
from bot.chat.words import whole_number
from bot.games.potions import options
from bot.games.potions.progress import State
from bot.games.potions.puzzle import NAME, Puzzle, generated
from bot.play.course import Course, Exercise, Traits, Wish
from solvers.levels import LEVELS, Level
from solvers.potions.difficulty import difficulty, key_rule
from solvers.potions.explanation import explain, finds_both_potions
from solvers.potions.inference_rules import HARDEST_RULE, Rule
from solvers.potions.shelf import MAX_BOTTLES, MIN_BOTTLES

# A record could never tell so many rules apart, so each technique is a family of them.
_TECHNIQUES = {
    "neighbours": (Rule.FORCED, Rule.BARRED),
    "counting": (Rule.USED_UP, Rule.PLACES_LEFT, Rule.COUNT_SHORT, Rule.COUNT_MET, Rule.ELSEWHERE),
    "twins": (Rule.PAIR, Rule.NO_PAIR),
    "crowding": (Rule.NO_PARTNER, Rule.NO_ROOM),
    "combining": (Rule.RESERVED, Rule.OVERLAP),
    "trial": (Rule.CASES, Rule.SUPPOSITION),
}

_MIDDLING_EFFORT, _MIDDLING_RATING, _RATING_A_DOUBLING = 13, 1500, 500
_MEDIUM_FROM, _HARD_FROM = 1350, 1800
_NEAR_ENOUGH, _RIDDLES_COMPARED = 40, 10
_SHARE_FOR_A_CHOICE, _SHARE_FOR_A_SEARCH = 0.2, 0.6  # of the time cap


def _options(text: str) -> str:
    """Only a number of bottles is left."""
    if options.order(text, False).own:
        raise UserError("training-bad-option", typed=shortened(text), game=NAME)
    return next((word for word in reversed(text.split()) if whole_number(word)), "")


def _deal(wish: Wish, random: Random, time_cap: float) -> Exercise | None:
    """The nearest of a few. The shelf grows after one that is too easy, and shrinks otherwise."""
    started, found = time.monotonic(), list[Exercise]()
    level, bottles = _level_for(wish), int(wish.options or random.randint(6, 8))
    while len(found) < _RIDDLES_COMPARED and time.monotonic() - started < time_cap * (
        _SHARE_FOR_A_CHOICE if found else _SHARE_FOR_A_SEARCH
    ):
        stored = generated(level, bottles, random)
        puzzle = Puzzle.from_json(stored)
        if wish.technique and _technique_of(puzzle) != wish.technique:
            continue
        found.append(dealt := Exercise(stored, _rating_of(puzzle)))
        if abs(dealt.difficulty - wish.difficulty) <= _NEAR_ENOUGH:
            break
        if not wish.options:
            step = 1 if dealt.difficulty < wish.difficulty else -1
            bottles = min(max(bottles + step, MIN_BOTTLES), MAX_BOTTLES)
    return min(found, key=lambda each: abs(each.difficulty - wish.difficulty), default=None)


def _level_for(wish: Wish) -> Level:
    """A technique is the key to riddles of the level that brings it in."""
    if wish.technique:
        easiest = min(_TECHNIQUES[wish.technique])
        return next(level for level in LEVELS if easiest <= HARDEST_RULE[level])
    return LEVELS[(wish.difficulty >= _MEDIUM_FROM) + (wish.difficulty >= _HARD_FROM)]


def _rating_of(puzzle: Puzzle) -> float:
    doublings = log2(difficulty(puzzle.riddle) / _MIDDLING_EFFORT)
    return _MIDDLING_RATING + _RATING_A_DOUBLING * doublings


def _technique_of(puzzle: Puzzle) -> str | None:
    deductions = explain(puzzle.riddle)
    rule = key_rule(deductions) if finds_both_potions(deductions) else None
    return next((name for name, rules in _TECHNIQUES.items() if rule in rules), None)


def _is_solved(state: State) -> bool:
    return state.puzzle.answer in state.progress.guesses[-1:]


def _has_slipped(state: State) -> bool:
    return any(guess != state.puzzle.answer for guess in state.progress.guesses)


def _traits(puzzle: Puzzle) -> Traits:
    return Traits(puzzle.level, puzzle.riddle.bottles)


@lru_cache(maxsize=16)  # Everyone plays the same daily.
def _assess(stored: str, time_cap: float) -> Traits:
    puzzle = Puzzle.from_json(stored)
    return _traits(puzzle)._replace(technique=_technique_of(puzzle))


def _technique_name(say: Translator, technique: str) -> str:
    return say.text("potions-technique", technique=technique)


COURSE = Course(
    title="potions-course-title",
    options=_options,
    deal=_deal,
    is_solved=_is_solved,
    has_slipped=_has_slipped,
    aids=["check"],
    what_counts="training-counts-for-a-riddle",
    traits=_traits,
    assess=_assess,
    sizes="record-by-bottles",
    techniques=list(_TECHNIQUES),
    technique_name=_technique_name,
)

"""Riddles for training: how hard one is, dealing to a difficulty, and what counts as a slip."""

import time
from functools import lru_cache, partial
from math import log2
from random import Random

from bot.domain.game import ExerciseOrder, RatedPuzzle, TrainingRules, Traits
from bot.games.potions.dealing import generated, generated_labels
from bot.games.potions.progress import State, uncovered
from bot.games.potions.puzzle import LABELS, Puzzle
from solvers.levels import LEVELS, Level
from solvers.potions import Deduction
from solvers.potions.difficulty import difficulty, effort, key_rule
from solvers.potions.explanation import explain, finds_both_potions
from solvers.potions.inference_rules import HARDEST_RULE, Rule
from solvers.potions.labels import walkthrough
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
_MIDDLING_LABELS_EFFORT = 18
_MEDIUM_FROM, _HARD_FROM, _EXPERT_FROM = 1350, 1800, 2100
_NEAR_ENOUGH, _RIDDLES_COMPARED = 40, 10
_SHARE_FOR_A_CHOICE, _SHARE_FOR_A_SEARCH = 0.2, 0.6  # of the time cap


def _deal(order: ExerciseOrder, random: Random, time_cap: float) -> RatedPuzzle | None:
    """Deal a few riddles, and return the one nearest to the difficulty that was ordered.

    Unless its size was ordered, the shelf grows after one too easy, and otherwise shrinks.
    """
    started, found = time.monotonic(), list[RatedPuzzle]()
    unfolds, size = order.options.startswith(LABELS), order.options.removeprefix(LABELS)
    level, bottles = _level_for(order), int(size or random.randint(6, 8))
    make = partial(generated, level)
    if unfolds:
        is_expert = level == "hard" and order.difficulty >= _EXPERT_FROM
        make = partial(generated_labels, "expert" if is_expert else level)
    while len(found) < _RIDDLES_COMPARED and time.monotonic() - started < time_cap * (
        _SHARE_FOR_A_CHOICE if found else _SHARE_FOR_A_SEARCH
    ):
        stored = make(bottles, random)
        puzzle = Puzzle.from_json(stored)
        if order.technique and _technique_of(puzzle) != order.technique:
            continue
        found.append(dealt := RatedPuzzle(stored, rating_of(puzzle)))
        if abs(dealt.difficulty - order.difficulty) <= _NEAR_ENOUGH:
            break
        if not size:
            step = 1 if dealt.difficulty < order.difficulty else -1
            bottles = min(max(bottles + step, MIN_BOTTLES), MAX_BOTTLES)
    return min(found, key=lambda each: abs(each.difficulty - order.difficulty), default=None)


def _level_for(order: ExerciseOrder) -> Level:
    """Return the level to deal at, which for a technique is the one that brings it in."""
    if order.technique:
        easiest = min(_TECHNIQUES[order.technique])
        return next(level for level in LEVELS if easiest <= HARDEST_RULE[level])
    return LEVELS[(order.difficulty >= _MEDIUM_FROM) + (order.difficulty >= _HARD_FROM)]


def rating_of(puzzle: Puzzle) -> float:
    if puzzle.unfolds:
        doublings = log2(effort(_deductions(puzzle)) / _MIDDLING_LABELS_EFFORT)
    else:
        doublings = log2(difficulty(puzzle.riddle) / _MIDDLING_EFFORT)
    return _MIDDLING_RATING + _RATING_A_DOUBLING * doublings


def _deductions(puzzle: Puzzle) -> list[Deduction]:
    if puzzle.unfolds:
        return [deduction for _, deduction in walkthrough(puzzle.shelf)]
    return explain(puzzle.riddle)


def _technique_of(puzzle: Puzzle) -> str | None:
    deductions = _deductions(puzzle)
    rule = key_rule(deductions) if finds_both_potions(deductions) else None
    return next((name for name, rules in _TECHNIQUES.items() if rule in rules), None)


def _is_solved(state: State) -> bool:
    if state.puzzle.unfolds:
        return not uncovered(state).unturned
    return state.puzzle.answer in state.progress.guesses[-1:]


def _has_slipped(state: State) -> bool:
    progress = state.progress
    has_misguessed = any(guess != state.puzzle.answer for guess in progress.guesses)
    return has_misguessed or progress.has_checked or bool(progress.slips)


def _traits(puzzle: Puzzle) -> Traits:
    return Traits(puzzle.usual_level, puzzle.riddle.bottles)


@lru_cache(maxsize=16)  # Everyone plays the same daily.
def _assess(stored: str, time_cap: float) -> Traits:
    puzzle = Puzzle.from_json(stored)
    return _traits(puzzle)._replace(technique=_technique_of(puzzle))


TRAINING = TrainingRules(
    deal=_deal,
    is_solved=_is_solved,
    has_slipped=_has_slipped,
    traits=_traits,
    assess=_assess,
    techniques=list(_TECHNIQUES),
)

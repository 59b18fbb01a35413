import os
import pickle
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from solvers.levels import LEVELS
from solvers.potions import generate, solve
from solvers.potions.grading import MAX_SUPPOSITIONS
from solvers.potions.rules import HARDEST_RULE, Rule
from solvers.potions.search import fitting
from solvers.potions.shelf import POTIONS
from tests.solvers.potions.oracle import SIZES, every_riddle, explained, riddles


def test_there_is_one_solution_and_every_clue_is_true_of_it():
    for riddle in every_riddle():
        (solution,) = solve(riddle)
        assert all(clue.holds(solution) for clue in riddle.clues), riddle


def test_no_clue_can_be_dropped():
    for riddle in every_riddle():
        for dropped in riddle.clues:
            others = [clue for clue in riddle.clues if clue is not dropped]
            assert fitting(riddle.stock, others).bit_count() > 1, riddle


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("bottles", SIZES)
def test_the_answer_needs_the_rules_of_the_level_and_no_others(level, bottles):
    for riddle in riddles(level, bottles):
        assert riddle.bottles == bottles
        deductions = explained(riddle)
        answered = max(step for step, d in enumerate(deductions) if potions_in(d))
        # The easiest step always comes first, so a harder one shows that the easier rules ran out.
        for part in (deductions, deductions[: answered + 1]):
            hardest = max(deduction.rule for deduction in part)
            assert next(name for name in LEVELS if hardest <= HARDEST_RULE[name]) == level, riddle


def test_suppositions_are_few_and_short():
    for riddle in every_riddle():
        supposed = [d.step for d in explained(riddle) if d.rule is Rule.SUPPOSITION]
        assert len(supposed) <= MAX_SUPPOSITIONS
        assert all(len(step.refutation) <= 3 for step in supposed)


def test_the_forward_bottle_is_not_given_away_by_halfway():
    for riddle in every_riddle():
        deductions = explained(riddle)
        assert not potions_in(deductions[0])
        assert not any("forward" in potions_in(d) for d in deductions[: len(deductions) // 2])


def test_no_bottle_is_a_good_blind_guess():
    answers = Counter()
    for seed in range(350):
        riddle = generate(7, "medium", seed)
        (solution,) = solve(riddle)
        answers.update((potion, solution.index(potion)) for potion in POTIONS)
        answers.update([(solution[riddle.largest - 1], "largest")])
        answers.update([(solution[riddle.smallest - 1], "smallest")])
    for potion in POTIONS:
        for bottle in (*range(7), "largest", "smallest"):
            assert 30 <= answers[potion, bottle] <= 70, answers  # 50, give or take 3 deviations.


@pytest.mark.parametrize("level", LEVELS)
def test_clues_vary_at_every_level(level):
    clues = [clue for size in SIZES for riddle in riddles(level, size) for clue in riddle.clues]
    kinds = Counter(map(type, clues))
    assert len(kinds) >= 12
    assert max(kinds.values()) < len(clues) / 3
    assert any(getattr(clue, "by_size", False) for clue in clues)


def test_a_seed_gives_the_same_riddle_in_another_process():
    script = "from solvers.potions import generate; print(generate(9, 'hard', 5))"
    other = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[3],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        text=True,
    )
    assert other.strip() == str(generate(9, "hard", 5))


def test_without_a_seed_riddles_differ():
    assert len({generate() for _ in range(5)}) == 5


def test_a_riddle_travels_between_processes():
    riddle = generate(seed=1)
    assert {pickle.loads(pickle.dumps(riddle))} == {riddle} != {replace(riddle, clues=())}


@pytest.mark.parametrize("wrong", [{"bottles": 4}, {"bottles": 13}, {"bottles": 7.5}])
def test_the_number_of_bottles_is_limited(wrong):
    with pytest.raises(ValueError, match="5 to 12 bottles"):
        generate(**wrong)


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="easy, medium, hard"):
        generate(level="fiendish")


def potions_in(deduction):
    return [fact.content for fact in deduction.facts if fact.holds and fact.content in POTIONS]

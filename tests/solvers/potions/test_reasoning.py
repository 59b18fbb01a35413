from random import Random

from solvers.potions import CLASSIC, solve
from solvers.potions.clues import Among, OneOf
from solvers.potions.reasoning import next_deduction
from solvers.potions.rules import Rule
from solvers.potions.search import fitting
from solvers.potions.shelf import CONTENTS, POTIONS, Fact
from tests.solvers.potions.oracle import every_riddle, explained, truths


def possible(riddle, clue_numbers, facts):
    """Whether any arrangement fits just these clues and facts."""
    clues = [riddle.clues[number - 1] for number in clue_numbers if number]
    return bool(fitting(riddle.stock, clues + [as_clue(riddle, fact) for fact in facts]))


def as_clue(riddle, fact):
    if fact.holds:
        return OneOf((fact.bottle,), (fact.content,))
    return Among(tuple(b for b in riddle.stock.shelf if b != fact.bottle), fact.content)


def follows(riddle, clue_numbers, premises, findings):
    return not any(possible(riddle, clue_numbers, [*premises, f.opposite()]) for f in findings)


def is_known(fact, known):
    """Told outright, or as good as: the bottle holds something else, or the potion is elsewhere."""
    held = [other for other in known if other.holds and other[:2] != fact[:2]]
    obvious = any(o.bottle == fact.bottle or o.content == fact.content in POTIONS for o in held)
    return fact in known or (obvious and not fact.holds)


def check(riddle, deduction, known):
    assert all(is_known(premise, known) for premise in deduction.premises)
    assert not any(is_known(fact, known) for fact in deduction.facts)
    assert follows(riddle, deduction.clues, deduction.premises, deduction.facts)
    for step in (*deduction.step.refutation, *deduction.sequel):
        assert follows(riddle, [step.clue], step.premises, step.findings)
    if deduction.step.refutation:
        believed = [*deduction.step.premises, deduction.step.findings[0].opposite()]
        for step in deduction.step.refutation:
            assert all(is_known(premise, believed) for premise in step.premises)
            believed += step.findings
        assert is_known(believed[-1].opposite(), believed[:-1])


def play(riddle, known):
    """Checks every hint from here on, and that they end with every bottle known."""
    while deduction := next_deduction(riddle, known):
        check(riddle, deduction, known)
        known = [*known, *deduction.facts]
    (solution,) = solve(riddle)
    assert all(fact.true_of(solution) for fact in known)
    assert len({fact for fact in known if fact.holds}) == riddle.bottles


def test_each_deduction_is_new_and_follows_from_just_what_it_cites():
    for riddle in (CLASSIC, *every_riddle()):
        play(riddle, [])


def test_hints_never_run_out_whatever_true_marks_the_player_made():
    rng = Random(1)
    for riddle in (*[CLASSIC] * 50, *every_riddle()):
        play(riddle, rng.sample(truths(riddle), rng.randint(1, 2 * riddle.bottles)))


def test_every_rule_is_of_use():
    used = {deduction.rule for riddle in every_riddle() for deduction in explained(riddle)}
    # Only a player's own marks leave a stock used up without a hint having said so.
    assert used >= set(Rule) - {Rule.USED_UP}


def test_a_hint_starts_from_the_marks():
    marks = [Fact(4, content, False) for content in CONTENTS if content != "poison"]
    deduction = next_deduction(CLASSIC, marks)
    assert (deduction.rule, deduction.bottle) == (Rule.LAST_CANDIDATE, 4)
    assert deduction.facts == (Fact(4, "poison", True),)


def test_there_is_no_hint_once_every_bottle_is_known():
    assert next_deduction(CLASSIC, [fact for fact in truths(CLASSIC) if fact.holds]) is None

"""Simulated players of known strength. The benchmark does the same with the real dealers."""

from random import Random
from statistics import mean

import pytest

from benchmarks.ratings import SPREADS, STRENGTHS, career, pairs_in_order
from bot import app
from bot.domain.game import ExerciseOrder
from bot.domain.rating import Rating


@pytest.mark.parametrize("spread", SPREADS)
def test_players_are_put_in_order_and_solve_about_seven_in_ten(spread):
    random = Random(1)
    classes = [
        [career(each, spread, lambda wanted, _: wanted, random) for each in STRENGTHS]
        for _ in range(20)
    ]

    assert pairs_in_order(classes) > 0.95
    for alike in zip(*classes, strict=True):
        assert 0.6 < mean(each.success for each in alike) < 0.8


def test_a_puzzle_far_below_the_rating_is_worth_next_to_nothing():
    settled = Rating(1800, 80)

    assert 0 < settled.after(700, solved=True).value - settled.value < 1


@pytest.mark.parametrize("game", app.GAMES, ids=lambda game: game.name)
@pytest.mark.parametrize("wanted", [1000, 1500, 2000])
def test_a_game_deals_near_the_difficulty_that_is_wanted(game, wanted):
    dealt = game.rules.training.deal(ExerciseOrder(wanted), Random(1), 20)

    assert dealt.difficulty == pytest.approx(wanted, abs=120)

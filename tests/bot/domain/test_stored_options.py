"""The options of a deal come back from the words in which they are stored."""

from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from bot.games.compte.stored_options import from_text, to_text
from solvers.compte.presets import PRESETS, Options
from solvers.levels import LEVELS

OPERATORS = ["".join(each) for count in range(1, 5) for each in combinations("+-*/", count)]


def random_options(random, preset):
    def sometimes(values):
        return random.choice([None, random.choice(values)])

    usual = PRESETS[preset].rules
    while True:
        with suppress(ValueError):
            rules = replace(
                usual,
                operators=sometimes(OPERATORS) or usual.operators,
                every_tile=usual.every_tile or random.random() < 0.3,
                fractions=random.random() < 0.3,
            )
            return Options(
                preset,
                None if rules == usual else rules,
                level=sometimes(LEVELS),
                large=sometimes(range(5)),
                tiles=sometimes(range(2, 11)),
                max_target=sometimes(range(1, 10_000)),
                random=random.random() < 0.3,
            )


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_stored_as_its_name(preset):
    assert to_text(Options(preset)) == preset
    assert from_text(preset) == Options(preset)


@pytest.mark.parametrize("preset", PRESETS)
def test_options_come_back_as_they_were(preset):
    random = Random(preset)
    for _ in range(500):
        options = random_options(random, preset)
        assert from_text(to_text(options)) == options


def test_no_words_mean_the_television_game():
    assert from_text("") == Options()

"""Durations, counts and levels read the same after every command."""

import pytest

from bot.chat.arguments.parameters import DURATION, LEVEL
from bot.chat.arguments.scanner import Scanner
from bot.chat.errors import UserError
from bot.chat.play import contest_arguments
from bot.chat.worksheets import read_order
from bot.games.compte.chat import options as draw_options
from bot.games.compte.chat.game import COMPTE_IN_CHAT
from bot.games.potions.chat import options as riddle_options
from bot.games.potions.chat.game import POTIONS_IN_CHAT


def scanned(text, *parameters):
    scanner = Scanner(text)
    scanner.take(*parameters)
    return scanner


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("90s", 90),
        ("two minutes", 120),
        ("Deux Minutes", 120),
        ("a minute", 60),
        ("une heure", 3600),
        ("1h30", 5400),
        ("1 h 30 min", 5400),
        ("1m30", 90),
        ("1 hour and 15 minutes", 4500),
        ("forty-five seconds", 45),
        ("quatre-vingt-dix secondes", 90),
        ("3j", 259_200),
        ("２ min", 120),
    ],
)
def test_a_duration_is_read_in_figures_or_in_words(typed, seconds):
    scanner = scanned(typed, DURATION)

    assert (scanner.values, scanner.rest) == ({"seconds": seconds}, "")


def test_what_is_no_argument_stays_as_it_was_typed():
    scanner = scanned("Énigme DIFFICILE, 2 min", LEVEL, DURATION)

    assert (scanner.values, scanner.rest) == ({"level": "hard", "seconds": 120}, "Énigme")


@pytest.mark.parametrize("typed", ["60s 2m", "1m 2m", "60s hard 2m"])
def test_two_lengths_are_refused(typed):
    with pytest.raises(UserError) as refusal:
        scanned(typed, DURATION)

    assert refusal.value.arguments == {"typed": "2m"}


@pytest.mark.parametrize("nine", ["9", "nine", "neuf", "NINE"])
def test_a_count_is_read_the_same_before_any_noun(nine):
    assert riddle_options.read(f"{nine} bottles").bottles == 9
    assert draw_options.read(f"{nine} tiles").options().tile_count == 9
    assert contest_arguments.read(COMPTE_IN_CHAT, f"{nine} rounds").rounds == 9
    assert contest_arguments.read(POTIONS_IN_CHAT, f"{nine} minutes").seconds == 540
    assert read_order.read(POTIONS_IN_CHAT, f"{nine} riddles").puzzles == 9


@pytest.mark.parametrize(
    ("typed", "planned", "seconds"),
    [
        ("/compte partie 3 manches de 2 minutes", 3, 120),
        ("/compte match of three rounds, two minutes each", 3, 120),
        ("/potions match nine bottles 4", 4, 300),
        ("/compte round 1h30", None, 5400),
        ("/compte round 30s each tile", None, 30),
        ("/potions round easy 5 120", None, 120),
        ("/potions round two minutes nine bottles", None, 120),
    ],
)
async def test_a_contest_takes_its_arguments_in_any_words(terminal_world, typed, planned, seconds):
    world = terminal_world

    await world.person("Ana").say(typed)

    ((length, rounds),) = world.sql("SELECT seconds, planned FROM rounds")
    assert (length, rounds or None) == (seconds, planned)


def test_a_number_with_its_noun_comes_before_one_without():
    assert riddle_options.read("1 riddle with 5 bottles").bottles == 5


async def test_a_keyword_may_follow_an_option_that_holds_the_same_word(terminal_world):
    seen = await terminal_world.person("Ana").say("/compte use all tiles all 24 1 2 3 4")

    assert "4 distinct solutions" in seen

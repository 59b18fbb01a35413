"""Riddles in people's own words, and the bot's own riddles read back."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.errors import UserError
from bot.games.potions.chat import cards
from bot.games.potions.chat.own_riddles import OwnRiddle, report
from bot.games.potions.puzzle import Puzzle
from bot.games.potions.reader.typed_riddles import ReadRiddle, read_riddle
from bot.games.potions.text import lines
from bot.text.languages import LANGUAGES
from bot.text.styles import unstyled
from bot.text.translator import Translator
from solvers.levels import LEVELS
from solvers.potions import CLASSIC, Riddle, generate
from solvers.potions.analysis import analyse
from solvers.potions.clues import (
    NoneOf,
    OneOf,
)
from solvers.potions.records import from_record
from solvers.potions.search import allowed_by, fitting
from solvers.potions.share_codes import from_code, to_code
from tests.bot.games.potions.sayings import (
    HEIGHTS,
    MEANINGS,
    RETELLINGS,
    SAYINGS,
    SHELF,
    UNREADABLE,
    F,
    P,
    W,
)
from tests.solvers.potions.oracle import stocked

RELEASED = Path(__file__).parents[3] / "cases/released-riddles.jsonl"


@pytest.mark.parametrize(("text", "clues"), SAYINGS, ids=[text for text, _ in SAYINGS])
def test_an_ordinary_way_of_saying_a_clue(text, clues):
    riddle, unread, *_ = read_riddle(SHELF + text)

    assert unread == ()
    assert fitting(riddle.stock, riddle.clues) == fitting(CLASSIC.stock, clues), riddle.clues


def test_whatever_was_understood_can_be_printed_shared_and_read_again():
    for text, _ in SAYINGS:
        riddle = read_riddle(SHELF + text).riddle
        assert from_code(to_code(riddle, None)) == (riddle, None)
        for say in map(Translator, LANGUAGES):
            printed = unstyled(lines.statement(say, riddle))
            again, unread, doubtful, _ = read_riddle(printed)
            assert (unread, doubtful) == ((), ()), printed
            assert fitting(again.stock, again.clues) == fitting(riddle.stock, riddle.clues), printed


def test_any_mix_of_typed_clues_can_be_reported_on():
    rng, pool = Random(1), [clue for clues, *_ in MEANINGS for clue in clues]
    rows = stocked(CLASSIC.stock)
    for row in rng.sample(rows, 40):
        true = [clue for clue in pool if clue.holds(row)]
        riddle = Riddle.measured(CLASSIC.stock, HEIGHTS, tuple(true))
        for say in map(Translator, LANGUAGES):
            assert report(say, OwnRiddle(ReadRiddle(riddle)), analyse(riddle))


@pytest.mark.parametrize("text", UNREADABLE)
def test_a_sentence_that_is_no_clue_is_named(text):
    reading = read_riddle(f"{SHELF}Bottle 5 is poison. {text}. Bottle 7 is not wine.")

    assert reading.unread == (text,)
    assert reading.riddle.clues == (OneOf((5,), (P,)), NoneOf((7,), W))


@pytest.mark.parametrize("text", RETELLINGS)
def test_the_classic_retold(text):
    assert read_riddle(text)[:2] == (CLASSIC, ())


@pytest.mark.parametrize(
    "text",
    [
        "Bottle 6 is the largest and bottle 3 is the smallest, and neither is poison",
        "Largest: 6, smallest: 3. They are not poison",
        "Le 6 est le plus grand et le 3 le plus petit, et aucun des deux n'est du poison",
    ],
)
def test_the_bottles_whose_sizes_were_just_given_can_be_referred_to(text):
    riddle, unread, doubtful, _ = read_riddle(text)
    assert (riddle.clues, unread, doubtful) == ((NoneOf((3, 6), P),), (), ())


def test_a_size_is_not_asked_for_when_the_sentence_that_gives_it_is_unread():
    text = "Bottle 6 is the largest and is next to bottle 5"
    assert read_riddle(text).unread == (text,)


@pytest.mark.parametrize(
    "text",
    [
        "Six flacons, dont deux poisons et deux vins",
        "Six bottles, of which two are poison and two are wine",
        "Six bottles, two of which are poison and two wine",
        "Six bottles with two poisons and two wines",
    ],
)
def test_the_stock_in_one_sentence(text):
    riddle, unread, *_ = read_riddle(text)
    assert (riddle.stock.poison, riddle.stock.wine, unread) == (2, 2, ())


def test_words_with_two_readings_are_pointed_out():
    assert read_riddle("Poison is left of wine.").doubtful == (("Poison is left of wine", (1,)),)
    assert read_riddle("Poison is just left of each wine.").doubtful == ()


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("The giant is not poison.", "reader-no-extreme"),
        ("Every wine is smaller than the back potion.", "reader-no-heights"),
        ("Bottle 9 is wine.", "reader-no-such-bottle"),
        ("Eight bottles. Bottle 1 is wine.", "reader-no-stock"),
        ("Eight bottles: three poisons, two wines.", "reader-bad-stock"),
        ("13 bottles, 6 of poison.", "reader-bad-size"),
        ("Three poisons, two wines. Four are poison.", "reader-said-twice"),
        ("Bottle 2 is the largest. Bottle 2 is the smallest.", "reader-bad-sizes"),
        (
            ". ".join(f"{n} is not {c}" for n in range(1, 8) for c in (P, W, F)),
            "reader-too-many-clues",
        ),
    ],
)
def test_what_is_missing_is_asked_for(text, key):
    with pytest.raises(UserError, match=key):
        read_riddle(text)


@settings(max_examples=40)
@given(st.integers(5, 8), st.sampled_from(LEVELS), st.integers(), st.sampled_from(["\n", " "]))
def test_a_printed_riddle_reads_back_as_the_same_riddle(bottles, level, seed, line_break):
    puzzle = Puzzle.of(generate(bottles, level, seed), level)
    for say in map(Translator, LANGUAGES):
        text = f"{cards.title(say, puzzle)} · Zoé\n{unstyled(cards.poster(say, puzzle).lines)}"
        assert read_riddle(text.replace("\n", line_break)) == ReadRiddle(puzzle.riddle), text


def test_what_the_release_printed_is_read():
    for case in map(json.loads, RELEASED.read_text("utf-8").splitlines()):
        stored = from_record(case["riddle"]).without_idle_sizes()
        riddle, *remarks = read_riddle(case["text"])
        assert remarks == [(), (), False]
        assert replace(riddle, clues=()) == replace(stored, clues=())
        assert meanings(riddle) == meanings(stored)


WORDS = sorted({word for text, _ in SAYINGS for word in text.split()} | {".", ",", "0", "99"})


@settings(max_examples=150)
@given(st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join))
def test_any_jumble_of_its_words_is_read_or_refused(text):
    try:
        riddle = read_riddle(SHELF + text).riddle
    except UserError:
        return
    assert lines.statement(Translator("en"), riddle)
    assert from_code(to_code(riddle, None))[0] == riddle


def meanings(riddle: Riddle):
    return [allowed_by(riddle.stock, clue) for clue in riddle.clues]

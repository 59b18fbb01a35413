"""Sentences that the reader must ask about, because reading past a word gives another riddle."""

import pytest

from bot.games.potions.reader.typed_riddles import read_riddle
from solvers.potions import solve

# This leaves bottles 3 and 4 to the potions, in either order.
OPEN = "Five bottles: two poisons, one wine. The ends are twins. Bottle 2 is wine. "
SETTLED = f"{OPEN}Bottle 3 is back. "


def asked_about(text):
    question = read_riddle(text).question
    return question and question.sentence.as_typed()


@pytest.mark.parametrize(
    "clue",
    [
        "The back potion is above 3",
        "The back potion is off centre",
        "The back potion is almost in the middle",
        "La potion pour reculer est au-delà du 3",
        "La potion pour reculer est autour du 3",
    ],
)
def test_an_unknown_word_within_a_clue_that_settles_the_answer(clue):
    assert asked_about(OPEN + clue) == clue


def test_an_unknown_word_within_a_clue_that_the_answer_does_not_need_is_passed_over():
    assert asked_about(f"{SETTLED}Bottle 1 is bubbling poison") is None


@pytest.mark.parametrize(
    "caveat",
    [
        "One of these clues is a lie",
        "Exactly one of the statements is false",
        "Only one of these is true",
        "It is a lie that bottle 1 is poison",
        "The bottles stand in a circle",
        "Un indice ment",
        "L'un de ces indices est faux",
        "Les fioles sont en cercle",
    ],
)
def test_words_that_change_how_the_other_clues_are_read(caveat):
    assert asked_about(SETTLED + caveat) == caveat
    assert asked_about(f"{caveat}. {SETTLED}") == caveat


@pytest.mark.parametrize(
    "sentence",
    [
        # Conditions
        "Provided bottle 1 is poison, bottle 3 is back",
        "Bottle 3 is back, assuming bottle 1 is poison",
        "Should bottle 1 be poison, bottle 3 is back",
        "Whenever bottle 1 is poison, bottle 3 is back",
        "Le 3 fait reculer à condition que le 1 soit du poison",
        # Possibilities and questions
        "Bottle 3 may be the back potion",
        "Bottle 3 could hold the back potion",
        "Bottle 3 seems to be the back potion",
        "Le 3 est peut-être la potion pour reculer",
        "Le 3 ne peut être la potion pour reculer",
        # Denials before or after a clause
        "I doubt that bottle 3 is back",
        "Nobody goes back with bottle 3",
        "Le 4 ne fait avancer personne",
        # A denial of one out of several
        "One of the poisons is not next to the back potion",
        "One of bottles 3 and 4 is not forward",
        "One of the ends is not wine",
        "Un des poisons n'est pas à côté de la potion pour reculer",
        # Little words that are harmless elsewhere
        "The back potion stands by bottle 3",
        "Bottle 3 keeps you from going back",
        "The back potion keeps out of bottle 3",
        "Excluding the first, the odd bottles are not wine",
        "La potion pour reculer est vers le milieu",
    ],
)
def test_a_sentence_that_says_less_than_its_known_words(sentence):
    assert asked_about(OPEN + sentence) == sentence


def test_a_circled_or_lowered_figure_is_an_unknown_word():
    listed = OPEN.replace("The", "① The").replace("Bottle", "② Bottle") + "③ Bottle 3 is back."
    assert read_riddle(listed).riddle == read_riddle(SETTLED).riddle
    assert asked_about(f"{OPEN}Bottle ₃ is back") == "Bottle ₃ is back"


def test_a_question_states_nothing():
    assert asked_about(f"{OPEN}Would bottle 3 take you back?") == "Would bottle 3 take you back"


@pytest.mark.parametrize(
    "clue",
    [
        "Bottle 4 cannot be the back potion",
        "Only odd bottles can hold the back potion",
        "Neither bottle 1 nor bottle 4 can be the back potion",
        "The back potion can be found in bottle 3",
        "It is not true that bottle 4 is back",
        "The back potion can be in bottle 1 or 3",
        "A poison cannot be next to the back potion",
        "Bottle 4 ✗ back",
        "Le 4 ne peut pas être la potion pour reculer",
        "Le 4 ne peut contenir ni vin ni la potion pour reculer",
    ],
)
def test_what_cannot_be_is_still_a_clue(clue):
    riddle, question, *_ = read_riddle(OPEN + clue)
    assert (question, solve(riddle)) == (None, [("poison", "wine", "back", "forward", "poison")])


@pytest.mark.parametrize("clue", ["Three will undo your journey", "The next is too"])
def test_a_number_or_a_likeness_is_asked_about_if_a_clue_is_missing(clue):
    assert asked_about(OPEN + clue) == clue
    assert asked_about(SETTLED + clue) is None


def test_any_sentence_among_the_clues_is_asked_about_if_a_clue_is_missing():
    clue = "The row is a palindrome"
    assert asked_about(f"{OPEN}{clue}. Bottle 1 is poison.") == clue

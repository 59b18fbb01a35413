"""What can be told of a message without a draw."""

import random

import pytest

from solvers.compte.answers import MAX_LENGTH, Classification, classify_message

SUMS = [
    *("75x9", "6 less 4", "25 take away 5", "25 add 5, then times 4", "x7", "trois fois sept"),
    *("100 6 * 8 +", "la moitié de 100", "7-3=4", "7-3=5", "(25+5x4", "5^3", "6÷3", "+9"),
    *("(25-5)/4", "4(25+5)", "times seven", "double it", "add 9 to that", "add them together"),
    *("Eight 75s are 600", "take 4 off", "25 and 5 make 30", "75 tims 9", "7️⃣ x 💯", "100//5"),
    *(
        r"\frac{75}{3}",
        "100 divisé par 4",
        "j'ajoute 4",
        "96 = 100-4",
        "100-4-3 = 93",
        "5 au carré",
    ),
    *("100 - 4 is 96", "the sum of 8 and 3", "100 4 -", "100-4, 96/3=32", "25 plus 5"),
]
DOUBTFUL = ["7-3", "6/3", "6 : 3", "963 - 25 - 5 - 4", "-3", "100/4", "7 - 3", "6/4"]
TALK = [
    *("3 7", "3 and 7", "le 4 et le 3", "forward 3, back 7", "963 25 5 4 3 3 1", "25 5 4 = 963"),
    *("make 963 from 25 5 4", "2 not poison", "6 is wine", "day 3 of 5", "on joue à 12:30 ?"),
    *("took me 5-8 minutes", "50/50", "hello", "j'ai plus de 3 essais", "", "100% sure", "3, 7"),
    *("963 (25 5 4)", "963 ← 25 5 4", "25, 5 and 4 make 963", "game over", "hint"),
    *("3 to go forward and 7 to go back", "the 3rd and the 7th", "play one large", "give up", "xx"),
    *(
        "i tried 3 times",
        "j'ai essayé 3 fois",
        "une fois de plus",
        "plus tard",
        "add me",
    ),
    *(
        "take 3 and 7",
        "je prends le 3 et le 7",
        "I'd take the 3 to go on",
        "3 en avant, 7 en arrière",
    ),
    *("share", "see you at 8", "merci à tous", "3 for forward, 7 for back"),
    *(
        "forward: 3 back: 7",
        "3 -> 7",
        "3 & 7",
        "963 with 25 5 4",
        "963 avec 25 et 5",
        "what's the total",
    ),
    *(
        "3 forward - 7 back",
        "nice - 3 and 7",
        "split the bill",
        "double check the 3",
        "over 3 days",
    ),
]


@pytest.mark.parametrize("text", SUMS)
def test_an_operation_that_can_be_nothing_else_is_a_sum(text):
    assert (classify_message(text).is_sum, classify_message(text).may_be_sum) == (True, True)


@pytest.mark.parametrize("text", DOUBTFUL)
def test_a_sign_that_may_only_part_two_numbers_leaves_a_doubt(text):
    assert (classify_message(text).is_sum, classify_message(text).may_be_sum) == (False, True)


@pytest.mark.parametrize("text", TALK)
def test_talk_guesses_and_draws_are_not_sums(text):
    assert (classify_message(text).is_sum, classify_message(text).may_be_sum) == (False, False)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("le 4 et le 3", (4, 3)),
        ("three and seven", (3, 7)),
        ("four three", (4, 3)),
        ("un et sept", (1, 7)),
        ("one is wine", (1,)),
        ("the 3rd and the 7th", (3, 7)),
        ("poison in 3", (3,)),
        ("7-3", (7, 3)),
        ("3,7", (3, 7)),
        ("963 25 100 75", (963, 25, 100, 75)),
        ("1 500 / 3 = 500", (1500, 3, 500)),
        ("quatre-vingt-dix-neuf moins septante-cinq", (99, 75)),
        ("eight 75s", (8, 75)),
        ("3 and 7, took me 5 minutes", (3, 7)),
        ("on joue à 12:30 ?", ()),
        ("took me 5-8 minutes", ()),
        ("donne-moi un indice", ()),
        ("that was a hard one", ()),
        ("50/50", ()),
    ],
)
def test_the_numbers_come_in_order_without_those_of_talk(text, numbers):
    assert classify_message(text).numbers == numbers


def test_no_text_raises():
    rng = random.Random(5)
    pieces = [*"0125()+-x/:=^., \n", "100 ", " un ", " add ", " half of ", "the sum of ", "9" * 99]
    for length in [*[12] * 500, *[MAX_LENGTH] * 20]:
        assert isinstance(
            classify_message("".join(rng.choices(rng.sample(pieces, 4), k=length))), Classification
        )
    assert classify_message("9" * 9999).numbers

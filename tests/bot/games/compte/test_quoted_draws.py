"""Finding a draw in talk."""

import time

import pytest

from bot.games.compte.chat.draws_in_talk import queries_in

TV = "963 25 5 4 3 3 1"


@pytest.mark.parametrize(
    ("talk", "found"),
    [
        (TV, TV),
        ("Did anyone get last night's? 963 with 25 5 4 3 3 1, took me ages", TV),
        ("The tiles were 25, 5, 4, 3, 3 and 1 and the target was 963.", TV),
        ("ugh 963 25 5 4 3 3 1, 20 minutes and still 2 away", TV),
        ("Episode 7412 at 2:10 on 12/03/2027: 25 5 4 3 3 1 -> 963", TV),
        ("I try one every night with the kids. Easy or hard? 963 from 25-5-4-3-3-1", TV),
        ("Tonight's\n963\n25 5 4 3 3 1\ngood luck", TV),
        ("Tonight's\n25 5 4 3 3 1\n963\ngood luck", TV),
        ("numbers\n25\n5\n4\n3\n3\n1\nand tonight's target 963", TV),
        ("Go on, make 963 from 25 5 4 3 3 1, using each tile at most once", TV),
        ("963 from 25 5 4 3 3 1, and you don’t have to use all the numbers", TV),
        ("963 from 25 5 4 3 3 1? Best I got is 25 x 38 = 950 https://example.org/1/2/3/4", TV),
        ("Quelqu’un a trouvé 963 avec 25, 5, 4, 3, 3 et 1 ? J’y suis depuis 18h30", TV),
        (
            "Les plaques c’était 25 5 4 3 3 1 et il fallait faire 963, mon fils de 9 ans a trouvé",
            TV,
        ),
        ("Exo 12 page 140 : 963 avec 25 ; 5 ; 4 ; 3 ; 3 ; 1, chaque plaque une fois au plus", TV),
        ("Bloquée à 2 près sur 25/5/4/3/3/1 pour 963 😭", TV),
        ("Homework says make 48 out of 2, 3, 4 and 6 and I have 3 kids waiting", "48 2 3 4 6"),
        ("try this one 36 10 5 4 2 lol", "36 10 5 4 2"),
        ("Hier 25 5 4 3 3 1 et 96 à trouver", "96 25 5 4 3 3 1"),
        ("faire 963 avec le 25, le 5, le 4, le 3, le 3 et le 1, c’est dur", TV),
        ("we had _963 25 5 4 3 3 1_ and 2 of us got it", TV),
        ("bet you can't: 24 from 3 3 8 8, use all the numbers", "e 24 3 3 8 8"),
        ("On jouait au jeu de 24 hier et on a séché sur 3 3 8 8", "ef 24 3 3 8 8"),
        ("Mathador du jour en classe : 42 3 5 7 11 16", "m 42 3 5 7 11 16"),
        (f"Plus dur : {TV} sans division, qui tente ?", f"+-* {TV}"),
    ],
)
def test_a_draw_is_found(talk, found):
    assert list(map(str, queries_in(talk))) == [found]


@pytest.mark.parametrize(
    "talk",
    [
        "",
        "See you at 18:30 on 12/03, room 204",
        "We won 3-2, then 4-1",
        "Il me faut 3 œufs, 200 g de farine et 2 citrons",
        "Chapters 1, 2 and 3 are due",
        "25 × 3 = 75, 75 + 5 = 80",
        "wow 963 from 25 5 4 3 3 1 1 2 3 4 5 6",
    ],
)
def test_other_numbers_are_no_draw(talk):
    assert queries_in(talk) == []


@pytest.mark.parametrize(
    "piece", ["1", "1 ", "a1", "1+", "1 2 3 a 400 b ", "make 5 ", "only +", " "]
)
def test_the_longest_message_does_not_hold_up_the_bot(piece):
    started = time.process_time()
    queries_in((piece * 6000)[:6000] + " 1 2 3 z")
    assert time.process_time() - started < 1

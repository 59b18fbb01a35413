"""A step that is only said to be repeated is asked about, and never counted once in silence."""

import pytest

from solvers.compte.answers import Cause, judge, judge_after
from solvers.compte.rules import Draw, Step

TARGET = 91
WITH_A_TWIN, WITHOUT = (25, 4, 4, 4, 2, 1), (25, 4, 4, 9, 7, 6)

REPEATS = {
    "25 x 4, minus 4": [
        *(", and again", ", then again", ". Again", "\nagain", " and again", " (and again)"),
        *(", once more", ", one more time", ", repeat", ", do it again", ", same again", ", ditto"),
        *(", and a second time", " twice", " twice in a row", ", do that twice"),
        *(", 2 times in a row", ", and again, plus 1", " = 96, and again"),
    ],
    "25 x 4, moins 4": [
        *(", encore une fois", ", et encore", ", à nouveau", ", et on recommence", ", pareil"),
        *(", rebelote", " deux fois de suite", ", deux fois de suite", " à deux reprises"),
        *(", 2 fois d'affilée", ", une fois de plus"),
    ],
}


@pytest.mark.parametrize("tiles", [(25, 4, 4, 4, 7, 1), (25, 4, 4, 9, 7, 1)], ids=str)
@pytest.mark.parametrize("target", [TARGET, 110])
@pytest.mark.parametrize("text", [start + end for start, ends in REPEATS.items() for end in ends])
def test_a_repeat_is_asked_about_whether_or_not_it_is_legal_or_helps(text, target, tiles):
    assert judge(target, tiles, text).fault.cause is Cause.UNREAD


def test_the_question_quotes_the_words_and_what_was_understood():
    fault = judge(TARGET, WITH_A_TWIN, "25 x 4, minus 4, and again").fault
    assert fault.culprit == "and again"
    assert fault.understood == (Step(25, "*", 4, 100), Step(100, "-", 4, 96))


@pytest.mark.parametrize(
    "text",
    [
        "25 x 4, minus 4, twice",
        "25 x 4, minus 4, and the same again",
        "25 x 4, minus 4, and you know what, go again mate",
        "25 x 4, moins 4, une deuxième fois",
        "25 x 4 moins 4 encore une fois",
        "25 x 4, deux fois de suite moins 4",
        "25 x 4, twice minus 4",
    ],
)
def test_doubtful_words_are_asked_about_where_a_tile_is_left_for_the_repeat(text):
    assert judge(TARGET, WITH_A_TWIN, text).value is None


@pytest.mark.parametrize(
    "text",
    [
        "25 x 4, minus 4, minus 4 again",
        "25 x 4, minus 4, and 4 again",
        "25 x 4, minus 4, and again minus 4",
        "25 x 4, moins 4, et encore 4",
        "25 x 4, moins 4, moins 4 encore une fois",
    ],
)
def test_a_repeat_that_is_written_out_is_read(text):
    assert judge(TARGET, WITH_A_TWIN, text).value == 92


@pytest.mark.parametrize(
    "text",
    [
        "me again, 25 x 4 - 4",
        "25 x 4 - 4. Close again!",
        "25 x 4 - 4, checked it twice",
        "25 x 4 - 4, encore raté",
        "25 x 9. Again: 25 x 4 - 4",
    ],
)
def test_the_same_words_may_be_talk(text):
    assert judge(TARGET, WITHOUT, text).value == 96


def test_the_target_needs_no_repeat():
    assert judge(96, WITH_A_TWIN, "25 x 4 - 4, and again!").value == 96


def test_a_repeat_after_earlier_steps_is_asked_about():
    earlier = [Step(25, "*", 4, 100)]
    verdict = judge_after(Draw(TARGET, WITH_A_TWIN), "minus 4, and again", earlier, 100)
    assert verdict.fault.cause is Cause.UNREAD

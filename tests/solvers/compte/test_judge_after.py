"""One step a message: a text that carries on from earlier steps."""

import pytest

from solvers.compte.answers import Cause, judge, judge_after
from solvers.compte.rules import Draw, Step

DRAW = Draw(346, (8, 5, 9, 7, 3, 2))
FORTY = Step(8, "*", 5, 40)
FORTY_NINE = Step(40, "+", 9, 49)
TWELVE = Step(9, "+", 3, 12)


@pytest.mark.parametrize(
    ("text", "last"),
    [
        *((text, Step(49, "*", 7, 343)) for text in ("x7", "times seven", "49x7", "* 7 = 343")),
        ("fois sept", Step(49, "*", 7, 343)),
        ("double it", Step(49, "*", 2, 98)),
        ("add 3 to that", Step(49, "+", 3, 52)),
        *((text, Step(49, "-", 3, 46)) for text in ("-3", "- 3", "take 3 off", "j'enlève 3")),
        *((text, Step(49, "/", 7, 7)) for text in ("/7", ":7", ": 7", "÷ 7")),
    ],
)
def test_a_text_carries_on_from_the_latest_number(text, last):
    verdict = judge_after(DRAW, text, [FORTY, FORTY_NINE], 49)
    assert (verdict.value, verdict.steps) == (last.result, (FORTY, FORTY_NINE, last))


def test_the_latest_number_may_be_a_tile():
    assert judge_after(DRAW, "x7", [], 9).steps == (Step(9, "*", 7, 63),)


def test_the_latest_number_is_the_one_made_and_not_a_tile_like_it():
    made = Step(5, "+", 3, 8)
    assert judge_after(DRAW, "x7", [made], 8).steps == (made, Step(8, "*", 7, 56))


def test_a_sign_needs_a_latest_number():
    assert judge_after(DRAW, "x7", [FORTY], None).fault.cause is Cause.MISSING_NUMBER


@pytest.mark.parametrize("text", ["3x2", "take 3, times 2", "3 times 2", "multiply 3 and 2"])
def test_earlier_steps_are_never_the_answer(text):
    verdict = judge_after(Draw(49, DRAW.tiles), text, [FORTY, FORTY_NINE], 49)
    assert (verdict.steps, verdict.spare) == ((Step(3, "*", 2, 6),), ())


def test_a_text_may_start_afresh_with_tiles_that_earlier_steps_spent():
    assert judge_after(DRAW, "9x8x5", [FORTY, FORTY_NINE], 49).value == 360


def test_earlier_steps_that_overlap_cannot_both_be_used():
    earlier = [FORTY, FORTY_NINE, TWELVE]
    assert judge_after(DRAW, "40+12", earlier, 12).value == 52
    assert judge_after(DRAW, "49+12", earlier, 12).fault.cause is Cause.TILE_REUSED


def test_two_earlier_results_can_be_referred_to():
    assert judge_after(DRAW, "add them", [FORTY, TWELVE], 12).value == 52


@pytest.mark.parametrize("text", ["49", "forty nine", "answer: 49"])
def test_a_number_already_made_is_accepted_with_its_steps(text):
    verdict = judge_after(DRAW, text, [FORTY, FORTY_NINE], 49)
    assert (verdict.value, verdict.steps) == (49, (FORTY, FORTY_NINE))


def test_a_slip_after_earlier_steps_still_fits_the_draw():
    verdict = judge_after(DRAW, "40+9=48", [FORTY], 40)
    assert (verdict.fault.cause, verdict.fits) == (Cause.WRONG_RESULT, True)


@pytest.mark.parametrize(
    ("text", "spare"),
    [
        ("8x5=40, 9+3=12", (TWELVE,)),
        ("eight fives are forty and nine threes are 27", (Step(9, "*", 3, 27),)),
        ("9+3=12, 12x2=24, 8x5=40", (TWELVE, Step(12, "*", 2, 24))),
        ("9+3=13, 8x5=40", ()),
        ("8x5=40, 5x8=40", ()),
    ],
)
def test_sound_steps_that_the_answer_does_not_need_are_spare(text, spare):
    verdict = judge(*DRAW, text)
    assert (verdict.value, verdict.spare) == (40, spare)

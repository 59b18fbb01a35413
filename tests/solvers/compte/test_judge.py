"""The rules that the judge applies, and the causes that it gives."""

import pytest

from solvers.compte.answers import MAX_DEPTH, MAX_LENGTH, Cause, judge

TILES = (25, 5, 4, 3, 3, 1)

REFUSED = {
    Cause.NO_METHOD: [
        "",
        " \n",
        "120",
        "120 !",
        "120=120",
        "j'ai le compte",
        "+-*/",
        "()",
        "25, 5",
        *("pas trouvé, je suis à 3", "no idea, 4 hard", "give me 5"),
    ],
    Cause.UNCLOSED_BRACKET: ["(25+5x4", "((25+5)x4", "4x(25+5=120", "[25+5x4"],
    Cause.UNOPENED_BRACKET: ["25+5)x4", "(25+5))x4", "4x25+5)", "25 + 5) x 4", "25 plus 5) fois 4"],
    Cause.MISSING_NUMBER: [
        "25+",
        "25++5",
        "25x4+",
        "25x",
        "x4",
        "25 plus 5 times",
        "/5+25",
    ],
    Cause.LETTERS: ["25+l"],
    Cause.MISSING_SIGN: ["25 5", "25+5 4", "25 5x4", "25&4", "25 🍕 4+5"],
    Cause.UNKNOWN_WORD: ["25 zap 4", "25+5 zap 4", "25 zap 4+5", "25x4=100 et 5"],
    Cause.UNREAD: [
        *("25x4=100, 5x3=15, smoosh them", "25x4=100, then yeet in the 5", "25x4=100, add stuff"),
        *("25x4=100 et je bidouille avec le 5", "25x4=100, plus fyv", "25x5=125, take off a bit"),
    ],
    Cause.DECIMAL: ["2.5*4", "2,5x4", "25+3,5x4", "4x1.5+3", "25x.5", "5x4=20.5", "25x4x½", "0.5"],
    Cause.NEGATIVE_NUMBER: ["-1+25", "−1+25", "25x-4", "25+(-1)", "25--1", "-(25+5)x4", "25+5=-3"],
    Cause.POWER: [
        *("5^3", "5 ** 3", "5³", "5²x4", "(4+1)^3", "(4+1)**3", "**5**3**", "5^(3)"),
        *("5 cubed", "5 au carré", "5 puissance 3", "5 to the power of 3", "(25+5)x4^1"),
    ],
    Cause.UNKNOWN_OPERATION: [
        *("25%4", "25 mod 4", "5!", "5!=120", "5!+1", "(4+1)!x1", "5 factorial"),
        *("√25", "sqrt(25)x4", "racine de 25"),
    ],
    Cause.TOO_MANY_NUMBERS: ["+".join("1" * 120)],
    Cause.WRONG_RESULT: [
        *("25+5*4=120", "120=25+5*4", "25+5*4 -> 120", "25 plus 5 fois 4 font 120"),
        *("25+5=35x4=140", "25+5=30x4=121", "25+5=30+1x4=124", "25+5=3x4=12", "25+5 -> 3x4 -> 12"),
        *("(25+5)x4=31x4=120", "(25+5)x4=30x4=121", "25+5=31; 30x4=120", "25x5=125; 125-3=999"),
        *("25+5*4, 120", "25+5*4\n120", "25+5*4 (=120)", "25x5x4x3=1 600", "25x5=125; 3+3=7"),
        *("25+5=35, x4", "25+5=31 31x4=124", "(25+5=31)x4"),
        *("25x4=100 + 5x3=15", "25x4=100 + 5x3=16 = 116", "25+5x4=20", "25 par 5 = 120"),
    ],
    Cause.NEGATIVE_RESULT: ["3-4", "3-4+25", "1-25", "1 - 25 + 5", "25x(3-4)"],
    Cause.ZERO_RESULT: ["3-3", "25+(3-3)", "3-3=0; 25+0=25", "3-3=0; (25+5)x4+0"],
    Cause.NOT_WHOLE: [
        "25/4",
        "25//4",
        "25:3x3",
        "25 : 3 x 3",
        "j'ai fait 25 : 3 x 3",
        "25/4=6; 6x5=30",
        "1/4x25",
    ],
    Cause.NOT_MADE: [
        *("30x4", "100+20", "25x4=100; 100+20", "25+0", "7", "120-0", "120x1", "120 - 4x3"),
        *(
            "30x4=120; 120/4=30",
            "30x1=30",
            "7 (25+5)",
            "I did 30 (3+1)",
            "9-5=4x25=100",
            "(7-2)x25=5x25=125",
        ),
        *("25x5=125; 777-5=772", "777-5=772; 25x5=125", "25+5+3=33; 30x4", "9" * 999),
        *("25x4=100, 5x3=15, so 115", "double 25", "25+5=30, double it", "I got 120: 25x5"),
        *("25x4=100 total 120", "25x4=100, 5x(3+1)=20, 120 voilà", "32 (25+5) x 4", "7(4+3)"),
    ],
    Cause.JOINED_TILES: ["53", "41x3", "254/(3-1)"],
    Cause.TILE_REUSED: [
        *("25x4+5x4", "3x3x3", "25+25", "25x4=100; 5x4=20; 100+20=120", "25x5=125-5=120"),
        *("25x5, minus 5", "25x5=125 - 25", "(25+5)x4x1x1", "25x5=120+5=125, -5"),
    ],
    Cause.RESULT_REUSED: ["25+5=30; 30+30=60", "3+1=4; 4x4x4", "25+5=30; 30x3=90; 90+30=120"],
}


def steps(text, target=120, tiles=TILES):
    return [str(step) for step in judge(target, tiles, text).steps]


@pytest.mark.parametrize(
    ("text", "cause"),
    [(text, cause) for cause, texts in REFUSED.items() for text in texts],
    ids=lambda argument: str(argument)[:30],
)
def test_a_wrong_answer_is_refused_for_its_cause(text, cause):
    verdict = judge(120, TILES, text)
    assert (verdict.value, verdict.steps) == (None, ())
    assert verdict.fault.cause is cause


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("25+5x4", 45),
        ("25 plus 5 fois 4", 45),
        ("25-5-4", 16),
        ("25+5=30+1x4", 34),
        ("25+5, x4+1", 121),
        ("25x4=100; 25x5=125; 3x3=9", 125),
        ("25+5=30; 30x3=90; 90+1=91", 91),
        ("25x5=125; 125x4=500", 500),
        ("25x5=125; 25x5=125; 125x4=500", 500),
        ("3+3=7; 25x5", 125),
        ("(25+5)x4, 10/10", 120),
        ("3+3=6; 25", 25),
        ("4 (3+1)", 16),
        ("3+1=4; 25 (3+1)", 100),
    ],
)
def test_the_answer_is_the_unspent_result_nearest_the_target(text, value):
    assert judge(120, TILES, text).value == value


@pytest.mark.parametrize(
    "text", ["25+5=30; 30x4=120; 120+1=121", "25+5=30x4=120-3=117", "(25+5)x4=120. Answer: 125"]
)
def test_the_target_made_anywhere_is_the_answer(text):
    assert judge(120, TILES, text).value == 120


@pytest.mark.parametrize(
    "text",
    [
        *("25x4=100, 100+5=105. Answer: 100", "Réponse : 100\n25x4=100\n100+5=105"),
        *("25x5=125 but my final answer is 25x4", "25x4=100, +5 = 105, I'll stick with 100"),
    ],
)
def test_failing_the_target_a_stated_answer_is_the_answer(text):
    assert judge(120, TILES, text).value == 100


def test_what_is_left_unread_is_quoted_with_what_was_understood():
    fault = judge(120, TILES, "25x4=100, 5x3=15, Écrabouille-les").fault
    assert fault.culprit == "Écrabouille-les"
    assert list(map(str, fault.understood)) == ["25 × 4 = 100", "5 × 3 = 15"]


def test_steps_come_back_in_a_workable_order_without_the_abandoned_ones():
    assert steps("100+20; 3x3=9; 5x4=20; 25x4=100; 3+1=4") == [
        "25 × 4 = 100",
        "3 + 1 = 4",
        "5 × 4 = 20",
        "100 + 20 = 120",
    ]


@pytest.mark.parametrize("text", ["(25+5)*4=30*4=120", "25+5=30*4", "25+5=30, x4, (25+5)x4"])
def test_what_is_said_twice_is_done_once(text):
    assert steps(text) == ["25 + 5 = 30", "30 × 4 = 120"]


def test_a_number_can_be_used_as_often_as_it_was_made():
    assert judge(225, (5, 5, 3, 3), "5x3=15; 5x3=15; 15x15").value == 225
    assert judge(225, (5, 5, 3, 3), "5x3=15; 15x15").fault.cause is Cause.RESULT_REUSED


def test_a_step_done_twice_leaves_two_results():
    assert judge(23, (25, 2, 2, 2), "25-2=23; 23+2=25; 25-2=23").value == 23


def test_a_number_is_taken_from_the_step_that_leaves_the_right_tiles():
    assert steps("5+1=6; 3+3=6; 25x6=150; 150-5=145", target=145)[0] == "3 + 3 = 6"


@pytest.mark.parametrize(
    ("text", "suggestion"),
    [
        ("25+5*4=120", "(25 + 5) × 4"),
        ("I got 120: 25+5*4", "(25 + 5) × 4"),
        ("4x25+5=120", "4 × (25 + 5)"),
        ("25+5x3+1=120", "(25 + 5) × (3 + 1)"),
        ("25+5*4=121", ""),
        ("(3-4+25)*5", "(3 + 25 − 4) × 5"),
        ("(3-4+25)*5=120", "(3 + 25 − 4) × 5"),
        ("25/3*3", "25 × 3 ÷ 3"),
        ("3-3+25", "3 + 25 − 3"),
        ("25/4", ""),
    ],
)
def test_what_was_probably_meant_is_suggested(text, suggestion):
    assert judge(120, TILES, text).fault.suggestion == suggestion


@pytest.mark.parametrize(
    "text",
    [
        *("25", "(25+5)x4", "25+5*4=120", "(25+5x4", "25+5=35; 35x4=140", "25+5=31; 30x4=120"),
        *("25x4+5x4", "25/3", "5^3", "-1+25", "(25+5=30; 30x4=120", "25 zap 4"),
        *("25/4=6.25; 6.25x4=25", "3-3=0; 25+0", "25+5=30x4=120+", "25 times four is ninety"),
    ],
)
def test_an_attempt_at_these_tiles_fits_them(text):
    assert judge(120, TILES, text).fits


@pytest.mark.parametrize(
    "text",
    [
        *("", "bonjour", "120", "30x4", "75x8", "(75+8x4", "100+25"),
        *("4+3=7; 75x7=525", "75x8=600; 600+50=650; 4+3=7", "25x5=125; 75x8=600; 600+125=725"),
        *("75x8=600; 25", "25x4=100, 75x8=601", "25+5=30; 30x3=90; 90x8=720"),
    ],
)
def test_a_method_for_another_draw_is_refused_and_does_not_fit(text):
    verdict = judge(120, TILES, text)
    assert (verdict.value, verdict.fits) == (None, False)


def test_a_zero_in_talk_divides_nothing():
    assert judge(120, TILES, "25x4 then zap 0").value == 100


def test_the_length_is_limited():
    assert judge(120, TILES, "(25+5)x4".ljust(MAX_LENGTH)).value == 120
    assert judge(120, TILES, "(25+5)x4".ljust(MAX_LENGTH + 1)).fault.cause is Cause.TOO_LONG


def test_a_correction_cannot_get_round_the_limit_on_length():
    text = "1x" * 19 + "1=2\n*" + "9" * 500 + " not 1"
    assert judge(120, TILES, text).fault.cause is Cause.TOO_LONG


def test_the_depth_of_brackets_is_limited():
    def nested(depth):
        return "(" * depth + "25+5" + ")" * depth + "x4"

    assert judge(120, TILES, nested(MAX_DEPTH)).value == 120
    assert judge(120, TILES, nested(MAX_DEPTH + 1)).fault.cause is Cause.TOO_DEEP


def test_the_search_for_sources_gives_up_on_a_maze():
    maze = [f"{a}+{b}={a + b}" for a in range(1, 10) for b in range(1, 10)]
    verdict = judge(1000, range(1, 11), ";".join([*maze, "18+17+16+15"]))
    assert verdict.fault.cause is Cause.TOO_TANGLED


@pytest.mark.parametrize(
    ("target", "tiles"),
    [(0, TILES), (1_000_000, TILES), (120, ()), (120, (0,)), (120, (1001,)), (120, (1,) * 11)],
)
def test_a_draw_outside_the_limits_is_an_error(target, tiles):
    with pytest.raises(ValueError, match="must"):
        judge(target, tiles, "1")

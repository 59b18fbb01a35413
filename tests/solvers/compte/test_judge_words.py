"""Answers in words, with talk around them, and as other tools print them.

None makes the target, so each has to be read in full.
"""

import pytest

from solvers.compte.answers import judge

TARGET, TILES = 437, (50, 25, 8, 6, 3, 2)

READ = {
    431: [
        # Dictation and misspellings.
        "fifty times eight is four hundred and twenty five makes four two five plus six",
        "cinquante fois huit quatre cent plus vingt cinq quatre cent vingt cinq plus six",
        "50 foi 8 sa fé 400 + 25 sa fé 425 + 6 = 431 mdr",
        "fiffty times eigth plus twentyfive plus six",
        "50 muliplié par 8, j'ajoutte 25 et je rajoutte 6",
        # Described steps.
        "eight fifties, add on the twenty-five and the six",
        "the 50 and the 8 multiplied together, plus the 25, plus the 6",
        "je prends le 50 et le 8 que je multiplie, j'y ajoute 25 puis 6",
        "50x8=400 and 25+6=31, added together",
        "eight lots of fifty, twenty-five more, and six more",
        "50x8, yeet in the 25 for 425, +6",
        "50x8+25, plus 3, no sorry, plus 6",
        # Talk.
        "50x8=400 (left: 400, 25, 6, 3, 2)\n400+25=425 (reste : 6 3 2)\n425+6=431 | 3 2",
        "50x8+25+6=431, and 437-431=6 so six away",
        "437 = 19 x 23, can't get those. 50x8+25+6",
        "First multiply, then add. 50x8=400. 400+25+6=431",
        "25/12, ⏱ 0:42 — 50×8+25+6 in 1m20s",
        "50x8+25+6, pas besoin du 3 ni du 2",
        "50x8+25+6, spent half my lunch on it and checked it twice",
        "50x8+25+6, y a plus que 3 et 2",
        # Other tools.
        r"$$\begin{aligned} 50 \times 8 &= 400 \\ 400 + 25 + 6 &= \boxed{431} \end{aligned}$$",
        "25 6 + 50 8 * +",
        "(+ (* 50 8) 25 6)",
        "print(50*8+25+6)  // 431",
        "  50\n x 8\n----\n 400\n+ 31 (25+6)\n----\n 431",
    ],
    400: ["I tried 50x8=400, 25+6=31", "50x8, with 6 and 3 left over"],
    450: ["50 times the sum of 6 and 3", "6+3, 50 of those", "six plus three times fifty"],
    425: ["50x(6+3) take 25", "25 ôté de 50x(6+3)", "25 less than 50x(6+3)", "50x(6+3), 25 off"],
    200: ["half of 50, times 8", "2 into 50 goes 25, times 8", "50 divisé en deux, fois 8"],
}
REFUSED = [
    # Wrong.
    "eight fifties are four hundred and fifty, take away 6",
    "50x8=400, add the 25 and the 6 and the other 6",
    "50x8, add 25, add half of 25",
    "50x8=400, add six squared",
    "50x8=400, then a bit of magic, 437",
    # Perhaps right, and worth more than what was understood.
    "50x8=400, yeet in the 25",
    "50x8=400, 25+6=31, smoosh",
    "50x8 plus tweny-fyv plus 6",
    "50x8, add the 6 twice",
    "50x8 yeet the product of 6 and 3",
    "50+25, yeet it, then add 6",
    "50x8, then yeet 25, plus 6",
    "50x8 and add the rest except the 2",
    "50 times 6 plus 3 in brackets",
    "50x8, yeet 25, 6, 3 and 2",
]


@pytest.mark.parametrize(("text", "value"), [(t, v) for v, texts in READ.items() for t in texts])
def test_an_answer_in_words_is_read(text, value):
    assert judge(TARGET, TILES, text).value == value


@pytest.mark.parametrize("text", REFUSED)
def test_no_lower_value_is_given_in_silence(text):
    assert judge(TARGET, TILES, text).value is None


def test_a_long_answer_with_false_starts_is_read():
    attempts = [
        "50 × 8 = 400 (left: 400, 25, 6, 3, 2). Then 25 × 2 = 50, and 400 + 50 = 450. Too high.",
        "25 × 6 = 150 (left: 150, 50, 8, 3, 2), 150 × 3 = 450, 450 − 8 = 442, 442 − 2 = 440.",
        "50 × 8 = 400, 6 × 2 = 12, 25 − 3 = 22, 22 + 12 = 34, 400 + 34 = 434 (left: 434).",
    ]
    text = "\n".join(f"**Attempt {n}:** {line}" for n, line in enumerate(attempts * 2, 1))
    assert judge(TARGET, TILES, f"{text}\nFinal answer: 440").value == 440

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.errors import UserError
from bot.games.compte.chat import typed_methods
from bot.games.potions.chat.guesses import claim
from bot.games.potions.chat.typed_bottles import read_guess, read_mark
from bot.games.potions.text.lines import fact
from bot.text.languages import LANGUAGES
from bot.text.styles import Style
from bot.text.translator import Translator
from solvers.potions.shelf import CONTENTS, Fact

GUESSES = [
    *("3 7", "3,7", "3, 7", "3;7", "3.7", "(3, 7)", "3 & 7", "3\n7", "#3 #7", "n°3 et n°7"),
    *("3 and 7", "3 et 7", "3 puis 7", "no. 3, no. 7", "３ ７", "3️⃣ 7️⃣", "03 07"),
    *("forward 3 back 7", "back 7 forward 3", "3 forward, 7 back", "7 back 3 forward"),
    *("avancer 3, reculer 7", "RECULER 7 AVANCER 3", "le 7 pour reculer et le 3 pour avancer"),
    *("arrière : 7, avant : 3", "forward=3 back=7", "back7 forward3", "⏪ 7 ⏩ 3"),
    *("f3 b7", "b7 f3", "7r 3a", "r7 a3", "back and forward: 7 and 3", "bottles 3-7"),
    *("forward 3 and 7", "back 7, 3", "7 back, 3", "3, back 7", "7, forward 3", "3 7 back"),
    *("three and seven", "trois sept", "the third and the seventh", "le 3e et le 7ème"),
    *("the back one is seven and the forward one is three", "this one is easy: 3 7"),
    *("I think it's 3 and 7!", "je suis sûr : 3 7", "pas sûr mais 3 et 7", "3 7, non ?"),
    "drink 7 to go back and 3 to move forward :)",
]
BAD_GUESSES = {
    "": "count",
    "forward 3": "count",
    "the forward one is three": "count",
    "3 5 7": "count",
    "3 3": "twice",
    "3 8": "no-such-bottle",
    "0 7": "no-such-bottle",
    "-3 7": "no-such-bottle",
    "37": "no-such-bottle",
    "3 " + "9" * 5000: "no-such-bottle",
    "3 or 7": "unclear",
    "7 back 3": "unclear",
    "I'm back, 3 7": "unclear",
    "forward 3 forward 7": "unclear",
    "3 is not forward, 7 is": "unclear",
    "3 poison 7 wine": "unclear",
}
MARKS = {
    "2 wine": "2=wine",
    "2 VIN": "2=wine",
    "wine 2 6": "2=wine 6=wine",
    "le flacon deux contient un poison": "2=poison",
    "7 arrière": "7=back",
    "2 not poison": "2≠poison",
    "2 pas poison": "2≠poison",
    "2 isn’t poison": "2≠poison",
    "2 ≠ 💀": "2≠poison",
    "2 n'est pas du vin": "2≠wine",
    "1 7 not forward": "1≠forward 7≠forward",
    "neither 1 nor 7 is forward": "1≠forward 7≠forward",
    "1 à 3 pas reculer": "1≠back 2≠back 3≠back",
    "2 ni poison ni vin": "2≠poison 2≠wine",
    "2 not poison or wine": "2≠poison 2≠wine",
    "2 not poison but wine": "2≠poison 2=wine",
    "pas de poison dans le 2": "2≠poison",
    "poison is not in 2 or 3": "2≠poison 3≠poison",
    "2 wine, 3 not poison, 7 back": "2=wine 3≠poison 7=back",
    "2 2 wine": "2=wine",
    "2 !poison": "2≠poison",
    "2 -poison": "2≠poison",
    "2 != poison": "2≠poison",
    "2 ¬poison": "2≠poison",
    "2 non-poison": "2≠poison",
    "2 - not poison": "2≠poison",
    "1-3 -poison -vin": "1≠poison 2≠poison 3≠poison 1≠wine 2≠wine 3≠wine",
    "2 !poison, 3 wine": "2≠poison 3=wine",
    "2 wine! 3 back !": "2=wine 3=back",
}
BAD_MARKS = {
    "": "no-bottle",
    "wine": "no-bottle",
    "2": "no-content",
    "2 beer": "no-content",
    "8 wine": "no-such-bottle",
    "2 wine poison": "conflict",
    "2 wine, 2 not wine": "conflict",
    "2 not poison, wine, forward or back": "conflict",
    "2 wine or poison": "unclear",
    "1 or 2 wine": "unclear",
    "2 wine 3": "unclear",
    "2 wine, not 3 poison 4": "unclear",
    "2 but not 3 wine": "unclear",
    "2 not 3 wine": "unclear",
    **dict.fromkeys(("2 - poison", "2-poison", "2 – du vin", "2 ! poison", "2!poison"), "unclear"),
    **dict.fromkeys(("poison -2", "!2 poison", "2 ~wine", "2 x wine", "2 !poison wine"), "unclear"),
}


def looks_like_guess(text):
    return claim(text, False) > typed_methods.claim(text, False)


@pytest.mark.parametrize("text", GUESSES)
def test_a_guess_is_read_as_people_give_it(text):
    assert looks_like_guess(text)
    assert read_guess(text, 7) == (3, 7)


@pytest.mark.parametrize("text", ["3-7", "3/7", "3 - 7", "3 / 7"])
def test_what_could_be_a_sum_is_two_bottles_once_it_is_sent_to_the_riddle(text):
    assert not looks_like_guess(text)
    assert read_guess(text, 7) == (3, 7)


def test_unlabelled_bottles_are_forward_then_back():
    assert read_guess("12 1", 12) == (12, 1)
    assert read_guess("forward one back ten", 12) == (1, 10)


@pytest.mark.parametrize("text", ["3 3", "3 15", "0 99", "forward 3", "flacon 3"])
def test_a_faulty_guess_still_goes_to_the_riddle(text):
    assert looks_like_guess(text)


@pytest.mark.parametrize(
    "text",
    [
        *("3+7", "25x4", "7-3", "6/3", "6 : 3", "25 plus 5", "3 fois 7", "8 divisé par 4", "3 7 +"),
        *("trois fois sept", "add 3 and 7", "3(4)", "3", "100", "25 50 75", "hello", ""),
        "25x4, then back to 100",
    ],
)
def test_a_sum_or_a_lone_number_is_not_a_guess(text):
    assert not looks_like_guess(text)


def test_no_valid_method_is_taken_for_a_guess():
    lines = (Path(__file__).parents[3] / "cases/answers.jsonl").read_text("utf-8").splitlines()
    methods = [case["text"] for case in map(json.loads, lines) if case["value"] is not None]
    assert methods
    assert [text for text in methods if looks_like_guess(text)] == []


@pytest.mark.parametrize(("text", "meant"), MARKS.items())
def test_a_mark_is_read(text, meant):
    facts = read_mark(text, 7)
    assert " ".join(f"{f.bottle}{'=' if f.holds else '≠'}{f.content}" for f in facts) == meant


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("content", CONTENTS)
@pytest.mark.parametrize("holds", [True, False])
def test_the_bots_own_words_can_be_typed_back(language, content, holds):
    told = Fact(4, content, holds)
    assert read_mark(fact(Translator(language), told), 7) == [told]


@pytest.mark.parametrize(
    ("read", "text", "key"),
    [(read_guess, text, f"riddle-guess-{cause}") for text, cause in BAD_GUESSES.items()]
    + [(read_mark, text, f"riddle-mark-{cause}") for text, cause in BAD_MARKS.items()],
    ids=lambda value: value[:30] if isinstance(value, str) else None,
)
def test_a_refusal_names_the_cause_and_shows_examples_that_work(read, text, key):
    with pytest.raises(UserError) as refusal:
        read(text, 7)
    assert refusal.value.key == key
    for language in LANGUAGES:
        reply = Translator(language)(key, **refusal.value.arguments)
        examples = [span.text for span in reply if span.style is Style.CODE]
        assert examples
        assert all(read(example.split(maxsplit=1)[1], 5) for example in examples)


WORDS = ["3", "7", "12", "-", ",", "not", "or", "but", "back", "avancer", "vin", "à", "²", "٣", "x"]


@given(st.text() | st.lists(st.sampled_from(WORDS)).map(" ".join))
def test_any_text_gives_real_bottles_or_a_refusal(text):
    assert claim(text, False) >= claim(text, True)
    with suppress(UserError):
        assert len(set(read_guess(text, 7)) & set(range(1, 8))) == 2
    with suppress(UserError):
        assert all(1 <= mark.bottle <= 7 for mark in read_mark(text, 7))

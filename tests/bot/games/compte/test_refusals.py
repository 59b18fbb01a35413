"""What a player is told when an answer is refused."""

import re

import pytest

from bot.games.compte.text.refusals import describe
from bot.text.languages import LANGUAGES
from bot.text.styles import Style, unstyled
from bot.text.translator import Translator
from solvers.compte.answers import Cause, Fault, Verdict, judge

TILES = (25, 5, 4, 3, 3, 1)


def refusal(text, language="en"):
    lines = describe(Translator(language), judge(120, TILES, text))
    return unstyled(lines).replace("\N{NO-BREAK SPACE}", " ")


def test_a_refusal_names_the_step_the_cause_and_a_way_out():
    assert refusal("25+5*4=120").splitlines() == [
        "Check this step: 25 + 5 × 4 = 120",
        "25 + 5 × 4 makes 45, not 120.",
        "Did you mean (25 + 5) × 4? Brackets are worked out first, then × and ÷, then + and −.",
    ]


@pytest.mark.parametrize(
    ("text", "english", "french"),
    [
        ("25+5=35; 35x4=140", "25 + 5 makes 30, not 35", "25 + 5, ça fait 30, pas 35"),
        ("30x4", "How did you make 30?", "D’où vient 30 ?"),
        ("120", "Show me your method", "Montre-moi ton calcul"),
        ("(25+5x4", "( is opened but never closed", "( est ouverte sans être refermée"),
        ("25x4+5x4", "only one 4", "qu’une plaque 4"),
        ("3x3x3", "only 2 tiles showing 3", "que 2 plaques 3"),
        ("25+5=30; 30+30", "You made 30 once", "obtenu 30 qu’une fois"),
        ("25/3*3", "25 ÷ 3 isn’t a whole number", "25 ÷ 3 ne tombe pas juste"),
        ("(3-4+25)*5", "another order: (3 + 25 − 4) × 5", "ça marche : (3 + 25 − 4) × 5"),
        ("25/(3-3)", "3 − 3 is zero", "3 − 3 donne zéro"),
        ("5³", "Powers aren’t allowed", "Les puissances sont interdites"),
        ("53", "Tiles can’t be joined", "accoler deux plaques"),
        ("25 zap 4", "“zap”", "« zap »"),
        ("25x4, yeet in the 5", "So far I read: 25 × 4 = 100", "j’ai compris : 25 × 4 = 100"),
        ("25x4, yeet in the 5", "follow “yeet in the 5”", "pas compris « yeet in the 5 »"),
        ("1" * 1001, "limit is 1000 characters", "limite est de 1000 caractères"),
        ("(" * 31, "limit is 30 levels", "limite est de 30 niveaux"),
    ],
    ids=lambda argument: argument[:20],
)
def test_the_cause_is_given_in_the_language_of_the_player(text, english, french):
    assert english in refusal(text, "en")
    assert french in refusal(text, "fr")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_has_words_of_its_own(language):
    verdicts = [Verdict(None, fault=Fault(cause, "1 + 1", "1")) for cause in Cause]
    texts = {unstyled(describe(Translator(language), verdict)) for verdict in verdicts}
    assert len(texts) == len(Cause)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_given_for_want_of_a_method_work(language):
    lines = describe(Translator(language), judge(120, TILES, "j'ai le compte"))
    examples = [span.text for span in lines[-1] if span.style is Style.CODE]
    values = [judge(120, TILES, re.sub(r"^/\w+", "", example)).value for example in examples]
    assert values == [120, 120]


@pytest.mark.parametrize("text", ["9" * 999, "25+5=" + "9" * 900, "25 " + "z" * 900 + " 4"])
def test_what_is_quoted_is_shortened(text):
    assert "…" in refusal(text)
    assert len(refusal(text)) < 300


def test_an_accepted_answer_needs_no_words():
    assert refusal("(25+5)x4") == ""

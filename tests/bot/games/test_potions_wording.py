import re
from dataclasses import replace
from pathlib import Path

import pytest

from bot.chat.text import Style, unstyled
from bot.chat.translation import LANGUAGES, Translator
from bot.games.potions import wording
from bot.games.potions.clue_wording import clause
from solvers.potions import CLASSIC, clues, explain
from solvers.potions.rules import Rule
from solvers.potions.search import allowed_by
from solvers.potions.shelf import CONTENTS, Fact, Stock
from tests.solvers.potions.oracle import every_riddle, explained

EN, FR = Translator("en"), Translator("fr")
PAGE = Path(__file__).parents[3] / "docs/potions.md"

# One clue of each kind, as the page shows them.
EXAMPLES = [
    clues.OneOf((4,), ("poison", "back")),
    clues.NoneOf((6, 3), "poison", by_size=True),
    clues.Among((2, 5, 6), "back"),
    clues.Exactly((1, 4, 6), "poison", 2),
    clues.Twins((2, 6)),
    clues.Different((1, 7)),
    clues.Between((4,)),
    clues.Neighbour("wine", "poison", "left"),
    clues.Beside("wine", "poison"),
    clues.Flanked("back", "poison"),
    clues.Apart("wine", "back"),
    clues.Before("forward", "wine"),
    clues.Gap(2),
]
BLUNDERS = re.compile(
    r"[{}'*]|  | [,.]|\.\.|\. [a-z]|\bbottles \d+ (?!and|to)"
    r"|(?<!and )\b[Bb]ottle \d+ (are|do|hold)\b"
    r"|\b(de|à) les? |\bde du\b|\b(que|de) (il|un)\b|flacon \d+ (ne )?contiennent"
)


@pytest.fixture(params=LANGUAGES)
def say(request):
    return Translator(request.param)


def markdown(line):
    text = "".join(f"**{s.text}**" if s.style is Style.BOLD else s.text for s in line)
    return text.replace("\N{NO-BREAK SPACE}", " ")


def test_the_page_shows_what_the_bot_says(say):
    page = PAGE.read_text(encoding="utf-8")
    steps = (wording.conclusion(say, CLASSIC, deduction) for deduction in explain(CLASSIC))
    assert "\n".join(f"{n}. {markdown(step)}" for n, step in enumerate(steps, 1)) in page
    for line in wording.statement(say, CLASSIC):
        assert markdown(line) in page
    for clue in EXAMPLES:
        assert f"| `{type(clue).__name__}` | {clause(EN, CLASSIC, clue)} |" in page
    assert re.findall(r"\| `([A-Z_]+)` \|", page) == [rule.name for rule in Rule]


def test_every_sentence_of_many_riddles_is_well_formed(say):
    for riddle in every_riddle()[::2]:
        lines = wording.statement(say, riddle)
        for deduction in explained(riddle):
            lines += [wording.nudge(say, riddle, deduction)]
            lines += [wording.conclusion(say, riddle, deduction)]
        for text in filter(None, unstyled(lines).split("\n")):
            assert re.fullmatch(r"[A-ZÀ-Ý].*[.?]", text)
            assert not BLUNDERS.search(text), text


def test_the_same_words_never_mean_two_things(say):
    meanings = {}
    for riddle in every_riddle():
        for clue in riddle.clues:
            words = (riddle.stock, clause(say, riddle, clue, numbered=True))
            meaning = allowed_by(riddle.stock, clue)
            assert meanings.setdefault(words, meaning) == meaning, words


def test_sizes_are_stated_exactly_when_a_clue_uses_them():
    for riddle in every_riddle():
        used = any(re.search("largest|smallest", clause(EN, riddle, c)) for c in riddle.clues)
        sizes = f"Bottle {riddle.largest} is the largest, and bottle {riddle.smallest} is the"
        assert (sizes in unstyled(wording.statement(EN, riddle))) == used


def test_a_statement_of_seven_bottles_is_short(say):
    sevens = [riddle for riddle in every_riddle() if riddle.bottles == 7]
    assert max(len(unstyled(wording.statement(say, riddle))) for riddle in sevens) < 850


def test_a_nudge_says_where_to_look_and_names_no_content():
    for riddle in every_riddle()[::4]:
        for deduction in explained(riddle):
            text = unstyled([wording.nudge(EN, riddle, deduction)])
            assert sorted(map(int, re.findall(r"\d+", text))) == sorted(
                [deduction.bottle, *deduction.clues]
            )
            assert not any(content in text for content in CONTENTS)


@pytest.mark.parametrize(
    ("clue", "english", "french"),
    [
        (
            clues.Neighbour("wine", "poison", "right"),
            "there is poison immediately to the right of the wine",
            "il y a du poison juste à droite du flacon de vin",
        ),
        (
            clues.Beside("back", "wine"),
            "the back potion stands next to the wine",
            "la potion pour reculer est juste à côté du flacon de vin",
        ),
        (
            clues.Exactly((1, 2, 3, 4), "poison", 1),
            "exactly one of bottles 1 to 4 is poison",
            "parmi les flacons 1 à 4, un et un seul contient du poison",
        ),
    ],
)
def test_words_agree_with_a_count_of_one(clue, english, french):
    riddle = replace(CLASSIC, stock=Stock(poison=2, wine=1))
    assert (clause(EN, riddle, clue), clause(FR, riddle, clue)) == (english, french)


def test_a_fact_is_part_of_a_sentence():
    assert wording.fact(EN, Fact(2, "poison", False)) == "bottle 2 is not poison"
    assert wording.fact(FR, Fact(2, "wine", False)) == "le flacon 2 ne contient pas de vin"


def test_contents_have_one_word_names():
    names = [wording.content_name(FR, content) for content in CONTENTS]
    assert names == ["Poison", "Vin", "Avancer", "Reculer"]


def test_marks_are_summed_up_by_content():
    marks = [Fact(5, "poison", True), Fact(1, "poison", True), Fact(3, "poison", False)]
    marks += [Fact(1, "wine", False), Fact(7, "forward", False)]
    assert unstyled(wording.marks(EN, marks)) == "💀 Poison: 1, 5 · not 3\n⏩ Forward: not 7"
    assert wording.marks(EN, []) == []


@pytest.mark.parametrize(
    ("language", "terms"),
    [
        ("en", "immediately somewhere next neighbours between twins exactly largest smallest"),
        ("fr", "juste quelque côté voisins entre jumeaux exactement grand petit"),
    ],
)
def test_the_glossary_defines_the_terms_of_the_clues(language, terms):
    lines = wording.glossary(Translator(language))
    defined = " ".join(s.text.lower() for line in lines for s in line if s.style is Style.BOLD)
    assert set(terms.split()) <= set(defined.split())

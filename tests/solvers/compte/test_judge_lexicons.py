"""A language is one file, and leaves the others alone."""

import pytest

from solvers.compte.answers import judge
from solvers.compte.answers.tokens import lexer
from solvers.compte.answers.tokens.lexicon import lexicons, read_lexicon

TILES = (25, 5, 4, 3, 3, 1)
GERMAN = """
gives = "ist, ergibt"
then = "dann"
word = "ich, habe"

[operator]
add = "plus"
multiply = "mal"

[numbers]
words = "drei vier fünf fünfundzwanzig"
"""


@pytest.fixture
def _with_german(monkeypatch):
    known = (read_lexicon("de", GERMAN), *lexicons())
    monkeypatch.setattr(lexer, "lexicons", lambda: known)


def test_the_lexicons_are_found_in_their_folder():
    assert {"en", "fr"} <= {lexicon.language for lexicon in lexicons()}


@pytest.mark.usefixtures("_with_german")
@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("fünfundzwanzig plus fünf ist 30, dann mal vier", 120),
        ("25x5, pas mal", 125),
        ("pas mal 25x5", 125),
        ("j'ai eu du mal : 25 fois 5", 125),
        ("25 fois 5 et c'est pas mal le résultat", 125),
    ],
)
def test_a_new_language_is_read_and_breaks_no_other(text, value):
    assert judge(120, TILES, text).value == value


@pytest.mark.parametrize(
    "text", ["le compte est bon : 25 plus 5, times 4", "got it, (25+5) fois 4"]
)
def test_languages_may_be_mixed(text):
    assert judge(120, TILES, text).value == 120

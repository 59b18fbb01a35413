"""What follows `sheet`, and whether it all fits in a button."""

import re
from itertools import product
from random import Random

import pytest

from bot.chat.errors import UserError
from bot.chat.worksheets import picker, read_order
from bot.chat.worksheets.tickets import Ticket
from bot.games.compte.chat.game import COMPTE_IN_CHAT as COMPTE
from bot.games.potions.chat.game import POTIONS_IN_CHAT as POTIONS
from bot.text.translator import Translator


@pytest.mark.parametrize(
    ("game", "typed", "count", "words"),
    [
        (COMPTE, "", None, "tv"),
        (COMPTE, "24", 24, "tv"),
        (COMPTE, "24 game", None, "game24"),
        (COMPTE, "24 game24", 24, "game24"),
        (COMPTE, "jeu du 24 12", 12, "game24"),
        (COMPTE, "4 tiles", None, "tv 4t"),
        (COMPTE, "6 4 tiles", 6, "tv 4t"),
        (COMPTE, "junior 3 tiles 6", 6, "junior 3t"),
        (COMPTE, "max 100 20", 20, "tv max100"),
        (COMPTE, "only + - 20 2 large", 20, "tv only+- 2l"),
        (COMPTE, "de 20 tirages, Enfant, sans division", 20, "junior only+-*"),
        (COMPTE, "ten puzzles hard", 10, "tv hard"),
        (COMPTE, "de 20 niveau facile", 20, "tv easy"),
        (COMPTE, "avec un niveau facile", None, "tv easy"),
        (COMPTE, "one hard", 1, "tv hard"),
        (POTIONS, "9", 9, "7 bottles"),
        (POTIONS, "9 bottles", None, "9 bottles"),
        (POTIONS, "9 bottles 5 HARD", 5, "hard 9 bottles"),
        (POTIONS, "6 énigmes faciles de huit fioles", 6, "easy 8 bottles"),
    ],
)
def test_a_number_on_its_own_is_the_count(game, typed, count, words):
    assert read_order.read(game, typed) == read_order.SheetOrder(count, words)


def every_kind_of_order():
    yield POTIONS, "medium 12 bottles"
    for parts in product(
        ("tv", "junior", "game24", "mathador"),
        ("medium", "easy", "random"),
        ("", "only + - /", "only + - *"),
        ("", "every tile", "every tile fractions", "no fractions"),
        ("4 tiles max 9999", "10 tiles 4 large max 9999", "6 tiles 4 large max 9999"),
    ):
        yield COMPTE, " ".join(parts)


def test_any_options_fit_in_the_buttons_and_come_back_from_a_link():
    tried = 0
    for game, typed in every_kind_of_order():
        try:
            words = read_order.read(game, typed).options
        except UserError:
            continue
        tried += 1
        ticket = Ticket.issued(game, 60, words, "telegram:1", Random(tried))
        action = ticket.action("ABCDEF")
        _, _, count, code, _, shorthand = action.split(maxsplit=5)
        rows = picker.screen(Translator("en"), game, words, replaces=False).buttons

        assert re.fullmatch(r"[A-Za-z0-9 -]{1,64}", action)
        assert Ticket.presented(game, int(count), code, shorthand, "telegram:1") == ticket
        assert Ticket.presented(game, int(count), code, shorthand, "telegram:2") is None
        assert all(button.fits for row in rows for button in row)
    assert tried > 100

from dataclasses import replace
from io import BytesIO
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops

from bot.games.potions.pictures import shelf
from solvers.potions import CLASSIC, Riddle
from solvers.potions.clues import NoneOf
from solvers.potions.shelf import CONTENTS, Fact, Stock

LONGEST = Riddle(Stock(5, 5), 12, 1, clues=(NoneOf((12,), "wine", by_size=True),))


def on_a_grey_phone(png):
    image = Image.open(BytesIO(png)).convert("L")
    return image.reduce(image.width // 360)


def differ_plainly(first, second):
    return sum(ImageChops.difference(first, second).histogram()[64:]) >= 20


@pytest.mark.parametrize("stock", [Stock(2, 1), Stock(3, 2), Stock(4, 4), Stock(5, 5)])
def test_it_is_a_small_png_even_with_marks_that_contradict_each_other(stock):
    marks = [Fact(*mark) for mark in product(stock.shelf, CONTENTS, (True, False))]
    png = shelf(Riddle(stock, 1, 2, ()), marks)
    assert Image.open(BytesIO(png)).format == "PNG"
    assert len(png) < 64_000


def test_it_cannot_show_the_solution():
    assert shelf(CLASSIC, []) == shelf(replace(CLASSIC, clues=CLASSIC.clues[2:]), [])


def test_every_mark_looks_different_on_a_phone_without_colour():
    marks = [Fact(6, content, holds) for content, holds in product(CONTENTS, (True, False))]
    pictures = [on_a_grey_phone(shelf(LONGEST, [mark])) for mark in marks]
    assert all(differ_plainly(*pair) for pair in combinations(pictures, 2))


@pytest.mark.parametrize("moved", [{"largest": 6}, {"smallest": 6}])
def test_the_sizes_show_on_a_phone_without_colour(moved):
    pictures = (shelf(riddle, []) for riddle in (LONGEST, replace(LONGEST, **moved)))
    assert differ_plainly(*map(on_a_grey_phone, pictures))

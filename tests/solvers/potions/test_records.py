import json

import pytest

from solvers.potions import CLASSIC, clues
from solvers.potions.records import from_record, to_record
from solvers.potions.share_codes import from_code, looks_like_code, to_code
from solvers.potions.size_clues import BesideSize
from tests.solvers.potions.oracle import every_riddle

# Databases hold these. Add to them, and never change them.
STORED_SHELF = {"format": 1, "poison": 3, "wine": 2, "largest": 6, "smallest": 3}
NAMED = {"bottles": [1, 4], "by_size": False}
RELATED = {"content": "wine", "other": "poison"}
STORED_CLUES = [
    ({"kind": "one-of", **NAMED, "choices": ["wine"]}, clues.OneOf((1, 4), ("wine",))),
    ({"kind": "none-of", **NAMED, "content": "back"}, clues.NoneOf((1, 4), "back")),
    ({"kind": "among", **NAMED, "content": "back"}, clues.Among((1, 4), "back")),
    ({"kind": "exactly", **NAMED, "content": "wine", "total": 1}, clues.Exactly((1, 4), "wine", 1)),
    ({"kind": "twins", **NAMED}, clues.Twins((1, 4))),
    ({"kind": "different", **NAMED, "neither": None}, clues.Different((1, 4))),
    ({"kind": "between", "bottles": [3], "by_size": True}, clues.Between((3,), by_size=True)),
    ({"kind": "neighbour", **RELATED, "side": "left"}, clues.Neighbour("wine", "poison", "left")),
    ({"kind": "beside", **RELATED}, clues.Beside("wine", "poison")),
    ({"kind": "flanked", **RELATED}, clues.Flanked("wine", "poison")),
    ({"kind": "apart", **RELATED}, clues.Apart("wine", "poison")),
    ({"kind": "before", **RELATED}, clues.Before("wine", "poison")),
    ({"kind": "gap", "between": 2}, clues.Gap(2)),
]


@pytest.mark.parametrize(("stored", "clue"), STORED_CLUES)
def test_the_stored_form_never_changes(stored, clue):
    record = STORED_SHELF | {"clues": [stored]}
    riddle = from_record(record)
    assert (riddle.stock, riddle.largest, riddle.smallest) == (CLASSIC.stock, 6, 3)
    assert riddle.clues == (clue,)
    assert to_record(riddle) == record


def test_riddles_survive_json():
    for riddle in (CLASSIC, *every_riddle()):
        assert from_record(json.loads(json.dumps(to_record(riddle)))) == riddle


def test_a_later_format_is_refused():
    with pytest.raises(ValueError, match="later release"):
        from_record(to_record(CLASSIC) | {"format": 2})


def test_a_code_holds_the_whole_riddle_however_it_is_typed():
    for riddle in (CLASSIC, *every_riddle()):
        code = to_code(riddle, "hard")
        assert looks_like_code(code)
        assert from_code(code) == from_code(code.lower().replace("0", "o")) == (riddle, "hard")


def test_a_mistyped_code_is_refused():
    code = to_code(CLASSIC, None)
    for place in (1, 6, len(code) - 1):
        with pytest.raises(ValueError, match="code"):
            from_code(code[:place] + ("7" if code[place] != "7" else "8") + code[place + 1 :])


@pytest.mark.parametrize("text", ["hard 9", "9", "9 bottles", "hard-9", "2027", "easy-peasy"])
def test_a_code_never_looks_like_options(text):
    assert not looks_like_code(text)


def test_codes_that_were_given_out_keep_their_meaning():
    assert from_code("4V44-XX67-HQRX-TMM5") == (CLASSIC, None)
    riddle, level = from_code("60WK-1Y8A-95FK-M3YV-85MB-8KND-S848-Y0RB-Q")
    assert (level, riddle.heights) == ("hard", (24, 20, 26, 28, 14, 30, 22, 18, 16))
    assert riddle.clues[1] == BesideSize("back", "poison", "large", riddle.heights)
    assert riddle.clues[-1] == clues.Exactly((1, 6, 8), "poison", 2)

import json

import pytest

from solvers.potions import CLASSIC, clues
from solvers.potions.records import from_record, to_record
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

"""Finding puzzles in the database, and writing answers to them."""

import json
from functools import lru_cache

from solvers import compte
from tests.support.world import Numbers, Potions, written

PLAYS = """
    SELECT plays.*, coalesce(plays.puzzle, rounds.puzzle, dailies.puzzle) AS stored, accounts.key
    FROM plays JOIN accounts USING (player) LEFT JOIN rounds ON rounds.id = round_id
    LEFT JOIN dailies ON dailies.day = plays.day AND dailies.game = occasion
"""


@lru_cache(maxsize=4096)
def load(stored):
    return (Potions if "riddle" in json.loads(stored) else Numbers).from_json(stored)


def touched_last(rig, person):
    """The puzzle that they are most likely to be looking at, or None."""
    found = rig.column(
        f"""SELECT stored FROM ({PLAYS}) WHERE key = :key AND stored != ''
            ORDER BY turn DESC LIMIT 1""",
        key=person.user.key,
    )
    return load(found[0]) if found else None


def running_in(rig, place):
    """The puzzle of the latest round that is running there, or None."""
    found = rig.column(
        """SELECT puzzle FROM rounds WHERE chat = :chat AND channel = :channel
           AND NOT ended AND puzzle != '' ORDER BY id""",
        chat=place.chat.key,
        channel=place.channel,
    )
    return load(found[-1]) if found else None


def as_typed(puzzle):
    """A draw, with the name of its game."""
    numbers = " ".join(map(str, (puzzle.draw.target, *puzzle.draw.tiles)))
    return numbers if puzzle.preset == "tv" else f"{puzzle.preset} {numbers}"


def right_answer(puzzle):
    if isinstance(puzzle, Potions):
        return "{} {}".format(*puzzle.answer)
    return written(puzzle.best)


def any_answer(puzzle, random):
    """Right half of the time, else nearly right or wrong."""
    if random.random() < 0.5:
        return right_answer(puzzle)
    if isinstance(puzzle, Potions):
        forward, back = puzzle.answer
        other = random.randint(1, len(puzzle.solution) + 1)
        return random.choice([f"{back} {forward}", f"{forward} {other}", f"{other}", "maybe 1 3?"])
    target, tiles = puzzle.draw
    if random.random() < 0.6 and len(tiles) <= 6 and puzzle.rules == compte.Rules():
        return written(compte.solve(max(1, target + random.choice([-7, -2, 1, 4])), tiles))
    first, last = tiles[0], tiles[-1]
    return random.choice([f"{first}+{last}", f"{first}x{last}={target}", f"{target}x1", "7/0"])

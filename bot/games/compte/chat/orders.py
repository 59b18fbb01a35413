"""Reading which draw to deal: from what follows `play`, `round` or `train`, or from a message."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bot.chat.errors import UserError
from bot.chat.game import TypedOrder
from bot.domain.game import PuzzleOrder
from bot.games.compte import dealing, stored_options
from bot.games.compte.chat import options
from bot.games.compte.chat.queries import Query, draw_in_button, is_a_hand_of_24
from bot.games.compte.puzzle import NAME
from bot.text.styles import shortened
from bot.text.vocabulary import Vocabulary
from solvers.compte import GAME_24
from solvers.compte.presets import PRESETS, Options
from solvers.compte.rules import LARGE_TILES, TILES_IN_A_DRAW

_LARGEST_DIE = 20
_FEWEST_USUAL_TILES = 3
_GAMES = Vocabulary("challenges")
_CARRIES_A_DRAW = re.compile(r"(?:solve|all|why|page \d+) (.+)")


def read(text: str, for_a_contest: bool) -> TypedOrder:
    typed = options.read(text)
    if len(re.findall(r"\d+", typed.rest)) > 1:
        draw = typed.draw()
        return TypedOrder(dealing.order_own(draw, typed.options()), _oddities(draw.tiles))
    if "preset" not in typed.choices and (named := _GAMES.meaning(typed.rest)):  # `play 24`
        typed = options.TypedOptions({**typed.choices, "preset": named}, "")
    if typed.rest:
        raise UserError("compte-bad-play", typed=shortened(typed.rest))
    return TypedOrder(dealing.order(typed.options(), for_a_contest=for_a_contest))


def _oddities(tiles: Sequence[int]) -> int:
    """Return how many signs there are that these numbers were not meant as tiles."""
    is_in_no_game = any(tile > _LARGEST_DIE and tile not in LARGE_TILES for tile in tiles)
    return is_in_no_game + (not _FEWEST_USUAL_TILES <= len(tiles) <= TILES_IN_A_DRAW)


def read_for_training(text: str) -> str:
    typed = options.read(text)
    if typed.rest:
        raise UserError("training-bad-option", typed=shortened(typed.rest), game=NAME)
    choices = {name: e for name, e in typed.choices.items() if name not in ("level", "random")}
    chosen = options.TypedOptions(choices, "").options()
    if chosen.tile_count > TILES_IN_A_DRAW:
        raise UserError("training-too-many-tiles", limit=TILES_IN_A_DRAW)
    return stored_options.to_text(chosen) if choices else ""


def of_query(query: Query) -> PuzzleOrder:
    """Return an order for the draw that the solver was asked about, under its rules."""
    draw, rules, cards = query.draw, query.rules, PRESETS["game24"]
    is_of_24 = rules == GAME_24 and is_a_hand_of_24(draw)
    preset = "game24" if is_of_24 else "mathador" if rules.scored else "tv"
    # The next draw is dealt under the same rules, and fractions do not allow the usual six tiles.
    tiles = cards.tiles if rules.fractions else None
    return dealing.order_own(draw, Options(preset, rules, tiles=tiles))


def in_buttons(buttons: Sequence[str]) -> PuzzleOrder | None:
    """Return an order for the draw in the buttons of one of the solver's replies, or None."""
    for found in filter(None, map(_CARRIES_A_DRAW.fullmatch, buttons)):
        with suppress(ValueError):
            return of_query(draw_in_button(found[1]))
    return None


def in_old_message(text: str) -> PuzzleOrder | None:
    found = re.search(r"\d+ ←(?: \d+)+", text)
    return read(found[0], False).order if found else None

"""A riddle's title and scene, and the classic's verses."""

from collections.abc import Iterator

from bot.text.styles import Line, bold, plain
from bot.text.translator import Translator
from solvers.potions import CLASSIC

# No factor in common, so that a place comes round again with other fires.
PLACES, FIRES = 33, 7


def opening(say: Translator, scene: int) -> list[Line]:
    place, fires = scene % PLACES, scene % FIRES
    setting = f"{say.text('scene-place', scene=place)} {say.text('scene-fires', scene=fires)}"
    return [bold(say.text("scene-name", scene=place)), plain(setting)]


def classic_opening(say: Translator) -> list[Line]:
    return [bold(say.text("scene-classic-name")), say("scene-classic")]


def verse(say: Translator, number: int) -> str:
    return say.text("scene-verse", number=number)


def verses(say: Translator) -> Iterator[Line]:
    """Yield a couplet for each of the classic's clues, under the number by which hints call it."""
    for number in range(1, len(CLASSIC.clues) + 1):
        first, *rest = say.lines("scene-verse", number=number)
        yield say("scene-verse-number", number=number) + plain(" ") + first
        yield from rest


def every_line(say: Translator) -> Iterator[str]:
    for key, count in (("scene-name", PLACES), ("scene-place", PLACES), ("scene-fires", FIRES)):
        yield from (say.text(key, scene=scene) for scene in range(count))
    yield from (say.text("scene-classic-name"), say.text("scene-classic"))

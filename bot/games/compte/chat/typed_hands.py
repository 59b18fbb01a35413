"""Reading a hand of the 24 game as card players write it: `K 2 A 3`, or `3377`."""

import re

from bot.chat.errors import UserError
from bot.games.compte.chat.typed_draws import read_tiles
from bot.text.styles import shortened
from bot.text.vocabulary import Vocabulary, fold

_FACES = Vocabulary("face-cards")
_FACE = re.compile(rf"(?<![a-z']){_FACES.alternatives()}(?![a-z'])")
_FRACTION = re.compile(r"(?<![\d/])\d+/\d+(?![\d/])")  # In `1/2/6/8`, slashes only part the cards.


def read_hand(text: str, size: int) -> tuple[int, ...]:
    """Return the cards in a text, which should hold `size` of them and may hold the target."""
    plain = fold(text)
    if fraction := _FRACTION.search(plain):
        raise UserError("hand-not-whole", number=shortened(fraction[0]))
    if re.fullmatch(rf"[1-9ajqk]{{{size}}}", plain):
        plain = text = " ".join(plain)
    numbers = [each for each in re.findall(r"\d+", plain) if each != "24"]
    if len(numbers) < size and _FACE.search(plain):  # Beside a whole hand, `a` is only an article.
        text = _FACE.sub(lambda face: f" {_FACES.meaning(face[0])} ", plain)
    return read_tiles(text)

"""Working out the shelf from what a text says of it, and from the player's answers."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

from bot.chat.errors import UserError
from bot.games.potions.reader.claims import Setting
from bot.games.potions.reader.passages import Passage, Status
from solvers.potions import Riddle
from solvers.potions.shelf import DRINKS, MAX_BOTTLES, MIN_BOTTLES, POTIONS, Stock

_VALUES_TRIED = 3


class ShelfQuestion(NamedTuple):
    name: str  # of the setting: `bottles`, `poison`, `large`, `small` or `heights`
    bottles: int = 0
    reason: UserError | None = None  # what is wrong with what the text says


def stated(passages: Sequence[Passage], name: str) -> list[Any]:
    """Return the values that the text gives to a setting, those that were surely read first."""
    surest_first = sorted(passages, key=lambda each: each.status is not Status.SURE)
    found = (each.value for p in surest_first for each in p.settings if each.name == name)
    return list(dict.fromkeys(found))


def stock_of(passages: Sequence[Passage], answers: Mapping[str, Any]) -> Stock | ShelfQuestion:
    """Return the first stock that adds up, or else what must be asked."""
    totals = stated(passages, "bottles") or list(map(len, stated(passages, "heights")))
    sizes = [each for each in totals if MIN_BOTTLES <= each <= MAX_BOTTLES]
    poisons, wines = (stated(passages, each)[:_VALUES_TRIED] for each in DRINKS)
    if "bottles" in answers:
        sizes = [answers["bottles"]]
    if "poison" in answers and sizes and answers["poison"] < sizes[0] - len(POTIONS):
        return Stock(answers["poison"], sizes[0] - len(POTIONS) - answers["poison"])
    for half, size in product(stated(passages, "half"), sizes):
        (poisons if half == "poison" else wines).extend([size // 2] * (size % 2 == 0))
    for size, poison, wine in product(sizes or [0], poisons or [0], wines or [0]):
        rest = size - len(POTIONS) - poison - wine if size and bool(poison) != bool(wine) else 0
        stock = Stock(poison or rest, wine or rest)
        if min(stock) > 0 and size in (0, stock.bottles):
            if not MIN_BOTTLES <= stock.bottles <= MAX_BOTTLES:
                raise UserError("reader-bad-size", least=MIN_BOTTLES, most=MAX_BOTTLES)
            return stock
    sure = stated([each for each in passages if each.status is Status.SURE], "bottles")
    if not sizes and sure and (poisons or wines or max(sure) > MAX_BOTTLES):
        raise UserError("reader-bad-size", least=MIN_BOTTLES, most=MAX_BOTTLES)
    if sizes and poisons and wines and "bottles" not in answers:
        sums = UserError("reader-bad-stock", bottles=sizes[0], poison=poisons[0], wine=wines[0])
        return ShelfQuestion("bottles", reason=sums)
    return ShelfQuestion("poison", sizes[0]) if sizes else ShelfQuestion("bottles")


def shelf_of(stock: Stock, passages: Sequence[Passage], answers: Mapping[str, Any]) -> Riddle:
    """Return the shelf with its known sizes. A size that is given two values is unknown."""

    def known(name: str) -> Any:  # noqa: ANN401
        sure = stated([each for each in passages if each.status is Status.SURE], name)
        given = sure or stated(passages, name)
        return answers.get(name, given[0] if len(given) == 1 else None)

    heights, largest, smallest = map(known, ("heights", "large", "small"))
    if heights and len(heights) == stock.bottles:
        return Riddle.measured(stock, tuple(heights))
    if largest == smallest:
        largest, smallest = answers.get("large"), answers.get("small")
        smallest = None if largest == smallest else smallest
    largest, smallest = (each if each in stock.shelf else None for each in (largest, smallest))
    return Riddle(stock, largest, smallest, ())


def agrees(setting: Setting, shelf: Riddle) -> bool:
    known = {
        "bottles": shelf.bottles,
        "poison": shelf.stock.poison,
        "wine": shelf.stock.wine,
        "large": shelf.largest,
        "small": shelf.smallest,
        "heights": shelf.heights,
    }
    return bool(known.get(setting.name, setting.value) == setting.value)

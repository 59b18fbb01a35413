"""A riddle that a player brings, in words or as a code: what was understood, and what follows."""

from functools import partial
from typing import NamedTuple

from bot.chat.errors import UserError
from bot.chat.messages import fits_a_button
from bot.chat.text import BLANK, Line, shortened
from bot.chat.translator import Translator
from bot.chat.words import Vocabulary, whole_number
from bot.core.router import KEYWORDS
from bot.games.potions import cards, lines, puzzle
from bot.games.potions.puzzle import NAME, Puzzle
from bot.games.potions.reader.typed_riddles import Reading, read_riddle
from bot.games.potions.tokens import normalised
from bot.play.game import Order
from solvers.levels import Level
from solvers.potions import CLASSIC, Riddle
from solvers.potions.analysis import Analysis
from solvers.potions.explanation import finds_both_potions
from solvers.potions.riddle import classic
from solvers.potions.search import fewest_that_clash, fitting
from solvers.potions.share_codes import from_code, looks_like_code, to_code
from solvers.potions.shelf import POTIONS

_SIZES = Vocabulary("bottle-sizes")
_FEWEST_WORDS = 6  # Short of that, a text with no clue in it is more likely a mistyped option.
_SENTENCES_NAMED = 20
_QUOTED = 200


class Brought(NamedTuple):
    reading: Reading
    level: Level | None = None  # A code remembers it.


def brought(text: str) -> Brought | None:
    """None for a text that was not meant as a riddle."""
    if looks_like_code(text):
        try:
            riddle, level = from_code(text)
        except ValueError:
            raise UserError("potions-bad-code") from None
        return Brought(Reading(riddle), level)
    reading = read_riddle(text)
    return Brought(reading) if reading.riddle.clues or len(text.split()) >= _FEWEST_WORDS else None


def required(text: str) -> Brought:
    if found := brought(text):
        return found
    error = UserError("potions-unread", sentence=shortened(text))
    raise error.offering("button-own-riddle", f"/{NAME} own")


def order(own: Brought) -> Order:
    riddle = own.reading.riddle
    require_a_clue(own.reading)
    words = f"{own.level or 'medium'} {riddle.bottles}"
    return Order(partial(puzzle.given, riddle, own.level), words, own=True, vet=partial(_vet, own))


def moved_classic(text: str) -> Riddle:
    """From `largest 2 smallest 4`. A size that is not named stays where it is."""
    words = normalised(text).replace(",", " ").replace("=", " ").replace(":", " ").split()
    sizes = list(filter(None, map(_SIZES.meaning, words)))
    bottles = [number for word in words if (number := whole_number(word[:3])) is not None]
    moved = dict(zip(sizes, bottles, strict=False))
    largest = moved.get("largest", CLASSIC.largest or 0)
    smallest = moved.get("smallest", CLASSIC.smallest or 0)
    is_paired = len(moved) == len(sizes) == len(bottles) and bool(moved) == bool(words)
    if not is_paired or len({largest, smallest} & set(CLASSIC.stock.shelf)) < 2:
        raise UserError("potions-bad-classic", bottles=CLASSIC.bottles)
    return classic(largest, smallest)


def require_all_read(say: Translator, own: Brought, keyword: str) -> None:
    """A sentence that was not read may be a clue, so going on without it is the player's choice."""
    reading = own.reading
    if not reading.unread:
        return
    require_a_clue(reading)
    command = f"/{NAME} {KEYWORDS.shown(keyword, say.language)} {to_code(reading.riddle, None)}"
    preface = [*understood(say, reading), BLANK, *unread_lines(say, reading)]
    error = UserError("potions-go-on", command=command).after(preface)
    raise error.offering("button-own-go-on", command) if fits_a_button(command) else error


def report(say: Translator, own: Brought, findings: Analysis) -> list[Line]:
    riddle, opening = own.reading.riddle, understood(say, own.reading)
    if findings.arrangements == 1:
        return [*opening, *cards.reasoned(say, Puzzle.of(riddle, own.level), findings.deductions)]
    if not findings.arrangements:
        clash = findings.clash
        return [*opening, BLANK, say("potions-clash", count=len(clash), clues=say.listing(clash))]
    steps = (
        cards.steps(say, riddle, findings.deductions)
        if finds_both_potions(findings.deductions)
        else []
    )
    sure = lines.marks(say, findings.certain)
    told = [*opening, *steps, BLANK, say("potions-several", count=findings.arrangements)]
    told += [say("potions-certain"), *sure] if sure else [say("potions-nothing-certain")]
    places = {fact.content: fact.bottle for fact in findings.certain if fact.holds}
    if places.keys() >= set(POTIONS):
        told.append(say("potions-answer", forward=places["forward"], back=places["back"]))
    return told


def understood(say: Translator, reading: Reading) -> list[Line]:
    riddle = reading.riddle
    notes = [say("potions-assumed-stock")] * reading.assumes_stock + [
        say(
            "potions-doubt",
            sentence=shortened(sentence, _QUOTED),
            count=len(numbers),
            clues=say.listing(numbers),
        )
        for sentence, numbers in reading.doubtful
    ]
    told = [say("potions-understood"), *lines.setting(say, riddle), *lines.clues(say, riddle)]
    return [*told, BLANK, *notes] if notes else told


def unread_lines(say: Translator, reading: Reading) -> list[Line]:
    named = [
        say("potions-unread", sentence=shortened(sentence, _QUOTED))
        for sentence in reading.unread[:_SENTENCES_NAMED]
    ]
    if more := len(reading.unread[_SENTENCES_NAMED:]):
        named.append(say("potions-unread-more", count=more))
    return [*named, say("potions-reword")] if named else []


def require_a_clue(reading: Reading) -> None:
    if reading.riddle.clues:
        return
    text = shortened(" / ".join(reading.unread), 5 * _QUOTED)
    error = UserError("potions-unread", sentence=text) if text else UserError("reader-no-clues")
    raise error.offering("button-own-riddle", f"/{NAME} own")


def _vet(own: Brought, say: Translator) -> None:
    require_all_read(say, own, "play")
    riddle, opening = own.reading.riddle, [*understood(say, own.reading), BLANK]
    count = fitting(riddle.stock, riddle.clues).bit_count()
    if not count:
        clash = fewest_that_clash(riddle)
        error = UserError("potions-clash", count=len(clash), clues=say.listing(clash))
        raise error.after(opening)
    if count > 1:
        command = f"/{NAME} solve {to_code(riddle, None)}"
        error = UserError("potions-unplayable")
        error.after([*opening, say("potions-several", count=count)])
        raise error.offering("button-own-details", command) if fits_a_button(command) else error

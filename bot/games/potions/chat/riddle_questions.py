"""The questions about a player's own riddle, each with the buttons that answer it."""

from collections.abc import Sequence
from string import ascii_uppercase

from bot.chat.buttons import in_rows
from bot.chat.errors import UserError
from bot.chat.messages import Button
from bot.games.potions.chat.riddle_drafts import Draft
from bot.games.potions.reader.answers import code_of
from bot.games.potions.reader.nouns import NoSuchBottleError
from bot.games.potions.reader.passages import Passage, Status
from bot.games.potions.reader.shelves import ShelfQuestion
from bot.games.potions.reader.suggestions import suggestions
from bot.games.potions.reader.typed_riddles import ReadRiddle
from bot.games.potions.text import lines
from bot.text.styles import BLANK, Line, plain, shortened
from bot.text.translator import Translator
from solvers.potions import Clue, Riddle
from solvers.potions.shelf import MAX_BOTTLES, MIN_BOTTLES, POTIONS, Bottles

LONGEST_QUOTE = 200
_LONGEST_LABEL = 60


def question(say: Translator, draft: Draft) -> UserError:
    """Return the next question about a stored draft."""
    reading = draft.reading
    asked = reading.question
    assert asked
    if isinstance(asked, Passage):
        return _about_a_passage(say, draft, reading, asked)
    if asked.name == "heights":
        return about_the_heights(say, draft, ())
    buttons = [
        Button(label, f"riddle-set {draft.id} {asked.name} {value}")
        for value, label in shelf_options(say, asked, reading.shelf).items()
    ]
    error = UserError("own-ask-shelf", name=asked.name, bottles=asked.bottles)
    if reason := asked.reason:
        error.after(say.lines(reason.key, **reason.arguments))
    return error.with_choices(in_rows(buttons, 2 if asked.name == "poison" else 4))


def shelf_options(say: Translator, asked: ShelfQuestion, shelf: Riddle) -> dict[int, str]:
    """Return the values that answer a question, with their labels."""
    if asked.name == "bottles":
        return {each: str(each) for each in range(MIN_BOTTLES, MAX_BOTTLES + 1)}
    if asked.name == "poison":
        drinks = asked.bottles - len(POTIONS)
        return {
            each: say.text("button-own-stock", poison=each, wine=drinks - each)
            for each in range(1, drinks)
        }
    taken = (shelf.largest, shelf.smallest)
    return {each: str(each) for each in shelf.stock.shelf if each not in taken}


def about_the_heights(say: Translator, draft: Draft, order: Bottles, then: str = "") -> UserError:
    """Ask for the next bottle in order of size. `then` is the clue being built, if there is one."""
    shelf = draft.reading.shelf
    left = [each for each in shelf.stock.shelf if each not in (*order, shelf.largest)]
    if shelf.smallest in left:
        return about_the_heights(say, draft, (shelf.smallest or 0,), then)

    def button(label: str, bottles: Bottles) -> Button:
        packed = "".join(f"{each:x}" for each in bottles) or "0"
        return Button(label, f"riddle-sizes {draft.id} {packed} {then}".strip())

    rows = in_rows([button(str(each), (*order, each)) for each in left], 4)
    can_undo = order and order != (shelf.smallest,)
    undo = [[button(say.text("button-own-back"), order[:-1])]] if can_undo else []
    so_far = " < ".join(map(str, order))
    return UserError("own-ask-heights", count=len(order), order=so_far).with_choices([*rows, *undo])


def _about_a_passage(
    say: Translator, draft: Draft, reading: ReadRiddle, passage: Passage
) -> UserError:
    shelf, answer = reading.shelf, f"riddle-means {draft.id} {passage.key}"
    options = [
        Button(in_words(say, shelf, each), f"{answer} {code_of(each, shelf)}")
        for each in suggestions(passage, reading)
    ]
    lettered = [
        each._replace(label=f"{letter}. {each.label}")
        for letter, each in zip(ascii_uppercase, (e for e in options if e.fits), strict=False)
    ]
    build = say.text("button-own-none" if lettered else "button-own-build-clue")
    last_row = [
        Button(build, f"riddle-clue {draft.id} {passage.key}"),
        Button(say.text("button-own-scenery"), f"{answer} {code_of((), shelf)}"),
    ]
    rows = [[each._replace(label=shortened(each.label, _LONGEST_LABEL))] for each in lettered]
    listed = [BLANK, *(plain(f"{each.label}.") for each in lettered)] if lettered else []
    left = len([each for each in reading.unread if each is not passage])
    error = UserError("own-ask-meaning", options=len(lettered), left=left)
    return error.after([*_doubt(say, passage, shelf), *listed, BLANK]).with_choices(
        [*rows, last_row]
    )


def _doubt(say: Translator, passage: Passage, shelf: Riddle) -> list[Line]:
    """Return the lines that quote a passage, and say what is wrong with it."""
    words, sentence = shortened(passage.typed, LONGEST_QUOTE), passage.sentence.as_typed()
    if passage.status is Status.UNCLEAR:
        told = [say("potions-unread", sentence=words)]
    else:
        told = [say("own-unsure", sentence=words)]
    if passage.typed != sentence and len(sentence) <= LONGEST_QUOTE:
        told.append(say("own-in-sentence", sentence=sentence))
    if isinstance(passage.fault, NoSuchBottleError):
        told.append(
            say("reader-no-such-bottle", bottle=passage.fault.args[0], bottles=shelf.bottles)
        )
    return told


def in_words(say: Translator, shelf: Riddle, clues: Sequence[Clue]) -> str:
    return ". ".join(lines.clue(say, shelf, each) for each in clues)

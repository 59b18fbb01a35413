"""Reading the player's marks, typed or tapped. The `pen` is the content that a tap is about."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Literal

from bot.chat.errors import UserError
from bot.chat.game import Intent, View
from bot.chat.messages import Button
from bot.games.potions import moves
from bot.games.potions.chat import cards, label_views, screens
from bot.games.potions.chat.bottle_words import CLEAR, names_a_content, with_bottles_numbered
from bot.games.potions.chat.scene import Scene
from bot.games.potions.chat.typed_bottles import is_hesitant, read_bottles, read_mark
from bot.games.potions.moves import Cell
from bot.games.potions.progress import State
from bot.games.potions.text import lines, phrases
from bot.text.vocabulary import fold
from solvers.potions.fact_sets import pack, unpack
from solvers.potions.shelf import Content, Fact

_PACKED_FACTS = re.compile("[0-9a-f]{1,24}")  # as `pack` gives them, in hexadecimal


def read(state: State, text: str) -> Intent:
    """Read marks to make or to clear. Unless they are plainly stated, only ask about them."""
    if not text:
        return open_shelf()
    riddle = state.puzzle.riddle
    text = with_bottles_numbered(text, riddle.bottles, riddle.largest, riddle.smallest)
    rest, clears = CLEAR.subn(" ", fold(text))
    # `Is it clear that 3 is wine?` clears nothing.
    if clears and not (names_a_content(rest) and is_hesitant(rest)):
        return Intent(summary, moves.ClearMarks(tuple(read_bottles(rest, riddle.bottles))))
    facts = read_mark(text, riddle.bottles)
    return ask_first(facts) if is_hesitant(text) else Intent(summary, moves.Mark(tuple(facts)))


def ask_first(facts: Sequence[Fact]) -> Intent:
    """Ask whether to make these marks, and change nothing."""

    def view(scene: Scene) -> View:
        say = scene.say
        question = say("potions-confirm-marks", facts=phrases.facts(say, facts))
        yes = Button(say.text("button-confirm-marks"), f"marks {scene.play_id} {pack(facts):x}")
        no = Button(say.text("button-not-that"), "never-mind")
        return View([question], [[yes, no], scene.hint], asks=True)

    return Intent(view)


def confirmed(packed: str) -> Intent:
    if not _PACKED_FACTS.fullmatch(packed):
        raise UserError("error-stale-button")
    return Intent(summary, moves.Mark(unpack(int(packed, 16))))


def open_shelf(screen: Literal["marks", "forward"] = "marks", with_clues: bool = False) -> Intent:
    """Open a screen as a new message. A link from a group asks for the clues before it."""

    def view(scene: Scene) -> View:
        if screen == "marks":
            return screens.marking("poison", scene)._replace(replaces=False)
        puzzle = scene.state.puzzle
        clues = (
            lines.statement(scene.say, puzzle.riddle) if with_clues and not puzzle.unfolds else ()
        )
        return _answering(scene)._replace(replaces=False, preface=clues)

    return Intent(view)


def open_answer() -> Intent:
    return open_shelf("forward")


def go_to(screen: Literal["marks", "bottle", "forward", "back"], bottle: int = 0) -> Intent:
    """Turn to a screen. `bottle` is that of a button of format 1, and leads to the marks."""
    if screen in ("marks", "bottle"):
        return pick_content("poison")
    return Intent(partial(screens.choosing_a_potion, bottle) if screen == "back" else _answering)


def _answering(scene: Scene) -> View:
    """Return the first screen of an answer: the two marked potions, unless already tried."""
    progress = scene.state.progress
    guess = progress.marked_potions
    is_new = all(guess) and guess not in progress.guesses
    if scene.state.puzzle.unfolds or not is_new:
        return screens.choosing_a_potion(0, scene)
    return screens.confirming(guess, scene)


def pick_content(pen: Content) -> Intent:
    return _marking(pen, None)


def set_cell(bottle: int, pen: Content, cell: Cell) -> Intent:
    return _marking(pen, moves.SetCell(bottle, pen, cell))


def set_mark(bottle: int, content: Content | None = None, holds: bool = True) -> Intent:
    """Read a button of format 1. With no content, it clears the bottle."""
    if content:
        return set_cell(bottle, content, "yes" if holds else "no")
    return _marking("poison", moves.ClearMarks((bottle,)))


def undo(pen: Content, edits: int) -> Intent:
    return _marking(pen, moves.UndoMark(edits))


def tick(pen: Content, clue: int = 0, is_done: bool = True) -> Intent:
    """Tick a clue off, or with none only open the list."""
    return Intent(partial(screens.ticking, pen), moves.TickClue(clue, is_done))


def mark_stated(pen: Content) -> Intent:
    return _marking(pen, moves.MarkWhatIsStated())


def check(pen: Content) -> Intent:
    def view(scene: Scene) -> View:
        say, checked = scene.say, scene.event
        assert isinstance(checked, moves.MarksChecked)
        verdict = say("potions-marks-right")
        if checked.wrong:
            verdict = say("potions-marks-wrong", bottles=phrases.bottles(say, checked.wrong))
        return screens.marking(pen, scene, verdict)

    return Intent(view, moves.CheckMarks())


def _marking(pen: Content, move: moves.MarkMove | None) -> Intent:
    return Intent(partial(screens.marking, pen), move)


def summary(scene: Scene) -> View:
    """List the marks, and ask whether those on the two potions are meant as an answer."""
    if scene.state.puzzle.unfolds:
        return label_views.choosing_a_bottle(scene)._replace(private=False, replaces=False)
    say, progress = scene.say, scene.state.progress
    told = cards.marks_lines(scene) or [say("potions-no-marks")]
    rows = [[*cards.ways_to_play(scene), *scene.hint]]
    forward, back = guess = progress.named_potions
    asks = all(guess) and guess not in progress.guesses
    if asks:
        told.append(say("potions-confirm", forward=forward, back=back))
        rows.insert(0, [cards.confirm_button(guess, scene)])
    elif bool(forward) != bool(back):
        told.append(say("potions-other-half", content="back" if forward else "forward"))
    return View(told, rows, cards.shelf_picture(scene.state), asks=asks)

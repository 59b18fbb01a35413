"""The player's own marks, typed or tapped.

Each button says what the shelf should become, not how to change it, so a double tap is harmless.
"""

import re
from dataclasses import replace
from functools import partial
from typing import Literal

from bot.chat.errors import UserError
from bot.chat.words import fold, whole_number
from bot.games.potions import cards, half_answers, lines, phrases, screens
from bot.games.potions.progress import Outcome, Progress, Scene, State
from bot.games.potions.screens import Cell
from bot.games.potions.tokens import word
from bot.games.potions.typed_bottles import read_mark
from bot.play.moves import View
from solvers.potions.explanation import stated_steps
from solvers.potions.shelf import POTIONS, Content, Fact

_CLEAR = re.compile(word("clear"))


def typed(state: State, text: str) -> Outcome:
    riddle, progress = state.puzzle.riddle, state.progress
    if not text:
        return open_shelf(state)
    if _CLEAR.search(fold(text)):
        named = list(filter(None, map(whole_number, text.split())))
        return Outcome(progress.clearing(*(named or riddle.stock.shelf)), _summary)
    return Outcome(progress.marking(*read_mark(text, riddle.bottles)), _summary)


def take_back(state: State) -> Outcome:
    return Outcome(state.progress.undone(), _summary)


def wipe(state: State) -> Outcome:
    return Outcome(state.progress.clearing(*state.puzzle.riddle.stock.shelf), _summary)


def open_shelf(
    state: State, screen: Literal["marks", "forward"] = "marks", with_clues: bool = False
) -> Outcome:
    """A link from a group asks for the clues too, which the marks' own screen has anyway."""

    def view(scene: Scene) -> View:
        if screen == "marks":
            return screens.marking("poison", scene)._replace(replaces=False)
        clues = lines.statement(scene.say, state.puzzle.riddle) if with_clues else ()
        return screens.drinking(0, scene)._replace(replaces=False, preface=clues)

    return Outcome(state.progress, view)


def open_answer(state: State) -> Outcome:
    return open_shelf(state, "forward")


def go_to(
    state: State, screen: Literal["marks", "bottle", "forward", "back"], bottle: int = 0
) -> Outcome:
    """`bottle` is the screen of a button that may still be in a chat, and leads to the marks."""
    if screen in ("marks", "bottle"):
        return pick_content(state, "poison")
    return Outcome(state.progress, partial(screens.drinking, bottle if screen == "back" else 0))


def pick_content(state: State, pen: Content) -> Outcome:
    return _marking(state.progress, pen)


def set_cell(state: State, bottle: int, pen: Content, cell: Cell) -> Outcome:
    if bottle not in state.puzzle.riddle.stock.shelf:
        raise UserError("error-stale-button")
    progress = state.progress

    def gives_way(mark: Fact) -> bool:
        if mark.bottle == bottle:
            return mark.content == pen or (cell == "yes" and mark.holds)
        return cell == "yes" and mark.holds and mark.content == pen in POTIONS

    kept = tuple(mark for mark in progress.marks if not gives_way(mark))
    new = () if cell == "blank" else (Fact(bottle, pen, cell == "yes"),)
    return _marking(progress.with_marks(kept + new), pen)


def set_mark(
    state: State, bottle: int, content: Content | None = None, holds: bool = True
) -> Outcome:
    """For buttons that may still be in a chat. With no content, clear the bottle."""
    if content:
        return set_cell(state, bottle, content, "yes" if holds else "no")
    return _marking(state.progress.clearing(bottle), "poison")


def undo(state: State, pen: Content, edits: int) -> Outcome:
    progress = state.progress
    return _marking(progress.undone() if edits == progress.edits else progress, pen)


def tick(state: State, pen: Content, clue: int = 0, is_done: bool = True) -> Outcome:
    """With no clue, only open the list."""
    ticked = set(state.progress.ticked) - {clue}
    if is_done and 1 <= clue <= len(state.puzzle.riddle.clues):
        ticked.add(clue)
    progress = replace(state.progress, ticked=tuple(sorted(ticked)))
    return Outcome(progress, partial(screens.ticking, pen))


def mark_stated(state: State, pen: Content) -> Outcome:
    facts = (fact for step in stated_steps(state.puzzle.riddle) for fact in step.findings)
    return _marking(state.progress.marking(*facts), pen)


def check(state: State, pen: Content) -> Outcome:
    if state.terms.scored:
        raise UserError("potions-no-check")
    solution = state.puzzle.solution
    wrong = {mark.bottle for mark in state.progress.marks if not mark.true_of(solution)}

    def view(scene: Scene) -> View:
        say = scene.say
        verdict = say("potions-marks-right")
        if wrong:
            verdict = say("potions-marks-wrong", bottles=phrases.bottles(say, sorted(wrong)))
        return screens.marking(pen, scene, verdict)

    return Outcome(state.progress, view)


def _marking(progress: Progress, pen: Content) -> Outcome:
    return Outcome(progress, partial(screens.marking, pen))


def _summary(scene: Scene) -> View:
    """Marks on the potions may be meant as an answer, so it says that they are not one yet."""
    say, progress = scene.say, scene.state.progress
    told = cards.marks_lines(scene) or [say("potions-no-marks")]
    rows = [[*cards.ways_to_play(scene), *scene.hint]]
    forward, back = guess = half_answers.named_so_far(progress)
    asks = all(guess) and guess not in progress.guesses
    if asks:
        told.append(say("potions-confirm", forward=forward, back=back))
        rows.insert(0, [half_answers.yes(guess, scene)])
    elif bool(forward) != bool(back):
        told.append(say("potions-other-half", content="back" if forward else "forward"))
    return View(told, rows, cards.shelf_picture(scene.state.puzzle, progress.marks), asks=asks)

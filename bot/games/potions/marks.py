"""The player's own marks, typed or tapped, and the shelf on which they also tap out an answer.

Each button says what the shelf should become, not how to change it, so a double tap is harmless.
"""

import re
from functools import partial
from typing import Literal

from bot.chat.buttons import in_rows
from bot.chat.errors import UserError
from bot.chat.messages import Button, Rows
from bot.chat.words import fold, whole_number
from bot.games.potions import cards, lines
from bot.games.potions.pictures import SYMBOLS
from bot.games.potions.progress import Outcome, Scene, State
from bot.games.potions.tokens import word
from bot.games.potions.typed_bottles import read_mark
from bot.play.moves import View
from solvers.potions.shelf import CONTENTS, Content, Fact

# Choosing a bottle to mark, marking it; choosing the forward bottle, then the back one.
Screen = Literal["marks", "bottle", "forward", "back"]
_CLEAR = re.compile(word("clear"))


def typed(state: State, text: str) -> Outcome:
    riddle, progress = state.puzzle.riddle, state.progress
    if not text:
        return open_shelf(state)
    if _CLEAR.search(fold(text)):
        named = list(filter(None, map(whole_number, text.split())))
        return Outcome(progress.clearing(*(named or riddle.stock.shelf)), _summary)
    return Outcome(progress.marking(*read_mark(text, riddle.bottles)), _summary)


def open_shelf(
    state: State, screen: Literal["marks", "forward"] = "marks", with_clues: bool = False
) -> Outcome:
    """A link from a group asks for the clues too, since they were left behind."""

    def view(scene: Scene) -> View:
        clues = lines.statement(scene.say, state.puzzle.riddle) if with_clues else ()
        return _view(screen, 0, scene)._replace(replaces=False, preface=clues)

    return Outcome(state.progress, view)


def go_to(state: State, screen: Screen, bottle: int = 0) -> Outcome:
    return Outcome(state.progress, partial(_view, screen, bottle))


def set_mark(
    state: State, bottle: int, content: Content | None = None, holds: bool = True
) -> Outcome:
    """With no content, clear the bottle."""
    if bottle not in state.puzzle.riddle.stock.shelf:
        raise UserError("error-stale-button")
    before = state.progress
    after = before.marking(Fact(bottle, content, holds)) if content else before.clearing(bottle)
    return Outcome(after, partial(_view, "marks", 0))


def _summary(scene: Scene) -> View:
    return View(
        cards.marks_lines(scene) or [scene.say("potions-no-marks")],
        [[*cards.ways_to_play(scene), *scene.hint]],
        cards.shelf_picture(scene.state.puzzle, scene.state.progress.marks),
    )


def _view(screen: Screen, bottle: int, scene: Scene) -> View:
    return View(
        [*cards.marks_lines(scene), scene.say("potions-screen", screen=screen, bottle=bottle)],
        _buttons(scene, screen, bottle),
        cards.shelf_picture(scene.state.puzzle, scene.state.progress.marks),
        private=True,
        replaces=True,
        reopen=f"shelf {scene.play_id} {'forward' if screen == 'forward' else 'marks'} yes",
    )


def _buttons(scene: Scene, screen: Screen, bottle: int) -> Rows:
    say, play_id = scene.say, scene.play_id

    def bottles(sends: str, but: int = 0) -> Rows:
        shelf = scene.state.puzzle.riddle.stock.shelf
        return in_rows([Button(str(each), f"{sends} {each}") for each in shelf if each != but])

    def mark(content: Content, holds: bool) -> Button:
        name = lines.content_name(say, content)
        label = f"{SYMBOLS[content]} {name}" if holds else say.text("button-not", content=content)
        return Button(label, f"mark {play_id} {bottle} {content} {holds:d}")

    back = Button(say.text("button-back"), f"screen {play_id} marks")
    answer = Button(say.text("button-answer"), f"screen {play_id} forward")
    match screen:
        case "marks":
            return [
                *bottles(f"screen {play_id} bottle"),
                [answer, *scene.hint],
            ]
        case "bottle":
            clear = Button(say.text("button-clear"), f"mark {play_id} {bottle}")
            return [*([mark(each, True), mark(each, False)] for each in CONTENTS), [clear, back]]
        case "forward":
            return [*bottles(f"screen {play_id} back"), [back]]
        case "back":
            return [*bottles(f"guess {play_id} {bottle}", but=bottle), [back]]

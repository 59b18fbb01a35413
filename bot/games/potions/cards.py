"""A riddle as it is handed to a player or to a whole chat, and its whole reasoning."""

from collections.abc import Callable, Sequence

from bot.chat.messages import Attachment, Button
from bot.chat.text import BLANK, Line, plain
from bot.chat.translator import Translator
from bot.games.potions import lines as words
from bot.games.potions import pictures
from bot.games.potions.progress import POINTS_BY_GUESS, Scene
from bot.games.potions.puzzle import Puzzle
from bot.play.moves import View
from solvers import potions
from solvers.potions.shelf import Fact


def title(say: Translator, puzzle: Puzzle) -> str:
    return say.text("potions-practice-title", level=puzzle.level or "classic")


def card(scene: Scene) -> View:
    say, state = scene.say, scene.state
    lines = words.statement(say, state.puzzle.riddle)
    if notes := [*marks_lines(scene), *(scene.last_hint if state.terms.hint_cost else [])]:
        lines += [BLANK, *notes]
    picture = shelf_picture(state.puzzle, state.progress.marks)
    if state.finished:
        return View([*lines, *scene.standing], [scene.solution, scene.following], picture)
    lines += [say("potions-how-to-answer"), *guesses_left(scene)]
    return View(
        lines, [ways_to_play(scene), [*scene.hint, *scene.solution], scene.following], picture
    )


def poster(say: Translator, puzzle: Puzzle) -> View:
    return View(words.statement(say, puzzle.riddle), picture=shelf_picture(puzzle, ()))


def solution(say: Translator, puzzle: Puzzle) -> list[Line]:
    """The reasoning, and then the answer."""
    lines: list[Line] = []
    for number, deduction in enumerate(potions.explain(puzzle.riddle), start=1):
        reason = words.conclusion(say, puzzle.riddle, deduction)
        lines += [BLANK, say("potions-step", number=number) + plain(" ") + reason]
    bottles = (
        f"{bottle} {words.content_name(say, content).lower()}"
        for bottle, content in enumerate(puzzle.solution, start=1)
    )
    forward, back = puzzle.answer
    return [
        *lines,
        BLANK,
        plain(" · ".join(bottles)),
        say("potions-answer", forward=forward, back=back),
    ]


def shelf_picture(puzzle: Puzzle, marks: Sequence[Fact]) -> Callable[[], Attachment]:
    return lambda: Attachment("shelf.png", pictures.shelf(puzzle.riddle, marks))


def marks_lines(scene: Scene) -> list[Line]:
    marks = words.marks(scene.say, scene.state.progress.marks)
    return [scene.say("potions-your-marks"), *marks] if marks else []


def guesses_left(scene: Scene) -> list[Line]:
    state = scene.state
    if not state.terms.scored:
        return []
    remaining = POINTS_BY_GUESS[len(state.progress.guesses) :]
    return [
        scene.say(
            "potions-guesses-left", count=len(remaining), points=state.after_hints(remaining[0])
        )
    ]


def ways_to_play(scene: Scene) -> list[Button]:
    return [
        Button(scene.say.text("button-marks"), f"shelf {scene.play_id} marks"),
        Button(scene.say.text("button-answer"), f"shelf {scene.play_id} forward"),
    ]


def carry_on(scene: Scene) -> Button:
    return Button(scene.say.text("button-show-riddle"), scene.reopen)


def another(say: Translator, after: Puzzle) -> Button:
    sends = f"/potions new {after.level or 'easy'} {after.riddle.bottles}"
    return Button(say.text("button-new-riddle"), sends)

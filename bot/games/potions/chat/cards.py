"""The views of a riddle: its card for a player, its poster for a chat, and its whole reasoning."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.chat.buttons import in_rows
from bot.chat.errors import UserError
from bot.chat.game import Intent, View
from bot.chat.messages import Attachment, Button
from bot.games.potions import dealing, pictures, points
from bot.games.potions.chat import label_views
from bot.games.potions.chat.scene import Scene
from bot.games.potions.progress import State, with_what_follows
from bot.games.potions.puzzle import LABELS, NAME, Puzzle
from bot.games.potions.text import labels, scenes
from bot.games.potions.text import lines as words
from bot.games.potions.text.background import Background
from bot.games.potions.text.reasoning import Narrator
from bot.text.styles import BLANK, Line, code, plain
from bot.text.translator import Translator
from solvers import potions
from solvers.potions import CLASSIC, Deduction, Riddle
from solvers.potions.explanation import finds_both_potions
from solvers.potions.share_codes import to_code
from solvers.potions.shelf import Fact


def title(say: Translator, puzzle: Puzzle) -> str:
    if puzzle.unfolds:
        return say.text("labels-practice-title", level=puzzle.level or "")
    if puzzle.level or puzzle.is_classic:
        return say.text("potions-practice-title", level=puzzle.level or "classic")
    return say.text("potions-own-title")


def card(scene: Scene, *, in_verse: bool = True) -> View:
    say, state, puzzle = scene.say, scene.state, scene.state.puzzle
    if puzzle.unfolds:
        return label_views.card(scene)
    in_verse = in_verse and puzzle.is_classic
    lines = _riddle_lines(say, puzzle, in_verse)
    if notes := [*marks_lines(scene), *(scene.last_hint() if state.terms.hint_cost else [])]:
        lines += [BLANK, *notes]
    picture = shelf_picture(state)
    plain_clues = [Button(say.text("button-plain-clues"), f"prose {scene.play_id}")] * in_verse
    if state.finished:
        rows = [[*plain_clues, *scene.solution], [*scene.following, *share_button(scene)]]
        return View([*lines, *scene.standing], rows, picture)
    lines += [
        say("potions-how-to-answer-in-private" if scene.in_private else "potions-how-to-answer"),
        *guesses_left(scene),
    ]
    if state.terms.scored:
        rows = [
            [*plain_clues, *ways_to_play(scene)],
            [*scene.hint, *scene.solution],
            [*scene.following],
        ]
        return View(lines, rows, picture)
    solution = () if in_verse else scene.solution  # Five buttons are enough for a phone.
    others = Button(say.text("button-riddle-more"), f"extras {scene.play_id}")
    rows = [[*plain_clues, *ways_to_play(scene)], [*scene.hint, *solution]]
    return View(lines, rows, picture, more=[others] * scene.offers_more)


def open_extras() -> Intent:
    return Intent(_extras, only_looks=True)


def _extras(scene: Scene) -> View:
    """Return the screen of buttons that are not needed to play, and are kept off the card."""
    say, puzzle = scene.say, scene.state.puzzle
    # Everyone has the classic, so there is no call to share it.
    shares = [] if puzzle.riddle == CLASSIC else share_button(scene)
    own = Button(say.text("button-own-riddle"), f"/{NAME} own")
    ways = Button(say.text("button-other-ways"), f"ways {NAME}")
    kinds = [
        Button(say.text("button-labels"), f"/{NAME} {LABELS}"),
        Button(
            say.text("button-riddle-options"),
            f"/{NAME} options {dealing.order_like(puzzle).options}",
        ),
    ]
    buttons = [
        *scene.following,
        own,
        *kinds,
        *(scene.solution if puzzle.is_classic else ()),
        *shares,
    ]
    return View([say("potions-more")], [*in_rows(buttons, 2), [ways]])


def open_in_prose() -> Intent:
    """Show the classic's card, with plain clues in place of its verses."""
    return Intent(partial(card, in_verse=False), only_looks=True)


def poster(say: Translator, puzzle: Puzzle) -> View:
    if puzzle.unfolds:
        return label_views.poster(say, puzzle)
    return View(_riddle_lines(say, puzzle, in_verse=False), picture=_picture(puzzle, ()))


def _riddle_lines(say: Translator, puzzle: Puzzle, in_verse: bool) -> list[Line]:
    if puzzle.is_classic:
        opening = scenes.classic_opening(say)
    else:
        opening = scenes.opening(say, puzzle.scene) if puzzle.level else [say("potions-understood")]
    if not in_verse:
        return [*opening, BLANK, *words.statement(say, puzzle.riddle)]
    setting, question = words.setting(say, puzzle.riddle), say("riddle-question")
    return [*opening, BLANK, *setting, BLANK, *scenes.verses(say), BLANK, question]


def solution(say: Translator, puzzle: Puzzle) -> list[Line]:
    if puzzle.unfolds:
        return labels.solution(say, puzzle)
    return reasoned(say, puzzle, potions.explain(puzzle.riddle))


def reasoned(say: Translator, puzzle: Puzzle, deductions: Sequence[Deduction]) -> list[Line]:
    """Return the reasoning, and then the answer."""
    lines = steps(say, puzzle.riddle, deductions)
    if not finds_both_potions(deductions):
        lines += [BLANK, say("potions-stalled")]
    return [*lines, BLANK, *words.answer(say, puzzle.solution)]


def steps(say: Translator, riddle: Riddle, deductions: Sequence[Deduction]) -> list[Line]:
    lines: list[Line] = []
    narrator = Narrator(say, Background.of_riddle(riddle))
    for number, deduction in enumerate(deductions, start=1):
        first, *rest = narrator.lines(deduction)
        lines += [BLANK, say("potions-step", number=number) + plain(" ") + first, *rest]
    return lines


def shelf_picture(state: State, focus: int = 0) -> Callable[[], Attachment]:
    if state.puzzle.unfolds:
        return label_views.picture(state, focus)
    return _picture(state.puzzle, state.progress.marks, focus)


def _picture(puzzle: Puzzle, marks: Sequence[Fact], focus: int = 0) -> Callable[[], Attachment]:
    shown = with_what_follows(marks, puzzle.riddle.stock.shelf)
    return lambda: Attachment(
        "shelf.png", pictures.shelf(puzzle.riddle, shown, puzzle.scene, focus)
    )


def revealed_picture(puzzle: Puzzle) -> Callable[[], Attachment]:
    riddle, solution = puzzle.riddle, puzzle.solution
    return lambda: Attachment("shelf.png", pictures.revealed(riddle, solution, puzzle.scene))


def share_button(scene: Scene) -> list[Button]:
    if scene.state.terms.scored or scene.state.puzzle.unfolds:
        return []
    return [Button(scene.say.text("button-share-riddle"), f"pass {scene.play_id}")]


def open_share_code() -> Intent:
    return Intent(_share_code, only_looks=True)


def _share_code(scene: Scene) -> View:
    say, state = scene.say, scene.state
    if state.terms.scored or state.puzzle.unfolds:
        raise UserError("potions-no-share")
    line = f"/{NAME} play {to_code(state.puzzle.riddle, state.puzzle.usual_level)}"
    button = Button(say.text("button-play-riddle"), line)
    return View([say("potions-share"), code(line)], [[button] * button.fits])


def confirm_button(guess: tuple[int, int], scene: Scene) -> Button:
    forward, back = guess
    label = scene.say.text("button-confirm-guess", forward=forward, back=back)
    return Button(label, f"guess {scene.play_id} {forward} {back}")


def marks_lines(scene: Scene) -> list[Line]:
    marks = words.marks(scene.say, scene.state.progress.marks)
    return [scene.say("potions-your-marks"), *marks] if marks else []


def guesses_left(scene: Scene) -> list[Line]:
    state = scene.state
    if state.terms.is_a_race or not state.terms.scored:
        return []
    remaining = points.still_on_offer(state)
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


def rules(say: Translator, puzzle: Puzzle) -> list[Line]:
    if not puzzle.unfolds:
        return [*say.lines("potions-rules"), BLANK, *words.glossary(say)]
    return [*say.lines("labels-rules"), say("labels-how-to-name", place="any")]


def carry_on(scene: Scene) -> Button:
    return Button(scene.say.text("button-show-riddle"), scene.reopen)


def another(say: Translator, after: Puzzle) -> Button:
    sends = f"/{NAME} new {dealing.order_like(after).options}"
    return Button(say.text("button-new-riddle"), sends)

"""The screens of buttons on which a player marks bottles, ticks off clues, and answers."""

from collections.abc import Sequence

from bot.chat.buttons import in_rows
from bot.chat.game import View
from bot.chat.messages import Button, Rows
from bot.games.potions.chat import cards, label_views
from bot.games.potions.chat.scene import Scene, fits_a_caption
from bot.games.potions.moves import Cell
from bot.games.potions.pictures import SYMBOLS
from bot.games.potions.progress import shown_marks, uncovered, with_what_follows
from bot.games.potions.text import lines
from bot.games.potions.text.background import Background
from bot.text.styles import BLANK, Line, bold, plain
from solvers.potions.grouping import stated_steps
from solvers.potions.shelf import CONTENTS, Content, Fact

_NEXT: dict[Cell, Cell] = {"blank": "no", "no": "yes", "yes": "blank"}
_MOST_ROWS = 5


def marking(pen: Content, scene: Scene, remark: Line | None = None) -> View:
    """Return the screen of marks, on which a tap on a bottle is about the content `pen`."""
    say, state, play_id = scene.say, scene.state, scene.play_id
    progress, unfolds = state.progress, state.puzzle.unfolds
    shown = with_what_follows(shown_marks(state), state.puzzle.riddle.stock.shelf)

    def content_button(content: Content) -> Button:
        label = f"{'✏️' if content == pen else SYMBOLS[content]} {lines.content_name(say, content)}"
        return Button(label, f"pen {play_id} {content}")

    def bottle_button(bottle: int) -> Button:
        cell = _cell(shown, bottle, pen)
        sign = {"blank": "", "no": " ✗", "yes": f" {SYMBOLS[pen]}"}[cell]
        return Button(f"{bottle}{sign}", f"cell {play_id} {bottle} {pen} {_NEXT[cell]}")

    undo = Button(say.text("button-undo"), f"unmark {play_id} {pen} {progress.edits}")
    check = Button(say.text("button-check"), f"check {play_id} {pen}")
    tools = [
        *[undo] * bool(progress.earlier_marks),
        Button(say.text("button-tick"), f"tick {play_id} {pen}"),
        *[check] * bool(progress.marks and not (state.terms.scored or unfolds)),
        *scene.hint,
        Button(
            say.text("button-labels-name" if unfolds else "button-answer"),
            f"screen {play_id} forward",
        ),
    ]
    bottles = list(map(bottle_button, uncovered(state).unturned))
    rows = [list(map(content_button, CONTENTS)), *in_rows(bottles)]
    rows += in_rows(tools, 3 if len(rows) + 2 <= _MOST_ROWS else len(tools))
    prompt = remark or say("potions-screen", screen="marks", content=pen, bottle=0)
    return _screen(scene, prompt, rows)


def ticking(pen: Content, scene: Scene) -> View:
    say, state, play_id = scene.say, scene.state, scene.play_id
    background = Background.of(state.puzzle, state.progress.turned)
    riddle, progress = background.riddle, state.progress

    def clue_button(number: int) -> Button:
        is_done = number in progress.ticked
        return Button(
            f"{'✅' if is_done else '⬜'} {background.name(number)}",
            f"tick {play_id} {pen} {number} {not is_done:d}",
        )

    shown = with_what_follows(shown_marks(state), riddle.stock.shelf)
    is_all_marked = all(shown.issuperset(step.findings) for step in stated_steps(riddle))
    last = [Button(say.text("button-marks"), f"pen {play_id} {pen}")]
    if not is_all_marked:
        last.insert(0, Button(say.text("button-stated"), f"stated {play_id} {pen}"))
    clues = in_rows([clue_button(number) for number in range(1, len(riddle.clues) + 1)])
    prompt = say("potions-screen", screen="clues", content=pen, bottle=0)
    return _screen(scene, prompt, [*clues, last])


def choosing_a_potion(forward: int, scene: Scene) -> View:
    """Return the screen to choose the forward bottle or, once it is given, the back one."""
    if scene.state.puzzle.unfolds:
        return label_views.choosing_a_bottle(scene)
    say, play_id = scene.say, scene.play_id
    sends = f"guess {play_id} {forward}" if forward else f"screen {play_id} back"
    shelf = scene.state.puzzle.riddle.stock.shelf
    bottles = [Button(str(each), f"{sends} {each}") for each in shelf if each != forward]
    rows = [*in_rows(bottles), [Button(say.text("button-marks"), f"screen {play_id} marks")]]
    screen = "back" if forward else "forward"
    prompt = say("potions-screen", screen=screen, content="poison", bottle=forward)
    return _screen(scene, prompt, rows, "marks" if forward else "forward")


def confirming(guess: tuple[int, int], scene: Scene) -> View:
    """Return the screen that offers the two marked potions as the answer."""
    say, (forward, back) = scene.say, guess
    others = Button(say.text("button-other-bottles"), f"screen {scene.play_id} back 0")
    marks = Button(say.text("button-marks"), f"screen {scene.play_id} marks")
    question = say("potions-confirm", forward=forward, back=back)
    rows = [[cards.confirm_button(guess, scene)], [others, marks]]
    return _screen(scene, question, rows, "forward")._replace(asks=True)


def _cell(shown: set[Fact], bottle: int, content: Content) -> Cell:
    if Fact(bottle, content, True) in shown:
        return "yes"
    return "no" if Fact(bottle, content, False) in shown else "blank"


def _screen(scene: Scene, prompt: Line, rows: Rows, reopens: str = "marks") -> View:
    state = scene.state
    marks = lines.marks(scene.say, shown_marks(state))
    text = [*_clues(scene), BLANK, *marks, prompt]
    return View(
        text,
        rows,
        cards.shelf_picture(state) if fits_a_caption(text) else None,
        private=True,
        replaces=True,
        reopen=f"shelf {scene.play_id} {reopens} yes",
    )


def _clues(scene: Scene) -> Sequence[Line]:
    background = Background.of(scene.state.puzzle, scene.state.progress.turned)
    say, riddle = scene.say, background.riddle
    return [
        lines.stock_in_signs(riddle.stock),
        *(lines.heights if scene.state.puzzle.unfolds else lines.sizes)(say, riddle),
        *(
            plain("✅ " * (number in scene.state.progress.ticked))
            + bold(f"{background.name(number)}.")
            + plain(f" {lines.clue(say, riddle, clue)}.")
            for number, clue in enumerate(riddle.clues, 1)
        ),
    ]

"""The views of a player's own riddle: what was understood, and what follows from it."""

from bot.chat.messages import Button, Rows
from bot.games.potions.chat import cards
from bot.games.potions.chat.riddle_drafts import Draft
from bot.games.potions.chat.riddle_questions import LONGEST_QUOTE
from bot.games.potions.puzzle import Puzzle
from bot.games.potions.reader.classic import is_the_classic
from bot.games.potions.reader.typed_riddles import ReadRiddle
from bot.games.potions.text import lines
from bot.text.styles import BLANK, Line, shortened
from bot.text.translator import Translator
from solvers.potions.analysis import Analysis
from solvers.potions.explanation import finds_both_potions
from solvers.potions.share_codes import to_code
from solvers.potions.shelf import POTIONS

_SCENERY_NAMED = 3


def understood(say: Translator, reading: ReadRiddle) -> list[Line]:
    riddle = reading.riddle
    told = [say("potions-understood"), *lines.setting(say, riddle), *lines.clues(say, riddle)]
    scenery = [
        say("own-passed-over", sentence=shortened(each.typed, LONGEST_QUOTE))
        for each in reading.passed_over[:_SCENERY_NAMED]
    ]
    doubts = [
        say(
            "potions-doubt",
            sentence=shortened(passage.typed, LONGEST_QUOTE),
            count=len(numbers),
            clues=say.listing(numbers),
        )
        for passage, numbers in reading.doubtful
    ]
    notes = [*[say("potions-assumed-stock")] * reading.assumes_stock, *doubts, *scenery]
    if reading.assumes_sizes:  # What the classic means is not in doubt.
        told, notes = [*say.lines("own-classic"), BLANK, *told], scenery
    return [*told, BLANK, *notes] if notes else told


def report(say: Translator, reading: ReadRiddle, findings: Analysis) -> list[Line]:
    riddle, opening = reading.riddle, understood(say, reading)
    if findings.arrangements == 1:
        return [*opening, *cards.reasoned(say, Puzzle.of(riddle, None), findings.deductions)]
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


def ways_to_change(say: Translator, draft: Draft) -> Rows:
    """Return the buttons that move the classic's sizes, and the one that corrects any riddle."""
    riddle = draft.reading.riddle
    sends = f"riddle-go {draft.id} edit" if draft.id else f"riddle-edit {to_code(riddle, None)}"
    correct = Button(say.text("button-own-correct"), sends)
    moves = [
        Button(
            say.text("button-own-move", size=size),
            f"classic-move {riddle.largest} {riddle.smallest} {size}",
        )
        for size in ("large", "small")
    ]
    return [*[moves] * is_the_classic(riddle), *[[correct]] * correct.fits]

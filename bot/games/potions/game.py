"""The potions riddle, as play/ and the modes know it."""

from bot.games.potions import cards, command, guesses, hints, marks, options, puzzle, recap
from bot.games.potions.course import COURSE
from bot.games.potions.paper import PRINTING
from bot.games.potions.progress import POINTS_BY_GUESS, Progress
from bot.play.game import Challenge, Game

POTIONS = Game(
    name=puzzle.NAME,
    feature=command.feature,
    first_command="/potions",
    load=puzzle.Puzzle.from_json,
    order=options.order,
    another=cards.another,
    challenges=[Challenge(puzzle.NAME, POINTS_BY_GUESS[0], puzzle.daily)],
    standby=puzzle.classic,
    gives_away=puzzle.Puzzle.gives_away,
    progress=Progress,
    moves={
        "shelf": marks.open_shelf,
        "drink": marks.open_answer,
        "screen": marks.go_to,
        "mark": marks.set_mark,
        "pen": marks.pick_content,
        "cell": marks.set_cell,
        "unmark": marks.undo,
        "tick": marks.tick,
        "stated": marks.mark_stated,
        "check": marks.check,
        "prose": cards.in_prose,
        "extras": cards.extras,
        "pass": cards.share,
        "guess": guesses.tapped,
    },
    ways_in={"shelf": "button-marks", "drink": "button-answer"},
    claim=guesses.claim,
    answer=guesses.typed,
    undo=marks.take_back,
    restart=marks.wipe,
    answers_fit_any=True,
    hint=hints.hint,
    usual_seconds=300,
    sameness=recap.sameness,
    rank=recap.rank,
    title=cards.title,
    card=cards.card,
    carry_on=cards.carry_on,
    solution=cards.solution,
    outcome=recap.outcome,
    preview=recap.preview,
    poster=cards.poster,
    entry=recap.entry,
    recap=recap.recap,
    printing=PRINTING,
    course=COURSE,
)

"""The numbers game, as play/ and the modes know it."""

from functools import partial

from bot.games.compte import (
    answers,
    board,
    cards,
    command,
    hints,
    options,
    orders,
    points,
    puzzle,
    recap,
)
from bot.games.compte.course import COURSE
from bot.games.compte.paper import PRINTING
from bot.games.compte.progress import Progress
from bot.play.game import Challenge, Game

COMPTE = Game(
    name=puzzle.NAME,
    feature=command.feature,
    first_command="/compte play easy",
    other_starts={"button-junior": "/compte play junior"},
    load=puzzle.Puzzle.from_json,
    order=orders.order,
    with_default=options.with_default,
    another=cards.another,
    challenges=[
        Challenge(puzzle.NAME, points.MOST_POINTS, puzzle.daily),
        *(
            Challenge(
                preset, points.MOST_POINTS, partial(puzzle.small_daily, preset), is_usual=False
            )
            for preset in ("junior", "game24", "mathador")
        ),
    ],
    spelt_out_in=orders.spelt_out_in,
    gives_away=puzzle.Puzzle.gives_away,
    progress=Progress,
    moves={
        "board": board.open_board,
        "tap": board.tap,
        "form": answers.open_form,
        "method": answers.typed,
    },
    ways_in=cards.WAYS_IN,
    claim=answers.claim,
    answer=answers.typed,
    undo=board.undo,
    restart=board.restart,
    at_the_bell=answers.at_the_bell,
    study=hints.study,
    hint=hints.hint,
    usual_seconds=60,
    typed_move="method",
    is_perfect=points.is_perfect,
    sameness=recap.sameness,
    rank=points.rank,
    title=cards.title,
    label=cards.label,
    rules=cards.explain_rules,
    card=cards.card,
    carry_on=cards.carry_on,
    solution=cards.solution,
    outcome=cards.solution,
    debrief=cards.debrief,
    preview=recap.preview,
    poster=cards.poster,
    entry=recap.entry,
    recap=recap.recap,
    printing=PRINTING,
    course=COURSE,
)

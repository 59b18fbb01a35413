"""The potions riddle's `ChatGame`, which plugs its parsers and views into the chat."""

from bot.chat.game import ChatGame, Intent, Reader, Views
from bot.games.potions.chat import (
    cards,
    guesses,
    hint_views,
    label_claims,
    marks,
    options,
    picker,
    recap,
)
from bot.games.potions.chat.worksheet import PRINTING
from bot.games.potions.game import POTIONS
from bot.games.potions.moves import ClearMarks, UndoMark
from bot.games.potions.text import hints, labels, lines
from bot.games.potions.text.record import RECORD_WORDS

POTIONS_IN_CHAT = ChatGame(
    POTIONS,
    Reader(
        parameters=options.PARAMETERS,
        order=options.read_order,
        training_options=options.read_for_training,
        claim=guesses.claim,
        move=guesses.read,
        text_button="riddle-move",
        undo=Intent(marks.summary, UndoMark()),
        restart=Intent(marks.summary, ClearMarks()),
        buttons={
            "shelf": marks.open_shelf,
            "drink": marks.open_answer,
            "screen": marks.go_to,
            "mark": marks.set_mark,
            "marks": marks.confirmed,
            "pen": marks.pick_content,
            "cell": marks.set_cell,
            "unmark": marks.undo,
            "tick": marks.tick,
            "stated": marks.mark_stated,
            "check": marks.check,
            "prose": cards.open_in_prose,
            "extras": cards.open_extras,
            "pass": cards.open_share_code,
            "guess": guesses.pressed,
            "bottle": label_claims.open_bottle,
            "name": label_claims.pressed,
            "slips": label_claims.open_share_card,
        },
        ways_in={"shelf": "button-marks", "drink": "button-answer"},
    ),
    Views(
        kinds=("", "labels"),
        kinds_not_for_paper=("labels",),
        other_starts={"button-classic": "/potions classic"},
        glossary=lines.glossary,
        options_picker=picker.screen,
        describe_options=picker.describe,
        title=cards.title,
        rules=cards.rules,
        card=cards.card,
        hint=hints.hint_lines,
        around_hint=hint_views.with_the_shelf,
        carry_on=cards.carry_on,
        another=cards.another,
        solution=cards.solution,
        short_solution=recap.outcome,
        preview=recap.preview,
        share_lines=labels.share_lines,
        poster=cards.poster,
        entry=recap.entry,
        recap=recap.recap,
        record=RECORD_WORDS,
        technique_name=hints.technique_name,
        what_counts_in_training=labels.what_counts_in_training,
        record_by_size="record-by-bottles",
    ),
    PRINTING,
)

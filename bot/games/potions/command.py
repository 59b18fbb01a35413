"""/potions, with the keywords that are its alone."""

from functools import partial
from typing import Literal

from bot.chat.errors import UserError
from bot.chat.messages import Button, Form, Privacy, Reply
from bot.chat.text import code, shortened
from bot.chat.words import first_word, nearest
from bot.core.context import Context
from bot.core.features import Action, Command, Feature, Keyword
from bot.core.router import KEYWORDS
from bot.games.potions import guesses, lines, marks, own_riddles, pasted_riddles
from bot.games.potions.puzzle import NAME, Puzzle
from bot.games.potions.reader.typed_riddles import MAX_LENGTH, Reading, read_riddle
from bot.play import answers, hints, practice, talk
from bot.play.game import Claim
from bot.play.referee import Referee
from solvers.potions.analysis import analyse
from solvers.potions.share_codes import to_code

_MISSPELT = KEYWORDS.spellings("hint", "solve", "play", "classic", "mark")


def feature(referee: Referee) -> Feature:
    keywords = {"solve": _solve, "classic": _classic, "mark": _mark}
    limits = dict.fromkeys(("solve", "play", "round"), MAX_LENGTH)
    return Feature(
        [Command(NAME, partial(_potions, referee), appendix=lines.glossary, limits=limits)],
        [Action("riddle-form", _form)],
        keywords=[
            *(Keyword(NAME, name, partial(run, referee)) for name, run in keywords.items()),
            Keyword(NAME, "own", _invite),
        ],
        readers={pasted_riddles.listen: MAX_LENGTH},
    )


async def _potions(referee: Referee, context: Context, text: str) -> None:
    if not text:
        play = await practice.in_progress(referee, context, referee.games[NAME])
        await referee.open(context, play.record)
    elif guesses.claim(text, False) >= Claim.STRONG and not pasted_riddles.is_a_riddle(text):
        await answers.answer(referee, context, text, is_declared=False)
    elif talk.takes(referee.games[NAME], text):
        await practice.start(referee, referee.games[NAME], context, text)
    else:
        meant = nearest(first_word(text)[0], _MISSPELT)
        key = "potions-misspelt" if meant else "potions-unknown"
        raise UserError(key, typed=shortened(text), meant=meant or "")


async def _solve(referee: Referee, context: Context, text: str) -> None:
    if not text:
        await hints.typed_solution(referee, referee.games[NAME], context)
    else:
        await _report(referee, context, own_riddles.required(text))


async def _report(referee: Referee, context: Context, brought: own_riddles.Brought) -> None:
    say, riddle = context.say, brought.reading.riddle
    asked = Puzzle(riddle, (), brought.level)
    privacy = await referee.clearance(context, referee.games[NAME], asked.gives_away)
    own_riddles.require_all_read(say, brought, "solve")
    findings = await context.compute(partial(analyse, riddle), privacy, saves_nothing=True)
    await context.send(Reply(own_riddles.report(say, brought, findings), privacy=privacy))


async def _classic(referee: Referee, context: Context, text: str) -> None:
    puzzle = Puzzle.of(own_riddles.moved_classic(text), None)
    if puzzle.solution:
        await referee.open(context, practice.of(referee.games[NAME], puzzle.to_json()))
    else:
        await _report(referee, context, own_riddles.Brought(Reading(puzzle.riddle)))


async def _invite(context: Context, _text: str) -> None:
    say = context.say
    buttons = [
        Button(say.text("button-own-solve"), "riddle-form solve"),
        Button(say.text("button-own-play"), "riddle-form play"),
    ]
    example = say.text("potions-own-example")
    sends = f"/{NAME} play {to_code(read_riddle(example).riddle, None)}"
    rows = [buttons, [Button(say.text("button-own-example"), sends)]]
    invitation = [*say.lines("potions-own"), code(example)]
    await context.send(Reply(invitation, rows, privacy=Privacy.DISCREET))


async def _form(context: Context, keyword: Literal["solve", "play"]) -> None:
    say = context.say
    title, label, example = map(
        say.text, ("potions-own-title", "potions-own-label", "potions-own-example")
    )
    form = Form(title, label, example, f"/{NAME} {keyword}", MAX_LENGTH)
    prompt = say("potions-own-type", keyword=KEYWORDS.shown(keyword, say.language))
    await context.send(Reply([prompt], form=form))


async def _mark(referee: Referee, context: Context, text: str) -> None:
    play = await practice.in_progress(referee, context, referee.games[NAME])
    context.request_is_a_spoiler = bool(text) and play.mode.privacy is Privacy.PRIVATE
    await referee.move(context, play.record, lambda state: marks.typed(state, text))

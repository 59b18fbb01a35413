"""/potions, with the keywords and buttons that are its alone."""

from functools import partial
from typing import Literal

from bot.chat.arguments.scanner import Scanner
from bot.chat.context import Context
from bot.chat.errors import UserError
from bot.chat.features import Action, Command, Feature, Keyword
from bot.chat.game import Claim
from bot.chat.messages import Button, Form, Privacy, Reply
from bot.chat.play import answers, hints, moves, orders, practice, show
from bot.chat.words import KEYWORDS
from bot.domain import plays, solver_lock
from bot.domain.practice import start_on
from bot.games.potions.chat import guesses, marks, options, own_riddles, pasted_riddles
from bot.games.potions.game import POTIONS
from bot.games.potions.puzzle import NAME, Puzzle
from bot.games.potions.reader.typed_riddles import MAX_LENGTH, ReadRiddle, read_riddle
from bot.text.styles import code, shortened
from bot.text.vocabulary import first_word, nearest
from solvers.potions.analysis import analyse
from solvers.potions.share_codes import to_code

_MISSPELT = KEYWORDS.spellings("hint", "solve", "play", "classic", "mark")


async def _potions(context: Context, text: str) -> None:
    game = context.game(NAME)
    if not text:
        play = await practice.in_progress(context, game)
        await show.card(context, await plays.open_play(context.actor, play.record))
    elif guesses.claim(text, False) >= Claim.STRONG and not (
        pasted_riddles.is_a_riddle(text) or _names_a_shelf(text)
    ):
        await answers.answer(context, text, is_declared=False)
    elif orders.are_valid(game, text):
        await practice.typed(game, context, text)
    else:
        meant = nearest(first_word(text)[0], _MISSPELT)
        key = "potions-misspelt" if meant else "potions-unknown"
        raise UserError(key, typed=shortened(text), meant=meant or "")


def _names_a_shelf(text: str) -> bool:
    """Return whether this is options such as `9 bottles`, and not a bottle such as `bottle 9`."""
    scanner = Scanner(text)
    scanner.take(*options.PARAMETERS)
    return "bottles" in scanner.values and not scanner.rest


async def _solve(context: Context, text: str) -> None:
    if text:
        await _report(context, own_riddles.required(text))
    else:
        await hints.typed_solution(context, context.game(NAME))


async def _report(context: Context, brought: own_riddles.OwnRiddle) -> None:
    say, riddle = context.say, brought.reading.riddle
    asked = Puzzle(riddle, (), brought.level)
    is_private = await solver_lock.check_puzzle(context.actor, POTIONS, asked)
    privacy = Privacy.PRIVATE if is_private else Privacy.AS_ASKED
    own_riddles.require_all_read(say, brought, "solve")
    context.expect(privacy, saves_nothing=True)
    findings = await context.actor.compute(partial(analyse, riddle))
    await context.send(Reply(own_riddles.report(say, brought, findings), privacy=privacy))


async def _classic(context: Context, text: str) -> None:
    puzzle = Puzzle.of(own_riddles.moved_classic(text), None)
    if puzzle.solution:
        await show.card(context, await start_on(context.actor, POTIONS, puzzle.to_json()))
    else:
        await _report(context, own_riddles.OwnRiddle(ReadRiddle(puzzle.riddle)))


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


async def _mark(context: Context, text: str) -> None:
    game = context.game(NAME)
    play = await practice.in_progress(context, game)
    context.request_is_a_spoiler = bool(text) and play.mode.is_private
    await moves.carry_out(context, game, play.record, marks.read(play.state, text))


FEATURE = Feature(
    [Command(NAME, _potions, max_length=MAX_LENGTH)],
    [Action("riddle-form", _form)],
    [
        Keyword(NAME, "solve", _solve),
        Keyword(NAME, "classic", _classic),
        Keyword(NAME, "mark", _mark),
        Keyword(NAME, "own", _invite),
    ],
    paste_listeners={pasted_riddles.listen: MAX_LENGTH},
)

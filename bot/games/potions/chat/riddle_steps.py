"""Going on with a player's own riddle: the next question, or else what it was brought for."""

from functools import partial

from bot.chat.context import Context
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.play import practice
from bot.chat.protocols import AtRisk
from bot.chat.words import KEYWORDS
from bot.domain import solver_lock
from bot.games.potions.chat import own_riddles, riddle_drafts, riddle_reports
from bot.games.potions.chat.riddle_drafts import Draft
from bot.games.potions.game import POTIONS
from bot.games.potions.puzzle import NAME, Puzzle
from bot.games.potions.reader.answers import ADDED
from bot.text.styles import BLANK, code
from bot.text.translator import Translator
from solvers.potions.analysis import analyse
from solvers.potions.riddle import MAX_CLUES
from solvers.potions.search import fitting
from solvers.potions.share_codes import to_code

_WAYS = {"play": "button-play-riddle", "solve": "button-solve-riddle"}


async def go_on(context: Context, draft: Draft) -> None:
    """Ask the next question about a riddle or, once it is clear, carry out its purpose."""
    actor, reading = context.actor, draft.reading
    if draft.purpose == "offer" and not (reading.question or reading.assumes_sizes):
        await _offer(context, draft)
        return
    # The order of a question's options tells something of the solution, so the lock comes first.
    is_private = await solver_lock.check_puzzle(
        actor, POTIONS, Puzzle(reading.riddle, (), draft.level)
    )
    if draft.purpose == "edit" and not reading.question:
        await context.send(_editor(context.say, await riddle_drafts.saved(actor, draft)))
        return
    await own_riddles.require_clear(draft, actor)
    if draft.purpose in ("solve", "offer"):
        await _solve(context, draft, Privacy.PRIVATE if is_private else Privacy.AS_ASKED)
        return
    await own_riddles.require_playable(draft, actor)
    if draft.purpose == "play":
        await practice.start(context, context.game(NAME), own_riddles.order(draft).order)
    else:
        await _offer_the_contest(context, draft)


async def _solve(context: Context, draft: Draft, privacy: Privacy) -> None:
    say, reading = context.say, draft.reading
    context.expect(privacy, saves_nothing=True)
    findings = await context.actor.compute(partial(analyse, reading.riddle))
    told = riddle_reports.report(say, reading, findings)
    await context.send(Reply(told, riddle_reports.ways_to_change(say, draft), privacy=privacy))


async def _offer(context: Context, draft: Draft) -> None:
    say = context.say
    await own_riddles.require_clear(draft, context.actor)
    shared = to_code(draft.reading.riddle, draft.level)
    buttons = [
        Button(say.text(label), f"/{NAME} {KEYWORDS.shown(way, say.language)} {shared}")
        for way, label in _WAYS.items()
    ]
    if not all(each.fits for each in buttons):
        draft = await riddle_drafts.saved(context.actor, draft)
        buttons = _ways_to_go_on(say, draft)
    told = [*riddle_reports.understood(say, draft.reading), BLANK, say("potions-pasted")]
    correct = riddle_reports.ways_to_change(say, draft)[-1:]
    await context.send(Reply(told, [buttons, *correct], privacy=Privacy.DISCREET), AtRisk.REPLY)


def _ways_to_go_on(say: Translator, draft: Draft) -> list[Button]:
    return [Button(say.text(label), f"riddle-go {draft.id} {way}") for way, label in _WAYS.items()]


async def _offer_the_contest(context: Context, draft: Draft) -> None:
    """Offer the command that was first sent, with the riddle's code in place of its words."""
    say, command = context.say, f"{draft.purpose} {to_code(draft.reading.riddle, None)}"
    button = Button(say.text("button-own-start"), command)
    told = [*riddle_reports.understood(say, draft.reading), BLANK, say("own-ready"), code(command)]
    await context.send(Reply(told, [[button]] * button.fits, privacy=Privacy.DISCREET))


def _editor(say: Translator, draft: Draft) -> Reply:
    riddle = draft.reading.riddle
    count, clues = fitting(riddle.stock, riddle.clues).bit_count(), len(riddle.clues)
    told = [*riddle_reports.understood(say, draft.reading), BLANK, say("own-fits", count=count)]
    changes = [
        *[Button(say.text("button-own-add"), f"riddle-clue {draft.id} {ADDED}")]
        * (clues < MAX_CLUES),
        *[Button(say.text("button-own-remove"), f"riddle-remove {draft.id}")] * bool(clues),
    ]
    rows = [changes, *[_ways_to_go_on(say, draft)] * bool(clues)]
    return Reply(told, rows, privacy=Privacy.DISCREET)

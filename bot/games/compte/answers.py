"""A typed method: finding the draw that it is for, and judging it."""

import re
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from bot.chat.messages import Form, Privacy, Reply
from bot.chat.protocols import Stake
from bot.chat.text import Line
from bot.core.context import Context
from bot.games.compte import scoring
from bot.games.compte.puzzle import NAME, Puzzle
from bot.games.compte.refusals import describe
from bot.games.compte.sheet import Sheet, no_draw
from bot.games.compte.wording import draw_line
from bot.league import attempts
from bot.league.calendar import DAY
from bot.storage import dailies, plays, rounds
from bot.storage.database import Session
from bot.storage.plays import Play
from solvers.compte import Solution, Verdict, judge
from solvers.compte.rules import Draw

_A_SUM = re.compile(
    r"[\d)\]]\s*([-+*/:x×÷−–·✖➕➖➗]|plus|minus|moins|times|fois|divis|divid)"
    r"\D{0,12}[\d(\[]",
    re.IGNORECASE,
)
_TOLD_IT_IS_LATE = timedelta(minutes=10)


class _Candidate(NamedTuple):
    draw: Draw
    heading: Line
    sealed: bool
    enter: Callable[[Session], Awaitable[Play]]


def is_a_sum(text: str) -> bool:
    return bool(_A_SUM.search(text))


async def answer(context: Context, text: str) -> None:
    candidates = await _candidates(context)
    chosen = _addressee(candidates, text) if candidates else None
    if context.request.overheard and not (chosen and len(chosen[1].steps) > 1):
        return
    if chosen is None:
        raise no_draw()
    await _settle(context, *chosen)


def _addressee(candidates: list[_Candidate], text: str) -> tuple[_Candidate, Verdict]:
    """The first draw that the text fits; failing that, the one whose tiles it names most."""
    for candidate in candidates:
        if (verdict := judge(*candidate.draw, text)).fits:
            return candidate, verdict
    named = set(re.findall(r"\d+", text))
    likeliest = max(candidates, key=lambda each: len(named & set(map(str, each.draw.tiles))))
    return likeliest, judge(*likeliest.draw, text)


async def ask(context: Context, play_id: int) -> None:
    """Open the form. Where there are no forms, the next message is the answer."""
    say = context.say
    async with context.writing() as db:
        sheet = await Sheet.still_open(context, db, play_id)
        await sheet.save(context, db)
    draw = sheet.puzzle.draw
    form = Form(
        str(draw), say.text("compte-form-label"), "25 + 5 = 30\n30 x 4 = 120", f"method {play_id}"
    )
    lines = [sheet.heading(context), draw_line(draw), *say.lines("compte-type-here")]
    await context.send(Reply(lines, privacy=Privacy.PRIVATE, form=form, reopen=f"form {play_id}"))


async def answer_form(context: Context, play_id: int, text: str = "") -> None:
    candidate = _begun(context, await Sheet.owned(context, context.db, play_id))
    await _settle(context, candidate, judge(*candidate.draw, text))


async def _settle(context: Context, candidate: _Candidate, verdict: Verdict) -> None:
    say = context.say
    context.request_is_a_spoiler = candidate.sealed
    if verdict.value is None:
        lines = [candidate.heading, draw_line(candidate.draw), *describe(say, verdict)]
        privacy = Privacy.PRIVATE if candidate.sealed else Privacy.DISCREET
        await context.send(
            Reply([*lines, say("answer-free")], privacy=privacy, aside=say("answer-refused")),
            Stake.REPLY,
        )
        return
    method = Solution(verdict.value, verdict.steps, proven=False)
    async with context.writing() as db:
        sheet = Sheet(await candidate.enter(db))
        await scoring.record(context, db, sheet, method)
    await scoring.announce(context, sheet, method, on_board=False)


async def _candidates(context: Context) -> list[_Candidate]:
    """Running rounds, the draw in progress, today's; then what is over, so as to say so."""
    say, db, player, today = context.say, context.db, context.player, context.today
    live: list[_Candidate] = []
    over: list[_Candidate] = []
    since = context.sent_at - _TOLD_IT_IS_LATE
    for round_ in await rounds.of_chat_or_joined(db, context.request.chat, player, since):
        heading = say("play-title", title=say.text("round-title"))
        enter = partial(plays.enter_round, player=player, game=NAME, round_id=round_.id)
        running = context.sent_at < round_.ends_at and not round_.ended
        draw = Puzzle.from_json(round_.puzzle).draw
        (live if running else over).append(_Candidate(draw, heading, running, enter))
    if play := await plays.current(db, player, NAME):
        running = not play.finished and await attempts.is_open(context, db, play)
        (live if running else over).append(_begun(context, Sheet(play)))
    if puzzle := await dailies.find(db, today, NAME):
        heading = say("play-heading", title=say.text("compte-title"), detail=say.day(today))
        enter_daily = partial(attempts.open_daily, context, game=NAME, day=today)
        live.append(_Candidate(Puzzle.from_json(puzzle).draw, heading, True, enter_daily))
    # An attempt that was opened in another time zone may have another date.
    live += [
        _begun(context, Sheet(play))
        for play in await plays.attempts_since(db, player, today - 2 * DAY)
        if play.game == NAME and play.day != today and await attempts.is_open(context, db, play)
    ]
    return live + over


def _begun(context: Context, sheet: Sheet) -> _Candidate:
    enter = partial(attempts.owned, context, game=NAME, play_id=sheet.play.id)
    return _Candidate(sheet.puzzle.draw, sheet.heading(context), not sheet.play.is_practice, enter)

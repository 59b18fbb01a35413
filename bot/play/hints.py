"""Asking for help in any game: a hint, whose price is told first, or the solution."""

from dataclasses import replace
from functools import partial
from typing import Any

from bot.chat.errors import UserError
from bot.chat.messages import Button
from bot.chat.text import unstyled
from bot.core.context import Context
from bot.play import practice
from bot.play.game import AnyGame, Study
from bot.play.mode import Play
from bot.play.moves import Outcome, Scene, State, View
from bot.play.referee import Referee


async def typed_hint(referee: Referee, game: AnyGame, context: Context, text: str) -> None:
    if text:
        raise UserError("hint-takes-nothing", game=game.name)
    await _hint(referee, context, await practice.in_progress(referee, context, game), None)


async def pressed_hint(
    referee: Referee, game: AnyGame, context: Context, play_id: int, count: int
) -> None:
    await _hint(referee, context, await referee.load(context, context.db, play_id, game), count)


async def _hint(referee: Referee, context: Context, play: Play, pressed_at: int | None) -> None:
    if play.mode.terms.hint_cost is None:
        raise UserError("play-no-hints")
    await referee.require_open(context, context.db, play)
    privacy, findings = await referee.privacy(context, play), None
    if study := play.game.study(play.state):
        job = partial(study.job, *study.arguments, context.services.workers.time_cap)
        findings = await context.compute(job, privacy, long=study.long)
    await referee.move(
        context, play.record, partial(_give, context, play.game, study, findings, pressed_at)
    )


def _give(
    context: Context,
    game: AnyGame,
    study: Study | None,
    findings: object,
    pressed_at: int | None,
    state: State[Any, Any],
) -> Outcome[Any]:
    """`pressed_at` is the count on the button, whose label gave the price; None if it was typed."""
    if game.study(state) != study:
        raise UserError("hint-board-changed")
    say, progress = context.say, state.progress
    hint = game.hint(say, state, findings)

    def view(scene: Scene[Any, Any]) -> View:
        if hint.progress is None:
            return View(hint.lines, [[game.carry_on(scene)]])
        if agreed:
            lines = [say("hint-number", number=progress.hints + 1), *hint.lines]
        elif pressed_at is None:
            lines = say.lines("hint-costs", game=game.name)
        else:  # A hint that was paid for can always be read again.
            lines = list(scene.last_hint)
        asks = not agreed and pressed_at is None
        return View(lines, [[*scene.hint, game.carry_on(scene)]], asks=asks)

    warned = progress.warned_by is not None
    agreed = not state.terms.hint_cost or (
        warned if pressed_at is None else pressed_at == progress.hints
    )
    if hint.progress and agreed:
        told = unstyled(hint.lines)
        return Outcome(
            replace(hint.progress, hints=progress.hints + 1, warned_by=None, last_hint=told), view
        )
    if hint.progress and pressed_at is None:
        return Outcome(replace(progress, warned_by=""), view)
    return Outcome(progress, view)


async def typed_solution(referee: Referee, game: AnyGame, context: Context) -> None:
    """After a puzzle has ended, it is that one's solution that the player wants."""
    recent = await referee.recent(context, game)
    just_ended = recent and recent[0].record.finished and not recent[0].mode.terms.sealed
    play = recent[0] if just_ended else await practice.in_progress(referee, context, game)
    await _solution(referee, context, play, confirmed=False)


async def pressed_solution(
    referee: Referee, game: AnyGame, context: Context, play_id: int, confirmed: bool = False
) -> None:
    play = await referee.load(context, context.db, play_id, game)
    await _solution(referee, context, play, confirmed)


async def _solution(referee: Referee, context: Context, play: Play, confirmed: bool) -> None:
    say, record, terms = context.say, play.record, play.mode.terms
    if terms.sealed:
        raise UserError("play-no-hints")
    if confirmed or record.finished or not terms.scored:
        await referee.finish(context, play)
        return
    end = Button(say.text("button-end"), f"{record.game}-solution {record.id} yes")
    keep = Button(say.text("button-keep"), play.mode.reopen(record))
    question = View([say("play-confirm-end", points=record.points)], [[end, keep]], asks=True)
    await referee.show(context, play, lambda _: question)

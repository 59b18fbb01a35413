"""Sending a view of a play, under its mode's heading, to whoever may see it."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot.chat import web_links
from bot.chat.context import Context
from bot.chat.game import ChatGame, Scene, Show, View
from bot.chat.messages import Button, Privacy, Reply, Rows
from bot.chat.modes import MODE_VIEWS
from bot.chat.play import group_rules
from bot.chat.protocols import AtRisk
from bot.domain import plays
from bot.domain.modes.base import Play
from bot.domain.modes.practice import PRACTICE
from bot.domain.plays import MoveResult
from bot.text.styles import BLANK, Line, plain
from bot.text.translator import Translator


async def card(context: Context, play: Play, *notes: Line) -> None:
    """Send the whole puzzle, as the player has left it."""
    mode, game = MODE_VIEWS[play.mode.name], context.game(play.game.name)
    notice, footer = await mode.notice(context, play), await mode.footer(context, play)

    def framed(scene: Scene[Any, Any]) -> View:
        view = game.views.card(scene)
        above = [line for line in notice if line not in view.lines]
        below = [line for line in (*notes, *footer.lines) if line not in view.lines]
        shown = {button for row in view.buttons for button in row}
        more = [*(scene.following if mode.may_be_skipped else ()), *_share_button(context, play)]
        web = [] if play.record.finished else web_links.to_play(context, play.record.id)
        own = [each for each in more if each not in shown]
        return view._replace(
            lines=[*above, *view.lines, *([BLANK, *below] if below else [])],
            buttons=[web, *view.buttons, own, *footer.buttons],
        )

    await view(context, play, framed)
    if play.record.finished:
        await _ending(context, play)


async def view(context: Context, play: Play, show: Show) -> None:
    await context.send(await _reply(context, play, show))


async def result(context: Context, moved: MoveResult, show: Show) -> None:
    """Send what a move came to, and what follows if it ended the play."""
    reply = await _reply(context, moved.play, show, moved.event)
    if moved.is_an_answer:
        rows = await _with_ways_on(context, moved.play, reply.buttons)
        reply = replace(reply, buttons=rows, aside=context.say("answer-counted"))
    await context.send(reply)
    if moved.has_ended:
        await _ending(context, moved.play)


async def refusal(context: Context, play: Play, show: Show) -> None:
    """Say why a text is no move, with a button that names the play, so that a reply finds it."""
    reply = await _reply(context, play, show)
    is_named = play.record.id or play.mode is not PRACTICE
    back = [[Button(context.say.text("button-keep"), reply.reopen or "")]] if is_named else []
    privacy = Privacy.DISCREET if reply.privacy is Privacy.AS_ASKED else reply.privacy
    aside = context.say("answer-refused")
    rows = await _with_ways_on(context, play, back)
    await context.send(replace(reply, buttons=rows, privacy=privacy, aside=aside), AtRisk.REPLY)


def solution(
    say: Translator, game: ChatGame, puzzle: object, method: str | None
) -> tuple[list[Line], list[Sequence[Button]]]:
    """Return a whole solution, with what the player's own method lacked if they had one."""
    views, after = game.views, game.views.after_solution(say, puzzle, method)
    lines = [*views.label(say, puzzle), *views.solution(say, puzzle), *after.lines]
    return lines, [row for row in after.buttons if row]


def usual_privacy(context: Context, play: Play) -> Privacy:
    """Return who sees this play, unless its puzzle turns out to be under the lock."""
    is_private = play.mode.is_private or group_rules.hides(context, play)
    return Privacy.PRIVATE if is_private else Privacy.AS_ASKED


async def _with_ways_on(context: Context, play: Play, rows: Rows) -> Rows:
    shown = {button for row in rows for button in row}
    more = [e for e in await MODE_VIEWS[play.mode.name].ways_on(context, play) if e not in shown]
    return [*rows, more] if more else rows


async def _ending(context: Context, play: Play) -> None:
    if share_card := MODE_VIEWS[play.mode.name].share_card(context, play):
        await context.send(share_card)
    if after_play := context.services.after_play.get(play.mode.name):
        await after_play(context, play)


async def _reply(context: Context, play: Play, show: Show, event: object = None) -> Reply:
    scene = await _scene(context, play, event)
    view = show(scene)
    is_private = view.private or await plays.must_be_private(context.actor, play)
    privacy = Privacy.PRIVATE if is_private else usual_privacy(context, play)
    reopen, mode = view.reopen or scene.reopen, MODE_VIEWS[play.mode.name]
    if view.preface:
        await context.send(Reply(view.preface, privacy=privacy, reopen=reopen))
    return Reply(
        [mode.heading(context, play), *mode.clock(context, play), *view.lines],
        [row for row in (*view.buttons, view.more) if row],
        await asyncio.to_thread(view.picture) if view.picture else None,
        privacy,
        replaces=view.replaces,
        asks=view.asks,
        form=view.form,
        reopen=reopen,
    )


async def _scene(context: Context, play: Play, event: object) -> Scene[Any, Any]:
    say, state, record, mode = context.say, play.state, play.record, MODE_VIEWS[play.mode.name]
    cost = state.terms.hint_cost
    # The count of hints so far is how a double tap is recognised.
    label = say.text("button-hint-costs" if cost else "button-hint")
    hint = Button(label, f"{record.game}-hint {record.id} {state.progress.hints}")
    give_up = Button(say.text("button-solution"), f"{record.game}-solution {record.id}")
    share = _share_button(context, play) if record.finished else []
    return Scene(
        say,
        state,
        event,
        record.id,
        reopen=mode.reopen(record),
        standing=await mode.standing(context, play),
        last_hint=partial(_last_hint, context, play),
        hint=[] if cost is None or record.finished else [hint],
        solution=[] if state.terms.sealed else [give_up],
        following=[*await mode.following(context, play), *share],
        offers_more=mode.offers_more,
        in_private=_is_read_in_private(context, play),
    )


def _is_read_in_private(context: Context, play: Play) -> bool:
    is_sent_there = play.mode.is_private and not context.exchange.can_reply_in_private
    return is_sent_there or not context.in_group


def _last_hint(context: Context, play: Play) -> list[Line]:
    say, puzzle, progress = context.say, play.state.puzzle, play.state.progress
    if not progress.hints:
        return []
    lines = list(map(plain, progress.last_hint.splitlines()))
    if progress.latest_hint is not None:
        lines = context.game(play.game.name).views.hint(say, puzzle, progress.latest_hint)
    return [say("hint-number", number=progress.hints), *lines]


def _share_button(context: Context, play: Play) -> list[Button]:
    is_hidden = play.mode is PRACTICE and group_rules.hides(context, play)
    if is_hidden and context.actor.is_in_a_public_channel:
        return [Button(context.say.text("button-share"), f"show-all {play.record.id}")]
    return []

"""The one place that opens, checks, saves and finishes a play, and shows it to whom it may."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Any

from bot.chat.errors import UserError
from bot.chat.messages import Privacy, Reply
from bot.chat.protocols import Stake
from bot.core.context import Context
from bot.play import manners
from bot.play.display import scene_of, share_button
from bot.play.game import AnyGame, Order
from bot.play.mode import Mode, Play
from bot.play.moves import Fit, Move, Outcome, Scene, View
from bot.storage import plays
from bot.storage.database import Session
from bot.storage.plays import PlayRecord

Which = int | PlayRecord  # a play's id, or a play that may not have been entered yet
Witness = Callable[[Context, Session, Play], Awaitable[None]]  # sees each play as it is saved
_DEALS_TRIED = 5
_REMEMBERED = timedelta(days=1)  # An attempt can stay open that long in a league further west.


def play_gone() -> UserError:
    return UserError("play-gone").offering("button-puzzles", "/start")


class Referee:
    def __init__(self, games: Sequence[AnyGame], modes: Sequence[Mode], witness: Witness) -> None:
        self._witness = witness
        self.games = {game.name: game for game in games}
        self.modes = {mode.name: mode for mode in modes}

    def game_named(self, name: str) -> AnyGame:
        """The one that a button names."""
        if name not in self.games:
            raise UserError("error-stale-button")
        return self.games[name]

    def play_of(self, record: PlayRecord) -> Play:
        return Play(record, self.games[record.game], self.modes[record.mode])

    async def recent(self, context: Context, game: AnyGame | None = None) -> list[Play]:
        """The asker's plays, the one touched last first."""
        records = await plays.recent(context.db, context.player, context.sent_at - _REMEMBERED)
        return [self.play_of(each) for each in records if not game or each.game == game.name]

    async def recent_if_named(self, context: Context, game: AnyGame | None = None) -> list[Play]:
        """The same, but someone who writes anonymously has none instead of being refused."""
        return await self.recent(context, game) if context.request.user else []

    async def load(
        self, context: Context, db: Session, which: Which, game: AnyGame | None = None
    ) -> Play:
        """The asker's own play. One that is only on offer is entered."""
        if isinstance(which, PlayRecord) and not which.id:
            await self.modes[which.mode].admit(context, db, which)
            return self.play_of(await plays.enter(db, context.player, which))
        record = await plays.find(db, which if isinstance(which, int) else which.id)
        if record is None or (game and record.game != game.name):
            raise play_gone()
        if record.player != context.player:
            raise UserError("play-not-yours").offering(*self.modes[record.mode].invitation(record))
        return self.play_of(record)

    async def is_open(self, context: Context, db: Session, play: Play) -> bool:
        return not play.record.finished and await play.mode.is_open(context, db, play.record)

    async def require_open(self, context: Context, db: Session, play: Play) -> None:
        if not await self.is_open(context, db, play):
            raise play.mode.too_late(context, play.record)

    def order(
        self, context: Context, game: AnyGame, options: str, *, may_be_impossible: bool = False
    ) -> Order:
        if game.with_default and (default := context.default_options(game.name)):
            options = game.with_default(options, default)
        return game.order(options, may_be_impossible)

    async def deal(self, context: Context, game: AnyGame, order: Order, privacy: Privacy) -> str:
        """A small game has so few puzzles that chance may deal one that is under the lock."""
        services = context.services
        for deals_left in reversed(range(1 if order.own else _DEALS_TRIED)):
            job = partial(order.make, services.fork_random(), services.workers.time_cap)
            puzzle = await context.compute(job, privacy, long=order.long)
            try:
                await self.clearance(context, game, partial(game.gives_away, game.load(puzzle)))
                break
            except UserError:
                if not deals_left:
                    raise
        order.vet(context.say)
        return puzzle

    async def open(self, context: Context, which: Which) -> None:
        """Make it the play in progress, and show its card."""
        async with context.writing(brief=True) as db:
            play = await self.load(context, db, which)
            if await play.mode.is_open(context, db, play.record):
                await self.save(context, db, play)
        notice = await play.mode.notice(context, play)

        def card(scene: Scene[Any, Any]) -> View:
            view = play.game.card(scene)
            onward = scene.following if play.mode.may_be_skipped else ()
            more = [*onward, *share_button(context, play)]
            shown = {button for row in view.buttons for button in row}
            return view._replace(
                lines=[*(line for line in notice if line not in view.lines), *view.lines],
                buttons=[*view.buttons, [each for each in more if each not in shown]],
            )

        await self.show(context, play, card, share=play.record.finished)

    async def enter(self, context: Context, play: Play) -> Play:
        """Make it the play in progress, if it is open, with no move made."""
        if not await self.is_open(context, context.db, play):
            return play
        async with context.writing(brief=True, repeatable=True) as db:
            play = await self.load(context, db, play.record)
            await plays.save(db, play.record, touched=True)
        return play

    async def move(
        self, context: Context, which: Which, move: Move, game: AnyGame | None = None
    ) -> None:
        async with context.writing(brief=True) as db:
            play = await self.load(context, db, which, game)
            outcome = move(play.state)
            counts = outcome.progress is not None and outcome.fit != Fit.REPEATS
            if counts:
                await self.require_open(context, db, play)
                _take(play, outcome)
                await self.save(context, db, play)
        await self.tell(context, play, outcome, share=counts and play.record.finished)

    async def finish(self, context: Context, play: Play) -> None:
        """Show the solution, which ends the play at its current points."""
        await self.privacy(context, play)  # Under the lock it raises, and the play must not end.
        async with context.writing(brief=True) as db:
            play = await self.load(context, db, play.record)
            just_ended, play.record.finished = not play.record.finished, True
            await plays.save(db, play.record)
            if just_ended and await play.mode.is_open(context, db, play.record):
                await play.mode.count(context, db, play)
                await self._witness(context, db, play)

        def solution(scene: Scene[Any, Any]) -> View:
            say, puzzle = scene.say, scene.state.puzzle
            debrief = play.game.debrief(say, puzzle, scene.state.method)
            lines = [*play.game.label(say, puzzle), *play.game.solution(say, puzzle)]
            return View([*lines, *debrief.lines], [scene.following, *debrief.buttons])

        await self.show(context, play, solution, share=just_ended)

    async def save(self, context: Context, db: Session, play: Play) -> None:
        await plays.save(db, play.record, touched=True)
        await play.mode.count(context, db, play)
        await self._witness(context, db, play)

    async def tell(
        self, context: Context, play: Play, outcome: Outcome[Any], *, share: bool = False
    ) -> None:
        reply = await self._reply(context, play, outcome.view)
        if outcome.progress is None:
            privacy = Privacy.DISCREET if reply.privacy is Privacy.AS_ASKED else reply.privacy
            refusal = replace(reply, privacy=privacy, aside=context.say("answer-refused"))
            await context.send(refusal, Stake.REPLY)
        else:
            aside = context.say("answer-counted") if outcome.answer else None
            await self._send(context, play, replace(reply, aside=aside), share)

    async def show(
        self,
        context: Context,
        play: Play,
        view: Callable[[Scene[Any, Any]], View],
        *,
        share: bool = False,
    ) -> None:
        await self._send(context, play, await self._reply(context, play, view), share)

    async def clearance(
        self, context: Context, game: AnyGame, gives_away: Callable[[Any], bool]
    ) -> Privacy:
        """The lock: raise if a puzzle in play would be given away, else say who may be answered.

        It is a courtesy to the other players, not a defence: solvers exist elsewhere.
        """
        privacy = Privacy.AS_ASKED
        for mode in self.modes.values():
            for puzzle, refusal in await mode.secrets(context, game):
                if gives_away(game.load(puzzle)):
                    if refusal:
                        raise refusal
                    privacy = Privacy.PRIVATE
        return privacy

    async def privacy(self, context: Context, play: Play) -> Privacy:
        """A play in the open that copies a secret puzzle is under the same lock."""
        if play.mode.privacy is Privacy.PRIVATE:
            return Privacy.PRIVATE
        game = play.game
        privacy = await self.clearance(context, game, partial(game.gives_away, play.state.puzzle))
        return Privacy.PRIVATE if manners.is_kept_quiet(context, play) else privacy

    async def _send(self, context: Context, play: Play, reply: Reply, share: bool) -> None:
        await context.send(reply)
        if share and (card := play.mode.share_card(context, play)):
            await context.send(card)
        if share:
            await play.mode.wrap_up(context, play)

    async def _reply(
        self, context: Context, play: Play, view_of: Callable[[Scene[Any, Any]], View]
    ) -> Reply:
        scene = await scene_of(context, play)
        view = view_of(scene)
        privacy = Privacy.PRIVATE if view.private else await self.privacy(context, play)
        reopen = view.reopen or scene.reopen
        if view.preface:
            await context.send(Reply(view.preface, privacy=privacy, reopen=reopen))
        return Reply(
            [play.mode.heading(context, play), *view.lines],
            [row for row in (*view.buttons, view.more) if row],
            await asyncio.to_thread(view.picture) if view.picture else None,
            privacy,
            replaces=view.replaces,
            asks=view.asks,
            form=view.form,
            reopen=reopen,
        )


def _take(play: Play, outcome: Outcome[Any]) -> None:
    assert outcome.progress is not None
    play.keep(outcome.progress)
    if answer := outcome.answer:
        record = play.record
        record.method, record.finished = answer.method, answer.ends
        if play.mode.terms.scored:  # Points once earned never drop.
            record.points = max(record.points, play.state.after_hints(answer.points))

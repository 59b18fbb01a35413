"""Trying a typed move on a play, and when to ask which puzzle it is for."""

from typing import Any, NamedTuple

from bot.chat.context import Context
from bot.chat.errors import UserError
from bot.chat.game import Fit, Intent
from bot.domain import available_plays
from bot.domain.available_plays import Available
from bot.domain.game import Applied
from bot.domain.modes.base import Play
from bot.domain.modes.round import ROUND
from bot.storage.rounds import LONGEST_SHORT_ROUND


class Candidates(NamedTuple):
    available: Available
    quoted: list[Play]  # those of the message that the move replies to

    def is_live(self, play: Play) -> bool:
        return not self.quoted and play in (*self.available.begun, *self.available.on_offer)


class Trial(NamedTuple):
    """What a text would do in one play. Nothing has been saved."""

    play: Play
    intent: Intent | UserError  # an error if it cannot be read for this puzzle
    applied: Applied[Any] | None = None  # None if it is no legal move

    @property
    def fit(self) -> float:
        if self.applied and self.applied.is_repeat:
            return Fit.REPEATS
        return self.intent.fit if isinstance(self.intent, Intent) else Fit.NOT

    @property
    def is_refused(self) -> bool:
        return self.applied is None

    @property
    def as_button(self) -> str:
        """Return the same move as a button, if it would spend a try."""
        is_new = self.fit != Fit.REPEATS
        return self.intent.as_button if isinstance(self.intent, Intent) and is_new else ""

    @property
    def is_perfect(self) -> bool:
        """Return whether this text, and not an earlier one, is as good as an answer can be."""
        play, answer = self.play, self.applied and self.applied.answer
        return bool(
            answer
            and answer.method != play.record.method
            and play.game.is_perfect(play.state.puzzle, answer.method)
        )


def try_on(context: Context, play: Play, text: str) -> Trial:
    state = play.state
    try:
        intent = context.game(play.game.name).reader.move(state, text)
    except UserError as error:
        return Trial(play, error)
    if intent.is_refused:
        return Trial(play, intent)
    is_a_move = intent.move is not None
    return Trial(
        play, intent, play.game.apply(state, intent.move) if is_a_move else Applied(state.progress)
    )


async def doubts(
    context: Context, found: Candidates, best: Trial, trials: list[Trial], text: str
) -> list[Trial]:
    """Return the plays to choose from, or none if the best one is surely meant."""
    return (
        await _unopened(context, found, best, text)
        or _spends_a_try(context, found, best, trials)
        or _homework(context, found, best, trials)
    )


def _spends_a_try(
    context: Context, found: Candidates, best: Trial, trials: list[Trial]
) -> list[Trial]:
    """Ask when a try at a play for points may be spent or shown by mistake."""
    begun, on_offer, over, last = found.available
    if not best.as_button or best.play in found.quoted:
        return []
    live = [*begun, *(play for play in on_offer if play.mode.is_timed)]
    others = [t for t in trials if t.play in live and t.play != best.play and not t.is_refused]
    if not best.play.mode.terms.scored:
        others = [trial for trial in others if trial.play.mode.terms.scored]
    elif context.request.quote and best.play not in over:
        return [best, *others]  # It replies to a message that may be about another day's.
    elif best.play == last:
        return []
    return [best, *others] if others else []


def _homework(context: Context, found: Candidates, best: Trial, trials: list[Trial]) -> list[Trial]:
    """Ask in private when the only sign for a round is a clock that runs for hours or days."""
    play, (begun, _, _, last), sent_at = best.play, found.available, context.actor.sent_at
    left = ((play.record.closes_at or sent_at) - sent_at).total_seconds()
    if (
        context.in_group
        or not (play.mode is ROUND and left > LONGEST_SHORT_ROUND)
        or play in (last, *found.quoted)
        or best.is_refused
        or best.is_perfect
        or (best.fit == Fit.REPEATS and play.game.answers_fit_any)
    ):
        return []
    others = [t for t in trials if t.play == last and t.play in begun and not t.is_refused]
    return [best, *others] if others else []


async def _unopened(context: Context, found: Candidates, best: Trial, text: str) -> list[Trial]:
    """Ask when practice would get a try only because another play has not been opened."""
    play, available = best.play, found.available
    if play.mode.terms.scored or play in found.quoted or not play.game.default_puzzle:
        return []
    waiting = await available_plays.unopened(context.actor, play.game, available)
    if play.record.id:  # Once it is begun, only a round in another chat casts a doubt.
        if context.in_group or play not in available.begun or best.fit == Fit.REPEATS:
            return []
        waiting = [e for e in waiting if e.mode.is_timed and e not in available.on_offer]
    trials = [*(try_on(context, each, text) for each in waiting), best]
    choices = [trial for trial in trials if trial.as_button]
    return [] if choices == [best] else choices

"""A typed move, with /answer or without: which game and which puzzle it is for.

Each game's own reader says how much the text has the form of its moves. The text is then tried on
each play that it may be meant for, and goes to the first that it fits best.
"""

from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Any, NamedTuple

from bot.chat.buttons import numbered_if_alike
from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply, Request, fits_a_button
from bot.chat.protocols import Stake
from bot.chat.text import Line
from bot.chat.words import first_word
from bot.core.context import Context
from bot.core.features import Handler
from bot.play import candidates, practice, talk
from bot.play.candidates import Candidates
from bot.play.game import AnyGame, Claim
from bot.play.mode import Play
from bot.play.moves import Fit, Outcome, Scene, State, View
from bot.play.referee import Referee, play_gone

_TOLD_IT_IS_LATE = timedelta(hours=1)


class _Trial(NamedTuple):
    play: Play
    outcome: Outcome[Any] | None  # None if the text cannot be read for this puzzle

    @property
    def fit(self) -> float:
        return self.outcome.fit if self.outcome else Fit.NOT

    @property
    def is_refused(self) -> bool:
        return self.outcome is None or self.outcome.progress is None

    @property
    def is_perfect(self) -> bool:
        """Whether this text, and not an earlier one, is as good as an answer can be."""
        play, answer = self.play, self.outcome and self.outcome.answer
        return bool(
            answer
            and answer.method != play.record.method
            and play.game.is_perfect(play.state.puzzle, answer.method)
        )


def listen(referee: Referee, request: Request, text: str) -> Handler | None:
    claim = max(game.claim(text, request.overheard) for game in referee.games.values())
    if claim >= Claim.LIKELY or (claim and request.addressed):
        return partial(answer, referee, may_be_talk=claim < Claim.LIKELY, is_declared=False)
    return None


async def answer(
    referee: Referee,
    context: Context,
    text: str,
    *,
    may_be_talk: bool = False,
    is_declared: bool = True,
) -> None:
    """`is_declared` if the player called it an answer, whatever other words come with it."""
    if not text:
        raise UserError("answer-empty")
    # Someone who writes anonymously will be refused, and may be right all the same.
    context.request_is_a_spoiler = context.request.user is None
    claims = {game.name: game.claim(text, False) for game in referee.games.values()}
    games = [referee.games[name] for name in claims if claims[name] == max(claims.values())]
    found = await candidates.of(referee, context, games)
    trials = [_try(context, play, text) for play in _in_order(referee, context, found, games, text)]
    if not found.quoted and all(trial.fit < Fit.WELL for trial in trials):
        trials[:0] = [_try(context, play, text) for play in await _shown(referee, context, games)]
    # Between two games, the one being played comes before the one that reads the text best.
    best = max(
        (t for t in trials if t.play.game is trials[0].play.game),
        key=lambda t: (min(t.fit, Fit.WELL), t.is_perfect and _is_live(found, t.play)),
        default=None,
    )
    if best and (choices := await _unopened(referee, context, found, best, text)):
        await _ask_which(referee, context, found, choices, text)
    elif may_be_talk and (best is None or best.is_refused):
        await talk.guide(referee, context, text)
    elif best is None:
        error = practice.nothing_to_play(games[0]) if len(games) == 1 else _unclaimed()
        raise error.after(await _whereabouts(referee, context, games[0]))
    elif choices := _doubts(context, found, best, trials) or _homework_doubts(
        context, found, best, trials
    ):
        await _ask_which(referee, context, found, choices, text)
    else:
        await _play(referee, context, best, text, is_declared)


def _is_live(found: Candidates, play: Play) -> bool:
    return not found.quoted and play in (*found.begun, *found.on_offer)


async def _whereabouts(referee: Referee, context: Context, game: AnyGame) -> list[Line]:
    modes = referee.modes.values()
    return [line for mode in modes for line in await mode.whereabouts(context, game)]


def _in_order(
    referee: Referee, context: Context, found: Candidates, games: list[AnyGame], text: str
) -> list[Play]:
    """A running clock first, then what was touched last; at the end what is over, to say so."""
    live = [
        *found.begun,
        *(p for p in found.on_offer if p.mode.presses or not p.game.answers_fit_any),
    ]
    if found.last in found.over and found.last and _is_still_meant(context, found.last, text):
        live.insert(0, found.last)
    standby = [
        practice.of(game, game.standby()) for game in games if game.standby and len(games) == 1
    ]
    by_urgency = sorted(live, key=lambda play: not play.mode.presses)
    return [*found.quoted, *by_urgency, *map(referee.play_of, standby), *found.over]


def _is_still_meant(context: Context, last: Play, text: str) -> bool:
    """Whether an answer that would fit any puzzle comes a little late, or twice, for this one."""
    closes_at = last.record.closes_at
    if not (last.game.answers_fit_any and closes_at):
        return False
    if context.sent_at >= closes_at + _TOLD_IT_IS_LATE:
        return False
    if last.mode.presses and context.sent_at < closes_at:
        return True
    return not last.record.finished or _try(context, last, text).fit == Fit.REPEATS


async def _shown(referee: Referee, context: Context, games: list[AnyGame]) -> list[Play]:
    """A puzzle that the quoted message spells out, as the solver's replies do."""
    quote = context.request.quote
    for game in games:
        if quote and (typed := game.spelt_out_in(quote.text)):
            puzzle = await referee.deal(context, game, game.order(typed, False), Privacy.AS_ASKED)
            return [referee.play_of(practice.of(game, puzzle))]
    return []


def _try(context: Context, play: Play, text: str) -> _Trial:
    try:
        return _Trial(play, _move(context, play.game, text, play.state))
    except UserError:
        return _Trial(play, None)


def _move(context: Context, game: AnyGame, text: str, state: State[Any, Any]) -> Outcome[Any]:
    return game.answer(state, text)


def _doubts(
    context: Context, found: Candidates, best: _Trial, trials: list[_Trial]
) -> list[_Trial]:
    """The plays to choose from, when a try at one for points may be spent or shown by mistake."""
    spends_a_try = best.outcome and best.outcome.as_button and best.fit != Fit.REPEATS
    if not spends_a_try or best.play in found.quoted:
        return []
    live = [*found.begun, *(play for play in found.on_offer if play.mode.presses)]
    others = [t for t in trials if t.play in live and t.play != best.play and not t.is_refused]
    if not best.play.mode.terms.scored:
        others = [trial for trial in others if trial.play.mode.terms.scored]
    elif context.request.quote and best.play not in found.over:
        return [best, *others]  # It replies to a message that may be about another day's.
    elif best.play == found.last:
        return []
    return [best, *others] if others else []


def _homework_doubts(
    context: Context, found: Candidates, best: _Trial, trials: list[_Trial]
) -> list[_Trial]:
    """A clock that runs for days is too little to go on, in private."""
    play = best.play
    if (
        context.in_group
        or not play.mode.is_in_no_hurry(context, play.record)
        or play in (found.last, *found.quoted)
        or best.is_refused
        or best.is_perfect
        or best.fit == Fit.REPEATS
    ):
        return []
    last = [t for t in trials if t.play == found.last and t.play in found.begun]
    others = [trial for trial in last if not trial.is_refused]
    return [best, *others] if others else []


async def _unopened(
    referee: Referee, context: Context, found: Candidates, best: _Trial, text: str
) -> list[_Trial]:
    """The plays to choose from, when practice would get a try only because another is unopened."""
    play = best.play
    if play.mode.terms.scored or play in found.quoted or not play.game.standby:
        return []
    waiting = await candidates.waiting(referee, context, play.game, found)
    if play.record.id:  # Once it is begun, only a round in another chat casts a doubt.
        if context.in_group or play not in found.begun or best.fit == Fit.REPEATS:
            return []
        waiting = [each for each in waiting if each.mode.presses and each not in found.on_offer]
    trials = [*(_try(context, each, text) for each in waiting), best]
    choices = [trial for trial in trials if trial.outcome and trial.outcome.as_button]
    return [] if choices == [best] else choices


async def _ask_which(
    referee: Referee, context: Context, found: Candidates, choices: list[_Trial], text: str
) -> None:
    say, buttons, asks = context.say, [], "answer-which"
    async with context.writing(repeatable=True) as db:
        for play, outcome in choices:
            assert outcome
            # The question may be read in a private chat, which knows nothing of this one's round.
            if play.record.id or (play.mode.presses and play in found.on_offer):
                play = await referee.load(context, db, play.record)
                typed = f"{play.game.typed_move} {play.record.id} {text}"
                sends = outcome.as_button.format(play.record.id) or typed
                if not fits_a_button(sends):
                    sends, asks = play.mode.reopen(play.record), "answer-which-then-resend"
            else:
                play.record.player_name = context.user.name
                sends = f"for {play.game.name} {candidates.occasion(play)} {outcome.as_button}"
            buttons.append(Button(await play.mode.label(context, play), sends))
    context.request_is_a_spoiler = True
    rows = [[each] for each in numbered_if_alike(buttons)]
    question = Reply([say(asks)], rows, privacy=Privacy.PRIVATE, aside=say("answer-refused"))
    await context.send(question, Stake.REPLY)


async def chosen(referee: Referee, context: Context, name: str, occasion: str, move: str) -> None:
    """Enter the play that was picked for a move, and press that move's button."""
    game = referee.game_named(name)
    if first_word(move)[0] not in game.moves:
        raise UserError("error-stale-button")
    found = await candidates.of(referee, context, [game])
    known = [*found.begun, *found.over, *await candidates.waiting(referee, context, game, found)]
    if game.standby:  # It is the only practice puzzle that is ever offered unopened.
        standby = referee.play_of(practice.of(game, game.standby()))
        same = [play for play in found.begun if play.record.puzzle == standby.record.puzzle]
        known = [*same, standby, *known]
    play = next((each for each in known if candidates.occasion(each) == occasion), None)
    if play is None:
        raise play_gone()
    async with context.writing(repeatable=True) as db:
        await referee.require_open(context, db, play)
        play = await referee.load(context, db, play.record)
    await context.run(move.replace("{}", str(play.record.id)))


async def _play(
    referee: Referee, context: Context, trial: _Trial, text: str, is_declared: bool
) -> None:
    play, outcome = trial
    context.request_is_a_spoiler = play.mode.privacy is Privacy.PRIVATE
    if outcome and trial.is_refused:
        play.record.player_name = context.user.name
        if play.mode.presses:  # The correction may come from the private chat.
            play = await referee.enter(context, play)
        elif trial.fit < Fit.WELL and (lines := await _whereabouts(referee, context, play.game)):
            outcome = _followed_by(outcome, lines)
        await referee.tell(context, play, outcome)
    elif outcome and (question := outcome.question) and not is_declared:
        await referee.move(context, play.record, lambda state: Outcome(state.progress, question))
    else:
        await referee.move(context, play.record, partial(_move, context, play.game, text))


def _followed_by(outcome: Outcome[Any], lines: list[Line]) -> Outcome[Any]:
    def view(scene: Scene[Any, Any]) -> View:
        shown = outcome.view(scene)
        return shown._replace(lines=[*shown.lines, *lines])

    return replace(outcome, view=view)


def _unclaimed() -> UserError:
    return UserError("answer-unclaimed").offering("button-puzzles", "/start")

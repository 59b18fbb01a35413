"""/answer: finding the puzzle that a typed move is meant for."""

from dataclasses import replace
from datetime import timedelta
from typing import Any, NamedTuple

from bot.chat.errors import UserError
from bot.chat.messages import MAX_MESSAGE_LENGTH, Button, Privacy, Request
from bot.core.context import Context
from bot.play import practice
from bot.play.game import AnyGame, Claim
from bot.play.mode import Play
from bot.play.moves import Fit, Outcome, Scene, State, View
from bot.play.referee import Referee

_TOLD_IT_IS_LATE = timedelta(hours=1)


class _Trial(NamedTuple):
    play: Play
    outcome: Outcome[Any] | None  # None if the text cannot be read for this puzzle

    @property
    def fit(self) -> float:
        return self.outcome.fit if self.outcome else Fit.NOT


def listen(referee: Referee, request: Request) -> str | None:
    text = request.text.strip()[:MAX_MESSAGE_LENGTH]
    claims = (game.claim(text, request.overheard) for game in referee.games.values())
    return "answer" if max(claims) >= Claim.LIKELY else None


async def answer(referee: Referee, context: Context, text: str) -> None:
    if not text:
        raise UserError("answer-empty")
    if context.request.user is None:
        if context.request.overheard:
            return
        context.request_is_a_spoiler = True  # It will be refused, and may be right all the same.
    game = await _game_for(referee, context, text)
    trials = [_try(play, text) for play in await _candidates(referee, context, game, text)]
    if not trials:
        raise practice.nothing_to_play(game)
    play, outcome = max(trials, key=lambda trial: min(trial.fit, Fit.WELL))
    context.request_is_a_spoiler = play.mode.privacy is Privacy.PRIVATE
    if outcome and outcome.progress is None:
        play.record.player_name = context.user.name
        await referee.tell(context, play, outcome)
    elif game.answers_fit_any and not (play.record.id or play.mode.presses):
        await _answer_the_standby(referee, context, play, text)
    else:
        await referee.move(context, play.record, lambda state: game.answer(state, text))


async def _game_for(referee: Referee, context: Context, text: str) -> AnyGame:
    """The one whose form the text has most; among equals, the one being played."""
    claims = {name: game.claim(text, False) for name, game in referee.games.items()}
    likeliest = [name for name in claims if claims[name] == max(claims.values())]
    if len(likeliest) == 1:
        return referee.games[likeliest[0]]
    for play in await referee.recent(context):
        if play.game.name in likeliest and await referee.is_open(context, context.db, play):
            return play.game
    for name in likeliest:
        offered = await _offers(referee, context, referee.games[name])
        if claims[name] and any(
            play.mode.presses or not play.game.answers_fit_any for play in offered
        ):
            return referee.games[name]
    raise UserError("answer-unclaimed").offering("button-puzzles", "/start")


async def _candidates(referee: Referee, context: Context, game: AnyGame, text: str) -> list[Play]:
    """A running clock first, then what was touched last; at the end what is over, to say so."""
    recent, offered = await referee.recent(context, game), await _offers(referee, context, game)
    live = [play for play in recent if await referee.is_open(context, context.db, play)]
    if recent and recent[0] not in live and _is_still_meant(context, recent[0], text):
        live.insert(0, recent[0])
    fresh = [play for play in offered if _occasion(play) not in map(_occasion, recent)]
    on_time = [play for play in fresh if await referee.is_open(context, context.db, play)]
    live += [play for play in on_time if play.mode.presses or not game.answers_fit_any]
    standby = [referee.play_of(practice.of(game, game.standby()))] if game.standby else []
    over = [play for play in (*recent, *fresh) if play not in (*live, *on_time)]
    return [*sorted(live, key=lambda play: not play.mode.presses), *standby, *over]


async def _offers(referee: Referee, context: Context, game: AnyGame) -> list[Play]:
    offers = [await mode.offers(context, game) for mode in referee.modes.values()]
    return [referee.play_of(record) for records in offers for record in records]


def _occasion(play: Play) -> tuple[object, ...]:
    return play.mode, play.record.occasion, play.record.day, play.record.round_id


def _is_still_meant(context: Context, last: Play, text: str) -> bool:
    """Whether an answer that would fit any puzzle comes a little late, or twice, for this one."""
    closes_at = last.record.closes_at
    if not (
        last.game.answers_fit_any and closes_at and context.sent_at < closes_at + _TOLD_IT_IS_LATE
    ):
        return False
    return not last.record.finished or _try(last, text).fit == Fit.REPEATS


def _try(play: Play, text: str) -> _Trial:
    try:
        return _Trial(play, play.game.answer(play.state, text))
    except UserError:
        return _Trial(play, None)


async def _answer_the_standby(referee: Referee, context: Context, play: Play, text: str) -> None:
    """It may be the answer to a puzzle for points that was never opened, and so is a secret."""
    unopened = await _offers(referee, context, play.game)
    context.request_is_a_spoiler = bool(unopened)

    def move(state: State[Any, Any]) -> Outcome[Any]:
        outcome = play.game.answer(state, text)
        if not unopened or not outcome.answer or outcome.answer.ends:
            return outcome
        say, record = context.say, unopened[0].record
        opens = unopened[0].mode.reopen(record)
        button = Button(say.text("button-play", title=say.text(f"{record.occasion}-title")), opens)

        def view(scene: Scene[Any, Any]) -> View:
            lines = [*outcome.view(scene).lines, say("answer-not-for-the-daily")]
            return View(lines, [[button]], private=True, reopen=opens)

        return replace(outcome, view=view)

    await referee.move(context, play.record, move)

"""A typed move, with /answer or without: which game and which puzzle it is for.

Each game's own reader says how much the text has the form of its moves. The text is then tried on
each play that it may be meant for, and goes to the first that it fits best.
"""

from datetime import timedelta
from functools import partial
from typing import Any

from bot.chat.button_arguments import ButtonArguments
from bot.chat.buttons import numbered_if_alike
from bot.chat.context import Context
from bot.chat.errors import UserError
from bot.chat.game import ChatGame, Fit, Intent, Scene, Show, View
from bot.chat.messages import Button, Privacy, Reply, fits_a_button
from bot.chat.modes import MODE_VIEWS
from bot.chat.play import guide, moves, practice, quoted_messages, show, which_puzzle
from bot.chat.play.which_puzzle import Candidates, Trial, try_on
from bot.chat.protocols import AtRisk
from bot.domain import available_plays, plays
from bot.domain.errors import Reason, RefusedError
from bot.domain.modes.base import Play
from bot.domain.practice import default_play
from bot.text.styles import Line

_TOLD_IT_IS_LATE = timedelta(hours=1)


async def answer(
    context: Context, text: str, *, may_be_talk: bool = False, is_declared: bool = True
) -> None:
    """Play a typed move. It `is_declared` if the player called it an answer."""
    if not text:
        raise UserError("answer-empty")
    # Someone who writes anonymously will be refused, and may be right all the same.
    context.request_is_a_spoiler = context.request.user is None
    claims = {name: game.reader.claim(text, False) for name, game in context.services.games.items()}
    games = [context.game(name) for name in claims if claims[name] == max(claims.values())]
    available = await available_plays.find(context.actor, [game.rules for game in games])
    found = Candidates(
        available, await quoted_messages.plays_named(context, available.every, games)
    )
    trials = [try_on(context, play, text) for play in _in_order(context, found, games, text)]
    if not found.quoted and all(trial.fit < Fit.WELL for trial in trials):
        shown = await quoted_messages.practice_on_it(context, games)
        trials[:0] = [try_on(context, play, text) for play in shown]
    # Between two games, the one being played comes before the one that reads the text best.
    best = max(
        (t for t in trials if t.play.game is trials[0].play.game),
        key=lambda t: (min(t.fit, Fit.WELL), t.is_perfect and found.is_live(t.play)),
        default=None,
    )
    if best and (choices := await which_puzzle.doubts(context, found, best, trials, text)):
        await _ask_which(context, found, choices, text)
    elif may_be_talk and (best is None or best.is_refused):
        await guide.send(context)
    elif best is None:
        error = practice.nothing_to_play(games[0]) if len(games) == 1 else _unclaimed()
        raise error.after(await _how_to_reach(context, games[0]))
    else:
        await _play(context, best, is_declared)


def _in_order(context: Context, found: Candidates, games: list[ChatGame], text: str) -> list[Play]:
    """Put a running clock first, then what was touched last, and at the end what is over."""
    begun, on_offer, over, last = found.available
    live = [*begun, *(p for p in on_offer if p.mode.is_timed or not p.game.answers_fit_any)]
    if last and last in over and _is_still_meant(context, last, text):
        live.insert(0, last)
    default = default_play(context.actor, games[0].rules) if len(games) == 1 else None
    by_urgency = sorted(live, key=lambda play: not play.mode.is_timed)
    return [*found.quoted, *by_urgency, *filter(None, [default]), *over]


def _is_still_meant(context: Context, last: Play, text: str) -> bool:
    """Return whether an answer that would fit any puzzle comes a little late, or twice, for it."""
    closes_at, sent_at = last.record.closes_at, context.actor.sent_at
    if not (last.game.answers_fit_any and closes_at) or sent_at >= closes_at + _TOLD_IT_IS_LATE:
        return False
    if last.mode.is_timed and sent_at < closes_at:
        return True
    return not last.record.finished or try_on(context, last, text).fit == Fit.REPEATS


async def _ask_which(context: Context, found: Candidates, choices: list[Trial], text: str) -> None:
    say, buttons, asks = context.say, [], "answer-which"
    for trial in choices:
        play, mode, game = trial.play, MODE_VIEWS[trial.play.mode.name], trial.play.game.name
        # The question may be read in a private chat, which knows nothing of this one's round.
        if play.record.id or (play.mode.is_timed and play in found.available.on_offer):
            play = await plays.reserve(context.actor, play)
            typed = f"{context.game(game).reader.text_button} {play.record.id} {text}"
            sends = trial.as_button.format(play.record.id) or typed
            if not fits_a_button(sends):
                sends, asks = mode.reopen(play.record), "answer-which-then-resend"
        else:
            sends = f"for {game} {available_plays.key_of(play)} {trial.as_button}"
        buttons.append(Button(await mode.label(context, play), sends))
    context.request_is_a_spoiler = True
    rows = [[each] for each in numbered_if_alike(buttons)]
    question = Reply([say(asks)], rows, privacy=Privacy.PRIVATE, aside=say("answer-refused"))
    await context.send(question, AtRisk.REPLY)


async def chosen(context: Context, name: str, key: str, button: str, _: str, words: str) -> None:
    """Play the move of a button in a play that was picked for it, and had no id yet."""
    game = context.game(name)
    read = game.reader.buttons.get(button)
    arguments = ButtonArguments(read).read(words) if read else None
    if read is None or arguments is None or (intent := read(*arguments)).only_looks:
        raise UserError("error-stale-button")
    if (play := await available_plays.with_key(context.actor, game.rules, key)) is None:
        raise RefusedError(Reason.PLAY_GONE)
    await plays.require_open(context.actor, play)
    await moves.carry_out(context, game, play.record, intent)


async def _play(context: Context, trial: Trial, is_declared: bool) -> None:
    play, intent, game = trial.play, trial.intent, context.game(trial.play.game.name)
    context.request_is_a_spoiler = play.mode.is_private
    if isinstance(intent, UserError):
        raise intent
    if not intent.is_refused:
        if intent.confirm and not is_declared and trial.fit != Fit.REPEATS:
            intent = Intent(intent.confirm)
        await moves.carry_out(context, game, play.record, intent)
    elif play.mode.is_timed:  # The correction may come from the private chat.
        await show.refusal(context, await plays.join(context.actor, play), intent.show)
    else:
        advice = await _how_to_reach(context, game) if trial.fit < Fit.WELL else []
        await show.refusal(context, play, partial(_followed_by, intent.show, advice))


async def _how_to_reach(context: Context, game: ChatGame) -> list[Line]:
    return [line for mode in MODE_VIEWS.values() for line in await mode.how_to_reach(context, game)]


def _followed_by(first: Show, lines: list[Line], scene: Scene[Any, Any]) -> View:
    view = first(scene)
    return view._replace(lines=[*view.lines, *lines])


def _unclaimed() -> UserError:
    return UserError("answer-unclaimed").offering("button-puzzles", "/start")

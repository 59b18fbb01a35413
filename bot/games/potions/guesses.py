"""Naming the two bottles. A wrong guess is told only that it is wrong."""

import json
import re
from dataclasses import replace
from functools import partial

from bot.chat.messages import Button
from bot.games.potions import cards
from bot.games.potions.progress import POINTS_BY_GUESS, Outcome, Scene, State
from bot.games.potions.tokens import WORDS
from bot.games.potions.typed_bottles import looks_like_guess, read_guess
from bot.play.game import Claim
from bot.play.moves import Answer, Fit, View

_NOTHING_BUT_A_GUESS = re.compile(
    rf"(?i)(?:{WORDS.pattern('forward', 'back')}?[ ,]*\b\d\d?\b[ ,]*){{2}}"
)
_ONE_BOTTLE_OR_A_SUM = re.compile(r"(1[0-2]|[1-9])(\s*[-/]\s*(1[0-2]|[1-9]))?")


def claim(text: str, overheard: bool) -> Claim:
    if looks_like_guess(text) and (not overheard or _NOTHING_BUT_A_GUESS.fullmatch(text)):
        return Claim.LIKELY
    return Claim.POSSIBLE if _ONE_BOTTLE_OR_A_SUM.fullmatch(text) else Claim.NONE


def tapped(state: State, forward: int, back: int) -> Outcome:
    return typed(state, f"{forward} {back}")


def typed(state: State, text: str) -> Outcome:
    guess, before = read_guess(text, state.puzzle.riddle.bottles), state.progress.guesses
    if guess in before:
        return Outcome(state.progress, partial(_verdict, guess, True), fit=Fit.REPEATS)
    guesses, worth = (*before, guess), POINTS_BY_GUESS[len(before) :]
    right, is_last = guess == state.puzzle.answer, state.terms.scored and len(worth) <= 1
    answer = Answer(json.dumps(guesses), worth[0] if right and worth else 0, ends=right or is_last)
    return Outcome(
        replace(state.progress, guesses=guesses), partial(_verdict, guess, False), answer
    )


def _verdict(guess: tuple[int, int], repeated: bool, scene: Scene) -> View:
    say, state, (forward, back) = scene.say, scene.state, guess
    right = guess == state.puzzle.answer
    lines = [say("potions-right" if right else "potions-wrong", forward=forward, back=back)]
    lines += [say("potions-repeated")] if repeated and state.terms.scored else []
    if not state.finished:
        return View(
            [*lines, *cards.guesses_left(scene)], [[*cards.ways_to_play(scene), *scene.hint]]
        )
    reasoning = [Button(say.text("button-reasoning"), each.sends) for each in scene.solution]
    return View([*lines, *scene.standing], [[*reasoning, *scene.following]])

"""Naming the two bottles. While points are at stake, a wrong guess learns only that it is wrong."""

import json
from dataclasses import replace
from functools import partial

from bot.chat.messages import Button
from bot.games.potions import cards, half_answers, marks
from bot.games.potions import lines as words
from bot.games.potions.progress import POINTS_BY_GUESS, Outcome, Scene, State
from bot.games.potions.typed_bottles import (
    Form,
    gist_of,
    may_be_a_thought,
    read_guess,
    read_lone_bottle,
)
from bot.play.game import Claim
from bot.play.moves import Answer, Fit, View


def claim(text: str, overheard: bool) -> Claim:
    gist = gist_of(text)
    if gist.form is Form.MARK or gist.form is Form.LABELLED:
        return Claim.STRONG if not overheard or gist.is_whole else Claim.NONE
    if gist.form is Form.PAIR:  # A group that talks has pairs of small numbers too.
        return Claim.STRONG if not overheard or gist.unread <= 1 else Claim.NONE
    if gist.form is Form.BARE and (gist.is_whole or not overheard):
        return Claim.LIKELY
    return Claim.POSSIBLE if gist.form and not overheard else Claim.NONE


def tapped(state: State, forward: int, back: int) -> Outcome:
    return typed(state, f"{forward} {back}")


def typed(state: State, text: str) -> Outcome:
    if gist_of(text).form is Form.MARK:
        return marks.typed(state, text)
    if bottle := read_lone_bottle(text, state.puzzle.riddle.bottles):
        return half_answers.lone_bottle(state, bottle)
    guess, before = read_guess(text, state.puzzle.riddle.bottles), state.progress.guesses
    if guess in before:
        return Outcome(state.progress, partial(_verdict, guess, True), fit=Fit.REPEATS)
    guesses, worth = (*before, guess), POINTS_BY_GUESS[len(before) :]
    right, is_last = guess == state.puzzle.answer, state.terms.scored and len(worth) <= 1
    answer = Answer(json.dumps(guesses), worth[0] if right and worth else 0, ends=right or is_last)
    return Outcome(
        replace(state.progress, guesses=guesses, lone_bottle=0),
        partial(_verdict, guess, False),
        answer,
        as_button=f"guess {{}} {guess[0]} {guess[1]}",
        question=partial(half_answers.question, guess) if may_be_a_thought(text) else None,
    )


def _verdict(guess: tuple[int, int], repeated: bool, scene: Scene) -> View:
    say, state, (forward, back) = scene.say, scene.state, guess
    puzzle, terms = state.puzzle, state.terms
    right = guess == puzzle.answer
    may_tell = not terms.sealed and (state.finished or not terms.scored)
    lines = [say("potions-right" if right else "potions-wrong", forward=forward, back=back)]
    if right and may_tell:
        lines += [say("potions-through"), *words.revealed(say, puzzle.solution)]
    elif may_tell:
        lines += [say("potions-drank", bottle=b, content=puzzle.solution[b - 1]) for b in guess]
    lines += [say("potions-repeated")] if repeated and terms.scored else []
    if not state.finished:
        return View(
            [*lines, *cards.guesses_left(scene)], [[*cards.ways_to_play(scene), *scene.hint]]
        )
    reasoning = [Button(say.text("button-reasoning"), each.sends) for each in scene.solution]
    return View(
        [*lines, *scene.standing],
        [[*reasoning, *cards.share_button(scene)], scene.following],
        cards.revealed_picture(puzzle) if right and may_tell else None,
    )

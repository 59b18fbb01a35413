"""Reading a guess of the two bottles, and giving the verdict.

In a play for points, a wrong guess is told only that it is wrong.
"""

from functools import partial

from bot.chat.game import Claim, Intent, View
from bot.chat.messages import Button
from bot.games.potions.chat import cards, label_claims, marks, options, screens
from bot.games.potions.chat.bottle_words import with_bottles_numbered
from bot.games.potions.chat.scene import Scene
from bot.games.potions.chat.typed_bottles import (
    MessageKind,
    classify,
    may_be_a_thought,
    read_guess,
    read_lone_bottle,
)
from bot.games.potions.moves import Guess, Guessed, NameBottle, PairNamed
from bot.games.potions.progress import State
from bot.games.potions.text import lines as words

_WORDS_AROUND_A_MOVE = 3  # With more that mean nothing here, it may be talk: `we had wine at 8`.


def claim(text: str, overheard: bool) -> Claim:
    """Return how much a text looks like a move on some riddle."""
    # No shelf is known yet, so any bottle will do for `the last` or `the largest`.
    kind, is_whole, unread = classify(text if overheard else with_bottles_numbered(text, 1, 1, 1))
    if kind is MessageKind.LABELLED and not is_whole and options.asks_for_a_size(text):
        return Claim.NONE if overheard else Claim.POSSIBLE
    if kind is MessageKind.MARK or kind is MessageKind.LABELLED:
        if overheard:
            return Claim.STRONG if is_whole else Claim.NONE
        return Claim.STRONG if unread <= _WORDS_AROUND_A_MOVE else Claim.POSSIBLE
    if kind is MessageKind.PAIR:  # A group that talks has pairs of small numbers too.
        return Claim.STRONG if not overheard or unread <= 1 else Claim.NONE
    if kind is MessageKind.BARE and (is_whole or not overheard):
        return Claim.LIKELY
    return Claim.POSSIBLE if kind and not overheard else Claim.NONE


def read(state: State, text: str) -> Intent:
    """Read a mark, one bottle or a guess."""
    riddle = state.puzzle.riddle
    text = with_bottles_numbered(text, riddle.bottles, riddle.largest, riddle.smallest)
    if state.puzzle.unfolds:
        return label_claims.read(state, text)
    bottles = riddle.bottles
    if classify(text).kind is MessageKind.MARK:
        return marks.read(state, text)
    if bottle := read_lone_bottle(text, bottles):
        return Intent(partial(_after_one_bottle, bottle), NameBottle(bottle))
    forward, back = guess = read_guess(text, bottles)
    return pressed(forward, back)._replace(
        as_button=f"guess {{}} {forward} {back}",
        confirm=partial(_question, guess) if may_be_a_thought(text) else None,
    )


def pressed(forward: int, back: int) -> Intent:
    return Intent(_verdict, Guess(forward, back))


def _after_one_bottle(bottle: int, scene: Scene) -> View:
    if isinstance(scene.event, PairNamed):
        return _question(scene.event.guess, scene)
    lines = [scene.say("potions-lone-bottle", bottle=bottle)]
    return View(lines, screens.choosing_a_potion(bottle, scene).buttons)


def _question(guess: tuple[int, int], scene: Scene) -> View:
    forward, back = guess
    lines = [scene.say("potions-confirm", forward=forward, back=back), *cards.guesses_left(scene)]
    return View(lines, [[cards.confirm_button(guess, scene)], cards.ways_to_play(scene)], asks=True)


def _verdict(scene: Scene) -> View:
    say, state, guessed = scene.say, scene.state, scene.event
    assert isinstance(guessed, Guessed)
    puzzle, terms, right = state.puzzle, state.terms, guessed.is_right
    forward, back = guessed.guess
    may_tell = not terms.sealed and (state.finished or not terms.scored)
    lines = [say("potions-right" if right else "potions-wrong", forward=forward, back=back)]
    if right and may_tell:
        lines += [say("potions-through"), *words.revealed(say, puzzle.solution)]
    elif may_tell:
        contents = {bottle: puzzle.solution[bottle - 1] for bottle in guessed.guess}
        lines += [say("potions-drank", bottle=b, content=each) for b, each in contents.items()]
    lines += [say("potions-repeated")] if guessed.is_repeat and terms.scored else []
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

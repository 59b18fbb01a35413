"""An answer that comes in two messages, or may be only a thought. It counts once confirmed."""

from dataclasses import replace
from functools import partial

from bot.chat.messages import Button
from bot.games.potions import cards, screens
from bot.games.potions.progress import Outcome, Progress, Scene, State
from bot.play.moves import View
from solvers.potions.shelf import POTIONS


def lone_bottle(state: State, bottle: int) -> Outcome:
    """It completes an answer that lacks one bottle. Otherwise it begins one."""
    progress = state.progress
    forward, back = _marked(progress)
    if progress.lone_bottle:
        guess = progress.lone_bottle, bottle
    else:
        guess = (forward or bottle, back or bottle) if not (forward and back) else (bottle, bottle)
    if guess[0] != guess[1]:
        return Outcome(replace(progress, lone_bottle=0), partial(question, guess))

    def view(scene: Scene) -> View:
        lines = [scene.say("potions-lone-bottle", bottle=bottle)]
        return View(lines, screens.drinking(bottle, scene).buttons)

    return Outcome(replace(progress, lone_bottle=bottle), view)


def named_so_far(progress: Progress) -> tuple[int, int]:
    """The forward and the back bottle, with 0 for one that the player has not named."""
    forward, back = _marked(progress)
    if (forward or back) and progress.lone_bottle not in (forward, back):
        return forward or progress.lone_bottle, back or progress.lone_bottle
    return forward, back


def question(guess: tuple[int, int], scene: Scene) -> View:
    forward, back = guess
    lines = [scene.say("potions-confirm", forward=forward, back=back), *cards.guesses_left(scene)]
    return View(lines, [[yes(guess, scene)], cards.ways_to_play(scene)], asks=True)


def yes(guess: tuple[int, int], scene: Scene) -> Button:
    forward, back = guess
    label = scene.say.text("button-confirm-guess", forward=forward, back=back)
    return Button(label, f"guess {scene.play_id} {forward} {back}")


def _marked(progress: Progress) -> tuple[int, int]:
    """If a potion is marked in two bottles, the later mark stands."""
    places = {mark.content: mark.bottle for mark in progress.marks if mark.holds}
    forward, back = (places.get(potion, 0) for potion in POTIONS)
    return forward, back

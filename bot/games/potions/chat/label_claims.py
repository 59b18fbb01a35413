"""Reading what a player says that a bottle holds, in a riddle that unfolds."""

import re
from collections.abc import Sequence
from functools import partial

from bot.chat.errors import UserError
from bot.chat.game import Intent, Show, View
from bot.games.potions.chat import label_views, marks
from bot.games.potions.chat.bottle_words import names_a_content, normalised, word
from bot.games.potions.chat.scene import Scene
from bot.games.potions.chat.typed_bottles import (
    is_a_question,
    is_hesitant,
    read_lone_bottle,
    read_mark,
)
from bot.games.potions.label_moves import NameContents
from bot.games.potions.progress import State
from bot.games.potions.text import phrases
from bot.text.vocabulary import fold
from solvers.potions.shelf import CONTENTS, Fact

_BY_INITIAL = {content[0]: content for content in CONTENTS}
_IN_A_BUTTON = re.compile(f"([0-9]{{1,2}})([{''.join(_BY_INITIAL)}])")
_REASON = re.compile(f"{word('because')}.*", re.DOTALL)
_A_POTION = re.compile(rf"{word('is')} {word('filler')} {word('bottle')}\W*$")  # It names neither.


def read(state: State, text: str) -> Intent:
    """Read `3 wine`, several such, or a bottle alone. What a bottle is not is only marked."""
    bottles, said = state.puzzle.riddle.bottles, _REASON.sub("", fold(text))
    try:
        if bottle := read_lone_bottle(_A_POTION.sub("", normalised(said)), bottles):
            return Intent(partial(_typed, partial(label_views.choosing_a_content, bottle)))
        facts = read_mark(said, bottles)
    except UserError as error:
        # Raising it would pass the text on to another riddle, where it might spend a guess.
        return Intent(partial(_refusal, error, names_a_content(said)), is_refused=True)
    claims = [fact for fact in facts if fact.holds]
    is_in_doubt = is_hesitant(said) or is_a_question(text)
    if is_in_doubt and not claims:
        return marks.ask_first(facts)
    return Intent(
        partial(_typed, label_views.choosing_a_bottle),
        NameContents(tuple(facts)),
        as_button=label_views.naming("{}", claims) if claims else "",
        confirm=partial(_question, claims) if is_in_doubt else None,
    )


def open_bottle(bottle: int) -> Intent:
    return Intent(partial(_if_it_unfolds, partial(label_views.choosing_a_content, bottle)))


def pressed(claims: str) -> Intent:
    facts = (Fact(int(b), _BY_INITIAL[c], True) for b, c in _IN_A_BUTTON.findall(claims))
    return Intent(label_views.choosing_a_bottle, NameContents(tuple(facts)))


def open_share_card() -> Intent:
    return Intent(partial(_if_it_unfolds, label_views.share_card), only_looks=True)


def _if_it_unfolds(show: Show, scene: Scene) -> View:
    if not scene.state.puzzle.unfolds:
        raise UserError("error-stale-button")
    return show(scene)


def _typed(show: Show, scene: Scene) -> View:
    """Return a screen as the answer to a message, for whoever may see the play."""
    return show(scene)._replace(private=False, replaces=False)


def _question(claims: Sequence[Fact], scene: Scene) -> View:
    question = scene.say("labels-confirm", claims=phrases.facts(scene.say, claims))
    rows = [[label_views.name_button(scene, claims)], label_views.ways_to_play(scene)]
    return View([question], rows, asks=True)


def _refusal(error: UserError, has_a_content: bool, scene: Scene) -> View:
    say, bottles = scene.say, scene.state.puzzle.riddle.bottles
    if error.key.endswith("no-such-bottle"):
        return View([say("labels-no-such-bottle", bottles=bottles)])
    key = "labels-unclear" if has_a_content else "labels-no-content"
    return View([say(key, place=label_views.place(scene))])

"""What comes with a hint: the shelf, with the bottle that it is about, and a way to act on it."""

from bot.chat.game import View
from bot.games.potions import hints
from bot.games.potions.chat import cards, label_views
from bot.games.potions.chat.scene import Scene


def with_the_shelf(scene: Scene, view: View) -> View:
    state, latest = scene.state, scene.state.progress.latest_hint
    # A hint that tells nothing new is free, has no button for the next, and is not stored.
    is_the_latest = any(button in row for button in scene.hint for row in view.buttons)
    shown = hints.on_the_shelf(state.puzzle, latest) if latest and is_the_latest else None
    picture = cards.shelf_picture(state, shown.bottle if shown else 0)
    if state.puzzle.unfolds:
        proved = [mark for mark in state.progress.told if mark.bottle not in state.progress.turned]
        first = (
            [label_views.name_button(scene, proved[-1:])]
            if proved
            else label_views.ways_to_play(scene)
        )
        return view._replace(buttons=[first, *view.buttons], picture=picture)
    return view._replace(buttons=[*view.buttons, cards.ways_to_play(scene)], picture=picture)

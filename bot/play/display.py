"""What a mode adds to a game's view of a play: its standing, and the buttons that are on offer."""

from typing import Any

from bot.chat.messages import Button
from bot.chat.text import plain
from bot.core.context import Context
from bot.play import manners
from bot.play.mode import Play
from bot.play.moves import Scene


async def scene_of(context: Context, play: Play) -> Scene[Any, Any]:
    say, state, record = context.say, play.state, play.record
    hints, cost = state.progress.hints, state.terms.hint_cost
    # The count of hints so far is how a double tap is recognised.
    label = say.text("button-hint-costs" if cost else "button-hint")
    hint = Button(label, f"{record.game}-hint {record.id} {hints}")
    solution = Button(say.text("button-solution"), f"{record.game}-solution {record.id}")
    last_hint = map(plain, state.progress.last_hint.splitlines())
    return Scene(
        say,
        state,
        record.id,
        reopen=play.mode.reopen(record),
        standing=await play.mode.standing(context, play),
        last_hint=[say("hint-number", number=hints), *last_hint] if hints else [],
        hint=[] if cost is None or record.finished else [hint],
        solution=[] if state.terms.sealed else [solution],
        following=[
            *await play.mode.following(context, play),
            *(share_button(context, play) if record.finished else ()),
        ],
    )


def share_button(context: Context, play: Play) -> list[Button]:
    is_hidden = play.mode.may_be_shared and manners.is_kept_quiet(context, play)
    if is_hidden and context.is_in_a_public_channel:
        return [Button(context.say.text("button-share"), f"show-all {play.record.id}")]
    return []

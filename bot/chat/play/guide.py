"""A way forward for someone whose message was not understood, or who has lost their place."""

from bot.chat import help as help_
from bot.chat.buttons import numbered_if_alike
from bot.chat.context import Context
from bot.chat.messages import Button, Privacy, Reply
from bot.chat.modes import MODE_VIEWS
from bot.chat.play import show
from bot.chat.protocols import AtRisk
from bot.domain import plays
from bot.domain.modes.base import Play


async def send(context: Context, _text: str = "") -> None:
    say, live = context.say, (await plays.still_open(context.actor))[:2]
    rows = [[each] for each in numbered_if_alike([await _way_back(context, p) for p in live])]
    if not live:
        games = context.services.games.values()
        rows.append([Button(say.text(f"{g.name}-try"), g.views.first_command) for g in games])
    daily = Button(say.text("button-daily"), "/daily")
    rows.append([daily, Button(say.text("button-help"), "/help")])
    lines = say.lines("talk-playing" if live else "talk-idle")
    await context.send(Reply(lines, rows, privacy=Privacy.DISCREET), AtRisk.REPLY)


async def resume(context: Context) -> None:
    """Show the play touched last. A link that is the same for everyone leads here."""
    if recent := await plays.recent(context.actor):
        await show.card(context, await plays.open_play(context.actor, recent[0].record))
    else:
        await help_.start(context)


async def _way_back(context: Context, play: Play) -> Button:
    mode = MODE_VIEWS[play.mode.name]
    label = context.say.text("button-play", title=await mode.label(context, play))
    return Button(label, mode.reopen(play.record))

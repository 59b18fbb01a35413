"""The end of a daily attempt, in any game: giving up, and the share card."""

from bot.chat.messages import Button, Privacy, Reply
from bot.core.context import Context
from bot.league.attempts import reopening
from bot.league.sheets import BaseProgress, BaseSheet
from bot.storage import plays
from bot.storage.plays import Play


def giving_up_warning(context: Context, sheet: BaseSheet) -> Reply:
    say, play = context.say, sheet.play
    sends = f"{sheet.game}-solution {play.id} yes"
    return Reply(
        [sheet.heading(context), say("daily-confirm-end", points=play.points)],
        [[Button(say.text("button-end"), sends), Button(say.text("button-keep"), reopening(play))]],
        privacy=Privacy.PRIVATE,
        reopen=reopening(play),
    )


async def end(context: Context, sheet: BaseSheet) -> bool:
    """End the play at its current points. Return False if it had ended already."""
    if sheet.play.finished:
        return False
    async with context.writing() as db:
        latest = await sheet.owned(context, db, sheet.play.id)
        latest.play.finished = True
        await plays.save(db, latest.play)
    sheet.play = latest.play
    return True


def solution_button(context: Context, sheet: BaseSheet) -> Button:
    return Button(context.say.text("button-solution"), f"{sheet.game}-solution {sheet.play.id}")


def share_card(context: Context, play: Play, title: str, most_points: int) -> Reply:
    """Points and hints only: nothing of the method."""
    assert play.day, "only a daily has a card"
    say = context.say
    lines = say.lines(
        "daily-card",
        title=title,
        day=say.day(play.day),
        name=play.player_name,
        bar="🟩" * play.points + "⬜" * (most_points - play.points),
        points=play.points,
        most=most_points,
        hints=BaseProgress.model_validate_json(play.progress).hints,
    )
    # In a private chat the card can be forwarded; in a group, one press shows it to everyone.
    share = [[Button(say.text("button-share"), f"share {play.id}")]] if context.in_group else []
    return Reply(lines, share, privacy=Privacy.PRIVATE, reopen=reopening(play))

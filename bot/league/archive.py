"""Past dailies, played for no points."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from bot.chat.buttons import in_rows
from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.core.context import Context
from bot.league import attempts, challenges
from bot.league.calendar import DAY, today_somewhere
from bot.league.challenges import Offers
from bot.play.mode import Mode, Play
from bot.play.referee import Referee
from bot.storage import dailies, plays
from bot.storage.plays import PlayRecord
from bot.storage.session import Session
from bot.text.styles import Line

_MADE_UP_FOR = 366 * DAY  # A date on which nobody asked has no puzzle until someone does.


class Archive(Mode):
    name = "archive"

    async def admit(self, context: Context, db: Session, record: PlayRecord) -> None:
        await plays.drop_own(db, context.player, self.name, record.game)

    def invitation(self, record: PlayRecord) -> tuple[str, str]:
        return "button-play-too", f"archive {record.occasion}"

    def heading(self, context: Context, play: Play) -> Line:
        say, (name, day) = context.say, play.record.occasion.split()
        return say(
            "archive-heading", title=say.text(f"{name}-title"), day=say.day(date.fromisoformat(day))
        )

    async def following(self, context: Context, play: Play) -> Sequence[Button]:
        name, day = play.record.occasion.split()
        return [
            Button(
                context.say.text("button-day-before"),
                f"archive {name} {date.fromisoformat(day) - DAY}",
            )
        ]


async def show(offers: Offers, context: Context, day: date) -> None:
    say, picked = context.say, await challenges.of_chat(context.db, offers, context.chat)
    await _require_past(context, day, list(picked))
    buttons = [
        Button(say.text("button-play", title=offer.title(say)), f"archive {name} {day}")
        for name, offer in picked.items()
    ]
    earlier = Button(say.text("button-day-before"), f"/daily {day - DAY}")
    lines = say.lines("archive", day=say.day(day), year=day.year)
    await context.send(Reply(lines, [*in_rows(buttons, 2), [earlier]], privacy=Privacy.DISCREET))


async def play(
    referee: Referee, offers: Offers, context: Context, name: str, day: date, sure: bool = False
) -> None:
    if name not in offers:
        raise UserError("error-stale-button")
    say, (game, challenge) = context.say, offers[name]
    await _require_past(context, day, [name])
    compute = partial(context.compute, privacy=Privacy.DISCREET)
    puzzle = await challenges.puzzle_of(context.services, compute, challenge, day)
    if day >= today_somewhere(context.services.now())[0]:
        begun = await plays.attempt(context.db, context.player, day, name)
        if (
            begun
            and not sure
            and await referee.is_open(context, context.db, referee.play_of(begun))
        ):
            buttons = [
                Button(say.text("button-for-no-points"), f"archive {name} {day} yes"),
                Button(say.text("button-keep"), f"daily {name} {day}"),
            ]
            await context.send(
                Reply([say("archive-still-open")], [buttons], privacy=Privacy.DISCREET)
            )
            return
        async with context.writing() as db:
            attempt = await plays.enter(
                db, context.player, attempts.on_offer(context, game, day, name, puzzle)
            )
            attempt.finished = True
            await plays.save(db, attempt)
    await referee.open(context, PlayRecord(game.name, Archive.name, puzzle, f"{name} {day}"))


async def _require_past(context: Context, day: date, names: Sequence[str]) -> None:
    if day >= context.today:
        raise UserError("archive-not-past", day=str(day)).offering("button-daily", "/daily")
    if day < context.today - _MADE_UP_FOR and not await dailies.between(
        context.db, day, day, names
    ):
        raise UserError("archive-none", day=str(day)).offering("button-daily", "/daily")

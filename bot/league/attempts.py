"""The daily mode: one attempt for each date and challenge, and the leagues that count it."""

from collections.abc import Sequence
from datetime import date

from bot.chat.errors import UserError
from bot.chat.messages import Button, Privacy, Reply
from bot.core.context import Context
from bot.league import challenges
from bot.league.calendar import DAY, end_of, local_day, today_somewhere
from bot.league.challenges import Offers
from bot.play.game import AnyGame
from bot.play.mode import Mode, Play, Secret
from bot.play.moves import Terms
from bot.storage import chats, dailies, leagues, mail, members, players, plays, replay_blocks
from bot.storage.mail import Mail
from bot.storage.members import Membership
from bot.storage.plays import PlayRecord
from bot.storage.session import Session
from bot.text.styles import Line


class Daily(Mode):
    name = "daily"
    terms = Terms(scored=True, hint_cost=1)
    privacy = Privacy.PRIVATE

    def __init__(self, offers: Offers) -> None:
        self._offers = offers

    async def offers(self, context: Context, game: AnyGame) -> list[PlayRecord]:
        stored = await dailies.between(context.db, context.today, context.today, _names(game))
        picked = await challenges.of_chat(context.db, challenges.offered_by([game]), context.chat)
        return [on_offer(context, game, *each) for each in stored if each[1] in picked]

    async def secrets(self, context: Context, game: AnyGame) -> list[Secret]:
        db, found = context.db, []
        for day, name, puzzle in await dailies.between(
            db, *today_somewhere(context.services.now()), _names(game)
        ):
            refusal = UserError("lock-elsewhere")
            if day == context.today:
                refusal = UserError("lock-today").offering("button-daily", f"daily {name} {day}")
            attempt = await plays.attempt(db, context.known_player, day, name)
            found.append(Secret(puzzle, None if attempt and attempt.finished else refusal))
        return found

    async def admit(self, context: Context, db: Session, record: PlayRecord) -> None:
        assert record.day
        player, day, name = context.player, record.day, record.occasion
        is_barred = await replay_blocks.is_barred(db, player, context.user.key, name, day)
        if is_barred and not await plays.attempt(db, player, day, name):
            raise UserError("daily-erased")

    async def is_open(self, context: Context, db: Session, record: PlayRecord) -> bool:
        in_time = await super().is_open(context, db, record)
        return in_time or bool(await _leagues_open(context, db, record))

    async def count(self, context: Context, db: Session, play: Play) -> None:
        records = [play.record]
        if context.in_group:
            league_id = (await chats.ensure(db, context.request.chat)).league_id
            await members.seen_in(db, context.request.chat, context.user.key, context.sent_at + DAY)
            if league_id and await members.join(db, league_id, context.player, context.today):
                records += await plays.attempts_since(db, context.player, context.today)
        elif play.record.points or play.record.finished:
            await _tell_of_leagues(context, db)
        for record in records:
            for league in await _leagues_open(context, db, record):
                if self._is_picked(record.occasion, league.dailies):
                    await leagues.count(db, league.league_id, record)

    def _is_picked(self, name: str, picked: str | None) -> bool:
        return challenges.is_picked(self._offers[name].challenge, picked)

    def too_late(self, context: Context, record: PlayRecord) -> UserError:
        assert record.day
        return (
            super().too_late(context, record) if record.finished else not_today(context, record.day)
        )

    def invitation(self, record: PlayRecord) -> tuple[str, str]:
        return "button-daily", "/daily"

    def reopen(self, record: PlayRecord) -> str:
        """By its date, so that a forwarded link opens its reader's own attempt."""
        return f"daily {record.occasion} {record.day}"

    def heading(self, context: Context, play: Play) -> Line:
        say, record = context.say, play.record
        assert record.day
        return say(
            "play-heading", title=say.text(f"{record.occasion}-title"), detail=say.day(record.day)
        )

    async def standing(self, context: Context, play: Play) -> Sequence[Line]:
        say, record = context.say, play.record
        lines = [say("daily-ended" if record.finished else "daily-points", points=record.points)]
        return [*lines, *await self.notice(context, play)]

    async def notice(self, context: Context, play: Play) -> Sequence[Line]:
        db, player = context.db, play.record.player
        if context.in_group:
            is_excluded = await members.is_excluded(db, context.chat.league_id, player)
            return [context.say("excluded-here")] * is_excluded
        return [context.say("excluded-somewhere")] * await members.is_excluded_anywhere(db, player)

    async def following(self, context: Context, play: Play) -> Sequence[Button]:
        if not play.record.finished:
            return []
        say, today = context.say, context.today
        for name, offer in (
            await challenges.of_chat(context.db, self._offers, context.chat)
        ).items():
            attempt = await plays.attempt(context.db, play.record.player, today, name)
            if not (attempt and attempt.finished):
                label = say.text("button-play", title=offer.title(say))
                return [Button(label, f"daily {name} {today}")]
        return await super().following(context, play)

    def share_card(self, context: Context, play: Play) -> Reply:
        """Points and hints only: nothing of the method."""
        say, record = context.say, play.record
        assert record.day
        (most,) = (
            each.most_points for each in play.game.challenges if each.name == record.occasion
        )
        lines = say.lines(
            "daily-card",
            title=say.text(f"{record.occasion}-title"),
            day=say.day(record.day),
            name=record.player_name,
            bar="🟩" * record.points + "⬜" * (most - record.points),
            points=record.points,
            most=most,
            hints=play.state.progress.hints,
        )
        # In a private chat the card can be forwarded; in a group, one press shows it to everyone.
        share = (
            [[Button(say.text("button-share"), f"share {record.id}")]] if context.in_group else []
        )
        return Reply(lines, share, privacy=Privacy.PRIVATE, reopen=self.reopen(record))


def on_offer(context: Context, game: AnyGame, day: date, challenge: str, puzzle: str) -> PlayRecord:
    return PlayRecord(
        game.name, Daily.name, puzzle, challenge, day, closes_at=end_of(day, context.zone)
    )


def not_today(context: Context, day: date) -> UserError:
    key = "daily-over" if day <= context.today else "daily-not-yet"
    error = UserError(key, day=context.say.day(day)).offering("button-daily", "/daily")
    return error.offering("button-for-no-points", f"/daily {day}") if day < context.today else error


def _names(game: AnyGame) -> list[str]:
    return [challenge.name for challenge in game.challenges]


async def _tell_of_leagues(context: Context, db: Session) -> None:
    if not await members.memberships(db, context.player) and await players.tell_of_leagues(
        db, context.player
    ):
        await mail.leave(
            db,
            Mail(context.user.key, context.say.lines("daily-no-league"), []),
            context.sent_at,
            None,
        )
        context.has_mail = True


async def _leagues_open(context: Context, db: Session, record: PlayRecord) -> list[Membership]:
    """The player's leagues whose midnight has not yet ended the attempt's date."""
    assert record.day
    return [
        league
        for league in await members.memberships(db, record.player)
        if league.joined_on <= record.day
        and local_day(context.sent_at, context.services.zone(league.timezone)) <= record.day
        and (league.closed_through or date.min) < record.day
    ]

"""The daily mode: one attempt for each date and challenge, and the leagues that count it."""

from collections.abc import Sequence
from datetime import date

from bot.domain import challenges, notifications
from bot.domain.actor import Actor
from bot.domain.calendar import DAY, end_of, local_day, today_somewhere
from bot.domain.errors import Reason, RefusedError
from bot.domain.game import AnyGame, Terms
from bot.domain.modes.base import Mode, Play, Secret
from bot.storage import chats, dailies, leagues, members, players, plays, replay_blocks
from bot.storage.members import Membership
from bot.storage.plays import PlayRecord
from bot.storage.session import Session


class Daily(Mode):
    name = "daily"
    terms = Terms(scored=True, hint_cost=1)
    is_private = True

    async def on_offer(self, actor: Actor, games: Sequence[AnyGame]) -> list[PlayRecord]:
        picked = await challenges.of_chat(actor.services, actor.chat)
        names = [each.name for game in games for each in picked if each.game == game.name]
        stored = await dailies.between(actor.db, actor.today, actor.today, names)
        return [new_attempt(actor, *each) for each in stored]

    async def secrets(self, actor: Actor, game: AnyGame) -> list[Secret]:
        days, found = today_somewhere(actor.services.now()), []
        names = [each.name for each in game.challenges]
        for day, name, puzzle in await dailies.between(actor.db, *days, names):
            attempt = await plays.attempt(actor.db, actor.known_player, day, name)
            record = attempt or PlayRecord(game.name, self.name, puzzle, name, day)
            found.append(Secret(record, record.finished))
        return found

    async def admit(self, actor: Actor, db: Session, record: PlayRecord) -> None:
        assert record.day
        player, day, name = actor.player, record.day, record.occasion
        is_blocked = await replay_blocks.is_blocked(db, player, actor.user.key, name, day)
        if is_blocked and not await plays.attempt(db, player, day, name):
            raise RefusedError(Reason.DAILY_ALREADY_TRIED)

    async def is_in_time(self, actor: Actor, db: Session, record: PlayRecord) -> bool:
        in_time = await super().is_in_time(actor, db, record)
        return in_time or bool(await _leagues_still_on(actor, db, record))

    async def on_save(self, actor: Actor, db: Session, play: Play) -> None:
        records = [play.record]
        if actor.in_group:
            records += await _join_the_league(actor, db)
        elif play.record.points or play.record.finished:
            await _tell_of_leagues(actor, db)
        await _count(actor, db, records)


def new_attempt(actor: Actor, day: date, challenge: str, puzzle: str) -> PlayRecord:
    game, midnight = actor.services.challenges[challenge].game, end_of(day, actor.zone)
    return PlayRecord(game, Daily.name, puzzle, challenge, day, closes_at=midnight)


async def join_league(actor: Actor, db: Session) -> None:
    """Make the actor a member of this group's league, which then counts today's attempts too."""
    await _count(actor, db, await _join_the_league(actor, db))


async def _count(actor: Actor, db: Session, records: list[PlayRecord]) -> None:
    for record in records:
        challenge = actor.services.challenges[record.occasion]
        for league in await _leagues_still_on(actor, db, record):
            if challenges.is_picked(challenge, league.dailies):
                await leagues.count(db, league.league_id, record)


async def _join_the_league(actor: Actor, db: Session) -> list[PlayRecord]:
    """Make the actor a member, and return the attempts that count there from now on."""
    chat = actor.chat.chat
    league_id = (await chats.ensure(db, chat)).league_id
    await members.seen_in(db, chat, actor.user.key, actor.sent_at + DAY)
    if league_id and await members.join(db, league_id, actor.player, actor.today):
        return await plays.attempts_since(db, actor.player, actor.today)
    return []


async def _tell_of_leagues(actor: Actor, db: Session) -> None:
    player = actor.player
    if not await members.memberships(db, player) and await players.tell_of_leagues(db, player):
        news = notifications.InNoLeague(actor.language)
        await notifications.tell_player(db, actor.user.key, news, actor.sent_at, waits=True)
        actor.has_notifications = True


async def _leagues_still_on(actor: Actor, db: Session, record: PlayRecord) -> list[Membership]:
    """Return the player's leagues in which midnight has not yet ended the attempt's date."""
    assert record.day
    return [
        league
        for league in await members.memberships(db, record.player)
        if league.joined_on <= record.day
        and local_day(actor.sent_at, actor.services.zone(league.timezone)) <= record.day
        and (league.closed_through or date.min) < record.day
    ]


DAILY = Daily()

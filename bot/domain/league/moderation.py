"""What an admin can do with a league: void results, exclude players, and export it."""

from collections.abc import AsyncIterator, Collection
from datetime import date

from bot.domain import permissions
from bot.domain.actor import Actor
from bot.domain.calendar import DAY
from bot.domain.errors import Reason, RefusedError
from bot.storage import leagues, members, players
from bot.storage.leagues import DailyResult
from bot.storage.members import Member

_LOOKING_BACK = 31 * DAY  # when no date is given


async def everyone(actor: Actor) -> list[Member]:
    """Return each account of those who have joined the league or were lately seen in its chats."""
    await _require_league_admin(actor)
    db, league_id = await actor.bulk_db(), actor.chat.league_id
    return [*await members.everyone(db, league_id), *await members.guests(db, league_id)]


async def find_results(
    actor: Actor,
    *,
    day: date | None = None,
    challenge: str | None = None,
    among: Collection[int] | None = None,
    voided: bool | None = None,
    most: int,
) -> list[DailyResult]:
    """Return the latest results with points that match. None stands for any."""
    await _require_league_admin(actor)
    days = (day, day) if day else (actor.today - _LOOKING_BACK, actor.today)
    db, league_id = await actor.bulk_db(), actor.chat.league_id
    return await leagues.latest_results(
        db, league_id, days, players=among, game=challenge, voided=voided, most=most
    )


async def set_voided(
    actor: Actor, account: str, day: date, challenge: str, voided: bool
) -> DailyResult:
    """Take one result out of the league's tables, or put it back."""
    among = [await players.of_account(actor.db, account)]
    found = await find_results(actor, day=day, challenge=challenge, among=among, most=1)
    if not found:
        raise RefusedError(Reason.NO_SUCH_RESULT)
    async with actor.transaction() as db:
        await leagues.set_voided(db, actor.chat.league_id, found[0].player, day, challenge, voided)
    return found[0]._replace(voided=voided)


async def set_excluded(actor: Actor, player: int, excluded: bool) -> str:
    """Put a player out of the league's tables and contests, or let them back. Return their name."""
    await _require_league_admin(actor)
    async with actor.transaction() as db:
        name = await members.set_excluded(db, actor.chat.league_id, player, excluded)
        if name is None:
            raise RefusedError(Reason.NO_SUCH_MEMBER)
    return name


async def all_results(actor: Actor) -> AsyncIterator[list[DailyResult]]:
    """Yield every result of the league, oldest first, a page at a time."""
    await _require_league_admin(actor)
    db = await actor.bulk_db()
    async for page in leagues.pages_of_results(db, actor.chat.league_id, actor.today):
        yield page


async def _require_league_admin(actor: Actor) -> None:
    permissions.require_group(actor)
    await permissions.require_admin(actor)
